// @vitest-environment node
import { beforeEach, expect, test, vi } from 'vitest';
import { faultyIndexedDb } from '../../base/storage/faulty-indexed-db';
import { openDatabase } from './database';

let faults: ReturnType<typeof faultyIndexedDb>;
const report = vi.fn();
beforeEach(() => {
  faults = faultyIndexedDb();
  report.mockClear();
});

const rows = (...numbers: number[]) => JSON.stringify(numbers.map((n) => [n, n + 0.5, `"${n}"`]));
const log = (code: string, ...numbers: number[]) => `{"${code}":${rows(...numbers)}}`;
const afterReload = async (code: string) => (await openDatabase(() => {})).read(code, 0);

test('a connection that was lost fails no move and no read', async () => {
  const database = await openDatabase(report);
  await database.append(log('A', 1));
  faults.dropConnections();
  faults.refusals = 2;
  expect(await database.append(log('A', 2, 3))).toBe('stored');
  faults.dropConnections();
  expect(await Promise.all([database.read('A', 1), database.newest()])).toEqual([
    rows(2, 3),
    '["A"]',
  ]);
  expect(report.mock.calls.flat()).toEqual([null, null]);
});

test('a move whose answer was lost is stored once, and is acknowledged', async () => {
  const database = await openDatabase(report);
  await database.append(log('A', 1));
  const noticed = vi.fn();
  faults.loseNextAnswer(noticed);
  expect(await database.append(log('A', 2, 3))).toBe('stored');
  expect(noticed).toHaveBeenCalledOnce();
  expect(await afterReload('A')).toBe(rows(1, 2, 3));
});

test('while storage stays away, a move is said to have failed only if it did', async () => {
  const database = await openDatabase(report);
  faults.loseNextAnswer(() => (faults.refusals = Infinity));
  expect(await database.append(log('A', 1))).toBe('unsure');
  expect(await database.append(log('B', 1))).toBe('unavailable');
  faults.refusals = 0;
  expect(await database.append(log('A', 2))).toBe('stored');
  expect(report.mock.calls.flat()).toEqual(['failing', 'failing', null]);
});

test("another tab's entry is not written over, and no gap is left", async () => {
  const database = await openDatabase(report);
  await database.append(log('A', 1, 2));
  expect(await database.append(JSON.stringify({ A: [[2, 9, '"2"']] }))).toBe('taken');
  expect(await database.append(log('A', 4))).toBe('taken');
  expect(await database.append(log('B', 2))).toBe('taken');
  expect(await afterReload('A')).toBe(rows(1, 2));
});

test('storage that is refused for a moment at the start is not counted as forbidden', async () => {
  faults.refusals = 2;
  await openDatabase(report);
  expect(report).not.toHaveBeenCalled();
});

test('once storage opens after all, it gets the games played meanwhile', async () => {
  await (await openDatabase(() => {})).append(log('OLD', 1));
  faults.refusals = Infinity;
  const database = await openDatabase(report);
  await database.append(log('A', 1, 2));
  expect(await database.read('OLD', 0)).toBeUndefined();

  faults.refusals = 0;
  faults.loseNextAnswer();
  const outcomes = [database.append(log('A', 3)), database.append(log('A', 4))];
  expect(await Promise.all(outcomes)).toEqual(['stored', 'stored']);
  expect(await database.read('OLD', 0)).toBe(rows(1));
  expect(await afterReload('A')).toBe(rows(1, 2, 3, 4));
  expect(report.mock.calls.flat().slice(0, 2)).toEqual(['forbidden', null]);
});

test.each([
  ['storage', 0],
  ['memory', Infinity],
])('in %s, several logs are added to at once or not at all, and erased', async (_, refusals) => {
  faults.refusals = refusals;
  const database = await openDatabase(report);
  await database.append(log('A', 1));
  expect(await database.append(`{"B":${rows(1)},"A":${rows(3)}}`)).toBe('taken');
  expect(await database.newest()).toBe('["A"]');
  expect(await database.append(`{"A":${rows(2)},"AB":${rows(1)},"B":${rows(1, 2)}}`)).toBe(
    'stored',
  );
  expect(await database.having('["AB","B"]', '"2"')).toBe('["B"]');

  expect(await database.erase('["A","B"]')).toBe(true);
  expect(await database.read('A', 0)).toBe('[]');
  expect(await database.append(log('A', 3))).toBe('taken');
  faults.refusals = 0;
  expect(await database.newest()).toBe('["AB"]');
  expect([await afterReload('A'), await afterReload('AB')]).toEqual(['[]', rows(1)]);
});

test('an erasure that storage refuses is not said to be done', async () => {
  const database = await openDatabase(report);
  await database.append(log('A', 1));
  faults.dropConnections();
  faults.refusals = Infinity;
  expect(await database.erase('["A"]')).toBe(false);
});
