// Becoming the server's owner, by the key in the address that `renao` gives, and letting phones in.
import { backend } from '#backend';
import { t } from '../base/i18n/language.svelte';
import { get, OWNER_HEADER, ownerKey, post, remove } from '../base/net/http';
import type { PhoneAccess } from '../base/protocol';
import { bookmarked } from '../base/route';
import { save, watch } from '../base/storage/saved';
import { notify } from '../base/toast.svelte';

let offered: string | undefined;
let changes = $state(0);

/** Says whether there was one. It is gone from the address bar, and from that step of history. */
export function takeKeyFromAddress(): boolean {
  const { owner } = bookmarked();
  if (owner === undefined) return false;
  offered = /^[0-9a-f]{0,32}/.exec(owner)![0]; // it may have been copied with what follows it
  history.replaceState(history.state, '', location.pathname + location.search);
  return true;
}

/** The server is asked first, so that no wrong link can replace the right key. */
export async function checkOfferedKey(): Promise<void> {
  const key = offered;
  if (key === undefined || backend.peers) return;
  const access = await get<PhoneAccess | null>('network', { [OWNER_HEADER]: key });
  offered = undefined;
  if (!access) return notify(t('phones.wrong-key'));
  save('owner', { key });
  tellEveryTab();
}

export function accessMayHaveChanged(): void {
  changes += 1;
}

function tellEveryTab(): void {
  save('access', { changedAt: Date.now() });
  accessMayHaveChanged();
}

/** Runs the calling effect again when phones are let in or shut out, or this becomes the owner. */
export function followAccess(): void {
  void changes;
  $effect(() => watch('access', accessMayHaveChanged));
}

/** Null for anyone but the owner. */
export const phoneAccess = async () => (ownerKey() ? get<PhoneAccess | null>('network') : null);

export const letPhonesIn = (address: string) => post('network', { address }).then(tellEveryTab);

export const shutPhonesOut = () => remove('network').then(tellEveryTab);

/** Where tables run in a browser, phones are let in to one at a time. */
export const letPeersIn = (code: string) => backend.peers!.letIn(code).then(tellEveryTab);

export const shutPeersOut = (code: string) => backend.peers!.shutOut(code).then(tellEveryTab);
