// Requests that the host has not dealt with yet. The device keeps them, so they outlive the page.
//
// Each is given its number once, and the host plays a number once, so any tab may send any of them
// again. Each is kept under a name of its own, since tabs that rewrote one list would undo each
// other's changes.

import { home } from "./dom.js";
import { forget, recall, remember } from "./memory.js";

/** @typedef {import("./types.js").Request} Request */
/** @typedef {import("./types.js").Game} Game */

const MOST_WAITING = 100;
// Pegs wait for as long as it takes. Anything else would come as a surprise after a while.
const LASTING = ["PutPeg", "SwapPegs", "Check"];
const PATIENCE_MS = 5 * 60 * 1000;
const NEXT = `next ${home}`;

/** @param {number} number */
function nameOf(number) {
  return `request ${home}${number}`;
}

export class Outbox {
  /** @param {(message: object) => void} send */
  constructor(send) {
    this.send = send;
    // The number that the host expects, as far as this tab knows. Another tab may know a later one.
    this.next = 0;
    this.sent = -1;
  }

  /** Whatever the host says on a new socket is later than all that any tab has heard so far. */
  startAfresh() {
    this.next = Number(recall(NEXT));
    this.sent = -1;
  }

  first() {
    return Math.max(this.next, Number(recall(NEXT)));
  }

  /** @returns {{game: string, request: Request}[]} */
  waiting() {
    const first = this.first();
    const found = [];
    for (let text; (text = recall(nameOf(first + found.length))); ) found.push(JSON.parse(text));
    return found;
  }

  /** @param {Game} game @param {Request} request */
  add(game, request) {
    const count = this.waiting().length;
    const text = JSON.stringify({ game: game.id, request, made: Date.now() });
    if (count < MOST_WAITING) remember(nameOf(this.first() + count), text);
    this.sendNext();
  }

  /** The host has said which number it expects. @param {number} next */
  follow(next) {
    // A count that goes back is another seat's.
    if (next < this.next) this.clear();
    const from = this.next;
    this.next = next;
    if (next > Number(recall(NEXT))) remember(NEXT, String(next));
    for (let done = from; done < Math.min(next, from + MOST_WAITING); done++) forget(nameOf(done));
    this.sendNext();
  }

  clear() {
    const first = this.first();
    this.waiting().forEach((_, at) => forget(nameOf(first + at)));
    forget(NEXT);
    this.startAfresh();
  }

  sendNext() {
    const text = recall(nameOf(this.next));
    if (!text || this.sent === this.next) return;
    this.sent = this.next;
    const { game, request, made } = JSON.parse(text);
    const stale = !LASTING.includes(request.name) && Date.now() - made > PATIENCE_MS;
    // A request that names no game uses up its number, and changes nothing.
    this.send({ type: "ask", number: this.next, game: stale ? "" : game, request });
  }

  /**
   * The row as the player has left it, so that a peg shows at once, and with no connection too.
   * @param {Game} game
   * @returns {import("./types.js").Draft}
   */
  draft(game) {
    const pegs = game.draft.pegs.slice();
    for (const { request } of this.waiting().filter((each) => each.game === game.id)) {
      const { name, place = 0, colour = null, one = 0, other = 0 } = request;
      if (name === "Check" && !pegs.includes(null)) return { pegs, sent: true };
      if (name === "PutPeg") pegs[place] = colour;
      if (name === "SwapPegs") [pegs[one], pegs[other]] = [pegs[other], pegs[one]];
    }
    return { pegs, sent: false };
  }
}
