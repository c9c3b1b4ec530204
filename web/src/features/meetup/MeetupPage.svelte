<!-- A lesson or a club night, as its organiser, a player, a visitor or the projector sees it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { asSentence, t } from '../../base/i18n/language.svelte';
  import { bookmark, go, type Query } from '../../base/route';
  import { seatKeyIn } from '../../base/typed';
  import { LiveMeetup } from '../../data/meetup.svelte';
  import { numberIn } from '../../data/records';
  import ConnectionNotice from '../../ui/ConnectionNotice.svelte';
  import JoinByCode from '../../ui/JoinByCode.svelte';
  import Page from '../../ui/Page.svelte';
  import { keepAwake } from '../../ui/wake-lock';
  import Attendee from './Attendee.svelte';
  import Joining from './Joining.svelte';
  import Organiser from './Organiser.svelte';
  import OrganiserArrival from './OrganiserArrival.svelte';
  import Projector from './projector/Projector.svelte';
  import ProjectorArrival from './projector/ProjectorArrival.svelte';
  import Results from './Results.svelte';
  import TableSheets from './TableSheets.svelte';

  let { code, query }: { code: string; query: Query } = $props();

  const screen = untrack(() => query.page === 'screen');
  const meetup = untrack(() => new LiveMeetup(code, screen));
  onDestroy(() => meetup.close());
  const { snapshot } = $derived(meetup);
  let key = $state(seatKeyIn(location.hash));

  const isOpen = $derived(!meetup.failure);
  $effect(() => (isOpen ? keepAwake() : undefined));

  // A table's sheet seats someone once. A reload must not undo what the organiser does next.
  let sheet = untrack(() => numberIn(query.table));
  $effect(() => {
    if (!snapshot?.me || !sheet) return;
    void meetup.send({ type: 'sit', table: sheet }).then(() => go({ t: code }, 'replace'));
    sheet = null;
  });

  function dropKey() {
    key = undefined;
    bookmark({});
  }
</script>

<svelte:window onhashchange={() => (key = seatKeyIn(location.hash))} />

{#if meetup.failure}
  <Page title={t('meetup.untitled')}>
    <div class="panel stack">
      <p role="alert">
        {asSentence({ code: snapshot ? 'meetup.deleted' : 'meetup.not-found', args: { code } })}
      </p>
      <JoinByCode />
    </div>
  </Page>
{:else if !snapshot}
  <Page title={code}><ConnectionNotice table={meetup} /></Page>
{:else if snapshot.me !== null && !key}
  <Attendee {meetup} {snapshot} />
{:else}
  {#if key}<OrganiserArrival {meetup} {snapshot} {key} ondone={dropKey} />
  {:else if screen && snapshot.sees_room}<Projector {meetup} {snapshot} />
  {:else if screen}<ProjectorArrival {meetup} {snapshot} />
  {:else if !snapshot.organising}<Joining {meetup} {snapshot} />
  {:else if query.page === 'sheets'}<TableSheets {snapshot} />
  {:else if query.page === 'results'}<Results {snapshot} />
  {:else}<Organiser {meetup} {snapshot} />{/if}
  <ConnectionNotice table={meetup} />
{/if}
