// For ESLint. Keeps the client within Baseline 2022, which is what the browsers in `scripts/browsers.ts` have.
// The build lowers syntax for them, but adds no missing method or style.
import css from '@eslint/css';
import baseline from 'eslint-plugin-baseline-js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';
import svelteConfig from './svelte.config.js';

const YEAR = 2022;

// These count as later for the sake of another browser, or of a detail that we do not use.
const ALSO_IN_SCRIPTS = [
  'abortsignal-timeout',
  'execcommand',
  'js-modules-workers',
  'keyboard-events',
  'print',
  'web-audio',
  'webrtc',
];
const ONLY_IF_PRESENT = ['screen-wake-lock', 'share', 'vibration'];
const ALSO_IN_STYLES = {
  allowAtRules: ['container'],
  allowPropertyValues: { 'break-after': ['avoid'] }, // in print, and harmless where it is ignored
  allowSelectors: ['has'],
  allowUnits: ['cqw', 'cqh'],
  allowProperties: ['container', 'container-type', 'outline', 'user-select'],
};
// A browser that ignores these loses nothing that matters.
const DECORATION = ['accent-color', 'print-color-adjust', 'scrollbar-color', 'text-autospace'];

/** Lints a component's `<style>` as a file of its own, beside the component. */
const styles = {
  preprocess(text) {
    const style = /^<style>(.*)^<\/style>/ms.exec(text);
    if (!style) return [text];
    const above = text.slice(0, style.index).replace(/[^\n]/g, ''); // so that lines keep their numbers
    return [text, { filename: 'style.css', text: above + style[1] }];
  },
  postprocess: (messages) => messages.flat(),
};

export default defineConfig(
  { ignores: ['src/ui/tokens.css'] }, // the build writes out its `@custom-media`
  { ignores: ['**/*.test.ts'] },
  {
    files: ['src/**/*.{ts,svelte}'],
    extends: [ts.configs.base],
    languageOptions: {
      parserOptions: { project: 'tsconfig.json', extraFileExtensions: ['.svelte'] },
    },
    plugins: { baseline },
    rules: {
      'baseline/use-baseline': [
        'error',
        {
          available: YEAR,
          ignoreFeatures: [...ALSO_IN_SCRIPTS, ...ONLY_IF_PRESENT],
          includeWebApis: { preset: 'type-aware' },
          includeJsBuiltins: { preset: 'type-aware' },
        },
      ],
    },
  },
  {
    files: ['src/**/*.svelte'],
    languageOptions: {
      parser: svelte.configs.base[1].languageOptions.parser,
      parserOptions: { parser: ts.parser, svelteConfig },
    },
    processor: styles,
  },
  {
    files: ['src/**/*.css'],
    language: 'css/css',
    plugins: { css },
    rules: {
      'css/use-baseline': [
        'error',
        {
          available: YEAR,
          ...ALSO_IN_STYLES,
          allowProperties: [...ALSO_IN_STYLES.allowProperties, ...DECORATION],
        },
      ],
    },
  },
);
