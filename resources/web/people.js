// The others at the table: a robot for each, with their marks.

import { piece, plate, robotPath } from "./art.js";
import { button, byId, fill, make, picture, texts } from "./dom.js";
import { closeSheet, openSheet } from "./sheets.js";

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Ask} Ask */

/** @param {Seat} seat @param {() => void} pressed */
export function drawPeople(seat, pressed) {
  const { people, me, game } = seat.table;
  fill(byId("people"), [seat.words.people, game.preset.pieces], () =>
    people
      .map((person, at) => ({ person, words: seat.words.people[at] }))
      .filter(({ person }) => person.number !== me)
      .map(({ person, words }) => {
        const last = words.marks[words.marks.length - 1];
        const parts = [
          picture(robotPath(person.robot)),
          make("span", {}, [make("b", {}, [words.name]), " ", make("small", {}, [words.doing])]),
          ...(last ? [plate(game, last)] : []),
        ];
        return make("li", {}, [button({ id: `person-${person.number}` }, parts, pressed)]);
      }),
  );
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
