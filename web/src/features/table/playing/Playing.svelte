<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { t } from '../../../base/i18n/language.svelte';
  import type { MatchInfo, Snapshot } from '../../../base/protocol';
  import { tempo } from '../../../base/settings.svelte';
  import { canReconsider } from '../../../data/match';
  import { liking } from '../../../data/pace.svelte';
  import type { LiveTable } from '../../../data/table.svelte';
  import { whyUnrated } from '../../../data/unrated';
  import { keepFaces } from '../../../stage/faces';
  import { getGames } from '../../../stage/game-ui';
  import Stage from '../../../stage/Stage.svelte';
  import Icon from '../../../ui/art/Icon.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Invitation from '../../../ui/invitation/Invitation.svelte';
  import InvitationStrip from '../../../ui/invitation/InvitationStrip.svelte';
  import LastRoundClock from '../../../ui/LastRoundClock.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Join from '../lobby/Join.svelte';
  import RatingQuestion from '../RatingQuestion.svelte';
  import Claims from '../seats/Claims.svelte';
  import ClaimStatus from '../seats/ClaimStatus.svelte';
  import HostAway from '../seats/HostAway.svelte';
  import SeatStatus from '../seats/SeatStatus.svelte';
  import { skipAhead, skipAutomatically } from './auto-skip.svelte';
  import Curtain from './Curtain.svelte';
  import Ending from './Ending.svelte';
  import { HandCover } from './hand-cover.svelte';
  import HandSwitch from './HandSwitch.svelte';
  import { collectForAlbum, keepInHistory } from './keepsakes.svelte';
  import { LiveScene } from './live.svelte';
  import Menu from './Menu.svelte';
  import Reactions from './Reactions.svelte';
  import StandIns from './StandIns.svelte';

  interface Props {
    table: LiveTable;
    snapshot: Snapshot;
    match: MatchInfo;
    screen: boolean;
    /** A notice is up, which the scores must not cover. */
    interrupted: boolean;
  }
  let { table, snapshot, match, screen, interrupted }: Props = $props();

  const games = getGames();
  const READING_MS = 1000; // for each line of the final move, before the scores cover it
  const live = untrack(() => new LiveScene(table, () => match, mayHint));
  const cover = untrack(() => new HandCover(table, () => match));
  const { scene } = $derived(live);
  const seat = $derived(match.view.seat);
  const me = $derived(seat === null ? null : match.players[seat]);
  const ended = $derived(scene.view.waiting.length === 0);
  const visiting = $derived(
    !screen && !snapshot.attached && !snapshot.players.some((player) => player.mine),
  );
  const joinCode = $derived(snapshot.attached?.meetup ?? table.code);
  const speaker = $derived(
    screen ? undefined : (me ?? snapshot.players.find((player) => player.mine)),
  );
  const stoodIn = $derived(!screen && match.players.some(({ mine, bot }) => mine && bot));
  /** Only the host can get the game going again. */
  const heldUp = $derived(
    match.paused ||
      scene.view.waiting.some((seat) => match.players[seat].host && !match.players[seat].bot),
  );
  untrack(() => screen || keepInHistory(table.code, () => match));
  untrack(() => keepFaces(table.code, match));
  const collected = untrack(() => collectForAlbum(table.code, () => match, screen));
  untrack(() =>
    skipAutomatically(
      table,
      () => match,
      () => !!scene.draft,
    ),
  );
  /** Stage has found room for the invitation beside the board. */
  let invitedAside = $state(false);
  let sheet: 'menu' | 'join' | 'scores' | 'hint' | 'take-back' | null = $state(null);
  const isRated = $derived(!whyUnrated(table.code, match));

  $effect(() => {
    if (!ended) return;
    const timer = setTimeout(showScores, untrack(timeBeforeScores));
    const stopListening = on(window, 'click', ({ target }) => {
      if (target instanceof Element && target.closest('.board')) showScores();
    });
    function stopWaiting() {
      clearTimeout(timer);
      stopListening();
    }
    function showScores() {
      stopWaiting();
      sheet = 'scores';
    }
    return stopWaiting;
  });

  /** For the last move and the celebration, if they have just happened. A tap cuts it short. */
  function timeBeforeScores() {
    if (match.stopped || table.news.length === 0) return 0;
    const lines = table.news.flatMap((event) => event.lines);
    return Math.max(lines.length * READING_MS, (games[snapshot.game].finaleMs ?? 0) * tempo());
  }

  /** The reply to a command may come after the scores that it led to have opened. */
  function closeMenu() {
    if (sheet === 'menu') sheet = null;
  }

  function noteAside() {
    invitedAside = true;
    return () => (invitedAside = false);
  }

  function mayHint() {
    if (isRated) sheet = 'hint';
    return !isRated;
  }

  function askToTakeBack() {
    if (isRated && match.solo) sheet = 'take-back';
    else takeBack();
  }

  function takeBack() {
    const keep = match.take_back;
    if (seat !== null && keep !== null) void table.send({ type: 'take-back', seat, keep });
  }

  function goOn() {
    const { id, forced_move } = match.decision!;
    void table.send({ type: 'move', seat: seat!, decision: id, move: forced_move! });
  }
</script>

{#snippet invitation()}
  <div class="contents" style:--qr="min(10rem, 28vh)" {@attach noteAside}>
    <Invitation code={joinCode} large />
  </div>
{/snippet}

{#if cover.unasked === undefined}
  <Stage {scene} side={screen ? invitation : undefined}>
    {#snippet lead()}
      <IconButton icon="menu" label={t('menu.title')} onclick={() => (sheet = 'menu')} />
    {/snippet}

    {#snippet tools()}
      {#if match.practice}<span class="tag">{t('play.practice')}</span>{/if}
      {#if screen}<span class="tag" translate="no">{joinCode}</span>{/if}
      {#if !screen && !ended && cover.shared}<HandSwitch {cover} {match} />{/if}
      {#if seat !== null && !ended && !canReconsider(match) && !match.may_withdraw && (match.solo || match.take_back !== null)}
        <IconButton
          icon="undo"
          label={t('play.take-back')}
          disabled={match.take_back === null}
          onclick={askToTakeBack}
        />
      {/if}
      {#if speaker && !match.solo && !cover.openHands}<Reactions {table} player={speaker.id} />{/if}
    {/snippet}

    {#snippet banner()}
      {#if screen && !invitedAside}<InvitationStrip code={joinCode} />{/if}
      {#if match.last_round_in !== null && !ended}
        <LastRoundClock at={table.receivedAt + 1000 * match.last_round_in} large={screen} />
      {/if}
      <Claims {table} {snapshot} />
      {#if visiting && sheet !== 'join' && sheet !== 'scores'}<ClaimStatus
          {table}
          {snapshot}
          boxed
        />{/if}
      {#if heldUp && !scene.draft}<HostAway {table} {snapshot} boxed />{/if}
      {#if !screen && !ended && !match.players.some(({ mine }) => mine)}<SeatStatus
          {snapshot}
          boxed
        />{/if}
    {/snippet}

    {#snippet controls()}
      {#if ended}
        <button class="button primary" onclick={() => (sheet = 'scores')}>
          <Icon name="trophy" />{t('scores.show')}
        </button>
      {:else if match.paused && snapshot.hosting}
        <button class="button primary" onclick={() => table.send({ type: 'pause', paused: false })}>
          <Icon name="play" />{t('menu.resume')}
        </button>
      {:else if canReconsider(match)}
        <button class="button" onclick={takeBack}><Icon name="undo" />{t('play.take-back')}</button>
        <button class="button primary go-on" onclick={goOn}>{t('play.go-on')}</button>
      {:else if seat !== null && match.may_withdraw}
        <button class="button" onclick={() => table.send({ type: 'withdraw', seat })}>
          <Icon name="undo" />{t('play.take-back')}
        </button>
      {:else if stoodIn && !scene.draft && cover.next === undefined}
        <StandIns {table} {match} />
      {:else if visiting}
        <button class="button" onclick={() => (sheet = 'join')}>{t('join.short')}</button>
      {:else if seat !== null && match.solo && !scene.draft && !liking.skipping}
        <IconButton icon="skip" label={t('play.hurry')} onclick={() => skipAhead(table, match)} />
      {/if}
    {/snippet}
  </Stage>
{/if}

{#if !screen && !ended}
  <Curtain {table} {match} {cover}>
    <div>
      <button class="button" onclick={() => (sheet = 'menu')}>
        <Icon name="menu" />{t('menu.title')}
      </button>
    </div>
    <Claims {table} {snapshot} />
  </Curtain>
{/if}

{#if sheet === 'menu'}
  <Sheet title={t('menu.table', { code: table.code })} onclose={() => (sheet = null)}>
    <Menu {table} {snapshot} {match} {screen} ondone={closeMenu} />
  </Sheet>
{:else if sheet === 'join' && visiting}
  <Sheet title={t('join.title')} onclose={() => (sheet = null)}><Join {table} {snapshot} /></Sheet>
{:else if (sheet === 'hint' || sheet === 'take-back') && !ended}
  <RatingQuestion
    about={sheet}
    onconfirm={sheet === 'hint' ? () => scene.advice?.ask() : takeBack}
    onclose={() => (sheet = null)}
  />
{:else if sheet === 'scores' && ended && !interrupted}
  <Ending
    {table}
    {snapshot}
    {match}
    {scene}
    {screen}
    collected={collected()}
    onclose={() => (sheet = null)}
  />
{/if}

<style>
  .tag {
    flex: none;
    padding: 0.1rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--surface);
    font-size: var(--text-xs);
  }
</style>
