<!-- The meetups that this browser has been to and, for the server's owner, the newest. -->
<script lang="ts">
  import { asSentence, t } from '../../base/i18n/language.svelte';
  import { Resource } from '../../base/resource.svelte';
  import { href } from '../../base/route';
  import { isMeetupCode } from '../../base/typed';
  import { titleOf } from '../../data/meetup-words';
  import { meetupSummary, newestMeetups } from '../../data/meetups';
  import { summariesOf } from '../../data/tables';

  async function load() {
    const [{ summaries: own, unreached }, newest] = await Promise.all([
      summariesOf(isMeetupCode, meetupSummary),
      newestMeetups(),
    ]);
    const others = newest.filter(({ code }) => own.every((each) => each.code !== code));
    return { meetups: [...own, ...others], unreached };
  }

  // Whatever else is on the page says so if the server is away.
  const listing = new Resource(load);
  const { meetups, unreached } = $derived(listing.value ?? { meetups: [], unreached: [] });
</script>

{#if meetups.length + unreached.length > 0}
  <section class="panel stack">
    <h2>{t('meetup.list')}</h2>
    {#each meetups as meetup (meetup.code)}
      {const { code, game, round, people } = $derived(meetup)}
      <a class="button" href={href({ t: code })}>
        <strong><bdi>{titleOf(meetup)}</bdi> · {code}</strong>
        <span class="soft">
          {t(`game.${game}`)} · {t('meetup.round', { round })} ·
          {t('meetup.joined', { count: people })}
        </span>
      </a>
    {/each}
    {#each unreached as code (code)}
      <a class="button" href={href({ t: code })}>
        <strong>{code}</strong>
        <span class="soft">{asSentence({ code: 'peers.not-reached' })}</span>
      </a>
    {/each}
  </section>
{/if}

<style>
  a {
    flex-direction: column;
    gap: var(--gap-hair);
  }
</style>
