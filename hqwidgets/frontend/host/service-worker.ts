// Serves one edition from a cache. `site/offline.py` puts the list of its files before this script.
//
// Each file is checked as it is cached, so an edition is whole or is not installed: by its hash, or a
// page, which a host may rewrite, by the revision stamped in it.
// A new one waits until no page of the old one is in use.
import { setCacheNameDetails } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { setCatchHandler } from "workbox-routing";

declare const self: {
  EDITION: { url: string; revision: string | null; integrity?: string }[];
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
addPlugins([{ cacheWillUpdate: ifOfThisEdition }]);
precacheAndRoute(self.EDITION, { ignoreURLParametersMatching: [/.*/] });
setCatchHandler(({ request }) => fetch(request));

async function ifOfThisEdition({ request, response }: { request: Request; response: Response }) {
  const file = self.EDITION.find(({ url }) => new URL(url, location.href).href === request.url);
  if (!response.ok || !file) return null;
  const isOurs = file.integrity || (await response.clone().text()).includes(`${file.revision}`);
  return isOurs ? response : null;
}

async function takeOverIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = pages.filter((page) => page.url.startsWith(self.registration.scope));
  if (ours.length <= 1) await self.skipWaiting();
}

self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
