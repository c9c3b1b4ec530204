// Percussion made from decaying sine waves and filtered noise. It suggests the instruments, and
// copies no real one.

export const SAMPLE_RATE = 32_000;

/** `decay` is the seconds in which it falls to about a third. */
type Partial = [hertz: number, level: number, decay: number];
type Noise = [hertz: number, resonance: number, level: number, decay: number];

interface Voice {
  partials: Partial[];
  noises: Noise[];
  /** The pitch starts at this multiple, and settles with that decay. */
  glide?: [from: number, decay: number];
  seconds: number;
  peak: number;
}

const VOICES = {
  gong: {
    partials: [
      [196, 0.8, 0.7],
      [199, 0.35, 0.6],
      [301, 0.6, 0.55],
      [417, 0.7, 0.45],
      [563, 0.5, 0.4],
      [748, 0.35, 0.3],
      [1013, 0.22, 0.22],
      [1397, 0.14, 0.16],
    ],
    noises: [[900, 1.5, 0.5, 0.04]],
    glide: [1.07, 0.25],
    seconds: 2.2,
    peak: 0.42,
  },
  smallGong: {
    partials: [
      [740, 1, 0.22],
      [1121, 0.4, 0.14],
      [1563, 0.25, 0.09],
      [2290, 0.12, 0.05],
    ],
    noises: [[2500, 2, 0.25, 0.01]],
    glide: [0.88, 0.08],
    seconds: 0.9,
    peak: 0.22,
  },
  // The upper partials are for a phone's speaker, which cannot sound the lowest.
  drum: {
    partials: [
      [105, 1, 0.11],
      [168, 0.55, 0.07],
      [243, 0.45, 0.05],
      [352, 0.35, 0.035],
    ],
    noises: [[700, 1, 0.8, 0.014]],
    glide: [1.6, 0.018],
    seconds: 0.5,
    peak: 0.42,
  },
  cymbals: {
    partials: [
      [2390, 0.12, 0.12],
      [3170, 0.14, 0.15],
      [4430, 0.12, 0.12],
    ],
    noises: [
      [3600, 4, 1, 0.12],
      [5600, 4, 1, 0.17],
      [8200, 3, 0.6, 0.1],
    ],
    seconds: 0.75,
    peak: 0.26,
  },
  clappers: {
    partials: [
      [1480, 1, 0.009],
      [2310, 0.6, 0.006],
    ],
    noises: [[2100, 3, 1.4, 0.006]],
    seconds: 0.06,
    peak: 0.3,
  },
} satisfies Record<string, Voice>;

export type Instrument = keyof typeof VOICES;

const ATTACK_SECONDS = 0.001;
const RELEASE = 0.2; // of its length, so that it ends without a click
const made = new Map<Instrument, Float32Array>();

/** The samples of one stroke. */
export function strike(instrument: Instrument): Float32Array {
  if (!made.has(instrument)) made.set(instrument, synthesise(VOICES[instrument]));
  return made.get(instrument)!;
}

function synthesise({ partials, noises, glide = [1, 1], seconds, peak }: Voice): Float32Array {
  const samples = new Float32Array(seconds * SAMPLE_RATE);
  for (const partial of partials) addPartial(samples, partial, glide);
  for (const noise of noises) addNoise(samples, noise);
  let loudest = 0;
  for (let at = 0; at < samples.length; at++) loudest = Math.max(loudest, Math.abs(samples[at]));
  const scale = peak / loudest;
  for (let at = 0; at < samples.length; at++) {
    const time = at / SAMPLE_RATE;
    samples[at] *= scale * Math.min(1, time / ATTACK_SECONDS, (1 - time / seconds) / RELEASE);
  }
  return samples;
}

/** What a level is multiplied by at each sample. */
const falling = (decay: number) => Math.exp(-1 / (decay * SAMPLE_RATE));

function addPartial(samples: Float32Array, [hertz, level, decay]: Partial, glide: number[]): void {
  const [fade, settle] = [falling(decay), falling(glide[1])];
  for (let at = 0, phase = 0, bend = glide[0] - 1; at < samples.length; at++) {
    phase += (2 * Math.PI * hertz * (1 + (bend *= settle))) / SAMPLE_RATE;
    samples[at] += Math.sin(phase) * (level *= fade);
  }
}

/** Seeded white noise through a two-pole resonator. */
function addNoise(samples: Float32Array, [hertz, resonance, level, decay]: Noise): void {
  const radius = Math.exp((-Math.PI * hertz) / resonance / SAMPLE_RATE);
  const feedback = 2 * radius * Math.cos((2 * Math.PI * hertz) / SAMPLE_RATE);
  const [gain, fade] = [Math.sqrt(1 - radius ** 2), falling(decay)];
  for (let at = 0, seed = hertz, last = 0, before = 0; at < samples.length; at++) {
    seed = (seed * 48_271) % 0x7fff_ffff;
    const next = gain * (seed / 0x4000_0000 - 1) + feedback * last - radius ** 2 * before;
    samples[at] += ((next - before) / 2) * (level *= fade);
    [before, last] = [last, next];
  }
}
