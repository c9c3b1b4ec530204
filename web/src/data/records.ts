// A finished game, named by a page's query: a table's `t` and `n`, a `file` that was opened, one
// that is `kept` in the history, or the `record` that a link carries.
import { backend } from '#backend';
import { post, Refusal, stream } from '../base/net/http';
import { lazily } from '../base/net/lazy';
import type { Failure, Replay, Review } from '../base/protocol';
import type { Query } from '../base/route';
import { load, save } from '../base/storage/saved';
import { gameCatalogue, rememberFacts } from './game-catalogue';
import { betterReview, findGame, keepReview } from './history';
import { getAbout, recordPath, tidyCode } from './tables';

type Report =
  | { type: 'progress'; done: number; waiting: boolean }
  | { type: 'draft'; review: Review }
  | { type: 'review'; review: Review }
  | Failure;

/** Told only of new work. There is a draft if the review has to wait in line. */
export interface ReviewListener {
  progress(done: number, waiting: boolean): void;
  draft(review: Review): void;
}

export function sourceOf({ t, n, file, kept, record }: Query): Query | null {
  if (t) return { t, n: n ?? '' };
  return file ? { file } : kept ? { kept } : record === undefined ? null : { record };
}

/** A seat or a step from an address, which anyone may have edited. */
export const numberIn = (text: string | undefined) =>
  /^\d+$/.test(text ?? '') ? Number(text) : null;

/** Keeps a file byte for byte, for as long as this tab lasts. */
export async function keepFile(file: Blob): Promise<Query> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const id = Date.now().toString(36);
  save(`file.${id}`, { bytes: Array.from(bytes, (b) => String.fromCharCode(b)).join('') }, 'tab');
  return { file: id };
}

export const loadLinkCodec = () => lazily(import('./link-codec'));

/** A table's or the history's is parsed. Any other is a `Blob`, for Python to read. */
export async function recordOf({ t, n, file, kept, record }: Query): Promise<object> {
  if (kept) {
    const game = await findGame({ kept });
    if (!game) throw new Refusal({ code: 'history.no-game' });
    return game.record;
  }
  if (t) {
    const copy = backend.peers?.isAway(tidyCode(t)) ? await findGame({ t, n }) : undefined;
    return copy?.record ?? getAbout(t, recordPath(t, n));
  }
  if (record !== undefined) {
    const { decodeRecord } = await loadLinkCodec();
    return new Blob([decodeRecord(record, gameCatalogue.max_record)]);
  }
  const { bytes } = load(`file.${file}`, { bytes: '' }, 'tab');
  if (!bytes) throw new Refusal({ code: 'replay.file-gone' });
  return new Blob([Uint8Array.from(bytes, (each) => each.charCodeAt(0))]);
}

export async function replayOf(source: Query, seat: number | null): Promise<Replay> {
  const replay = await post<Replay>(`replays?seat=${seat ?? 'open'}`, await recordOf(source));
  rememberFacts(replay.game, replay.frames[0].view.options, replay.facts);
  return replay;
}

export const isUnfinished = ({ frames }: Replay) => frames.at(-1)!.view.waiting.length > 0;

const TRANSIENT =
  /^(app\.unreachable|record\.not-now|table\.not-read|share\.not-loaded|peers\.|server\.(?!too-large))/;

/** Whether the fault is the network's or the server's, so that the same request may yet succeed. */
export const isTransient = (error: unknown) =>
  error instanceof Refusal && TRANSIENT.test(error.reason.code);

const reviewKey = (source: Query, seat: number) => `review.${Object.values(source)}.${seat}`;

const inTab = (source: Query, seat: number) =>
  load<{ review?: Review; of?: string }>(reviewKey(source, seat), {}, 'tab');

/** One that this tab has had already. */
export const keptReview = (source: Query, seat: number) => inTab(source, seat).review ?? null;

/**
 * The tab's or the history's, unless a take-back has changed the game since. With `again`, a rough
 * one is worked out anew, and the better of the two is kept.
 */
export async function reviewOf(
  source: Query,
  seat: number,
  signal: AbortSignal,
  listener?: ReviewListener,
  again = false,
): Promise<Review> {
  const record = await recordOf(source);
  const of = source.t ? JSON.stringify(record) : source.file;
  const before = inTab(source, seat);
  const inThisTab = before.of === of ? before.review : undefined;
  if (inThisTab && !inThisTab.rough) return inThisTab;
  const game = await findGame(source, record);
  let review = game?.reviews[seat];
  if (inThisTab) review = betterReview(review, inThisTab);
  if (!review || (again && review.rough))
    review = betterReview(review, await newReview(record, seat, signal, listener));
  save(reviewKey(source, seat), { review, of }, 'tab');
  if (game) await keepReview(game, seat, review);
  return review;
}

async function newReview(
  record: object,
  seat: number,
  signal: AbortSignal,
  listener?: ReviewListener,
): Promise<Review> {
  listener?.progress(0, false);
  for await (const report of stream<Report>(`reviews?seat=${seat}`, record, signal)) {
    if (report.type === 'progress') listener?.progress(report.done, report.waiting);
    else if (report.type === 'draft') listener?.draft(report.review);
    else if (report.type === 'review') return report.review;
    else throw new Refusal(report.error);
  }
  throw new Refusal({ code: 'app.unreachable' });
}
