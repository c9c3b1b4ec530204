// @vitest-environment node
import { expect, test } from 'vitest';
import { linkedEnds } from './linked-ends';

async function allFrom(port) {
  const texts = [];
  for (let text; (text = await port.receive()) !== undefined;) texts.push(text);
  return texts;
}

function trusting() {
  const { host, guest } = linkedEnds();
  const opened = [];
  host.ports.onPort = (port) => opened.push(port);
  return { host: host.ports, guest: guest.ports, opened };
}

test('each port keeps its own messages in order, and all arrive before it closes', async () => {
  const { guest, opened } = trusting();
  const ports = [guest.open(), guest.open()];
  for (const text of ['a', '', 'b']) ports.forEach((port, at) => port.send(text && text + at));
  for (const port of ports) port.close();
  await Promise.resolve();
  expect(await Promise.all(opened.map(allFrom))).toEqual([
    ['a0', '', 'b0'],
    ['a1', '', 'b1'],
  ]);
});

test('a guest who is not yet trusted can open none', async () => {
  const port = linkedEnds().guest.ports.open();
  port.send('let me in');
  expect(await allFrom(port)).toEqual([]);
});

test('nor leave much unread', async () => {
  const { first } = linkedEnds().guest.ports;
  first.send('x'.repeat(20_000));
  expect(await allFrom(first)).toEqual([]);
});

test('a guest has only so many open at once', async () => {
  const { guest, opened } = trusting();
  const ports = Array.from({ length: 300 }, () => guest.open());
  for (const port of ports) port.send('hello');
  expect(await allFrom(ports.at(-1))).toEqual([]);
  expect(opened).toHaveLength(255);
});

test('a closed port stays closed, and nonsense opens none', () => {
  const { host, opened } = trusting();
  for (const frame of [[1, 'a'], [1, null], [1, 'b'], null, 'x', ['2', 'c'], [3, {}]])
    host.receive(frame);
  expect(opened).toHaveLength(1);
});

test('when the connection goes, its ports end', async () => {
  const { guest } = trusting();
  const before = guest.open();
  guest.close();
  expect([await allFrom(before), await allFrom(guest.open())]).toEqual([[], []]);
});
