import { expect, test } from 'vitest';
import { captionOf } from './caption';

test.each([
  ['Gong', 10, 60, ['Gong'], 16],
  ['Gong', 30, 60, ['Gong'], 30],
  ['General Fan', 16, 60, ['General Fan'], 16],
  ['General Fan', 28, 60, ['General', 'Fan'], 28],
  ['General Fan', 35, 60, ['G.Fan'], 35],
  ['General Fan', 28, 0, ['G.Fan'], 28],
  ['Lion Guide', 35, 0, ['Guide'], 35],
  ['Lion Head/Ox', 20, 0, ['Lion Head', 'Ox'], 20],
  ['Lion Head/Farmer', 35, 0, ['Head', 'Farm.'], 35],
  ['Clappers', 28, 60, ['Clap.'], 28],
  ['Gong', 40, 60, [], 40],
])('%s is never written smaller than %i', (name, least, room, lines, size) => {
  expect(captionOf(name, least, room)).toEqual({ lines, size });
});
