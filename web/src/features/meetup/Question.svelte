<!-- A question of the quiz. A player taps a choice; the projector shows how the class chose. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { SlideInfo } from '../../base/protocol';
  import type { LiveMeetup } from '../../data/meetup.svelte';
  import { getGames } from '../../stage/game-ui';
  import Icon from '../../ui/art/Icon.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import Bar from './Bar.svelte';

  interface Props {
    /** Without it, the question cannot be answered. */
    meetup?: LiveMeetup;
    game: string;
    lesson: SlideInfo;
    /** It is asked by a show of hands, so there is nothing to count. */
    byHands?: boolean;
  }
  let { meetup, game, lesson, byHands = false }: Props = $props();

  const games = getGames();
  const { topic: question = '', choices = [], answer } = $derived(lesson.slide);
  const { Picture } = $derived(games[game].teaching!);
  const status = $derived.by(() => {
    if (byHands && !answer) return t('quiz.hands-up');
    if (!meetup && !byHands) return t('quiz.answered', { count: lesson.answered });
    if (!answer) return t(lesson.mine ? 'quiz.sent' : 'quiz.choose');
    const choice = t(`${game}.quiz-choice`, { choice: answer });
    return t(lesson.mine === answer ? 'quiz.right' : 'quiz.answer-is', { choice });
  });
</script>

<section class={['panel stack', { projected: !meetup }]}>
  <h2><Ruby text={t(`${game}.quiz.${question}`)} /></h2>
  <p role="status"><Ruby text={status} /></p>
  <div class="choices">
    {#each choices as choice (choice)}
      <div class="stack">
        <button
          class={['button', { right: choice === answer }]}
          disabled={!meetup || !!answer}
          aria-pressed={choice === lesson.mine}
          onclick={() => meetup?.send({ type: 'answer', question, choice })}
        >
          <span class="picture"><Picture name={choice} /></span>
          <span>
            {#if choice === answer}<Icon name="check" />{/if}
            <Ruby text={t(`${game}.quiz-choice`, { choice })} />
          </span>
        </button>
        {#if answer && !meetup && lesson.answered > 0}
          <Bar count={lesson.tally[choice]} most={lesson.answered} good={choice === answer} />
        {/if}
      </div>
    {/each}
  </div>
</section>

<style>
  .choices {
    display: grid;
    gap: var(--gap-m);
  }
  .button {
    justify-content: start;
    border-width: 0.2rem;
    font-size: var(--text-larger);
  }
  .button:disabled {
    opacity: 1;
  }
  .picture {
    flex: none;
    width: 6rem;
    padding: 0.5rem 0.4rem 0.1rem;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--ground);
  }
  .button.right {
    border-color: var(--good);
  }
  p {
    font-weight: 600;
  }
  /* Narrower, three columns of large names would run into each other. */
  @media (--broad) {
    .projected {
      flex: 1;
      font-size: var(--text-2xl);
      text-align: center;
    }
    .projected h2 {
      font-size: var(--text-3xl);
    }
    .projected .choices {
      flex: 1;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: var(--gap-xl);
    }
    .projected .button {
      flex: 1;
      flex-direction: column;
      justify-content: end;
      padding-bottom: 0.6rem;
    }
    .projected .picture {
      width: min(80%, 40vh);
      padding-top: 1.5rem;
    }
  }
</style>
