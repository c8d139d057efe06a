// A guest's page. It has no rules of its own: it sends requests, and draws the view that comes back.

import { meanings } from "./art.js";
import { showBanner } from "./banner.js";
import { drawBoard, markRefusal, shake, takesPegs } from "./board.js";
import { Connection, TABLE_CLOSED } from "./connection.js";
import { byId, fill, say } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double-taps.js";
import { allowDragging } from "./dragging.js";
import { floatCheer, throwConfetti } from "./effects.js";
import { refit } from "./fitting.js";
import { Hand } from "./handling.js";
import { drawHint } from "./hint.js";
import { texts } from "./language.js";
import { Lobby } from "./lobby.js";
import { menuSheet } from "./menu.js";
import { fillsByOneTap, onOneTapChange, suitAge } from "./one-tap.js";
import { Outbox } from "./outbox.js";
import { drawPeople, peopleSheet } from "./people.js";
import { fetchMissing, icon, picture } from "./pictures.js";
import { askFirst, withdrawQuestion } from "./questions.js";
import { drawRequests, drawResult, drawWaiting } from "./result.js";
import { rulesSheet } from "./rules.js";
import { ENDS_THE_SEAT, sayGoodbye, show } from "./screens.js";
import { closeSheet, drawSheet, openSheet } from "./sheets.js";
import { play, wakeSound } from "./sounds.js";

/** @typedef {import("./types.js").Seat} Seat */

/** @type {Seat} */
let seat;
let online = false;
let tableIsClosed = false;
/** @type {import("./types.js").News} The news of a refusal, which shows until the next request. */
let refused = {};

const connection = new Connection({ opened: () => outbox.startAfresh(), heard, lost, dismissed });
const outbox = new Outbox((message) => connection.send(message));
const lobby = new Lobby((message) => connection.send(message));
const hand = new Hand(ask);
const showPeople = () => openSheet(texts.atTheTable, () => peopleSheet(seat, ask));

/** @param {import("./types.js").Request} request */
function ask(request) {
  const send = () => {
    refused = {};
    outbox.add(seat.table.game, request);
    draw(true);
  };
  askFirst(() => seat, request, send);
}

/** @param {Seat | import("./types.js").Welcome} message */
function heard(message) {
  const reconnected = !online;
  [online, tableIsClosed] = [true, false];
  showBanner("");
  if (reconnected) fetchMissing();
  if (message.type === "seat") return follow(message);
  outbox.clear();
  lobby.draw(message, reconnected);
}

/** @param {Seat} latest */
function follow(latest) {
  const before = seat;
  seat = latest;
  const anotherGame = !before || before.table.game.id !== seat.table.game.id;
  const newHint = seat.hint && (anotherGame || !before.hint || before.hint.said !== seat.hint.said);
  lobby.wish = null;
  suitAge(seat.child);
  if (seat.news.refusal) refused = seat.news;
  else if (anotherGame || before.words.status !== seat.words.status) refused = {};
  if (anotherGame || before.table.game.phase !== seat.table.game.phase) withdrawQuestion();
  outbox.follow(seat.next);
  draw(Boolean(seat.news.refusal || newHint));
  tellNews(anotherGame);
  if (seat.hint && newHint) say(seat.hint.said);
  if (anotherGame) fetchAhead();
}

/** @param {string} reason */
function lost(reason) {
  online = false;
  if (reason === TABLE_CLOSED) {
    tableIsClosed = true;
    sayGoodbye(reason);
  }
  // A closed table is looked for quietly.
  if (tableIsClosed) return;
  const tell = () => showBanner(texts.goodbye[reason] || (byId("game").hidden ? texts.connecting : texts.offline));
  if (byId("game").hidden) tell();
  else refit(seat, false, tell);
}

/** @param {string} reason */
function dismissed(reason) {
  online = false;
  lobby.wish = null;
  if (ENDS_THE_SEAT.includes(reason)) outbox.clear();
  sayGoodbye(reason);
}

/** @param {boolean} acted Whether this reader brought the change about. */
function draw(acted) {
  refit(seat, acted, drawGame);
}

function status() {
  return (fillsByOneTap() && seat.words.statusByOneTap) || seat.words.status;
}

function drawGame() {
  const { table, words } = seat;
  const draft = outbox.draft(table.game);
  show("game");
  byId("title").textContent = words.title;
  byId("status").textContent = refused.refusal || (draft.sent ? texts.sending : status());
  byId("status").classList.toggle("warn", Boolean(refused.refusal));
  byId("legend").hidden = !(words.rules.pictured && takesPegs(seat));
  const pictures = () => (words.rules.pictured ? meanings(seat) : []);
  fill(byId("legend"), [words.rules, table.game.preset], pictures);
  drawPeople(seat);
  drawBoard(seat, draft, { hole: (place) => hand.put(place), check: () => hand.check() });
  markRefusal(seat, refused);
  drawResult(seat, ask, showPeople);
  drawWaiting(seat);
  drawRequests(seat, ask);
  drawHint(seat, ask);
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
  if (news.said || anotherGame) say(news.said || status());
  if (news.sound) play(news.sound);
  if (news.sound === "win") throwConfetti(seat.table.game);
  if (news.refusal) shake(seat);
  if (news.cheer) floatCheer(news.cheer);
}

function label() {
  const words = {
    join: texts.join,
    "guest-name-label": texts.yourName,
    "who-are-you": texts.whoAreYou,
    "claim-cancel": texts.back,
  };
  Object.entries(words).forEach(([id, text]) => byId(id).append(text));
  const names = {
    board: texts.board,
    selector: texts.selector,
    hint: texts.hint,
    "sheet-close": texts.close,
    "rules-toggle": texts.rules,
    "menu-toggle": texts.menu,
  };
  Object.entries(names).forEach(([id, name]) => byId(id).setAttribute("aria-label", name));
  const icons = {
    join: "next",
    hint: "hint",
    "claim-cancel": "back",
    "sheet-close": "close",
    "rules-toggle": "rules",
    "menu-toggle": "more",
  };
  Object.entries(icons).forEach(([id, name]) => byId(id).prepend(icon(name)));
}

label();
onOneTapChange(() => draw(false));
allowDragging(hand);
guardAgainstDoubleTaps();
byId("try-again").addEventListener("click", () => connection.open());
byId("hint").addEventListener("click", () => ask({ name: "AskForHint" }));
byId("rules-toggle").addEventListener("click", () => openSheet(texts.rules, () => rulesSheet(seat)));
byId("menu-toggle").addEventListener("click", () => openSheet(texts.menu, () => menuSheet(seat, ask)));
byId("people").addEventListener("click", showPeople);
byId("sheet-close").addEventListener("click", closeSheet);
document.addEventListener("keydown", (event) => event.key === "Escape" && closeSheet());
for (const event of ["click", "touchend", "keydown"]) document.addEventListener(event, wakeSound);
window.addEventListener("resize", () => byId("game").hidden || refit(seat, false));
// Another tab has changed the outbox.
window.addEventListener("storage", () => byId("game").hidden || draw(false));
