<script lang="ts">
  import { t } from '../base/i18n/language.svelte';
  import Icon from '../ui/art/Icon.svelte';
  import type { Target } from './lift.svelte';
  import { getStage } from './scene';
  import Tappable from './Tappable.svelte';

  interface Props {
    name: string;
    target: Target;
    shape?: 'card' | 'tile';
    selected?: boolean;
    /** It has just come into the hand. */
    fresh?: boolean;
  }
  let { name, target, shape = 'card', selected = false, fresh = false }: Props = $props();

  const stage = getStage();
  const { Face } = $derived(stage.game);
  const dimmed = $derived(
    !!target.words &&
      !selected &&
      !stage.lift.canUse(target) &&
      !stage.lift.holds(target) &&
      !target.pick &&
      stage.pointersAt(target.id).length === 0,
  );
</script>

<div class={['card', { lifted: stage.lift.holds(target), dimmed }]} data-card={name}>
  <Tappable {target} {selected}>
    <Face {name} {shape} named options={stage.scene.view.options} />
    {#if selected}<span class="tick"><Icon name="check" /></span>{/if}
  </Tappable>
  {#if fresh && !selected && stage.pointersAt(target.id).length === 0}
    <span class="fresh" role="img" aria-label={t('play.fresh')}></span>
  {/if}
</div>

<style>
  .card {
    position: relative;
    flex: none;
    width: var(--card);
  }
  .card > :global(button) {
    display: block;
    width: 100%;
  }
  .dimmed > :global(button) {
    opacity: 0.55;
  }
  .lifted > :global(button) {
    transform: translateY(-0.2rem) scale(1.05);
  }
  /* A dot, since a word would cover this card's name or its neighbour's. */
  .fresh {
    position: absolute;
    z-index: var(--z-badge);
    top: -0.25rem;
    left: calc(62% - 0.35rem); /* clear of what a card has in its corners */
    width: 0.7rem;
    aspect-ratio: 1;
    border: 2px solid var(--white);
    border-radius: 50%;
    background: var(--lacquer);
    box-shadow: 0 0 0 1px var(--shade);
    pointer-events: none;
  }
  .tick {
    position: absolute;
    top: -0.2rem;
    left: 50%; /* clear of the elite's flower */
    translate: -50%;
    display: grid;
    padding: 0.12rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--ground);
    font-size: var(--text-m);
  }
</style>
