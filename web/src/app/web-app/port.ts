// `Port` in renao/web_app/bridge.py. Pyodide turns `undefined` into None.

export interface Port {
  send(text: string): void;
  receive(): Promise<string | undefined>;
  close(): void;
}

/** It queues what arrives. A null, in either direction, says that the port has closed. */
export class QueuePort implements Port {
  #queue!: ReadableStreamDefaultController<string>;
  readonly #reader: ReadableStreamDefaultReader<string>;
  #isOpen = true;

  /** It closes if more than `mostUnread` characters are waiting. */
  constructor(
    private readonly post: (text: string | null) => void,
    mostUnread = Infinity,
  ) {
    this.#reader = new ReadableStream<string>(
      { start: (queue) => void (this.#queue = queue) },
      { highWaterMark: mostUnread, size: (text) => text.length + 1 },
    ).getReader();
  }

  send(text: string): void {
    if (this.#isOpen) this.post(text);
  }

  async receive(): Promise<string | undefined> {
    return (await this.#reader.read()).value;
  }

  close(): void {
    this.end();
    void this.#reader.cancel();
  }

  push(text: string): void {
    if (!this.#isOpen) return;
    this.#queue.enqueue(text);
    if (this.#queue.desiredSize! < 0) this.close();
  }

  /** What has arrived can still be read. */
  end(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#queue.close();
    this.post(null);
  }
}

export function portOver(end: MessagePort | BroadcastChannel, mostUnread?: number): Port {
  const port = new QueuePort((text) => {
    end.postMessage(text);
    if (text === null) end.close();
  }, mostUnread);
  end.onmessage = ({ data }) => (data === null ? port.end() : port.push(data));
  return port;
}

/** Until either closes. */
export function joinPorts(a: Port, b: Port): void {
  async function forward(from: Port, to: Port): Promise<void> {
    for (let text; (text = await from.receive()) !== undefined;) to.send(text);
    to.close();
  }
  void forward(a, b);
  void forward(b, a);
}
