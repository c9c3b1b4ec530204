// What the chairs show: the round being played, or how the last one ended.
import type { Cast } from '../../base/i18n/format';
import { t } from '../../base/i18n/language.svelte';
import type { Message, NarratedEvent, Verdict } from '../../base/protocol';
import { ownerOf } from '../../stage/scene';
import { isRule } from './facts';

export interface Round {
  number: number;
  /** By seat, and then the dummies. */
  played: string[][];
  verdicts: (Verdict | null)[];
}

/** The table has been cleared by the time that a round's results arrive, so events tell it. */
export function lastRound(events: NarratedEvent[], chairs: number): Round | null {
  const end = events.findLastIndex((event) => event.kind === 'clear');
  if (end < 0) return null;
  const start = events.slice(0, end).findLastIndex((event) => event.kind === 'round');
  const round: Round = {
    number: Number(events[start].args.round),
    played: Array.from({ length: chairs }, () => []),
    verdicts: [],
  };
  for (const { kind, args, flows } of events.slice(start, end)) {
    if (kind === 'kept' || kind === 'lost') {
      round.verdicts[Number(args.seat)] = {
        holds: kind === 'kept',
        reason: args.reason as Message,
      };
    }
    for (const { target, cards } of flows) {
      if (target.startsWith('played')) round.played[ownerOf(target)!].push(...cards!);
    }
  }
  return round;
}

/** What a chair has played, in the order of its two places. */
export const slotsOf = (played: string[]) => [
  played.find((card) => !isRule(card)),
  played.find(isRule),
];

/** How a finished round came out for the viewer, who played in it, and which other rules came true. */
export function recapOf({ number, verdicts }: Round, cast: Cast): string {
  const viewer = cast.viewer!;
  const mine = verdicts[viewer]!.holds ? 'holds' : 'fails';
  const seats = [...verdicts.keys()].filter((seat) => seat !== viewer && verdicts[seat]?.holds);
  const others = seats.length > 0 ? 'others' : 'nobody';
  return t(`ali.outcome.${mine}.${others}`, { round: number, seats }, cast);
}

export const numberOf = (card: string) => Number(card.split('-')[1] ?? 0);

export const totalOf = (round: Round) =>
  round.played.flat().reduce((sum, card) => sum + numberOf(card), 0);
