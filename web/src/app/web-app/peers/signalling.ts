// A Trystero strategy that makes a star: hosts hear only guests, and guests only hosts. Its own
// join everyone to everyone, which a class cannot afford, or leave a guest waiting for a minute.
import { createTopicStrategy, genId, type JoinRoom } from '@trystero-p2p/core';
import { listen, publish } from './relays';

export type Role = 'host' | 'guest';

const OTHER = { host: 'guest', guest: 'host' };
const ANNOUNCE_MS = { host: 60_000, guest: 15_000 };

/** For one room. It announces itself only while `isLooking`, since relays ration messages. */
export function starStrategy(role: Role, isLooking: () => boolean): JoinRoom {
  let announceAgain = () => {};
  return createTopicStrategy({
    steadyAnnounceIntervalMs: ANNOUNCE_MS[role],
    init: () => null,
    subscribeTopic: (_, topic, onMessage, { kind }) =>
      listen({
        topic: kind === 'root' ? topic + OTHER[role] : topic,
        received: (content) => void onMessage(topic, content),
        connected: () => kind === 'root' && announceAgain(),
      }),
    publishTopic(_, topic, message, { kind }) {
      if (kind === 'signal') return publish(topic, message as string);
      announceAgain = () => {
        // A relay drops an event that it has had within the same second.
        const content = JSON.stringify({ ...JSON.parse(message as string), nonce: genId(8) });
        if (isLooking()) void publish(topic + role, content);
      };
      announceAgain();
    },
  });
}
