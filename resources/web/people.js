// The others at the table: a robot for each, with their marks.

import { piece, plate, robotPath } from "./art.js";
import { button, byId, make, patch, texts } from "./dom.js";
import { picture } from "./pictures.js";
import { closeSheet, openSheet } from "./sheets.js";

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Ask} Ask */

// More than this many are drawn small, so that all are in view at once.
const FEW = 2;

/** They share one button, since eight would each be too narrow for a finger. @param {Seat} seat */
export function drawPeople(seat) {
  const { people, me, game } = seat.table;
  const others = people
    .map((person, at) => ({ person, words: seat.words.people[at] }))
    .filter(({ person }) => person.number !== me)
    .map(({ person, words }) => {
      const rows = words.marks.length;
      const count = make("span", { class: person.place ? "count done" : "count", "aria-hidden": "true" }, [String(rows)]);
      return make("span", { id: `person-${person.number}`, class: "person" }, [
        make("span", { class: "face" }, [picture(robotPath(person.robot)), ...(rows ? [count] : [])]),
        make("span", { class: "who" }, [make("b", {}, [words.name]), " ", make("small", {}, [words.doing]), " "]),
        ...(rows ? [plate(game, words.marks[rows - 1])] : []),
      ]);
    });
  byId("people").hidden = !others.length;
  byId("people").className = others.length > FEW ? "many" : "few";
  patch(byId("people"), others);
}

/** Everyone's rows: the marks, and the pegs too once the host sends them. @param {Seat} seat */
export function allBoards(seat) {
  const { people, game } = seat.table;
  const boards = people
    .map((person, at) => ({ person, words: seat.words.people[at] }))
    .sort((one, other) => (one.person.place || 99) - (other.person.place || 99))
    .map(({ person, words }) => {
      const rows = words.marks.map((marks, row) => {
        const pegs = (person.guesses[row] || []).map((colour) => piece(game, colour));
        return make("div", {}, [...pegs, plate(game, marks)]);
      });
      const rowsAttributes = { class: "small-board", role: "img", "aria-label": words.said };
      return make("li", { id: `board-${person.number}`, "data-member": String(person.number) }, [
        make("b", {}, [picture(robotPath(person.robot)), words.name]),
        make("small", {}, [words.doing]),
        ...(rows.length ? [make("div", rowsAttributes, rows)] : []),
      ]);
    });
  return make("ul", { class: "boards" }, boards);
}

/** @param {() => Seat} seat @param {Ask} ask */
export function showPeople(seat, ask) {
  openSheet(texts.atTheTable, () => {
    const { requests, people, me, board_owner: owner } = seat().table;
    const watchable = people.filter((each) => each.number !== me && each.number !== owner);
    const choices = (requests.includes("Watch") ? watchable : []).map((person) => {
      const name = seat().words.people[people.indexOf(person)].name;
      return button({ id: `watch-${person.number}` }, [texts.watch.replace("{name}", () => name)], () => {
        ask({ name: "Watch", member: person.number });
        closeSheet();
      });
    });
    return [allBoards(seat()), ...choices];
  });
}
