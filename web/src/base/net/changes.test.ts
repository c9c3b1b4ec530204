import { expect, test } from 'vitest';
import type { Changes, MeetupChanges, MeetupSnapshot, Snapshot } from '../protocol';
import { withChanges, withMeetupChanges } from './changes';

const changes = {
  type: 'changes',
  view: { turn: 1, subject: null },
  guide: { power: 'skill.swap' },
  decision: null,
  events_before: 4,
  events: [],
} as unknown as Changes;

const after = (guide: object | null) => {
  const view = { turn: 0, subject: 'ox', deck: 9 };
  const match = { number: 3, view, guide, decision: { id: 7 }, take_backs: [{ seat: 0 }] };
  const before = { type: 'table', facts: {}, reactions: [{ name: 'clap' }], match };
  return withChanges(before as unknown as Snapshot, changes);
};

test('what is not sent stands, and what was news is not news again', () => {
  expect(after({ troupes: {}, power: null })).toEqual({
    type: 'table',
    facts: null,
    reactions: [],
    match: {
      number: 3,
      view: { turn: 1, subject: null, deck: 9 },
      guide: { troupes: {}, power: 'skill.swap' },
      decision: null,
      events_before: 4,
      events: [],
      take_backs: [],
    },
  });
});

test('a spectator still has no guide', () => {
  expect(after(null).match!.guide).toBeNull();
});

test("a meetup's rows are replaced, dropped, and put in their places", () => {
  const people = [{ id: 4 }, { id: 9, online: false }, { id: 12 }];
  const before = { round: 1, me: 4, people, tables: [{ number: 2 }, { number: 3 }] };
  const sent = {
    fields: { me: null },
    people: [{ id: 5 }, { id: 9, online: true }],
    people_gone: [12],
    tables: [{ number: 1 }],
    tables_gone: [3],
  };
  expect(withMeetupChanges(before as MeetupSnapshot, sent as unknown as MeetupChanges)).toEqual({
    round: 1,
    me: null,
    people: [{ id: 4 }, { id: 5 }, { id: 9, online: true }],
    tables: [{ number: 1 }, { number: 2 }],
  });
});
