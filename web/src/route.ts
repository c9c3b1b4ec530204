// Pages are told apart by the query alone, so the client works under any path.
import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

type Query = Record<string, string>;

const subscribe = createSubscriber((update) => on(window, 'popstate', update));

export function route(): Query {
  subscribe();
  return Object.fromEntries(new URLSearchParams(location.search));
}

/** The client's own address, with no query. */
export const page = () => new URL('.', location.href).href;

export function href(to: Query = {}): string {
  const search = new URLSearchParams(to).toString();
  return search ? `./?${search}` : './';
}

export function go(to: Query = {}, how: 'push' | 'replace' = 'push'): void {
  history[`${how}State`](null, '', href(to));
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

/** Follow a plain click on a link to one of our pages without reloading. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest('a');
  if (!link || link.target || event.metaKey || event.ctrlKey || event.shiftKey) return;
  if (link.href.split('?')[0] !== page()) return;
  event.preventDefault();
  go(Object.fromEntries(new URLSearchParams(link.search)));
}
