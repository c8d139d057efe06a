// The socket to the host. It comes back by itself after any break, unless this page was sent away.

import { home } from "./dom.js";
import { language } from "./language.js";
import { recall, remember } from "./memory.js";

const PING_EVERY_MS = 1500;
// After a locked screen a socket can look open and be dead.
const SILENCE_MS = 4000;
const LONGEST_WAIT_MS = 2000;
// The host's reasons are in network/limits.py. After these, trying again may well work.
const FIRST_GOODBYE = 4000;
export const TABLE_CLOSED = "table closed";
const PASSING = ["too fast", "too many pages", TABLE_CLOSED];

/** The secret by which the table knows this device again. */
function token() {
  const bytes = Array.from(crypto.getRandomValues(new Uint8Array(16)));
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const name = "token " + home;
  const known = recall(name) || fresh;
  remember(name, known);
  return known;
}

export class Connection {
  /**
   * @param {Object} listener
   * @param {() => void} listener.opened
   * @param {(message: any) => void} listener.heard
   * @param {(reason: string) => void} listener.lost It will try again.
   * @param {(reason: string) => void} listener.dismissed It will not.
   */
  constructor(listener) {
    this.listener = listener;
    this.token = token();
    /** @type {WebSocket | null} */
    this.socket = null;
    this.heardAt = 0;
    this.failures = 0;
    this.retry = 0;
    this.dismissed = false;
    setInterval(() => this.check(), PING_EVERY_MS);
    // Before iOS 14 this event does not reach the window.
    document.addEventListener("visibilitychange", () => this.wake());
    for (const event of ["pageshow", "online"]) window.addEventListener(event, () => this.wake());
    this.open();
  }

  open() {
    this.drop();
    this.dismissed = false;
    this.heardAt = Date.now();
    const socket = new WebSocket(`ws://${location.host}${home}socket`);
    socket.onopen = () => {
      this.listener.opened();
      this.send({ type: "hello", token: this.token, language });
    };
    socket.onmessage = (event) => {
      this.heardAt = Date.now();
      this.failures = 0;
      if (event.data !== "pong") this.listener.heard(JSON.parse(event.data));
    };
    socket.onclose = (event) => this.closed(event.code >= FIRST_GOODBYE ? event.reason : "");
    this.socket = socket;
  }

  /** @param {object} message */
  send(message) {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify(message));
    }
  }

  check() {
    if (!this.socket) return;
    if (Date.now() - this.heardAt > SILENCE_MS) this.closed("");
    else if (this.socket.readyState === WebSocket.OPEN) this.socket.send("ping");
  }

  wake() {
    if (document.hidden || this.dismissed) return;
    if (this.socket) this.check();
    else this.open();
  }

  /** @param {string} reason */
  closed(reason) {
    this.drop();
    this.dismissed = reason !== "" && !PASSING.includes(reason);
    if (this.dismissed) {
      this.listener.dismissed(reason);
      return;
    }
    const wait = Math.min(LONGEST_WAIT_MS, reason ? LONGEST_WAIT_MS : 100 * 2 ** this.failures++);
    this.retry = setTimeout(() => this.wake(), wait);
    this.listener.lost(reason);
  }

  drop() {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
