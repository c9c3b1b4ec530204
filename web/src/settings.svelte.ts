import { MediaQuery } from 'svelte/reactivity';
import { load, save } from './saved';

export const SPEEDS = { slow: 1.6, steady: 1, fast: 0.5, off: 0 };

export const settings = $state(
  load('settings', {
    name: '',
    language: null as string | null, // null follows the browser
    speed: 'steady' as keyof typeof SPEEDS,
    sound: true,
    largeText: false,
  }),
);

export function change(changes: Partial<typeof settings>): void {
  save('settings', Object.assign(settings, changes));
}

const reducedMotion = new MediaQuery('prefers-reduced-motion: reduce');

/** What to multiply an animation's length by; 0 means that nothing moves. */
export const tempo = () => (reducedMotion.current ? 0 : SPEEDS[settings.speed]);
