<!-- How to get to this table from another device, if there is a way that can work. -->
<script lang="ts">
  import { backend } from '#backend';
  import { t } from '../../base/i18n/language.svelte';
  import type { Invitation } from '../../base/protocol';
  import { attempt, notify, reasonOf } from '../../base/toast.svelte';
  import { isMeetupCode } from '../../base/typed';
  import { followAccess, letPeersIn, letPhonesIn, shutPeersOut } from '../../data/owner.svelte';
  import { invitationTo } from '../../data/tables';
  import Icon from '../art/Icon.svelte';
  import Confirm from '../Confirm.svelte';
  import Qr from '../Qr.svelte';
  import ShareInvitation from '../share/ShareInvitation.svelte';
  import AddressLine from './AddressLine.svelte';
  import InvitationSwitch from './InvitationSwitch.svelte';
  import WhoLearnsWhat from './WhoLearnsWhat.svelte';

  interface Props {
    code: string;
    /** How many have joined. While it stays at none, the usual causes are offered. */
    guests?: number;
    large?: boolean;
    /** The viewer only joined, so letting phones in is not for them to see to. */
    invited?: boolean;
  }
  let { code, guests, large = false, invited = false }: Props = $props();

  const TIMEOUT_MS = 30_000;
  // Whoever may let phones join is on the server's own computer, so this is its system too.
  const HAS_FIREWALL = !backend.peers && navigator.userAgent.includes('Windows');
  let invitation: Invitation | null = $state.raw(null);
  let choosing = $state(false);
  let impatient = $state(false);
  const link = $derived.by(() => invitation?.link);

  const refresh = () =>
    invitationTo(code).then(
      (fresh) => (invitation = fresh),
      (error) => notify(reasonOf(error)),
    );
  $effect(() => {
    followAccess();
    void refresh();
  });
  $effect(() => {
    if (!link) return;
    const timer = setTimeout(() => (impatient = true), TIMEOUT_MS);
    return () => clearTimeout(timer);
  });

  async function letPhonesJoin() {
    if (backend.peers) return attempt(() => letPeersIn(code));
    await refresh(); // the machine may have joined a network since
    const networks = invitation?.networks ?? [];
    if (networks.length === 1) await open(networks[0].address);
    else choosing = true;
  }

  async function open(address: string) {
    if (!(await attempt(() => letPhonesIn(address)))) return;
    choosing = false;
  }
</script>

{#if invitation?.link}
  <div class={['invitation', { large }]}>
    <Qr link={invitation.link} label={t('invite.qr')} />
    <div>
      <h2>{t('invite.scan')}</h2>
      <p class="soft">
        <AddressLine key={isMeetupCode(code) ? 'meetup.or' : 'invite.or'} link={invitation.link} />
      </p>
      <p class="code" translate="no">{code}</p>
    </div>
  </div>
  {#if !large}<ShareInvitation link={invitation.link} {code} />{/if}
  {#if invitation.local && guests === 0}
    <details open={impatient}>
      <summary>{t('invite.trouble')}</summary>
      <ul class="soft">
        {#each ['wifi', 'firewall', 'isolation'] as cause (cause)}<li>
            {t(`invite.cause.${cause}`)}
          </li>{/each}
      </ul>
    </details>
  {/if}
  {#if invitation.networks.length > 1 && !choosing}
    <button class="button" onclick={() => (choosing = true)}>{t('invite.other-network')}</button>
  {/if}
  {#if !large}
    <WhoLearnsWhat />
    {#if !backend.peers}<InvitationSwitch />
    {:else if invitation.can_open}
      <Confirm
        icon="close"
        label={t('phones.stop')}
        question={t('peers.stop-sure')}
        onconfirm={() => attempt(() => shutPeersOut(code))}
      />
    {/if}
  {/if}
{:else if invitation}
  <h2>{t('invite.title')}</h2>
  {#if invitation.can_open}
    <p>{t('invite.closed')}</p>
    {#if HAS_FIREWALL}<p class="soft">{t('invite.firewall')}</p>{/if}
    <button class="button primary" onclick={letPhonesJoin}>
      <Icon name="phone" />{t('invite.open')}
    </button>
  {:else}
    <div>
      <p>{t('invite.here')}</p>
      <p class="code" translate="no">{code}</p>
    </div>
    {#if !invited}<p class="soft">{t('phones.not-owner')}</p>{/if}
  {/if}
{/if}

{#if choosing && invitation}
  <p role="status">{t(invitation.networks.length > 0 ? 'invite.which' : 'invite.no-network')}</p>
  {#each invitation.networks as network (network.address)}
    <button class="button" onclick={() => open(network.address)}>
      {network.address}
      {network.interface}
    </button>
  {/each}
{/if}

<style>
  .invitation {
    display: grid;
    grid-template-columns: minmax(7rem, 11rem) minmax(9rem, 1fr);
    align-items: center;
    gap: var(--gap-l);
  }
  .large {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap-s);
    text-align: center;
  }
  .large > :global(svg) {
    max-width: var(--qr, min(16rem, 36vh));
    margin-inline: auto;
  }
  .code {
    color: var(--accent);
    font:
      700 var(--text-2xl)/1.2 ui-monospace,
      monospace;
    letter-spacing: 0.08em;
  }
  details {
    margin: -0.5rem 0;
  }
  ul {
    padding: 0 0 0.5rem 1.2rem;
    list-style: disc;
  }
</style>
