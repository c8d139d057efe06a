// What opens over the game: the rules, the menu, and everyone's boards.

import { meanings, pieceOf, plate, strip } from "./art.js";
import { button, byId, fill, icon, make, range, texts } from "./dom.js";
import { chooseOneTap, fillsByOneTap } from "./one-tap.js";
import { isMuted, toggleMute } from "./sounds.js";

/** @typedef {import("./types.js").Seat} Seat */

/** @type {{title: string, parts: () => HTMLElement[], opener: Element | null} | null} */
let open = null;

/** @param {string} title @param {() => HTMLElement[]} parts */
export function openSheet(title, parts) {
  open = { title, parts, opener: document.activeElement };
  drawSheet();
  byId("sheet-close").focus();
}

export function closeSheet() {
  const opener = open && open.opener;
  open = null;
  drawSheet();
  if (opener instanceof HTMLElement) opener.focus();
}

export function drawSheet() {
  byId("sheet").hidden = !open;
  // Nothing behind it can then be reached, by a key or by a screen reader.
  byId("game").classList.toggle("covered", Boolean(open));
  if (!open) return;
  const [title, parts] = [open.title, open.parts()];
  fill(byId("sheet"), [title, parts.map((part) => part.outerHTML)], () => [
    make("div", { class: "sheet-top" }, [
      make("h1", { id: "sheet-title" }, [title]),
      button({ id: "sheet-close", class: "icon", "aria-label": texts.close }, [icon("close")], closeSheet),
    ]),
    make("div", { id: "sheet-body", role: "group", "aria-label": title, tabindex: "0" }, parts),
  ]);
}

/** @param {() => Seat} seat */
export function showRules(seat) {
  openSheet(texts.rules, () => {
    const [game, rules, names] = [seat().table.game, seat().words.rules, seat().words.pieces];
    const pegs = (/** @type {number[]} */ code, /** @type {HTMLElement[]} */ more) => {
      const spoken = code.map((colour) => names[colour]).join(", ");
      return make("div", { class: "example", role: "img", "aria-label": spoken }, [strip(game, code), ...more]);
    };
    const legend = rules.legend.map(({ mark, name, meaning }) =>
      make("li", {}, [plate(game, [mark]), make("span", {}, [make("b", {}, [name]), " ", meaning])]),
    );
    return [
      make("h2", {}, [rules.goal]),
      ...(rules.pictured ? [make("div", { class: "meanings" }, meanings(seat()))] : []),
      ...rules.lines.map((line) => make("p", {}, [line])),
      make("ul", { class: "legend" }, legend),
      make("p", {}, [rules.order]),
      make("h2", {}, [rules.supposeCode]),
      pegs(rules.code, []),
      make("h2", {}, [rules.thenGuess]),
      pegs(rules.guess, [plate(game, rules.marks)]),
      make("p", {}, [rules.why]),
    ];
  });
}

/** @param {() => Seat} seat @param {import("./types.js").Ask} ask */
export function showMenu(seat, ask) {
  /** @param {string} id @param {(Node | string)[]} label @param {import("./types.js").Request} request */
  const choice = (id, label, request) =>
    button({ id }, label, () => {
      ask(request);
      closeSheet();
    });
  openSheet(texts.menu, () => {
    const { table, boards, words } = seat();
    const parts = [
      button({ id: "mute" }, [isMuted() ? texts.soundOn : texts.soundOff], () => {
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
      parts.push(choice("give-up", [icon("peek"), texts.giveUp], { name: "GiveUp" }));
    }
    const games = boards.map(({ name, title, line, pieces, pegs }) => {
      const row = make("span", { class: "strip" }, range(pegs).map((number) => pieceOf(pieces, number)));
      const label = [row, make("b", {}, [title]), " ", make("small", {}, [line])];
      return choice(`game-${name}`, label, { name: "PlayAgain", board: name });
    });
    const others = [make("h2", {}, [texts.otherBoard]), make("div", { class: "choices" }, games)];
    return [make("div", { class: "choices" }, parts), ...(games.length ? others : [])];
  });
}
