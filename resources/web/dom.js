// Small helpers for the page. All text goes in as text, and never as HTML.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Every file and the socket lie under the table's key, as the host spells it and not as it was typed. */
export const home = `/${document.documentElement.dataset.key}/`;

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
  if (subjects.get(element) === key) return;
  subjects.set(element, key);
  keepingPlace(element, () => {
    element.textContent = "";
    element.append(...children());
  });
}

/** Gives an element these children, but leaves those that look the same. @param {HTMLElement} element @param {HTMLElement[]} children */
export function patch(element, children) {
  const old = Array.from(element.children);
  keepingPlace(element, () => {
    old.slice(children.length).forEach((child) => child.remove());
    children.forEach((child, at) => {
      if (!old[at]) element.append(child);
      else if (!old[at].isEqualNode(child)) old[at].replaceWith(child);
    });
  });
}

/** Keeps the focus and the scroll through a change. @param {HTMLElement} element @param {() => void} change */
function keepingPlace(element, change) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  const scrolled = element.firstChild ? element.scrollTop : 0;
  change();
  const again = focused && focused.id && document.getElementById(focused.id);
  if (again) again.focus({ preventScroll: true });
  if (scrolled && element.scrollTop !== scrolled) element.scrollTop = scrolled;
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
