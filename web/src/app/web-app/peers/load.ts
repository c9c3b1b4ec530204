import { Refusal } from '../../../base/net/http';
import { lazily } from '../../../base/net/lazy';

export type Networking = typeof import('./networking');

/** Once it has been loaded. */
export let networking: Networking | undefined;

/** Rejects with a `Refusal`. */
export async function loadNetworking(): Promise<Networking> {
  if (!isSecureContext) throw new Refusal({ code: 'peers.insecure' });
  if (!window.RTCPeerConnection) throw new Refusal({ code: 'peers.unsupported' });
  return (networking ??= await lazily(import('./networking')));
}
