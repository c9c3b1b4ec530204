// The web app is the usual client, with its own `#backend` and a few more things on the screen.
import { mount } from 'svelte';
import { on } from 'svelte/events';
import { attempt } from '../../base/toast.svelte';
import { start } from '../start';
import { startHost } from './host.svelte';
import Offers from './Offers.svelte';
import HostNotices from './peers/HostNotices.svelte';
import { serveInvitations } from './peers/invitations';
import { loadNetworking } from './peers/load';
import { acceptAddress, isGuestsPage, isNewInvitation } from './peers/peers';
import Status from './Status.svelte';

// Either comes beside the page. If it fails, whatever needs it says so.
const prepare = () => void (isGuestsPage() ? loadNetworking() : startHost()).catch(() => {});
prepare();
on(window, 'popstate', prepare);

void start(() => attempt(async () => acceptAddress())).then(() => {
  mount(Offers, { target: document.body });
  mount(Status, { target: document.body });
  mount(HostNotices, { target: document.body });
  serveInvitations();
  // Pasted over a page at the same code, a link differs only in its fragment, and loads nothing.
  on(window, 'hashchange', () => isNewInvitation() && location.reload());
});
