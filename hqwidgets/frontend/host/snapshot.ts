// Starting Python takes seconds, and restoring a copy of its memory takes a fraction of one.
//
// The copy is kept in the Cache API under this build's address, with a checksum. If anything about it is
// wrong it is thrown away, and Python starts plainly.
import { signed } from "./names";

export const CACHE = signed("hqwidgets-snapshot");
const CHECKSUM = "x-checksum";
const KEY = new URL("snapshot", import.meta.url).href;

/** FNV-1a, by words. It is there to catch accidents, and SHA-256 would slow every start. */
function checksum(bytes: ArrayBuffer): string {
  const words = new Int32Array(bytes, 0, bytes.byteLength >>> 2);
  let sum = bytes.byteLength;
  for (let at = 0; at < words.length; at++)
    sum = Math.imul(sum ^ (words[at] as number), 0x01000193);
  return String(sum);
}

/** Pages that are not served securely have no Cache API. */
export const canKeepSnapshot = "caches" in globalThis;

/** This build's snapshot, if there is a sound one. */
export async function findSnapshot(): Promise<ArrayBuffer | undefined> {
  try {
    const stored = await globalThis.caches?.match(KEY, { cacheName: CACHE });
    const bytes = await stored?.arrayBuffer();
    return bytes && checksum(bytes) === stored?.headers.get(CHECKSUM) ? bytes : undefined;
  } catch (failure) {
    console.warn(failure);
  }
}

/** Keep this build's snapshot, and no other's. Without room for it, pages just start more slowly. */
export async function keepSnapshot(take: () => Uint8Array): Promise<void> {
  try {
    const bytes = take() as Uint8Array<ArrayBuffer>;
    const cache = await caches.open(CACHE);
    await Promise.all((await cache.keys()).map((stale) => cache.delete(stale)));
    await cache.put(KEY, new Response(bytes, { headers: { [CHECKSUM]: checksum(bytes.buffer) } }));
  } catch (failure) {
    console.warn(failure);
  }
}
