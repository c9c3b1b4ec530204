// What the page, its workers and its service worker say to each other.

/** How a worker starts Python. */
export interface Runtime {
  /** The addresses of the two folders of `build/runtime`. Each ends with `/`. */
  python: string;
  renao: string;
  withoutWasmGc: boolean;
}

/** A request and a session each come with a port of their own, on which null means "closed". */
export type Call = (
  | { type: 'request'; method: string; target: string; token?: string; body: Uint8Array }
  | { type: 'session'; code: string }
) & {
  /** The one table or meetup that the caller may reach. Without it, they hold the device. */
  guestOf?: string;
};

export type ToTables = { type: 'start'; runtime: Runtime } | Call;

/** Why games are not being saved. */
export type StorageProblem = 'forbidden' | 'full' | 'failing';

/** From either kind of worker. It comes with a port, on which the page says when to fetch it. */
export interface FileWanted {
  type: 'file';
  url: string;
}

/** `start-worker` comes with a port for the jobs. */
export type FromTables =
  | { type: 'started' }
  | { type: 'storage'; problem: StorageProblem | null }
  | { type: 'start-worker' }
  | FileWanted;

/** A file to keep for use with no network. */
export interface SiteFile {
  url: string;
  /** The start of its SHA-256, in hexadecimal. */
  hash: string;
  size: number;
  /** A game may need it, so it is downloaded before the rest. */
  isEarly: boolean;
}

/** `activate` is the user's order. A page also says which version it is, by listing its files. */
export type ToServiceWorker = 'activate' | SiteFile[];

/** Of the element in which a page lists the files of its own version. */
export const LIST_ID = 'site-files';
