import { expect, test } from 'vitest';
import { bookmark, bookmarked, href, parse, search } from './route';

const SHARED = { page: 'replay', record: '1eNoz0' };
const open = (address: string) => history.replaceState(null, '', address);

test('a record goes in the fragment, and nowhere else', () => {
  expect(href({ ...SHARED, at: '3' })).toBe('./?page=replay&at=3#record=1eNoz0');
});

test.each(['', '.', ').', '。好看', ' look', '?from=chat', '&from=chat', '*_'])(
  'a shared game is found with %j after its link',
  (after) => {
    open(href(SHARED) + after);
    expect(parse(search())).toEqual(SHARED);
  },
);

test("a table's host stays in its address, and goes into no other", () => {
  open('./?t=bcdfg&table=2#key=seat&host=a-B_1');
  bookmark({});
  expect(location.hash).toBe('#host=a-B_1');
  expect(href({ t: 'BCDFG', page: 'screen' })).toBe('./?t=BCDFG&page=screen#host=a-B_1');
  expect(href({ t: 'HJKMN' })).toBe('./?t=HJKMN');
  expect(href()).toBe('./');
});

test('a bookmark keeps the record, and the page stays the same one', () => {
  open(href(SHARED));
  const before = search();
  bookmark({ at: '7' });
  expect(bookmarked().at).toBe('7');
  expect(search()).toBe(before);
});
