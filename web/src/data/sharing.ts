// Takes a game out of the page: as a link that carries its record, or as a file.
import { backend } from '#backend';
import { chatApp } from '../base/chat-apps';
import { t } from '../base/i18n/language.svelte';
import { get } from '../base/net/http';
import type { Invitation } from '../base/protocol';
import { href, page, type Query } from '../base/route';
import { notify } from '../base/toast.svelte';
import { loadLinkCodec, recordOf } from './records';
import { tidyCode } from './tables';

const LOOPBACK = /(^|\.)localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/;
const PRIVATE = /^(10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254)\.\d+\.\d+$|\.local\.?$/;
const DOWNLOAD_MS = 60_000; // a browser may ask before it reads the file

/** Whether only devices on the same network can open the link. */
export const isLocal = (link: string) => PRIVATE.test(new URL(link).hostname);

export const isLoopback = (link: string) => LOOPBACK.test(new URL(link).hostname);

export interface Link {
  /** Null if it would open nowhere but on this computer. */
  url: string | null;
  /** There is a network that phones could be let in from, which would give it an address. */
  canLetPhonesJoin?: boolean;
}

async function homeForOthers(): Promise<Link> {
  if (!isLoopback(page())) return { url: page() };
  if (backend.peers) return { url: null };
  const query = new URLSearchParams({ page: page() });
  const { link, networks } = await get<Invitation>(`invitation?${query}`);
  return { url: link, canLetPhonesJoin: networks.length > 0 };
}

/** With no spaces between its values. A file that only Python can read is left as it is. */
async function compact(record: object): Promise<Uint8Array> {
  if (!(record instanceof Blob)) return new TextEncoder().encode(JSON.stringify(record));
  const bytes = new Uint8Array(await record.arrayBuffer());
  try {
    return compact(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return bytes;
  }
}

export async function linkTo(source: Query): Promise<Link> {
  const home = await homeForOthers();
  if (!home.url) return home;
  const bytes = await compact(await recordOf(source));
  const { encodeRecord } = await loadLinkCodec();
  return { url: new URL(href({ page: 'replay', record: encodeRecord(bytes) }), home.url).href };
}

/** A table's record gets the name and the bytes that the server's own route gives it. */
export async function download(source: Query, game: string): Promise<void> {
  const record = await recordOf(source);
  const content = record instanceof Blob ? record : `${JSON.stringify(record, null, 2)}\n`;
  const table = source.t ? `-${tidyCode(source.t)}-${Number(source.n)}` : '';
  saveFile(new Blob([content], { type: 'application/json' }), `renao-${game}${table}.json`);
}

export function saveFile(file: Blob, name: string): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(file);
  anchor.download = name;
  anchor.click();
  const app = chatApp();
  if (app) notify(t('chat-app.no-files', { app }));
  setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_MS);
}
