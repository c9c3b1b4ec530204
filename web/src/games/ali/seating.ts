// How the sky, the guests and their cards share the room that the picnic has. Sizes are in pixels.
import type { Size } from '../../stage/fit';

export type Shape = 'card' | 'tile';

export interface Needs {
  /** The least that a button may measure. */
  touch: number;
  /** 1, or more with large text. */
  text: number;
  /** Every hand is on show. */
  open: boolean;
}

export interface Seating {
  /** All the way round the blanket, or along its far side. */
  plan: 'ring' | 'arc';
  sky: number;
  face: number;
  card: number;
  number: Shape;
  rule: Shape;
  /** The width of a kept card, or 0 if there is no room for them. */
  tally: number;
  /** The width of a card in an open hand. */
  peek: number;
  /** How much of a verdict is written out, and the height that an arc keeps for it. */
  speech: 'none' | 'brief' | 'full';
  bubble: number;
  /** How much nearer the ends of an arc are than its middle. */
  curve: number;
}

export const CARD_ASPECT = 1.4;
export const CHAIRS = 5;
/** A kept card that is any smaller cannot be made out. A tap on its player lists them. */
export const LEAST_TALLY = 17;

/** As `--text-xs`, on a phone. */
export const leastText = (large: boolean) => (large ? 15 : 12);

/** The height of an arc with nothing that it can do without. */
export const leastHeight = ({ touch, open }: Needs) => touch * (open ? 5.35 : 4.5);

export function ring({ width, height }: Size, { touch, text, open }: Needs): Seating {
  const sky = Math.min(height * 0.21, 3.2 * touch);
  const row = (height - sky) / 3;
  const widest = Math.min((width / 2 - 4.5 * touch) / 2.9, 2.6 * touch);
  const shape = row * 0.92 >= CARD_ASPECT * touch ? 'card' : 'tile';
  const tallest = (row * 0.92) / (shape === 'card' ? CARD_ASPECT : 1);
  const tally = Math.min(row / 6, width / 56, touch / 2);
  return {
    plan: 'ring',
    sky,
    face: Math.min(row * 0.9 - 1.3 * tally - 0.42 * touch * text, 4 * tally),
    card: Math.max(touch, Math.min(widest, tallest)),
    number: shape,
    rule: shape,
    tally,
    peek: Math.min(width / 44, 0.7 * touch),
    speech: row >= (open ? 2.4 : 1.7) * touch * text ? 'full' : 'brief',
    bubble: 0,
    curve: 0,
  };
}

/** Starts from the least, and spends what is left over on what helps most. */
export function arc({ width, height }: Size, needs: Needs): Seating {
  const { touch, text, open } = needs;
  const column = width / CHAIRS;
  const peek = Math.min(column / 4 - 1, 0.75 * touch);
  let spare = height - leastHeight({ ...needs, open: false }) - (open ? 2 * peek + 4 : 0);

  function share(most: number, part: number): number {
    const amount = Math.max(0, Math.min(most, spare * part));
    spare -= amount;
    return amount;
  }
  const afford = (cost: number) => cost <= spare && share(cost, 1) > 0;

  const kept = Math.min(column / 5.7, touch / 2);
  const tally = kept >= LEAST_TALLY && afford(1.3 * kept + 2) ? kept : 0;
  // In a narrow column the stamp on a rule card says how it stands, and a tap says why.
  const bubble = 1.85 * touch * text;
  const speaks = column >= 2.5 * touch && spare >= bubble + 2 * touch && afford(bubble);
  const card = touch + share(2 * (Math.min(column * 0.9, 2.2 * touch) - touch), 0.7) / 2;
  const face = 0.62 * touch + share(Math.min(column * 0.68, 1.7 * touch) - 0.62 * touch, 0.4);
  const rule = afford((CARD_ASPECT - 1) * card) ? 'card' : 'tile';
  const number = rule === 'card' && afford((CARD_ASPECT - 1) * card) ? 'card' : 'tile';
  const sky = 0.7 * touch + share(column / 2, 0.6);
  return {
    plan: 'arc',
    sky: sky + share(1.2 * touch, 0.6),
    face,
    card,
    number,
    rule,
    tally,
    peek,
    speech: speaks ? 'full' : 'none',
    bubble: speaks ? bubble : 0,
    curve: share(column * 0.4, 1),
  };
}
