<!-- Today's puzzles, and all of them by grade. A theme is a clue, so only a solved one has it. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { Resource } from '../../base/resource.svelte';
  import { gameCatalogue } from '../../data/game-catalogue';
  import { solvedPuzzles } from '../../data/solved-puzzles';
  import { puzzlesOf } from '../../data/study';
  import Icon from '../../ui/art/Icon.svelte';
  import GameTabs from '../../ui/GameTabs.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import { gradesOf } from './daily';
  import { nextUnsolved, puzzleLink } from './links';
  import Today from './Today.svelte';

  let { game }: { game: string } = $props();

  const listing = new Resource(() => puzzlesOf(game));
  const solved = $derived(new Set(solvedPuzzles(game)));
</script>

<Page title={t('puzzle.title')} {game}>
  <GameTabs page="puzzles" {game} games={gameCatalogue.games.filter((each) => each.has_puzzles)} />
  {#if listing.value?.length}
    {const puzzles = $derived(listing.value)}
    <Today {game} {puzzles} />
    {#each gradesOf(puzzles) as grade (grade)}
      {const graded = $derived(puzzles.filter((each) => each.grade === grade))}
      {const count = $derived(graded.filter(({ number }) => solved.has(number)).length)}
      <section class="panel grade" aria-labelledby="grade-{grade}">
        <h2 id="grade-{grade}"><Ruby text={t(`puzzle.grade.${grade}`)} /></h2>
        <a class="button" href={puzzleLink(game, nextUnsolved(game, graded) ?? graded[0].number)}>
          <Ruby text={t('puzzle.solve')} /><Icon name="forward" />
        </a>
        <details>
          <summary>{t('puzzle.count', { solved: count, all: graded.length })}</summary>
          <ul>
            {#each graded as { number, theme } (number)}
              <li>
                <a
                  class={['button', { solved: solved.has(number) }]}
                  href={puzzleLink(game, number)}
                >
                  <b>{number}</b>
                  {#if solved.has(number)}
                    {t(`${game}.puzzle.theme.${theme}`)}
                    <Icon name="check" /><span class="unseen">{t('puzzle.solved')}</span>
                  {/if}
                </a>
              </li>
            {/each}
          </ul>
        </details>
      </section>
    {/each}
  {:else if !listing.value}
    <Loading resource={listing} />
  {/if}
</Page>

<style>
  .grade {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding-block: 0.6rem 0;
  }
  details {
    grid-column: 1 / -1;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-xs);
    margin-bottom: 1rem;
  }
  li a {
    min-width: 3.2rem;
    padding-inline: 0.5rem;
    font-size: var(--text-m);
    font-weight: 400;
    text-align: start;
  }
  .solved {
    border-color: var(--good);
    color: var(--good);
  }
</style>
