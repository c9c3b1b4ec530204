import { expect, test } from 'vitest';
import type { DintaoView } from '../../base/protocol';
import { distanceToEnd } from './standing';

const parading = (...counts: number[]) =>
  counts.map((count) => ({ troupes: [{ cards: Array(count).fill('drum') }] }));
const START = { villages: parading(0, 0), players: 2, deck: 80, caller: null, turn_number: 1 };

test.each([
  [{}, 0, 'first', 8],
  [{ villages: parading(2, 6) }, 0, 'troupes', 2],
  [{ villages: parading(2, 4), deck: 3 }, 0, 'deck', 3],
  [{ villages: parading(2, 4), turn_number: 19 }, 20, 'turns', 2],
  [{ villages: parading(9, 0) }, 0, 'due', 0],
  [{ deck: 0 }, 0, 'due', 0],
  [{ caller: 0, last_turns: 2, turn_number: 20 }, 20, 'due', 0],
  [{ caller: 0, last_turns: 0 }, 0, 'finale', 1],
])('the distance to the end, case %#', (change, last_turn, by, count) => {
  const view = { ...START, ...change } as DintaoView;
  expect(distanceToEnd(view, { cards_to_call: 8, last_turn })).toMatchObject({ by, count });
});

test('of the villages that are nearest to the end, the next to play is named', () => {
  const named = (turn: number) => {
    const view = { ...START, villages: parading(4, 2, 4, 0), players: 4, turn } as DintaoView;
    return distanceToEnd(view, { cards_to_call: 8, last_turn: 0 }).seat;
  };
  expect([0, 1, 2, 3].map(named)).toEqual([0, 2, 2, 0]);
});
