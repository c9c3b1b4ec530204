// A guest's side of joining by a typed code.
import type { AskingListener } from '../../../base/net/backend';
import { Admission, pairAsGuest, secretForCode } from './pairing';
import type { Peer } from './rendezvous';
import { Search } from './search';
import { hear } from './wire';

const REPORT_MS = 500;

/** The host goes on showing the number until the signal aborts. */
export function askToJoin(code: string, listener: AskingListener, signal: AbortSignal): void {
  if (signal.aborted) return;
  let isLooking = true;

  async function pair(peer: Peer): Promise<void> {
    const finish = await pairAsGuest(peer).catch(() => null);
    if (!finish || !isLooking) return;
    isLooking = false;
    try {
      listener.compare(await finish());
      const { key } = await hear(peer.ports.first, Admission);
      if (key) listener.admitted(key);
      else listener.failed({ code: 'peers.ask.refused' });
    } catch {
      if (!signal.aborted) listener.failed({ code: 'peers.ask.lost' });
    }
  }

  const search = new Search(
    secretForCode(code),
    (peer) => void pair(peer),
    () => isLooking,
  );
  const timer = setInterval(() => {
    const { obstacle } = search;
    const reason = obstacle === 'no-answer' ? 'ask.no-answer' : obstacle;
    if (isLooking) listener.delayed(reason && { code: `peers.${reason}`, args: { code } });
  }, REPORT_MS);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    search.stop();
  });
}
