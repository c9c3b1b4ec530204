// Pages are told apart by the query alone, so the client works under any path. One value is
// kept in the fragment instead: a shared game's `record`, which no host should see or cut short.
// So is the `host` of a table in the web app, which stays there for as long as that table does.
import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import { tidyCode } from './typed';

export type Query = Record<string, string>;

/** People keep links, so none of these may be renamed. `app/routes.ts` says what each one shows. */
export type PageName =
  | 'album'
  | 'bots'
  | 'box'
  | 'class'
  | 'friends'
  | 'lesson'
  | 'mine'
  | 'progress'
  | 'puzzle'
  | 'puzzles'
  | 'replay'
  | 'results'
  | 'retry'
  | 'review'
  | 'rules'
  | 'screen'
  | 'sheets';

/** With no `page` it leads to the table or meetup whose code is `t`, or else home. */
export interface Address {
  page?: PageName;
  [key: string]: string | undefined;
}

// `t` is for `tidyCode` to read.
const ONE_WORD = ['page', 'game', 'n', 'seat', 'at', 'review', 'record', 'table'];
const GUARD = 'sheet';
let guarded: string | null = null; // the query of the page that added a step to the history

const subscribe = createSubscriber((update) => on(window, 'popstate', update));

const recordIn = (hash: string) => parse(hash.slice(1)).record as string | undefined;

function searchOf({ search, hash }: Location | HTMLAnchorElement): string {
  const record = recordIn(hash);
  return record === undefined ? search : `${search}&record=${record}`;
}

/** The query as text, which stays equal for as long as the page is the same one. */
export function search(): string {
  subscribe();
  return searchOf(location);
}

/** A link may be pasted with words or a full stop after it, which end up in its last value. */
export function parse(text: string): Query {
  const query = Object.fromEntries(new URLSearchParams(text));
  for (const key of ONE_WORD) {
    if (key in query) query[key] = query[key].replace(/[^a-z0-9].*/is, '');
  }
  return query;
}

/** The client's own address, with no query. */
export const page = () => new URL('.', location.href).href;

/** The fragment for another address of the table that is open, so that it works in any browser. */
function hostKeyFor(t: string | undefined): Query {
  const { host } = bookmarked();
  return host && t && tidyCode(t) === tidyCode(parse(location.search).t ?? '') ? { host } : {};
}

export function href({ record, ...to }: Address = {}): string {
  const search = new URLSearchParams(to as Query).toString();
  const fragment =
    record === undefined ? `${new URLSearchParams(hostKeyFor(to.t))}` : `record=${record}`;
  return (search ? `./?${search}` : './') + (fragment && `#${fragment}`);
}

export function go(to: Address = {}, how: 'push' | 'replace' = 'push'): void {
  history[`${history.state === GUARD ? 'replace' : how}State`](null, '', href(to));
  guarded = null;
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

/** Note the reader's place in this page, for a reload. It stays the same page. */
export function bookmark(place: Query): void {
  const address = new URL(location.href);
  const record = recordIn(address.hash);
  const host = hostKeyFor(parse(address.search).t);
  address.hash = new URLSearchParams({ ...(record && { record }), ...place, ...host }).toString();
  history.replaceState(history.state, '', address);
}

export const bookmarked = () => parse(location.hash.slice(1));

/** Follow a plain click on a link to one of our pages without reloading. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest('a');
  if (!link || link.target || event.metaKey || event.ctrlKey || event.shiftKey) return;
  if (link.href.split('?')[0] !== page()) return;
  event.preventDefault();
  go(parse(searchOf(link)));
}

/** Add a step to the history, so that Back closes a sheet and does not leave the page. */
export function guardAgainstBack(): void {
  if (history.state !== GUARD) history.pushState(GUARD, '');
  guarded = searchOf(location);
}

/** If the sheets were closed some other way, the step is spent and Back means back. */
export function closeSheetsOnBack(): void {
  const sheets = document.querySelectorAll<HTMLDialogElement>('dialog[open]');
  for (const sheet of sheets) sheet.close();
  // Another game's link, pasted over this one, also fires `popstate`, but is not Back.
  if (guarded === searchOf(location) && sheets.length === 0) history.back();
  guarded = null;
}
