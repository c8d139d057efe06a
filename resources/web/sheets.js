// What opens over the game.

import { closeOnBack } from "./back-button.js";
import { placeBanner } from "./banner.js";
import { byId, patch } from "./dom.js";

/** @type {{title: string, parts: () => HTMLElement[], opener: Element | null} | null} */
let open = null;
const tellHistory = closeOnBack(() => Boolean(open), closeSheet);

/** @param {string} title @param {() => HTMLElement[]} parts */
export function openSheet(title, parts) {
  open = { title, parts, opener: open ? open.opener : document.activeElement };
  byId("sheet-title").textContent = title;
  drawSheet();
  byId("sheet-body").scrollTop = 0;
  byId("sheet-close").focus();
}

export function closeSheet() {
  const opener = open && open.opener;
  open = null;
  drawSheet();
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}

export function drawSheet() {
  byId("sheet").hidden = !open;
  // Nothing behind it can then be reached, by a key or by a screen reader.
  byId("screens").classList.toggle("covered", Boolean(open));
  patch(byId("sheet-body"), open ? open.parts() : []);
  placeBanner();
  tellHistory();
}
