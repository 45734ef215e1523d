// Tells Python what it can't see for itself.

import { embedded, root } from "./dom.js";

const reduced_motion = matchMedia("(prefers-reduced-motion: reduce)");
const upright = matchMedia("(max-aspect-ratio: 3/4)");

export function describeDevice() {
  return {
    url: location.href,
    site: root.dataset.site ?? "",
    embedded,
    single_file: "single" in root.dataset,
    reduced_motion: reduced_motion.matches,
    // An embed keeps the sheet the way up that its poster showed it.
    upright: upright.matches && !embedded,
    touch: matchMedia("(pointer: coarse)").matches,
    can_share: "share" in navigator,
    zone: new Date().getTimezoneOffset(),
  };
}

export function wasReloaded() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type === "reload";
}

/** @param {import("./bridge.js").Send} send */
export function watchDevice(send) {
  for (const query of [reduced_motion, upright]) {
    query.addEventListener("change", () => send({ type: "device", device: describeDevice() }));
  }
}
