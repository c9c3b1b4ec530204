<!-- For a visitor: tap a free name on the roster, or type one. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { MeetupSnapshot, PersonInfo } from '../../base/protocol';
  import { href } from '../../base/route';
  import { attempt } from '../../base/toast.svelte';
  import { titleOf } from '../../data/meetup-words';
  import type { LiveMeetup } from '../../data/meetup.svelte';
  import { recoverMeetup } from '../../data/meetups';
  import { invitationTo } from '../../data/tables';
  import ChatAppHint from '../../ui/ChatAppHint.svelte';
  import Entry from '../../ui/Entry.svelte';
  import WhoLearnsWhat from '../../ui/invitation/WhoLearnsWhat.svelte';
  import Page from '../../ui/Page.svelte';
  import ReadingAids from '../../ui/ReadingAids.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import Asking from './Asking.svelte';

  let { meetup, snapshot }: { meetup: LiveMeetup; snapshot: MeetupSnapshot } = $props();

  const { people: free, has_begun, loss } = $derived(snapshot);
  let shown: PersonInfo[] = [];
  /** A name stays where it is once taken, or the next would slide under someone's finger. */
  const roster = $derived.by(() => {
    const byId = new Map([...shown, ...free].map((person) => [person.id, person]));
    return (shown = has_begun ? [] : [...byId.values()]);
  });
  let name = $state('');
  let atServer = $state(false);

  $effect(() => {
    invitationTo(meetup.code).then(
      ({ can_open }) => (atServer = can_open),
      () => {}, // the notice of the connection says why
    );
  });

  const join = (name: string) => meetup.send({ type: 'join', name });
</script>

<Page title={titleOf(snapshot)} game={snapshot.game}>
  <ReadingAids />
  <Asking {meetup} {snapshot}>
    <ChatAppHint joining={meetup.code} />
    {#if loss}<p class="panel" role="alert"><Ruby text={t(`meetup.loss.${loss}`)} /></p>{/if}
    {#if roster.length > 0}
      <section class="panel stack">
        <h2><Ruby text={t('meetup.tap-name')} /></h2>
        <div class="names">
          {#each roster as { id, name, number } (id)}
            {const joined = $derived(!free.some((person) => person.id === id))}
            <button class={['button', { joined }]} onclick={() => join(name)}>
              {#if !name.endsWith(number)}<small>{number}</small>{/if}<bdi>{name}</bdi>
              {#if joined}<span class="unseen">{t('meetup.has-joined')}</span>{/if}
            </button>
          {/each}
        </div>
      </section>
    {/if}
    <section class="panel stack">
      {#if has_begun && !loss}<p><Ruby text={t('meetup.begun')} /></p>{/if}
      <Entry
        label={t(roster.length > 0 ? 'meetup.type-name' : 'join.name')}
        action={t('join.short')}
        bind:value={name}
        onsubmit={join}
      />
      <WhoLearnsWhat />
    </section>
    <div class="row">
      <a class="button wide" href={href({ t: meetup.code, page: 'screen' })}>
        {t('meetup.projector')}
      </a>
      {#if atServer}
        <button class="button wide" onclick={() => attempt(() => recoverMeetup(meetup.code))}>
          {t('meetup.organise-here')}
        </button>
      {/if}
    </div>
  </Asking>
</Page>

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: var(--gap-s);
  }
  .names .button {
    justify-content: start;
    padding-inline: 0.6rem;
    text-align: start;
  }
  .joined {
    border-style: dashed;
    background: none;
    color: var(--soft);
    font-weight: 400;
  }
  small {
    color: var(--soft);
  }
</style>
