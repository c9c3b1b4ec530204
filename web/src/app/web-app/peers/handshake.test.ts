// @vitest-environment node
import { expect, test } from 'vitest';
import { joinPorts } from '../port';
import { newIdentity } from './crypto';
import { checkHost, proveHost } from './handshake';
import { linkedEnds } from './linked-ends';

const AMY = { version: 'new', name: 'Amy' };
const identity = await newIdentity();

test('the host is believed, and each end learns the version of the other', async () => {
  const { host, guest, crossed } = linkedEnds();
  const told = [proveHost(host, identity, AMY), checkHost(guest, identity.key, 'old')];
  expect(await Promise.all(told)).toEqual(['old', AMY]);
  expect(JSON.stringify(crossed)).not.toContain(identity.privateKey.d);
});

test('someone who has the link cannot answer with a key of their own', async () => {
  const { host, guest } = linkedEnds();
  void proveHost(host, { ...(await newIdentity()), key: identity.key }, AMY);
  await expect(checkHost(guest, identity.key, 'new')).rejects.toThrow('not the host');
});

test("nor pass on the host's answer from another connection", async () => {
  const [toHost, toGuest] = [linkedEnds('host and thief'), linkedEnds('thief and guest')];
  joinPorts(toHost.guest.ports.first, toGuest.host.ports.first);
  void proveHost(toHost.host, identity, AMY);
  await expect(checkHost(toGuest.guest, identity.key, 'new')).rejects.toThrow('not the host');
});

test('nor repeat one that they have heard', async () => {
  const [before, now] = [linkedEnds(), linkedEnds()];
  await Promise.all([
    proveHost(before.host, identity, AMY),
    checkHost(before.guest, identity.key, 'new'),
  ]);
  now.host.ports.first.send(before.crossed[1][1]!);
  await expect(checkHost(now.guest, identity.key, 'new')).rejects.toThrow('not the host');
});

test.each([{ name: 'Bo' }, { version: 'old' }])('nor change %o in it', async (change) => {
  const [toHost, toGuest] = [linkedEnds(), linkedEnds()];
  void proveHost(toHost.host, identity, AMY);
  const checked = checkHost(toGuest.guest, identity.key, 'new');
  toHost.guest.ports.first.send((await toGuest.host.ports.first.receive())!);
  const proof = JSON.parse((await toHost.guest.ports.first.receive())!);
  toGuest.host.ports.first.send(JSON.stringify({ ...proof, ...change }));
  await expect(checked).rejects.toThrow('not the host');
});
