<!-- Before the deal, for people who all share the host's device: play with no curtain. -->
<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import type { Snapshot } from '../../../base/protocol';
  import type { LiveTable } from '../../../data/table.svelte';
  import Choice from '../../../ui/Choice.svelte';

  let { table, snapshot }: { table: LiveTable; snapshot: Snapshot } = $props();

  const people = $derived(snapshot.players.filter(({ person }) => person));
</script>

{#if snapshot.hosting && people.length > 1 && people.every(({ mine }) => mine)}
  <Choice
    label={t('open-hands.title')}
    hint={snapshot.open_hands ? t('open-hands.about') : undefined}
    values={[false, true]}
    value={snapshot.open_hands}
    name={(on) => t(on ? 'app.on' : 'app.off')}
    onchange={(open) => table.send({ type: 'set-open-hands', open })}
  />
{/if}
