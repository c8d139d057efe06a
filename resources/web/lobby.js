// Before a seat: someone new, or someone whom the host knows and must let in.

import { robot, robotPath } from "./art.js";
import { button, byId, fill, home, make } from "./dom.js";
import { texts } from "./language.js";
import { show } from "./screens.js";

export class Lobby {
  /** @param {(message: object) => void} send */
  constructor(send) {
    this.send = send;
    /** @type {object | null} What was last asked for, to ask again after a break. */
    this.wish = null;
    byId("lobby").addEventListener("submit", (event) => {
      event.preventDefault();
      this.askFor({ type: "join", name: /** @type {HTMLInputElement} */ (byId("guest-name")).value });
    });
    byId("claim-cancel").addEventListener("click", () => this.askFor({ type: "claim", who: "" }));
  }

  /** @param {object} wish */
  askFor(wish) {
    this.wish = wish;
    this.send(wish);
  }

  /** @param {import("./types.js").Welcome} welcome @param {boolean} reconnected */
  draw({ robot: free, welcome, refusal, people, asking }, reconnected) {
    if (refusal) this.wish = null;
    if (this.wish && reconnected) this.send(this.wish);
    if (asking) return drawClaim(asking);
    const wasAsking = !byId("claim").hidden;
    show("lobby");
    byId("lobby").classList.toggle("choosing", people.length > 0);
    byId("lobby-robot").setAttribute("src", home + robotPath(free));
    byId("welcome").textContent = people.length ? texts.someoneNew : welcome;
    byId("lobby-refusal").textContent = refusal;
    fill(byId("known"), people, () =>
      people.map((person) => {
        const label = [robot(person.robot), make("bdi", {}, [person.name])];
        return button({ id: `who-${person.who}` }, label, () => this.askFor({ type: "claim", who: person.who }));
      }),
    );
    if (wasAsking) byId("who-are-you").focus();
  }
}

/** @param {import("./types.js").Asking} asking */
function drawClaim(asking) {
  const appeared = byId("claim").hidden;
  show("claim");
  byId("claim-robot").setAttribute("src", home + robotPath(asking.robot));
  byId("claim-number").textContent = String(asking.number);
  byId("claim-text").textContent = asking.words;
  if (appeared) byId("claim-text").focus();
}
