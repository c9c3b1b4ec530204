<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { Options } from '../../data/game-catalogue';
  import { settings } from '../../base/settings.svelte';
  import CardLabel, { firstToFit } from '../../ui/readings/CardLabel.svelte';
  import CardFace from './art/CardFace.svelte';
  import { isRule } from './facts';
  import { leastText } from './seating';

  let props: { name: string; shape?: 'card' | 'tile'; options: Options } = $props();
  // Derived, so that it is drawn again only if one of these differs, and not at every move.
  const { name, shape, options } = $derived(props);

  const caption = $derived(t(`ali.card.${name}`));
  let box: DOMRectReadOnly | undefined = $state();
  /** The least size of text, in hundredths of the card's width. */
  const least = $derived((100 * leastText(settings.largeText)) / (box?.width ?? 0));
  const annotated = $derived(isRule(name) && firstToFit([caption, t(`ali.short.${name}`)], least));
</script>

<span class="face" bind:contentRect={box}>
  <CardFace {name} {shape} {caption} {least} limit={Number(options.bet_limit)} />
  {#if annotated}<CardLabel text={annotated} {least} />{/if}
</span>

<style>
  .face {
    position: relative;
    display: block;
    container-type: inline-size;
  }
</style>
