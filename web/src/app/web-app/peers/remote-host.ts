// A guest's connection to the browser that runs their table. Each of its tabs is a peer.
import type { Message } from '../../../base/protocol';
import { hostOf, updateHost } from '../../../data/hosts';
import { VERSION } from '../files';
import type { Call } from '../messages';
import type { Port } from '../port';
import { checkHost } from './handshake';
import type { Peer } from './rendezvous';
import { Search } from './search';
import { noteOtherVersion } from './status.svelte';
import { tell } from './wire';

const LINGER_MS = 60_000; // from one page to the next
const PING_MS = 1000;
const LONGEST_NAME = 40;

const hosts = new Map<string, RemoteHost>();

/** It stays connected until the signal aborts, and a little longer. */
export function useHost(code: string, signal: AbortSignal): RemoteHost {
  const { key } = hostOf(code)!;
  const host = hosts.get(key) ?? new RemoteHost(code, key);
  hosts.set(key, host);
  host.holdUntil(signal);
  return host;
}

export const isConnected = (key: string) => hosts.get(key)?.isConnected ?? false;

class RemoteHost {
  readonly #tabs = new Set<Peer>();
  readonly #otherVersions = new Set<Peer>();
  readonly #callers = new Set<(tab: Peer) => void>();
  readonly #search: Search;
  #users = 0;
  #timer = 0;

  constructor(
    private readonly code: string,
    private readonly key: string,
  ) {
    const isLooking = () => !this.isConnected;
    this.#search = new Search(key, (peer) => void this.#greet(peer), isLooking);
  }

  get isConnected(): boolean {
    return this.#tabs.size > 0;
  }

  /** Why a call is kept waiting. Null while it is too soon to tell. */
  get reason(): Message | null {
    if (this.#otherVersions.size > 0 && !this.isConnected) return { code: 'peers.other-version' };
    const obstacle = this.isConnected ? 'no-answer' : this.#search.obstacle;
    if (obstacle !== 'no-answer') return obstacle && { code: `peers.${obstacle}` };
    const name = hostOf(this.code)?.name;
    return name ? { code: 'peers.waiting-for', args: { name } } : { code: 'peers.waiting' };
  }

  /** Through whichever tab answers first, since another may be frozen. */
  async call(call: Call, signal: AbortSignal): Promise<Port> {
    signal.throwIfAborted();
    let offer: (tab: Peer) => void;
    const answering = new Promise<Peer>((resolve, reject) => {
      this.#callers.add((offer = resolve));
      signal.addEventListener('abort', () => reject(signal.reason));
      for (const tab of this.#tabs) tab.ping().then(() => resolve(tab), noMatter);
    });
    const port = (await answering.finally(() => this.#callers.delete(offer))).ports.open();
    tell(
      port,
      call.type === 'session' ? call : { ...call, body: new TextDecoder().decode(call.body) },
    );
    return port;
  }

  holdUntil(signal: AbortSignal): void {
    clearTimeout(this.#timer);
    this.#users += 1;
    const release = () => {
      if (--this.#users === 0) this.#timer = window.setTimeout(() => this.#close(), LINGER_MS);
    };
    if (signal.aborted) release();
    else signal.addEventListener('abort', release);
  }

  #close(): void {
    hosts.delete(this.key);
    this.#search.stop();
  }

  async #greet(peer: Peer): Promise<void> {
    const host = await checkHost(peer, this.key, VERSION).catch(noMatter);
    peer.ports.first.close();
    if (!host) return;
    updateHost(this.code, { name: host.name.slice(0, LONGEST_NAME) });
    const kind = host.version === VERSION ? this.#tabs : this.#otherVersions;
    if (kind === this.#otherVersions) noteOtherVersion('host');
    else this.#welcome(peer);
    kind.add(peer);
    await peer.gone;
    kind.delete(peer);
  }

  /** It may be a reload of an earlier tab, whose going the browser need not have told us of. */
  #welcome(tab: Peer): void {
    for (const earlier of this.#tabs) {
      const timer = setTimeout(() => earlier.ports.endPorts(), PING_MS);
      earlier.ping().then(() => clearTimeout(timer), noMatter);
    }
    for (const offer of this.#callers) offer(tab);
  }
}

/** A peer that fails is passed over, and the search goes on. */
const noMatter = () => undefined;
