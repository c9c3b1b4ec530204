<!-- The temple square, with every village in its place round it. -->
<script lang="ts">
  import { type Snippet, tick } from 'svelte';
  import { getStage, seatsAround } from '../../stage/scene';
  import Temple from './art/Temple.svelte';
  import CloseUp from './CloseUp.svelte';
  import EndMeter from './EndMeter.svelte';
  import { commonTroupeWidth, layOut } from './square';
  import type { Taps } from './taps.svelte';
  import Village from './Village.svelte';

  interface Props {
    taps: Taps;
    ontroupe: (name: string, cards: string[]) => void;
    /** What passes over it. */
    children: Snippet;
  }
  let { taps, ontroupe, children }: Props = $props();

  const stage = getStage();
  const { view } = $derived(taps);
  const seats = $derived(seatsAround(view));
  let square: HTMLElement;
  let [width, height, meterHeight] = $state([0, 0, 0]);
  const { plots, horizon } = $derived(
    layOut(view.players, { width, height }, view.seat !== null, meterHeight),
  );
  const villages = $derived(
    seats.map((seat, index) => ({
      seat,
      plot: plots[(index + 1) % seats.length],
      count: view.villages[seat].troupes.length,
      isMine: seat === view.seat,
    })),
  );
  const troupeWidth = $derived(commonTroupeWidth(villages));

  /** The village in close-up. It closes when the move gets any further. */
  let opened: number | null = $derived.by(() => (void stage.scene.draft?.words, null));

  /** Opens a close-up or closes it. The focus stays with the player, whose button both have. */
  async function show(seat: number | null) {
    const player = seat ?? opened;
    opened = seat;
    await tick();
    square.querySelector<HTMLElement>(`[data-seat="${player}"]`)?.focus({ preventScroll: true });
  }
</script>

<div class="square" bind:this={square} bind:clientWidth={width} bind:clientHeight={height}>
  <div style:height="{horizon}px">
    <div class="sky" style:--horizon="{horizon}px"><div><Temple /></div></div>
    <div class="ground"></div>
  </div>
  <div class="meter" hidden={opened !== null} bind:offsetHeight={meterHeight}>
    <EndMeter {view} />
  </div>
  {#if opened !== null}
    <CloseUp seat={opened} {taps} {ontroupe} onclose={() => show(null)} />
  {:else}
    {#each villages as { seat, plot } (seat)}
      <Village {seat} {plot} {troupeWidth} {taps} onopen={() => show(seat)} />
    {/each}
  {/if}
  {@render children()}
</div>

<style>
  .square {
    position: relative;
    grid-area: square;
    min-height: 0;
  }
  .meter {
    position: absolute;
    inset: 0 0 auto;
  }
  .sky {
    position: relative;
    height: 100%;
  }
  .sky > div {
    position: absolute;
    z-index: var(--z-behind);
    inset: auto 0 0;
    height: calc(var(--horizon) + var(--touch));
    contain: layout; /* so that the glow round it gives the page nothing to scroll to */
  }
  /* It starts where it would have stood, at the horizon, and runs to every edge of the screen. */
  .ground {
    position: fixed;
    z-index: var(--z-behind);
    right: 0;
    left: 0;
    height: 100vh;
    border-top: 0.15rem solid #e9a54a;
    background:
      radial-gradient(60% 34% at 50% 0, rgb(255 196 92 / 50%), transparent),
      linear-gradient(transparent 22%, rgb(38 16 48 / 82%) 75%),
      repeating-linear-gradient(transparent 0 2.1rem, rgb(60 14 40 / 16%) 0 2.2rem),
      repeating-conic-gradient(at 50% -60%, transparent 0 5deg, rgb(60 14 40 / 14%) 0 5.12deg),
      #9c4451;
    pointer-events: none;
  }
</style>
