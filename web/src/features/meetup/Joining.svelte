<!-- For a visitor: tap a free name on the roster, or type one. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { MeetupSnapshot } from '../../base/protocol';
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
  import Names from './Names.svelte';

  let { meetup, snapshot }: { meetup: LiveMeetup; snapshot: MeetupSnapshot } = $props();

  const { people, sought, has_begun, loss } = $derived(snapshot);
  let hadNames = false; // they stay once the last is taken
  const hasRoster = $derived.by(() => {
    hadNames ||= people.length > 0 || sought !== null;
    return hadNames && !has_begun;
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
    {#if hasRoster}<Names {meetup} {snapshot} onpick={join} />{/if}
    <section class="panel stack">
      {#if has_begun && !loss}<p><Ruby text={t('meetup.begun')} /></p>{/if}
      <Entry
        label={t(hasRoster ? 'meetup.type-name' : 'join.name')}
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
