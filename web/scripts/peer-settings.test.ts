import { expect, test } from 'vitest';
import { iceServersIn, relaysIn } from './peer-settings';

test("with no setting, the library's public servers are used", () => {
  expect(relaysIn().map((relay) => new URL(relay).protocol)).toEqual(Array(5).fill('wss:'));
  expect([relaysIn(''), iceServersIn(), iceServersIn(' ')]).toEqual([relaysIn(), null, null]);
});

test('a setting replaces them', () => {
  expect(relaysIn('wss://a.example, ws://b.example:7/x,')).toEqual([
    'wss://a.example',
    'ws://b.example:7/x',
  ]);
  const servers = [{ urls: 'stun:a' }, { urls: ['turn:b'], username: 'c', credential: 'd' }];
  expect([iceServersIn(JSON.stringify(servers)), iceServersIn('[]')]).toEqual([servers, []]);
});

test.each(['relay.example', 'https://relay.example', 'wss://'])('%s is no relay', (address) => {
  expect(() => relaysIn(address)).toThrow(`RENAO_RELAYS: "${address}"`);
});

test.each([
  ['stun:a', 'Invalid JSON'],
  ['{"urls": "stun:a"}', 'Array'],
  ['[{"url": "stun:a"}]', 'urls'],
  ['[{"urls": "a.example"}]', 'not stun: or turn:'],
  ['[{"urls": "turn:a"}]', 'needs a "username"'],
])('%s is refused with its cause', (setting, cause) => {
  expect(() => iceServersIn(setting)).toThrow(new RegExp(`RENAO_ICE_SERVERS[^]*${cause}`));
});
