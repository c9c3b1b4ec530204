// The host proves that the link is theirs, and that nobody sits between them and the guest, who
// sends nothing else until then. Different versions must understand this, so it may never change.
import * as v from 'valibot';
import { type Identity, keyFor, newNonce, sign, verify } from './crypto';
import type { End } from './rendezvous';
import { hear, tell } from './wire';

export interface Introduction {
  version: string;
  name: string;
}

const Challenge = v.object({ nonce: v.string(), version: v.string() });
const Proof = v.object({
  x: v.string(),
  y: v.string(),
  version: v.string(),
  name: v.string(),
  signature: v.array(v.number()),
});

const statement = (nonce: string, binding: string, { version, name }: Introduction) =>
  JSON.stringify(['renao host', nonce, binding, version, name]);

/** Gives the guest's version. */
export async function proveHost({ ports, binding }: End, identity: Identity, own: Introduction) {
  const { nonce, version } = await hear(ports.first, Challenge);
  const { x, y } = identity.privateKey;
  const signature = await sign(identity, statement(nonce, binding, own));
  tell(ports.first, { x, y, ...own, signature });
  return version;
}

/** Rejects unless they are the one whose `key` this is. */
export async function checkHost({ ports, binding }: End, key: string, version: string) {
  const nonce = newNonce();
  tell(ports.first, { nonce, version });
  const proof = await hear(ports.first, Proof);
  const isSigned = await verify(proof, statement(nonce, binding, proof), proof.signature);
  if (!isSigned || (await keyFor(proof)) !== key) throw new Error('this is not the host');
  return { version: proof.version, name: proof.name } satisfies Introduction;
}
