// Whatever would lose something is asked about first, in pictures.

import { smallRow } from "./art.js";
import { button, byId, make, range } from "./dom.js";
import { texts } from "./language.js";
import { icon } from "./pictures.js";
import { closeSheet, openSheet } from "./sheets.js";

/** @typedef {import("./types.js").Seat} Seat */

const ROWS_SHOWN = 4;
/** @type {Record<string, string>} */
const ICONS = { PlayAgain: "new-game", SwapRoles: "swap", GiveUp: "flag", Leave: "door" };

/**
 * @param {() => Seat} seat
 * @param {import("./types.js").Request} request
 * @param {() => void} agreed
 */
export function askFirst(seat, request, agreed) {
  const first = seat().words.questions[request.name];
  if (!first) return agreed();
  const answer = (/** @type {boolean} */ yes) => () => {
    closeSheet();
    if (yes) agreed();
  };
  openSheet(first.question, () => [
    beforeAndAfter(seat(), ICONS[request.name]),
    make("p", { id: "loss" }, [(seat().words.questions[request.name] || first).loss]),
    make("div", { id: "answers" }, [
      button({ id: "confirm-no", "aria-describedby": "loss" }, [icon("close"), texts.no], answer(false)),
      button({ id: "confirm-yes", "aria-describedby": "loss" }, [icon("tick"), texts.yes], answer(true)),
    ]),
  ]);
  byId("confirm-no").focus({ preventScroll: true });
}

/** A question is about one game. */
export function withdrawQuestion() {
  if (byId("confirm-no")) closeSheet();
}

/** The last rows of a game that is not over, and the same board with none. @param {Seat} seat @param {string} sign */
function beforeAndAfter({ table: { game }, words }, sign) {
  const played = game.game.turns.map((turn, at) => smallRow(game, turn.guess, words.rows[at].marks)).slice(-ROWS_SHOWN);
  const emptyRow = () => make("div", {}, range(game.game.rules.pegs).map(() => make("i")));
  const board = (/** @type {HTMLElement[]} */ rows) => make("div", { class: "small-board" }, rows);
  const parts = played.length && game.phase !== "over" ? [board(played), icon(sign), board(played.map(emptyRow))] : [icon(sign)];
  return make("div", { id: "at-stake", "aria-hidden": "true" }, parts);
}
