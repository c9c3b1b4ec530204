// What the pages can do about other browsers, and what the address that they open at does.
import type { Peers } from '../../../base/net/backend';
import { Refusal } from '../../../base/net/http';
import { go, parse } from '../../../base/route';
import { HOST_KEY_DIGITS, hostKeyIn, tidyCode } from '../../../base/typed';
import { hostOf, rememberHost } from '../../../data/hosts';
import { isAway } from './guest';
import { isOpen, keyMadeFor, letIn, shutOut } from './invitations';
import { loadNetworking } from './load';

export const peers: Peers = {
  keyOf: (code) => hostOf(code)?.key ?? (isOpen(code) ? keyMadeFor(code) : undefined),
  isAway,
  letIn,
  shutOut,
  accept(code, key) {
    if (key.length !== HOST_KEY_DIGITS) throw new Refusal({ code: 'peers.link-cut' });
    if (key !== keyMadeFor(code) && !rememberHost(code, key))
      throw new Refusal({ code: 'peers.other-host', args: { code } });
  },
  ask: async (...parts) => (await loadNetworking()).askToJoin(...parts),
};

const codeInAddress = () => tidyCode(parse(location.search).t ?? '');

/** A link that was cut short leads home, where its code can ask to join. */
export function acceptAddress(): void {
  const [code, key] = [codeInAddress(), hostKeyIn(location.hash)];
  if (!code || key === undefined) return;
  if (key.length < HOST_KEY_DIGITS && !peers.keyOf(code)) go({ code }, 'replace');
  peers.accept(code, key);
}

/** The address has the key of another browser's table, which has not been taken up. */
export function isNewInvitation(): boolean {
  const [code, key] = [codeInAddress(), hostKeyIn(location.hash)];
  return key !== undefined && key !== keyMadeFor(code) && key !== hostOf(code)?.key;
}

/** Such a page needs no Python. */
export const isGuestsPage = () => isNewInvitation() || !!hostOf(codeInAddress());
