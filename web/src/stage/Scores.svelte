<!-- The standings, with where each player's points came from. -->
<script lang="ts">
  import { t } from '../base/i18n/language.svelte';
  import type { View } from '../base/protocol';
  import Avatar from '../ui/art/Avatar.svelte';
  import Icon from '../ui/art/Icon.svelte';
  import { getGames } from './game-ui';
  import type { Sitter } from './sitter';

  interface Props {
    /** A game with a tie-break gives its `standings`. */
    view: View & { standings?: number[] | null };
    sitters: Sitter[];
  }
  let { view, sitters }: Props = $props();

  const games = getGames();
  const { Prize, TieBreak } = $derived(games[view.game]);
  const won = (seat: number) => Number(view.winners.includes(seat));
  const order = $derived(
    view.standings ?? [...sitters.keys()].sort((a, b) => view.scores[b] - view.scores[a]),
  );
  /** Only a tie for the win is worth its explanation's room. */
  const level = $derived(order.filter((seat) => view.scores[seat] === view.scores[order[0]]));
</script>

{#if view.winners.length > 0}
  <div class="prize"><Prize {view} {sitters} /></div>
{/if}
<div class="standings stack">
  <ol class="scores">
    {#each order as seat (seat)}
      <li class={{ winner: won(seat) }} data-seat={seat}>
        <span class="face"><Avatar index={sitters[seat].avatar} bot={sitters[seat].bot} /></span>
        <h3>
          <bdi>{sitters[seat].name}</bdi>
          {#if won(seat)}<span role="img" aria-label={t('scores.winner')}>
              <Icon name="crown" />
            </span>{/if}
        </h3>
        <strong>{view.scores[seat]}</strong>
        <ul>
          {#each view.breakdown[seat] as { item, count, points } (item)}
            <li>
              {t(`${view.game}.${item}`)}{#if count > 1}&nbsp;×{count}{/if}
              <b>+{points}</b>
            </li>
          {/each}
        </ul>
      </li>
    {/each}
  </ol>
  {#if TieBreak && view.winners.length > 0 && level.length > 1}
    <TieBreak {view} seats={level} names={sitters.map(({ name }) => name)} />
  {/if}
</div>

<style>
  .prize {
    width: min(100%, 62vh);
    margin: 0 auto;
  }
  @media (--short) {
    .prize {
      width: min(100%, 40vh);
    }
  }
  /* With room for little else, the scores come first. */
  @media (--low) {
    .standings {
      order: -1;
    }
  }
  .scores > li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 var(--gap-m);
    padding: 0.4rem 0.6rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
  }
  .scores > .winner {
    border-color: var(--accent);
    background: var(--raised);
  }
  .face {
    grid-row: span 2;
    width: 2.25rem;
  }
  h3 span {
    color: var(--accent);
  }
  strong {
    grid-row: span 2;
    font-size: var(--text-xl);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--gap-l);
    color: var(--soft);
    font-size: var(--text-s);
  }
  b {
    color: var(--ink);
  }
</style>
