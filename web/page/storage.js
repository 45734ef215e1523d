// The browser's storage, which may be denied or full at any time.

const PREFIX = "pyramid-games:";

/** @returns {Record<string, string> | null} all that is ours, or null if storage is denied */
export function readStorage() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX)));
  } catch {
    return null;
  }
}

/**
 * Additions go first, so that a game is never removed unless what replaces it is in.
 * @param {Record<string, string | null>} changes null removes a key
 * @returns {boolean} whether it worked
 */
export function writeStorage(changes) {
  try {
    const entries = Object.entries(changes);
    for (const [key, value] of entries) if (value !== null) localStorage.setItem(key, value);
    for (const [key, value] of entries) if (value === null) localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** @param {import("./bridge.js").Send} send */
export function watchStorage(send) {
  const tell = () => send({ type: "stored", stored: readStorage() });
  addEventListener("storage", tell);
  // A page that comes back from the browser's history cache has missed the events.
  addEventListener("pageshow", (event) => event.persisted && tell());
}
