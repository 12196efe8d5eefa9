// Starting Python takes seconds, and restoring a copy of its memory takes a fraction of one.
//
// The copy is kept in the Cache API under this build's address, with a checksum. If anything about it is
// wrong it is thrown away, and Python starts plainly.

const CACHE = "hqwidgets-snapshot";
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

/** If there is a snapshot, its bytes to come, which fail if they are damaged. */
export async function findSnapshot(): Promise<{ bytes: Promise<ArrayBuffer> } | null> {
  const stored = await globalThis.caches?.match(KEY, { cacheName: CACHE }).catch(() => undefined);
  if (!stored) return null;
  const checked = async () => {
    const bytes = await stored.arrayBuffer();
    if (checksum(bytes) !== stored.headers.get(CHECKSUM)) throw new Error("A damaged snapshot");
    return bytes;
  };
  return { bytes: checked() };
}

/** Keep this build's snapshot, and no other's. Without room for it, pages just start more slowly. */
export async function keepSnapshot(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    await Promise.all((await cache.keys()).map((stale) => cache.delete(stale)));
    await cache.put(KEY, new Response(bytes, { headers: { [CHECKSUM]: checksum(bytes.buffer) } }));
  } catch (failure) {
    console.warn(failure);
  }
}
