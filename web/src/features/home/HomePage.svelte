<!-- A first visit gets the games and Join. Someone who returns gets what is next for them first. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { href } from '../../base/route';
  import { gameCatalogue } from '../../data/game-catalogue';
  import { memberships } from '../../data/memberships';
  import { gameToResume } from '../../data/resume';
  import { solvedPuzzles } from '../../data/solved-puzzles';
  import AlbumLink from '../../stage/AlbumLink.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import Logo from '../../ui/art/Logo.svelte';
  import ChatAppHint from '../../ui/ChatAppHint.svelte';
  import InvitationSwitch from '../../ui/invitation/InvitationSwitch.svelte';
  import JoinByCode from '../../ui/JoinByCode.svelte';
  import Page from '../../ui/Page.svelte';
  import ReadingAids from '../../ui/ReadingAids.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import GameCard from './GameCard.svelte';
  import UpNext from './UpNext.svelte';

  const { games } = gameCatalogue;
  const resumable = gameToResume();
  const isReturning =
    Object.keys(memberships()).length > 0 ||
    games.some(({ name }) => solvedPuzzles(name).length > 0);
</script>

{#snippet yours()}
  <a class="button wide" href={href({ page: 'mine' })}>
    <Icon name="history" /><Ruby text={t('mine.title')} />
  </a>
  <a class="button wide" href={href({ page: 'progress' })}>
    <Icon name="chart" /><Ruby text={t('progress.title')} />
  </a>
{/snippet}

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
  {#if isReturning}<UpNext />
    <div class="yours">{@render yours()}</div>{:else}<ReadingAids />{/if}
  <div class="games">
    {#each games as info (info.name)}<GameCard {info} />{/each}
    <section class="panel join"><JoinByCode /></section>
    <details class="panel">
      <summary><Ruby text={t('home.more')} /></summary>
      <nav class="row" aria-label={t('home.more')}>
        {#if !isReturning}<a class="button wide" href={href({ page: 'puzzles' })}>
            <Icon name="bulb" /><Ruby text={t('puzzle.title')} />
          </a>{@render yours()}{/if}
        {#each games as { name: game } (game)}
          <a class="button wide" href={href({ page: 'rules', game })}>
            <Icon name="book" /><Ruby text={t('rules.title', { game })} />
          </a>
        {/each}
        {#each games as { name } (name)}<AlbumLink game={name} />{/each}
        <a class="button wide" href={href({ page: 'box' })}>
          <Icon name="log" /><Ruby text={t('score-pad.title')} />
        </a>
        <a class="button wide" href={href({ page: 'class' })}>
          <Icon name="teacher" />{t('class.title')}
        </a>
      </nav>
    </details>
  </div>
  {#if isReturning}<ReadingAids />{/if}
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
  .yours {
    display: flex;
    gap: var(--gap-m);
  }
  .yours a {
    flex: 1;
    padding-inline: 0.25rem;
    font-size: var(--text-m);
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--gap-xl);
  }
  .join,
  details {
    align-self: start;
  }
  details {
    padding-block: 0.25rem;
  }
  nav {
    padding-bottom: 0.75rem;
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
