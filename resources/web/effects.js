// Pictures that fly over the page for a moment.

import { piece } from "./art.js";
import { make, range } from "./dom.js";
import { picture } from "./pictures.js";

/** @param {HTMLElement} element */
function launch(element) {
  document.body.append(element);
  setTimeout(() => element.remove(), 2200);
}

/** @param {string} name */
export function floatCheer(name) {
  launch(make("div", { class: "floating", "data-cheer": name }, [picture(`cheers/${name}.svg`)]));
}

/** @param {import("./types.js").Game} game */
export function throwConfetti(game) {
  for (const flake of range(18)) {
    const element = make("div", { class: "flake" }, [piece(game, flake % game.game.rules.colours)]);
    element.style.left = Math.random() * 92 + "%";
    element.style.animationDelay = Math.random() * 0.6 + "s";
    launch(element);
  }
}
