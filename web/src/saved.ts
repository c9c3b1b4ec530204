// What this browser remembers. Private windows and in-app browsers may refuse storage, and then it
// lasts as long as the page.
import { on } from 'svelte/events';

const fallback = new Map<string, string>();

type Keeper = 'browser' | 'tab';
const storage = (keeper: Keeper) => (keeper === 'tab' ? sessionStorage : localStorage);

export function load<T extends object>(key: string, defaults: T, keeper: Keeper = 'browser'): T {
  try {
    const text = fallback.get(key) ?? storage(keeper).getItem(`renao.${key}`);
    return { ...defaults, ...JSON.parse(text ?? '{}') };
  } catch {
    return { ...defaults };
  }
}

export function save(key: string, value: object, keeper: Keeper = 'browser'): void {
  const text = JSON.stringify(value);
  try {
    storage(keeper).setItem(`renao.${key}`, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
}

/** Calls back whenever another tab saves under this key, until the function returned is called. */
export const watch = (key: string, changed: () => void) =>
  on(window, 'storage', (event) => event.key === `renao.${key}` && changed());

export interface Membership {
  token: string;
  at: number;
  /** The server no longer has it. Asking again and again would count as guessing. */
  gone?: boolean;
  /** The number of the last lost seat that the viewer has been told of. */
  read?: number;
  /** A seat has been asked for, and not given. It is the number of the last seat lost before that. */
  askedAfter?: number;
  /** Whether a hint was shown, for each game that was played here, by its number. */
  hinted?: Record<number, boolean>;
  /** The number of the last game that has been copied into the history. */
  archivedTo?: number;
}

/** The tables and meetups that this browser belongs to, by code. */
export const memberships = () => load<Record<string, Membership>>('tables', {});

export function keepToken(code: string, token: string): void {
  const all = memberships();
  if (all[code]?.token !== token) save('tables', { ...all, [code]: { token, at: Date.now() } });
}

/** The token is kept, since the table may yet come back from a backup. */
export function markGone(code: string, gone: boolean): void {
  const all = memberships();
  if (all[code] && !!all[code].gone !== gone)
    save('tables', { ...all, [code]: { ...all[code], gone } });
}

export function updateMembership(code: string, changes: Partial<Membership>): void {
  const all = memberships();
  if (all[code]) save('tables', { ...all, [code]: { ...all[code], ...changes } });
}

/** Separate tables that this browser opened for a class, before there were meetups. */
export const classCodes = () => load('class', { codes: [] as string[] }).codes;
