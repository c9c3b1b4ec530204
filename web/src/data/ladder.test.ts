import { expect, test, vi } from 'vitest';
import { beatenIn, nextAbove, playersFor, tableOf } from './ladder';

vi.mock('./game-catalogue', () => ({
  gameCatalogue: { ladder: ['mango', 'taro', 'lychee', 'mochi', 'expert'] },
  usualPlayers: () => 4,
  gameInfo: () => ({
    players: [3, 4, 5],
    ratings: {
      levels: { easy: 1250, mango: 1100, taro: 1200, lychee: 1300, mochi: 1400, expert: 1600 },
    },
  }),
}));

test('only a game that one person here won beats its bots', () => {
  expect(
    beatenIn([
      { seats: [0], levels: [null, 'mango', 'taro'], places: [1, 1, 3] },
      { seats: [0], levels: [null, 'lychee', 'mochi'], places: [2, 3, 1] },
      { seats: [0, 1], levels: [null, null, 'expert'], places: [1, 2, 3] },
      { seats: [0], levels: [null, 'expert', 'mochi'], places: [] },
    ]),
  ).toEqual(['mango', 'taro']);
});

test.each([
  [[], 'mango'],
  [['random'], 'mango'],
  [['lychee', 'mango'], 'mochi'],
  [['easy'], 'lychee'],
  [['expert'], undefined],
])('after beating %j, the next is %s', (beaten, next) => {
  expect(nextAbove('ali', beaten)).toBe(next);
});

test('a character brings those below it, and the table is no larger than they need', () => {
  expect(tableOf('expert', 4)).toEqual(['lychee', 'mochi', 'expert']);
  expect(tableOf('mango', 2)).toEqual(['mango']);
  expect(tableOf('taro', 4)).toEqual(['mango', 'taro', 'lychee']);
  expect(['mango', 'taro', 'expert'].map((level) => playersFor('ali', level))).toEqual([3, 3, 4]);
});
