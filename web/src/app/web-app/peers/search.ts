// A guest's search for a host, and why it has found none.
import { relayStatus } from './relays';
import { meet, type Peer } from './rendezvous';

const USUAL_MS = 3000;
const BLOCKED_MS = 90_000; // longer than Trystero takes to try again

export class Search {
  readonly stop: () => void;
  readonly #begunAt = Date.now();
  #blockedAt = -Infinity;

  constructor(secret: string, met: (peer: Peer) => void, isLooking: () => boolean) {
    this.stop = meet({
      role: 'guest',
      secret,
      isLooking,
      blocked: (isBlocked) => (this.#blockedAt = isBlocked ? Date.now() : -Infinity),
      met: (peer) => {
        this.#blockedAt = -Infinity;
        met(peer);
      },
    });
  }

  /** Null while it is too soon to tell. */
  get obstacle(): 'blocked' | 'no-relay' | 'no-answer' | null {
    const relays = relayStatus();
    if (Date.now() - this.#blockedAt < BLOCKED_MS) return 'blocked';
    if (relays !== 'up') return relays === 'down' ? 'no-relay' : null;
    return Date.now() - this.#begunAt < USUAL_MS ? null : 'no-answer';
  }
}
