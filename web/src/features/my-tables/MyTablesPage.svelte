<script lang="ts">
  import { asSentence, dateAndTime, listed, t } from '../../base/i18n/language.svelte';
  import { Resource } from '../../base/resource.svelte';
  import { href, type Query } from '../../base/route';
  import { isMeetupCode } from '../../base/typed';
  import { catchUp } from '../../data/archive';
  import { gameInfo } from '../../data/game-catalogue';
  import { findGame } from '../../data/history';
  import { placeOf } from '../../data/meetup-words';
  import { memberships } from '../../data/memberships';
  import { reviewLink } from '../../data/review-links';
  import { summariesOf, summaryOf } from '../../data/tables';
  import Icon from '../../ui/art/Icon.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import MeetupList from '../meetup/MeetupList.svelte';
  import ServerTables from './ServerTables.svelte';

  const listing = new Resource(() => summariesOf((code) => !isMeetupCode(code), summaryOf));
  const tables = $derived(listing.value?.summaries);
  const unreached = $derived(listing.value?.unreached ?? []);
  const finished = $derived(
    (tables ?? [])
      .flatMap(({ code, meetup, results }) =>
        results.map((result) => ({
          ...result,
          code,
          meetup,
          source: { t: code, n: String(result.number) },
        })),
      )
      .sort((a, b) => b.at - a.at),
  );
  const ownSeats = new Resource(async () => {
    if (finished.length === 0) return undefined;
    // Only after the summaries, which forget the tables that are gone.
    await catchUp();
    return Promise.all(finished.map(({ source }) => ownSeat(source)));
  });

  /** None if this browser had several players in that game, or only watched it. */
  async function ownSeat(source: Query) {
    const seats = (await findGame(source))?.seats;
    return seats?.length === 1 ? seats[0] : null;
  }
</script>

<Page title={t('mine.title')}>
  <MeetupList />
  {#if tables}
    {const open = $derived(
      tables
        .filter((table) => table.playing || !table.ended)
        .sort((a, b) => Number(b.your_turn) - Number(a.your_turn)),
    )}
    {const joinedAt = memberships()}
    <section class="panel stack">
      <h2>{t('mine.open')}</h2>
      {#each open as { code, game, names, playing, your_turn, meetup } (code)}
        <a class="entry" href={href({ t: code })}>
          <strong>
            {t(`game.${game}`)} · {code} ·
            {#if your_turn}<mark>{t('mine.your-turn')}</mark>
            {:else}{t(playing ? 'mine.playing' : 'mine.waiting')}{/if}
          </strong>
          {#if meetup}<span class="soft">{placeOf(meetup)}</span>{/if}
          <span class="soft">{dateAndTime(joinedAt[code].at / 1000)} · {listed(names)}</span>
        </a>
      {/each}
      {#each unreached as code (code)}
        <a class="entry" href={href({ t: code })}>
          <strong>{code}</strong>
          <span class="soft">
            {dateAndTime(joinedAt[code].at / 1000)} · {asSentence({ code: 'peers.not-reached' })}
          </span>
        </a>
      {/each}
      {#if open.length + unreached.length === 0}<p class="soft">{t('mine.none')}</p>{/if}
    </section>
    <section class="panel stack">
      <h2>{t('mine.finished')}</h2>
      {#each finished as { code, number, game, at, names, scores, winners, practice, meetup, source }, index (`${code} ${number}`)}
        <div class="finished">
          <a class="entry" href={href({ page: 'replay', ...source })}>
            <strong>
              {t(`game.${game}`)} · {dateAndTime(at)}
              {#if winners.length === 0}· {t('mine.unfinished')}{:else if practice}· {t(
                  'play.practice',
                )}{/if}
            </strong>
            {#if meetup}<span class="soft">{placeOf(meetup)}</span>{/if}
            <span class="soft">
              {#each names as name, seat (seat)}
                <span class="score">
                  {#if winners.includes(seat)}<Icon name="crown" />{/if} <bdi>{name}</bdi>
                  {scores[seat]}
                </span>
              {/each}
            </span>
          </a>
          {#if gameInfo(game).has_coach && (ownSeats.value || ownSeats.failure)}
            <a class="button quiet" href={reviewLink(source, ownSeats.value?.[index] ?? null)}>
              <Icon name="chart" /><span>{t('review.title')}</span>
            </a>
          {/if}
          <a class="button quiet" href={href({ t: code })} aria-label={t('menu.table', { code })}>
            <Icon name="people" />
          </a>
        </div>
      {:else}
        <p class="soft">{t('mine.none')}</p>
      {/each}
      <a class="button" href={href({ page: 'progress' })}>
        <Icon name="star" />{t('history.all')}
      </a>
      <a class="button" href={href({ page: 'replay' })}>
        <Icon name="upload" />{t('replay.upload')}
      </a>
    </section>
  {:else}
    <Loading resource={listing} />
  {/if}
  <ServerTables />
</Page>

<style>
  .entry {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: var(--touch);
    padding: 0.4rem 0.6rem;
    border-radius: var(--radius);
    background: var(--raised);
    color: inherit;
    line-height: 1.25;
    text-decoration: none;
  }
  section {
    gap: var(--gap-m);
  }
  .finished {
    display: flex;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .finished .entry {
    flex: 1;
  }
  .finished .button {
    flex-direction: column;
    gap: var(--gap-hair);
    padding-inline: 0.2rem;
  }
  .button span {
    font-size: var(--text-xs);
  }
  strong {
    font-size: var(--text-m);
  }
  mark {
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--turn);
    color: var(--ground);
    white-space: nowrap;
  }
  .entry .soft {
    font-size: var(--text-s);
  }
  @media (--phone) {
    .finished {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .finished .entry {
      grid-row: span 2;
    }
  }
  .score {
    display: inline-block;
    margin-right: 0.7rem;
  }
</style>
