import { backend } from '#backend';
import { get, post, Refusal } from '../base/net/http';
import type {
  ContinuedTable,
  Invitation,
  Message,
  NewTable,
  Opened,
  SeatLink,
  Summary,
} from '../base/protocol';
import { page } from '../base/route';
import { isMeetupCode, tidyCode } from '../base/typed';
import { haveOneHost } from './hosts';
import { forgetSnapshotOf } from './last-snapshot';
import { keepToken, markGone, memberships } from './memberships';

export { tidyCode };

const MOST_LISTED = 40;

export async function openTable(table: NewTable | ContinuedTable): Promise<string> {
  const path = 'position' in table ? 'continued-tables' : 'tables';
  const { code, token } = await post<Opened>(path, table);
  keepToken(code, token);
  return code;
}

/** With our token, we are answered even if someone on our network has been guessing codes. */
export function tokenHeader(code: string): HeadersInit {
  const token = memberships()[tidyCode(code)]?.token;
  return token ? { 'Renao-Token': token } : {};
}

/** Refusals that asking again will not change. */
export const isOutOfReach = ({ code }: Message) =>
  code === 'table.not-found' || code === 'meetup.private-table';

/** A meetup's table opens to the meetup's own tokens. True if there is now a new one to try. */
export function borrowToken(table: string, { code, args }: Message): boolean {
  const all = memberships();
  const meetup = String(args?.code);
  const token = code === 'meetup.private-table' && haveOneHost(table, meetup) && all[meetup]?.token;
  if (!token || token === all[table]?.token) return false;
  keepToken(table, token);
  return true;
}

export async function getAbout<T>(code: string, path: string): Promise<T> {
  try {
    return await get<T>(path, tokenHeader(code));
  } catch (error) {
    if (error instanceof Refusal && borrowToken(tidyCode(code), error.reason))
      return get<T>(path, tokenHeader(code));
    throw error;
  }
}

/** Of this browser's tables or meetups, from the newest. The `unreached` have no summary to be had. */
export async function summariesOf<T>(
  wanted: (code: string) => boolean,
  ask: (code: string) => Promise<T>,
): Promise<{ summaries: T[]; unreached: string[] }> {
  const codes = Object.entries(memberships())
    .filter(([code, { gone }]) => !gone && wanted(code))
    .sort(([, a], [, b]) => b.at - a.at)
    .slice(0, MOST_LISTED)
    .map(([code]) => code);
  const unreached = new Set<string>();
  const answers = codes.map((code) =>
    ask(code).then(
      (summary) => [summary],
      (error) => {
        if (!(error instanceof Refusal)) throw error;
        if (error.reason.code.startsWith('peers.')) unreached.add(code);
        else if (isOutOfReach(error.reason)) {
          markGone(code, true);
          forgetSnapshotOf(code);
        } else throw error;
        return [];
      },
    ),
  );
  const summaries = (await Promise.all(answers)).flat();
  return { summaries, unreached: codes.filter((code) => unreached.has(code)) };
}

export const summaryOf = (code: string) => getAbout<Summary>(code, `tables/${code}`);

export const recordPath = (code: string, number: number | string) =>
  `tables/${tidyCode(code)}/records/${Number(number)}`;

/** `table` is the number of one at a meetup, for its printed sheet. */
export async function invitationTo(code: string, table = 0): Promise<Invitation> {
  const query = new URLSearchParams({ page: page(), ...(table > 0 && { table: String(table) }) });
  const path = `${isMeetupCode(code) ? 'meetups' : 'tables'}/${code}/invitation?${query}`;
  const invitation = await getAbout<Invitation>(code, path);
  return { ...invitation, link: invitation.link && withHostKey(code, invitation.link) };
}

/** A link to a table in a browser needs its key, and there is none until phones are let in. */
function withHostKey(code: string, link: string): string | null {
  if (!backend.peers) return link;
  const key = backend.peers.keyOf(code);
  return key ? `${link}${link.includes('#') ? '&' : '#'}host=${key}` : null;
}

export async function privateLink(code: string, path: string, body: object): Promise<SeatLink> {
  const made = await post<SeatLink>(path, { ...body, page: page() }, tokenHeader(code));
  const link = withHostKey(code, made.link);
  return link ? { ...made, link } : { ...made, travels: false };
}

/** What someone would type to reach the server that a link leads to. */
export const addressOf = (link: string) => link.replace(/^https?:\/\/|\/?\?.*/g, '');
