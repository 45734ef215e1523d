// The page's side of working offline. service-worker.js is the other side.

/** On a first visit, the first move has the line and the processor to itself for this long. */
const HEAD_START_MS = 2000;

/**
 * Have the browser keep the whole site. Does nothing where there are no service workers.
 * @param {object} listeners
 * @param {() => void} listeners.onReady the site now works without a connection
 * @param {(apply: () => void) => void} listeners.onUpdate a new version waits; `apply` switches and reloads
 */
export async function keepOffline({ onReady, onUpdate }) {
  const registration = await register();
  if (!registration) return;

  /** @param {ServiceWorker | null} worker */
  const follow = (worker) => {
    if (!worker) return;
    const report = () => {
      if (worker.state === "activated") onReady();
      // The very first version passes through "installed" too, on its way to being the active one.
      const isUpdate = registration.active && registration.active !== worker;
      if (worker.state === "installed" && isUpdate) onUpdate(() => switchTo(worker));
    };
    worker.addEventListener("statechange", report);
    report();
  };
  [registration.active, registration.waiting, registration.installing].forEach(follow);
  registration.addEventListener("updatefound", () => follow(registration.installing));

  // An installed app can stay open for weeks without the navigation that makes a browser look for updates.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  navigator.storage?.persist?.().catch(() => {});
}

async function register() {
  if ("single" in document.documentElement.dataset) return undefined;
  try {
    if (!navigator.serviceWorker.controller) await new Promise((done) => setTimeout(done, HEAD_START_MS));
    return await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return undefined; // Plain http, a private window or denied storage: the games work, but only online.
  }
}

/** @param {ServiceWorker} worker */
function switchTo(worker) {
  // Another tab may have made the switch already.
  if (worker.state !== "installed") return location.reload();
  worker.addEventListener("statechange", () => location.reload(), { once: true });
  worker.postMessage("take over");
}
