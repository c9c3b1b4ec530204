import { expect, test } from 'vitest';
import { leads } from './leads';

test('those who share the most points lead, unless nobody has any', () => {
  const leaders = (scores: number[]) => [...scores.keys()].filter((seat) => leads(scores, seat));
  expect(leaders([5, 3, 5])).toEqual([0, 2]);
  expect(leaders([5, 5])).toEqual([0, 1]);
  expect(leaders([0, 0, 0])).toEqual([]);
});
