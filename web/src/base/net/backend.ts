// What the pages need of whatever runs the tables. `#backend` names the module that supplies it.
import type { Message } from '../protocol';

/** None is called before `openChannel` has returned, or after `close`. */
export interface ChannelEvents {
  opened(): void;
  received(text: string): void;
  /** It goes on trying to open, for as long as that takes. It gives the reason once it knows it. */
  delayed?(reason: Message | null): void;
  /** It has failed to open, or the other end has gone. */
  closed(): void;
}

/** One viewer's JSON messages, in order, both ways. */
export interface Channel {
  /** Only once it has opened. */
  send(text: string): void;
  close(): void;
}

export interface Backend {
  /** As `fetch`, with a path that is relative to `api/`. It may also reject with a `Refusal`. */
  request(path: string, init?: RequestInit): Promise<Response>;
  openChannel(code: string, events: ChannelEvents): Channel;
  /** With a request unanswered, this long means that a channel is dead. */
  silenceMs(code: string): number;
  /** Only for a table that is slow to open. Meanwhile, a snapshot kept by this version is shown. */
  snapshotVersion?(code: string): string | undefined;
  /** Only where tables run in browsers, which reach each other by the key in a link. */
  peers?: Peers;
}

export interface Peers {
  /** None until its host lets phones join. */
  keyOf(code: string): string | undefined;
  /** It runs in another browser, to which there is no connection just now. */
  isAway(code: string): boolean;
  letIn(code: string): Promise<void>;
  shutOut(code: string): Promise<void>;
  /** Takes up an invitation, or throws a `Refusal`. */
  accept(code: string, key: string): void;
  /** Asks the host of a typed code for its key. */
  ask(code: string, listener: AskingListener, signal: AbortSignal): Promise<void>;
}

export interface AskingListener {
  delayed(reason: Message | null): void;
  /** The host's screen shows the same, unless this is not the host. */
  compare(comparison: number): void;
  admitted(key: string): void;
  failed(reason: Message): void;
}
