import { expect, test } from 'vitest';
import { idsOf } from './pointer';

const partsOf = ([, card, , taken]: string[]) => [card, taken];

test('a card that the better move takes too is not crossed out', () => {
  const tried = { move: 'play blue-6 take purple-4', tag: '×' };
  expect(idsOf(tried, partsOf)).toEqual(['blue-6', 'purple-4']);
  expect(idsOf({ ...tried, sparing: 'play green-4 take purple-4' }, partsOf)).toEqual(['blue-6']);
});
