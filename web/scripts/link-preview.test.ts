// @vitest-environment node
import { expect, test } from 'vitest';
import { pictureAddress } from './link-preview.ts';

test.each(['https://example.org/renao', 'https://example.org/renao/'])(
  'the picture is in the folder of %s',
  (site) => expect(pictureAddress(site)).toBe('https://example.org/renao/preview.png'),
);

test.each(['example.org', 'ftp://example.org', 'https://example.org/?t=B', 'https://a b/'])(
  '%s is refused as the address of a site',
  (site) => expect(() => pictureAddress(site)).toThrow('RENAO_SITE_URL'),
);
