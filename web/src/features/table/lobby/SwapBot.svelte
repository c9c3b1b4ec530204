<!-- The host seats another character in a bot's place. -->
<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import type { PlayerInfo, Snapshot } from '../../../base/protocol';
  import { gameCatalogue } from '../../../data/game-catalogue';
  import type { LiveTable } from '../../../data/table.svelte';
  import { botAmong } from '../../../stage/identities';
  import Sheet from '../../../ui/Sheet.svelte';
  import Opponent from '../Opponent.svelte';

  interface Props {
    table: LiveTable;
    snapshot: Snapshot;
    player: PlayerInfo;
    onclose: () => void;
  }
  let { table, snapshot, player, onclose }: Props = $props();

  function swap(level: string) {
    const others = snapshot.players.filter(({ id }) => id !== player.id);
    if (level !== player.bot)
      void table.send({ type: 'swap-bot', player: player.id, ...botAmong(level, others) });
    onclose();
  }
</script>

<Sheet title={t('ladder.swap', { name: player.name })} {onclose}>
  <div>
    {#each gameCatalogue.ladder as level (level)}
      <button aria-pressed={level === player.bot} onclick={() => swap(level)}>
        <Opponent game={snapshot.game} {level} />
      </button>
    {/each}
  </div>
</Sheet>

<style>
  div {
    display: grid;
    gap: var(--gap-xs);
  }
  button {
    padding: 0.35rem 0.6rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--raised);
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
  }
</style>
