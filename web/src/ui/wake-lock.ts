import { on } from 'svelte/events';

/** Keeps the screen on until the result is called. Over plain HTTP, no browser offers that. */
export function keepAwake(): (() => void) | undefined {
  if (!('wakeLock' in navigator)) return;
  let lock: WakeLockSentinel | undefined;
  let isAsking = false;
  let isWanted = true;

  async function take(): Promise<void> {
    if (document.hidden || isAsking || (lock && !lock.released)) return;
    isAsking = true;
    lock = await navigator.wakeLock.request('screen').catch(() => undefined); // as on a low battery
    isAsking = false;
    if (!isWanted) await lock?.release();
  }

  // A hidden page loses its lock, and Safari gives the first one only after a tap.
  const stops = ['visibilitychange', 'click', 'keydown'].map((type) =>
    on(document, type, take, { capture: true }),
  );
  void take();
  return () => {
    isWanted = false;
    stops.forEach((stop) => stop());
    void lock?.release();
  };
}
