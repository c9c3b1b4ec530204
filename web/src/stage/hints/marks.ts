// The player and the cards that a reason names, which are marked beside those of its move.
import type { Hint } from '../../base/protocol';
import { copiesOf } from '../copies';
import type { Pointer } from '../pointer';

export interface ExplainedPointer extends Pointer {
  /** Their ids on the table. */
  named: string[];
}

/** For a hint whose reason is on show. */
export function explained({ move, marks }: Hint, look: Omit<Pointer, 'move'>): ExplainedPointer {
  const { seat, cards = {} } = marks ?? {};
  const copies = Object.entries(cards).flatMap(([place, names]) => copiesOf(place, names));
  const player = typeof seat === 'number' ? [`seat ${seat}`] : [];
  return { move, ...look, named: [...player, ...copies.map(({ id }) => id)] };
}

export const isNamed = (id: string, pointers: (Pointer | ExplainedPointer)[] = []) =>
  pointers.some((pointer) => 'named' in pointer && pointer.named.includes(id));
