// Filling a row: the selector, taps and keys.

import { piece } from "./art.js";
import { hole, rowInPlay, takesPegs } from "./board.js";
import { button, byId, fill, range, say } from "./dom.js";
import { refit } from "./fitting.js";
import { texts } from "./language.js";
import { fillsByOneTap, offerOneTap, withdrawOffer } from "./one-tap.js";

/** @typedef {import("./types.js").Seat} Seat */

// So many presses of colours, with no peg placed, show that the holes have been overlooked.
const PRESSES_OF_A_NEWCOMER = 3;

export class Hand {
  /** @param {import("./types.js").Ask} ask */
  constructor(ask) {
    this.ask = ask;
    /** @type {Seat | null} */
    this.seat = null;
    /** @type {import("./types.js").Pegs} */
    this.pegs = [];
    // The row has been checked, and its marks have not come yet.
    this.sent = false;
    /** @type {number[]} The places that the host has just refused. */
    this.atFault = [];
    this.selected = 0;
    // Since the last peg was placed.
    this.coloursPressed = 0;
    // The hole that the keyboard is at.
    this.place = 0;
    document.addEventListener("keydown", (event) => this.key(event));
    for (const event of ["mousedown", "touchstart"]) {
      document.addEventListener(event, () => this.setTyping(false), { passive: true });
    }
  }

  /** @param {Seat} seat @param {import("./types.js").Draft} draft @param {number[]} atFault */
  follow(seat, { pegs, sent }, atFault) {
    const before = this.seat;
    const view = seat.table.game;
    if (before && (before.table.game.id !== view.id || before.table.game.phase !== view.phase)) {
      // The selected colour would give away the last peg of a code.
      this.selected = this.place = this.coloursPressed = 0;
      withdrawOffer();
    }
    this.seat = seat;
    this.pegs = pegs;
    this.sent = sent;
    this.atFault = atFault;
    const selector = byId("selector");
    selector.hidden = !takesPegs(seat);
    const colours = seat.words.pieces.length;
    fill(selector, [seat.words.pieces, view.cast], () =>
      range(colours).map((colour) => {
        const attributes = {
          id: `colour-${colour + 1}`,
          "aria-label": seat.words.pieces[colour],
          "data-colour": String(colour),
        };
        return button(attributes, [piece(view, colour)], () => this.press(colour));
      }),
    );
    range(colours).forEach((colour) => {
      selector.children[colour].classList.toggle("crossed", seat.words.crossed.includes(colour));
    });
    this.select(this.selected);
    this.point();
    const focused = /** @type {HTMLButtonElement} */ (document.activeElement);
    if (focused === document.body || focused.disabled || focused.hidden) this.goTo(this.place);
  }

  /** @param {number} colour */
  press(colour) {
    this.select(colour);
    const { seat, pegs } = this;
    if (!seat || !pegs.includes(null)) return this.point();
    const putInNextHole = () => this.put(this.pegs.indexOf(null));
    if (fillsByOneTap()) return putInNextHole();
    if (++this.coloursPressed === PRESSES_OF_A_NEWCOMER) {
      say(texts.pressAHole);
      refit(seat, true, () => offerOneTap(seat.table.game, colour, putInNextHole));
    }
    this.point();
  }

  /** A hand points at what to press next: for a hint, in a child's first row, and for a newcomer who is lost. */
  point() {
    document.querySelectorAll(".pointed").forEach((each) => each.classList.remove("pointed"));
    const { seat, pegs, atFault, coloursPressed } = this;
    if (!seat || !takesPegs(seat) || this.sent) return;
    const row = rowInPlay(seat);
    if (seat.hint) {
      if (seat.hint.hole !== null) hole(row, seat.hint.hole).classList.add("pointed");
      return;
    }
    if (!(seat.words.rules.pictured && row <= 1) && coloursPressed < PRESSES_OF_A_NEWCOMER) return;
    const unused = range(seat.words.pieces.length).find((colour) => !pegs.includes(colour)) || 0;
    const full = !pegs.includes(null);
    if (full && !atFault.length) return byId("check").classList.add("pointed");
    const place = full ? Math.max(...atFault) : pegs.indexOf(null);
    const colourChosen = full ? !pegs.includes(this.selected) : coloursPressed > 0;
    (colourChosen ? hole(row, place) : byId(`colour-${unused + 1}`)).classList.add("pointed");
  }

  /** @param {number} colour */
  select(colour) {
    this.selected = colour;
    Array.from(byId("selector").children).forEach((each, index) => {
      each.setAttribute("aria-pressed", String(index === colour));
    });
  }

  /** @param {number} place @param {number | null} colour */
  put(place, colour = this.selected) {
    if (this.sent) return;
    this.coloursPressed = 0;
    withdrawOffer();
    this.ask({ name: "PutPeg", place, colour });
  }

  check() {
    this.place = Math.max(0, this.pegs.indexOf(null));
    this.ask({ name: "Check" });
  }

  /** @param {number} place */
  goTo(place) {
    if (!this.seat || !takesPegs(this.seat) || !byId("sheet").hidden) return;
    this.place = Math.max(0, Math.min(place, this.pegs.length - 1));
    hole(rowInPlay(this.seat), this.place).focus({ preventScroll: true });
  }

  /** The focus is ringed only for the keyboard. @param {boolean} typing */
  setTyping(typing) {
    document.body.classList.toggle("typing", typing);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    this.setTyping(true);
    const target = /** @type {HTMLElement} */ (event.target);
    const busy = event.ctrlKey || event.metaKey || event.altKey || !byId("sheet").hidden;
    if (!this.seat || !takesPegs(this.seat) || this.sent || byId("game").hidden || busy) return;
    if (target.dataset.place) this.place = Number(target.dataset.place);
    // By the key's place, since some layouts have digits only with Shift.
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code);
    const onButton = target.tagName === "BUTTON" && target.dataset.colour === undefined;
    const { colours, blanks } = this.seat.table.game.game.rules;
    const colour = digit ? (Number(digit[1]) + 9) % 10 : colours;
    if (colour < colours) this.type(colour);
    else if (blanks && !digit && (event.key === "-" || event.code === "Minus")) this.type(colours);
    else if (event.key === "Enter" && !onButton) this.enter(event);
    else if (event.key === "ArrowLeft") this.goTo(this.place - 1);
    else if (event.key === "ArrowRight") this.goTo(this.place + 1);
    else if (event.key === "Backspace") this.rubOut();
    else if (event.key === "Delete") this.put(this.place, null);
    else return;
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  enter(event) {
    if (event.repeat) return;
    this.check();
    this.goTo(this.place);
  }

  /** @param {number} colour */
  type(colour) {
    const place = this.place;
    const passedOver = this.pegs.slice(0, place).indexOf(null);
    this.goTo(place + 1 === this.pegs.length && passedOver >= 0 ? passedOver : place + 1);
    this.put(place, colour);
  }

  /** As in text: the peg at the cursor, or else the one before it. */
  rubOut() {
    this.goTo(this.place - Number(this.pegs[this.place] === null));
    this.put(this.place, null);
  }
}
