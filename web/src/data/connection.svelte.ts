// What a live table and a live meetup share: the latest snapshot, and how their connection is.
import type { Hello, MeetupSnapshot, Message, Reply, Snapshot } from '../base/protocol';
import { attempt } from '../base/toast.svelte';
import { markGone } from './memberships';
import { accessMayHaveChanged } from './owner.svelte';
import { ReconnectingSocket } from './socket';

export type AnyConnection = Pick<
  Connection<Snapshot | MeetupSnapshot, never>,
  'snapshot' | 'online' | 'refusal' | 'unreachable' | 'failure'
>;

export abstract class Connection<Shown extends Snapshot | MeetupSnapshot, Asked extends object> {
  snapshot: Shown | null = $state.raw(null);
  receivedAt = $state(0);
  online = $state(true);
  /** Why it is not online, if that is known. */
  refusal: Message | null = $state.raw(null);
  /** It is not online because the server does not answer at all. */
  unreachable = $state(false);
  failure: Message | null = $state.raw(null);
  protected readonly socket: ReconnectingSocket<Shown, Asked>;
  readonly #sending: Record<string, Promise<boolean>> = {};

  constructor(readonly code: string) {
    this.socket = new ReconnectingSocket(code, {
      hello: () => this.hello(),
      snapshot: (snapshot: Shown) => this.adopt(snapshot),
      lost: () => (this.online = false),
      diagnosed: (unreachable) => (this.unreachable = unreachable),
      refused: (reason) => (this.refusal = reason),
      failed: (reason) => this.fail(reason),
    });
  }

  /** Rejects with a `Refusal`. */
  request(message: Asked): Promise<Reply> {
    return this.socket.request(message);
  }

  /** Shows the reason if it is refused, and says whether it was done. A double tap sends it once. */
  send(message: Asked): Promise<boolean> {
    const key = JSON.stringify(message);
    return (this.#sending[key] ??= attempt(() => this.request(message)).finally(
      () => delete this.#sending[key],
    ));
  }

  close(): void {
    this.socket.close();
  }

  protected abstract hello(): Hello;

  protected fail(reason: Message): void {
    this.failure = reason;
  }

  protected adopt(snapshot: Shown): void {
    if (this.snapshot === null) markGone(this.code, false);
    this.snapshot = snapshot;
    this.receivedAt = performance.now();
    if (!this.online) accessMayHaveChanged(); // the server may have been restarted
    this.online = true;
    this.refusal = null;
  }
}
