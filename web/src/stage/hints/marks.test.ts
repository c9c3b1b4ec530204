import { expect, test } from 'vitest';
import type { Hint } from '../../base/protocol';
import { explained, isNamed } from './marks';

const hint: Hint = { move: 'end', win_chance: 0.5, label: { code: '' }, reason: { code: '' } };

test('a reason marks its player, and as many copies of a card as it names', () => {
  const marks = { seat: 0, cards: { 'courtyard:0': ['ox', 'ox'], volunteers: ['farmer'] } };
  const pointers = [{ move: 'skip', tag: '×' }, explained({ ...hint, marks }, { tag: 'A' })];
  const ids = ['seat 0', 'courtyard:0 ox 2', 'volunteers farmer 1'];
  const others = ['seat 1', 'courtyard:0 ox 3', 'courtyard:1 ox 1'];
  expect([...ids, ...others].filter((id) => isNamed(id, pointers))).toEqual(ids);
});

test('a stored hint from before there were marks names nothing', () => {
  expect(explained(hint, { tag: '★' })).toEqual({ move: 'end', tag: '★', named: [] });
});
