// @vitest-environment node
import { expect, test, vi } from 'vitest';
import { DownloadQueue } from './download-queue';

const [a, b, c] = ['a', 'b', 'c'].map((url) => ({ url, hash: '', size: 1, isEarly: true }));
const settled = () => new Promise((resolve) => setTimeout(resolve));

test('a file that is waited for goes next, and one that fails holds up no other', () => {
  const queue = new DownloadQueue([a, b, c]);
  const round = queue.round();
  expect(round.next().value).toBe(a);
  void queue.waitFor(a);
  void queue.waitFor(c);
  expect([...round]).toEqual([c, b]);
});

test('a wait ends when that file is kept, or when no more can be', async () => {
  const queue = new DownloadQueue([a, b, c]);
  const ended = vi.fn();
  for (const file of [a, b, c]) void queue.waitFor(file).then(() => ended(file.url));
  queue.reset([b, c]);
  queue.noteKept(c);
  await settled();
  expect(ended.mock.calls.flat()).toEqual(['a', 'c']);
  queue.stopWaiting();
  await queue.waitFor(b);
  expect(ended).toHaveBeenLastCalledWith('b');
});
