// Under the board: the result of a game, and whatever can be asked for while not guessing.

import { robotPath, strip } from "./art.js";
import { takesPegs } from "./board.js";
import { button, byId, fill, make, range, texts } from "./dom.js";
import { icon, picture } from "./pictures.js";

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Ask} Ask */

/** @param {Seat} seat @param {Ask} ask @param {() => void} showBoards */
export function drawResult(seat, ask, showBoards) {
  const dialog = byId("result-dialog");
  const { result } = seat.words;
  const { game, requests, people } = seat.table;
  const appeared = dialog.hidden && Boolean(result);
  dialog.hidden = !result;
  byId("status").classList.toggle("unseen", Boolean(result));
  const compared = people.filter((person) => person.guesses.length).length > 1;
  fill(dialog, [result, requests, compared, game.id], () => {
    if (!result) return [];
    dialog.setAttribute("aria-label", result.name);
    const boards = button({ id: "all-boards" }, [texts.allBoards], showBoards);
    return [
      make("div", { id: "outcome" }, [
        make("h2", {}, [result.headline]),
        make("p", {}, [result.detail]),
        make("div", { role: "img", "aria-label": seat.words.secret }, [strip(game, game.game.code || [])]),
        make("b", {}, [result.standing]),
      ]),
      make("div", { id: "going-on" }, [...goingOn(seat, ask), ...(compared ? [boards] : [])]),
    ];
  });
  // The focus is on no button, since the Enter that ended the game may come again.
  if (appeared) dialog.focus();
}

/** The codemaker's robot, busy with covered pegs, tells a child to wait. @param {Seat} seat */
export function drawWaiting(seat) {
  const { game, people, maker } = seat.table;
  const waiting = game.phase === "setting" && !takesPegs(seat);
  const busy = people.filter((person) => waiting && person.number === maker)[0];
  fill(byId("waiting"), busy ? busy.robot : null, () =>
    busy ? [picture(robotPath(busy.robot)), ...range(3).map(() => picture("pieces/cover.png"))] : [],
  );
}

/** @param {Seat} seat @param {Ask} ask */
export function drawRequests(seat, ask) {
  const { table, words } = seat;
  const idle = !words.result && !takesPegs(seat);
  const allowed = idle ? table.requests : [];
  fill(byId("requests"), [allowed, words.peek], () => {
    const cheers = Object.keys(allowed.includes("Cheer") ? texts.cheers : {}).map((name) => {
      const attributes = { id: `cheer-${name}`, class: "cheer", "aria-label": texts.cheers[name] };
      return button(attributes, [picture(`cheers/${name}.svg`)], () => ask({ name: "Cheer", picture: name }));
    });
    const peek = button({ id: "peek" }, [icon("peek"), words.peek], () => ask({ name: "TogglePeek" }));
    const others = [...(allowed.includes("TogglePeek") ? [peek] : []), ...(idle ? goingOn(seat, ask) : [])];
    return [cheers, others].filter((line) => line.length).map((line) => make("div", { class: "line" }, line));
  });
}

/** @param {Seat} seat @param {Ask} ask */
function goingOn({ table, words }, ask) {
  const again = words.result ? words.playAgain : "";
  const choices = [
    { name: "PlayAgain", id: "play-again", picture: "new-game", text: again, role: "primary" },
    { name: "JoinIn", id: "join-in", picture: "next", text: texts.joinIn, role: "primary" },
    { name: "SwapRoles", id: "swap-roles", picture: "swap", text: words.swapRoles, role: "" },
  ];
  return choices
    .filter(({ name, text }) => text && table.requests.includes(name))
    .map((choice) => {
      const label = [icon(choice.picture), choice.text];
      return button({ id: choice.id, class: choice.role }, label, () => ask({ name: choice.name, board: "" }));
    });
}
