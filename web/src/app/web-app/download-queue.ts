// Which of the site's files to download next, and who is waiting for each.
import type { SiteFile } from './messages';

export class DownloadQueue {
  #waiting: { file: SiteFile; resolve(): void }[] = [];
  #isAwaitable = true;

  constructor(public missing: SiteFile[]) {}

  waitFor(file: SiteFile): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push({ file, resolve });
      this.#release();
    });
  }

  /** Each missing file once. Those that are waited for come first. */
  *round(): Generator<SiteFile> {
    const left = [...this.missing];
    while (left.length > 0) {
      const awaited = left.findIndex((each) => this.#waiting.some(({ file }) => file === each));
      yield left.splice(Math.max(awaited, 0), 1)[0];
    }
  }

  reset(missing: SiteFile[]): void {
    this.missing = missing;
    this.#release();
  }

  noteKept(file: SiteFile): void {
    this.reset(this.missing.filter((each) => each !== file));
  }

  /** For good, once all are kept or none can be. A worker then fetches what it needs by itself. */
  stopWaiting(): void {
    this.#isAwaitable = false;
    this.#release();
  }

  #release(): void {
    const mustWait = (file: SiteFile) => this.#isAwaitable && this.missing.includes(file);
    for (const { file, resolve } of this.#waiting) if (!mustWait(file)) resolve();
    this.#waiting = this.#waiting.filter(({ file }) => mustWait(file));
  }
}
