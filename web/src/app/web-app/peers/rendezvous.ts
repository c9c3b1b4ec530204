// Connects hosts and guests who know the same secret, over WebRTC. Relays carry only ciphertext.
import type { Room } from '@trystero-p2p/core';
import { on } from 'svelte/events';
import { type Frame, Multiplexer } from './multiplexer';
import { type Role, starStrategy } from './signalling';

declare const ICE_SERVERS: RTCIceServer[] | null; // from scripts/peer-settings.ts

const CONNECT_MS = 10_000;
const UNLOAD_MS = 1000;
// Of all that is arriving at once. The largest that a guest sends is a roster.
const MOST_RECEIVED = { host: 2_000_000, guest: 50_000_000 };

/** One connection. Whoever is at its other end knows the secret, and is not yet known to be more. */
export interface Peer {
  ports: Multiplexer;
  /** The host's DTLS fingerprints and the guest's. Anyone in between makes the two ends' differ. */
  binding: string;
  /** It waits for as long as their page is frozen, and rejects if they go. */
  ping(): Promise<unknown>;
  gone: Promise<void>;
}

/** All that a handshake needs of one. */
export type End = Pick<Peer, 'ports' | 'binding'>;

export interface Rendezvous {
  role: Role;
  secret: string;
  met(peer: Peer): void;
  /** Someone has answered through a relay, but no connection has got through. False if it then does. */
  blocked(isBlocked: boolean): void;
  isLooking?(): boolean;
}

/** Until the result is called. */
export function meet(rendezvous: Rendezvous): () => void {
  let leave = join(rendezvous);
  let timer = 0;
  // Trystero leaves at this event, though the page may stay, or come back from the browser's cache.
  const stopWatching = on(window, 'beforeunload', () => {
    leave();
    clearTimeout(timer);
    timer = window.setTimeout(() => (leave = join(rendezvous)), UNLOAD_MS);
  });
  return () => {
    stopWatching();
    clearTimeout(timer);
    leave();
  };
}

function join({ role, secret, met, blocked, isLooking = () => true }: Rendezvous): () => void {
  const connections = new Set<RTCPeerConnection>();
  const peers = new Map<string, { ports: Multiplexer; drop(): void }>();

  class Connection extends RTCPeerConnection {
    #isDescribed = false;

    /** Only once, or the fingerprint in it need not be that of the connection. */
    override async setRemoteDescription(description: RTCSessionDescriptionInit): Promise<void> {
      if (this.#isDescribed) return;
      this.#isDescribed = true;
      connections.add(this);
      let isLate = false;
      const timer = setTimeout(() => connections.has(this) && blocked((isLate = true)), CONNECT_MS);
      on(this, 'connectionstatechange', () => {
        if (this.connectionState !== 'connected') return;
        clearTimeout(timer);
        if (isLate) blocked((isLate = false));
      });
      await super.setRemoteDescription(description);
    }
  }

  const room = starStrategy(role, isLooking)(
    {
      appId: 'renao',
      password: secret,
      maxReceiveBytes: MOST_RECEIVED[role],
      rtcPolyfill: Connection,
      rtcConfig: ICE_SERVERS ? { iceServers: ICE_SERVERS } : {},
    },
    secret,
  );
  const frames = room.makeAction<Frame>('frame');
  frames.onMessage = (frame, { peerId }) => peers.get(peerId)?.ports.receive(frame);
  room.onPeerLeave = (id) => peers.get(id)?.drop();
  room.onPeerJoin = (id) => {
    peers.get(id)?.drop();
    const connection = room.getPeers()[id];
    // One at a time, since Trystero lets a short message overtake a long one.
    let sent = Promise.resolve();
    const ports = new Multiplexer((frame) => {
      const send = () => (connections.has(connection) ? frames.send(frame, { target: id }) : null);
      sent = sent.then(send).then(() => {}, drop);
    });
    let markGone = () => {};
    function drop(): void {
      if (!connections.delete(connection)) return;
      peers.delete(id);
      connection.close();
      ports.close();
      markGone();
    }
    peers.set(id, { ports, drop });
    const gone = new Promise<void>((resolve) => (markGone = resolve));
    met({ ports, binding: bindingOf(connection, role), ping: pingOnce(room, id), gone });
  };

  return () => {
    for (const { drop } of peers.values()) drop();
    for (const connection of connections) connection.close();
    connections.clear();
    void room.leave();
  };
}

/** Pings do not pile up for a frozen page. */
function pingOnce(room: Room, id: string): () => Promise<unknown> {
  let pending: Promise<unknown> | undefined;
  return () => (pending ??= room.ping(id).finally(() => (pending = undefined)));
}

function bindingOf({ localDescription, remoteDescription }: RTCPeerConnection, role: Role): string {
  const ends = [localDescription!, remoteDescription!].map(({ sdp }) => fingerprintsIn(sdp));
  return JSON.stringify(role === 'host' ? ends : ends.reverse());
}

/** All of them, since a browser may accept any. */
const fingerprintsIn = (sdp: string) =>
  [...new Set(sdp.toLowerCase().match(/^a=fingerprint:.*/gm))].sort();
