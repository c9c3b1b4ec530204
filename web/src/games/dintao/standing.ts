// How near the end is.
import type { DintaoFacts, DintaoView } from '../../base/protocol';
import { cardsInTroupes } from './facts';

export interface Distance {
  by: 'troupes' | 'first' | 'deck' | 'turns' | 'due' | 'finale';
  /** How many cards or turns are left. */
  count: number;
  /** By `troupes`, whose they are. It is by `first` until somebody has one. */
  seat?: number;
  /** How much of the way has been gone, from 0 to 1. */
  share: number;
}

const DRAWS_IN_SIGHT = 8; // for each player: a larger deck is no threat yet

/** By whichever of the ways to end the game has got furthest. */
export function distanceToEnd(
  { villages, deck, players, turn, caller, last_turns, turn_number }: DintaoView,
  { cards_to_call, last_turn }: Pick<DintaoFacts, 'cards_to_call' | 'last_turn'>,
): Distance {
  if (caller !== null && last_turns < players)
    return { by: 'finale', count: last_turns + 1, share: 1 };
  const way = (by: Distance['by'], count: number, of: number) => ({
    by,
    count,
    share: 1 - count / of,
  });
  const parading = villages.map(cardsInTroupes);
  const most = Math.max(...parading);
  // Of those who are level, the next to play.
  const seat = parading.indexOf(most, parading.includes(most, turn) ? turn : 0);
  const [nearest]: Distance[] = [
    { ...way(most > 0 ? 'troupes' : 'first', cards_to_call - most, cards_to_call), seat },
    way('deck', deck, DRAWS_IN_SIGHT * players),
    ...(last_turn ? [way('turns', last_turn - turn_number! + 1, last_turn)] : []),
  ].sort((a, b) => b.share - a.share);
  return caller !== null || nearest.count <= 0 ? { by: 'due', count: 0, share: 1 } : nearest;
}
