// @vitest-environment node
import { expect, test } from 'vitest';
import { type Progress, readProgress, writeProgress } from './history-file';

/** Format 1, as it was first written. Every later release must read it. */
const progress = (): Progress => ({
  games: [
    {
      id: 'BCDFG.9.1798560000',
      at: 1798560000.5,
      record: {
        format: 1,
        game: 'g',
        players: ['Amy', 'Bo'],
        options: {},
        moves: ['a'],
        draws: [],
      },
      seats: [0],
      levels: [null, 'easy'],
      scores: [7, 3],
      places: [1, 2],
      tallies: { 'card.a': { successes: 1, chances: 2 } },
      unrated: null,
      reviews: {},
    },
  ],
  puzzles: { g: [3, 1] },
});

const PAST_THE_END = JSON.stringify({
  game: 'g',
  names: ['Amy', 'Bo'],
  graph: [{ number: 2, chances: [0.5, 0.5] }],
  mistakes: [],
  judged: 1,
  decisions: 1,
  rough: false,
});

const text = () => writeProgress(progress()).text();
const reasonFor = (file: string) => readProgress(new Blob([file])).catch(({ reason }) => reason);

test('a file is read back as it was, even after an editor has saved it', async () => {
  const pretty = JSON.stringify(JSON.parse(await text()), null, 2).replaceAll('\n', '\r\n');
  expect(await readProgress(new Blob([await text()]))).toEqual(progress());
  expect(await readProgress(new Blob(['\ufeff', pretty]))).toEqual(progress());
});

test.each([false, true])('a review is read whole (with marks and a best move: %s)', async (has) => {
  const [words, saved] = [{ code: 'a' }, progress()];
  const marks = has && { marks: { seat: null, cards: { hand: ['ox'] } } };
  const hint = { move: 'a', win_chance: 0.5, label: words, reason: words, ...marks };
  const [when, decision] = [has && { when: words }, { number: 0, seat: 0, played: hint }];
  saved.games[0].reviews[0] = {
    ...JSON.parse(PAST_THE_END),
    graph: [{ number: 1, chances: [0.5, 0.5], ...when }],
    mistakes: [{ ...decision, better: hint, ...when }],
    ...(has && { best: [{ ...decision, runner_up: hint, ...when }] }),
  };
  expect(await readProgress(writeProgress(saved))).toEqual(saved);
});

test.each([
  [/.*/, '', 'not-json', {}],
  [/.{9}$/, '', 'not-json', {}],
  ['renao-progress', 'renao-record', 'other', {}],
  ['"format":1', '"format":2', 'newer', {}],
  ['[7,3]', '[7,"3"]', 'damaged', { place: 'games.0.scores.1' }],
  ['[1,2]', '[1]', 'damaged', { place: 'games.0' }],
  ['[null,', '["easy",', 'damaged', { place: 'games.0' }],
  ['"reviews":{}', `"reviews":{"0":${PAST_THE_END}}`, 'damaged', { place: 'games.0' }],
  ['1798560000.5', '1e99', 'damaged', { place: 'games.0.at' }],
])('with %s as %j it is refused', async (old, changed, code, args) => {
  const reason = await reasonFor((await text()).replace(old, changed));
  expect(reason).toEqual({ code: `history.file.${code}`, args });
});
