// The speaker, and the motor that vibrates.
import { settings } from '../../base/settings.svelte';
import { SAMPLE_RATE } from './instruments';
import { isOutputOpen, output, wakeOutput } from './output';
import { render, type Rhythm, TURN } from './rhythms';

const TURN_VIBRATION_MS = [70, 60, 70];
const FADE_SECONDS = 0.05;
const LONG_SECONDS = 2.5; // two such rhythms at once would be a din

let hasBeenTapped = false;
let long: GainNode | undefined;

const maySound = () => hasBeenTapped && settings.sound && !!window.AudioContext;

/** Browsers let a page sound or vibrate only once this has been called from a tap or a key. */
export function allowSound(): void {
  hasBeenTapped = true;
  if (!maySound()) return;
  if (isOutputOpen()) void wakeOutput();
  else requestAnimationFrame(() => setTimeout(() => wakeOutput())); // after the tap's own frame
}

export function playRhythm(rhythm: Rhythm): void {
  if (!maySound()) return;
  const [audio, samples] = [output(), render(rhythm)];
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  const [source, volume] = [new AudioBufferSourceNode(audio, { buffer }), new GainNode(audio)];
  void wakeOutput(1000 * buffer.duration).then((isInTime) => {
    if (!isInTime) return;
    source.connect(volume).connect(audio.destination);
    source.start();
  });
  if (buffer.duration < LONG_SECONDS) return;
  stopLongRhythm();
  long = volume;
}

export function stopLongRhythm(): void {
  long?.gain.setTargetAtTime(0, long.context.currentTime, FADE_SECONDS);
  long = undefined;
}

export const canVibrate = () => 'vibrate' in navigator;

export function signalTurn(): void {
  playRhythm(TURN);
  if (settings.vibration && hasBeenTapped && canVibrate()) navigator.vibrate(TURN_VIBRATION_MS);
}
