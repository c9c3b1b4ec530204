// The sizes of the market and the hand, in pixels. Lifting or laying a card changes none of them.
import type { Size } from '../../stage/fit';
import { CARD_ASPECT, CHAIRS, leastHeight, type Needs, type Shape } from './seating';

export interface Tray {
  card: number;
  shape: Shape;
}

export interface Trays {
  hand: Tray;
  /** Where it is `stacked`, the rules have a row of their own under the numbers. */
  market: Tray & { stacked: boolean };
}

interface Table extends Needs {
  seated: boolean;
  /** How many cards the market has. */
  stock: number;
}

const HAND = 7;
const GAP = 4;
const STALL = 1.7; // the width of the market's sign and the discards, in touches

const across = (count: number, width: number) => (width + GAP) / count - GAP;
const within = (least: number, size: number, most: number) =>
  Math.floor(Math.max(least, Math.min(size, most)));

/** A phone. On its side the trays have `room` to themselves; upright, the picnic shares it. */
export function narrowTrays(room: Size, table: Table, sideways: boolean): Trays {
  const { touch, seated, stock } = table;
  const height = room.height - (sideways ? 0 : leastHeight(table));
  const card = within(touch, across(HAND, room.width), (height - 2.3 * touch) / CARD_ASPECT);
  const twoRows = 2 * touch + 3.5 * GAP;
  const leftBy = (hand: number) => height - (seated ? hand + 2 * GAP : 0);
  // The hand is tiles where that lets the whole market be seen.
  const yields = leftBy(card * CARD_ASPECT) < twoRows && leftBy(card) >= twoRows;
  const shape = height >= 2.9 * touch && !yields ? 'card' : 'tile';
  const left = leftBy(shape === 'card' ? card * CARD_ASPECT : card);
  const stall = room.width - STALL * touch;
  const stacked = stock * (touch + GAP) > stall + GAP && left >= twoRows;
  const most = Math.min(1.3 * touch, left / (sideways ? 2.4 : 5));
  const tile = within(touch, across(stacked ? CHAIRS : Math.max(stock, CHAIRS), stall), most);
  return { hand: { card, shape }, market: { card: tile, shape: 'tile', stacked } };
}

/** A larger screen. If it is wide, the market is `beside` the hand. */
export function roomyTrays({ width, height }: Size, table: Table, beside: boolean): Trays {
  const { touch, stock } = table;
  const hand = within(touch, (beside ? width * 0.54 : width) / (HAND + 1), height * 0.135);
  if (beside) {
    const stacked = stock > CHAIRS;
    const card = stacked
      ? within(touch, (hand * CARD_ASPECT) / 2 - GAP, 1.4 * touch)
      : within(touch, across(CHAIRS, width * 0.42 - (STALL + 0.5) * touch), hand * 0.88);
    const shape = stacked ? 'tile' : 'card';
    return { hand: { card: hand, shape: 'card' }, market: { card, shape, stacked } };
  }
  const card = within(touch, (width - 3 * touch) / (2 * CHAIRS + 1), height * 0.1);
  const shape = height >= 11 * touch ? 'card' : 'tile';
  return { hand: { card: hand, shape: 'card' }, market: { card, shape, stacked: false } };
}
