import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { ChannelEvents } from '../base/net/backend';
import type { ClientMessage, MatchInfo, Snapshot } from '../base/protocol';
import { rememberFacts } from './game-catalogue';
import { keepToken } from './memberships';
import { LiveTable } from './table.svelte';

const host = vi.hoisted(() => ({
  version: 'one' as string | undefined,
  events: null! as ChannelEvents,
  heard: [] as { type: string; id: number }[],
}));
vi.mock('#backend', () => ({
  backend: {
    openChannel(_: string, events: ChannelEvents) {
      Object.assign(host, { events, heard: [] });
      return { send: (text: string) => host.heard.push(JSON.parse(text)), close() {} };
    },
    silenceMs: () => 60_000,
    snapshotVersion: () => host.version,
  },
}));
vi.mock('./game-catalogue', () => ({ rememberFacts: vi.fn(), factsFor: () => 'facts' }));

const CODE = 'BCDFGH';
const MOVE: ClientMessage = { type: 'move', seat: 0, decision: 7, move: 'play lion' };
const ME = { id: 1, mine: true };
const event = (kind: string) => ({ kind, args: {}, flows: [], lines: [] });

function snapshot(match: Partial<Record<keyof MatchInfo, unknown>> = {}, table = {}): Snapshot {
  const players = [ME, { id: 2, mine: false }];
  return {
    ...{ type: 'table', code: CODE, member: 1, attached: null, open_hands: false, players },
    ...{ facts: null, reactions: [], ...table },
    match: {
      ...{ number: 1, players, decision: { id: 7 }, take_back: null, take_backs: [] },
      ...{ events_before: 0, events: [event('deal')], seconds_left: [9, null] },
      view: { game: 'dintao', options: {}, seat: 0, waiting: [0], hand: ['lion'] },
      ...match,
    },
  } as unknown as Snapshot;
}

let tables: LiveTable[] = [];
function open(seat: 'public' | null = null): LiveTable {
  tables.push(new LiveTable(CODE, seat));
  return tables.at(-1)!;
}

const say = (message: object) => host.events.received(JSON.stringify(message));
function start(...messages: object[]): void {
  host.events.opened();
  messages.forEach(say);
}
const hide = () => dispatchEvent(new Event('pagehide'));
const stored = () => Object.values({ ...localStorage }).join();
const heard = () => host.heard.map(({ type }) => type);

function reloadedAfter(...messages: object[]): LiveTable {
  const before = open();
  start(...messages);
  hide();
  expect(stored()).toContain('lion');
  before.close();
  return open();
}

beforeEach(() => {
  localStorage.clear();
  keepToken(CODE, 'token');
  host.version = 'one';
});
afterEach(() => {
  for (const table of tables) table.close();
  tables = [];
  vi.restoreAllMocks();
});

test('the table is drawn before its host answers, with its whole log and no countdown', () => {
  const take_backs = [{ number: 5, seat: 0, after: 1 }];
  const later = snapshot({ events_before: 1, events: [event('play')], decision: { id: 8 } });
  const table = reloadedAfter(snapshot({ take_backs }), later);
  expect(table.snapshot!.match).toMatchObject({ decision: { id: 8 }, seconds_left: [null, null] });
  expect(table.events.map(({ kind }) => kind)).toEqual(['deal', 'take-back', 'play']);
  expect(table.news).toEqual([]);
  expect(rememberFacts).toHaveBeenLastCalledWith('dintao', {}, 'facts');
});

test('a move that is made on it is sent once it proves current, and done only when answered', async () => {
  const done = vi.fn();
  const moving = reloadedAfter(snapshot()).request(MOVE).then(done);
  host.events.opened();
  expect(heard()).toEqual(['hello']);
  say(snapshot());
  expect(host.heard[1]).toMatchObject(MOVE);
  await new Promise((resolve) => setTimeout(resolve));
  expect(done).not.toHaveBeenCalled();
  say({ type: 'reply', id: host.heard[1].id });
  await moving;
  expect(heard()).toEqual(['hello', 'move']);
});

test.each([
  ['another decision', snapshot({ decision: { id: 9 } })],
  ['another game', snapshot({ number: 2 })],
  ["others' moves", snapshot({ events: [event('deal'), event('play')] })],
  ['the lobby', { ...snapshot(), match: null }],
])('nothing that was asked on it is sent if the table has gone on to %s', async (_, now) => {
  const table = reloadedAfter(snapshot());
  const asked: ClientMessage[] = [MOVE, { type: 'hint', seat: 0 }, { type: 'stop' }];
  const answers = asked.map((each) => table.request(each).catch(({ reason }) => reason.code));
  start(now);
  expect(await Promise.all(answers)).toEqual(asked.map(() => 'table.stale'));
  expect(heard()).toEqual(['hello']);
  expect(table.snapshot).toEqual(now);
});

test.each([
  ['a shared device', snapshot({}, { players: [ME, { id: 2, mine: true }] })],
  ['a device with open hands', snapshot({}, { open_hands: true })],
  ["a meetup's table", snapshot({}, { attached: { meetup: 'BCDFG' } })],
  ['a game that has ended', snapshot({ stopped: true })],
])('nothing is kept of %s, nor what was kept before', (_, now) => {
  reloadedAfter(snapshot());
  start(now);
  expect(stored()).not.toContain('lion');
  hide();
  expect(stored()).not.toContain('lion');
});

test('a hand that had to be asked for is not kept, even if only one person is left', () => {
  const table = open();
  start(snapshot());
  table.look(0);
  table.look(null);
  say(snapshot());
  hide();
  expect(stored()).not.toContain('lion');
});

test('a hidden tab keeps each snapshot, and does not bring back one that another tab dropped', () => {
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  const frozen = open();
  start(snapshot());
  expect(stored()).toContain('lion');
  hidden.mockReturnValue(false);
  open();
  start(snapshot({}, { players: [ME, { id: 2, mine: true }] }));
  frozen.close();
  expect(stored()).not.toContain('lion');
});

test('a table that is gone leaves the screen and the storage, and takes no move', async () => {
  const table = reloadedAfter(snapshot());
  const moving = table.request(MOVE);
  start({ type: 'failure', error: { code: 'table.not-found' } });
  await expect(moving).rejects.toThrow('table.not-found');
  hide();
  expect([table.snapshot, heard()]).toEqual([null, ['hello']]);
  expect(stored()).not.toContain('lion');
});

test.each([
  ['another version', () => (host.version = 'two')],
  ['another token', () => keepToken(CODE, 'other')],
])('it is dropped unseen by a page with %s', (_, change) => {
  reloadedAfter(snapshot()).close();
  change();
  expect(open().snapshot).toBeNull();
  expect(stored()).not.toContain('lion');
});

test('a shared screen does not show it', () => {
  reloadedAfter(snapshot());
  expect(open('public').snapshot).toBeNull();
});

test("nothing is kept of a server's table, or another browser's", () => {
  host.version = undefined;
  open();
  start(snapshot());
  hide();
  expect(stored()).not.toContain('lion');
});
