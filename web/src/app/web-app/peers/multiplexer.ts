// Many ports over one ordered connection. Port 0 is open from the start, and the guest opens the rest.
import { type Port, QueuePort } from '../port';

/** A null closes the port. */
export type Frame = [port: number, text: string | null];

const MOST_PORTS = 256; // an organiser's sheets ask for 75 invitations at once
const MOST_BEFORE_TRUST = 10_000; // characters

export class Multiplexer {
  /** For a host, once it trusts the guest. Until then, whatever they open is closed. */
  onPort = (port: Port) => port.close();
  readonly #ports = new Map<number, QueuePort>();
  readonly first: Port = this.#add(0, MOST_BEFORE_TRUST);
  #newest = 0;
  #isClosed = false;

  constructor(private readonly send: (frame: Frame) => void) {}

  open(): Port {
    const port = this.#add(++this.#newest);
    if (this.#isClosed) port.close();
    return port;
  }

  /** The other end may send anything. */
  receive(frame: unknown): void {
    const [id, text]: unknown[] = Array.isArray(frame) ? frame : [];
    if (typeof id !== 'number' || this.#isClosed) return;
    if (typeof text !== 'string') return this.#ports.get(id)?.end();
    if (id > this.#newest) {
      const port = this.#add((this.#newest = id));
      if (this.#ports.size > MOST_PORTS) port.close();
      else this.onPort(port);
    }
    this.#ports.get(id)?.push(text);
  }

  /** So that their users open others, perhaps on another connection. */
  endPorts(): void {
    for (const port of this.#ports.values()) port.close();
  }

  close(): void {
    this.#isClosed = true;
    for (const port of this.#ports.values()) port.end();
  }

  #add(id: number, mostUnread?: number): QueuePort {
    const port = new QueuePort((text) => {
      if (text === null) this.#ports.delete(id);
      if (!this.#isClosed) this.send([id, text]);
    }, mostUnread);
    this.#ports.set(id, port);
    return port;
  }
}
