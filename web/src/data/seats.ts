// Bringing a seat to another browser, without the host.
import { get, post } from '../base/net/http';
import type { Opened, Summary } from '../base/protocol';
import { keepToken } from './memberships';
import type { LiveTable } from './table.svelte';
import { privateLink, tokenHeader } from './tables';

const postAsMember = <T>(code: string, route: string, body: object) =>
  post<T>(`tables/${code}/${route}`, body, tokenHeader(code));

async function enter(table: LiveTable, route: string, body: object): Promise<void> {
  keepToken(table.code, (await postAsMember<Opened>(table.code, route, body)).token);
  await table.useSavedToken();
}

export const makeSeatLink = (code: string, players: number[]) =>
  privateLink(code, `tables/${code}/seat-links`, { players });

export const linkedPlayers = (code: string, key: string) =>
  postAsMember<number[]>(code, 'linked-players', { key });

export const useSeatLink = (table: LiveTable, key: string) => enter(table, 'handover', { key });

/** Only for the server's owner. With no players, it takes over the hosting. */
export const recover = (table: LiveTable, players: number[]) =>
  enter(table, 'recovery', { players });

/** None, but for the server's owner. */
export const newestTables = () => get<Summary[]>('newest-tables');
