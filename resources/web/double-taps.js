// The second half of a double tap must not press what the first half brought under the finger.
// So for a moment a small shield covers that spot, but only if something new has come there.

import { byId } from "./dom.js";

// A child's double tap is slow, and wanders.
const MOMENT_MS = 600;
const REACH_PIXELS = 32;
const STILL_PIXELS = 4;

/** @typedef {{element: Element, looks: string, box: DOMRect}} Control */

export function guardAgainstDoubleTaps() {
  const shield = byId("shield");
  /** @type {{x: number, y: number, before: Control[]} | null} */
  let tap = null;
  let timer = 0;

  function watch() {
    if (!tap) return;
    const { x, y, before } = tap;
    shield.hidden = controlsNear(x, y).every((now) => before.some((then) => isSame(then, now)));
  }

  /** @param {MouseEvent} event */
  function tapped({ detail, target, clientX: x, clientY: y }) {
    // A click that a key made has no count.
    if (!detail || target === shield) return;
    tap = { x, y, before: controlsNear(x, y) };
    shield.hidden = true;
    shield.style.transform = `translate(${x}px, ${y}px)`;
    clearTimeout(timer);
    timer = setTimeout(() => {
      tap = null;
      shield.hidden = true;
    }, MOMENT_MS);
  }

  shield.style.setProperty("--reach", REACH_PIXELS + "px");
  for (const name of ["touchstart", "mousedown", "click"]) {
    shield.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
  document.addEventListener("click", tapped, true);
  for (const name of ["scroll", "load"]) document.addEventListener(name, watch, true);
  new MutationObserver(watch).observe(byId("page"), { subtree: true, childList: true, attributes: true });
}

/** @param {number} x @param {number} y @returns {Control[]} */
function controlsNear(x, y) {
  return Array.from(document.querySelectorAll("button:enabled, input"))
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ element, box }) => {
      const away = Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
      return box.width && away < REACH_PIXELS && getComputedStyle(element).visibility === "visible";
    })
    .map(({ element, box }) => ({ element, box, looks: element.outerHTML }));
}

/** @param {Control} then @param {Control} now */
function isSame(then, now) {
  const moved = Math.hypot(then.box.left - now.box.left, then.box.top - now.box.top);
  return (then.element === now.element || then.looks === now.looks) && moved < STILL_PIXELS;
}
