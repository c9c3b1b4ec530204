import { expect, test } from 'vitest';
import { ownGrade, todaysGrade, todaysPuzzle } from './daily';

const EACH_GRADE = 40;
const PUZZLES = Array.from({ length: 5 * EACH_GRADE }, (_, at) => ({
  number: at + 1,
  grade: 1 + Math.floor(at / EACH_GRADE),
  theme: 'bet',
}));

test.each([1, 3, 5])('grade %i has one puzzle a day, and none comes again early', (grade) => {
  const on = (day: number, hour: number) =>
    todaysPuzzle(PUZZLES, grade, new Date(2027, 0, day, hour));
  const days = Array.from({ length: EACH_GRADE }, (_, day) => day + 1);
  expect(days.map((day) => on(day, 0))).toEqual(days.map((day) => on(day, 23)));
  expect(days.map((day) => on(day, 12)).sort((a, b) => a.number - b.number)).toEqual(
    PUZZLES.filter((each) => each.grade === grade),
  );
});

test.each([
  ['a newcomer starts at the easiest', [], 1],
  ['four are too few to move up', [1, 1, 1, 1], 1],
  ['five move a player up', [1, 1, 1, 1, 1], 2],
  ['and one of the new grade keeps them there', [1, 1, 1, 1, 1, 2], 2],
  ['an expert need not climb', [5], 5],
  ['one lucky answer counts for little', [1, 1, 5], 1],
  ['nor does one easy puzzle', [4, 4, 4, 4, 1], 4],
  ['whoever goes back to easier ones is followed', [4, 4, 4, 4, 4, 2, 1, 2], 2],
  ['there is nothing above the hardest', [5, 5, 5, 5, 5], 5],
])('%s', (_, grades, own) => {
  const solved = grades.map((grade, at) => (grade - 1) * EACH_GRADE + at + 1);
  expect(ownGrade(PUZZLES, solved)).toBe(own);
});

test("solving today's puzzle does not change its grade, but a choice does", () => {
  const [today, tomorrow] = [new Date(2027, 0, 3), new Date(2027, 0, 4)];
  const solved = [todaysPuzzle(PUZZLES, 4, today).number];
  expect(todaysGrade(PUZZLES, solved, undefined, today)).toBe(1);
  expect(todaysGrade(PUZZLES, solved, undefined, tomorrow)).toBe(4);
  expect(todaysGrade(PUZZLES, solved, 2, tomorrow)).toBe(2);
});

test('a puzzle that only a later release has does not count', () => {
  expect(ownGrade(PUZZLES, [81, 900, 901])).toBe(3);
});
