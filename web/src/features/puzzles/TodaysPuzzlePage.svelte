<!-- Leads to today's puzzle in the player's grade, whose address can then be shared or reloaded. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { t } from '../../base/i18n/language.svelte';
  import { Resource } from '../../base/resource.svelte';
  import { go } from '../../base/route';
  import { daily } from '../../data/daily-puzzle';
  import { solvedPuzzles } from '../../data/solved-puzzles';
  import { puzzlesOf } from '../../data/study';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import { todaysGrade, todaysPuzzle } from './daily';

  let { game }: { game: string } = $props();

  let hasLeft = false;
  onDestroy(() => (hasLeft = true));

  const finding = new Resource(async () => {
    const puzzles = await puzzlesOf(game);
    const grade = todaysGrade(puzzles, solvedPuzzles(game), daily().grades[game]);
    const n = String(todaysPuzzle(puzzles, grade).number);
    if (!hasLeft) go({ page: 'puzzle', game, n }, 'replace');
  });
</script>

<Page title={t('puzzle.today')} {game}><Loading resource={finding} /></Page>
