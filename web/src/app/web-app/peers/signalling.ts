// A Trystero strategy that makes a star: hosts hear only guests, and guests only hosts. Its own
// join everyone to everyone, which a class cannot afford, or leave a guest waiting for a minute.
import { createTopicStrategy, type JoinRoom, type StrategyMessage } from '@trystero-p2p/core';
import * as v from 'valibot';
import { Outbox } from './outbox';
import { listen, publish } from './relays';

export type Role = 'host' | 'guest';

const OTHER = { host: 'guest', guest: 'host' };
const ANNOUNCE_MS = { host: 60_000, guest: 15_000 };

// A room has one topic on the relays for each role. Each message names its topic in Trystero.
const Batch = v.pipe(
  v.string(),
  v.parseJson(),
  v.tupleWithRest([v.number()], v.tuple([v.string(), v.string()])),
);

const outbox = new Outbox(publish);

/** For one room. It announces itself only while `isLooking`. */
export function starStrategy(role: Role, isLooking: () => boolean): JoinRoom {
  const handlers = new Map<string, (topic: string, message: StrategyMessage) => unknown>();
  let announce = () => {};

  function received(content: string): void {
    const batch = v.safeParse(Batch, content);
    const [, ...messages] = batch.success ? batch.output : [0];
    for (const [topic, message] of messages) handlers.get(topic)?.(topic, message);
  }

  return createTopicStrategy({
    steadyAnnounceIntervalMs: ANNOUNCE_MS[role],
    init: () => outbox,
    subscribeTopic(_, topic, onMessage, { kind }) {
      handlers.set(topic, onMessage);
      if (kind === 'self') return () => handlers.delete(topic);
      return listen({ topic: topic + OTHER[role], received, connected: () => announce() });
    },
    publishTopic(_, topic, message, { kind, rootTopic }) {
      const send = () => outbox.add(rootTopic + role, [topic, message]);
      if (kind === 'signal') return send();
      announce = () => isLooking() && send();
      announce();
    },
  });
}
