// What a chat shows for a link: Open Graph tags and their picture. They are the same for every
// link, so they can name no player. There is no `og:url`, which would lead away from the table.
import type { Plugin } from 'vite';
import { avatar } from '../src/ui/art/avatars.ts';
import { box, fill, type Layer, place, sunburst } from '../src/ui/art/draw.ts';
import { lantern } from '../src/ui/art/lantern.ts';
import { pngOf } from './png.ts';
import { inEveryLanguage } from './startup-notices.ts';
import { GROUND, NAME } from './web-app-manifest.ts';

/** `server/api/pages.py` knows it too. */
export const PREVIEW = 'preview.png';

const [WIDTH, HEIGHT] = [600, 315];
const LANGUAGES = ['en', 'zh-Hant']; // those of the name, since a crawler does not say who will read

/** Players round the lantern, which is all that is left where a chat crops to a square. */
function picture(): string {
  const seats = [
    [68, 112],
    [108, 232],
    [492, 232],
    [532, 112],
  ];
  const drawing = [
    fill(GROUND, box(0, 0, WIDTH, HEIGHT)),
    fill('#2a2150', sunburst(WIDTH / 2, 145, WIDTH, 12)),
    ...place(lantern(), WIDTH / 2, 150, 2.9),
    ...seats.flatMap(([x, y], index) => place(avatar(index, false), x, y, 1.05)),
  ];
  const path = ({ d, fill, stroke = 'none', width = 0, opacity = 1, transform = '' }: Layer) =>
    `<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"
      opacity="${opacity}" transform="${transform}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}"
    stroke-linecap="round" stroke-linejoin="round">${drawing.map(path).join('')}</svg>`;
}

/** Crawlers want it whole. With no `site` it is left relative, and a server completes it. */
export function pictureAddress(site?: string): string {
  if (!site) return PREVIEW;
  if (!/^https?:\/\/[^?#@]+$/.test(site) || !URL.canParse(site))
    throw new Error("RENAO_SITE_URL must be the site's address, like https://example.org/renao/");
  return new URL(PREVIEW, site.replace(/\/?$/, '/')).href;
}

/** `site` is the address at which the build will be published. */
export function linkPreview(locales: string, site?: string): Plugin {
  const image = pictureAddress(site);
  return {
    name: 'link-preview',
    transformIndexHtml() {
      const description = inEveryLanguage(locales, 'home.tagline')
        .filter(({ lang }) => LANGUAGES.includes(lang))
        .map(({ text }) => text)
        .join(' ');
      const graph = {
        type: 'website',
        title: NAME,
        description,
        image,
        'image:width': `${WIDTH}`,
        'image:height': `${HEIGHT}`,
      };
      return [
        { name: 'description', content: description },
        ...Object.entries(graph).map(([key, content]) => ({ property: `og:${key}`, content })),
      ].map((attrs) => ({ tag: 'meta', attrs, injectTo: 'head' }));
    },
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: PREVIEW, source: await pngOf(picture(), WIDTH) });
    },
  };
}
