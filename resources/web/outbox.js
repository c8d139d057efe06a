// Requests that the host has not dealt with yet. They go one at a time, each with its number, so
// that one which is sent again after a break is played once.

/** @typedef {import("./types.js").Request} Request */
/** @typedef {import("./types.js").Game} Game */

const MOST_WAITING = 100;

export class Outbox {
  /** @param {(message: object) => void} send */
  constructor(send) {
    this.send = send;
    /** @type {{game: string, request: Request, number?: number}[]} */
    this.waiting = [];
    this.next = 0;
  }

  /** @param {Game} game @param {Request} request */
  add(game, request) {
    if (this.waiting.length === MOST_WAITING) return;
    this.waiting.push({ game: game.id, request });
    if (this.waiting.length === 1) this.sendFirst();
  }

  /**
   * The host has said which number it expects.
   * @param {number} next
   * @param {boolean} reconnected
   */
  follow(next, reconnected) {
    const dealtWith = this.waiting.length > 0 && this.waiting[0].number !== next;
    this.next = next;
    if (dealtWith) this.waiting.shift();
    if (dealtWith || reconnected) this.sendFirst();
  }

  sendFirst() {
    if (this.waiting.length === 0) return;
    this.waiting[0].number = this.next;
    this.send(Object.assign({ type: "ask" }, this.waiting[0]));
  }

  /**
   * The row as the player has left it, so that a peg shows at once, and with no connection too.
   * @param {Game} game
   */
  draft(game) {
    const pegs = game.draft.pegs.slice();
    for (const { request } of this.waiting.filter((each) => each.game === game.id)) {
      const { name, place = 0, colour = null, one = 0, other = 0 } = request;
      if (name === "Check") return { pegs, checked: true };
      if (name === "PutPeg") pegs[place] = colour;
      if (name === "SwapPegs") [pegs[one], pegs[other]] = [pegs[other], pegs[one]];
    }
    return { pegs, checked: false };
  }
}
