// The audio context. While it runs it takes processor time, even in silence, so it rests then.
const REST_AFTER_MS = 3000;
const TOO_LATE_MS = 500;

let audio: AudioContext | undefined;
let restAt = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Opening it can block the page for a tenth of a second. */
export const output = () => (audio ??= new AudioContext());

export const isOutputOpen = () => audio !== undefined;

/** Keeps it running for that long, and says whether it started in time for a sound to make sense. */
export async function wakeOutput(milliseconds = 0): Promise<boolean> {
  const [context, now] = [output(), performance.now()];
  restAt = Math.max(restAt, now + milliseconds + REST_AFTER_MS);
  clearTimeout(timer);
  timer = setTimeout(() => context.suspend().catch(() => {}), restAt - now);
  return context.resume().then(
    () => performance.now() - now < TOO_LATE_MS,
    () => false, // no speaker: play on in silence
  );
}
