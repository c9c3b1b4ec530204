<!-- All that most tables leave as it is. -->
<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import type { Snapshot } from '../../../base/protocol';
  import { href } from '../../../base/route';
  import { gameCatalogue } from '../../../data/game-catalogue';
  import type { LiveTable } from '../../../data/table.svelte';
  import Icon from '../../../ui/art/Icon.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Ruby from '../../../ui/Ruby.svelte';
  import MoveSeat from '../seats/MoveSeat.svelte';
  import HintSwitch from './HintSwitch.svelte';
  import LockSwitch from './LockSwitch.svelte';
  import { switchGame } from './switch-game';
  import Timing from './Timing.svelte';

  /** With a bot, the pace is beside the seats. */
  let { table, snapshot, hasBot }: { table: LiveTable; snapshot: Snapshot; hasBot: boolean } =
    $props();

  const { game, players, seats, hosting } = $derived(snapshot);
</script>

<details class="panel">
  <summary><Ruby text={t('lobby.settings')} /></summary>
  <div class="stack">
    <Choice
      label={t('lobby.game')}
      values={gameCatalogue.games.map(({ name }) => name)}
      value={game}
      name={(name) => t(`game.${name}`)}
      disabled={!hosting}
      onchange={(name) => switchGame(table, snapshot, name)}
    />
    <Choice
      label={t('seats.starter')}
      values={[null, ...seats]}
      value={snapshot.starter}
      name={(id) => players.find((player) => player.id === id)?.name ?? t('seats.by-chance')}
      onchange={(starter) => table.send({ type: 'arrange', seats, starter })}
      disabled={!hosting}
      menu
    />
    <Timing
      pace={snapshot.pace}
      timer={snapshot.timer}
      withPace={!hasBot}
      disabled={!hosting}
      onchange={(timing) => table.send({ type: 'set-timing', ...timing })}
    />
    <HintSwitch
      {game}
      hints={snapshot.hints}
      disabled={!hosting}
      onchange={(hints) => table.send({ type: 'set-hints', hints })}
    />
    {#if hosting}<LockSwitch {table} locked={snapshot.locked} />{/if}
    <MoveSeat {table} {snapshot} />
    <a class="button" href={href({ t: table.code, page: 'screen' })}>
      <Icon name="screen" />{t('lobby.screen')}
    </a>
  </div>
</details>

<style>
  details {
    padding-block: 0.25rem;
  }
  div {
    padding-bottom: 0.75rem;
  }
</style>
