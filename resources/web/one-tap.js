// One-tap filling: this device's setting, and the one offer of it.

import { piece } from "./art.js";
import { button, byId, make } from "./dom.js";
import { texts } from "./language.js";
import { recall, remember } from "./memory.js";
import { icon, picture } from "./pictures.js";

let oneTap = recall("one-tap") === "true";
// Whoever has been asked, or has found it in the menu, is not asked again.
let settled = recall("one-tap") !== null;
let changed = () => {};

/** @param {() => void} listener */
export function onOneTapChange(listener) {
  changed = listener;
}

export function fillsByOneTap() {
  return oneTap;
}

/** A child has it until this device chooses otherwise. @param {boolean} child */
export function suitAge(child) {
  if (!settled) oneTap = child;
}

/** @param {boolean} wanted */
export function chooseOneTap(wanted) {
  const differs = wanted !== oneTap;
  [oneTap, settled] = [wanted, true];
  remember("one-tap", String(wanted));
  withdrawOffer();
  if (differs) changed();
}

/**
 * Its picture is of a pressed peg that goes to a hole.
 * @param {import("./types.js").Game} game
 * @param {number} colour
 * @param {() => void} accepted
 */
export function offerOneTap(game, colour, accepted) {
  if (settled) return;
  chooseOneTap(false);
  const scene = make("span", { class: "scene" }, [
    make("span", { class: "pressed" }, [piece(game, colour), picture("pictures/hand.svg")]),
    icon("next"),
    make("span", { class: "socket" }, [piece(game, colour)]),
  ]);
  const yes = { id: "one-tap-yes", class: "icon primary", "aria-label": texts.yes };
  const no = { id: "one-tap-no", class: "icon", "aria-label": texts.no };
  byId("one-tap-offer").append(
    scene,
    make("b", { id: "one-tap-question" }, [texts.oneTapOffer]),
    button(yes, [icon("tick")], () => {
      chooseOneTap(true);
      accepted();
    }),
    button(no, [icon("close")], withdrawOffer),
  );
}

export function withdrawOffer() {
  byId("one-tap-offer").textContent = "";
}
