import type { PuzzleListing } from '../../base/protocol';

const DAY_MS = 24 * 60 * 60 * 1000;
const STRIDE = 7841; // a prime, so that every puzzle has its day
const LATEST = 5; // solved puzzles, which decide a player's grade

/** From 1. It goes by the calendar on the wall, so it changes at each player's own midnight. */
export function dailyPuzzle(count: number, now = new Date()): number {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  return 1 + ((day * STRIDE) % count);
}

/** The easiest first. */
export const gradesOf = (puzzles: PuzzleListing[]) =>
  [...new Set(puzzles.map(({ grade }) => grade))].sort((a, b) => a - b);

export function todaysPuzzle(puzzles: PuzzleListing[], grade: number, now = new Date()) {
  const graded = puzzles.filter((each) => each.grade === grade);
  return graded[dailyPuzzle(graded.length, now) - 1];
}

export const isTodays = (puzzles: PuzzleListing[], number: number, now = new Date()) =>
  gradesOf(puzzles).some((grade) => todaysPuzzle(puzzles, grade, now).number === number);

/** The `chosen` one, or else the player's own, which today's puzzles do not move until tomorrow. */
export function todaysGrade(
  puzzles: PuzzleListing[],
  solved: number[],
  chosen?: number,
  now = new Date(),
): number {
  if (chosen !== undefined && gradesOf(puzzles).includes(chosen)) return chosen;
  const earlier = solved.filter((number) => !isTodays(puzzles, number, now));
  return ownGrade(puzzles, earlier);
}

/**
 * The median grade of the latest that were solved, or the next one up once none of them is easier.
 * `solved` is in the order of solving.
 */
export function ownGrade(puzzles: PuzzleListing[], solved: number[]): number {
  const grades = gradesOf(puzzles);
  const latest = solved
    .flatMap((number) => puzzles[number - 1]?.grade ?? [])
    .slice(-LATEST)
    .sort((a, b) => a - b);
  const median = latest[Math.floor((latest.length - 1) / 2)] ?? grades[0];
  const isMastered = latest.length === LATEST && latest[0] === median;
  return isMastered ? (grades.find((grade) => grade > median) ?? median) : median;
}
