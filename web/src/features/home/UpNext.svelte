<!-- For someone who returns: the next character to beat in each game, and today's puzzle. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { Resource } from '../../base/resource.svelte';
  import { href } from '../../base/route';
  import { daily, isDailySolved } from '../../data/daily-puzzle';
  import { gameCatalogue } from '../../data/game-catalogue';
  import { beatenAt, nextAbove } from '../../data/ladder';
  import { characterAt } from '../../stage/identities';
  import Avatar from '../../ui/art/Avatar.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import Ruby from '../../ui/Ruby.svelte';

  const { games, ladder } = gameCatalogue;
  const beaten = new Resource(() => Promise.all(games.map(({ name }) => beatenAt(name))));
  const puzzling = daily().game ?? games[0].name;
  const isSolved = isDailySolved();
</script>

<!-- It has its size before the history is read, so that nothing moves under a finger. -->
<div class={{ waiting: !beaten.value }}>
  {#each games as { name: game }, at (game)}
    {const next = $derived(nextAbove(game, beaten.value?.[at] ?? []))}
    {const bot = $derived(next ?? ladder.at(-1)!)}
    {const { name, avatar } = $derived(characterAt(bot)!)}
    <a class="button" href={href({ page: 'bots', game, bot })}>
      <span class="face"><Avatar index={avatar} /></span>
      <span class="call">
        <span><Ruby text={t(next ? 'ladder.beat' : 'ladder.rematch')} /></span>
        <span><Ruby text={name} /></span>
      </span>
      <span class="soft"><Ruby text={t(`game.${game}`)} /></span>
    </a>
  {/each}
  <a
    class="button"
    href={href(
      isSolved
        ? { page: 'puzzles', game: puzzling }
        : { page: 'puzzle', game: puzzling, n: 'today' },
    )}
  >
    <span class={['face bulb', { solved: isSolved }]}>
      <Icon name={isSolved ? 'check' : 'bulb'} />
    </span>
    <span><Ruby text={t('puzzle.today')} /></span>
    {#if isSolved}<span class="soft"><Ruby text={t('puzzle.solved')} /></span>{/if}
  </a>
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--gap-m);
  }
  .waiting {
    visibility: hidden;
  }
  a {
    flex-direction: column;
    justify-content: start;
    gap: var(--gap-hair);
    padding: 0.5rem 0.2rem;
    font-size: var(--text-m);
  }
  .face {
    width: 2.6rem;
    height: 2.6rem;
  }
  .bulb {
    display: grid;
    border-radius: 50%;
    background: var(--accent);
    color: var(--ground);
    font-size: var(--text-l);
    place-content: center;
  }
  .solved {
    background: var(--good);
  }
  /* Two parts, so that a line of Chinese does not break inside the name. */
  .call {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--gap-icon);
  }
  .soft {
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
