// An open sheet has a step of its own in the browser's history, so that Back closes it and no more.

const STEP = "sheet";

/** @param {() => boolean} isOpen @param {() => void} close @returns What to call when a sheet opens or closes. */
export function closeOnBack(isOpen, close) {
  // Going back takes a while, in which the next sheet may open.
  let goingBack = false;

  function keepInStep() {
    if (goingBack || isOpen() === (history.state === STEP)) return;
    goingBack = !isOpen();
    if (goingBack) history.back();
    else history.pushState(STEP, "");
  }

  window.addEventListener("popstate", () => {
    const byTheReader = !goingBack;
    goingBack = false;
    if (byTheReader) close();
    keepInStep();
  });
  // A page that was reloaded with a sheet open has none now.
  keepInStep();
  return keepInStep;
}
