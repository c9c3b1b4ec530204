// A host's side of joining by a typed code: whoever they admit is given the link's key.
import { on } from 'svelte/events';
import { pairAsHost, secretForCode } from './pairing';
import { meet, type Peer, type Rendezvous } from './rendezvous';
import { status } from './status.svelte';
import { tell } from './wire';

// A full event can type its code at once, but nobody can go on trying for a number that matches.
const MOST_TRIES = 200;
const TRY_COUNTS_MS = 10 * 60_000;

/** Until the result is called. */
export function answerTypedCode(
  code: string,
  key: string,
  blocked: Rendezvous['blocked'],
): () => void {
  let tries = 0;

  async function offer(peer: Peer): Promise<void> {
    await inSight();
    if (tries >= MOST_TRIES) return peer.ports.close();
    tries += 1;
    setTimeout(() => (tries -= 1), TRY_COUNTS_MS);
    const comparison = await pairAsHost(peer);
    const answer = (allow: boolean) => {
      tell(peer.ports.first, { key: allow ? key : null });
      if (allow) request.isAdmitted = true;
      else remove();
    };
    const request = status.requests[status.requests.push({ comparison, answer }) - 1];
    const remove = () => (status.requests = status.requests.filter((each) => each !== request));
    peer.ports.first.receive().then(() => peer.ports.close(), remove); // they have no more to say
    await peer.gone;
    remove();
  }

  const met = (peer: Peer) => void offer(peer).catch(() => peer.ports.close());
  return meet({ role: 'host', secret: secretForCode(code), met, blocked });
}

/** A guest pairs with the first tab to speak, which has to be one that the host can see. */
const inSight = () =>
  new Promise<void>((resolve) => {
    if (!document.hidden) return resolve();
    const stop = on(document, 'visibilitychange', () => resolve(stop()));
  });
