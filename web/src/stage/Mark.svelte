<!-- Rings its positioned parent, and tags it, while the coach's move or reason names the thing with this id. -->
<script lang="ts">
  import { t } from '../base/i18n/language.svelte';
  import Icon from '../ui/art/Icon.svelte';
  import { isNamed } from './hints/marks';
  import { getStage } from './scene';

  let { id }: { id: string } = $props();

  const stage = getStage();
  const pointers = $derived(stage.pointersAt(id));
</script>

{#if pointers.length > 0}
  <span
    class={['mark', { faint: pointers.every(({ faint }) => faint) }]}
    {@attach (mark) => mark.scrollIntoView({ block: 'nearest', inline: 'nearest' })}
  >
    {#each pointers as { tag, faint, spoken } (tag)}
      <span class={['rank', { faint }]} role="img" aria-label={spoken ?? t('hint.rank', { tag })}>
        {tag}
      </span>
    {/each}
  </span>
{:else if isNamed(id, stage.scene.pointers)}
  <span class="mark named" role="img" aria-label={t('hint.named')}>
    <!-- A badge would hide a rival's small cards. -->
    {#if id.startsWith('seat')}<span class="rank"><Icon name="bulb" /></span>{/if}
  </span>
{/if}

<style>
  .mark {
    position: absolute;
    z-index: var(--z-badge);
    inset: -0.1rem;
    display: flex;
    align-items: flex-start;
    justify-content: flex-end;
    border: 0.2rem solid var(--hint);
    border-radius: 0.5rem;
    box-shadow: 0 0 0.6rem var(--hint);
    font-size: var(--text-xs);
    pointer-events: none;
  }
  .mark.faint {
    border: 0.15rem dashed var(--ink);
    box-shadow: none;
  }
  .mark.named {
    border-style: dotted;
    box-shadow: 0 0 0 1px var(--ground);
  }
  .named .rank {
    width: 1.2em;
    height: 1.2em;
  }
  .rank {
    margin: -0.45rem -0.2rem 0 0.1rem;
    box-shadow: 0 0 0 1px var(--ground);
  }
  /* Several must fit along the edge of a small card without hiding its face. */
  .rank:not(:only-child) {
    width: 1em;
    height: 1.2em;
    margin: -0.35rem 0 0;
    border-radius: 0.3em;
  }
</style>
