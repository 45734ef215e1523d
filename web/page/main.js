// Starts the page: connects input to Python's bridge, and the bridge's replies to the browser.

import { keepOffline } from "../runtime/offline.js";
import { startPython } from "../runtime/python.js";
import { watchBoard } from "./board.js";
import { createBridge } from "./bridge.js";
import { watchControls } from "./controls.js";
import { describeDevice, wasReloaded, watchDevice } from "./device.js";
import { byId, embedded, root } from "./dom.js";
import { carryOut, onUpdate } from "./effects.js";
import { redraw } from "./screen.js";
import { readStorage, watchStorage } from "./storage.js";

const bridge = createBridge(show, fail);

/** @param {import("./bridge.js").Reply} reply */
function show(reply) {
  if (reply.markup !== null) redraw(reply.markup);
  document.title = reply.title;
  for (const effect of reply.effects) carryOut(effect, bridge.send);
}

/** @param {unknown} error */
function fail(error) {
  root.dataset.state = "failed";
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("failure").hidden = false;
  byId("failure-cause").textContent = error instanceof Error ? error.message : String(error);
}

async function start() {
  root.dataset.awake = "";
  const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
  const python = await startPython({
    onProgress(fraction) {
      progress.value = fraction;
    },
    onDeath: fail,
  });
  await bridge.open(python, {
    type: "start",
    device: describeDevice(),
    stored: embedded ? {} : readStorage(),
    reloaded: wasReloaded(),
  });
  if (root.dataset.state === "failed") return;
  root.dataset.state = "ready";
  watchDevice(bridge.send);
  addEventListener("hashchange", () => bridge.send({ type: "address", url: location.href }));
  if (embedded) return;
  watchStorage(bridge.send);
  keepOffline({
    onReady: () => bridge.send({ type: "offline-ready" }),
    onUpdate(apply) {
      onUpdate(apply);
      bridge.send({ type: "update-waiting" });
    },
  });
}

watchControls(bridge.send);
watchBoard(bridge.send);
byId("retry").addEventListener("click", () => location.reload());
if (embedded) {
  const query = new URLSearchParams(location.search);
  root.dataset.theme = query.get("theme") ?? "auto";
  byId("full-page").setAttribute("href", `./${location.hash}`);
  // A post with many embeds must cost nothing until a reader taps one.
  if (query.has("tap")) start().catch(fail);
  else byId("cover").addEventListener("click", () => start().catch(fail), { once: true });
} else {
  if (location.hash.length > 1) root.dataset.linked = "";
  // Let the home page be painted first, unless it is in a tab where nothing is.
  const soon = () => setTimeout(() => start().catch(fail));
  if (document.hidden) soon();
  else requestAnimationFrame(soon);
}
