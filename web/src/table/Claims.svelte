<!-- For the host: someone in a new browser is asking for a seat. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import type { Snapshot } from '../protocol';

  let { table, snapshot }: { table: LiveTable; snapshot: Snapshot } = $props();

  const answer = (member: number, allow: boolean) =>
    table.send({ type: 'answer-claim', member, allow });
</script>

{#each snapshot.claims as { member, player } (member)}
  {const name = $derived(snapshot.players.find(({ id }) => id === player)?.name ?? '')}
  <div class="row" role="alert">
    <p>{t('claim.asks', { name })}</p>
    <button class="button primary" onclick={() => answer(member, true)}>{t('claim.allow')}</button>
    <button class="button" onclick={() => answer(member, false)}>{t('claim.refuse')}</button>
  </div>
{/each}

<style>
  .row {
    padding: 0.4rem 0.4rem 0.4rem 0.75rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.875rem;
  }
  p {
    flex: 1 1 9rem;
  }
</style>
