<!-- The final scores, the running tally, and what to do next. -->
<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import type { MatchInfo, Snapshot } from '../../../base/protocol';
  import { href } from '../../../base/route';
  import { gameCatalogue, gameInfo } from '../../../data/game-catalogue';
  import { nextAbove } from '../../../data/ladder';
  import { reviewLink } from '../../../data/review-links';
  import type { LiveTable } from '../../../data/table.svelte';
  import { whyUnrated } from '../../../data/unrated';
  import AlbumLink from '../../../stage/AlbumLink.svelte';
  import { levelName } from '../../../stage/identities';
  import { castOf, type Scene } from '../../../stage/scene';
  import Scores from '../../../stage/Scores.svelte';
  import Icon from '../../../ui/art/Icon.svelte';
  import HouseRules from '../../../ui/HouseRules.svelte';
  import Ruby from '../../../ui/Ruby.svelte';
  import DownloadButton from '../../../ui/share/DownloadButton.svelte';
  import ShareButton from '../../../ui/share/ShareButton.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Join from '../lobby/Join.svelte';
  import { switchGame } from '../lobby/switch-game';
  import { aboutFallback } from '../notices';
  import { counted, leftInLine, namesOf, tallyOf } from '../people';
  import HostAway from '../seats/HostAway.svelte';
  import SeatStatus from '../seats/SeatStatus.svelte';

  interface Props {
    table: LiveTable;
    snapshot: Snapshot;
    match: MatchInfo;
    scene: Scene;
    screen: boolean;
    collected: string[];
    onclose: () => void;
  }
  let { table, snapshot, match, scene, screen, collected, onclose }: Props = $props();

  const { winners } = $derived(match.view);
  const title = $derived.by(() => {
    if (match.stopped) return t('scores.unfinished');
    const sharing = match.players.filter((player) => player.mine).length > 1;
    const cast = { ...castOf(scene), ...(sharing && { viewer: null }) };
    return t(winners.length > 1 ? 'scores.shared' : 'scores.won', { seats: winners }, cast);
  });
  const mine = $derived(snapshot.players.filter((player) => player.mine));
  const source = $derived({ t: table.code, n: String(match.number) });
  const mySeats = $derived([...match.players.keys()].filter((seat) => match.players[seat].mine));
  const tally = $derived(tallyOf(snapshot).map((entry) => t('scores.tally-entry', entry)));
  const queuing = $derived(namesOf(snapshot, leftInLine(snapshot)));
  const unrated = $derived(whyUnrated(table.code, match));
  const canBeRated = $derived(!match.continued && !!gameInfo(match.view.game).ratings);
  const hasWonAlone = $derived(
    match.solo && !match.continued && !snapshot.attached && winners.includes(mySeats[0]),
  );
  const challenger = $derived(
    hasWonAlone &&
      nextAbove(
        match.view.game,
        match.players.flatMap(({ person, bot }) => (person ? [] : [bot!])),
      ),
  );
  const newcomer = $derived(
    !snapshot.attached && !snapshot.hosting && !screen && mine.length === 0,
  );
  const hasReview = $derived(gameInfo(match.view.game).has_coach && !match.continued);
  /** Whoever played has it in sight, however long the scores are. */
  const hasReviewPinned = $derived(hasReview && !screen && !newcomer && mySeats.length > 0);
  let form: HTMLElement | undefined = $state();
  let formSeen = $state(false);

  /** The form to join is under the scores, and a button leads to it until it has been seen. */
  $effect(() => {
    if (!form) return;
    const observer = new IntersectionObserver(
      (entries) => (formSeen ||= entries.some((entry) => entry.isIntersecting)),
      { threshold: 0.25 },
    );
    observer.observe(form);
    return () => observer.disconnect();
  });

  function goToForm() {
    form?.scrollIntoView();
    form?.querySelector<HTMLElement>('input, button')?.focus();
  }
</script>

<Sheet {title} {onclose} footer={newcomer && formSeen ? undefined : next}>
  <Scores view={match.view} sitters={scene.sitters} />
  {#if newcomer}<div class="stack" bind:this={form}><Join {table} {snapshot} /></div>{/if}
  {#if match.practice}<p class="soft">
      {t(match.continued ? 'scores.continued' : 'scores.practice')}
    </p>{/if}
  {#if canBeRated && !screen && mySeats.length > 0}
    <p class="soft">{t(unrated ? `history.unrated.${unrated}` : 'rated.counted')}</p>
  {/if}
  {#if match.fell_back.length > 0}<p class="soft">{aboutFallback(match)}</p>{/if}
  {#if counted(snapshot).length > 1}<p>
      {t('scores.tally', { games: counted(snapshot).length, tally })}
    </p>{/if}

  {#if !screen}
    {#if challenger}
      <a class="button" href={href({ page: 'bots', game: match.view.game, bot: challenger })}>
        <Icon name="bot" /><Ruby text={t('ladder.next', { name: levelName(challenger) })} />
      </a>
    {/if}
    {#if collected.length > 0}
      <div class="row"><AlbumLink game={match.view.game} added={collected} /></div>
    {/if}
    <div class="row">
      {#if hasReview && !hasReviewPinned}{@render review()}{/if}
      {#if snapshot.hosting && !snapshot.attached && hasReviewPinned}{@render otherGames()}{/if}
      {#if !match.continued}
        <a class="button wide" href={href({ page: 'replay', ...source })}>
          <Icon name="history" />{t('replay.watch')}
        </a>
        {#if !match.stopped}<ShareButton {source} game={match.view.game} />{/if}
        <DownloadButton {source} game={match.view.game} />
      {/if}
      {#if match.solo && mySeats.length === 1}
        <a class="button wide" href={href({ page: 'progress', game: match.view.game })}>
          <Icon name="star" />{t('progress.title')}
        </a>
      {/if}
      {#if snapshot.hosting}<button
          class="button wide"
          onclick={() => table.send({ type: 'clear' })}
        >
          <Icon name="people" />{t('scores.lobby')}
        </button>{/if}
    </div>
  {/if}
  <HouseRules game={match.view.game} options={match.view.options} />
</Sheet>

{#snippet next()}
  {#if snapshot.attached}
    <!-- The meetup's page may be the one showing this, so the address has to differ. -->
    <a class="button primary wide" href={href({ t: snapshot.attached.meetup, after: table.code })}>
      <Ruby text={t('meetup.back')} />
    </a>
  {:else if snapshot.hosting}
    {#if queuing.length > 0}
      <p class="soft whole">{t('scores.queuing', { names: queuing })}</p>
    {/if}
    <button class="button primary wide" onclick={() => table.send({ type: 'deal' })}>
      <Ruby text={t('scores.again')} />
    </button>
    {#if !hasReviewPinned}{@render otherGames()}{/if}
  {:else if newcomer}
    <button class="button primary wide" onclick={goToForm}>
      <Ruby text={t('join.short')} />
    </button>
  {:else}
    <div>
      <p class="soft">
        {t(
          mine.some(({ id }) => snapshot.next_seats.includes(id)) ? 'scores.stay' : 'lobby.waiting',
        )}
      </p>
      <HostAway {table} {snapshot} />
      {#if !screen}<SeatStatus {snapshot} />{/if}
    </div>
  {/if}
  {#if hasReviewPinned}{@render review()}{/if}
{/snippet}

{#snippet review()}
  <a class="button wide" href={reviewLink(source, mySeats.length === 1 ? mySeats[0] : null)}>
    <Ruby text={t('review.open')} />
  </a>
{/snippet}

{#snippet otherGames()}
  {#each gameCatalogue.games.filter(({ name }) => name !== snapshot.game) as { name } (name)}
    <button class="button wide" onclick={() => switchGame(table, snapshot, name)}>
      <Ruby text={t('scores.switch', { game: name })} />
    </button>
  {/each}
{/snippet}

<style>
  .whole {
    width: 100%;
  }
</style>
