// The word that the connection is lost. It lies over nothing: in a game it takes the status's place.

import { byId } from "./dom.js";

/** @param {string} words None, to take it away. */
export function showBanner(words) {
  const banner = byId("connection");
  if (banner.textContent !== words) banner.textContent = words;
  banner.hidden = !words;
}

export function placeBanner() {
  const inGame = !byId("game").hidden && byId("sheet").hidden;
  const place = byId(inGame ? "notice" : "page");
  if (byId("connection").parentElement !== place) place.prepend(byId("connection"));
}
