// What the pages need of whatever runs the tables. `#backend` names the module that supplies it.

/** None is called before `openChannel` has returned, or after `close`. */
export interface ChannelEvents {
  opened(): void;
  received(text: string): void;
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
  /** As `fetch`, with a path that is relative to `api/`. */
  request(path: string, init?: RequestInit): Promise<Response>;
  openChannel(code: string, events: ChannelEvents): Channel;
  /** With a request unanswered, this long means that a channel is dead. */
  silenceMs: number;
  peers?: object;
}
