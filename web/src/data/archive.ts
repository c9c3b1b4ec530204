// Copies the games that have ended at this browser's tables into its history.
import { Refusal } from '../base/net/http';
import type { GameReport, Summary } from '../base/protocol';
import { notify, reasonOf } from '../base/toast.svelte';
import { isMeetupCode } from '../base/typed';
import { keepGames } from './history';
import { hostOf, updateHost } from './hosts';
import { type Membership, memberships, updateMembership } from './memberships';
import { getAbout, summariesOf, summaryOf } from './tables';
import { asSeenHere } from './unrated';

/** That this browser has seen it under way, so that `catchUp` looks for its end. */
export function noteGame(code: string, number: number): void {
  const before = memberships()[code]?.hinted ?? {};
  if (!(number in before)) updateMembership(code, { hinted: { ...before, [number]: false } });
  const summary = hostOf(code)?.summary;
  if (summary) updateHost(code, { summary: { ...summary, playing: true } });
}

async function archiveResults({ code, results }: Summary): Promise<void> {
  const { archivedTo = 0 } = memberships()[code];
  for (const { number } of results.filter(({ number }) => number > archivedTo)) {
    const report = await getAbout<GameReport>(code, `tables/${code}/reports/${number}`);
    const { record, at, seats, levels, scores, places, tallies } = report;
    const id = `${code}.${number}.${Math.floor(at)}`;
    const unrated = asSeenHere(code, number, report.unrated);
    if (seats.length > 0)
      await keepGames([
        { id, record, at, seats, levels, scores, places, tallies, unrated, reviews: {} },
      ]);
  }
  updateMembership(code, {
    archivedTo: Math.max(archivedTo, ...results.map(({ number }) => number)),
  });
}

/** Whether it could be done. What the network or the browser refuses is left for `catchUp`. */
export async function archiveTable(code: string): Promise<boolean> {
  try {
    const { summaries } = await summariesOf((each) => each === code, summaryOf);
    for (const summary of summaries) await archiveResults(summary);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.reason.code === 'history.unavailable') notify(reasonOf(error));
    return false;
  }
}

const mayHaveMore = ({ archivedTo, hinted = {} }: Membership) =>
  archivedTo === undefined || Object.keys(hinted).some((number) => Number(number) > archivedTo);

/** For games that ended while this browser was away, or before it kept a history. */
export async function catchUp(): Promise<void> {
  for (const [code, membership] of Object.entries(memberships())) {
    if (isMeetupCode(code) || membership.gone || !mayHaveMore(membership)) continue;
    if (!(await archiveTable(code))) return;
  }
}
