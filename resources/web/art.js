// The window's own pegs, robots and marks, which the host serves as pictures.

import { make } from "./dom.js";
import { picture } from "./pictures.js";

/** @typedef {import("./types.js").Game} Game */

/** @param {number} robot */
export function robotPath(robot) {
  return `pieces/robots-${robot}.svg`;
}

/** @param {Game} game @param {number} colour */
export function piece(game, colour) {
  if (colour === game.game.rules.colours) return picture("pieces/blank.png");
  return pieceOf(game.preset.pieces, game.cast.length ? game.cast[colour] : colour);
}

/** @param {string} pieces The name of a set. @param {number} number */
export function pieceOf(pieces, number) {
  return picture(pieces === "robots" ? robotPath(number) : `pieces/${pieces}-${number}.png`);
}

/** @param {Game} game @param {number[]} code */
export function strip(game, code) {
  return make("span", { class: "strip" }, code.map((colour) => piece(game, colour)));
}

/** @param {Game} game @param {number} mark */
function markFile(game, mark) {
  return `${game.preset.pieces}${game.game.rules.marks_in_place ? "-in-place" : ""}-${mark}.png`;
}

/** What each mark means, for someone who cannot read. @param {import("./types.js").Seat} seat */
export function meanings({ table, words }) {
  return words.rules.legend.map(({ mark, name, meaning }) => {
    const attributes = { role: "img", "aria-label": `${name}: ${meaning}` };
    return make("span", attributes, [picture(`meanings/${markFile(table.game, mark)}`)]);
  });
}

/** @param {Game} game @param {number[]} marks @param {number[]} spare The places that get no mark. */
export function plate(game, marks, spare = []) {
  const keys = marks.map((mark, at) => (spare.includes(at) ? make("span") : picture(`marks/${markFile(game, mark)}`)));
  const element = make("span", { class: "plate" }, keys);
  element.style.setProperty("--keys", String(marks.length));
  element.style.setProperty("--half-keys", String(Math.ceil(marks.length / 2)));
  return element;
}
