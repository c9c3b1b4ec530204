<!-- The viewer's hand: whole cards while they fit in a row, and then tiles. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { arrivals } from '../../stage/arrivals';
  import { getStage } from '../../stage/scene';
  import Scroller from '../../ui/Scroller.svelte';
  import { GAP, TOUCH } from './mat';
  import Pile from './Pile.svelte';
  import { CHAPTERS } from './recap';
  import type { Taps } from './taps.svelte';

  let { seat, taps }: { seat: number; taps: Taps } = $props();

  const stage = getStage();
  const place = $derived(`hand:${seat}`);
  const cards = $derived(taps.view.villages[seat].hand.known);
  let room = $state(Infinity);
  const bulging = $derived(cards.length * (TOUCH + 2 * GAP) > room);
</script>

<div class="room" bind:clientWidth={room}></div>
<div class={['hand', { bulging }]} style:--held={Math.max(cards.length, 1)}>
  <Scroller>
    <Pile
      {place}
      {cards}
      shape={bulging ? 'tile' : 'card'}
      fresh={arrivals(stage.scene.events, place, CHAPTERS)}
      label={t('dintao.place.hand', { seat }, stage.cast)}
      empty={t('dintao.place.empty-hand')}
      {taps}
    />
  </Scroller>
</div>

<style>
  /* The most that the cards may take: the rest is for the nearest troupes. */
  .room,
  .hand {
    --room: calc(100cqw - var(--guide) - 0.65rem);
  }
  :global([data-roomy]) :is(.room, .hand) {
    --room: 56cqw;
  }
  :global([data-roomy]) .hand {
    justify-content: center;
    min-width: 38cqw;
  }
  .room {
    position: absolute;
    width: var(--room);
  }
  .hand {
    --pile-gap: 4px;
    --card: clamp(var(--touch), var(--room) / var(--held) - var(--pile-gap), var(--hand-card));
    display: flex;
    min-width: calc(1.8 * var(--touch));
    max-width: calc(var(--room) + 0.45rem);
    min-height: calc(1.4 * var(--hand-card) + 0.6rem);
    max-height: max(2 * var(--touch) + 0.75rem, 1.4 * var(--hand-card) + 0.6rem);
  }
  .hand :global(.scrolled) {
    display: grid;
    grid-auto-rows: minmax(max-content, 1fr);
    align-items: center;
    padding: 0.35rem 0.2rem 0.25rem;
  }
  .hand:not(.bulging) :global(.pile) {
    flex-wrap: nowrap;
  }
  .bulging {
    --pile-gap: 2px;
  }
</style>
