import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { brushFont } from './scripts/brush-font.ts';

export default defineConfig({
  base: './', // a proxy may serve the page under any path
  plugins: [svelte(), brushFont('../src/renao/locales')],
  build: {
    target: 'safari16',
    outDir: '../src/renao/server/client',
    emptyOutDir: true,
    assetsInlineLimit: 0, // so that a content security policy need not allow `data:`
    license: { fileName: 'licences.txt' },
  },
  server: { fs: { allow: ['.', '../src/renao/locales'] } },
});
