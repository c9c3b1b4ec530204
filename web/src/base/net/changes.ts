// After a move, the server sends only what differs from the snapshot before.
import type { Changes, MatchInfo, Snapshot } from '../protocol';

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
