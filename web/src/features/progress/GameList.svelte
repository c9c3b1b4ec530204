<!-- Every game in the history, from the newest. -->
<script lang="ts">
  import { dateAndTime, listed, t } from '../../base/i18n/language.svelte';
  import { href } from '../../base/route';
  import { gameInfo } from '../../data/game-catalogue';
  import type { KeptGame } from '../../data/history';
  import { reviewLink } from '../../data/review-links';
  import { levelName } from '../../stage/identities';
  import Icon from '../../ui/art/Icon.svelte';
  import type { Ladder } from './rating';
  import { isRated } from './summary';

  let { games, ladder }: { games: KeptGame[]; ladder: Ladder } = $props();

  const PAGE = 15;
  let shown = $state(PAGE);

  function resultOf({ seats, places, scores }: KeptGame): string {
    if (places.length === 0) return t('mine.unfinished');
    if (seats.length > 1) return t('history.shared', { count: seats.length });
    return t('history.result', {
      place: places[seats[0]],
      all: places.length,
      count: scores[seats[0]],
    });
  }

  /** Bots of one level are named together. */
  function othersIn({ seats, levels, record }: KeptGame): string[] {
    const people = record.players.filter(
      (_, seat) => !levels[seat] && (seats.length > 1 || seat !== seats[0]),
    );
    const bots = [...new Set(levels.filter((level) => level !== null))].map((level) => {
      const [name, times] = [levelName(level), levels.filter((each) => each === level).length];
      return times > 1 ? t('history.bots', { name, times }) : name;
    });
    return [...people, ...bots];
  }
</script>

<section class="panel stack" aria-labelledby="history">
  <h2 id="history">{t('history.title', { count: games.length })}</h2>
  <ol class="stack">
    {#each games.slice(-shown).reverse() as game (game.id)}
      {const { id: kept, seats, places, record } = $derived(game)}
      {const seat = $derived(seats.length === 1 ? seats[0] : null)}
      <li>
        <a class="about" href={href({ page: 'replay', kept })}>
          <strong>
            {#if seat !== null && places[seat] === 1}<Icon name="crown" />{/if}
            {resultOf(game)}
          </strong>
          <span>{listed(othersIn(game))}</span>
          <span class="soft">
            {dateAndTime(game.at)}
            {#if !isRated(game, ladder)}· {t(`history.unrated.${game.unrated ?? 'level'}`)}{/if}
          </span>
        </a>
        {#if gameInfo(record.game).has_coach}
          <a class="button quiet" href={reviewLink({ kept }, seat)}>
            <Icon name="chart" />{t('review.title')}
          </a>
        {/if}
      </li>
    {/each}
  </ol>
  {#if games.length > shown}
    <button class="button" onclick={() => (shown += 4 * PAGE)}>{t('history.more')}</button>
  {/if}
</section>

<style>
  ol {
    gap: var(--gap-s);
  }
  li {
    display: flex;
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--text-m);
  }
  .about {
    display: grid;
    flex: 1;
    padding: 0.4rem 0.6rem;
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  .button {
    flex-direction: column;
    font-size: var(--text-s);
  }
</style>
