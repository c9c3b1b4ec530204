<!-- Who sits where, and who watches. The host arranges them. -->
<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import type { PlayerInfo, Snapshot } from '../../../base/protocol';
  import { settings } from '../../../base/settings.svelte';
  import { gameCatalogue, gameInfo } from '../../../data/game-catalogue';
  import type { LiveTable } from '../../../data/table.svelte';
  import { botAmong, characterAt, isFree, personCalled } from '../../../stage/identities';
  import Icon from '../../../ui/art/Icon.svelte';
  import Entry from '../../../ui/Entry.svelte';
  import Ruby from '../../../ui/Ruby.svelte';
  import Person from '../Person.svelte';
  import Remove from '../Remove.svelte';
  import AnimalPicker from './AnimalPicker.svelte';
  import PaceChoice from './PaceChoice.svelte';
  import SeatButton from './SeatButton.svelte';
  import SwapBot from './SwapBot.svelte';

  let { table, snapshot, readonly }: { table: LiveTable; snapshot: Snapshot; readonly: boolean } =
    $props();

  const { players, seats, next_seats, starter } = $derived(snapshot);
  const hosting = $derived(snapshot.hosting && !readonly);
  const most = $derived(gameInfo(snapshot.game).players.at(-1)!);
  const seated = $derived(seats.map((seat) => players.find(({ id }) => id === seat)!));
  const watching = $derived(players.filter(({ id }) => !seats.includes(id)));
  const bots = $derived(seated.filter((player) => !player.person));
  const sitting = $derived(players.some((player) => player.mine));
  let swapping: number | null = $state(null);
  const swapped = $derived(bots.find(({ id }) => id === swapping));
  let newcomer: string | null = $state(null);

  const arrange = (seats: number[]) => table.send({ type: 'arrange', seats, starter });

  function moveUp(at: number) {
    const [order, above] = [[...seats], (at || seats.length) - 1];
    [order[at], order[above]] = [order[above], order[at]];
    void arrange(order);
  }

  /** The weakest that is not here yet. */
  function addBot() {
    const { ladder } = gameCatalogue;
    const level = ladder.find((each) => isFree(characterAt(each)!, players)) ?? ladder[0];
    void table.send({ type: 'add-bot', ...botAmong(level, players) });
  }

  async function join(name: string) {
    if (await table.send({ type: 'join', ...personCalled(name, players) })) newcomer = null;
  }

  /** On a touch screen, the keyboard would cover the animals. */
  function offerTyping(input: HTMLElement) {
    if (!matchMedia('(pointer: coarse)').matches) input.focus();
  }
</script>

{#snippet remove(player: PlayerInfo)}
  {#if hosting || (player.mine && !readonly)}<Remove {table} {player} />{/if}
{/snippet}

<h2>{t('seats.title', { count: next_seats.length, most })}</h2>
<ol class={{ shared: readonly }}>
  {#each seated as player, at (player.id)}
    {const { name } = $derived(player)}
    <Person {snapshot} {player}>
      {#if hosting && seats.length > 1}
        <SeatButton
          icon="up"
          word={t('seats.move-up.short')}
          label={t('seats.move-up', { name })}
          onclick={() => moveUp(at)}
        />
      {/if}
      {#if hosting && !player.person}
        <SeatButton
          icon="bot"
          word={t('ladder.swap.short')}
          label={t('ladder.swap', { name })}
          onclick={() => (swapping = player.id)}
        />
      {/if}
      {#if hosting && player.person && (player.mine || watching.length > 0 || seats.length === most)}
        <SeatButton
          icon="eye"
          word={t('seats.stand.short')}
          label={t('seats.stand', { name })}
          onclick={() => arrange(seats.filter((id) => id !== player.id))}
        />
      {/if}
      {@render remove(player)}
    </Person>
  {/each}
</ol>

{#if watching.length > 0}
  <h3>{t('seats.watching')}</h3>
  <ul>
    {#each watching as player (player.id)}
      <Person {snapshot} {player}>
        {#if hosting && seats.length < most}
          <SeatButton
            icon="plus"
            word={t('seats.seat.short')}
            label={t('seats.seat', { name: player.name })}
            onclick={() => arrange([...seats, player.id])}
          />
        {/if}
        {@render remove(player)}
      </Person>
    {/each}
  </ul>
{/if}

{#if !readonly && (hosting || (sitting && !snapshot.locked))}
  <div class="row">
    {#if hosting && next_seats.length < most}
      <button class="button wide" onclick={addBot}>
        <Icon name="bot" /><Ruby text={t('seats.add-bot')} />
      </button>
    {/if}
    {#if newcomer === null}
      <button class="button wide" onclick={() => (newcomer = sitting ? '' : settings.name)}>
        <Icon name="person" /><Ruby text={t(sitting ? 'seats.add-person' : 'join.sit')} />
      </button>
    {/if}
  </div>
  {#if newcomer !== null}
    <Entry
      label={t(sitting ? 'seats.their-name' : 'join.name')}
      action={t('join.sit')}
      bind:value={newcomer}
      onsubmit={join}
      {@attach offerTyping}
    />
    <AnimalPicker {players} onpick={join} />
  {/if}
{/if}

{#if hosting && bots.length > 0}
  <PaceChoice
    pace={snapshot.pace}
    onchange={(pace) => table.send({ type: 'set-timing', pace, timer: snapshot.timer })}
  />
{/if}

{#if hosting && swapped}
  <SwapBot {table} {snapshot} player={swapped} onclose={() => (swapping = null)} />
{/if}

<style>
  /* A shared screen is read from across the room, and cannot be scrolled. */
  .shared {
    --face: 3rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(11rem, 45%), 1fr));
    gap: var(--gap-s) var(--gap-l);
    font-size: var(--text-l);
  }
</style>
