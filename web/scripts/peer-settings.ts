// The relays, and the STUN and TURN servers, that `make site` builds into the web app.
import { getRelays } from '@trystero-p2p/core';
import { defaultRelayUrls } from '@trystero-p2p/nostr';
import * as v from 'valibot';

const PUBLIC_RELAYS = 5; // some are always down

const Address = v.pipe(v.string(), v.regex(/^(stuns?|turns?):\S+$/, 'it is not stun: or turn:'));
const IceServers = v.array(
  v.pipe(
    v.strictObject({
      urls: v.union([Address, v.array(Address)]),
      username: v.optional(v.string()),
      credential: v.optional(v.string()),
    }),
    v.check(
      ({ urls, username, credential }) =>
        !!(username && credential) || [urls].flat().every((url) => url.startsWith('stun')),
      'a TURN server needs a "username" and a "credential"',
    ),
  ),
);

export function relaysIn(setting = ''): string[] {
  const given = setting.split(/[\s,]+/).filter(Boolean);
  for (const address of given)
    if (!/^wss?:\/\/[^#]+$/.test(address) || !URL.canParse(address))
      throw new Error(`RENAO_RELAYS: "${address}" is not an address such as wss://relay.example`);
  if (given.length > 0) return given;
  return getRelays({ appId: 'renao' }, defaultRelayUrls, PUBLIC_RELAYS, true);
}

/** Null leaves Trystero's public STUN servers. */
export function iceServersIn(setting = ''): v.InferOutput<typeof IceServers> | null {
  if (!setting.trim()) return null;
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), IceServers), setting);
  if (read.success) return read.output;
  throw new Error(
    'RENAO_ICE_SERVERS must be JSON such as [{"urls": "stun:stun.example"}]\n' +
      v.summarize(read.issues),
  );
}
