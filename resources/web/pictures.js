// Pictures and icons. Each is fetched once and held, so that it still shows with no connection.

import { home, make } from "./dom.js";

const ICONS = [
  ...["back", "calendar", "close", "door", "flag", "hint", "hourglass", "lock", "more"],
  ...["new-game", "next", "peek", "rules", "silence", "sound", "swap", "tick"],
];

/** @type {Map<string, HTMLElement>} A browser keeps a picture for as long as an element has it. */
const held = new Map();
/** @type {Map<string, Element>} */
const drawings = new Map();

/** @param {string} path */
export function picture(path) {
  const element = make("img", { src: home + path, alt: "", draggable: "false" });
  if (!held.has(path)) held.set(path, element);
  return element;
}

/** A drawing in the colour of the text around it, forced colours too. @param {string} name */
export function icon(name) {
  const drawing = drawings.get(name);
  const attributes = { class: "glyph", "data-icon": name, "aria-hidden": "true" };
  return make("span", attributes, drawing ? [drawing.cloneNode(true)] : []);
}

/** Fetches the icons, and any picture that a break in the connection cut short. */
export function fetchMissing() {
  ICONS.filter((name) => !drawings.has(name)).forEach(fetchIcon);
  for (const image of /** @type {HTMLImageElement[]} */ ([...held.values(), ...Array.from(document.images)])) {
    if (image.src && image.complete && !image.naturalWidth) image.setAttribute("src", image.src);
  }
}

/** @param {string} name */
async function fetchIcon(name) {
  try {
    const response = await fetch(`${home}icons/${name}.svg`);
    if (!response.ok) return;
    const drawing = new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement;
    drawings.set(name, drawing);
    document.querySelectorAll(`[data-icon="${name}"]:empty`).forEach((each) => each.append(drawing.cloneNode(true)));
  } catch (_offline) {
    // The next connection tries again.
  }
}
