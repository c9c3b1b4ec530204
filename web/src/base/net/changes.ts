// After a move, and at a meetup, the server sends only what differs from the snapshot before.
import type { Changes, MatchInfo, MeetupChanges, MeetupSnapshot, Snapshot } from '../protocol';

export function withChanges(before: Snapshot, changes: Changes): Snapshot {
  const match = before.match!;
  const { view, guide, decision, events_before, events, take_back, seconds_left } = changes;
  return {
    ...before,
    facts: null,
    reactions: [],
    match: {
      ...match,
      ...{ decision, events_before, events, take_back, seconds_left },
      may_withdraw: changes.may_withdraw,
      last_round_in: changes.last_round_in,
      take_backs: [],
      view: { ...match.view, ...view },
      guide: match.guide && { ...match.guide, ...guide },
    } as MatchInfo,
  };
}

export function withMeetupChanges(before: MeetupSnapshot, changes: MeetupChanges): MeetupSnapshot {
  return {
    ...before,
    ...changes.fields,
    people: withRows(before.people, changes.people, changes.people_gone, ({ id }) => id),
    tables: withRows(before.tables, changes.tables, changes.tables_gone, ({ number }) => number),
  };
}

function withRows<Row>(before: Row[], changed: Row[], gone: number[], key: (row: Row) => number) {
  const rows = new Map([...before, ...changed].map((row) => [key(row), row]));
  for (const each of gone) rows.delete(each);
  return [...rows.values()].sort((a, b) => key(a) - key(b));
}
