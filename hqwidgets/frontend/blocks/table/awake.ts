// A phone that lies on the table must not go dark between turns.
import { useEffect } from "preact/hooks";

export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let lock: WakeLockSentinel | null = null;
    const done = new AbortController();
    // The browser lets go when the page is hidden, and Safari grants it only after a tap.
    const hold = async () => {
      if (document.hidden || (lock && !lock.released)) return;
      lock = await navigator.wakeLock.request("screen").catch(() => null);
      if (done.signal.aborted) void lock?.release();
    };
    for (const event of ["visibilitychange", "click"])
      document.addEventListener(event, hold, { signal: done.signal });
    void hold();
    return () => {
      done.abort();
      void lock?.release();
    };
  }, [isWanted]);
}
