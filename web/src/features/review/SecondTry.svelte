<!-- The table as it was before a mistake. A move is judged, and the cards stay where they are. -->
<script lang="ts">
  import { say, t } from '../../base/i18n/language.svelte';
  import { openly } from '../../base/i18n/phrase';
  import type { Position, Review, SecondTry, StudyScene } from '../../base/protocol';
  import type { Query } from '../../base/route';
  import { retryLink, reviewLink } from '../../data/review-links';
  import { ask, refereeAt } from '../../data/study';
  import { Draft } from '../../stage/draft.svelte';
  import { sittersOf } from '../../stage/faces';
  import type { Scene } from '../../stage/scene';
  import StudyStage from '../../stage/StudyStage.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import { showMistake, showTry } from './mistake';
  import PlayOn from './PlayOn.svelte';

  interface Props {
    source: Query;
    review: Review;
    /** Among its mistakes. */
    index: number;
    position: Position;
    start: StudyScene;
  }
  let { source, review, index, position, start }: Props = $props();

  const { names, mistakes } = $derived(review);
  const mistake = $derived(mistakes[index]);
  const next = $derived(mistakes.at(index + 1));
  const cast = $derived({ names, viewer: mistake.seat });
  let verdict: SecondTry | 'shown' | null = $state.raw(null);
  /** The move that is starred. */
  const approved = $derived.by(() => {
    if (verdict === 'shown') return mistake.better.move;
    return verdict?.is_right ? verdict.tried.move : undefined;
  });
  const sitters = $derived(sittersOf(source, names));
  const draft = $derived(
    verdict ? null : new Draft(start.choices!, { ...refereeAt(position), play: judge }),
  );
  const scene: Scene = $derived({
    ...start,
    sitters,
    news: [],
    draft,
    headline: draft?.sent ? openly(t('second-try.judging')) : undefined,
    ...(verdict === 'shown'
      ? showMistake(mistake, names)
      : verdict && showTry(verdict, mistake, names)),
  });

  async function judge(words: string[]) {
    const moves = {
      tried: words.join(' '),
      played: mistake.played.move,
      better: mistake.better.move,
    };
    const { second_try } = await ask({ type: 'second-try', at: position, ...moves });
    verdict ??= second_try!;
  }
</script>

<StudyStage
  {scene}
  title={t('second-try.title', { number: index + 1, all: mistakes.length })}
  task={t('second-try.task', { move: say(mistake.played.label, cast) })}
>
  {#snippet controls()}
    {#if approved}
      <PlayOn {source} {position} {sitters} move={approved} />
      <a
        class="button primary"
        href={next ? retryLink(source, next) : reviewLink(source, mistake.seat)}
      >
        <Ruby text={t(next ? 'lesson.next' : 'second-try.done')} />
      </a>
    {:else if verdict}
      <button class="button primary" onclick={() => (verdict = null)}>
        <Ruby text={t('second-try.again')} />
      </button>
      <button class="button" onclick={() => (verdict = 'shown')}>
        <Ruby text={t('second-try.show')} />
      </button>
    {/if}
  {/snippet}
  {#snippet menu(close)}
    <button class="button wide" onclick={() => ((verdict = 'shown'), close())}>
      <Icon name="bulb" /><Ruby text={t('second-try.show')} />
    </button>
    <PlayOn {source} {position} {sitters} move={approved} wide />
    <a class="button wide" href={reviewLink(source, mistake.seat)}>
      <Icon name="back" /><Ruby text={t('second-try.back')} />
    </a>
  {/snippet}
</StudyStage>
