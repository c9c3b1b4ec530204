<!-- The one page from which a lesson or a club night is run. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { MeetupSnapshot, SeatLink } from '../../base/protocol';
  import { href } from '../../base/route';
  import { attempt } from '../../base/toast.svelte';
  import { titleOf } from '../../data/meetup-words';
  import type { LiveMeetup } from '../../data/meetup.svelte';
  import { organiserLink } from '../../data/meetups';
  import { getGames } from '../../stage/game-ui';
  import Icon from '../../ui/art/Icon.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import CopyLink from '../../ui/CopyLink.svelte';
  import Invitation from '../../ui/invitation/Invitation.svelte';
  import LastRoundClock from '../../ui/LastRoundClock.svelte';
  import Page from '../../ui/Page.svelte';
  import Qr from '../../ui/Qr.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Admissions from './Admissions.svelte';
  import Attention from './Attention.svelte';
  import Options from './Options.svelte';
  import PersonSheet from './PersonSheet.svelte';
  import RosterSheet from './roster/RosterSheet.svelte';
  import { isDealt, isOver } from './round';
  import RoundControls from './RoundControls.svelte';
  import Standings from './Standings.svelte';
  import Stepping from './Stepping.svelte';
  import TableCard from './TableCard.svelte';

  let { meetup, snapshot }: { meetup: LiveMeetup; snapshot: MeetupSnapshot } = $props();

  const games = getGames();
  const { code, game, round, size, ranked, lesson, people } = $derived(snapshot);
  const joined = $derived(people.filter((person) => person.joined).length);
  /** From the first deal, the round matters more than the invitation. */
  const isUnderWay = $derived(round > 1 || isDealt(snapshot));
  let picked: number | null = $state(null);
  const person = $derived(people.find(({ id }) => id === picked));
  let listing = $state(false);
  let link: SeatLink | null = $state.raw(null);

  const onpick = (id: number) => (picked = id);
</script>

{#snippet setup()}
  <div class="columns">
    <section class="panel stack"><Invitation {code} guests={joined} /></section>
    <section class="panel stack">
      <div class="row">
        <a class="button primary wide" href={href({ t: code, page: 'screen' })} target="_blank">
          <Icon name="screen" />{t(lesson ? 'meetup.project-lesson' : 'meetup.projector')}
        </a>
        <button class="button wide" onclick={() => (listing = true)}>
          <Icon name="log" />{t('roster.title')}
        </button>
        <a class="button wide" href={href({ t: code, page: 'sheets' })}>
          <Icon name="qr" />{t('meetup.sheets')}
        </a>
        <a class="button wide" href={href({ t: code, page: 'results' })}>
          <Icon name="trophy" />{t('meetup.results')}
        </a>
        {#if lesson}
          <a class="button wide" href={games[game].teaching!.plan} target="_blank">
            <Icon name="teacher" />{t('meetup.plan')}
          </a>
        {/if}
      </div>
      <Options
        {game}
        {size}
        {ranked}
        onchange={(change) => meetup.send({ type: 'adjust', ...change })}
      />
    </section>
  </div>
{/snippet}

{#snippet play()}
  {#if lesson}<div class="panel"><Stepping {meetup} {snapshot} {lesson} slidesOnly /></div>{/if}
  <section class="panel stack">
    <div class="row">
      <h2>{t('meetup.round', { round })} · {t('meetup.joined', { count: joined })}</h2>
      {#if meetup.lastRoundAt && !isOver(snapshot)}<LastRoundClock at={meetup.lastRoundAt} />{/if}
    </div>
    {#if meetup.online}<RoundControls {meetup} {snapshot} />{/if}
    <Attention {snapshot} {onpick} />
  </section>
  <div class="tables">
    {#each snapshot.tables as table (table.number)}<TableCard
        {meetup}
        {snapshot}
        {table}
        {onpick}
      />{/each}
  </div>
  {#if snapshot.standings.length > 0}<section class="panel stack">
      <Standings {snapshot} />
    </section>{/if}
{/snippet}

<Page title={titleOf(snapshot)} {game} wide>
  <Admissions {meetup} {snapshot} />
  {#each isUnderWay ? [play, setup] : [setup, play] as part (part)}{@render part()}{/each}
  <div class="row">
    <button
      class="button wide"
      onclick={() => attempt(async () => (link = await organiserLink(code)))}
    >
      <Icon name="phone" />{t('meetup.other-device')}
    </button>
    <Confirm
      icon="close"
      label={t('meetup.delete')}
      question={t('meetup.delete-sure')}
      onconfirm={() => meetup.send({ type: 'delete' })}
    />
  </div>
</Page>

{#if person}
  <PersonSheet {meetup} {snapshot} {person} onclose={() => (picked = null)} />
{:else if listing}
  <RosterSheet {code} onclose={() => (listing = false)} />
{:else if link}
  <Sheet title={t('meetup.other-device')} onclose={() => (link = null)}>
    <p>{t('meetup.link-about')}</p>
    {#if link.travels}<div class="qr"><Qr link={link.link} label={t('seat-link.qr')} /></div>{/if}
    <CopyLink link={link.link} label={t('seat-link.link')} />
  </Sheet>
{/if}

<style>
  .columns {
    align-items: stretch;
  }
  h2 {
    flex: 1 1 auto;
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    gap: var(--gap-l);
  }
  .qr {
    align-self: center;
    width: min(13rem, 55vh);
  }
</style>
