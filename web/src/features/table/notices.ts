// What has changed at a table, besides the moves, that people should be told of.
import { t } from '../../base/i18n/language.svelte';
import type { HostAway, MatchInfo, Snapshot } from '../../base/protocol';
import { isRunning } from '../../data/match';
import { leftInLine } from './people';

export interface Notice {
  text: string;
  /** The screen shows it already, so only a screen reader needs it. */
  quiet?: boolean;
}

export function noticesBetween(before: Snapshot, after: Snapshot): Notice[] {
  const [was, now] = [before.match, after.match];
  const sameGame = was && now && was.number === now.number && isRunning(now);
  return [
    ...(sameGame ? standIns(was, now) : []),
    ...(sameGame && now.last_round && !was.last_round ? [{ text: t('last-round.called') }] : []),
    ...(sameGame && before.open_hands && !after.open_hands
      ? [{ text: t('open-hands.ended') }]
      : []),
    ...fallbacksSince(was, now),
    ...hosting(before, after),
    ...seats(before, after),
    ...reactions(after),
  ];
}

/** The latest take-back, if it is newer than the entry with that number. */
export function takeBackSince(number: number, match: MatchInfo): Notice | null {
  const latest = match.take_backs.at(-1);
  if (!latest || latest.number <= number) return null;
  const cast = { names: match.players.map(({ name }) => name), viewer: match.view.seat };
  const text = t('notice.take-back', { seat: latest.seat }, cast);
  return { text, quiet: latest.seat === match.view.seat };
}

export const aboutFallback = ({ fell_back, players }: MatchInfo) =>
  t('notice.fallback', { names: fell_back.map((seat) => players[seat].name) });

/** If more bots have fallen back than the viewer has been told of. */
export function fallbacksSince(told: MatchInfo | null, match: MatchInfo | null): Notice[] {
  const known = told && told.number === match?.number ? told.fell_back.length : 0;
  if (!match || !isRunning(match) || match.fell_back.length <= known) return [];
  const cost = match.unrated === 'fallback' ? [{ text: t('rated.lost') }] : [];
  return [{ text: aboutFallback(match) }, ...cost];
}

/** Null if nobody can take over. `since` is the snapshot's age, in seconds. */
export function aboutAbsence({ heir, seconds_left }: HostAway, since = 0): string | null {
  if (heir === null || seconds_left === null) return null;
  const count = Math.max(1, Math.ceil((seconds_left - since) / 60));
  return t('notice.host-away', { name: heir, count });
}

function standIns(was: MatchInfo, now: MatchInfo): Notice[] {
  return now.players.flatMap(({ name, person, bot }, seat) => {
    const before = was.players[seat];
    if (before.person && !person) return { text: t('notice.left', { name }) };
    if (!person || !before.bot === !bot) return [];
    return { text: t(bot ? 'notice.stand-in' : 'notice.back', { name }) };
  });
}

function hosting(before: Snapshot, after: Snapshot): Notice[] {
  const [was, now] = [before, after].map(({ players }) => players.find(({ host }) => host));
  if (after.hosting) return before.hosting ? [] : [{ text: t('notice.you-host') }];
  const passed = now && now.id !== was?.id && before.players.some(({ id }) => id === now.id);
  return passed ? [{ text: t('notice.host', { name: now.name }) }] : [];
}

const seats = (before: Snapshot, after: Snapshot): Notice[] =>
  after.players
    .filter(
      ({ id, mine }) => mine && leftInLine(before).includes(id) && after.next_seats.includes(id),
    )
    .map(({ name }) => ({ text: t('notice.seated', { name }) }));

const reactions = ({ players, reactions }: Snapshot): Notice[] =>
  reactions.map(({ player, name: reaction }) => {
    const name = players.find(({ id }) => id === player)?.name ?? '';
    return { text: t('notice.reaction', { name, reaction }), quiet: true };
  });
