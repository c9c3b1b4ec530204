// A player's history and solved puzzles as one file. docs/contribute/storage.md describes it.
import * as v from 'valibot';
import { Refusal } from '../../base/net/http';
import type { Message, Review } from '../../base/protocol';
import { type KeptGame, UNRATED } from '../../data/history';

export const MAX_MEGABYTES = 100;
const KIND = 'renao-progress';
const FORMAT = 1;
const LAST_SECOND = 8.64e12; // that a `Date` can hold

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const words = v.array(v.string());
const message: v.GenericSchema<Message> = v.object({
  code: v.string(),
  args: v.optional(
    v.record(v.string(), v.union([v.number(), v.string(), words, v.lazy(() => message)])),
  ),
});
const marks = v.object({
  seat: v.nullish(count),
  cards: v.optional(v.record(v.string(), words)),
});
const hint = v.object({
  move: v.string(),
  win_chance: chance,
  label: message,
  reason: message,
  marks: v.optional(marks),
});
const point = v.object({ number: count, chances: v.array(chance), when: v.nullish(message) });
const decision = { number: count, seat: count, played: hint };
const review = v.object({
  game: v.string(),
  names: words,
  graph: v.pipe(v.array(point), v.nonEmpty()),
  mistakes: v.array(v.object({ ...decision, better: hint, when: v.nullish(message) })),
  best: v.optional(v.array(v.object({ ...decision, runner_up: hint, when: message }))),
  judged: count,
  decisions: count,
  rough: v.boolean(),
});
const game = v.object({
  id: v.pipe(v.string(), v.regex(/^\w+\.\d+\.\d+$/)),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_SECOND)),
  record: v.object({
    format: count,
    game: v.string(),
    players: words,
    options: v.record(v.string(), v.union([v.boolean(), v.number(), v.string()])),
    moves: words,
    draws: words,
  }),
  seats: v.pipe(v.array(count), v.nonEmpty()),
  levels: v.array(v.nullable(v.string())),
  scores: v.array(count),
  places: v.array(count),
  tallies: v.record(v.string(), v.object({ successes: count, chances: count })),
  unrated: v.nullable(v.picklist(UNRATED)),
  reviews: v.record(v.string(), review),
});
const heading = v.object({ kind: v.literal(KIND), format: count });
const contents = v.object({
  games: v.array(v.pipe(game, v.check(seatsAgree))),
  puzzles: v.record(v.string(), v.array(count)),
});

export interface Progress {
  games: KeptGame[];
  /** The numbers of those that are solved, by game. */
  puzzles: Record<string, number[]>;
}

function seatsAgree(each: v.InferOutput<typeof game>): boolean {
  const { record, seats, levels, scores, places, unrated, reviews } = each;
  const players = record.players.length;
  const people = levels.filter((level) => level === null).length;
  return (
    [levels, scores].every(({ length }) => length === players) &&
    seats.every((seat) => seat < players) &&
    (places.length === players || (places.length === 0 && unrated === 'unfinished')) &&
    (unrated !== null || (people === 1 && players > 1)) &&
    Object.values(reviews).every((one) => isReviewOf(record, one))
  );
}

function isReviewOf(record: KeptGame['record'], review: Review): boolean {
  const { game, names, graph, mistakes, best = [] } = review;
  const { players, moves } = record;
  const bySeat = [names, ...graph.map(({ chances }) => chances)];
  return (
    game === record.game &&
    bySeat.every(({ length }) => length === players.length) &&
    graph.every(({ number }) => number <= moves.length) &&
    [...mistakes, ...best].every(
      ({ number, seat }) => number < moves.length && seat < players.length,
    )
  );
}

export const writeProgress = (progress: Progress) =>
  new Blob([JSON.stringify({ kind: KIND, format: FORMAT, ...progress })], {
    type: 'application/json',
  });

/** Rejects with a `Refusal` that names the cause. */
export async function readProgress(file: Blob): Promise<Progress> {
  const refusal = (code: string, args = {}) => new Refusal({ code: `history.file.${code}`, args });
  if (file.size > MAX_MEGABYTES * 1e6) throw refusal('large', { limit: MAX_MEGABYTES });
  const json: unknown = await new Response(file).json().catch(() => {
    throw refusal('not-json');
  });
  if (!v.is(heading, json)) throw refusal('other');
  if (json.format > FORMAT) throw refusal('newer');
  const { success, output, issues } = v.safeParse(contents, json, { abortEarly: true });
  if (!success) throw refusal('damaged', { place: v.getDotPath(issues[0])?.slice(0, 80) ?? '' });
  return output;
}
