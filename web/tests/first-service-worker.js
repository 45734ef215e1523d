// @ts-nocheck: the service worker of the first release, as it was. e2e/test_upgrade.py updates from it.

import { createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

precacheAndRoute(self.SITE_FILES, { ignoreURLParametersMatching: [/./] });

registerRoute(new NavigationRoute(createHandlerBoundToURL("404.html"), { allowlist: [/^[^?]*%(25)*23/] }));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
});
