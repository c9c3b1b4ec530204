// A channel that keeps itself open: through a locked phone, a stalled network or a restart.
import { backend } from '#backend';
import type { Channel } from '../base/net/backend';
import { withChanges, withMeetupChanges } from '../base/net/changes';
import { Refusal } from '../base/net/http';
import { serverAnswers } from '../base/net/outage';
import type {
  Changes,
  ClientMessage,
  Failure,
  MeetupChanges,
  MeetupSnapshot,
  Message,
  Reply,
  Snapshot,
} from '../base/protocol';
import { borrowToken, isOutOfReach } from './tables';

const PING_MS = 10_000;
const RETRY_MS = [200, 500, 1000, 2000];

export interface SocketListener<Shown> {
  hello(): ClientMessage;
  snapshot(snapshot: Shown): void;
  lost(): void;
  /** Whether it stays lost because the server does not answer at all. */
  diagnosed(unreachable: boolean): void;
  /** We are turned away or kept waiting for now, and the socket will try again. */
  refused(reason: Message): void;
  /** There is no such table, or not for us, so the socket has given up. */
  failed(reason: Message): void;
}

interface Pending {
  text: string;
  settle(reply: Reply): void;
}

/** To a table or a meetup, which sends `Shown` and is sent `Asked`. */
export class ReconnectingSocket<Shown extends Snapshot | MeetupSnapshot, Asked extends object> {
  #channel: Channel | null = null;
  #open = false;
  #pending = new Map<number, Pending>();
  #nextId = 1;
  #failures = 0;
  #timer = 0; // to reconnect, or to give up on a silent socket
  #pinger = window.setInterval(() => this.#probe(), PING_MS);
  #closed = new AbortController();
  #heard = false; // on the latest socket
  #shown: Snapshot | MeetupSnapshot | null = null;

  constructor(
    private readonly code: string,
    private readonly listener: SocketListener<Shown>,
  ) {
    const { signal } = this.#closed;
    addEventListener('online', () => this.#probe(), { signal });
    document.addEventListener('visibilitychange', () => this.#probe(), { signal });
    this.#connect();
  }

  /** Sent again after a reconnection until it is answered; the server applies nothing twice. */
  request(message: Asked): Promise<Reply> {
    const id = this.#nextId++;
    const text = JSON.stringify({ ...message, id });
    this.#send(text);
    return new Promise((resolve, reject) => {
      const settle = (reply: Reply) =>
        reply.error ? reject(new Refusal(reply.error)) : resolve(reply);
      this.#pending.set(id, { text, settle });
    });
  }

  /** Say `hello` afresh. */
  reconnect(): void {
    this.#connect();
  }

  close(): void {
    this.#closed.abort();
    clearInterval(this.#pinger);
    this.#drop();
  }

  #connect(): void {
    this.#drop();
    this.#heard = false;
    this.#channel = backend.openChannel(this.code, {
      opened: () => this.#greet(),
      received: (text) => this.#receive(JSON.parse(text)),
      delayed: (reason) => this.#wait(reason),
      closed: () => this.#retry(),
    });
    this.#expectAnswer();
  }

  #wait(reason: Message | null): void {
    this.#stopTimer();
    this.#heard = true;
    this.listener.diagnosed(false);
    if (reason) this.listener.refused(reason);
  }

  #greet(): void {
    this.#open = true;
    this.#send(JSON.stringify(this.listener.hello()));
    for (const { text } of this.#pending.values()) this.#send(text);
  }

  #receive(message: Snapshot | Changes | MeetupSnapshot | MeetupChanges | Reply | Failure): void {
    this.#stopTimer();
    this.#heard = true;
    this.listener.diagnosed(false);
    if (message.type === 'changes') message = withChanges(this.#shown as Snapshot, message);
    if (message.type === 'meetup-changes')
      message = withMeetupChanges(this.#shown as MeetupSnapshot, message);
    if (message.type === 'table' || message.type === 'meetup') {
      this.#failures = 0;
      this.#shown = message;
      this.listener.snapshot(message as Shown);
    } else if (message.type === 'reply') {
      this.#pending.get(message.id ?? 0)?.settle(message);
      this.#pending.delete(message.id ?? 0);
    } else if (message.type === 'failure' && borrowToken(this.code, message.error)) {
      this.#connect();
    } else if (message.type === 'failure' && isOutOfReach(message.error)) {
      this.close();
      this.listener.failed(message.error);
    } else if (message.type === 'failure') {
      this.listener.refused(message.error);
      this.#expectAnswer();
    }
  }

  #send(text: string): void {
    if (!this.#open) return;
    this.#channel!.send(text);
    this.#expectAnswer();
  }

  #probe(): void {
    if (this.#channel) this.#send(JSON.stringify({ type: 'ping' }));
    else this.#connect();
  }

  #expectAnswer(): void {
    this.#timer ||= window.setTimeout(() => this.#retry(), backend.silenceMs(this.code));
  }

  #retry(): void {
    this.#drop();
    this.listener.lost();
    if (!this.#heard) void this.#diagnose();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#timer = window.setTimeout(() => this.#connect(), wait);
  }

  async #diagnose(): Promise<void> {
    const answers = await serverAnswers();
    if (!this.#heard && !this.#closed.signal.aborted) this.listener.diagnosed(!answers);
  }

  #drop(): void {
    this.#stopTimer();
    this.#channel?.close();
    this.#channel = null;
    this.#open = false;
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
