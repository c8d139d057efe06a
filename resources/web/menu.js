// The menu's sheet.

import { pieceOf } from "./art.js";
import { button, make, range, texts } from "./dom.js";
import { chooseOneTap, fillsByOneTap } from "./one-tap.js";
import { icon } from "./pictures.js";
import { closeSheet, drawSheet } from "./sheets.js";
import { isMuted, toggleMute } from "./sounds.js";

/** @param {import("./types.js").Seat} seat @param {import("./types.js").Ask} ask */
export function menuSheet(seat, ask) {
  /** @param {string} id @param {(Node | string)[]} label @param {import("./types.js").Request} request */
  const choice = (id, label, request) =>
    button({ id }, label, () => {
      ask(request);
      closeSheet();
    });
  const { table, boards, words } = seat;
  const parts = [
    button({ id: "mute" }, isMuted() ? [icon("silence"), texts.soundOn] : [icon("sound"), texts.soundOff], () => {
      toggleMute();
      drawSheet();
    }),
    button({ id: "one-tap", "aria-pressed": String(fillsByOneTap()) }, [icon("tick"), texts.oneTap], () => {
      chooseOneTap(!fillsByOneTap());
      drawSheet();
    }),
  ];
  if (table.requests.includes("PlayAgain")) {
    parts.push(choice("new-game", [icon("new-game"), texts.newGame], { name: "PlayAgain", board: "" }));
  }
  if (table.requests.includes("SwapRoles")) {
    parts.push(choice("menu-swap-roles", [icon("swap"), words.swapRoles], { name: "SwapRoles" }));
  }
  if (table.game.moves.includes("GiveUp")) {
    parts.push(choice("give-up", [icon("flag"), texts.giveUp], { name: "GiveUp" }));
  }
  const games = boards.map(({ name, title, line, pieces, pegs }) => {
    const row = make("span", { class: "strip" }, range(pegs).map((number) => pieceOf(pieces, number)));
    const label = [row, make("b", {}, [title]), " ", make("small", {}, [line])];
    return choice(`game-${name}`, label, { name: "PlayAgain", board: name });
  });
  const others = [make("h2", {}, [texts.otherBoard]), make("div", { class: "choices" }, games)];
  return [make("div", { class: "choices menu" }, parts), ...(games.length ? others : [])];
}
