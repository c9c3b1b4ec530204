<!-- The meetups that this browser has been to and, for the server's owner, the newest. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { MeetupSummary } from '../../base/protocol';
  import { Resource } from '../../base/resource.svelte';
  import { href } from '../../base/route';
  import { isMeetupCode } from '../../base/typed';
  import { titleOf } from '../../data/meetup-words';
  import { meetupSummary, newestMeetups } from '../../data/meetups';
  import { summariesOf } from '../../data/tables';

  async function load(): Promise<MeetupSummary[]> {
    const [own, newest] = await Promise.all([
      summariesOf(isMeetupCode, meetupSummary),
      newestMeetups(),
    ]);
    return [...own, ...newest.filter(({ code }) => own.every((each) => each.code !== code))];
  }

  // Whatever else is on the page says so if the server is away.
  const listing = new Resource(load);
  const meetups = $derived(listing.value ?? []);
</script>

{#if meetups.length > 0}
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
  </section>
{/if}

<style>
  a {
    flex-direction: column;
    gap: var(--gap-hair);
  }
</style>
