// The address bar and the Back button. An open dialog has a history entry of its own, so Back closes just that.

/** Safari throws after 100 writes in 10 seconds. After a burst, only so many a second follow: 90 in all. */
const BURST = 50;
const WINDOW_MS = 10_000;
const GAP_MS = 250;

/**
 * @typedef {Pick<History, "state" | "pushState" | "replaceState" | "back">} Entries
 * @typedef {"dialog" | "under dialog" | null} Mark an entry's state holds this, and Python's `view`
 */

/**
 * @param {Entries} history
 * @param {{href: string}} location
 * @param {{onNavigated: () => void, closeDialogs: () => void}} listeners
 */
export function createHistory(history, location, { onNavigated, closeDialogs }) {
  let address = location.href;
  /** @type {string | null} */
  let view = history.state?.view ?? null;
  let newPage = false;
  let dialogOpen = false;
  let goingBack = false;
  /** @type {number[]} when the latest writes were */
  let writes = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {Mark} mark
   */
  function write(how, mark) {
    writes.push(performance.now());
    history[how]({ mark, view }, "", address);
  }

  /** @returns {Mark} */
  const mark = () => history.state?.mark ?? null;
  // A reload leaves no dialog open, whatever its entry says.
  if (mark()) write("replaceState", null);

  /** Make the history agree with what is on screen, now or as soon as that is allowed. */
  function sync() {
    clearTimeout(timer);
    if (goingBack) return;
    const now = performance.now();
    writes = writes.filter((time) => now - time < WINDOW_MS);
    const wait = writes.length < BURST ? 0 : writes[writes.length - 1] + GAP_MS - now;
    if (wait > 0) {
      timer = setTimeout(sync, wait);
      return;
    }
    const onDialog = mark() === "dialog";
    if (onDialog && !dialogOpen && !newPage) {
      goingBack = true;
      return history.back();
    }
    // A page that is opened from a dialog takes over the dialog's entry.
    if (newPage) write(onDialog ? "replaceState" : "pushState", null);
    else if (address !== location.href || view !== (history.state?.view ?? null))
      write("replaceState", mark());
    newPage = false;
    if (dialogOpen && mark() !== "dialog") {
      write("replaceState", "under dialog");
      write("pushState", "dialog");
    }
  }

  return {
    /**
     * @param {string} code
     * @param {string} shown
     * @param {boolean} push
     */
    show(code, shown, push) {
      view = shown;
      address = Object.assign(new URL(address), { hash: code }).href;
      newPage ||= push;
    },
    /** @param {boolean} open whether any dialog is */
    settle(open) {
      dialogOpen = open;
      sync();
    },
    /** For `popstate`, which also comes when a link or an edit changes the part after the #. */
    moved() {
      const leftDialog = mark() === "under dialog" && (goingBack || dialogOpen);
      const byPerson = !goingBack;
      goingBack = false;
      if (!leftDialog) [address, view, newPage] = [location.href, history.state?.view ?? null, false];
      if (mark()) write("replaceState", null);
      if (byPerson || !leftDialog) {
        dialogOpen = false;
        closeDialogs();
      }
      if (!leftDialog) onNavigated();
      sync();
    },
  };
}
