import { beforeEach, expect, test } from 'vitest';
import { Refusal } from '../base/net/http';
import { memberships } from './memberships';
import { summariesOf } from './tables';

const everyTable = () => true;
const refusing = (refusals: Record<string, string>) => async (code: string) => {
  if (refusals[code]) throw new Refusal({ code: refusals[code] });
  return { code };
};

beforeEach(() => {
  const codes = ['BCDFG', 'HJKMN', 'PQRTV'];
  const tables = codes.map((code, at) => [code, { token: 'ours', at }]);
  localStorage['renao.tables'] = JSON.stringify(Object.fromEntries(tables));
});

test('a table whose host is away is still listed, and one that is gone is not', async () => {
  const ask = refusing({ BCDFG: 'peers.not-reached', HJKMN: 'table.not-found' });
  expect(await summariesOf(everyTable, ask)).toEqual({
    summaries: [{ code: 'PQRTV' }],
    unreached: ['BCDFG'],
  });
  const { BCDFG, HJKMN } = memberships();
  expect([BCDFG.gone, HJKMN.gone]).toEqual([undefined, true]);
});

test('any other refusal fails the list, and no table is taken for gone', async () => {
  await expect(summariesOf(everyTable, refusing({ HJKMN: 'app.unreachable' }))).rejects.toThrow(
    Refusal,
  );
  expect(memberships().HJKMN.gone).toBeUndefined();
});
