<!-- For a visitor: take a seat by name, or ask the host for one's own seat back. -->
<script lang="ts">
  import { asSentence, t } from '../i18n/language.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import type { Snapshot } from '../protocol';
  import { change, settings } from '../settings.svelte';
  import Entry from '../ui/Entry.svelte';

  let { table, snapshot }: { table: LiveTable; snapshot: Snapshot } = $props();

  const people = $derived(snapshot.players.filter((player) => player.person));
  const claimed = $derived(people.find(({ id }) => id === snapshot.claims[0]?.player));
  const shut = $derived(snapshot.locked && !snapshot.hosting);
  let name = $state(settings.name);
  let asked = $state(false);

  async function join() {
    if (await table.sendAsMember({ type: 'join', name })) change({ name: name.trim() });
  }

  async function claim(player: number) {
    asked = await table.sendAsMember({ type: 'claim', player });
  }
</script>

{#if shut}<p role="status">{asSentence({ code: 'table.locked' })}</p>{:else}<Entry
    label={t('join.name')}
    action={t(snapshot.match ? 'join.next-game' : 'join.sit')}
    bind:value={name}
    onsubmit={join}
  />{/if}
{#if people.length > 0 && !snapshot.hosting && !shut}
  <details open={!!snapshot.match?.view.waiting.length}>
    <summary>{t('join.returning')}</summary>
    <div class="row">
      {#each people as player (player.id)}
        <button class="button" onclick={() => claim(player.id)}>
          {t('join.i-am', { name: player.name })}
        </button>
      {/each}
    </div>
  </details>
  {#if claimed || asked}
    <p role="status">{claimed ? t('join.asked', { name: claimed.name }) : t('join.declined')}</p>
  {/if}
{/if}

<style>
  summary {
    padding: 0.65rem 0;
    color: var(--accent);
    cursor: pointer;
  }
  details {
    margin-top: -0.5rem;
  }
</style>
