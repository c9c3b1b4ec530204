<!-- The place itself: the sky with the scores, and the five chairs round the blanket. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { AliView } from '../../base/protocol';
  import { settings, tempo } from '../../base/settings.svelte';
  import { getStage } from '../../stage/scene';
  import Layers from '../../ui/art/Layers.svelte';
  import Picture from '../../ui/art/Picture.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import Meadow from './art/Meadow.svelte';
  import { blanket, treats } from './art/scenery';
  import Chair from './Chair.svelte';
  import Race from './Race.svelte';
  import type { Round } from './round';
  import { arc, CHAIRS, leastHeight, type Needs, ring } from './seating';

  interface Props {
    round: Round;
    /** The round is over, so its verdicts are results. */
    final: boolean;
    previous: Round | null;
    total: number;
    /** The number that the viewer is putting down. */
    adding?: number;
    needs: Needs;
    /** There is room to sit all the way round. */
    wide: boolean;
  }
  let { round, final, previous, total, adding, needs, wide }: Props = $props();

  const stage = getStage();
  const view = $derived(stage.scene.view as AliView);
  const news = $derived(stage.scene.news);
  let width = $state(0);
  let height = $state(0);
  const seating = $derived((wide ? ring : arc)({ width, height }, needs));
  const cloth = $derived(wide ? blanket(13, 15, 9) : blanket(9, 13, 7));

  /** They take no account of a number that is still being put down. */
  const verdicts = $derived(adding ? [] : round.verdicts);

  let skipped = $derived.by(() => (void news, false));
  /** A class, and not a `--tempo` of 0, which would restyle the whole picnic at a tap. */
  const hurried = $derived(skipped || tempo() === 0);
  const celebrating = $derived(!hurried && news.some(({ kind }) => kind === 'clear'));

  /** A ring starts from the viewer, who is nearest. An arc reads in playing order. */
  const spotOf = (seat: number) => (wide ? (seat - (view.seat ?? 0) + CHAIRS) % CHAIRS : seat);
</script>

<svelte:window onpointerdown={() => (skipped = true)} />

<div
  class={['picnic', seating.plan, { hurried }]}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:min-height="{leastHeight(needs)}px"
  style:--tempo={tempo()}
  style:--card="{seating.card}px"
  style:--face="{seating.face}px"
  style:--tally="{seating.tally}px"
  style:--peek="{seating.peek}px"
  style:--bubble="{seating.bubble}px"
  style:--curve="{seating.curve}px"
>
  {#if width > 0}<Race {width} height={seating.sky} />{/if}
  <div class="ground">
    <div class="horizon"><Meadow scale={wide ? seating.sky * 0.55 : seating.face * 1.1} /></div>
    <svg class="blanket" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <Layers drawing={cloth} />
    </svg>
    <div class={['doily', { tall: seating.number === 'card' }]}></div>
    {#if wide}
      <div class="treats"><Picture drawing={treats} viewBox="-110 -130 220 132" /></div>
    {/if}
    <div class="tallies">
      <p class={['status', { final }]} style:--done="{(100 * round.number) / view.rounds}%">
        {t(final ? 'ali.results' : stage.roomy ? 'ali.round' : 'ali.round-of', {
          round: round.number,
          rounds: view.rounds,
          lap: view.lap,
        })}
      </p>
      <p class="total">
        <span class={{ unseen: stage.sideways && (final || settings.largeText) }}>
          <Ruby text={t('ali.sum')} />
        </span>
        <b>
          {total}{#if adding}<small>{` + ${adding}`}</small>{/if}
        </b>
      </p>
    </div>
    <div class="chairs">
      {#each round.played as played, seat (seat)}
        <Chair
          {seat}
          spot={spotOf(seat)}
          {played}
          verdict={verdicts[seat] ?? null}
          {final}
          {previous}
          {seating}
          {celebrating}
        />
      {/each}
    </div>
  </div>
</div>

<style>
  .picnic {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    overflow: hidden;
  }
  .hurried :global(.traveller) {
    transition: none;
  }
  .ground {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .horizon,
  .blanket,
  .doily,
  .treats {
    position: absolute;
  }
  .status,
  .total {
    border-radius: 2rem;
    background: var(--surface);
    font-weight: 700;
    line-height: 1.15;
    white-space: nowrap;
  }
  /* It fills up as the game goes on. */
  .status {
    background: linear-gradient(90deg, #8fdccf var(--done), var(--surface) 0);
  }
  .status.final {
    background: var(--night);
    color: var(--white);
  }
  .total {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  small {
    font-size: max(0.6em, var(--text-xs));
  }

  .arc .horizon {
    top: calc(var(--bubble) + var(--face) * 0.6);
  }
  .arc .blanket {
    --top: calc(var(--bubble) + var(--face) + var(--touch) * 0.3);
    top: var(--top);
    left: -6%;
    width: 112%;
    height: calc(100% - var(--top) - 0.1rem);
  }
  .arc .doily {
    --number: var(--card);
    right: 1px;
    bottom: calc(var(--touch) * 0.25);
    left: 1px;
    height: calc(var(--number) * 1.12 + var(--curve) + var(--touch) * 0.3);
    border-radius: 50% 50% 1rem 1rem / calc(var(--curve) * 1.5 + 0.6rem)
      calc(var(--curve) * 1.5 + 0.6rem) 1rem 1rem;
    background: var(--paper);
  }
  .arc .tall {
    --number: calc(var(--card) * 1.4);
  }
  .arc .chairs {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / repeat(5, minmax(0, 1fr));
  }
  .arc .tallies {
    position: relative;
    z-index: var(--z-tally);
    display: flex;
    flex: none;
    align-items: flex-end;
    justify-content: center;
    order: 1;
    gap: var(--gap-words);
    min-height: calc(var(--touch) * 0.6);
    font-size: clamp(var(--text-xs), var(--card) * 0.24, var(--touch) * 0.33);
  }
  .arc .status {
    padding: 0.25em 0.6em;
    text-align: center;
    white-space: normal;
    box-shadow: 0 1px 0.2rem var(--soft-shade);
  }
  .arc .total {
    gap: var(--gap-icon);
    padding: 0 0.7em;
    background: var(--star);
    box-shadow: 0 1px 0.2rem var(--soft-shade);
  }
  .arc b {
    font-size: 1.6em;
  }

  .ring .horizon {
    top: calc(var(--card) * 0.12);
  }
  .ring .blanket {
    top: 5%;
    left: calc(50% - var(--card) * 3.75);
    width: calc(var(--card) * 7.5);
    height: 95%;
  }
  .ring .doily {
    top: 12%;
    left: calc(50% - var(--card) * 1.6);
    width: calc(var(--card) * 3.2);
    height: 76%;
    border: calc(var(--card) / 14) dotted #ff7a66;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 0 0 calc(var(--card) / 14) var(--paper);
  }
  .treats {
    right: calc(50% + var(--card) * 0.6 + var(--tally) * 5.7);
    bottom: 4%;
    width: calc(var(--card) * 2);
  }
  .ring .chairs {
    position: relative;
    flex: 1;
  }
  .ring .status {
    position: absolute;
    bottom: 0.2rem;
    left: 0;
    max-width: calc(50% - var(--card) * 2.5 - var(--tally) * 5.7);
    padding: 0.35em 0.8em;
    border-radius: 1em;
    font-size: var(--text-m);
    text-align: center;
    white-space: normal;
  }
  .ring .total {
    position: absolute;
    top: 50%;
    left: 50%;
    flex-direction: column;
    min-width: calc(var(--card) * 1.15);
    height: calc(var(--card) * 1.15);
    border-radius: 50%;
    background: var(--star);
    box-shadow: inset 0 0 0 calc(var(--card) / 18) #f2a93b;
    font-size: max(var(--text-xs), var(--card) / 5);
    line-height: 1;
    transform: translate(-50%, -50%);
  }
  .ring b {
    font-size: calc(var(--card) * 0.46);
  }
  .ring small {
    font-size: max(0.42em, var(--text-xs));
  }
</style>
