import { expect, test } from 'vitest';
import type { Filler, TroupeFacts } from '../../base/protocol';
import { byNearness, placeFor } from './nearest';

const kept = (card: string): Filler => ({ card, source: 'courtyard' });
const held = (card: string): Filler => ({ card, source: 'hand' });
const BLUE = ['drum', 'gong'];

test.each([
  ['an empty place before a held card’s', [held('gong'), null], false, 1],
  ['the place that it is held for', [null, held('drum')], false, 1],
  ['a held card’s place, if none is empty', [kept('gong'), held('gong')], false, 1],
  ['no place that the courtyard fills', [kept('gong'), kept('gong')], false, -1],
  ['a place beside its twin', [kept('drum'), null], false, 1],
  ['none beside its twin, if all must differ', [kept('drum'), null], true, -1],
])('a drum lights %s', (_, fillers, all_different, place) => {
  const troupe = { accepts: [BLUE, BLUE], all_different } as TroupeFacts;
  expect(placeFor('drum', troupe, fillers)).toBe(place);
  expect(placeFor('fan', troupe, fillers)).toBe(-1);
});

test('troupes that are ready come first, then those that lack least', () => {
  const lacking = (count: number, of: number) => ({
    places: Array.from({ length: of }, (_, at) => (at < count ? null : kept('drum'))),
    ready: false,
    ready_with_hand: false,
  });
  const progress = {
    far: lacking(2, 6),
    small: lacking(1, 2),
    large: lacking(1, 6),
    inHand: { ...lacking(0, 2), ready_with_hand: true },
    ready: { ...lacking(0, 2), ready: true },
    rich: { ...lacking(0, 2), ready: true },
  };
  const pointsFor = (name: string) => (name === 'rich' ? 12 : 3);
  expect(byNearness(progress, pointsFor)).toEqual([
    'rich',
    'ready',
    'inHand',
    'large',
    'small',
    'far',
  ]);
});
