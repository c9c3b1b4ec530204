import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const context = { resume: vi.fn<() => Promise<void>>(), suspend: vi.fn<() => Promise<void>>() };
let wakeOutput: (milliseconds?: number) => Promise<boolean>;

beforeEach(async () => {
  vi.resetModules();
  ({ wakeOutput } = await import('./output'));
  vi.useFakeTimers();
  vi.stubGlobal('AudioContext', function () {
    return context;
  });
  context.resume.mockReset().mockResolvedValue();
  context.suspend.mockReset().mockResolvedValue();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('it rests only once the longest sound is over, and wakes for the next', async () => {
  await wakeOutput(7000);
  await wakeOutput(60);
  vi.advanceTimersByTime(7000);
  expect(context.suspend).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(context.suspend).toHaveBeenCalledOnce();
  expect(await wakeOutput(60)).toBe(true);
  expect(context.resume).toHaveBeenCalledTimes(3);
});

test('a sound that the browser held back, as during a call, is dropped', async () => {
  context.resume.mockImplementation(() => new Promise((resolve) => setTimeout(resolve, 60_000)));
  const woken = wakeOutput(60);
  vi.runAllTimers();
  expect(await woken).toBe(false);
});

test('with no speaker there is no sound, and no error', async () => {
  context.resume.mockRejectedValue(new Error('no device'));
  expect(await wakeOutput()).toBe(false);
});
