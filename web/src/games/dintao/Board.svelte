<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../../base/i18n/language.svelte';
  import type { DintaoGuide } from '../../base/protocol';
  import { getStage } from '../../stage/scene';
  import { readings } from '../../ui/readings/readings.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { VILLAGE_COLOURS } from './art/palette';
  import Centre from './Centre.svelte';
  import DecisionPrompt from './DecisionPrompt.svelte';
  import EventBanner from './EventBanner.svelte';
  import Guide from './Guide.svelte';
  import Hand from './Hand.svelte';
  import Nearest from './Nearest.svelte';
  import Pile from './Pile.svelte';
  import Square from './Square.svelte';
  import { Taps } from './taps.svelte';
  import TroupeCard from './TroupeCard.svelte';

  let { controls }: { controls?: Snippet } = $props();

  const MOST_WHOLE = 8; // more courtyard cards than this are tiles
  const mostLabelled = $derived(readings() ? 3 : 4); // more leave no room for the courtyard's name
  const stage = getStage();
  const taps = new Taps(stage);
  const { view } = $derived(taps);
  const guide = $derived(stage.scene.guide as DintaoGuide | null);
  const tall = new MediaQuery('min-height: 720px');

  let guiding = $state(false);
  let troupe: { name: string; cards?: string[] } | null = $state(null);
  const ontroupe = (name: string, cards?: string[]) => (troupe = { name, cards });
</script>

<div class={['dintao', { watching: view.seat === null, tall: tall.current }]}>
  <Square {taps} {ontroupe}><EventBanner {ontroupe} /></Square>
  <div class="middle"><Centre {taps} shape={tall.current ? 'card' : 'tile'} /></div>
  {#if view.seat !== null}
    {const seat = $derived(view.seat)}
    {const cards = $derived(view.villages[seat].courtyard)}
    {const whole = $derived(stage.roomy && tall.current && cards.length <= MOST_WHOLE)}
    <div class={['courtyard', { whole }]} style:--colour={VILLAGE_COLOURS[seat]}>
      {#if cards.length > 0 && cards.length <= mostLabelled}
        <small aria-hidden="true">
          <Ruby text={t('dintao.place.courtyard', { seat }, stage.cast)} />
        </small>
      {/if}
      <Scroller>
        <Pile
          place="courtyard:{seat}"
          {cards}
          shape={whole ? 'card' : 'tile'}
          label={t('dintao.place.courtyard', { seat }, stage.cast)}
          empty={t('dintao.place.empty-courtyard', { seat }, stage.cast)}
          {taps}
        />
      </Scroller>
    </div>
  {/if}
  <div class="held">
    {#if view.seat !== null}<Hand seat={view.seat} {taps} />{/if}
    <Nearest onopen={() => (guiding = true)} />
  </div>
  <DecisionPrompt {controls} />
</div>

{#if guiding}
  <Sheet title={t('dintao.guide.title')} onclose={() => (guiding = false)}>
    <Guide {guide} options={view.options} {ontroupe} />
  </Sheet>
{/if}
{#if troupe}
  <Sheet title={t(`dintao.troupe.${troupe.name}`)} onclose={() => (troupe = null)}>
    <TroupeCard {...troupe} options={view.options} />
  </Sheet>
{/if}

<style>
  /* The square takes whatever height is left. Short of that, the courtyard scrolls. */
  .dintao {
    --card: var(--touch);
    --hand-card: clamp(var(--touch), 8.6vh, 1.6 * var(--touch));
    display: grid;
    flex: 1;
    grid-template:
      'square' minmax(calc(var(--least-square, 2.5) * var(--touch)), 1fr)
      'middle' auto
      'courtyard' minmax(var(--courtyard, calc(var(--touch) + 0.4rem)), auto)
      'held' auto
      'prompt' auto / minmax(0, 1fr);
    gap: var(--gap-hair);
    min-height: 0;
  }
  .watching {
    --courtyard: 0;
  }
  :global(.stage:has(.note)) .dintao {
    --least-square: 2.15; /* a lesson has only two villages */
  }
  .middle {
    grid-area: middle;
  }
  .courtyard {
    display: flex;
    grid-area: courtyard;
    min-height: 0;
    max-height: calc(2 * var(--touch) + 0.55rem);
    border-radius: 0.5rem;
    background: var(--mat-colour);
    box-shadow: 0 0 0 1px var(--colour);
  }
  small {
    align-self: center;
    width: min-content;
    min-width: 4.2em;
    margin-left: 0.4rem;
    color: var(--soft);
    font-size: var(--text-xs);
    line-height: 1.15;
  }
  :global([data-readings]) small {
    flex: none;
    width: max-content;
  }
  .courtyard > :global(.scroller) {
    flex: 1;
  }
  .courtyard :global(.scrolled) {
    display: grid;
    grid-auto-rows: minmax(max-content, 1fr);
    align-items: center;
    padding: 0.2rem;
  }
  .held {
    --guide: calc(3.2 * var(--touch)); /* the least width of the nearest troupes */
    display: flex;
    grid-area: held;
    gap: var(--gap-xs);
    min-width: 0;
    container-type: inline-size;
  }
  .held > :global(.nearest) {
    flex: 1;
    margin-block: 0.15rem 0.1rem;
  }
  .dintao > :global(.prompt) {
    grid-area: prompt;
  }
  @media not all and (--small-phone) {
    .tall .middle {
      --card: calc(1.12 * var(--touch));
      --spot-gap: 0.4rem;
    }
    .tall .courtyard {
      --card: calc(1.12 * var(--touch));
      max-height: calc(2 * var(--card) + 0.55rem);
    }
  }

  :global([data-sideways]) .dintao {
    --hand-card: clamp(var(--touch), 13vh, 1.3 * var(--touch));
    grid-template:
      'square courtyard' minmax(0, 1fr)
      'square held' auto
      'square prompt' auto
      'middle prompt' calc(var(--touch) + var(--label, 1.2) * var(--text-xs)) / minmax(
        calc(6.25 * var(--touch)),
        1fr
      )
      minmax(0, 1fr);
    column-gap: var(--gap-xs);
  }
  :global([data-readings]) .dintao {
    --label: 1.6;
  }
  :global(:root:not([data-large-text]) .stage:not([data-roomy])) .held {
    --guide: calc(2.75 * var(--touch));
  }
  :global([data-sideways]) .watching {
    grid-template:
      'square square' minmax(0, 1fr)
      'held prompt' auto
      'middle prompt' auto / minmax(calc(6.25 * var(--touch)), 1fr) minmax(0, 1fr);
  }
  :global([data-sideways]) .courtyard {
    align-self: end;
    max-height: 100%;
  }
  :global([data-sideways]) .dintao > :global(.prompt) {
    align-self: end;
  }
  /* Under a lesson's note, large words need the whole column, and two villages can spare a row. */
  @media (--low) {
    :global(:is([data-large-text], [data-readings]) [data-sideways]:has(.note))
      .dintao:not(.watching) {
      grid-template:
        'square held' auto
        'square prompt' minmax(0, 1fr)
        'middle prompt' auto
        'courtyard prompt' calc(var(--touch) + 0.4rem) / minmax(calc(6.25 * var(--touch)), 1fr)
        minmax(0, 1fr);
    }
    :global(:is([data-large-text], [data-readings]) [data-sideways]:has(.note))
      .dintao
      > :global(.prompt) {
      align-self: stretch;
    }
  }

  :global([data-roomy]) .dintao {
    --hand-card: clamp(var(--touch), 9.6vh, 2.1 * var(--touch));
    --pile-gap: 0.25rem;
    grid-template:
      'square square' minmax(0, 1fr)
      'middle courtyard' auto
      'held held' auto
      'prompt prompt' auto / auto minmax(0, 1fr);
    gap: var(--gap-xs) var(--gap-m);
  }
  :global([data-roomy]) .held {
    flex-direction: row-reverse;
  }
  :global([data-roomy]) .tall .middle,
  :global([data-roomy]) .whole {
    --card: calc(1.22 * var(--touch));
  }
  :global([data-roomy]) .courtyard:not(.whole) {
    --card: var(--touch);
    --pile-gap: 2px;
  }
  :global([data-roomy]) .watching {
    grid-template:
      'square square' minmax(0, 1fr)
      'middle held' auto
      'prompt prompt' auto / auto minmax(0, 1fr);
  }
</style>
