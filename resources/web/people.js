// The others at the table: a robot for each, with their marks.

import { plate, robot, smallRow } from "./art.js";
import { button, byId, format, make, patch } from "./dom.js";
import { texts } from "./language.js";
import { icon, picture } from "./pictures.js";
import { closeSheet } from "./sheets.js";

/** @typedef {import("./types.js").Seat} Seat */

// More than this many are drawn small, so that all are in view at once.
const FEW = 2;

/** @param {Seat} seat */
function everyone(seat) {
  return seat.table.people.map((person, at) => ({ person, words: seat.words.people[at] }));
}

/** @param {import("./types.js").Person} person */
function face({ robot: number, here, leading }) {
  const crown = make("span", { class: "crown", role: "img", "aria-label": texts.leading }, [picture("pictures/crown.svg")]);
  return make("span", { class: here ? "face" : "face away" }, [robot(number), ...(leading ? [crown] : [])]);
}

/** They share one button, since eight would each be too narrow for a finger. @param {Seat} seat */
export function drawPeople(seat) {
  const others = everyone(seat)
    .filter(({ person }) => person.number !== seat.table.me)
    .map(({ person, words }) => {
      const [rows, head] = [words.marks.length, face(person)];
      if (rows) head.append(make("span", { class: "count", "aria-hidden": "true" }, [String(rows)]));
      return make("span", { id: `person-${person.number}`, class: "person" }, [
        head,
        make("span", { class: "who" }, [make("b", {}, [words.name]), " ", make("small", {}, [words.doing]), " "]),
        ...(rows ? [plate(person, words.marks[rows - 1])] : []),
      ]);
    });
  byId("people").hidden = !others.length;
  byId("people").className = others.length > FEW ? "many" : "few";
  patch(byId("people"), others);
  const me = seat.table.people.find((person) => person.number === seat.table.me);
  patch(byId("own-face"), me ? [face(me)] : []);
}

/** Everyone's rows: the marks, and the pegs too once the host sends them. @param {Seat} seat @param {import("./types.js").Ask} ask */
export function peopleSheet(seat, ask) {
  const { game, boards_to_watch: watchable, board_owner: watched, requests } = seat.table;
  const boards = everyone(seat).map(({ person, words }) => {
    const rows = words.marks.map((marks, row) => smallRow(game, person.guesses[row] || [], marks, person));
    return make("li", { id: `board-${person.number}` }, [
      make("b", {}, [face(person), words.name]),
      make("small", {}, [person.wins ? `${words.doing} · ${words.wins}` : words.doing]),
      ...(rows.length ? [make("div", { class: "small-board", role: "img", "aria-label": words.said }, rows)] : []),
    ]);
  });
  const choices = everyone(seat)
    .filter(({ person }) => requests.includes("Watch") && watchable.includes(person.number) && person.number !== watched)
    .map(({ person, words }) =>
      button({ id: `watch-${person.number}` }, [icon("peek"), format(texts.watch, { name: words.name })], () => {
        closeSheet();
        ask({ name: "Watch", member: person.number });
      }),
    );
  // The buttons come first, where a board that grows cannot move them.
  return [...(choices.length ? [make("div", { class: "choices" }, choices)] : []), make("ul", { class: "boards" }, boards)];
}
