// What the device remembers for a later visit, and shares between its tabs.

/** @type {Map<string, string>} What private browsing refused to keep. It lasts as long as the page. */
const unsaved = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return unsaved.get(name) || localStorage.getItem(name);
  } catch (_refused) {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
    unsaved.delete(name);
  } catch (_refused) {
    unsaved.set(name, value);
  }
}

/** @param {string} name */
export function forget(name) {
  unsaved.delete(name);
  try {
    localStorage.removeItem(name);
  } catch (_refused) {
    // Then it was never there.
  }
}
