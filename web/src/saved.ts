// What this browser remembers. Private windows and in-app browsers may refuse storage, and then it
// lasts as long as the page.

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
  } catch {
    fallback.set(key, text);
  }
}

export interface Membership {
  token: string;
  at: number;
  /** The server no longer has it. Asking again and again would count as guessing. */
  gone?: boolean;
}

/** The tables that this browser belongs to, by code. */
export const memberships = () => load<Record<string, Membership>>('tables', {});

export function keepToken(code: string, token: string): void {
  save('tables', { ...memberships(), [code]: { token, at: Date.now() } });
}

/** The token is kept, since the table may yet come back from a backup. */
export function markGone(code: string, gone: boolean): void {
  const all = memberships();
  if (all[code] && !!all[code].gone !== gone)
    save('tables', { ...all, [code]: { ...all[code], gone } });
}

/** The player that this browser last asked to remove. Kept here so that its other tabs know. */
export const lastRemoval = () => load('removal', { code: '', player: 0 });
export const keepRemoval = (code: string, player: number) => save('removal', { code, player });
