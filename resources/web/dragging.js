// Drag and drop, by touch and by mouse. Old iPads have no pointer events.

import { byId, make } from "./dom.js";

// A finger that slips by less than this is still tapping.
const SLIP_PIXELS = 12;

/** @typedef {{clientX: number, clientY: number}} Point */

/** @param {import("./handling.js").Hand} hand */
export function allowDragging(hand) {
  /** @type {{source: HTMLElement, from: Point, carried: HTMLElement | null} | null} */
  let drag = null;

  /** @param {EventTarget | null} target @param {Point} at */
  function press(target, at) {
    putDown();
    const source = /** @type {Element} */ (target).closest("button[data-colour]:enabled");
    if (source instanceof HTMLElement && source.dataset.colour) {
      drag = { source, from: { clientX: at.clientX, clientY: at.clientY }, carried: null };
    }
  }

  /** @param {Event} event @param {Point} at */
  function move(event, at) {
    if (!drag) return;
    if (event.cancelable) event.preventDefault();
    const distance = Math.hypot(at.clientX - drag.from.clientX, at.clientY - drag.from.clientY);
    if (!drag.carried && distance < SLIP_PIXELS) return;
    if (!drag.carried) {
      drag.carried = make("div", { id: "carried" }, [drag.source.children[0].cloneNode()]);
      document.body.append(drag.carried);
    }
    drag.carried.style.transform = `translate(${at.clientX}px, ${at.clientY}px)`;
    aimAt(holeAt(at));
  }

  /** @param {Event} event @param {Point} at */
  function release(event, at) {
    const dropped = drag && drag.carried && drag.source;
    putDown();
    if (!dropped) return;
    if (event.cancelable) event.preventDefault();
    const target = holeAt(at);
    const [from, to] = [dropped.dataset.place, target && target.dataset.place];
    if (!from) {
      hand.select(Number(dropped.dataset.colour));
      if (to) hand.put(Number(to));
    } else if (!to) hand.put(Number(from), null);
    else if (to !== from) hand.ask({ name: "SwapPegs", one: Number(from), other: Number(to) });
  }

  function putDown() {
    if (drag && drag.carried) drag.carried.remove();
    drag = null;
    aimAt(null);
  }

  const game = byId("game");
  const active = { passive: false };
  game.addEventListener("touchstart", (event) => press(event.target, event.touches[0]), active);
  game.addEventListener("touchmove", (event) => move(event, event.touches[0]), active);
  game.addEventListener("touchend", (event) => release(event, event.changedTouches[0]), active);
  game.addEventListener("touchcancel", putDown);
  game.addEventListener("mousedown", (event) => press(event.target, event));
  document.addEventListener("mousemove", (event) => move(event, event));
  document.addEventListener("mouseup", (event) => release(event, event));
}

/** @param {Point} at */
function holeAt(at) {
  const under = document.elementFromPoint(at.clientX, at.clientY);
  return /** @type {HTMLElement | null} */ (under && under.closest(".hole:enabled"));
}

/** @param {HTMLElement | null} target */
function aimAt(target) {
  document.querySelectorAll(".hole:enabled, .aimed").forEach((hole) => {
    hole.classList.toggle("aimed", hole === target);
  });
}
