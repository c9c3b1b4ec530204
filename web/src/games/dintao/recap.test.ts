import { expect, test } from 'vitest';
import type { NarratedEvent } from '../../base/protocol';
import { gainsSinceLastTurn, sinceLastTurn, wasCalledSinceLastTurn } from './recap';

const turn = (seat: number): NarratedEvent => ({
  kind: 'turn',
  args: { seat },
  flows: [],
  lines: [],
});

function moved(code: string, source: string, target: string): NarratedEvent {
  return {
    kind: code,
    args: {},
    flows: [{ source, target, cards: null, count: 1, left: 0 }],
    lines: [{ code }],
  };
}

test('tells only what others did to your cards, and only since your last turn', () => {
  const events = [
    moved('dealt', 'deck', 'hand:0'),
    turn(1),
    moved('long ago', 'hand:0', 'hand:1'),
    turn(0),
    moved('my own doing', 'hand:0', 'courtyard:0'),
    turn(1),
    moved('taken', 'hand:0', 'hand:1'),
    moved('between others', 'hand:2', 'hand:1'),
    turn(2),
    moved('swapped', 'courtyard:2', 'courtyard:0'),
    turn(0),
    moved('my draw', 'deck', 'hand:0'),
  ];
  expect(sinceLastTurn(events, 0).map((line) => line.code)).toEqual(['taken', 'swapped']);
});

test('a sea creature that was given up is told with the dragon that summoned it', () => {
  const summon = { ...turn(1), kind: 'summon', lines: [{ code: 'summon' }] };
  const told = (from: string) =>
    sinceLastTurn([turn(1), summon, moved('surrender', from, 'courtyard:1'), turn(0)], 0);
  expect(told('hand:0')).toEqual([{ code: 'summon' }, { code: 'surrender' }]);
  expect(told('hand:2')).toEqual([]);
});

test('a whole hand that was passed on is told in one sentence', () => {
  const passed = moved('hands-left', 'hand:0', 'hand:1');
  passed.lines.push({ code: 'hands-left.each', args: { from: 0, to: 1 } });
  expect(sinceLastTurn([turn(1), passed, turn(0)], 0)).toEqual([{ code: 'hands-left' }]);
});

const did = (seat: number, kind: string) => ({ ...turn(seat), kind });

test('each seat is told who has scored since its own last turn, the highest first', () => {
  const round = [turn(0), did(0, 'form'), turn(1), did(1, 'form'), turn(2), did(2, 'form')];
  const finale = [did(2, 'call'), did(0, 'last-turn'), did(0, 'form'), did(0, 'form')];
  const events = [...round, ...finale, did(0, 'claim'), did(1, 'last-turn')];
  const points = { scores: [23, 5, 7], troupes: [[3, 12, 5], [5], [7]], achievement: 3 };
  const first = { seat: 0, from: 3, to: 23 };
  expect(gainsSinceLastTurn(events, 1, points)).toEqual([first, { seat: 2, from: 0, to: 7 }]);
  expect(wasCalledSinceLastTurn(events, 1)).toBe(true);
  events.push(did(2, 'last-turn'));
  expect(gainsSinceLastTurn(events, 2, points)).toEqual([first]);
  expect(wasCalledSinceLastTurn(events, 2)).toBe(false);
});
