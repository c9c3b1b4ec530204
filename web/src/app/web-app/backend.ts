// The backend of the web app, which has no server: files for what never changes, Python in a worker
// for this browser's tables, and another browser's for those that it is a guest at.
import type { Backend } from '../../base/net/backend';
import { hostOf } from '../../data/hosts';
import { channelOver, responseTo } from './calls';
import { referenceUrl, VERSION } from './files';
import { callHost } from './host.svelte';
import { askRemoteHost, openRemoteChannel } from './peers/guest';
import { noteUse } from './peers/invitations';
import { peers } from './peers/peers';

const REFERENCE = /^(version$|games$|catalogues\/|lessons\/|puzzles\/)/;
const ABOUT_A_CODE = /^(?:tables|meetups)\/([^/?]+)/;

export const backend: Backend = {
  async request(path, init = {}) {
    if (REFERENCE.test(path)) return fetch(referenceUrl(path), init);
    const code = ABOUT_A_CODE.exec(path)?.[1];
    if (code && hostOf(code)) return askRemoteHost(code, path, init);
    // A GET's signal is a deadline for a stalled network, so it must not cut short the first download.
    const response = await responseTo(
      callHost,
      path,
      init.method ? init : { ...init, signal: null },
    );
    // Unless this is granted, a browser that is short of space may delete the games.
    if (path === 'tables' || path === 'meetups') void navigator.storage?.persist();
    return response;
  },
  openChannel(code, events) {
    if (hostOf(code)) return openRemoteChannel(code, events);
    void noteUse(code);
    return channelOver(() => callHost({ type: 'session', code }), events);
  },
  // A worker does not fall silent as a network does, but it may be slow to start.
  silenceMs: (code) => (hostOf(code) ? 6000 : 120_000),
  snapshotVersion: (code) => (hostOf(code) ? undefined : VERSION),
  peers,
};
