import { beforeEach, expect, test } from 'vitest';
import { hostOf, rememberHost, rememberTablesOf } from './hosts';
import { keepToken, memberships } from './memberships';
import { borrowToken } from './tables';

beforeEach(() => localStorage.clear());

test('a link cannot lead a code that we have a token for to another host', () => {
  rememberHost('BBBBB', 'real');
  keepToken('BBBBB', 'seat');
  keepToken('CCCCC', 'a seat at a table of our own');
  const taken = ['BBBBB', 'CCCCC'].map((code) => rememberHost(code, 'forged'));
  expect([taken, hostOf('BBBBB'), hostOf('CCCCC')]).toEqual([
    [false, false],
    { key: 'real' },
    undefined,
  ]);
  expect(rememberHost('BBBBB', 'real')).toBe(true);
});

test('until then, the right link replaces a wrong one', () => {
  rememberHost('BBBBB', 'mistyped');
  expect([rememberHost('BBBBB', 'real'), hostOf('BBBBB')]).toEqual([true, { key: 'real' }]);
});

test("a meetup's host cannot claim other tables", () => {
  rememberHost('EBBBBB', 'teacher');
  rememberHost('CCCCC', 'friend');
  keepToken('DDDDD', 'ours');
  rememberTablesOf('EBBBBB', ['CCCCC', 'DDDDD', 'FFFFF']);
  const keys = ['CCCCC', 'DDDDD', 'FFFFF'].map((code) => hostOf(code)?.key);
  expect(keys).toEqual(['friend', undefined, 'teacher']);
});

test("a meetup's token is lent only to a table of the same host", () => {
  const refusal = { code: 'meetup.private-table', args: { code: 'EBBBBB' } };
  rememberHost('EBBBBB', 'teacher');
  keepToken('EBBBBB', 'pupil');
  rememberHost('CCCCC', 'thief');
  rememberTablesOf('EBBBBB', ['DDDDD']);
  expect(['CCCCC', 'DDDDD'].map((code) => borrowToken(code, refusal))).toEqual([false, true]);
  expect(Object.keys(memberships())).toEqual(['EBBBBB', 'DDDDD']);
});
