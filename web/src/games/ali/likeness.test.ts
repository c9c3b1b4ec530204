import { expect, test } from 'vitest';
import type { Message } from '../../base/protocol';
import { withLikeness } from './likeness';

test.each<[string, Message['args'], string]>([
  ['most.holds', { cards: ['red-1', 'red-6', 'red-9'] }, '.colour'],
  ['most.holds', { cards: ['red-1', 'blue-1', 'green-1'] }, '.number'],
  ['unique.fails', { card: 'purple-9', cards: ['blue-9'] }, '.number'],
  ['unique.fails', { card: 'purple-9', cards: ['blue-9', 'purple-5'] }, ''],
  ['highest.fails', { card: 'red-1', cards: ['red-6'] }, ''],
])('%s of %j ends in "%s"', (name, args, ending) => {
  const code = `ali.reason.${name}`;
  expect(withLikeness({ code, args })).toEqual({ code: code + ending, args });
});
