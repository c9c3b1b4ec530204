<!-- One puzzle on the card table. The engine is sent all the moves so far, each time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { capitalised } from '../../base/i18n/format';
  import { say, t } from '../../base/i18n/language.svelte';
  import { openly } from '../../base/i18n/phrase';
  import type { NarratedEvent, PuzzleListing, StudyScene } from '../../base/protocol';
  import { href } from '../../base/route';
  import { attempt } from '../../base/toast.svelte';
  import { markDailySolved } from '../../data/daily-puzzle';
  import { markSolved } from '../../data/solved-puzzles';
  import { isSameMove, refereeAt, sceneAt } from '../../data/study';
  import { Draft } from '../../stage/draft.svelte';
  import { practiceSitters } from '../../stage/faces';
  import { getGames } from '../../stage/game-ui';
  import type { Scene } from '../../stage/scene';
  import StudyStage from '../../stage/StudyStage.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import { isTodays } from './daily';
  import { nextUnsolved, puzzleLink } from './links';
  import SharePuzzle from './SharePuzzle.svelte';

  interface Props {
    game: string;
    number: number;
    start: StudyScene;
    puzzles: PuzzleListing[];
  }
  let { game, number, start, puzzles }: Props = $props();

  const games = getGames();
  const opening = () => ({ ...start, moves: [] as string[], news: [] as NarratedEvent[] });
  const { goal, solution } = untrack(() => start.puzzle!);
  let now = $state.raw(untrack(opening));
  let showing = $state(false);
  let wasShown = $state(false);
  /** What came before this turn or round has no bearing on the answer. */
  const firstEvent = untrack(() =>
    start.events.findLastIndex(({ kind }) => games[game].chapters.includes(kind)),
  );
  const { view, guide, events, news, moves, choices, outcome } = $derived(now);
  const sitters = $derived(practiceSitters(view.players, view.seat!));
  const cast = $derived({ names: sitters.map(({ name }) => name), viewer: view.seat });
  const next = $derived(nextUnsolved(game, puzzles, number));
  /** The solution's next move, for as long as the solver has kept to it. */
  const step = $derived(
    showing && !outcome && moves.every((move, at) => isSameMove(move, solution[at]?.move ?? ''))
      ? solution[moves.length]
      : undefined,
  );
  const draft = $derived(
    now.choices &&
      new Draft(choices!, {
        ...refereeAt({ game, number, moves }),
        play: (words) => play([words.join(' ')]),
      }),
  );
  const scene: Scene = $derived({
    view,
    guide: games[game].puzzleGuide?.(guide) ?? guide,
    sitters,
    events: events.slice(Math.max(firstEvent, 0)),
    news,
    draft,
    headline: outcome
      ? openly(t(outcome.solved ? (wasShown ? 'puzzle.shown' : 'puzzle.right') : 'puzzle.wrong'))
      : undefined,
    remark: outcome ? { title: '', text: '' } : undefined, // in place of the log
    pointers: step && [{ move: step.move, tag: '★', spoken: t('puzzle.solution') }],
    playAll: (run) => attempt(() => play(run.map((words) => words.join(' ')))),
  });

  const task = $derived.by(() => {
    if (step) return t('puzzle.step', { move: capitalised(say(step.label, cast)) });
    return say(outcome?.why ?? goal, cast);
  });

  /** An answer is dropped if the puzzle has moved on, or been started again, meanwhile. */
  async function play(run: string[]) {
    const before = now;
    const made = [...before.moves, ...run];
    const after = await sceneAt({ game, number, moves: made });
    if (now !== before) return;
    now = { ...after, moves: made, news: after.events.slice(before.events.length) };
    if (!after.outcome?.solved || wasShown) return;
    markSolved(game, [number]);
    if (isTodays(puzzles, number)) markDailySolved(game);
  }

  function restart(withSolution: boolean) {
    [now, showing] = [opening(), withSolution];
    wasShown ||= withSolution;
  }
</script>

<StudyStage {scene} title={t('puzzle.named', { number, grade: puzzles[number - 1].grade })} {task}>
  {#snippet controls()}
    {#if outcome?.solved}
      <SharePuzzle {game} {number} />
      <a
        class="button primary"
        href={next ? puzzleLink(game, next) : href({ page: 'puzzles', game })}
      >
        <Ruby text={t(next ? 'puzzle.next' : 'puzzle.all')} />
      </a>
    {:else if outcome}
      <button class="button primary" onclick={() => restart(false)}>
        <Ruby text={t('second-try.again')} />
      </button>
      <button class="button" onclick={() => restart(true)}>
        <Ruby text={t('second-try.show')} />
      </button>
    {:else if step && draft?.words.length === 0}
      <button class="button primary" onclick={() => attempt(() => play([step.move]))}>
        <Ruby text={t('hint.play')} />
      </button>
    {:else if moves.length > 0 && draft?.words.length === 0}
      <IconButton icon="undo" label={t('lesson.restart')} onclick={() => restart(false)} />
    {/if}
  {/snippet}
  {#snippet menu(close)}
    <button class="button wide" onclick={() => (restart(true), close())}>
      <Icon name="bulb" /><Ruby text={t('second-try.show')} />
    </button>
    <SharePuzzle {game} {number} />
    <a class="button wide" href={href({ page: 'puzzles', game })}>
      <Icon name="back" /><Ruby text={t('puzzle.all')} />
    </a>
  {/snippet}
</StudyStage>
