import { expect, test } from 'vitest';
import { captionOf } from './caption';

test.each([
  ['Gong', 10, ['Gong'], 16],
  ['Gong', 30, ['Gong'], 30],
  ['General Fan', 16, ['General Fan'], 16],
  ['General Fan', 22, ['General', 'Fan'], 22],
  ['Lion Head/Ox', 20, ['Lion Head', 'Ox'], 20],
  ['General Fan', 30, [], 30],
])('%s is never written smaller than %i', (name, least, lines, size) => {
  expect(captionOf(name, least)).toEqual({ lines, size });
});
