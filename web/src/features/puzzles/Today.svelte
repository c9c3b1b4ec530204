<!-- The day's puzzle in each grade, open at the player's own. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { PuzzleListing } from '../../base/protocol';
  import { ticker } from '../../base/ticker.svelte';
  import { chooseGrade, daily } from '../../data/daily-puzzle';
  import { solvedPuzzles } from '../../data/solved-puzzles';
  import Icon from '../../ui/art/Icon.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import { gradesOf, todaysGrade, todaysPuzzle } from './daily';
  import { puzzleLink } from './links';
  import SharePuzzle from './SharePuzzle.svelte';

  let { game, puzzles }: { game: string; puzzles: PuzzleListing[] } = $props();

  const clock = ticker(1000); // the page may be left open overnight
  const date = $derived.by(() => (void clock.now, new Date()));
  const solved = $derived(solvedPuzzles(game));
  let grade = $derived(todaysGrade(puzzles, solved, daily().grades[game]));
  const { number } = $derived(todaysPuzzle(puzzles, grade, date));
</script>

<section class="panel stack">
  <h2><Ruby text={t('puzzle.today')} /></h2>
  <Choice
    label={t('puzzle.which-grade')}
    values={gradesOf(puzzles)}
    value={grade}
    name={String}
    onchange={(chosen) => chooseGrade(game, (grade = chosen))}
  />
  <p aria-live="polite">
    <Ruby text={t('puzzle.named', { number, grade })} />
    {#if solved.includes(number)}· <Icon name="check" /><Ruby text={t('puzzle.solved')} />{/if}
  </p>
  <div class="row">
    <a class="button primary wide" href={puzzleLink(game, number)}>
      <Icon name="bulb" /><Ruby text={t('puzzle.solve')} />
    </a>
    <SharePuzzle {game} {number} />
  </div>
</section>
