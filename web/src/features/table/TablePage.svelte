<script lang="ts">
  import { onDestroy, untrack } from 'svelte';

  import { asSentence, t } from '../../base/i18n/language.svelte';
  import { bookmark, go } from '../../base/route';
  import { seatKeyIn } from '../../base/typed';
  import { isRunning } from '../../data/match';
  import { noteGameAt } from '../../data/resume';
  import { LiveTable } from '../../data/table.svelte';
  import ConnectionNotice from '../../ui/ConnectionNotice.svelte';
  import JoinByCode from '../../ui/JoinByCode.svelte';
  import Page from '../../ui/Page.svelte';
  import { setPinned } from '../../ui/pinned';
  import { keepAwake } from '../../ui/wake-lock';
  import { followTable } from './followed.svelte';
  import Lobby from './lobby/Lobby.svelte';
  import Notices from './Notices.svelte';
  import Playing from './playing/Playing.svelte';
  import Claims from './seats/Claims.svelte';
  import LostSeats from './seats/LostSeats.svelte';
  import { OwnClaim, setOwnClaim } from './seats/own-claim.svelte';
  import SeatArrival from './seats/SeatArrival.svelte';

  interface Props {
    code: string;
    /** A shared screen shows no hand, whoever's browser it is. */
    screen?: boolean;
    /** It is shown by its meetup's page. */
    nested?: boolean;
  }
  let { code, screen = false, nested = false }: Props = $props();

  const table = untrack(() => new LiveTable(code, screen ? 'public' : null));
  onDestroy(() => table.close());
  const { snapshot } = $derived(table);
  let key = $state(seatKeyIn(location.hash));
  let interrupted = $state(false);
  setPinned(() => claims);
  setOwnClaim(new OwnClaim(table));

  const isOpen = $derived(!table.failure);
  $effect(() => (isOpen ? keepAwake() : undefined));

  /** The game that someone here has a seat in. Undefined until the table has answered. */
  const playing = $derived.by(() => {
    if (table.failure) return null;
    if (!snapshot || screen) return undefined;
    const { match, game } = snapshot;
    return match && isRunning(match) && match.players.some(({ mine }) => mine) ? game : null;
  });
  $effect(() => {
    if (playing !== undefined) noteGameAt(table.code, playing);
  });

  $effect(() => {
    if (snapshot && !screen) untrack(() => followTable(snapshot));
  });

  // Only there is a player moved on to their next game.
  $effect(() => {
    if (playing && snapshot?.attached && !nested) go({ t: snapshot.attached.meetup }, 'replace');
  });

  function dropKey() {
    key = undefined;
    bookmark({});
  }
</script>

<svelte:window onhashchange={() => (key = seatKeyIn(location.hash))} />

{#snippet claims()}
  {#if snapshot}<Claims {table} {snapshot} pinned />{/if}
{/snippet}

{#if table.failure}
  <Page title={t('join.title')}>
    <div class="panel stack">
      <p role="alert">{asSentence(table.failure)}</p>
      <JoinByCode />
    </div>
  </Page>
{:else if !snapshot}
  <!-- At a meetup's deal, it would only flash by. -->
  {#if !nested || !table.online || table.refusal}
    <Page title={code}><ConnectionNotice {table} /></Page>
  {/if}
{:else if key}
  {#key key}<SeatArrival {table} {snapshot} {key} ondone={dropKey} />{/key}
{:else if snapshot.match}
  {#key snapshot.match.number}<Playing
      {table}
      {snapshot}
      match={snapshot.match}
      {screen}
      {interrupted}
    />{/key}
{:else}
  <Lobby {table} {snapshot} {screen} />
{/if}

{#if snapshot}
  {#if !screen && !key && !nested}<LostSeats
      code={table.code}
      {snapshot}
      ontoggle={(open) => (interrupted = open)}
    />{/if}
  <Notices {snapshot} />
  <ConnectionNotice {table} />
{/if}
