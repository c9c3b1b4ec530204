import { t } from '../i18n/language.svelte';
import type { Invitation, NewTable, Opened } from '../protocol';
import { page } from '../route';
import { keepToken } from '../saved';
import { get, post } from './http';

export async function openTable(table: NewTable): Promise<string> {
  const { code, token } = await post<Opened>('tables', table);
  keepToken(code, token);
  return code;
}

/** A code as the server writes it, however it was typed. */
export const tidyCode = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/[^a-z0-9]/gi, '')
    .toUpperCase();

export const recordPath = (code: string, number: number | string) =>
  `tables/${tidyCode(code)}/records/${Number(number)}`;

/** Names for new bots that nobody at the table has. */
export function botNames(taken: string[]): string[] {
  const used = new Set(taken.map((name) => name.trim().toLowerCase()));
  const names = t('app.bot-names').split(',');
  return [...names, ...names.map((name) => `${name} 2`)].filter((n) => !used.has(n.toLowerCase()));
}

export const invitationTo = (code: string) =>
  get<Invitation>(`tables/${code}/invitation?${new URLSearchParams({ page: page() })}`);

/** What someone would type to reach the server that a link leads to. */
export const addressOf = (link: string) => link.replace(/^http:\/\/|\/?\?.*/g, '');
