// Serves one edition from a cache. `site/offline.py` puts the list of its files before this script.
//
// Each file is checked against its hash as it is cached, so an edition is whole or is not installed.
// A new one waits until no page of the old one is in use.
import { setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";
import { setCatchHandler } from "workbox-routing";

declare const self: {
  EDITION: Parameters<typeof precacheAndRoute>[0];
  registration: { scope: string };
  clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: string,
    listener: (event: { waitUntil(task: unknown): void }) => void,
  ): void;
};

setCacheNameDetails({ prefix: "hqwidgets" });
precacheAndRoute(self.EDITION, { ignoreURLParametersMatching: [/.*/] });
setCatchHandler(({ request }) => fetch(request));

async function takeOverIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = pages.filter((page) => page.url.startsWith(self.registration.scope));
  if (ours.length <= 1) await self.skipWaiting();
}

self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
