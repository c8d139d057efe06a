// The window's own pegs, robots and marks, which the host serves as pictures.

import { make, picture } from "./dom.js";

/** @typedef {import("./types.js").Game} Game */

/** @param {number} robot */
export function robotPath(robot) {
  return `pieces/robots-${robot}.svg`;
}

/** @param {Game} game @param {number} colour */
export function piece(game, colour) {
  if (colour === game.game.rules.colours) return picture("pieces/blank.png");
  const robots = game.cast.length > 0;
  return picture(robots ? robotPath(game.cast[colour]) : `pieces/${game.preset.pieces}-${colour}.png`);
}

/** @param {Game} game @param {number[]} code */
export function strip(game, code) {
  return make("span", { class: "strip" }, code.map((colour) => piece(game, colour)));
}

/** @param {Game} game @param {number[]} marks */
export function plate(game, marks) {
  const keys = marks.map((mark) => picture(`marks/${game.preset.pieces}-${mark}.png`));
  const element = make("span", { class: "plate" }, keys);
  element.style.setProperty("--keys", String(marks.length));
  element.style.setProperty("--half-keys", String(Math.ceil(marks.length / 2)));
  return element;
}
