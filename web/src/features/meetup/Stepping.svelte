<!-- The one button that takes a class through its lesson, and a way back. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { MeetupSnapshot, SlideInfo } from '../../base/protocol';
  import type { LiveMeetup } from '../../data/meetup.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ActionButton from './ActionButton.svelte';
  import { type Action, isDealt, isOver, nobodyJoined, preparations } from './round';

  interface Props {
    meetup: LiveMeetup;
    snapshot: MeetupSnapshot;
    lesson: SlideInfo;
    /** The round has controls of its own on this page. */
    slidesOnly?: boolean;
  }
  let { meetup, snapshot, lesson, slidesOnly = false }: Props = $props();

  const { number, count, slide } = $derived(lesson);
  const runsRound = $derived(slide.kind === 'play' && !slidesOnly);
  const isGameDue = $derived(
    slide.kind === 'play' &&
      (isDealt(snapshot) ? !isOver(snapshot) : preparations(snapshot).length > 0),
  );
  const isPlaying = $derived(runsRound && isDealt(snapshot) && !isOver(snapshot));
  const action: Action = $derived(
    (runsRound && !isDealt(snapshot) && preparations(snapshot)[0]) || {
      icon: 'forward',
      label: slide.kind === 'question' ? 'quiz.reveal' : 'lesson.next',
      message: { type: 'slide', number: number + 1 },
    },
  );
  const isCalled = $derived((snapshot.last_round_at ?? Infinity) <= snapshot.now);
  let main: HTMLElement;

  const back = () => number > 0 && meetup.send({ type: 'slide', number: number - 1 });

  /** A presenter's remote sends the page keys. A stray press of one must not end the games. */
  function onkeydown(event: KeyboardEvent) {
    if (slidesOnly || event.repeat || document.querySelector('dialog[open]')) return;
    if (['ArrowRight', 'PageDown'].includes(event.key)) {
      if (!isPlaying) main.querySelector('button')?.click();
    } else if (['ArrowLeft', 'PageUp'].includes(event.key)) void back();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class="row">
  <IconButton icon="back" label={t('slides.back')} disabled={number === 0} onclick={back} />
  <p class="soft">
    {number + 1}/{count} · {t(
      `slides.kind.${slide.kind}`,
    )}{#if slidesOnly && slide.choices?.length && !nobodyJoined(snapshot)}&nbsp;· {t(
        'quiz.answered',
        {
          count: lesson.answered,
        },
      )}{/if}
  </p>
  <div class="row" bind:this={main}>
    {#if isPlaying}
      {const { round } = $derived(snapshot)}
      {#key isCalled}
        <Confirm
          icon={isCalled ? 'flag' : 'timer'}
          label={t(isCalled ? 'class.stop' : 'last-round.now')}
          question={t(isCalled ? 'menu.stop-sure' : 'last-round.sure')}
          onconfirm={() =>
            meetup.send(
              isCalled ? { type: 'stop', round } : { type: 'last-round', round, seconds: 0 },
            )}
        />
      {/key}
    {:else if number + 1 < count}
      <ActionButton
        {meetup}
        {action}
        primary={!slidesOnly || isOver(snapshot)}
        disabled={slidesOnly && isGameDue}
      />
    {/if}
  </div>
</div>

<style>
  p {
    flex: 1;
  }
  div div {
    min-width: 9rem;
  }
</style>
