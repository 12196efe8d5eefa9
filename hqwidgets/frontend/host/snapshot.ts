// Starting Python takes seconds, and restoring a copy of its memory takes a fraction of one.
//
// The copy is kept in the Cache API under this build's address, with a hash. If anything about it is
// wrong it is thrown away, and Python starts plainly.

const CACHE = "hqwidgets-snapshot";
const HASH = "x-sha-256";
const KEY = new URL("snapshot", import.meta.url).href;

async function hash(bytes: BufferSource): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join(" ");
}

/** Pages that are not served securely have no Cache API. */
export const canKeepSnapshot = "caches" in globalThis;

/** If there is a snapshot, its bytes to come, which fail if they are damaged. */
export async function findSnapshot(): Promise<{ bytes: Promise<ArrayBuffer> } | null> {
  const stored = await globalThis.caches?.match(KEY, { cacheName: CACHE }).catch(() => undefined);
  if (!stored) return null;
  const checked = async () => {
    const bytes = await stored.arrayBuffer();
    if ((await hash(bytes)) !== stored.headers.get(HASH)) throw new Error("A damaged snapshot");
    return bytes;
  };
  return { bytes: checked() };
}

/** Keep this build's snapshot, and no other's. Without room for it, pages just start more slowly. */
export async function keepSnapshot(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    await Promise.all((await cache.keys()).map((stale) => cache.delete(stale)));
    await cache.put(KEY, new Response(bytes, { headers: { [HASH]: await hash(bytes) } }));
  } catch (failure) {
    console.warn(failure);
  }
}
