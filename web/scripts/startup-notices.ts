// Writes into index.html what it must say when the client cannot start. No catalogue has been
// fetched by then, and perhaps no script runs, so each notice is there in every language.
import fs from 'node:fs';
import path from 'node:path';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import { type Catalogue, format, LANGUAGES } from '../src/base/i18n/format.ts';
import { OLDEST } from './browsers.ts';

function catalogueIn(folder: string): Catalogue {
  const parts = fs.readdirSync(folder).filter((name) => name.endsWith('.json'));
  const read = (part: string) => JSON.parse(fs.readFileSync(path.join(folder, part), 'utf8'));
  return Object.assign({}, ...parts.map(read));
}

export const inEveryLanguage = (locales: string, code: string) =>
  Object.keys(LANGUAGES).map((lang) => ({
    lang,
    text: format(catalogueIn(path.join(locales, lang)), code, OLDEST),
  }));

/** `reworded` has other keys to use for some of them. */
export function startupNotices(locales: string, reworded: Record<string, string> = {}): Plugin {
  const wordings = (code: string) => inEveryLanguage(locales, reworded[code] ?? code);

  const inEach = (tag: string, code: string): HtmlTagDescriptor[] =>
    wordings(code).map(({ lang, text }) => ({ tag, attrs: { lang }, children: text }));

  const button = (id: string, attrs: HtmlTagDescriptor['attrs']): HtmlTagDescriptor => ({
    tag: 'button',
    attrs: { id, ...attrs },
    children: inEach('span', `startup.${id}`),
  });

  const notice = (id: string, ...more: HtmlTagDescriptor[]): HtmlTagDescriptor => ({
    tag: 'div',
    attrs: { id, role: 'alert', hidden: true },
    children: [...inEach('p', `startup.${id}`), ...more],
  });

  return {
    name: 'startup-notices',
    transformIndexHtml() {
      const children = [
        { tag: 'noscript', children: inEach('p', 'startup.no-scripts') },
        notice('too-old', button('anyway', { hidden: true })),
        notice('left-line', button('stay', { class: 'button' })),
        notice('not-loaded'),
      ];
      return [{ tag: 'div', attrs: { id: 'startup' }, children, injectTo: 'body-prepend' }];
    },
  };
}
