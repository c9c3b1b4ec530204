// The last snapshot of a game, which the web app draws after a reload while its Python starts.
import { on } from 'svelte/events';
import type { Snapshot } from '../base/protocol';
import { load, save } from '../base/storage/saved';
import { factsFor } from './game-catalogue';
import { isRunning } from './match';
import { memberships } from './memberships';

const KEY = 'last-snapshot';

/** It is stored. Only the version of the page that wrote it reads it, so its shape may change. */
interface Kept {
  version: string;
  token: string;
  snapshot: Snapshot;
}

const kept = () => load<Partial<Kept>>(KEY, {});

export function forgetSnapshotOf(code: string): void {
  if (kept().snapshot?.code === code) save(KEY, {});
}

/** Never on a shared device. Nor at a meetup's table, which could be deleted while it is not open. */
const mayBeKept = ({ match, players, attached, open_hands }: Snapshot) =>
  isRunning(match) && !attached && !open_hands && players.filter(({ mine }) => mine).length === 1;

/** With the whole log, of which a later snapshot has only the end. */
function joined(before: Snapshot | null, snapshot: Snapshot): Snapshot {
  const [was, now] = [before?.match, snapshot.match];
  if (!was || !now || now.events_before === 0) return snapshot;
  const log = { events: [...was.events, ...now.events], take_backs: was.take_backs };
  return { ...snapshot, match: { ...now, ...log, events_before: 0 } };
}

/** It needs no earlier snapshot, and has nothing that is true only for a moment. */
function lasting(snapshot: Snapshot): Snapshot {
  const match = snapshot.match!;
  return {
    ...snapshot,
    facts: factsFor(match.view.game, match.view.options),
    reactions: [],
    claims: [],
    host_away: null,
    match: { ...match, seconds_left: match.players.map(() => null), last_round_in: null },
  };
}

/** It writes only when the page is hidden or left, so that no move waits for it. */
export class SnapshotKeeper {
  #latest: Snapshot | null = null;
  #token: string | undefined;
  #isDue = false;
  #isRefused = false;
  readonly #stops = [
    on(window, 'pagehide', () => this.#write()),
    on(document, 'visibilitychange', () => document.hidden && this.#write()),
  ];

  constructor(
    private readonly code: string,
    private readonly version: string,
  ) {}

  recall(): Snapshot | undefined {
    const { version, token, snapshot } = kept();
    if (snapshot?.code !== this.code) return undefined;
    if (version === this.version && token === memberships()[this.code]?.token) return snapshot;
    save(KEY, {});
    return undefined;
  }

  /** Each snapshot in turn, with the token that it was sent for. */
  note(snapshot: Snapshot, token: string | undefined): void {
    this.#latest = joined(this.#latest, snapshot);
    this.#token = token;
    this.#isDue = !this.#isRefused && mayBeKept(snapshot);
    if (this.#isDue && document.hidden) this.#write();
    else forgetSnapshotOf(this.code);
  }

  /** Nothing of this table is kept from now on. */
  refuse(): void {
    this.#isRefused = true;
    this.#isDue = false;
    forgetSnapshotOf(this.code);
  }

  close(): void {
    this.#write();
    for (const stop of this.#stops) stop();
  }

  #write(): void {
    if (!this.#isDue) return;
    this.#isDue = false;
    const snapshot = lasting(this.#latest!);
    save(KEY, { version: this.version, token: this.#token!, snapshot } satisfies Kept);
  }
}

const positionIn = ({ member, match }: Snapshot) =>
  [member, match?.number, match?.decision?.id, match?.take_back, match?.events.length].join();

/** Both have the whole log of one table. A decision's id is never used twice there. */
export const isSamePosition = (a: Snapshot, b: Snapshot) => positionIn(a) === positionIn(b);
