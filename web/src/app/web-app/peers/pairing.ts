// Anyone can guess a typed code, so the two ends make a number that people then compare: a short
// authentication string. The host commits first, so a guest cannot choose it, or see it unseen.
import * as v from 'valibot';
import { page } from '../../../base/route';
import { hashOf, newNonce } from './crypto';
import type { End } from './rendezvous';
import { hear, tell } from './wire';

const COMPARISONS = 9000 * 12; // as ui/Comparison.svelte shows them

const Commitment = v.object({ commitment: v.string() });
const Nonce = v.object({ nonce: v.string() });

/** The host's answer. A null refuses. */
export const Admission = v.object({ key: v.nullable(v.string()) });

export const secretForCode = (code: string) => `${page()} ${code}`;

const comparison = async (binding: string, host: string, guest: string) =>
  parseInt((await hashOf(binding, host, guest)).slice(0, 12), 16) % COMPARISONS;

export async function pairAsHost({ ports: { first }, binding }: End): Promise<number> {
  const nonce = newNonce();
  tell(first, { commitment: await hashOf(nonce) });
  const theirs = await hear(first, Nonce);
  tell(first, { nonce });
  return comparison(binding, nonce, theirs.nonce);
}

/** Gives the rest. A false host can see the number and hang up, so finish only one for each tap. */
export async function pairAsGuest({ ports: { first }, binding }: End) {
  const { commitment } = await hear(first, Commitment);
  return async (): Promise<number> => {
    const nonce = newNonce();
    tell(first, { nonce });
    const theirs = await hear(first, Nonce);
    if ((await hashOf(theirs.nonce)) !== commitment) throw new Error('it broke its commitment');
    return comparison(binding, theirs.nonce, nonce);
  };
}
