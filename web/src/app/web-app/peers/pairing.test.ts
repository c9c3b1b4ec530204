// @vitest-environment node
import { expect, test, vi } from 'vitest';
import { joinPorts } from '../port';
import { hashOf } from './crypto';
import { linkedEnds } from './linked-ends';
import { pairAsGuest, pairAsHost } from './pairing';
import { tell } from './wire';

vi.mock('./crypto', async (original) => {
  let made = 0;
  return { ...(await original()), newNonce: () => `nonce ${made++}` };
});

const asGuest = async (end) => (await pairAsGuest(end))();

test('both ends show the same, and something else each time', async () => {
  const pair = ({ host, guest }) => Promise.all([pairAsHost(host), asGuest(guest)]);
  const [first, second] = [await pair(linkedEnds()), await pair(linkedEnds())];
  expect([first[0], second[0]]).toEqual([first[1], second[1]]);
  expect(first).not.toEqual(second);
});

test('they differ if someone is passing the messages on', async () => {
  const [toHost, toGuest] = [linkedEnds('host and thief'), linkedEnds('thief and guest')];
  joinPorts(toHost.guest.ports.first, toGuest.host.ports.first);
  const [host, guest] = await Promise.all([pairAsHost(toHost.host), asGuest(toGuest.guest)]);
  expect(host).not.toBe(guest);
});

test("a false host cannot choose its part once it has seen the guest's", async () => {
  const { host, guest } = linkedEnds();
  const paired = asGuest(guest);
  tell(host.ports.first, { commitment: await hashOf('promised') });
  await host.ports.first.receive();
  tell(host.ports.first, { nonce: 'chosen later' });
  await expect(paired).rejects.toThrow('commitment');
});
