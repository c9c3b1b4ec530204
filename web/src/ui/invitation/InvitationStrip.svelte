<!-- The invitation in one line, for a shared screen with no room beside the board. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { Invitation } from '../../base/protocol';
  import { attempt } from '../../base/toast.svelte';
  import { followAccess } from '../../data/owner.svelte';
  import { invitationTo } from '../../data/tables';
  import Qr from '../Qr.svelte';
  import AddressLine from './AddressLine.svelte';

  let { code }: { code: string } = $props();

  let invitation: Invitation | null = $state.raw(null);

  $effect(() => {
    followAccess();
    void attempt(async () => (invitation = await invitationTo(code)));
  });
</script>

{#if invitation?.link}
  <section class="panel" aria-label={t('invite.title')}>
    <div class="qr"><Qr link={invitation.link} label={t('invite.qr')} /></div>
    <p>
      <AddressLine key="invite.address" link={invitation.link} />
      <strong translate="no">{code}</strong>
    </p>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: var(--gap-l);
    padding: 0.25rem 0.5rem;
  }
  p {
    overflow-wrap: anywhere;
  }
  strong {
    color: var(--accent);
    font:
      700 var(--text-larger)/1.2 ui-monospace,
      monospace;
    letter-spacing: 0.08em;
    white-space: nowrap;
  }
  .qr {
    flex: none;
    width: 6rem;
  }
  @media (--short) {
    .qr {
      display: none;
    }
    p {
      font-size: var(--text-s);
    }
  }
</style>
