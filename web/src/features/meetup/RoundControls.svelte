<!-- What the organiser can do to every table at once. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { MeetupSnapshot } from '../../base/protocol';
  import { gameInfo } from '../../data/game-catalogue';
  import type { LiveMeetup } from '../../data/meetup.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import LastRound from '../../ui/LastRound.svelte';
  import ActionButton from './ActionButton.svelte';
  import {
    type Action,
    isDealt,
    isOver,
    nextRounds,
    nobodyJoined,
    preparations,
    tablesThatAre,
  } from './round';

  let { meetup, snapshot }: { meetup: LiveMeetup; snapshot: MeetupSnapshot } = $props();

  const { round, tables } = $derived(snapshot);
  const running = $derived(tables.filter(({ pairing }) => pairing?.running));
  const paused = $derived(tablesThatAre(snapshot, 'paused'));
  const steps = $derived([
    ...preparations(snapshot),
    ...(isOver(snapshot) ? nextRounds(snapshot) : []),
  ]);

  const pausing = (paused: boolean): Action => ({
    icon: paused ? 'pause' : 'play',
    label: paused ? 'class.pause' : 'class.resume',
    message: { type: 'pause', round, paused },
  });
  const shuffling: Action = $derived({
    icon: 'undo',
    label: 'meetup.shuffle',
    message: { type: 'seat', round, next: false },
  });
</script>

<div class="row">
  {#each steps as action, at (action.label)}
    <ActionButton {meetup} {action} primary={at === 0 && !(snapshot.lesson && isOver(snapshot))} />
  {/each}
  {#if tables.length > 0 && !isDealt(snapshot)}<ActionButton {meetup} action={shuffling} />{/if}
  {#if paused.length > 0}<ActionButton {meetup} action={pausing(false)} />{/if}
  {#if running.length > paused.length}<ActionButton {meetup} action={pausing(true)} />{/if}
  {#if running.length > 0}
    {#if gameInfo(snapshot.game).has_last_round && running.some(({ pairing }) => !pairing?.progress?.last_round)}
      <LastRound
        isSet={snapshot.last_round_at !== null}
        onset={(seconds) => meetup.send({ type: 'last-round', round, seconds })}
      />
    {/if}
    <Confirm
      icon="flag"
      label={t('class.stop')}
      question={t('menu.stop-sure')}
      onconfirm={() => meetup.send({ type: 'stop', round })}
    />
  {:else if steps.length === 0 && tables.length === 0}
    <p class="soft">{t('meetup.waiting')}</p>
    {#if snapshot.lesson && nobodyJoined(snapshot)}<p class="soft">{t('meetup.no-network')}</p>{/if}
  {/if}
</div>
