import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepAwake } from './wake-lock';

let locks: { released: boolean }[];
let isAllowed: boolean;
let stop: () => void;

const held = () => locks.filter(({ released }) => !released).length;
const settled = () => new Promise((resolve) => setTimeout(resolve));

async function request() {
  if (!isAllowed) throw new DOMException('', 'NotAllowedError');
  const lock = { released: false, release: async () => void (lock.released = true) };
  locks.push(lock);
  return lock;
}

function setHidden(hidden: boolean) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  if (hidden) for (const lock of locks) lock.released = true;
  document.dispatchEvent(new Event('visibilitychange'));
  return settled();
}

beforeEach(() => {
  [locks, isAllowed] = [[], true];
  vi.stubGlobal('navigator', { wakeLock: { request } });
  return setHidden(false).then(() => {});
});
afterEach(() => stop());

test('the lock is taken again when the page is shown again, until it is let go', async () => {
  stop = keepAwake()!;
  await setHidden(true);
  expect(held()).toBe(0);
  await setHidden(false);
  expect(held()).toBe(1);
  stop();
  await setHidden(false);
  expect(held()).toBe(0);
});

test('after a refusal, taps take one lock', async () => {
  isAllowed = false;
  stop = keepAwake()!;
  await settled();
  isAllowed = true;
  document.body.click();
  document.body.click();
  await settled();
  document.body.click();
  expect(held()).toBe(1);
});

test('a lock that arrives after the page was left is released', async () => {
  stop = keepAwake()!;
  stop();
  await settled();
  expect(locks).toMatchObject([{ released: true }]);
});
