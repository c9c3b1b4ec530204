// The tables and meetups that run in someone else's browser. A server's page has none.
import { load, save } from '../base/storage/saved';
import { memberships } from './memberships';

/** It is stored, by code. */
interface Host {
  /** From the link. It leads to the host, and proves who they are. */
  key: string;
  /** As they last gave it. */
  name?: string;
  /** What they last said of the table, for lists that are shown while they are away. */
  summary?: object;
}

const hosts = () => load<Record<string, Host>>('hosts', {});

export const hostOf = (code: string): Host | undefined => hosts()[code];

export const haveOneHost = (a: string, b: string) => hostOf(a)?.key === hostOf(b)?.key;

/** False if we have a token for that code elsewhere, which a forged link could otherwise get. */
export function rememberHost(code: string, key: string): boolean {
  if (hostOf(code)?.key === key) return true;
  if (code in memberships()) return false;
  save('hosts', { ...hosts(), [code]: { key } });
  return true;
}

/** A meetup's tables are where it is. */
export function rememberTablesOf(meetup: string, tables: string[]): void {
  const host = hostOf(meetup);
  if (host) for (const code of tables) if (!hostOf(code)) rememberHost(code, host.key);
}

export function updateHost(code: string, changes: Omit<Host, 'key'>): void {
  const all = hosts();
  if (all[code]) save('hosts', { ...all, [code]: { ...all[code], ...changes } });
}
