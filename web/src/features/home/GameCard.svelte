<!-- A game, and the three ways to start it. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { GameInfo } from '../../base/protocol';
  import { href } from '../../base/route';
  import { getGames } from '../../stage/game-ui';
  import Icon from '../../ui/art/Icon.svelte';
  import Ruby from '../../ui/Ruby.svelte';

  let { info }: { info: GameInfo } = $props();

  const games = getGames();
  const { name: game, players, minutes, has_lesson } = $derived(info);
  const { Cover } = $derived(games[game]);
</script>

<section class="panel" aria-label={t(`game.${game}`)}>
  <div class="cover"><Cover /></div>
  <div class="stack">
    <div class="row heading">
      <h2><Ruby text={t(`game.${game}`)} /></h2>
      <span class="soft">
        <Icon name="people" />
        {t('home.players', { low: players[0], high: players.at(-1)! })}
      </span>
      <span class="soft">
        <Icon name="timer" />
        {t('home.minutes', { low: minutes[0], high: minutes[1] })}
      </span>
    </div>
    <p><Ruby text={t(`${game}.pitch`)} /></p>
    <div class="ways">
      <a class="button primary" href={href({ page: 'friends', game })}>
        <Icon name="qr" /><Ruby text={t('home.friends')} />
      </a>
      <a class="button primary" href={href({ page: 'bots', game })}>
        <Icon name="bot" /><Ruby text={t('home.bots')} />
      </a>
      {#if has_lesson}
        <a class="button learn" href={href({ page: 'lesson', game })}>
          <Icon name="help" /><Ruby text={t('home.lesson')} />
        </a>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
    box-shadow: var(--shadow);
  }
  .stack {
    flex: 1;
    gap: var(--gap-m);
    padding: 0.75rem 1rem 1rem;
  }
  .heading {
    align-items: baseline;
    gap: 0 var(--gap-l);
  }
  h2 {
    flex: 1 0 auto;
    font-size: var(--text-xl);
  }
  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap-m);
    margin-top: auto;
  }
  a {
    padding-inline: 0.35rem;
    font-size: var(--text-m);
  }
  .learn {
    grid-column: 1 / -1;
  }
  /* A strip of the picture, so that the second game is not a screen away. */
  @media (--one-column) {
    .cover {
      display: grid;
      height: 6.5rem;
      overflow: hidden;
      align-content: end;
    }
  }
  @media (--small-phone) {
    :global([data-readings]) a > :global(svg) {
      display: none;
    }
  }
</style>
