// Today's puzzle as this browser's player left it: the game, their grades, and if it is solved.
import { load, save } from '../base/storage/saved';

interface Daily {
  game?: string;
  /** By game, where they chose one. */
  grades: Record<string, number>;
  /** The day on which they last solved that game's. */
  solvedOn?: string;
}

export const daily = () => load<Daily>('daily-puzzle', { grades: {} });

export function chooseGrade(game: string, grade: number): void {
  const { grades, ...last } = daily();
  save('daily-puzzle', { game, ...last, grades: { ...grades, [game]: grade } });
}

export function markDailySolved(game: string, now = new Date()): void {
  save('daily-puzzle', { ...daily(), game, solvedOn: now.toDateString() });
}

export const isDailySolved = (now = new Date()) => daily().solvedOn === now.toDateString();
