<!-- A meetup on the big screen. In the organiser's browser it also has the button that goes on. -->
<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import type { MeetupSnapshot } from '../../../base/protocol';
  import { href } from '../../../base/route';
  import { titleOf } from '../../../data/meetup-words';
  import type { LiveMeetup } from '../../../data/meetup.svelte';
  import { getGames } from '../../../stage/game-ui';
  import Icon from '../../../ui/art/Icon.svelte';
  import LastRoundClock from '../../../ui/LastRoundClock.svelte';
  import Page from '../../../ui/Page.svelte';
  import Ruby from '../../../ui/Ruby.svelte';
  import Admissions from '../Admissions.svelte';
  import Bar from '../Bar.svelte';
  import Question from '../Question.svelte';
  import { isDealt, isOver, isPaused, nobodyJoined } from '../round';
  import Stepping from '../Stepping.svelte';
  import BoardSlide from './BoardSlide.svelte';
  import RoomView from './RoomView.svelte';

  let { meetup, snapshot }: { meetup: LiveMeetup; snapshot: MeetupSnapshot } = $props();

  const games = getGames();
  const { code, game, lesson, round, organising } = $derived(snapshot);
  const kind = $derived(lesson?.slide.kind ?? 'play');
  const Topic = $derived(games[game].teaching?.Topic);
</script>

{#if lesson?.slide.board}
  {#key lesson.number}<BoardSlide board={lesson.slide.board} />{/key}
{:else}
  <Page title={titleOf(snapshot)} {game} wide="full">
    {#snippet masthead()}
      <h1>
        <a href={href({ t: code })}><bdi>{titleOf(snapshot)}</bdi></a>
        {#if !lesson || round > 1}· <Ruby text={t('meetup.round', { round })} />{/if}
      </h1>
      {#if isPaused(snapshot)}
        <p class="paused" role="status">
          <Icon name="pause" /><Ruby text={t('class.status.paused')} />
        </p>
      {/if}
      {#if meetup.lastRoundAt && isDealt(snapshot) && !isOver(snapshot)}
        <LastRoundClock at={meetup.lastRoundAt} large />
      {/if}
      <strong translate="no">{code}</strong>
    {/snippet}
    <Admissions {meetup} {snapshot} />
    {#if lesson && Topic && (kind === 'topic' || kind === 'end')}
      {#key lesson.number}<Topic name={lesson.slide.topic || kind} />{/key}
    {:else if lesson?.slide.choices?.length}
      <Question {game} {lesson} byHands={nobodyJoined(snapshot)} />
    {:else if lesson && kind === 'results'}
      {const made = $derived(
        Object.entries(lesson.items).filter(([item]) => !item.startsWith('score.')),
      )}
      {const most = $derived(Math.max(...made.map(([, count]) => count)))}
      <section class="panel chart">
        <h2><Ruby text={t(`${game}.class.results`)} /></h2>
        {#each made as [item, count] (item)}
          <span><Ruby text={t(`${game}.${item}`)} /></span><Bar {count} {most} />
        {:else}
          <p><Ruby text={t('slides.tell-the-class')} /></p>
        {/each}
      </section>
    {:else}
      <RoomView {snapshot} />
    {/if}
    {#if lesson && organising}<div class="spacer"></div>{/if}
  </Page>
{/if}
{#if lesson && organising}
  <div class="panel controls"><Stepping {meetup} {snapshot} {lesson} /></div>
{/if}

<style>
  h1 {
    flex: 1;
  }
  a {
    display: inline-block;
    min-height: var(--touch);
    color: inherit;
    line-height: var(--touch);
    text-decoration: none;
  }
  strong {
    margin-inline: 0.5rem;
    color: var(--accent);
    font:
      700 var(--text-xl) ui-monospace,
      monospace;
  }
  .paused {
    display: flex;
    align-items: center;
    gap: var(--gap-icon);
    padding: 0 0.7em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--ground);
    font-size: var(--text-xl);
    font-weight: 700;
  }
  .chart {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: space-evenly;
    gap: var(--gap-s) var(--gap-xl);
    font-size: var(--text-2xl);
  }
  .chart:has(> p) {
    grid-template-columns: none;
    align-content: center;
    text-align: center;
  }
  h2 {
    grid-column: 1 / -1;
    font-size: var(--text-3xl);
  }
  /* It stays in one place, so that the teacher need not move the mouse. */
  .controls {
    position: fixed;
    z-index: var(--z-pinned);
    inset: auto 0.75rem 0.4rem;
    padding: 0.3rem;
    background: var(--surface);
  }
  .spacer {
    height: calc(var(--touch) + 0.4rem);
  }
</style>
