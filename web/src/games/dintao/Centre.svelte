<!-- The middle of the table: the deck, the discards, the volunteers and the achievements. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { countOf } from '../../stage/copies';
  import { getStage } from '../../stage/scene';
  import Tappable from '../../stage/Tappable.svelte';
  import Legend from '../../ui/Legend.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Achievements from './Achievements.svelte';
  import AchievementArt from './art/AchievementArt.svelte';
  import CardBack from './art/CardBack.svelte';
  import Face from './Face.svelte';
  import { aboutCard, facts } from './facts';
  import { byColour } from './order';
  import Pile from './Pile.svelte';
  import type { Taps } from './taps.svelte';

  let { taps, shape }: { taps: Taps; shape: 'card' | 'tile' } = $props();

  const stage = getStage();
  const { view } = $derived(taps);
  const { options } = $derived(view);
  const deck = $derived({
    id: 'deck',
    open: true,
    title: t('dintao.place.deck'),
    text: t('dintao.about.deck', { count: view.deck, call: facts(options).cards_to_call }),
  });
  const discarded = $derived(
    stage.scene.events
      .flatMap((event) => event.flows)
      .findLast((flow) => flow.target === 'discards')
      ?.cards?.at(-1),
  );
  let sheet: 'discards' | 'achievements' | null = $state(null);

  function aboutDiscard(name: string) {
    const { title, text } = aboutCard(name, options);
    return { title: `${title} ×${countOf(view.discards, name)}`, text };
  }
</script>

<!-- Half a screen is too narrow for readings on the heaps, which nobody is asked to tap. -->
{#snippet aside(text: string)}{#if stage.sideways}{text}{:else}<Ruby {text} />{/if}{/snippet}

<div class="centre {shape}">
  <div class="spot">
    <Tappable target={deck} class="heap" data-place="deck">
      {#if view.deck > 0}<span class="back"><CardBack /></span>{/if}
      <b>{view.deck}</b>
    </Tappable>
    <small>{@render aside(deck.title)}</small>
  </div>
  <div class="spot">
    <button class="heap" data-place="discards" onclick={() => (sheet = 'discards')}>
      <span class="unseen">{t('dintao.place.discards')}</span>
      {#if discarded}<span class="spent">
          <Face name={discarded} shape="tile" {options} />
        </span>{/if}
      <b>{view.discards.length}</b>
    </button>
    <small class="spare">{@render aside(t('dintao.place.discards'))}</small>
  </div>
  <div class="spot volunteers">
    <Pile
      place="volunteers"
      cards={view.volunteers}
      label={t('dintao.place.volunteers')}
      {shape}
      {taps}
    />
    <small><Ruby text={t('dintao.place.volunteers')} /></small>
  </div>
  {#if view.achievements.length > 0}
    <div class="spot">
      <button
        class="heap solid"
        data-place="achievements spare-achievements"
        onclick={() => (sheet = 'achievements')}
      >
        <span class="unseen">{t('dintao.place.achievements')}</span>
        <AchievementArt achievement={view.achievements[0]} />
        <b>{view.achievements.length}</b>
      </button>
      <small>{@render aside(t('dintao.place.goals'))}</small>
    </div>
  {/if}
</div>

{#if sheet === 'achievements'}
  <Sheet title={t('dintao.place.achievements')} onclose={() => (sheet = null)}>
    <Achievements names={view.achievements} {options} />
  </Sheet>
{:else if sheet === 'discards'}
  <Sheet title={t('dintao.place.discards')} onclose={() => (sheet = null)}>
    <p class="soft">{t('dintao.about.discards', { count: view.discards.length })}</p>
    <Legend names={[...new Set(byColour(view.discards))]} about={aboutDiscard}>
      {#snippet picture(name)}<Face {name} {options} />{/snippet}
    </Legend>
  </Sheet>
{/if}

<style>
  .centre {
    --height: calc(1.4 * var(--card));
    display: flex;
    flex: none;
    align-items: flex-start;
    justify-content: center;
    gap: var(--spot-gap, 0.15rem);
  }
  .tile {
    --height: var(--card);
  }
  .spot {
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  .volunteers > :global(.pile) {
    flex-wrap: nowrap;
    min-width: calc(3 * var(--card));
    min-height: var(--height);
  }
  small {
    font-size: var(--text-xs);
    padding-inline: 0.1em;
    line-height: 1.2;
    white-space: nowrap;
  }
  /* It is wider than its heap, whose sheet has the name too. */
  :global([data-large-text] [data-sideways]) .spare {
    display: none;
  }
  .spot > :global(.heap) {
    position: relative;
    width: var(--card);
    height: var(--height);
    border-radius: 0.4rem;
    background: var(--scrim);
    outline: 1px dashed var(--line);
    outline-offset: -1px;
  }
  .spot > :global(.heap:focus-visible) {
    outline: 0.19rem solid var(--ink);
  }
  .spot > .solid {
    padding: 0.2rem;
    background: var(--raised);
    outline-style: solid;
  }
  b {
    position: absolute;
    bottom: 0.15rem;
    left: 50%;
    padding: 0 0.35rem;
    border-radius: 0.6rem;
    background: var(--ground);
    font-size: var(--text-s);
    transform: translateX(-50%);
  }
  .back {
    display: grid;
    align-content: center;
    height: 100%;
    overflow: hidden;
    border-radius: inherit;
  }
  .spent {
    position: absolute;
    inset: 0;
    opacity: 0.45;
  }
</style>
