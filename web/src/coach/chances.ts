import type { Hint } from '../protocol';

const AS_GOOD = 0.015; // a smaller gap between two win chances is noise

export const percent = (chance: number) => `${Math.round(100 * chance)}%`;

export const isAsGood = (hint: Hint, best: Hint) => best.win_chance - hint.win_chance <= AS_GOOD;
