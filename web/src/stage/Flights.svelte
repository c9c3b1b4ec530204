<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { NarratedEvent } from '../base/protocol';
  import { tempo } from '../base/settings.svelte';
  import type { Size } from './fit';
  import { locate, planTrips, type Trip } from './flights';
  import { getStage } from './scene';

  let { news }: { news: NarratedEvent[] } = $props();

  interface Flight extends Trip {
    from: DOMRect;
    to: DOMRect;
    landing: HTMLElement | null;
  }

  const stage = getStage();
  const ui = $derived(stage.game);
  let flights: Flight[] = $state.raw([]);
  let sky: HTMLElement;

  // Before the board is redrawn, the cards are still where they come from.
  $effect.pre(() => {
    const latest = news;
    untrack(() => tempo() > 0 && launch(planTrips(latest, tempo(), ui.unanimated)));
  });

  async function launch(trips: Trip[]) {
    const find = (place: string, trip: Trip) => locate(place, trip.card, trip.copy);
    const starts = trips.map((trip) => find(trip.source, trip)?.getBoundingClientRect());
    await tick();
    flights = trips.flatMap((trip, index) => {
      const from = starts[index] ?? find(trip.source, trip)?.getBoundingClientRect();
      const end = find(trip.target, trip);
      if (!from || !end) return [];
      return {
        ...trip,
        from,
        to: end.getBoundingClientRect(),
        landing: end.dataset.card ? end : null,
      };
    });
  }

  // All are measured before any takes off, or each would restyle the page for the next.
  $effect(() => {
    const ghosts = flights.map((_, index) => sky.children[index] as HTMLElement);
    const sizes = ghosts.map((ghost) => ({ width: ghost.offsetWidth, height: ghost.offsetHeight }));
    const animations = flights.flatMap((flight, index) => fly(ghosts[index], sizes[index], flight));
    return () => animations.forEach((animation) => animation?.cancel());
  });

  function fly(ghost: HTMLElement, { width, height }: Size, trip: Flight) {
    const { from, to, landing, delay, duration } = trip;
    const at = (box: DOMRect, scale: number) =>
      `translate(${box.x + (box.width - width) / 2}px, ${box.y + (box.height - height) / 2}px) scale(${scale})`;
    const flight = ghost.animate(
      [
        { transform: at(from, Math.min(1, from.width / width)), opacity: 1 },
        { opacity: 1, offset: 0.9 },
        { transform: at(to, landing ? to.width / width : 0.5), opacity: landing ? 1 : 0 },
      ],
      { delay, duration, easing: 'cubic-bezier(0.4, 0, 0.2, 1)' },
    );
    const wait = landing?.animate({ opacity: [0, 0] }, delay + duration * 0.9);
    return [flight, wait];
  }
</script>

<div class="flights" aria-hidden="true" bind:this={sky}>
  {#each flights as flight (flight)}
    <div class="ghost">
      {#if flight.card}
        <ui.Face name={flight.card} options={stage.scene.view.options} />
      {:else}
        <ui.Back place={flight.source} />
      {/if}
    </div>
  {/each}
</div>

<style>
  .flights {
    position: fixed;
    z-index: var(--z-flight);
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  .ghost {
    position: absolute;
    top: 0;
    left: 0;
    width: 3.4rem;
    border-radius: 0.35rem;
    opacity: 0;
    box-shadow: 0 0.3rem 0.8rem var(--shade);
  }
</style>
