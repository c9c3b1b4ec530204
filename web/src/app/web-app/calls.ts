// A backend's requests and channels, over ports to some browser's Python.
import type { Channel, ChannelEvents } from '../../base/net/backend';
import type { Call } from './messages';
import type { Port } from './port';

export async function responseTo(
  dial: (call: Call) => Promise<Port>,
  target: string,
  { method = 'GET', signal, ...init }: RequestInit,
): Promise<Response> {
  const token = new Headers(init.headers).get('Renao-Token') ?? undefined;
  const body = new Uint8Array(await new Response(init.body).arrayBuffer());
  const port = await dial({ type: 'request', method, target, token, body });
  if (signal?.aborted) port.close();
  signal?.addEventListener('abort', () => port.close());
  const status = await port.receive();
  if (!status) throw new Error(`no answer to ${target}`);
  return new Response(bodyFrom(port), { status: Number(status) });
}

function bodyFrom(port: Port): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(body) {
      const text = await port.receive();
      if (text === undefined) body.close();
      else body.enqueue(new TextEncoder().encode(text));
    },
    cancel: () => port.close(),
  });
}

/** `dial` is given a signal that aborts when the channel closes. */
export function channelOver(
  dial: (signal: AbortSignal) => Promise<Port>,
  events: ChannelEvents,
): Channel {
  const closing = new AbortController();
  const { signal } = closing;
  let port: Port | undefined;

  async function follow(): Promise<void> {
    port = await dial(signal);
    if (signal.aborted) return port.close();
    events.opened();
    for (let text; (text = await port.receive()) && !signal.aborted;) events.received(text);
  }

  const end = () => signal.aborted || events.closed();
  follow().then(end, end);
  return {
    send: (text) => port!.send(text),
    close() {
      closing.abort();
      port?.close();
    },
  };
}
