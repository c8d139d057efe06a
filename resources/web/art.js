// The window's own pegs, robots and marks, which the host serves as pictures.

import { make } from "./dom.js";
import { picture } from "./pictures.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Look} Look */

export const BLANK = "pieces/blank.png";

/** @param {number} number */
export function robotPath(number) {
  return `pieces/robots-${number}.svg`;
}

/** @param {number} number */
export function robot(number) {
  return picture(robotPath(number));
}

/** @param {string} pieces The name of a set. @param {number} number */
export function pathIn(pieces, number) {
  return pieces === "robots" ? robotPath(number) : `pieces/${pieces}-${number}.png`;
}

/** @param {Game} game @param {number} colour */
export function piecePath(game, colour) {
  if (colour === game.game.rules.colours) return BLANK;
  return pathIn(game.preset.pieces, game.cast.length ? game.cast[colour] : colour);
}

/** @param {Game} game @param {number} colour */
export function piece(game, colour) {
  return picture(piecePath(game, colour));
}

/** @param {Game} game @param {number[]} code */
export function strip(game, code) {
  return make("span", { class: "strip" }, code.map((colour) => piece(game, colour)));
}

/** @param {Game} game @returns {Look} */
export function lookOf(game) {
  return { pieces: game.preset.pieces, marks_in_place: game.game.rules.marks_in_place };
}

/** @param {Look} look @param {number} mark */
export function markPath(look, mark, folder = "marks") {
  return `${folder}/${look.pieces}${look.marks_in_place ? "-in-place" : ""}-${mark}.png`;
}

/** What each mark means, for someone who cannot read. @param {import("./types.js").Seat} seat */
export function meanings({ table, words }) {
  return words.rules.legend.map(({ mark, name, meaning }) => {
    const attributes = { role: "img", "aria-label": `${name}: ${meaning}` };
    return make("span", attributes, [picture(markPath(lookOf(table.game), mark, "meanings"))]);
  });
}

/** @param {Look} look @param {number[]} marks @param {number[]} spare The places that get no mark. */
export function plate(look, marks, spare = []) {
  const keys = marks.map((mark, at) => (spare.includes(at) ? make("span") : picture(markPath(look, mark))));
  const element = make("span", { class: "plate" }, keys);
  element.style.setProperty("--keys", String(marks.length));
  element.style.setProperty("--half-keys", String(Math.ceil(marks.length / 2)));
  return element;
}

/** A row of a small board. @param {Game} game @param {number[]} guess @param {number[]} marks */
export function smallRow(game, guess, marks, look = lookOf(game)) {
  return make("div", {}, [...guess.map((colour) => piece(game, colour)), plate(look, marks)]);
}
