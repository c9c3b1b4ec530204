// A host's side: guests who have the link are passed to this tab's Python, as guests of one table.
import { settings } from '../../../base/settings.svelte';
import { isMeetupCode } from '../../../base/typed';
import { VERSION } from '../files';
import { callHost, startHost } from '../host.svelte';
import { joinPorts, type Port } from '../port';
import { answerTypedCode } from './admitting';
import type { Identity } from './crypto';
import { proveHost } from './handshake';
import { relayStatus } from './relays';
import { meet, type Peer } from './rendezvous';
import { noteOtherVersion, status } from './status.svelte';
import { GuestCall, hear } from './wire';

const CHECK_MS = 1000;

/** Until the result is called. */
export function serve(code: string, identity: Identity): () => void {
  async function welcome(peer: Peer): Promise<void> {
    await startHost(); // or guests would leave another tab for one that cannot answer yet
    const name = isMeetupCode(code) ? '' : settings.name;
    const version = await proveHost(peer, identity, { version: VERSION, name });
    if (version === VERSION)
      peer.ports.onPort = (port) => void pass(port).catch(() => port.close());
    else noteOtherVersion('guest');
  }

  async function pass(port: Port): Promise<void> {
    const call = await hear(port, GuestCall);
    const asked =
      call.type === 'session' ? call : { ...call, body: new TextEncoder().encode(call.body) };
    joinPorts(port, await callHost({ ...asked, guestOf: code }));
  }

  const blocked = (isBlocked: boolean) => (status.trouble = isBlocked ? 'blocked' : null);
  const met = (peer: Peer) =>
    void welcome(peer).then(
      () => peer.ports.first.close(),
      () => peer.ports.close(),
    );
  const stops = [
    meet({ role: 'host', secret: identity.key, met, blocked }),
    answerTypedCode(code, identity.key, blocked),
  ];
  const timer = setInterval(() => (status.hasNoRelay = relayStatus() === 'down'), CHECK_MS);
  return () => {
    clearInterval(timer);
    for (const stop of stops) stop();
  };
}
