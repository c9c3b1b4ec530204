// Builds the service worker last, since it lists every other file of the site. So does the page.
import fs from 'node:fs';
import path from 'node:path';
import { build, type Plugin, type ResolvedConfig } from 'vite';
import { LIST_ID, type SiteFile } from '../src/app/web-app/messages.ts';
import { filesIn, hashOf } from './hashed-folders.ts';
import { PREVIEW } from './link-preview.ts';
import { inEveryLanguage } from './startup-notices.ts';

const NOT_FOR_A_GAME = /licence|\.png$|\/(lessons|puzzles)\//;

const described = (url: string, content: string | Buffer): SiteFile => ({
  url,
  hash: hashOf(content),
  size: content.length,
  isEarly: !NOT_FOR_A_GAME.test(url),
});

// As src/app/web-app/python.ts needs them. It works on each while the next is on its way.
const FOR_PYTHON = [
  /\/python-\w+\/(?!.*tgz$)|\.worker-/,
  /\/renao\.tgz$/,
  /\/pydantic\.tgz$/,
  /\/tables\.tgz$/,
];

/** After Python come the other pages, then the weights and puzzles, then what no game needs. */
function stageOf({ url, isEarly }: SiteFile): number {
  if (!isEarly) return FOR_PYTHON.length + 2;
  const stage = FOR_PYTHON.findIndex((pattern) => pattern.test(url));
  return stage >= 0 ? stage : FOR_PYTHON.length + Number(url.endsWith('.tgz'));
}

/** In the order of their download. */
const inOrder = (files: SiteFile[]) =>
  files.sort((a, b) => stageOf(a) - stageOf(b) || a.size - b.size);

/** In place of the browser's error page. It can load no other file. */
function notDownloaded(locales: string): string {
  const notices = inEveryLanguage(locales, 'startup.offline');
  return [
    '<!doctype html><title>Renao 熱鬧</title><meta name="color-scheme" content="dark">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta http-equiv="refresh" content="10">',
    '<body style="font: 1.1rem/1.5 sans-serif; margin: 2rem auto; max-width: 30rem; padding: 1rem">',
    ...notices.map(({ lang, text }) => `<p lang="${lang}">${text}</p>`),
  ].join('');
}

export function serviceWorker(entry: string, locales: string): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'service-worker',
    configResolved: (resolved) => void (config = resolved),
    async writeBundle({ dir }) {
      const others = filesIn(dir!)
        .filter(([url]) => url !== 'index.html' && url !== PREVIEW) // only chats fetch that
        .map(([url, content]) => described(url, content));
      // A copy of the page is kept, because `index.html` may be another version's by then.
      const html = fs.readFileSync(path.join(dir!, 'index.html'), 'utf8');
      const page = `assets/page-${hashOf(html, JSON.stringify(others))}.html`;
      const list = JSON.stringify(inOrder([described(page, html), ...others]));
      const tag = `<script type="application/json" id="${LIST_ID}">${list}</script>`;
      for (const name of ['index.html', page])
        fs.writeFileSync(path.join(dir!, name), html.replace('</head>', `${tag}</head>`));

      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        define: {
          FILES: list,
          PAGE: JSON.stringify(page),
          NOT_DOWNLOADED: JSON.stringify(notDownloaded(locales)),
        },
        build: {
          target: config.build.target,
          outDir: dir,
          emptyOutDir: false,
          rolldownOptions: {
            input: entry,
            output: { format: 'iife', entryFileNames: 'service-worker.js' },
          },
        },
      });
    },
  };
}
