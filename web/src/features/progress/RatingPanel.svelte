<!-- The rating now, and after each rated game, with its uncertainty as a band. -->
<script lang="ts">
  import { language, t } from '../../base/i18n/language.svelte';
  import { href } from '../../base/route';
  import type { KeptGame } from '../../data/history';
  import { levelName } from '../../stage/identities';
  import Icon from '../../ui/art/Icon.svelte';
  import { type Ladder, marginOf, nearestLevel, ratingsOver } from './rating';
  import { charactersOf, isRated } from './summary';

  let { game, games, ladder }: { game: string; games: KeptGame[]; ladder: Ladder } = $props();

  const ROOM = 90; // points, above and below the levels and the line
  const rated = $derived(games.filter((each) => isRated(each, ladder)));
  const ratings = $derived(ratingsOver(rated, ladder));
  const latest = $derived(ratings.at(-1)!);
  const cast = $derived(charactersOf(ladder));
  const nearest = $derived(nearestLevel(latest, cast));
  const marks = $derived([...Object.values(cast), ...ratings.map(({ mu }) => mu)]);
  const [low, high] = $derived([Math.min(...marks) - ROOM, Math.max(...marks) + ROOM]);

  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const edge = (side: number) =>
    ratings.map((each, at) => `${(100 * at) / rated.length},${y(each.mu + side * marginOf(each))}`);
  const day = ({ at }: KeptGame) =>
    new Date(at * 1000).toLocaleDateString(language(), { dateStyle: 'medium' });
</script>

<section class="panel stack" aria-labelledby="rating">
  <h2 id="rating">{t('progress.rating')}</h2>
  {#if rated.length === 0}
    <p>{t('progress.no-rating')}</p>
  {:else}
    <p><strong>{Math.round(latest.mu)}</strong> ± {Math.round(marginOf(latest))}</p>
    <p>{t('progress.nearest', { name: levelName(nearest), count: rated.length })}</p>
    <figure>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t('progress.chart')}
      >
        <polygon points={[...edge(1), ...edge(-1).reverse()].join(' ')} />
        {#each Object.entries(cast) as [level, rating] (level)}<path
            d="M0,{y(rating)}H100"
          />{/each}
        <polyline points={edge(0).join(' ')} />
      </svg>
      <ul class="soft">
        {#each Object.entries(cast) as [level, rating] (level)}
          <li style:top="{y(rating)}%">{levelName(level)} {rating}</li>
        {/each}
      </ul>
      <figcaption class="soft">
        {#each new Set([rated[0], rated.at(-1)!].map(day)) as date (date)}<span>{date}</span>{/each}
      </figcaption>
    </figure>
    <p class="soft">{t('progress.chart')}</p>
  {/if}
  <p class="soft">{t('progress.what-counts')}</p>
  <a
    class="button primary"
    href={href({ page: 'bots', game, ...(rated.length > 0 && { bot: nearest }) })}
  >
    <Icon name="bot" />{t('progress.play')}
  </a>
</section>

<style>
  section {
    gap: var(--gap-m);
  }
  strong {
    color: var(--accent);
    font-size: var(--text-3xl);
    line-height: 1;
  }
  figure {
    display: grid;
    grid-template: 21em auto / minmax(0, 1fr) 6.2em;
    gap: var(--gap-xs) var(--gap-s);
  }
  svg {
    width: 100%;
    height: 100%;
    border-radius: 0.3rem;
    background: var(--ground);
    fill: none;
  }
  svg > * {
    vector-effect: non-scaling-stroke;
  }
  polygon {
    fill: var(--accent);
    opacity: 0.25;
  }
  polyline {
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  path {
    stroke: var(--soft);
    stroke-dasharray: 2 4;
  }
  ul {
    position: relative;
  }
  li {
    position: absolute;
    white-space: nowrap;
    transform: translateY(-50%);
  }
  li,
  figcaption.soft {
    font-size: var(--text-xs);
  }
  figcaption {
    display: flex;
    justify-content: space-between;
  }
</style>
