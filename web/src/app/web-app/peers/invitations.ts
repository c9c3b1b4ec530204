// The tables of this browser that phones have been let in to. Every tab serves those that are in use.
import { load, save, watch } from '../../../base/storage/saved';
import { notify, reasonOf } from '../../../base/toast.svelte';
import type { Identity } from './crypto';
import { loadNetworking } from './load';

// A table that has not been opened for longer is served again when it next is.
const IN_USE_MS = 36 * 60 * 60 * 1000;

/** It is stored, by code. The identity outlasts shutting phones out, so the link does too. */
interface Invitation extends Identity {
  isOpen: boolean;
  usedAt: number;
}

const invitations = () => load<Record<string, Invitation>>('invitations', {});
const served = new Map<string, () => void>();

/** Whether or not it is open. */
export const keyMadeFor = (code: string): string | undefined => invitations()[code]?.key;

export const isOpen = (code: string) => invitations()[code]?.isOpen ?? false;

export async function letIn(code: string): Promise<void> {
  const fresh = await (await loadNetworking()).newIdentity();
  await change(code, { ...(invitations()[code] ?? fresh), isOpen: true, usedAt: Date.now() });
}

export const shutOut = (code: string) => change(code, { isOpen: false });

export const noteUse = (code: string) =>
  isOpen(code) && change(code, { usedAt: Date.now() }).catch(report);

function change(code: string, changes: Partial<Invitation>): Promise<void> {
  const all = invitations();
  save('invitations', { ...all, [code]: { ...all[code], ...changes } });
  return serveThoseInUse();
}

async function serveThoseInUse(): Promise<void> {
  for (const [code, { usedAt }] of Object.entries(invitations())) {
    if (!isOpen(code)) {
      served.get(code)?.();
      served.delete(code);
    } else if (Date.now() - usedAt < IN_USE_MS) {
      const { serve } = await loadNetworking();
      if (isOpen(code) && !served.has(code)) served.set(code, serve(code, invitations()[code]));
    }
  }
}

const report = (error: unknown) => notify(reasonOf(error));

/** Now, and whenever another tab lets phones in or shuts them out. */
export function serveInvitations(): void {
  const serve = () => void serveThoseInUse().catch(report);
  watch('invitations', serve);
  serve();
}
