// A table's key pair, and the few other things that the handshakes need of Web Crypto.
import { hashWith, toHex } from '@trystero-p2p/core';
import { HOST_KEY_DIGITS } from '../../../base/typed';

const CURVE = { name: 'ECDSA', namedCurve: 'P-256' };
const SIGNATURE = { name: 'ECDSA', hash: 'SHA-256' };

export interface PublicKey {
  x: string;
  y: string;
}

/** Each table has its own, so nothing links one of a host's tables to another. */
export interface Identity {
  /** What the link carries: a hash of the public key, and so a secret that can be checked. */
  key: string;
  privateKey: JsonWebKey & PublicKey;
}

const encodeBytes = (text: string) => new TextEncoder().encode(text);

export const hashOf = async (...parts: string[]) =>
  toHex(await hashWith('SHA-256', JSON.stringify(parts)));

export const newNonce = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

export const keyFor = async ({ x, y }: PublicKey) => (await hashOf(x, y)).slice(0, HOST_KEY_DIGITS);

export async function newIdentity(): Promise<Identity> {
  const pair = await crypto.subtle.generateKey(CURVE, true, ['sign']);
  const privateKey = (await crypto.subtle.exportKey(
    'jwk',
    pair.privateKey,
  )) as Identity['privateKey'];
  return { key: await keyFor(privateKey), privateKey };
}

export async function sign({ privateKey }: Identity, text: string): Promise<number[]> {
  const key = await crypto.subtle.importKey('jwk', privateKey, CURVE, false, ['sign']);
  return [...new Uint8Array(await crypto.subtle.sign(SIGNATURE, key, encodeBytes(text)))];
}

/** Rejects if it is no key at all. */
export async function verify({ x, y }: PublicKey, text: string, signature: number[]) {
  const jwk = { kty: 'EC', crv: CURVE.namedCurve, x, y };
  const key = await crypto.subtle.importKey('jwk', jwk, CURVE, false, ['verify']);
  return crypto.subtle.verify(SIGNATURE, key, new Uint8Array(signature), encodeBytes(text));
}
