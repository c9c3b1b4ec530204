<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { Options } from '../../data/game-catalogue';
  import { settings } from '../../base/settings.svelte';
  import CardLabel from '../../ui/readings/CardLabel.svelte';
  import CardFace from './art/CardFace.svelte';
  import { isRule } from './facts';
  import { leastText } from './seating';

  let { name, shape, options }: { name: string; shape?: 'card' | 'tile'; options: Options } =
    $props();

  const READINGS_EMS = 5.4; // the width of a card, in the characters of its name with readings
  const caption = $derived(t(`ali.card.${name}`));
  let box: DOMRectReadOnly | undefined = $state();
  /** The least size of text, in hundredths of the card's width. */
  const least = $derived((100 * leastText(settings.largeText)) / (box?.width ?? 0));
</script>

<span class="face" bind:contentRect={box}>
  <CardFace {name} {shape} {caption} {least} limit={Number(options.bet_limit)} />
  {#if shape !== 'tile' && isRule(name) && least * READINGS_EMS <= 100}
    <CardLabel text={caption} />
  {/if}
</span>

<style>
  .face {
    position: relative;
    display: block;
    container-type: inline-size;
  }
</style>
