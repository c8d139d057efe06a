// Which screen is on show, and the one that says goodbye.

import { placeBanner, showBanner } from "./banner.js";
import { TABLE_CLOSED } from "./connection.js";
import { byId, home } from "./dom.js";
import { texts } from "./language.js";
import { closeSheet } from "./sheets.js";

// After these there is nothing that a guest could try.
const OUT_OF_THEIR_HANDS = [TABLE_CLOSED, "new link"];
export const ENDS_THE_SEAT = ["removed", "left", "new link"];

/** @param {"lobby" | "claim" | "game" | "goodbye"} screen */
export function show(screen) {
  if (screen !== "game") closeSheet();
  for (const each of Array.from(byId("screens").children)) byId(each.id).hidden = each.id !== screen;
  placeBanner();
}

/** @param {string} reason */
export function sayGoodbye(reason) {
  showBanner("");
  show("goodbye");
  const own = byId("own-face").querySelector("img");
  byId("goodbye-robot").setAttribute("src", own ? own.src : home + "icon.svg");
  byId("goodbye-text").textContent = texts.goodbye[reason];
  byId("try-again").textContent = ENDS_THE_SEAT.includes(reason) ? texts.joinAgain : texts.tryAgain;
  byId("try-again").hidden = OUT_OF_THEIR_HANDS.includes(reason);
  byId("goodbye-text").focus();
}
