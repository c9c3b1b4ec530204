import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Outbox } from './outbox';

let events, outbox;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  events = [];
  outbox = new Outbox((topic, content) => events.push({ topic, content }));
});
afterEach(() => vi.useRealTimers());

const sent = () => events.map(({ topic, content }) => [topic, ...JSON.parse(content).slice(1)]);

test('what comes together goes together and at once, by topic, with no repeats', () => {
  for (const [topic, message] of ['a1', 'b2', 'a3', 'a1']) outbox.add(topic, message);
  vi.advanceTimersByTime(100);
  expect(sent()).toEqual([
    ['a', '1', '3'],
    ['b', '2'],
  ]);
});

test('a crowd arrives whole and in order, in events that a relay will take', () => {
  const messages = Array.from({ length: 150 }, (_, at) => `${at}`.padEnd(at % 5 ? 300 : 900));
  for (const message of messages) outbox.add('a', message);
  vi.advanceTimersByTime(6000);
  expect(sent().flatMap((event) => event.slice(1))).toEqual(messages);
  expect(Math.max(...events.map(({ content }) => content.length))).toBeLessThanOrEqual(4000);
});

test('a steady stream settles to less than an event a second', () => {
  const eventsInAMinute = () => {
    const before = events.length;
    for (let at = 0; at < 600; at++) {
      outbox.add('a', at);
      vi.advanceTimersByTime(100);
    }
    return events.length - before;
  };
  expect(eventsInAMinute()).toBeLessThan(100);
  expect(eventsInAMinute()).toBeLessThan(60);
});
