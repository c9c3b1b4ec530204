<script lang="ts">
  import { onDestroy, untrack } from 'svelte';

  import { asSentence, t } from '../i18n/language.svelte';
  import { LiveTable } from '../net/table.svelte';
  import JoinByCode from '../pages/JoinByCode.svelte';
  import Page from '../ui/Page.svelte';
  import Lobby from './Lobby.svelte';
  import Playing from './Playing.svelte';
  import Removed from './Removed.svelte';

  /** A shared `screen` shows no hand, whoever's browser it is. */
  let { code, screen }: { code: string; screen: boolean } = $props();

  const table = untrack(() => new LiveTable(code, screen ? 'public' : null));
  onDestroy(() => table.close());
  const { snapshot } = $derived(table);
  const why = $derived(table.refusal && asSentence(table.refusal));
</script>

{#if table.failure}
  <Page title={t('join.title')}>
    <div class="panel stack">
      <p role="alert">{asSentence(table.failure)}</p>
      <JoinByCode />
    </div>
  </Page>
{:else if !snapshot}
  <Page title={code}><p class="panel" role="status">{why ?? t('app.connecting')}</p></Page>
{:else if snapshot.match}
  {#key snapshot.match.number}<Playing {table} {snapshot} match={snapshot.match} {screen} />{/key}
{:else}
  <Lobby {table} {snapshot} {screen} />
{/if}

{#if snapshot && table.removed.length > 0 && !screen}
  <Removed players={table.removed} match={snapshot.match} onclose={() => (table.removed = [])} />
{/if}

<div class="offline" role="status">
  {#if !table.online && !table.failure}<p>{(snapshot && why) ?? t('app.reconnecting')}</p>{/if}
</div>

<style>
  .offline {
    position: fixed;
    z-index: 40;
    inset: 0.4rem 0 auto;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  .offline p {
    padding: 0.35rem 1rem;
    border-radius: 2rem;
    background: var(--ink);
    color: var(--ground);
    font-weight: 700;
  }
</style>
