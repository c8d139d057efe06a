// The menu's sheet.

import { BLANK, markPath, pathIn } from "./art.js";
import { takesPegs } from "./board.js";
import { button, make, range } from "./dom.js";
import { texts } from "./language.js";
import { chooseOneTap, fillsByOneTap } from "./one-tap.js";
import { icon, picture } from "./pictures.js";
import { closeSheet, drawSheet } from "./sheets.js";
import { isMuted, toggleMute } from "./sounds.js";

const EXACT = 2;

/** @param {import("./types.js").Seat} seat @param {import("./types.js").Ask} ask */
export function menuSheet(seat, ask) {
  const { table, boards, words } = seat;
  /** @param {Record<string, string>} attributes @param {(Node | string)[]} label @param {import("./types.js").Request} request */
  const choice = (attributes, label, request) =>
    button(attributes, label, () => {
      closeSheet();
      ask(request);
    });
  const allowed = [...table.requests, ...table.game.moves];
  const requests = [
    { name: "PlayAgain", id: "new-game", sign: "new-game", text: table.way === "alone" && texts.newGame },
    { name: "SwapRoles", id: "menu-swap-roles", sign: "swap", text: takesPegs(seat) && words.swapRoles },
    { name: "GiveUp", id: "give-up", sign: "flag", text: texts.giveUp },
    { name: "Leave", id: "leave", sign: "door", text: texts.leave },
  ]
    .filter(({ name, text }) => text && allowed.includes(name))
    .map(({ name, id, sign, text }) => choice({ id }, [icon(sign), text], { name }));
  const games = boards.map((board) => {
    const attributes = { id: `game-${board.name}`, "aria-current": String(board.current) };
    const label = [portrait(board), make("b", {}, [board.title]), " ", make("small", {}, [board.line])];
    return choice(attributes, label, { name: "ChooseBoard", board: board.name });
  });
  const others = [make("h2", {}, [texts.otherBoard]), make("div", { class: "choices" }, games)];
  return [make("div", { class: "choices menu" }, [...settings(), ...requests]), ...(games.length ? others : [])];
}

function settings() {
  const sound = isMuted() ? [icon("silence"), texts.soundOn] : [icon("sound"), texts.soundOff];
  return [
    button({ id: "mute" }, sound, () => {
      toggleMute();
      drawSheet();
    }),
    button({ id: "one-tap", "aria-pressed": String(fillsByOneTap()) }, [icon("tick"), texts.oneTap], () => {
      chooseOneTap(!fillsByOneTap());
      drawSheet();
    }),
  ];
}

/** A code that the board allows, its colours, and a bar for each row, lit if it is played. @param {import("./types.js").Board} board */
function portrait({ name, pieces, rules, played }) {
  // Boards that differ only in their rows start from different colours, which a child can tell apart.
  const colourAt = (/** @type {number} */ place) => (rules.rows + (rules.unique_code ? place : Math.max(place, 1))) % rules.colours;
  const isBlank = (/** @type {number} */ place) => rules.blanks && place === rules.pegs - 1;
  const code = range(rules.pegs).map((place) => picture(isBlank(place) ? BLANK : pathIn(pieces, colourAt(place))));
  const signs = [
    ...(name === "daily" ? [icon("calendar")] : []),
    ...(rules.strict ? [icon("lock")] : []),
    ...(rules.marks_in_place ? [picture(markPath({ pieces, marks_in_place: true }, EXACT))] : []),
  ];
  signs.forEach((each) => each.classList.add("sign"));
  return make("span", { class: "portrait", "aria-hidden": "true" }, [
    make("span", { class: "strip" }, [...code, ...signs]),
    make("span", { class: "strip palette" }, range(rules.colours).map((colour) => picture(pathIn(pieces, colour)))),
    make("span", { class: "rungs" }, range(rules.rows).map((row) => make("i", row < played ? { class: "lit" } : {}))),
  ]);
}
