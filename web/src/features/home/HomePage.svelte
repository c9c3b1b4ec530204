<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { href } from '../../base/route';
  import { gameCatalogue } from '../../data/game-catalogue';
  import { gameToResume } from '../../data/resume';
  import AlbumLink from '../../stage/AlbumLink.svelte';
  import { getGames } from '../../stage/game-ui';
  import Icon from '../../ui/art/Icon.svelte';
  import Logo from '../../ui/art/Logo.svelte';
  import ChatAppHint from '../../ui/ChatAppHint.svelte';
  import InvitationSwitch from '../../ui/invitation/InvitationSwitch.svelte';
  import JoinByCode from '../../ui/JoinByCode.svelte';
  import Page from '../../ui/Page.svelte';
  import Ruby from '../../ui/Ruby.svelte';

  const games = getGames();
  const resumable = gameToResume();
</script>

<Page title={t('app.name')} wide>
  {#snippet masthead()}
    <div class="logo"><Logo /></div>
    <div class="name">
      <h1><span class="brush">{t('app.glyph.title')}</span> Renao</h1>
      <p class="soft">{t('home.tagline')}</p>
    </div>
  {/snippet}

  <ChatAppHint />
  <InvitationSwitch alone />
  {#if resumable}
    <a class="button primary" href={href({ t: resumable.code })}>
      <Icon name="play" /><Ruby text={t('home.resume', { title: t(`game.${resumable.game}`) })} />
    </a>
  {/if}
  <div class="games">
    {#each gameCatalogue.games as { name: game, players, minutes, has_lesson } (game)}
      {const { Cover } = $derived(games[game])}
      <section class="panel" aria-label={t(`game.${game}`)}>
        <Cover />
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
              <a class="button" href={href({ page: 'lesson', game })}>
                <Icon name="help" /><Ruby text={t('home.lesson')} />
              </a>
            {/if}
            <a class="button" href={href({ page: 'rules', game })}>
              <Icon name="book" /><Ruby text={t('app.rules')} />
            </a>
          </div>
        </div>
      </section>
    {/each}
    <section class="panel join"><JoinByCode /></section>
    <nav class="panel row" aria-label={t('home.more')}>
      <a class="button wide" href={href({ page: 'mine' })}>
        <Icon name="history" /><Ruby text={t('mine.title')} />
      </a>
      <a class="button wide" href={href({ page: 'puzzles' })}>
        <Icon name="bulb" /><Ruby text={t('puzzle.title')} />
      </a>
      <a class="button wide" href={href({ page: 'progress' })}>
        <Icon name="chart" /><Ruby text={t('progress.title')} />
      </a>
      <a class="button wide" href={href({ page: 'box' })}>
        <Icon name="log" /><Ruby text={t('score-pad.title')} />
      </a>
      {#each gameCatalogue.games as { name } (name)}<AlbumLink game={name} />{/each}
      <a class="button wide" href={href({ page: 'class' })}>
        <Icon name="teacher" />{t('class.title')}
      </a>
    </nav>
  </div>
  <p class="soft credit">{t('home.credit')}</p>
</Page>

<style>
  .logo {
    flex: none;
    width: 3.4rem;
  }
  .name {
    flex: 1;
    margin-left: 0.3rem;
  }
  h1 {
    font-size: var(--text-l);
  }
  .brush {
    color: var(--accent);
    font-size: var(--text-3xl);
    font-weight: 400;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--gap-xl);
  }
  section[aria-label] {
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
  .ways a {
    padding-inline: 0.35rem;
    font-size: var(--text-m);
  }
  @media (--small-phone) {
    :global([data-readings]) .ways a > :global(svg) {
      display: none;
    }
  }
  /* A guest with a code is most likely on a phone, and should not have to scroll. */
  @media (--one-column) {
    .join {
      order: -1;
      padding-block: 0.6rem 0.75rem;
    }
  }
  .credit {
    font-size: var(--text-s);
    text-align: center;
  }
</style>
