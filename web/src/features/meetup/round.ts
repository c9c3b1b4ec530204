// How far a round has come, and so what its organiser can do next.
import type { MeetupMessage, MeetupSnapshot, PersonInfo, TableInfo } from '../../base/protocol';
import type { IconName } from '../../ui/art/icons';

export interface Action {
  icon: IconName;
  /** A key of the catalogue. */
  label: string;
  message: MeetupMessage;
}

export type Status = 'alone' | 'ready' | 'playing' | 'friendly' | 'paused' | 'over';

export function statusOf({ people, pairing }: TableInfo): Status {
  if (!pairing) return people.length > 1 ? 'ready' : 'alone';
  if (!pairing.running) return 'over';
  return pairing.paused ? 'paused' : pairing.counts ? 'playing' : 'friendly';
}

export const tablesThatAre = ({ tables }: MeetupSnapshot, ...statuses: Status[]) =>
  tables.filter((table) => statuses.includes(statusOf(table)));

export const isDealt = ({ tables }: MeetupSnapshot) => tables.some(({ pairing }) => pairing);

/** Every game that counts has ended. */
export const isOver = (snapshot: MeetupSnapshot) =>
  isDealt(snapshot) && !snapshot.tables.some(({ pairing }) => pairing?.running && pairing.counts);

/** Every game that is running. */
export const isPaused = (snapshot: MeetupSnapshot) =>
  tablesThatAre(snapshot, 'paused').length > 0 &&
  tablesThatAre(snapshot, 'playing', 'friendly').length === 0;

/** A lesson then goes on with shared tablets and a show of hands. */
export const nobodyJoined = ({ people }: MeetupSnapshot) => !people.some(({ joined }) => joined);

export const hasNoSeat = ({ joined, table, sits_out }: PersonInfo) =>
  joined && table === null && !sits_out;

/** Seating, and then dealing. */
export function preparations(snapshot: MeetupSnapshot): Action[] {
  const { round, people } = snapshot;
  const [alone, ready] = [tablesThatAre(snapshot, 'alone'), tablesThatAre(snapshot, 'ready')];
  const actions: Action[] = [];
  if (people.some(hasNoSeat) || (alone.length > 0 && alone.length + ready.length > 1)) {
    const label = snapshot.tables.length > 0 ? 'meetup.seat-waiting' : 'meetup.seat-all';
    actions.push({ icon: 'people', label, message: { type: 'seat-waiting', round } });
  }
  if (ready.length > 0) {
    actions.push({ icon: 'deck', label: 'class.deal', message: { type: 'deal-all', round } });
  }
  return actions;
}

export const nextRounds = ({ round, ranked }: MeetupSnapshot): Action[] =>
  (ranked ? (['standings', 'chance'] as const) : (['chance'] as const)).map((by) => ({
    icon: 'forward',
    label: `meetup.next-round.${by}`,
    message: { type: 'seat', round, next: true, by },
  }));
