// The backend of the web app, which has no server: files for what never changes, and Python in a worker.
import type { Backend, Channel, ChannelEvents } from '../../base/net/backend';
import { referenceUrl } from './files';
import { callHost } from './host.svelte';
import { type Port, portOver } from './port';

const REFERENCE = /^(version$|games$|catalogues\/|lessons\/|puzzles\/)/;

export const backend: Backend = {
  request: (path, init) =>
    REFERENCE.test(path) ? fetch(referenceUrl(path), init) : ask(path, init),
  openChannel,
  peers: {},
  silenceMs: 120_000, // a worker does not fall silent as a network does, but it may be slow to start
};

/** A GET's signal is a deadline for a stalled network, so it must not cut short the first download. */
async function ask(target: string, init: RequestInit = {}): Promise<Response> {
  const { method = 'GET', signal } = init;
  const token = new Headers(init.headers).get('Renao-Token') ?? undefined;
  const body = new Uint8Array(await new Response(init.body).arrayBuffer());
  const port = portOver(await callHost({ type: 'request', method, target, token, body }));
  if (method !== 'GET') {
    if (signal?.aborted) port.close();
    signal?.addEventListener('abort', port.close);
  }
  const status = await port.receive();
  if (!status) throw new Error(`no answer to ${target}`);
  // Unless this is granted, a browser that is short of space may delete the games.
  if (target === 'tables') void navigator.storage?.persist();
  return new Response(bodyFrom(port), { status: Number(status) });
}

function bodyFrom(port: Port): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(body) {
      const text = await port.receive();
      if (text === undefined) body.close();
      else body.enqueue(new TextEncoder().encode(text));
    },
    cancel: port.close,
  });
}

function openChannel(code: string, events: ChannelEvents): Channel {
  let port: Port | undefined;
  let closed = false;

  async function follow(): Promise<void> {
    port = portOver(await callHost({ type: 'session', code }));
    if (closed) return port.close();
    events.opened();
    for (let text; (text = await port.receive()) && !closed;) events.received(text);
  }

  const end = () => closed || events.closed();
  follow().then(end, end);
  return {
    send: (text) => port!.send(text),
    close() {
      closed = true;
      port?.close();
    },
  };
}
