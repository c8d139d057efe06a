// A child's hint: the window's picture, and one thing to press.

import { markPath, piecePath } from "./art.js";
import { button, byId, fill, home, make, range } from "./dom.js";
import { picture } from "./pictures.js";

/** @typedef {import("./types.js").Hint} Hint */
/** @typedef {import("./types.js").Game} Game */

// The picture is measured in holes. These are the middles of its two lines, from the top.
const [HEIGHT, PEG_LINE, HOLE_LINE] = [2.9, 0.78, 2.3];
const NOT_IN_THE_CODE = 0;

/** @param {import("./types.js").Seat} seat @param {import("./types.js").Ask} ask */
export function drawHint({ hint, table }, ask) {
  byId("hint").hidden = !table.requests.includes("AskForHint");
  byId("game").classList.toggle("with-hints", !byId("hint").hidden);
  byId("game").classList.toggle("hinted", Boolean(hint));
  fill(byId("hint-card"), hint, () => {
    if (!hint) return [];
    const apply = { id: "hint-apply", class: "primary", "aria-label": hint.apply };
    return [
      make("div", { id: "hint-text", role: "img", "aria-label": hint.said }, [scene(hint, table.game)]),
      button(apply, [picture("pictures/hand.svg")], () => ask({ name: "UseHint" })),
    ];
  });
}

/** @param {Hint} hint @param {Game} game */
function scene({ mark, colour, places, row }, game) {
  const { pegs } = game.game.rules;
  const width = pegs + 0.8;
  const svg = shape("svg", { viewBox: `0 0 ${width} ${HEIGHT}`, "aria-hidden": "true" });
  if (mark === NOT_IN_THE_CODE) {
    svg.append(...forbidden(piecePath(game, colour), width / 2, HEIGHT / 2));
    return svg;
  }
  svg.append(
    shape("rect", { class: "strip-of-holes", x: 0.2, y: HOLE_LINE - 0.45, width: width - 0.4, height: 0.9, rx: 0.3 }),
    ...range(pegs).map((place) => shape("circle", { class: "socket", cx: middleOf(place), cy: HOLE_LINE, r: 0.33 })),
  );
  if (row) {
    row.forEach((each, place) => svg.append(...pegAbove(piecePath(game, each), [place], 1.05)));
    return svg;
  }
  const x = middleOf(...places);
  const sign = markPath({ pieces: game.preset.pieces, marks_in_place: true }, mark);
  svg.append(...pegAbove(piecePath(game, colour), places, 1.4), image(sign, x + (x <= width / 2 ? 1.1 : -1.1), PEG_LINE, 1));
  return svg;
}

/** @param {number[]} places */
function middleOf(...places) {
  return 0.9 + (Math.min(...places) + Math.max(...places)) / 2;
}

/** A peg, with an arrow to each of its holes. @param {string} path @param {number[]} places @param {number} size */
function pegAbove(path, places, size) {
  const [x, y] = [middleOf(...places), PEG_LINE + size / 2];
  const rings = places.map((place) => shape("circle", { class: "ring", cx: middleOf(place), cy: HOLE_LINE, r: 0.35 }));
  const arrows = places.map((place) => {
    const [tipX, tipY] = [middleOf(place), HOLE_LINE - 0.1];
    const back = Math.atan2(y - tipY, x - tipX);
    const barb = (/** @type {number} */ turn) => `${tipX + 0.28 * Math.cos(back + turn)} ${tipY + 0.28 * Math.sin(back + turn)}`;
    return shape("path", { class: "arrow", d: `M${x} ${y}L${tipX} ${tipY}M${barb(-0.6)}L${tipX} ${tipY}L${barb(0.6)}` });
  });
  return [...rings, ...arrows, image(path, x, PEG_LINE, size)];
}

/** A peg behind a road sign's ring and bar. @param {string} path @param {number} x @param {number} y */
function forbidden(path, x, y) {
  const d = `M${x - 1.2} ${y}a1.2 1.2 0 0 0 2.4 0a1.2 1.2 0 0 0-2.4 0M${x - 0.84} ${y + 0.84}l1.68-1.68`;
  return [image(path, x, y, 2.1), shape("path", { class: "no-edge", d }), shape("path", { class: "no", d })];
}

/** @param {string} path @param {number} x @param {number} y @param {number} size */
function image(path, x, y, size) {
  const element = shape("image", { x: x - size / 2, y: y - size / 2, width: size, height: size });
  // iOS 12 knows no plain href.
  element.setAttributeNS("http://www.w3.org/1999/xlink", "href", home + path);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.keys(attributes).forEach((name) => element.setAttribute(name, String(attributes[name])));
  return element;
}
