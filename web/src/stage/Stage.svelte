<!-- The card table around any game's board: the top bar, the log, and what is seen and heard. -->
<script lang="ts">
  import { type Snippet, tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../base/i18n/language.svelte';
  import { setSuccessor } from '../ui/focus';
  import HouseRules from '../ui/HouseRules.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { setUnreadNames } from '../ui/readings/names';
  import Scenery from '../ui/Scenery.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { playRhythm, signalTurn } from '../ui/sound/player';
  import { CARD } from '../ui/sound/rhythms';
  import Translatable from '../ui/Translatable.svelte';
  import Flights from './Flights.svelte';
  import { focusDecision, nextToChoose } from './focus';
  import { getGames } from './game-ui';
  import HintButton from './hints/HintButton.svelte';
  import Hints from './hints/Hints.svelte';
  import { Lift } from './lift.svelte';
  import Log from './Log.svelte';
  import { narrate } from './narration.svelte';
  import { idsOf } from './pointer';
  import RulesButton from './RulesButton.svelte';
  import { castOf, type Scene, setStage } from './scene';

  interface Props {
    scene: Scene;
    /** The start of the top bar, and more buttons for its end. */
    lead: Snippet;
    tools?: Snippet;
    /** Words to keep in sight. On a short screen they take the top bar, all but its `lead`. */
    note?: Snippet;
    /** A strip under the top bar. */
    banner?: Snippet;
    /** Buttons for the prompt. */
    controls?: Snippet;
    /** Above the log, where there is room for that. */
    side?: Snippet;
  }
  let { scene, lead, tools, note, banner, controls, side }: Props = $props();

  const games = getGames();
  const roomy = new MediaQuery(
    '(min-width: 700px) and (min-height: 600px), (min-width: 940px) and (min-height: 520px)',
  );
  const landscape = new MediaQuery('(min-width: 540px) and (orientation: landscape)');
  const sideways = $derived(landscape.current && !roomy.current);
  const short = new MediaQuery('(max-height: 799px)');
  const wide = new MediaQuery('(min-width: 1100px) and (min-height: 600px)');
  const hasAside = $derived(wide.current || (!!side && roomy.current && landscape.current));
  const { advice, draft, news, view } = $derived(scene);
  const game = $derived(view.game);
  const ui = $derived(games[game]);
  const cast = $derived(castOf(scene));
  const viewer = $derived(view.seat);
  const lift = new Lift(() => draft);
  const pointed = $derived(
    (scene.pointers ?? []).map((each) => ({
      ...each,
      ids: idsOf(each, (words) => ui.partsOf(words, scene.guide)),
    })),
  );
  const stage = setStage({
    get game() {
      return ui;
    },
    get scene() {
      return scene;
    },
    get cast() {
      return cast;
    },
    get roomy() {
      return roomy.current;
    },
    get sideways() {
      return sideways;
    },
    lift,
    pointersAt: (id) => pointed.filter(({ ids }) => ids.includes(id)),
  });

  narrate(stage);
  setUnreadNames(() => cast.names);

  let sheet: 'log' | 'rules' | null = $state(null);
  let decidedLast = false;

  $effect(() => {
    void viewer;
    const deciding = draft !== null;
    untrack(() => {
      lift.drop();
      if (deciding && !decidedLast) signalTurn();
    });
    decidedLast = deciding;
  });

  $effect(() => {
    const rhythm = news.map((event) => ui.soundOf(event)).findLast(Boolean);
    const moved = news.some((event) => event.flows.length > 0);
    if (rhythm || moved) untrack(() => playRhythm(rhythm ?? CARD));
  });

  $effect(() => setSuccessor(() => nextToChoose(draft)));
  $effect(() => {
    if (draft) void tick().then(() => draft && focusDecision(draft));
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || document.querySelector('dialog[open]')) return;
    if (advice?.listed) return void (advice.listed = false);
    if (lift.target && !lift.target.pick) return lift.drop();
    lift.drop();
    advice?.choose(null);
    draft?.cancel();
  }
</script>

<svelte:window {onkeydown} />
<svelte:head>
  <title>{t(draft ? 'play.title-your-turn' : 'app.page-title', { title: t(`game.${game}`) })}</title
  >
</svelte:head>

<Scenery {game} />
<Flights {news} />
<div
  class="stage"
  data-roomy={roomy.current ? '' : undefined}
  data-sideways={sideways ? '' : undefined}
>
  <header>
    {@render lead()}
    <h1 class={roomy.current && !(note && short.current) ? 'clipped' : 'unseen'}>
      {t(`game.${game}`)}
    </h1>
    {#if note && short.current}
      <div class="noted">{@render note()}</div>
    {:else}
      {#if advice}<HintButton {advice} />{/if}
      <span class="gap"></span>
      {@render tools?.()}
      {#if !hasAside}
        <IconButton icon="log" label={t('play.log')} onclick={() => (sheet = 'log')} />
      {/if}
      <RulesButton {view} onclick={() => (sheet = 'rules')} />
    {/if}
  </header>
  <main>
    {#if advice?.listed && !hasAside}<Hints {advice} above />{/if}
    {#if !short.current}{@render note?.()}{/if}
    {@render banner?.()}
    <div class="board"><ui.Board {controls} /></div>
  </main>
  {#if hasAside}
    <aside class="panel stack">
      {@render side?.()}
      {#if advice?.listed}<Hints {advice} />{:else}<HouseRules
          {game}
          options={view.options}
          room={4}
        />{/if}
      <h2>{t('play.log')}</h2>
      <Log events={scene.events} {cast} chapters={ui.chapters} />
    </aside>
  {/if}
</div>

{#if sheet === 'log'}
  <Sheet title={t('play.log')} onclose={() => (sheet = null)}>
    <div class="contents" style:--log-height="70vh">
      <Log events={scene.events} {cast} chapters={ui.chapters} />
    </div>
  </Sheet>
{:else if sheet === 'rules'}
  <Sheet title={t('app.rules')} onclose={() => (sheet = null)}>
    <Translatable><ui.Rules options={view.options} /></Translatable>
  </Sheet>
{/if}

<style>
  .stage {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    height: 100vh;
    height: 100dvh;
    min-height: calc(11 * var(--touch));
    padding: 0 max(0.3rem, env(safe-area-inset-right)) max(0.3rem, env(safe-area-inset-bottom))
      max(0.3rem, env(safe-area-inset-left));
    -webkit-user-select: none;
    user-select: none;
  }
  .stage[data-roomy] {
    padding: 0 0.75rem 0.75rem;
  }
  header {
    position: relative;
    z-index: var(--z-raised);
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
  }
  .gap {
    flex: 1;
  }
  /* They stand out from whatever scenery is behind them. */
  header > :global(.button) {
    border: 0.2rem solid transparent;
    border-radius: var(--touch);
    background: var(--panel) padding-box;
  }
  header > :global(.button.quiet) {
    padding-inline: 0.2rem;
  }
  .noted {
    flex: 1;
    margin: 0.15rem 0 0.25rem;
  }
  main,
  .board {
    position: relative;
  }
  h1 {
    margin-right: 0.4rem;
    font-size: var(--text-base);
  }
  main,
  .board {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap-xs);
    min-height: 0;
  }
  [data-roomy] .board {
    gap: var(--gap-m);
  }
  .stage[data-sideways] {
    min-height: calc(6.5 * var(--touch));
  }
  aside {
    z-index: var(--z-raised);
    width: min(17rem, 24vw);
    max-height: calc(100dvh - 3.5rem);
    margin-left: 0.75rem;
    gap: var(--gap-s);
  }
  h2 {
    font-size: var(--text-base);
  }
</style>
