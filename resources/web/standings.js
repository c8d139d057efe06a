// How a round came out: the winner first, with everyone's wins so far.

import { robot } from "./art.js";
import { make, range } from "./dom.js";
import { texts } from "./language.js";
import { picture } from "./pictures.js";

// More wins than this are a figure beside one star.
const MOST_STARS = 3;

/** @param {import("./types.js").Placing[]} placings @param {number} me */
export function standings(placings, me) {
  const placed = placings.some((each) => each.place);
  const rows = placings.map(({ number, place, name, line, wins, winsInWords, robot: face }) => {
    const star = () => picture("cheers/star.svg");
    const stars = wins > MOST_STARS ? [String(wins), star()] : range(wins).map(star);
    return make("li", number === me ? { class: "own" } : {}, [
      ...(placed ? [make("b", { class: "place" }, [place ? String(place) : ""])] : []),
      robot(face),
      make("span", { class: "who" }, [make("b", {}, [name]), " ", make("small", {}, [line])]),
      make("span", { class: "stars", "aria-hidden": "true" }, stars),
      make("span", { class: "unseen" }, [winsInWords]),
    ]);
  });
  return [
    make("h3", { id: "standings-title", class: "unseen" }, [texts.standings]),
    make("ul", { id: "standings", "aria-labelledby": "standings-title" }, rows),
  ];
}
