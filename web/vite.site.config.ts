// The web app, for `make site`: the client of vite.config.ts, with Python in place of a server.
import path from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { brushFont } from './scripts/brush-font.ts';
import { hashedFolders } from './scripts/hashed-folders.ts';
import { linkPreview } from './scripts/link-preview.ts';
import { iceServersIn, relaysIn } from './scripts/peer-settings.ts';
import { serviceWorker } from './scripts/service-worker.ts';
import { startupNotices } from './scripts/startup-notices.ts';
import { webAppManifest } from './scripts/web-app-manifest.ts';
import client, { ALIASES, PYTHON } from './vite.config.ts';

const RELAYS = relaysIn(process.env.RENAO_RELAYS);
const ICE_SERVERS = iceServersIn(process.env.RENAO_ICE_SERVERS);

// A static host sends no such header. Workers take none from the page, so it need not allow Python.
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
  `connect-src 'self' ${RELAYS.map((relay) => new URL(relay).origin).join(' ')}; ` +
  "manifest-src 'self'; base-uri 'none'; form-action 'none'";

const page: Plugin = {
  name: 'web-app-page',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => ({
      html: html.replace('/src/app/main.ts', '/src/app/web-app/main.ts'),
      tags: [{ tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } }],
    }),
  },
};

export default defineConfig({
  ...client,
  define: { RELAYS: JSON.stringify(RELAYS), ICE_SERVERS: JSON.stringify(ICE_SERVERS) },
  envPrefix: 'RENAO_DOWNLOADS',
  resolve: {
    alias: [
      ...ALIASES,
      { find: '#backend', replacement: path.resolve('src/app/web-app/backend.ts') },
    ],
  },
  plugins: [
    svelte(),
    brushFont(PYTHON),
    startupNotices(`${PYTHON}/locales`, { 'startup.not-loaded': 'startup.not-downloaded' }),
    page,
    linkPreview(`${PYTHON}/locales`, process.env.RENAO_SITE_URL),
    webAppManifest('public/favicon.svg'),
    hashedFolders({
      reference: '../build/reference',
      python: '../build/runtime/python',
      renao: '../build/runtime/renao',
    }),
    serviceWorker('src/app/web-app/service-worker.ts', `${PYTHON}/locales`),
  ],
  worker: { format: 'es' },
  build: { ...client.build, outDir: '../dist/site' },
});
