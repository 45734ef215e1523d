// Keeps one whole version of the site. Workbox names its cache after the scope, fetches only the files that
// changed, and fails the installation unless every file arrives with the checksum that the build gave it.

import { createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

const worker =
  /** @type {ServiceWorkerGlobalScope & {SITE_FILES: import("workbox-precaching").PrecacheEntry[]}} */ (
    /** @type {unknown} */ (self)
  );

// A query holds an embed's options or a newsletter's tracking; it never names another file.
precacheAndRoute(worker.SITE_FILES, { ignoreURLParametersMatching: [/./] });

// The page for missing files mends a link whose # was escaped on the way.
registerRoute(new NavigationRoute(createHandlerBoundToURL("404.html"), { allowlist: [/^[^?]*%(25)*23/] }));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A new version waits until the player asks for it, or until every tab is closed.
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
});
