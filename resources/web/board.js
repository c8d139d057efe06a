// The board: a row for the code, and one for each guess.

import { lookOf, piece, plate } from "./art.js";
import { button, byId, fill, format, make, range } from "./dom.js";
import { texts } from "./language.js";
import { icon, picture } from "./pictures.js";

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Pegs} Pegs */

/** The row that is being filled: 0 for the code, or a guess's number from 1. @param {Seat} seat */
export function rowInPlay(seat) {
  const { phase, game } = seat.table.game;
  return phase === "setting" ? 0 : game.turns.length + Number(phase !== "over");
}

/** @param {Seat} seat */
export function takesPegs(seat) {
  return seat.table.game.moves.includes("PutPeg");
}

/** @param {number} row @param {number} place */
function holeId(row, place) {
  return row ? `peg-${row}-${place + 1}` : `code-${place + 1}`;
}

/** @param {number} row @param {number} place */
export function hole(row, place) {
  return /** @type {HTMLButtonElement} */ (byId(holeId(row, place)));
}

/**
 * @param {Seat} seat
 * @param {import("./types.js").Draft} draft
 * @param {{hole: (place: number) => void, check: () => void}} pressed
 */
export function drawBoard(seat, draft, pressed) {
  const { rules } = seat.table.game.game;
  fill(byId("board"), [rules.pegs, rules.rows], () => build(rules, pressed));
  const playing = rowInPlay(seat);
  drawCode(seat, draft.pegs);
  for (const row of range(rules.rows)) drawRow(seat, row + 1, draft.pegs);
  const check = byId("check");
  check.hidden = !takesPegs(seat) || draft.pegs.includes(null) || draft.sent;
  byId("sent").hidden = !draft.sent;
  byId("board").classList.toggle("sent", draft.sent);
  for (const row of range(rules.rows + 1)) {
    const open = takesPegs(seat) && row === playing && !draft.sent;
    for (const place of range(rules.pegs)) hole(row, place).disabled = !open;
  }
  check.setAttribute("aria-label", seat.words.check);
  const end = byId(`end-${playing}`);
  if (check.parentElement !== end) end.append(check, byId("sent"));
}

/** Rings the pegs at fault, and the row in the way. @param {Seat} seat @param {import("./types.js").News} refused */
export function markRefusal(seat, { pegs = [], row }) {
  byId("board").querySelectorAll(".at-fault").forEach((each) => each.classList.remove("at-fault"));
  pegs.forEach((place) => hole(rowInPlay(seat), place).classList.add("at-fault"));
  if (typeof row === "number") byId(`row-${row + 1}`).classList.add("at-fault");
}

/** @param {Seat} seat */
export function shake(seat) {
  const row = byId(`row-${rowInPlay(seat)}`);
  row.classList.add("refused");
  setTimeout(() => row.classList.remove("refused"), 900);
}

/**
 * @param {import("./types.js").Rules} rules
 * @param {{hole: (place: number) => void, check: () => void}} pressed
 */
function build(rules, pressed) {
  return range(rules.rows + 1).map((row) => {
    const holes = range(rules.pegs).map((place) => {
      const id = holeId(row, place);
      return button({ id, class: "hole", "data-place": String(place) }, [], () => pressed.hole(place));
    });
    const readable = { role: "img", tabindex: "0" };
    const cover = make("div", Object.assign({ id: "secret" }, readable));
    const marks = make("div", Object.assign({ id: `feedback-${row}`, class: "feedback" }, readable));
    const end = row
      ? [marks]
      : [button({ id: "check" }, [icon("tick")], pressed.check), make("span", { id: "sent" }, [icon("hourglass")])];
    return make("div", { id: `row-${row}`, class: "row" }, [
      make("span", { class: "number", "aria-hidden": "true" }, [row ? String(row) : ""]),
      ...(row ? holes : [cover, ...holes]),
      make("div", { id: `end-${row}`, class: "end" }, end),
    ]);
  });
}

/** @param {Seat} seat @param {Pegs} draft */
function drawCode(seat, draft) {
  const view = seat.table.game;
  const setting = view.phase === "setting" && takesPegs(seat);
  const { code, rules } = view.game;
  byId("row-0").classList.toggle("current", setting);
  byId("row-0").classList.toggle("peeked", Boolean(code) && view.phase !== "over");
  byId("secret").hidden = setting;
  byId("secret").setAttribute("aria-label", seat.words.secret);
  fill(byId("secret"), [code, seat.words.pieces], () =>
    range(rules.pegs).map((at) => (code ? piece(view, code[at]) : picture("pieces/cover.png"))),
  );
  for (const place of range(rules.pegs)) {
    hole(0, place).hidden = !setting;
    drawHole(seat, 0, place, setting ? draft[place] : null);
  }
}

/** @param {Seat} seat @param {number} row @param {Pegs} draft */
function drawRow(seat, row, draft) {
  const view = seat.table.game;
  const turn = view.game.turns[row - 1];
  const current = row === rowInPlay(seat) && !turn;
  byId(`row-${row}`).classList.toggle("current", current);
  byId(`row-${row}`).classList.toggle("played", Boolean(turn));
  const words = seat.words.rows[row - 1];
  draft.forEach((colour, place) => {
    hole(row, place).classList.toggle("spare", Boolean(words) && words.spare.includes(place));
    if (turn) drawHole(seat, row, place, turn.guess[place], turn.feedback.marks);
    else drawHole(seat, row, place, current ? colour : null);
  });
  const feedback = byId(`feedback-${row}`);
  feedback.hidden = !words;
  feedback.setAttribute("aria-label", words ? words.feedback : "");
  feedback.setAttribute("aria-describedby", `guess-${row}`);
  fill(feedback, [words, view.preset], () =>
    words
      ? [plate(lookOf(view), words.marks, words.spare), make("span", { id: `guess-${row}`, hidden: "" }, [words.guess])]
      : [],
  );
}

/**
 * @param {Seat} seat
 * @param {number} row
 * @param {number} place
 * @param {number | null} colour
 * @param {number[]} [marks] Where the game marks each peg where it stands.
 */
function drawHole(seat, row, place, colour, marks) {
  const view = seat.table.game;
  const element = hole(row, place);
  const name = colour === null ? texts.empty : seat.words.pieces[colour];
  const fields = { row, peg: place + 1, piece: name };
  element.setAttribute("aria-label", format(row ? texts.hole : texts.codeHole, fields));
  element.dataset.colour = colour === null ? "" : String(colour);
  fill(element, [colour, name, marks], () => [
    ...(colour === null ? [] : [piece(view, colour)]),
    ...(marks ? [plate(lookOf(view), [marks[place]])] : []),
  ]);
}
