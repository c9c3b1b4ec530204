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
  ['Lion Head/Ox', 20, 0, ['Lion Head/', 'Ox'], 20],
  ['Lion Head/Farmer', 35, 0, ['Head/', 'Farm.'], 35],
  ['Clappers', 27.6, 60, ['Clappers'], 27.6],
  ['Clappers', 35, 60, ['Clap.'], 35],
  ['Gong', 40, 60, [], 40],
])('%s is never written smaller than %i', (name, least, room, lines, size) => {
  expect(captionOf(name, least, room)).toEqual({ lines, size });
});

test.each([
  ['Snipe', 'Fan', 28, ['Snipe', '=Fan']],
  ['Crab', 'General Xie', 28, ['Crab', '=G.Xie']],
  ['Clam', 'Clappers', 27.6, ['Clam=', 'Clappers']],
  ['Octopus', 'Axe', 35, ['Octo.', '=Axe']],
])('%s says that it stands for %s', (name, role, least, lines) => {
  expect(captionOf(name, least, 72, role).lines).toEqual(lines);
});
