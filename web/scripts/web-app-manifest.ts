// What a phone needs to put the site on its home screen: a manifest, and icons drawn from the favicon.
import fs from 'node:fs';
import type { Plugin } from 'vite';
import { pngOf } from './png.ts';

export const NAME = 'Renao 熱鬧';
export const GROUND = '#17122b';
const MANIFEST = 'manifest.webmanifest';
const APPLE_ICON = 'apple-touch-icon.png';

export function webAppManifest(favicon: string): Plugin {
  const svg = fs.readFileSync(favicon, 'utf8');
  // Phones crop an icon to a shape of their own, which spares only a circle of four fifths its width.
  const padded = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <rect width="100" height="100" fill="${GROUND}"/>
    ${svg.replace('<svg', '<svg x="12" y="12" width="76" height="76"')}
  </svg>`;
  const icons = [
    { src: 'icon-192.png', size: 192, purpose: 'any', svg },
    { src: 'icon-512.png', size: 512, purpose: 'any', svg },
    { src: 'icon-maskable.png', size: 512, purpose: 'maskable', svg: padded },
  ];
  const manifest = {
    name: NAME,
    short_name: NAME,
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: GROUND,
    theme_color: GROUND,
    icons: icons.map(({ src, size, purpose }) => ({
      src,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  };

  return {
    name: 'web-app-manifest',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: `./${MANIFEST}` }, injectTo: 'head' },
      {
        tag: 'link',
        attrs: { rel: 'apple-touch-icon', href: `./${APPLE_ICON}` },
        injectTo: 'head',
      },
    ],
    async generateBundle() {
      for (const { src, size, svg } of [...icons, { src: APPLE_ICON, size: 180, svg: padded }]) {
        this.emitFile({ type: 'asset', fileName: src, source: await pngOf(svg, size) });
      }
      this.emitFile({ type: 'asset', fileName: MANIFEST, source: JSON.stringify(manifest) });
    },
  };
}
