// A guest's page. It has no rules of its own: it sends requests, and draws the view that comes back.

import { meanings, robotPath } from "./art.js";
import { drawBoard, fitBoard, markRefusal, shake, takesPegs } from "./board.js";
import { Connection } from "./connection.js";
import { byId, fill, home, icon, say, texts } from "./dom.js";
import { allowDragging } from "./dragging.js";
import { floatCheer, throwConfetti } from "./effects.js";
import { Hand } from "./handling.js";
import { Outbox } from "./outbox.js";
import { drawPeople, showPeople } from "./people.js";
import { drawRequests, drawResult, drawWaiting } from "./result.js";
import { closeSheet, drawSheet, showMenu, showRules } from "./sheets.js";
import { play, wakeSound } from "./sounds.js";

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Lobby} Lobby */

/** @type {Seat} */
let seat;
let online = false;
let wantsToJoin = false;
/** @type {import("./types.js").News} The news of a refusal, which shows until the next request. */
let refused = {};

const connection = new Connection({ heard, lost, dismissed });
const outbox = new Outbox((message) => connection.send(message));
const hand = new Hand(ask);
const latest = () => seat;

/** @param {import("./types.js").Request} request */
function ask(request) {
  refused = {};
  outbox.add(seat.table.game, request);
  draw();
}

/** @param {Seat | Lobby} message */
function heard(message) {
  const reconnected = !online;
  online = true;
  byId("connection").hidden = true;
  if (message.language !== document.documentElement.lang) location.reload();
  else if (message.type === "lobby") drawLobby(message, reconnected);
  else {
    const before = seat;
    seat = message;
    const anotherGame = !before || before.table.game.id !== seat.table.game.id;
    wantsToJoin = false;
    if (seat.news.refusal) refused = seat.news;
    else if (anotherGame || before.words.status !== seat.words.status) refused = {};
    outbox.follow(seat.next, reconnected);
    draw();
    tellNews(anotherGame);
    if (!anotherGame) tellOfStanding(before);
  }
}

/** @param {string} reason */
function lost(reason) {
  online = false;
  const words = texts.goodbye[reason] || (seat ? texts.offline : texts.connecting);
  if (byId("connection").textContent !== words) byId("connection").textContent = words;
  byId("connection").hidden = false;
}

/** @param {string} reason */
function dismissed(reason) {
  online = false;
  outbox.waiting = [];
  byId("connection").hidden = true;
  show("goodbye");
  byId("goodbye-robot").setAttribute("src", byId("own-robot").getAttribute("src") || home + "icon.svg");
  byId("goodbye-text").textContent = texts.goodbye[reason];
  byId("try-again").hidden = reason === "table closed";
  byId("goodbye-text").focus();
}

/** @param {string} screen */
function show(screen) {
  if (screen !== "game") closeSheet();
  for (const id of ["lobby", "game", "goodbye"]) byId(id).hidden = id !== screen;
}

/** @param {Lobby} lobby @param {boolean} reconnected */
function drawLobby(lobby, reconnected) {
  show("lobby");
  byId("lobby-robot").setAttribute("src", home + robotPath(lobby.robot));
  byId("welcome").textContent = lobby.welcome;
  byId("lobby-refusal").textContent = lobby.refusal;
  if (lobby.refusal) wantsToJoin = false;
  if (wantsToJoin && reconnected) join();
}

function join() {
  wantsToJoin = true;
  connection.send({ type: "join", name: /** @type {HTMLInputElement} */ (byId("guest-name")).value });
}

function draw() {
  const { table, words } = seat;
  const draft = outbox.draft(table.game);
  const me = table.people.filter((person) => person.number === table.me)[0];
  show("game");
  byId("own-robot").setAttribute("src", home + robotPath(me.robot));
  byId("title").textContent = words.title;
  byId("status").textContent = refused.refusal || words.status;
  byId("status").classList.toggle("warn", Boolean(refused.refusal));
  byId("legend").hidden = !(words.rules.pictured && takesPegs(seat));
  const pictures = () => (words.rules.pictured ? meanings(seat) : []);
  fill(byId("legend"), [words.rules, table.game.preset], pictures);
  drawPeople(seat, () => showPeople(latest, ask));
  drawBoard(seat, draft, { hole: (place) => hand.put(place), check: () => hand.check() });
  markRefusal(seat, refused);
  drawResult(seat, ask, () => showPeople(latest, ask));
  drawWaiting(seat);
  drawRequests(seat, ask);
  drawSheet();
  hand.follow(seat, draft.pegs, refused.pegs || []);
  fitBoard(seat);
}

/** @param {boolean} anotherGame */
function tellNews(anotherGame) {
  const { news } = seat;
  if (news.said || anotherGame) say(news.said || seat.words.status);
  if (news.sound) play(news.sound);
  if (news.sound === "win") throwConfetti(seat.table.game);
  if (news.refusal) shake(seat);
  if (news.cheer) floatCheer(news.cheer);
}

/** A race may be decided after this guest's own game is over. @param {Seat} before */
function tellOfStanding(before) {
  const [was, now] = [before.words.result, seat.words.result];
  if (was && now && now.standing && now.standing !== was.standing) say(now.standing);
}

function label() {
  const words = { join: texts.join, "guest-name-label": texts.yourName, "try-again": texts.tryAgain };
  Object.entries(words).forEach(([id, text]) => byId(id).append(text));
  const names = {
    board: texts.board,
    selector: texts.selector,
    people: texts.atTheTable,
    "rules-toggle": texts.rules,
    "menu-toggle": texts.menu,
  };
  Object.entries(names).forEach(([id, name]) => byId(id).setAttribute("aria-label", name));
  byId("join").prepend(icon("next"));
  byId("rules-toggle").append(icon("rules"));
  byId("menu-toggle").append(icon("more"));
}

label();
allowDragging(hand);
byId("lobby").addEventListener("submit", (event) => {
  event.preventDefault();
  join();
});
byId("try-again").addEventListener("click", () => connection.open());
byId("rules-toggle").addEventListener("click", () => showRules(latest));
byId("menu-toggle").addEventListener("click", () => showMenu(latest, ask));
document.addEventListener("keydown", (event) => event.key === "Escape" && closeSheet());
for (const event of ["click", "touchend", "keydown"]) document.addEventListener(event, wakeSound);
window.addEventListener("resize", () => seat && fitBoard(seat));
// A picture takes its room from the board only once it has loaded.
document.addEventListener("load", () => seat && fitBoard(seat), true);
