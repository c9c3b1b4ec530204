import path from 'node:path';
import globalData from '@csstools/postcss-global-data';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import customMedia from 'postcss-custom-media';
import { defineConfig } from 'vite';
import { OLDEST } from './scripts/browsers.ts';
import { brushFont } from './scripts/brush-font.ts';
import { linkPreview } from './scripts/link-preview.ts';
import { startupNotices } from './scripts/startup-notices.ts';

export const PYTHON = '../src/renao'; // the catalogues are in its `locales` folders

export const ALIASES = [
  {
    find: /^fflate$/,
    replacement: path.resolve('src/features/meetup/roster/fflate-without-workers.ts'),
  },
];

const SHARED = /[\\/]src[\\/](base|data|ui|stage)[\\/]/;

export default defineConfig({
  base: './', // a proxy may serve the page under any path
  resolve: { alias: ALIASES },
  plugins: [
    svelte(),
    brushFont(PYTHON),
    startupNotices(`${PYTHON}/locales`),
    linkPreview(`${PYTHON}/locales`),
  ],
  // Components name their breakpoints, which no browser can do yet.
  css: { postcss: { plugins: [globalData({ files: ['src/ui/tokens.css'] }), customMedia()] } },
  build: {
    target: Object.entries(OLDEST).map(([browser, version]) => `${browser}${version}`),
    outDir: '../src/renao/server/client',
    cssCodeSplit: false, // it is small, and keeps one order whichever page comes first
    emptyOutDir: true,
    assetsInlineLimit: 0, // so that a content security policy need not allow `data:`
    // Each page is a chunk, and what they share is one more, in place of dozens of tiny ones.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'shared', minShareCount: 2, test: SHARED }] } },
    },
    license: { fileName: 'licences.txt' },
  },
  server: { fs: { allow: ['.', PYTHON] } },
});
