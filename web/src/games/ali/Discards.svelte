<!-- The decks and the discards, which anyone may look through. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { AliView } from '../../base/protocol';
  import { getStage } from '../../stage/scene';
  import Icon from '../../ui/art/Icon.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Face from './Face.svelte';

  let { view }: { view: AliView } = $props();

  const stage = getStage();
  let open = $state(false);
</script>

<button
  class="button quiet"
  data-place="number-deck rule-deck number-discards rule-discards"
  onclick={() => (open = true)}
>
  <Icon name="deck" /><span class={{ unseen: !stage.roomy }}>{t('ali.discards')}</span>
</button>

{#if open}
  <Sheet title={t('ali.discards')} onclose={() => (open = false)}>
    {#each ['numbers', 'rules'] as const as type (type)}
      {const { deck, discards } = $derived(view[type])}
      <h3>{t(`ali.about.supply.${type}`, { deck: deck.size, count: discards.length })}</h3>
      <ul class="row">
        {#each discards as name, index (index)}
          <li>
            <Face {name} options={view.options} /><span class="unseen">
              {t(`ali.card.${name}`)}
            </span>
          </li>
        {/each}
      </ul>
    {/each}
  </Sheet>
{/if}

<style>
  .button.quiet {
    position: relative;
    flex-direction: column;
    gap: 0;
    padding-inline: 0.15rem;
    font-size: var(--text-xs);
    font-weight: 500;
    white-space: nowrap;
  }
  .button > :global(svg) {
    font-size: var(--text-xl);
  }
  li {
    position: relative;
    width: var(--touch);
  }
</style>
