import { backend } from '#backend';
import { afterEach, expect, test, vi } from 'vitest';
import { change } from '../base/settings.svelte';
import { LiveTable } from './table.svelte';

const [PERSON, BOT] = [1, 2];
let table: LiveTable;
afterEach(() => table.close());

test.each([
  { botReactions: true, shown: [PERSON, BOT] },
  { botReactions: false, shown: [PERSON] },
])('with botReactions $botReactions, those of $shown are shown', ({ botReactions, shown }) => {
  change({ botReactions });
  const open = vi.spyOn(backend, 'openChannel').mockReturnValue({ send() {}, close() {} });
  table = new LiveTable('BCDFGH');
  const players = [PERSON, BOT].map((id) => ({ id, person: id === PERSON }));
  const reactions = players.map(({ id }) => ({ player: id }));
  const [, channel] = open.mock.lastCall!;
  channel.opened();
  channel.received(JSON.stringify({ type: 'table', match: null, players, reactions }));
  expect([...table.reactions.keys()]).toEqual(shown);
  expect(table.snapshot!.reactions.map(({ player }) => player)).toEqual(shown);
});
