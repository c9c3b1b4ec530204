<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import type { ClientMessage, MatchInfo, Snapshot } from '../../../base/protocol';
  import { href } from '../../../base/route';
  import { gameInfo } from '../../../data/game-catalogue';
  import { isRunning } from '../../../data/match';
  import { placeOf } from '../../../data/meetup-words';
  import { liking, rememberLiking } from '../../../data/pace.svelte';
  import type { LiveTable } from '../../../data/table.svelte';
  import Icon from '../../../ui/art/Icon.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Confirm from '../../../ui/Confirm.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Invitation from '../../../ui/invitation/Invitation.svelte';
  import LastRound from '../../../ui/LastRound.svelte';
  import Settings from '../../../ui/Settings.svelte';
  import HintSwitch from '../lobby/HintSwitch.svelte';
  import LockSwitch from '../lobby/LockSwitch.svelte';
  import Timing from '../lobby/Timing.svelte';
  import Person from '../Person.svelte';
  import Remove from '../Remove.svelte';
  import HostAway from '../seats/HostAway.svelte';
  import MoveSeat from '../seats/MoveSeat.svelte';

  interface Props {
    table: LiveTable;
    snapshot: Snapshot;
    match: MatchInfo;
    screen: boolean;
    ondone: () => void;
  }
  let { table, snapshot, match, screen, ondone }: Props = $props();

  const running = $derived(isRunning(match));
  const watching = $derived(
    snapshot.players.filter(({ id }) => !match.players.some((player) => player.id === id)),
  );

  async function act(message: ClientMessage) {
    if (await table.send(message)) ondone();
  }
</script>

<div class="row">
  <a class="button wide" href={href()}><Icon name="home" />{t('app.home')}</a>
  <a
    class="button wide"
    href={href(screen ? { t: table.code } : { t: table.code, page: 'screen' })}
  >
    <Icon name="screen" />{t(screen ? 'lobby.leave-screen' : 'lobby.screen')}
  </a>
</div>
{#if snapshot.attached}<p>{placeOf(snapshot.attached)}</p>{/if}
<ul>
  {#each [...match.players, ...watching] as player (player.id)}
    {const { id, name } = $derived(player)}
    <Person {snapshot} {player}>
      {#if player.person && (player.mine || snapshot.hosting)}
        {#if running && !watching.includes(player)}
          <IconButton
            icon={player.bot ? 'person' : 'bot'}
            label={t(player.bot ? 'menu.end-stand-in' : 'menu.stand-in', { name })}
            onclick={() =>
              table.send({ type: 'set-bot', player: id, level: player.bot ? null : 'normal' })}
          />
        {/if}
        {#if !snapshot.attached}<Remove {table} {player} />{/if}
      {/if}
    </Person>
  {/each}
</ul>
{#if running && match.players.some((player) => player.mine)}<p class="soft">
    {t('menu.stand-in-hint')}
  </p>{/if}
<HostAway {table} {snapshot} />
{#if !screen && !snapshot.attached}<MoveSeat {table} {snapshot} />{/if}

{#if snapshot.hosting && running}
  <div class="row">
    <button class="button wide" onclick={() => act({ type: 'pause', paused: !match.paused })}>
      <Icon name={match.paused ? 'play' : 'pause'} />{t(
        match.paused ? 'menu.resume' : 'menu.pause',
      )}
    </button>
    <Confirm
      icon="flag"
      label={t('menu.stop')}
      question={t('menu.stop-sure')}
      onconfirm={() => act({ type: 'stop' })}
    />
  </div>
  {#if !match.last_round && gameInfo(snapshot.game).has_last_round}
    <LastRound
      isSet={match.last_round_in !== null}
      onset={(seconds) => act({ type: 'last-round', match: match.number, seconds })}
    />
  {/if}
  <Timing
    pace={snapshot.pace}
    timer={snapshot.timer}
    onchange={(timing) => table.send({ type: 'set-timing', ...timing })}
  />
  <HintSwitch
    game={snapshot.game}
    hints={snapshot.hints}
    onchange={(hints) => table.send({ type: 'set-hints', hints })}
  />
{/if}
{#if running && match.solo && !screen && match.players.some(({ mine }) => mine)}
  <Choice
    label={t('play.no-waiting')}
    hint={t('play.hurry-always-about')}
    values={[false, true]}
    value={liking.skipping}
    name={(on) => t(on ? 'app.on' : 'app.off')}
    onchange={(skipping) => rememberLiking({ skipping })}
  />
{/if}
{#if snapshot.hosting}<LockSwitch {table} locked={snapshot.locked} />{/if}

<Settings />
<Invitation code={snapshot.attached?.meetup ?? table.code} invited={!snapshot.hosting} />
