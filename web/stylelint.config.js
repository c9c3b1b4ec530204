// Keeps styles to the scales of src/ui/tokens.css. A size may also follow from a card's or a tap's.
const NAMED = /var\(--/;
const GAPS = /^(0|var\(--[\w-]+\)|\s)+$|^(calc|min|clamp|var)\(.*--/;

/** Scenery that is drawn with CSS, in colours and proportions of its own. */
const DRAWINGS = [
  '**/art/**',
  'src/games/ali/{Face,Market,Picnic,Race}.svelte',
  'src/games/dintao/{EventBanner,PlayerSummary,Prize,Square,culture/Street}.svelte',
];

const colours = {
  'color-no-hex': true,
  'color-named': 'never',
  'function-disallowed-list': ['rgb', 'rgba', 'hsl', 'hsla', 'hwb', 'oklch'],
};
const anyColour = Object.fromEntries(Object.keys(colours).map((rule) => [rule, null]));
const layers = { 'z-index': [/^var\(--z-\w+\)$/] };

export default {
  reportNeedlessDisables: true,
  rules: {
    ...colours,
    'declaration-property-value-allowed-list': {
      ...layers,
      '/^font(-size)?$/': [NAMED, 'inherit'],
      '/^(row-|column-)?gap$/': [GAPS],
    },
    // An animation that never ends keeps a phone drawing while its page only waits.
    'declaration-property-value-disallowed-list': { '/^animation/': [/infinite/] },
    // After `:has()`, a bare tag makes Chromium restyle every such element at each change of the page.
    'selector-disallowed-list': [/:has\(.*\)[\s>+~]+(:global\()?[a-z*][\w-]*\)?$/s],
    'media-feature-name-disallowed-list': [/width$/, /height$/],
  },
  overrides: [
    { files: ['**/*.svelte'], customSyntax: 'postcss-html' },
    { files: ['src/ui/tokens.css', 'src/games/*/theme.css'], rules: anyColour },
    // This one lasts only while a hint is being worked out.
    {
      files: ['src/stage/hints/*.svelte'],
      rules: { 'declaration-property-value-disallowed-list': null },
    },
    { files: DRAWINGS, rules: { ...anyColour, 'declaration-property-value-allowed-list': layers } },
  ],
};
