<!-- Steps through a recorded game on the card table. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { t } from '../../base/i18n/language.svelte';
  import { openly } from '../../base/i18n/phrase';
  import type { NarratedEvent, Replay } from '../../base/protocol';
  import { bookmark, href, type Query } from '../../base/route';
  import { gameInfo } from '../../data/game-catalogue';
  import { isUnfinished, keptReview } from '../../data/records';
  import { reviewLink } from '../../data/review-links';
  import { tidyCode } from '../../data/tables';
  import { sittersOf } from '../../stage/faces';
  import type { Scene } from '../../stage/scene';
  import Scores from '../../stage/Scores.svelte';
  import Stage from '../../stage/Stage.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import HouseRules from '../../ui/HouseRules.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Settings from '../../ui/Settings.svelte';
  import DownloadButton from '../../ui/share/DownloadButton.svelte';
  import ShareButton from '../../ui/share/ShareButton.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { showBest, showMistake } from './mistake';

  interface Props {
    replay: Replay;
    source: Query;
    start: number;
    /** The seat whose review led here. */
    reviewed: number | null;
    onlook: (seat: number | null) => void;
    /** Why the seat that was chosen is not the one on show. */
    notice?: Snippet;
  }
  let { replay, source, start, reviewed, onlook, notice }: Props = $props();

  const SETTLE_MS = 300; // Safari refuses more than a few changes of address a second
  const code = $derived(tidyCode(source.t ?? ''));
  const review = $derived(reviewed === null ? null : keptReview(source, reviewed));
  let step = $state(untrack(() => Math.min(start, replay.frames.length - 1)));
  let news: NarratedEvent[] = $state.raw([]);
  let sheet: 'menu' | 'scores' | null = $state(null);
  const last = $derived(replay.frames.length - 1);
  const unfinished = $derived(isUnfinished(replay));
  const stopped = $derived(unfinished && step === last);
  const { view, guide } = $derived(replay.frames[step]);
  const viewer = $derived(view.seat ?? -1);
  /** The list goes back to the seat on show if another could not be fetched. */
  let chosen = $derived.by(() => (void notice, viewer));
  const mistake = $derived(review?.mistakes.find((each) => each.number === step));
  const best = $derived(review?.best?.find((each) => each.number === step));
  const sitters = $derived(sittersOf(source, replay.names));
  const scene: Scene = $derived({
    view: stopped ? { ...view, waiting: [] } : view,
    guide,
    sitters,
    events: replay.frames.slice(0, step + 1).flatMap((frame) => frame.events),
    news,
    draft: null,
    open: view.seat === null,
    headline: stopped ? openly(t('replay.stopped')) : undefined,
    ...(mistake?.seat === view.seat && showMistake(mistake, replay.names)),
    ...(best?.seat === view.seat && showBest(best, replay.names)),
  });

  $effect(() => {
    const place = { at: String(step), seat: String(view.seat ?? 'open') };
    const timer = setTimeout(() => bookmark(place), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  function goTo(wanted: number) {
    const to = Math.max(0, Math.min(last, wanted));
    news = to === step + 1 ? replay.frames[to].events : [];
    step = to;
  }

  function onkeydown({ key, target }: KeyboardEvent) {
    if (document.querySelector('dialog[open]') || target instanceof HTMLInputElement) return;
    if (key === 'ArrowLeft') goTo(step - 1);
    if (key === 'ArrowRight') goTo(step + 1);
  }
</script>

<svelte:window {onkeydown} />

<Stage {scene}>
  {#snippet lead()}
    <IconButton icon="menu" label={t('menu.title')} onclick={() => (sheet = 'menu')} />
  {/snippet}
  {#snippet tools()}
    {#if gameInfo(view.game).has_coach}
      <a class="button quiet" href={reviewLink(source, reviewed ?? view.seat)}>
        <Icon name={reviewed === null ? 'chart' : 'back'} />{t('review.title')}
      </a>
    {/if}
    <IconButton icon="trophy" label={t('scores.show')} onclick={() => (sheet = 'scores')} />
  {/snippet}
  {#snippet banner()}
    <div class="track">
      <select
        aria-label={t('replay.seen-by')}
        bind:value={chosen}
        onchange={() => onlook(chosen < 0 ? null : chosen)}
      >
        <option value={-1}>{t('replay.open')}</option>
        {#each replay.names as name, seat (seat)}<option value={seat}>{name}</option>{/each}
      </select>
      <input
        type="range"
        min="0"
        max={last}
        value={step}
        aria-label={t('replay.move')}
        oninput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
      />
      <span class="count">
        {#if step < last}{t('replay.next', { number: step + 1, count: last })}
        {:else if !unfinished}{t('replay.end')}{/if}
        {#if unfinished}<b>{t('replay.unfinished')}</b>{/if}
      </span>
    </div>
    {@render notice?.()}
  {/snippet}
  {#snippet controls()}
    <button
      class="button"
      data-repeatable
      aria-label={t('replay.back')}
      onclick={() => goTo(step - 1)}
    >
      <Icon name="back" />
    </button>
    <button
      class="button primary"
      data-repeatable
      aria-label={t('replay.forward')}
      onclick={() => goTo(step + 1)}
    >
      <Icon name="forward" />
    </button>
  {/snippet}
</Stage>

{#if sheet === 'scores'}
  <Sheet
    title={t(unfinished ? 'scores.unfinished' : 'replay.final-scores')}
    onclose={() => (sheet = null)}
  >
    <Scores view={replay.frames[last].view} sitters={scene.sitters} />
    <HouseRules game={view.game} options={view.options} />
  </Sheet>
{:else if sheet === 'menu'}
  <Sheet title={t('replay.title')} onclose={() => (sheet = null)}>
    <div class="row">
      {#if !unfinished}<ShareButton {source} game={replay.game} />{/if}
      <DownloadButton {source} game={replay.game} />
      {#if code}
        <a class="button wide" href={href({ t: code })}>
          <Icon name="people" />{t('replay.to-table')}
        </a>
      {/if}
    </div>
    <Settings />
    <a class="button" href={href()}><Icon name="home" />{t('app.home')}</a>
  </Sheet>
{/if}

<style>
  .track {
    display: flex;
    align-items: center;
    gap: var(--gap-m);
    padding-right: 0.5rem;
    border-block: 0.5rem solid transparent;
    border-radius: var(--touch);
    background: var(--panel) padding-box;
  }
  .track > * {
    margin-block: -0.5rem;
  }
  select {
    max-width: 38%;
    border-color: transparent;
    background-color: transparent;
    font-size: var(--text-m);
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .track input[type='range'] {
    flex: 1;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--accent);
  }
  .count {
    flex: none;
    min-width: 7.6em; /* so that the slider keeps its length under a finger */
    font-size: var(--text-s);
    text-align: right;
    white-space: nowrap;
  }
  .count b {
    display: block;
    line-height: 1;
  }
  /* The table needs the height, so the track's margin for fingers overlaps its neighbours. */
  @media (--short) {
    .track {
      position: relative;
      z-index: var(--z-raised);
      margin-block: -0.45rem -0.75rem;
    }
  }
</style>
