export const root = document.documentElement;
export const embedded = root.dataset.page === "embed";

/** @param {string} id of an element that the page always has */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The element that an event happened in, or the nearest above it, that matches a selector.
 * @param {Event} event
 * @param {string} selector
 */
export function within(event, selector) {
  return event.target instanceof Element
    ? /** @type {HTMLElement | null} */ (event.target.closest(selector))
    : null;
}
