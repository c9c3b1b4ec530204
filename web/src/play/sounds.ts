// A few quiet sounds, made on the spot from decaying sine waves.
import { settings } from '../settings.svelte';

type Note = [hertz: number, start: number, length: number, volume: number];

const SOUNDS = {
  card: [[520, 0, 0.06, 0.05]],
  turn: [
    [784, 0, 0.35, 0.09],
    [1175, 0.13, 0.5, 0.08],
  ],
  gong: [
    [196, 0, 1.6, 0.13],
    [289, 0, 1.2, 0.07],
    [467, 0, 0.8, 0.04],
  ],
  cheer: [
    [523, 0, 0.25, 0.07],
    [659, 0.1, 0.25, 0.07],
    [784, 0.2, 0.25, 0.07],
    [1047, 0.3, 0.6, 0.07],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Browsers let a page make sound only once this has been called from a tap or a key. */
export function allowSound(): void {
  if (!settings.sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {}); // no speaker: play on in silence
}

export function playSound(sound: Sound): void {
  if (!settings.sound || audio?.state !== 'running') return;
  for (const [frequency, start, length, volume] of SOUNDS[sound]) {
    const at = audio.currentTime + start;
    const wave = new OscillatorNode(audio, { frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(volume, at + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.0001, at + length);
    wave.connect(envelope).connect(audio.destination);
    wave.start(at);
    wave.stop(at + length);
  }
}
