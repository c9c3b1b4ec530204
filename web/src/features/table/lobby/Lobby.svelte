<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import type { Snapshot } from '../../../base/protocol';
  import { href } from '../../../base/route';
  import { attempt } from '../../../base/toast.svelte';
  import { gameInfo, type Options } from '../../../data/game-catalogue';
  import type { LiveTable } from '../../../data/table.svelte';
  import { getGames } from '../../../stage/game-ui';
  import Icon from '../../../ui/art/Icon.svelte';
  import GameOptions from '../../../ui/GameOptions.svelte';
  import Invitation from '../../../ui/invitation/Invitation.svelte';
  import WhoLearnsWhat from '../../../ui/invitation/WhoLearnsWhat.svelte';
  import Page from '../../../ui/Page.svelte';
  import ReadingAids from '../../../ui/ReadingAids.svelte';
  import Ruby from '../../../ui/Ruby.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Claims from '../seats/Claims.svelte';
  import HostAway from '../seats/HostAway.svelte';
  import Returning from '../seats/Returning.svelte';
  import SeatStatus from '../seats/SeatStatus.svelte';
  import FirstGameOffer from './FirstGameOffer.svelte';
  import Join from './Join.svelte';
  import OpenHandsSwitch from './OpenHandsSwitch.svelte';
  import Seats from './Seats.svelte';
  import TableSettings from './TableSettings.svelte';

  let { table, snapshot, screen }: { table: LiveTable; snapshot: Snapshot; screen: boolean } =
    $props();

  const games = getGames();
  const { game, options, players, next_seats } = $derived(snapshot);
  const ui = $derived(games[game]);
  const hosting = $derived(snapshot.hosting && !screen);
  const sitting = $derived(players.some((player) => player.mine));
  const visiting = $derived(!screen && !hosting && !sitting);
  const short = $derived(gameInfo(game).players[0] - next_seats.length);
  const host = $derived(players.find((player) => player.host));
  const hasBot = $derived(players.some((player) => !player.person));
  let reading = $state(false);

  const configure = (options: Options) =>
    attempt(() => table.request({ type: 'configure', game, options }));
</script>

{#snippet seating()}
  <section class="panel stack">
    <Seats {table} {snapshot} readonly={screen} />
    {#if !screen}<OpenHandsSwitch {table} {snapshot} />{/if}
    {#if hosting && !sitting}<Returning {table} {snapshot} />{/if}
  </section>
{/snippet}

<Page title={t(`game.${game}`)} {game} wide>
  <div class="claims stack"><Claims {table} {snapshot} /></div>
  <div class={['columns', { screen }]}>
    <div class="stack">
      {#if hosting && snapshot.results.length === 0}
        <FirstGameOffer {game} {options} code={table.code} onchange={configure} />
      {/if}
      {#if visiting}
        <section class="panel stack"><Join {table} {snapshot} /><WhoLearnsWhat /></section>
      {:else if hosting || screen}
        <section class="panel stack">
          <Invitation
            code={table.code}
            guests={players.filter((p) => p.person && !p.mine).length}
            large={screen}
          />
        </section>
      {/if}
      {#if !hosting && !screen}<ReadingAids />{/if}
      {#if !screen}{@render seating()}{/if}
      {#if !visiting && !hosting && !screen}
        <section class="panel stack"><Invitation code={table.code} invited /></section>
      {/if}
    </div>
    <div class="stack">
      {#if screen}{@render seating()}{/if}
      <section class="panel stack">
        <GameOptions {game} {options} disabled={!hosting} onchange={configure} />
        {#if !hosting}<p><Ruby text={t(`${game}.pitch`)} /></p>{/if}
        {#if !screen}
          <button class="button" onclick={() => (reading = true)}>
            <Icon name="book" /><Ruby text={t('app.rules')} />
          </button>
        {/if}
      </section>
      {#if !screen}<TableSettings {table} {snapshot} hasBot={hasBot && hosting} />{/if}
      {#if hosting}<ReadingAids />{/if}
      {#if ui.Briefing}<section class="panel stack">
          <ui.Briefing {options} />
        </section>{/if}
    </div>
  </div>

  {#if !visiting}
    <div class="deal panel">
      <div>
        <p role="status">
          {#if hosting && short > 0}{t('lobby.short', { count: short })}
          {:else if hosting}{t('lobby.ready', { count: next_seats.length })}
          {:else if host}{t('lobby.waiting-for', { name: host.name })}
          {:else}{t('lobby.waiting')}{/if}
        </p>
        <HostAway {table} {snapshot} />{#if !screen && !hosting}<SeatStatus {snapshot} />{/if}
      </div>
      {#if hosting}
        <button
          class="button primary"
          disabled={short > 0}
          onclick={() => table.send({ type: 'deal' })}
        >
          <Icon name="deck" /><Ruby text={t('lobby.deal')} />
        </button>
      {:else if screen}
        <a class="button" href={href({ t: table.code })}>{t('lobby.leave-screen')}</a>
      {/if}
    </div>
  {/if}
</Page>

{#if reading}
  <Sheet title={t('app.rules')} onclose={() => (reading = false)}><ui.Rules {options} /></Sheet>
{/if}

<style>
  .claims {
    position: sticky;
    z-index: var(--z-badge);
    top: max(0.4rem, env(safe-area-inset-top));
    gap: var(--gap-xs);
    max-height: 50vh;
    overflow-y: auto;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
  .claims:not(:has(:global(*))) {
    display: none;
  }
  @media (--wide) {
    .screen {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    }
  }
  .deal {
    position: sticky;
    z-index: var(--z-lifted);
    bottom: max(0.5rem, env(safe-area-inset-bottom));
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap-l);
    padding: 0.5rem 0.5rem 0.5rem 1rem;
    background: var(--raised);
    box-shadow: var(--shadow);
    font-weight: 600;
  }
  .deal .primary {
    min-width: 8rem;
    font-size: var(--text-l);
  }
</style>
