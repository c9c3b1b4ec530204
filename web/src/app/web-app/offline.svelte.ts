// Makes the site ready for use with no network, and repairs it at each visit.
import { page } from '../../base/route';
import { isFull } from '../../base/storage/indexed-db';
import { DownloadQueue } from './download-queue';
import { siteFiles } from './files';
import type { SiteFile } from './messages';
import { lookForUpdate, register } from './registration.svelte';
import { FileGone, SiteCache } from './site-cache';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;

/** `interrupted` is tried again unasked. `unavailable` is for a browser that can keep no files. */
type Status = 'ready' | 'downloading' | 'interrupted' | 'full' | 'gone' | 'unavailable';

export const offline = $state({
  status: null as Status | null,
  /** From 0 to 1. */
  downloaded: 0,
  /** This page has downloaded the last of the files. */
  isNewlyReady: false,
  /** How many files the workers are waiting for. */
  awaited: 0,
});

const site = new SiteCache(page(), siteFiles);
const bytesIn = (files: SiteFile[]) => files.reduce((sum, { size }) => sum + size, 0);

const queue = new DownloadQueue(siteFiles);
let isBusy = false;
let pause = FIRST_PAUSE_MS;
let timer = 0;

/** Resolves when it is kept, or cannot be. Until then it goes before the files that nobody awaits. */
export async function whenKept(file: SiteFile | undefined): Promise<void> {
  if (!file) return; // fetching it will say that there is no such file
  offline.awaited++;
  await queue.waitFor(file);
  offline.awaited--;
}

export function cacheForOffline(): void {
  addEventListener('online', () => offline.status === 'interrupted' && repair());
  // An installed app may go for weeks without loading a page.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    lookForUpdate();
    if (offline.status !== 'full') void repair();
  });
  void repair();
}

/** Downloads whatever is missing. */
export async function repair(): Promise<void> {
  if (isBusy) return;
  isBusy = true;
  clearTimeout(timer);
  try {
    await register();
    offline.status = await downloadMissing();
  } catch (error) {
    // Only a failure to fetch the service worker is worth another try.
    const mayPass = error instanceof TypeError && 'serviceWorker' in navigator;
    offline.status = isFull(error) ? 'full' : mayPass ? 'interrupted' : 'unavailable';
    queue.stopWaiting();
  }
  isBusy = false;
  if (offline.status === 'gone') lookForUpdate();
  if (offline.status !== 'interrupted') return queue.stopWaiting();
  timer = window.setTimeout(repair, pause);
  pause = Math.min(pause * 2, LONGEST_PAUSE_MS);
}

/** A file that fails holds up no other. */
async function downloadMissing(): Promise<Status> {
  const wanted = await site.missing();
  if (wanted.length === 0) return 'ready';
  queue.reset(wanted);
  let isGone = false;

  function show(arriving = 0): void {
    offline.downloaded = 1 - (bytesIn(queue.missing) - arriving) / bytesIn(siteFiles);
    if (arriving > 0 || offline.status !== 'interrupted') offline.status = 'downloading';
  }

  for (const file of queue.round()) {
    show();
    try {
      await site.download(file, show);
      queue.noteKept(file);
      pause = FIRST_PAUSE_MS;
    } catch (error) {
      isGone ||= error instanceof FileGone;
      if (!isFull(error)) continue;
      await site.dropPieces(file); // the games need the space more
      return 'full';
    }
  }
  // The cache is asked again, since it may have been deleted meanwhile.
  offline.isNewlyReady = (await site.missing()).length === 0;
  return offline.isNewlyReady ? 'ready' : isGone ? 'gone' : 'interrupted';
}
