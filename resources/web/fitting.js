// Sizes the board and the selector for the screen, and scrolls the board.

import { rowInPlay } from "./board.js";
import { byId } from "./dom.js";

/** @typedef {import("./types.js").Seat} Seat */

const LEAST_PITCH = 44;
const CHILDS_PITCH = 56;
// The rows that stay in view when the board is short of height.
const ROWS_IN_VIEW = 7.5;
// As in game.css.
const SIDEWAYS = matchMedia("(orientation: landscape) and (min-width: 480px)");

// The game, row and width of screen that the board last scrolled to.
let followed = "";
// The board's height then.
let height = 0;

/**
 * Makes a change to the page, and fits the board to it. The board scrolls only for a new row, for
 * the reader's own act, or so as not to lose a row in play that was in view.
 * @param {Seat} seat
 * @param {boolean} acted
 * @param {() => void} change
 */
export function refit(seat, acted, change = () => {}) {
  const playing = `${seat.table.game.id} ${rowInPlay(seat)} ${innerWidth}`;
  const board = byId("board");
  const follows = acted || playing !== followed || Math.abs(distanceTo(seat, height)) < 2;
  change();
  sizePegs(seat);
  sizeSelector(seat);
  if (playing !== followed) board.scrollTop = 0;
  [followed, height] = [playing, board.clientHeight];
  if (follows) board.scrollTop += distanceTo(seat, height);
}

/** How far the board must scroll to show the row in play. @param {Seat} seat @param {number} shown The board's height. */
function distanceTo(seat, shown) {
  const [board, code, row] = [byId("board"), byId("row-0"), byId(`row-${rowInPlay(seat)}`)];
  const covered = row !== code && code.classList.contains("peeked") ? code.offsetHeight : 0;
  const below = row.offsetTop + row.offsetHeight + 4 - board.scrollTop - shown;
  return below > 0 ? below : Math.min(0, row.offsetTop - covered - board.scrollTop);
}

/** By the screen's height and not the board's, so that no peg moves when a message comes. @param {Seat} seat */
function sizePegs(seat) {
  const board = byId("board");
  const { pegs, rows } = seat.table.game.game.rules;
  const widest = (/** @type {number} */ beside) => (board.clientWidth - 8) / (pegs + 0.3 + beside);
  const room = byId("page").clientHeight * (SIDEWAYS.matches ? 0.92 : 0.64);
  const least = seat.words.rules.pictured ? CHILDS_PITCH : LEAST_PITCH;
  const tallest = Math.max(least, room / Math.min(rows + 1.4, ROWS_IN_VIEW));
  // Marks go in a line, then in two lines, and under their row only if the pegs would be too small.
  const line = Math.max(1.3, 0.34 * pegs + 0.4);
  const block = Math.max(1, 0.29 * Math.ceil(pegs / 2) + 0.13);
  const roomy = widest(line) >= Math.min(tallest, 64);
  const shape = roomy ? "roomy" : widest(block) >= LEAST_PITCH ? "tight" : "stacked";
  const beside = { roomy: line, tight: block, stacked: -0.3 }[shape];
  board.dataset.shape = shape;
  board.style.setProperty("--pitch", Math.floor(Math.min(widest(beside), tallest, 104)) + "px");
  board.style.setProperty("--beside", String(beside));
}

/** In as few lines as leave each colour wide enough, and those of one length. @param {Seat} seat */
function sizeSelector(seat) {
  const colours = seat.words.pieces.length;
  const most = Math.max(1, Math.floor((byId("foot").clientWidth - 6) / LEAST_PITCH));
  const twoLines = SIDEWAYS.matches && byId("page").clientHeight >= (colours > 6 ? 330 : 500);
  const lines = Math.max(Math.ceil(colours / most), twoLines ? 2 : 1);
  byId("selector").style.setProperty("--columns", String(Math.ceil(colours / lines)));
  byId("foot").classList.toggle("lines", lines > 1);
}
