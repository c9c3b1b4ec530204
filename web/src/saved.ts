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
}

/** The tables that this browser belongs to, by code. */
export const memberships = () => load<Record<string, Membership>>('tables', {});

export function keepToken(code: string, token: string): void {
  save('tables', { ...memberships(), [code]: { token, at: Date.now() } });
}
