// Under the board: the result of a game, and whatever can be asked for besides a guess.

import { robot, strip } from "./art.js";
import { takesPegs } from "./board.js";
import { button, byId, fill, make, patch, range } from "./dom.js";
import { texts } from "./language.js";
import { icon, picture } from "./pictures.js";
import { standings } from "./standings.js";

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Ask} Ask */

/** @param {Seat} seat @param {Ask} ask @param {() => void} showBoards */
export function drawResult(seat, ask, showBoards) {
  const dialog = byId("result-dialog");
  const { result } = seat.words;
  const appeared = dialog.hidden && Boolean(result);
  dialog.hidden = !result;
  dialog.setAttribute("aria-label", result ? result.name : "");
  byId("game").classList.toggle("ended", Boolean(result));
  byId("game").classList.toggle("decided", Boolean(result && result.standings.length));
  byId("status").classList.toggle("unseen", Boolean(result));
  const compared = seat.table.people.filter((person) => person.guesses.length).length > 1;
  const boards = compared ? [button({ id: "all-boards" }, [texts.allBoards], showBoards)] : [];
  patch(byId("outcome"), result ? outcome(seat, result) : []);
  patch(byId("going-on"), result ? [...goingOn(seat, ask), ...boards] : []);
  // The focus is on no button, since the Enter that ended the game may come again.
  if (appeared) dialog.focus();
}

/** @param {Seat} seat @param {import("./types.js").Result} result */
function outcome({ table, words }, result) {
  const { game } = table;
  const winners = result.standings.filter((each) => each.won).map((each) => robot(each.robot));
  // Once a race is decided, who won it is the greater news.
  const raced = table.way === "race" && result.standings.length > 0 && result.standing;
  const line = (/** @type {string} */ tag, /** @type {string} */ text) => (text ? [make(tag, {}, [text])] : []);
  const code = game.game.code && make("div", { role: "img", "aria-label": words.secret }, [strip(game, game.game.code)]);
  return [
    ...(winners.length ? [make("div", { class: "winners" }, winners)] : []),
    ...line("h2", raced || result.headline),
    ...line("p", raced ? result.headline : result.detail),
    ...(code ? [code] : []),
    ...line("b", raced ? "" : result.standing),
    ...line("p", result.tieBreak),
    ...line("p", result.tally),
    ...(result.standings.length ? standings(result.standings, table.me) : []),
  ];
}

/** The codemaker's robot, busy with covered pegs, tells a child to wait. @param {Seat} seat */
export function drawWaiting(seat) {
  const waiting = seat.table.game.phase === "setting" && !takesPegs(seat) && !seat.words.result;
  const busy = waiting ? seat.words.makersRobot : null;
  fill(byId("waiting"), busy, () => (busy === null ? [] : [robot(busy), ...range(3).map(() => picture("pieces/cover.png"))]));
}

/** @param {Seat} seat @param {Ask} ask */
export function drawRequests(seat, ask) {
  const { table, words } = seat;
  const allowed = words.result || takesPegs(seat) ? [] : table.requests;
  const cheers = Object.keys(allowed.includes("Cheer") ? texts.cheers : {}).map((name) => {
    const attributes = { id: `cheer-${name}`, class: "cheer", "aria-label": texts.cheers[name] };
    return button(attributes, [picture(`cheers/${name}.svg`)], () => ask({ name: "Cheer", picture: name }));
  });
  const peek = button({ id: "peek" }, [icon("peek"), words.peek], () => ask({ name: "TogglePeek" }));
  const others = [
    ...(words.notice ? [make("small", { id: "round-notice" }, [words.notice])] : []),
    ...(allowed.includes("TogglePeek") ? [peek] : []),
    ...(words.result ? [] : goingOn(seat, ask)),
  ];
  byId("game").classList.toggle("with-notice", takesPegs(seat) && others.length > 0);
  patch(byId("cheers"), cheers);
  patch(byId("other-requests"), others);
}

/** What would only be in the way of a row is left to the menu. @param {Seat} seat @param {Ask} ask */
function goingOn(seat, ask) {
  const { table, words } = seat;
  const filling = takesPegs(seat);
  const again = filling && table.way === "alone" && !words.notice ? "" : words.playAgain;
  const choices = [
    { name: "PlayAgain", id: "play-again", sign: "new-game", text: again, role: filling ? "" : "primary" },
    { name: "SwapRoles", id: "swap-roles", sign: "swap", text: filling ? "" : words.swapRoles, role: "" },
  ];
  return choices
    .filter(({ name, text }) => text && table.requests.includes(name))
    .map(({ name, id, sign, text, role }) => button({ id, class: role }, [icon(sign), text], () => ask({ name })));
}
