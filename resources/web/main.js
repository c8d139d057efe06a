// A guest's page. It has no rules of its own: it sends requests, and draws the view that comes back.

import { meanings, robotPath } from "./art.js";
import { placeBanner, showBanner } from "./banner.js";
import { drawBoard, markRefusal, shake, takesPegs } from "./board.js";
import { Connection, TABLE_CLOSED } from "./connection.js";
import { byId, fill, home, say, texts } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double-taps.js";
import { allowDragging } from "./dragging.js";
import { floatCheer, throwConfetti } from "./effects.js";
import { refit } from "./fitting.js";
import { Hand } from "./handling.js";
import { menuSheet } from "./menu.js";
import { Outbox } from "./outbox.js";
import { drawPeople, showPeople } from "./people.js";
import { fetchMissing, icon, picture } from "./pictures.js";
import { drawRequests, drawResult, drawWaiting } from "./result.js";
import { rulesSheet } from "./rules.js";
import { closeSheet, drawSheet, openSheet } from "./sheets.js";
import { play, wakeSound } from "./sounds.js";

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Lobby} Lobby */

/** @type {Seat} */
let seat;
let online = false;
let wantsToJoin = false;
/** @type {import("./types.js").News} The news of a refusal, which shows until the next request. */
let refused = {};

const connection = new Connection({ opened: () => outbox.startAfresh(), heard, lost, dismissed });
const outbox = new Outbox((message) => connection.send(message));
const hand = new Hand(ask);
const latest = () => seat;

/** @param {import("./types.js").Request} request */
function ask(request) {
  refused = {};
  outbox.add(seat.table.game, request);
  draw(true);
}

/** @param {Seat | Lobby} message */
function heard(message) {
  const reconnected = !online;
  online = true;
  showBanner("");
  if (reconnected) fetchMissing();
  if (message.language !== document.documentElement.lang) location.reload();
  else if (message.type === "lobby") drawLobby(message, reconnected);
  else {
    const before = seat;
    seat = message;
    const anotherGame = !before || before.table.game.id !== seat.table.game.id;
    wantsToJoin = false;
    if (seat.news.refusal) refused = seat.news;
    else if (anotherGame || before.words.status !== seat.words.status) refused = {};
    outbox.follow(seat.next);
    draw(Boolean(seat.news.refusal));
    if (anotherGame) fetchAhead();
    tellNews(anotherGame);
    if (!anotherGame) tellOfStanding(before);
  }
}

/** @param {string} reason */
function lost(reason) {
  online = false;
  if (reason === TABLE_CLOSED) return dismissed(reason);
  // A closed table is looked for quietly.
  if (!byId("goodbye").hidden && byId("try-again").hidden) return;
  const tell = () => showBanner(texts.goodbye[reason] || (seat ? texts.offline : texts.connecting));
  if (byId("game").hidden) tell();
  else refit(seat, false, tell);
}

/** @param {string} reason */
function dismissed(reason) {
  online = false;
  showBanner("");
  show("goodbye");
  byId("goodbye-robot").setAttribute("src", byId("own-robot").getAttribute("src") || home + "icon.svg");
  byId("goodbye-text").textContent = texts.goodbye[reason];
  byId("try-again").hidden = reason === TABLE_CLOSED;
  byId("goodbye-text").focus();
}

/** @param {string} screen */
function show(screen) {
  if (screen !== "game") closeSheet();
  for (const id of ["lobby", "game", "goodbye"]) byId(id).hidden = id !== screen;
  placeBanner();
}

/** @param {Lobby} lobby @param {boolean} reconnected */
function drawLobby(lobby, reconnected) {
  outbox.clear();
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

/** @param {boolean} acted Whether this reader brought the change about. */
function draw(acted) {
  refit(seat, acted, drawGame);
}

function drawGame() {
  const { table, words } = seat;
  const draft = outbox.draft(table.game);
  const me = table.people.filter((person) => person.number === table.me)[0];
  show("game");
  byId("game").classList.toggle("ended", Boolean(words.result));
  byId("own-robot").setAttribute("src", home + robotPath(me.robot));
  byId("title").textContent = words.title;
  byId("status").textContent = refused.refusal || words.status;
  byId("status").classList.toggle("warn", Boolean(refused.refusal));
  byId("legend").hidden = !(words.rules.pictured && takesPegs(seat));
  const pictures = () => (words.rules.pictured ? meanings(seat) : []);
  fill(byId("legend"), [words.rules, table.game.preset], pictures);
  drawPeople(seat);
  drawBoard(seat, draft, { hole: (place) => hand.put(place), check: () => hand.check() });
  markRefusal(seat, refused);
  drawResult(seat, ask, () => showPeople(latest, ask));
  drawWaiting(seat);
  drawRequests(seat, ask);
  drawSheet();
  hand.follow(seat, draft, refused.pegs || []);
}

/** Whatever can be opened with no connection needs its pictures beforehand. */
function fetchAhead() {
  rulesSheet(seat);
  menuSheet(seat, ask);
  picture("pictures/hand.svg");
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
    "sheet-close": texts.close,
    "rules-toggle": texts.rules,
    "menu-toggle": texts.menu,
  };
  Object.entries(names).forEach(([id, name]) => byId(id).setAttribute("aria-label", name));
  byId("join").prepend(icon("next"));
  byId("rules-toggle").append(icon("rules"));
  byId("menu-toggle").append(icon("more"));
  byId("sheet-close").append(icon("close"));
}

label();
allowDragging(hand);
guardAgainstDoubleTaps();
byId("lobby").addEventListener("submit", (event) => {
  event.preventDefault();
  join();
});
byId("try-again").addEventListener("click", () => connection.open());
byId("rules-toggle").addEventListener("click", () => openSheet(texts.rules, () => rulesSheet(seat)));
byId("menu-toggle").addEventListener("click", () => openSheet(texts.menu, () => menuSheet(seat, ask)));
byId("people").addEventListener("click", () => showPeople(latest, ask));
byId("sheet-close").addEventListener("click", closeSheet);
document.addEventListener("keydown", (event) => event.key === "Escape" && closeSheet());
for (const event of ["click", "touchend", "keydown"]) document.addEventListener(event, wakeSound);
window.addEventListener("resize", () => byId("game").hidden || refit(seat, false));
// Another tab has changed the outbox.
window.addEventListener("storage", () => byId("game").hidden || draw(false));
