// The page speaks the device's language if the host has it, and otherwise the host's.

const root = document.documentElement;
const translations = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("texts")).textContent || "");

const wanted = (navigator.languages || [navigator.language]).map((tag) => {
  const [bare, region = ""] = tag.split("-");
  return [`${bare}_${region.toUpperCase()}`, bare].find((name) => name in translations);
});

export const language = wanted.find(Boolean) || root.lang;
/** The sentences that never change, from words/guest_page.py. */
export const texts = translations[language];

root.lang = language.replace("_", "-");
root.dir = texts.direction;
