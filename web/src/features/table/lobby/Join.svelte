<!-- For a visitor: take a seat by name or as an animal, or get one's own seat back. -->
<script lang="ts">
  import { asSentence, t } from '../../../base/i18n/language.svelte';
  import type { Snapshot } from '../../../base/protocol';
  import { change, settings } from '../../../base/settings.svelte';
  import type { LiveTable } from '../../../data/table.svelte';
  import { personCalled } from '../../../stage/identities';
  import ChatAppHint from '../../../ui/ChatAppHint.svelte';
  import Entry from '../../../ui/Entry.svelte';
  import { getOwnClaim } from '../seats/own-claim.svelte';
  import Returning from '../seats/Returning.svelte';
  import AnimalPicker from './AnimalPicker.svelte';

  let { table, snapshot }: { table: LiveTable; snapshot: Snapshot } = $props();

  let name = $state(settings.name);
  let joining = false;
  const claim = getOwnClaim();
  const askedFor = $derived(claim.pending?.player);
  /** Someone who is waiting for their own seat is offered a new one only if they say so. */
  let isNew = $derived(askedFor === undefined);

  async function join(name: string) {
    if (joining) return;
    joining = true;
    const person = personCalled(name, snapshot.players);
    if (await table.sendAsMember({ type: 'join', ...person })) change({ name: name.trim() });
    joining = false;
  }
</script>

{#if snapshot.locked && !snapshot.hosting}
  <p role="status">{asSentence({ code: 'table.locked' })}</p>
  <Returning {table} {snapshot} />
{:else}
  {#if isNew}
    <ChatAppHint joining={table.code} />
    <Entry
      label={t('join.name')}
      action={t(snapshot.match ? 'join.next-game' : 'join.sit')}
      bind:value={name}
      onsubmit={join}
    />
  {/if}
  <Returning {table} {snapshot} typed={isNew ? name : ''}>
    {#if isNew}<AnimalPicker players={snapshot.players} onpick={join} />{/if}
  </Returning>
  {#if !isNew}
    <button class="button" onclick={() => (isNew = true)}>
      {t('join.as-new')}
    </button>
  {/if}
{/if}
