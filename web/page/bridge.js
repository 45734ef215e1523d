// Hands events to Python one at a time, in order.

/**
 * @typedef {{type: string, [detail: string]: unknown}} PageEvent
 * @typedef {(event: PageEvent) => void} Send
 * @typedef {{type: string, [detail: string]: any}} Effect
 * @typedef {{markup: string | null, title: string, effects: Effect[], wait: number | null}} Reply
 * @typedef {(eventJson: string) => Promise<string>} Python
 */

/** Only the latest of a run of these matters. */
const PERISHABLE = new Set(["hover", "drag", "tick"]);

/**
 * @param {(reply: Reply) => void} onReply
 * @param {(error: unknown) => void} onFailure
 */
export function createBridge(onReply, onFailure) {
  /** @type {PageEvent[]} */
  let queue = [];
  /** @type {Python | undefined} */
  let python;
  let busy = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {string | null} the latest markup, while it is being held back */
  let unshown = null;

  /** @type {Send} */
  function send(event) {
    // Until Python is here, a later choice replaces an earlier one.
    if (!python) queue = [];
    if (PERISHABLE.has(event.type) && queue.at(-1)?.type === event.type) queue.pop();
    queue.push(event);
    drain();
  }

  async function drain() {
    if (busy || !python) return;
    busy = true;
    try {
      for (let event = queue.shift(); event; event = queue.shift()) {
        clearTimeout(timer);
        const now = Date.now();
        /** @type {Reply} */
        const reply = JSON.parse(await python(JSON.stringify({ ...event, now })));
        // Markup from before an edit would put the form's old value back, and the next edit would send that.
        const outdated = queue.some(({ type }) => type === "edit");
        const markup = reply.markup ?? unshown;
        unshown = outdated ? markup : null;
        onReply({ ...reply, markup: outdated ? null : markup });
        if (reply.wait !== null) timer = setTimeout(send, now + reply.wait - Date.now(), { type: "tick" });
      }
    } catch (error) {
      onFailure(error);
    } finally {
      busy = false;
    }
  }

  /**
   * @param {Python} started
   * @param {PageEvent} first goes ahead of whatever was chosen while Python loaded
   */
  function open(started, first) {
    python = started;
    queue.unshift(first);
    return drain();
  }

  return { send, open };
}
