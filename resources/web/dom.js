// Small helpers for the page. All text goes in as text, and never as HTML.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The sentences that never change, from words/guest_page.py. */
export const texts = JSON.parse(byId("texts").textContent || "");

/** Every file and the socket lie under the table's key. */
export const home = "/" + location.pathname.split("/")[1] + "/";

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, children = []) {
  const element = document.createElement(tag);
  Object.keys(attributes).forEach((name) => element.setAttribute(name, attributes[name]));
  element.append(...children);
  return element;
}

/**
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @param {() => void} pressed
 */
export function button(attributes, children, pressed) {
  const element = make("button", Object.assign({ type: "button" }, attributes), children);
  element.addEventListener("click", pressed);
  return /** @type {HTMLButtonElement} */ (element);
}

/** @param {string} path */
export function picture(path) {
  return make("img", { src: home + path, alt: "", draggable: "false" });
}

/** An icon in the colour of the text around it. @param {string} name */
export function icon(name) {
  const element = make("span", { class: "glyph" });
  for (const property of ["mask-image", "-webkit-mask-image"]) {
    element.style.setProperty(property, `url(${home}icons/${name}.svg)`);
  }
  return element;
}

/** @type {WeakMap<Element, string>} */
const subjects = new WeakMap();

/**
 * Makes an element's children again, but only if what they show has changed: a button that is
 * replaced under a finger loses its tap.
 * @param {HTMLElement} element
 * @param {unknown} subject
 * @param {() => (Node | string)[]} children
 */
export function fill(element, subject, children) {
  const key = JSON.stringify(subject);
  if (subjects.get(element) === key) return false;
  subjects.set(element, key);
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.textContent = "";
  element.append(...children());
  const again = focused && focused.id && document.getElementById(focused.id);
  if (again) again.focus();
  return true;
}

/** @param {string} sentence @param {Record<string, string | number>} fields */
export function format(sentence, fields) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => String(fields[name]));
}

/** @param {number} count */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/** Has a screen reader speak a sentence. @param {string} sentence */
export function say(sentence) {
  byId("voice").textContent = "";
  byId("voice").append(make("p", {}, [sentence]));
}

/** What the device remembers for a later visit. Private browsing may refuse. */
export const memory = {
  /** @param {string} name */
  get(name) {
    try {
      return localStorage.getItem(name);
    } catch (_refused) {
      return null;
    }
  },
  /** @param {string} name @param {string} value */
  set(name, value) {
    try {
      localStorage.setItem(name, value);
    } catch (_refused) {
      // The page goes on without it.
    }
  },
};
