// Tells Python what it can't see for itself.

import { embedded, root } from "./dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const upright = matchMedia("(max-aspect-ratio: 3/4)");

export function describeDevice() {
  return {
    url: location.href,
    site: root.dataset.site ?? "",
    embedded,
    single_file: "single" in root.dataset,
    calm: calm.matches,
    upright: upright.matches,
    touch: matchMedia("(pointer: coarse)").matches,
    can_share: "share" in navigator,
    zone: new Date().getTimezoneOffset(),
  };
}

/** @param {import("./door.js").Send} send */
export function watchDevice(send) {
  for (const query of [calm, upright]) {
    query.addEventListener("change", () => send({ type: "device", device: describeDevice() }));
  }
}
