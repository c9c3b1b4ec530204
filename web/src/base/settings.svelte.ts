import { MediaQuery } from 'svelte/reactivity';
import { setLanguage } from './i18n/language.svelte';
import { load, save, watch } from './storage/saved';

export const SPEEDS = { slow: 1.6, steady: 1, fast: 0.5, off: 0 };

/** Who hears what is read aloud: nobody, everyone nearby, or only the player. */
export const LISTENERS = ['off', 'shared', 'private'] as const;

export const settings = $state(
  load('settings', {
    name: '',
    language: null as string | null, // null follows the browser
    speed: 'steady' as keyof typeof SPEEDS,
    sound: true,
    vibration: true,
    botReactions: true,
    largeText: false,
    readings: false,
    aloud: 'off' as (typeof LISTENERS)[number],
    voice: null as string | null, // its `voiceURI`; null takes the best
  }),
);

/** Only these are written, since a tab that was asleep may not have heard of the others. */
export function change(changes: Partial<typeof settings>): void {
  save('settings', { ...load('settings', settings), ...changes });
  Object.assign(settings, changes);
}

export function reloadSettings(): void {
  const { language } = settings;
  Object.assign(settings, load('settings', settings));
  // With the server away, the page keeps the words that it has.
  if (settings.language !== language) setLanguage(settings.language).catch(() => {});
}

export const followOtherTabs = () => watch('settings', reloadSettings);

const reducedMotion = new MediaQuery('prefers-reduced-motion: reduce');

/** What to multiply an animation's length by; 0 means that nothing moves. */
export const tempo = () => (reducedMotion.current ? 0 : SPEEDS[settings.speed]);
