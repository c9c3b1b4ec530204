// What the pages show of other browsers, apart from the table itself.
import { lookForUpdate, register } from '../registration.svelte';

export interface JoinRequest {
  /** What both screens show. */
  comparison: number;
  answer(allow: boolean): void;
  /** It stays in sight until the guest has compared it too. */
  isAdmitted?: boolean;
}

export const status = $state({
  /** Why someone has just failed to join this tab. */
  trouble: null as 'blocked' | 'other-version' | null,
  hasNoRelay: false,
  /** This guest is then offered an update on any page. */
  hostHasOtherVersion: false,
  requests: [] as JoinRequest[],
});

export function noteOtherVersion(of: 'host' | 'guest'): void {
  if (of === 'host') status.hostHasOtherVersion = true;
  else status.trouble = 'other-version';
  // A guest's page has not registered. With no service worker, a reload is all that it needs.
  if (navigator.serviceWorker?.controller) register().then(lookForUpdate, () => {});
}
