// The sheet of rules.

import { lookOf, meanings, plate, strip } from "./art.js";
import { make } from "./dom.js";
import { fillsByOneTap } from "./one-tap.js";

/** @param {import("./types.js").Seat} seat */
export function rulesSheet(seat) {
  const [game, rules, names] = [seat.table.game, seat.words.rules, seat.words.pieces];
  const pegs = (/** @type {number[]} */ code, /** @type {HTMLElement[]} */ more) => {
    const spoken = code.map((colour) => names[colour]).join(", ");
    return make("div", { class: "example", role: "img", "aria-label": spoken }, [strip(game, code), ...more]);
  };
  const legend = rules.legend.map(({ mark, name, meaning }) =>
    make("li", {}, [plate(lookOf(game), [mark]), make("span", {}, [make("b", {}, [name]), " ", meaning])]),
  );
  const guess = pegs(rules.guess, [plate(lookOf(game), rules.marks, rules.spare)]);
  rules.spare.forEach((place) => guess.children[0].children[place].classList.add("spare"));
  return [
    make("h2", {}, [rules.goal]),
    ...(rules.pictured ? [make("div", { class: "meanings" }, meanings(seat))] : []),
    ...rules.lines.map((line) => make("p", {}, [line])),
    make("p", {}, [fillsByOneTap() ? rules.howToPlayByOneTap : rules.howToPlay]),
    make("ul", { class: "legend" }, legend),
    make("p", {}, [rules.order]),
    make("h2", {}, [rules.supposeCode]),
    pegs(rules.code, []),
    make("h2", {}, [rules.thenGuess]),
    guess,
    make("p", {}, [rules.why]),
  ];
}
