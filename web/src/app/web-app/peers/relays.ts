// The Nostr relays over which browsers find each other. They are connected only while listened to.
import { makeSocket, type SocketClient } from '@trystero-p2p/core';
import { createEvent, subscribe } from '@trystero-p2p/nostr';
import { on } from 'svelte/events';

declare const RELAYS: string[]; // from scripts/peer-settings.ts

const SUBSCRIPTION = 'renao'; // each request under this name replaces the last
const PATIENCE_MS = 8000;
const AFTER_REFUSAL_MS = 30_000;
const MAY_HAVE_SLEPT_MS = 5000;

interface Listener {
  topic: string;
  received(content: string): void;
  /** A relay has come or come back, and missed whatever was published meanwhile. */
  connected(): void;
}

const listeners = new Set<Listener>();
const refusing = new WeakSet<WebSocket>();
let relays: SocketClient[] = [];
let upAt = 0;
let hiddenAt = 0;

export function listen(listener: Listener): () => void {
  if (listeners.add(listener).size === 1) connect();
  relays.forEach(request);
  return () => {
    if (!listeners.delete(listener)) return;
    if (listeners.size > 0) relays.forEach(request);
    else disconnect();
  };
}

export async function publish(topic: string, content: string): Promise<void> {
  const event = await createEvent(topic, content);
  for (const relay of relays) relay.send(event);
}

/** `down` is once none has answered for a while, so this has to be asked every second or so. */
export function relayStatus(): 'up' | 'connecting' | 'down' {
  if (relays.some(({ socket }) => socket.readyState === WebSocket.OPEN && !refusing.has(socket))) {
    upAt = Date.now();
    return 'up';
  }
  return Date.now() - upAt < PATIENCE_MS ? 'connecting' : 'down';
}

function connect(): void {
  disconnect();
  upAt = Date.now();
  relays = RELAYS.map((url) => {
    const greet = () => {
      request(relay);
      for (const { connected } of listeners) connected();
    };
    const relay = makeSocket(url, (text) => receive(relay, text), greet);
    void relay.ready.then(greet);
    return relay;
  });
}

function disconnect(): void {
  for (const relay of relays.splice(0)) relay.close?.();
}

/** Trystero's own filter starts at this device's time, so one whose clock is fast hears nothing. */
function request(relay: SocketClient): void {
  const topics = Array.from(listeners, ({ topic }) => topic);
  const kinds = topics.flatMap((topic) => JSON.parse(subscribe(SUBSCRIPTION, topic))[2].kinds);
  relay.send(JSON.stringify(['REQ', SUBSCRIPTION, { kinds, '#x': topics, limit: 0 }]));
}

function receive(relay: SocketClient, text: string): void {
  const [type, , detail] = JSON.parse(text);
  if (type === 'EVENT') {
    const topic = detail.tags.find(([name]: string[]) => name === 'x')?.[1];
    for (const each of listeners) if (each.topic === topic) each.received(detail.content);
  } else if (type === 'CLOSED' || (type === 'OK' && !detail)) {
    refusing.add(relay.socket);
    if (type === 'CLOSED') setTimeout(request, AFTER_REFUSAL_MS, relay);
  } else if (type === 'OK') {
    refusing.delete(relay.socket);
  }
}

// A socket that was asleep may have died unnoticed, and one that failed may wait a minute to retry.
const reconnect = () => listeners.size > 0 && connect();
on(window, 'online', reconnect);
on(document, 'visibilitychange', () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (Date.now() - hiddenAt > MAY_HAVE_SLEPT_MS) reconnect();
});
