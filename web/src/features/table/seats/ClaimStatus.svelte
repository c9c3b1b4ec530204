<!-- For someone who has asked for a seat: who can answer, what to tell them, or that they refused. -->
<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import type { Snapshot } from '../../../base/protocol';
  import type { LiveTable } from '../../../data/table.svelte';
  import ClaimWord from '../../../ui/ClaimWord.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { namesOf } from '../people';
  import HostAway from './HostAway.svelte';
  import { getOwnClaim } from './own-claim.svelte';

  interface Props {
    table: LiveTable;
    snapshot: Snapshot;
    /** Over the card table, where it needs a box and has little room. */
    boxed?: boolean;
  }
  let { table, snapshot, boxed = false }: Props = $props();

  const own = getOwnClaim();
  const { pending } = $derived(own);
  const away = $derived(snapshot.host_away);
  const forHost = $derived(
    snapshot.players.some(({ id, host }) => host && pending?.players.includes(id)),
  );
  const obstacle = $derived(
    away && !away.heir ? 'join.nobody' : !away && forHost ? 'join.own-approval' : null,
  );
</script>

{#if pending}
  <div class={['stack', { boxed }]} role="status">
    <p>{t(obstacle ?? 'join.asked', { name: namesOf(snapshot, pending.players) })}</p>
    {#if !boxed}
      {#if obstacle}<p class="soft">{t('join.nobody-try')}</p>
      {:else}<HostAway {table} {snapshot} />{/if}
    {/if}
    <p>{t('join.word')} <ClaimWord word={pending.word!} /></p>
  </div>
{:else if own.refused}
  <div class={['refused', { boxed }]}>
    <p role="status">{t('join.declined')}</p>
    {#if boxed}<IconButton icon="close" label={t('app.close')} onclick={() => own.dismiss()} />{/if}
  </div>
{/if}

<style>
  .stack {
    gap: var(--gap-xs);
  }
  .refused {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .boxed {
    gap: var(--gap-hair);
    padding: 0.2rem 0.6rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-s);
    line-height: 1.25;
  }
</style>
