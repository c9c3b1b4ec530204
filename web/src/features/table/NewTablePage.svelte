<!-- Either a game against bots, dealt at once, or a table to invite friends to. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../../base/i18n/language.svelte';
  import { Resource } from '../../base/resource.svelte';
  import { go } from '../../base/route';
  import { change, settings } from '../../base/settings.svelte';
  import { load, save } from '../../base/storage/saved';
  import { attempt } from '../../base/toast.svelte';
  import { defaultOptions, gameCatalogue, gameInfo } from '../../data/game-catalogue';
  import { beatenAt, nextAbove, playersFor, rungOf, tableOf } from '../../data/ladder';
  import { liking } from '../../data/pace.svelte';
  import { openTable } from '../../data/tables';
  import { getGames } from '../../stage/game-ui';
  import { botAmong, personCalled } from '../../stage/identities';
  import Choice from '../../ui/Choice.svelte';
  import Entry from '../../ui/Entry.svelte';
  import GameOptions from '../../ui/GameOptions.svelte';
  import Page from '../../ui/Page.svelte';
  import Ladder from './Ladder.svelte';
  import AnimalPicker from './lobby/AnimalPicker.svelte';
  import FirstGameOffer from './lobby/FirstGameOffer.svelte';
  import PaceChoice from './lobby/PaceChoice.svelte';

  let { game, withBots, bot = '' }: { game: string; withBots: boolean; bot?: string } = $props();

  const games = getGames();
  const { Briefing } = $derived(games[game]);
  let typed = $state(settings.name);
  const lastChosen = () => load<Record<string, string>>('opponents', {});
  const beaten = new Resource(() => beatenAt(game));
  let picked = $state(untrack(() => (rungOf(bot) >= 0 ? bot : null)));
  const level = $derived(picked ?? suggested(beaten.value ?? []));
  let count: number | null = $state(null);
  const players = $derived(count ?? playersFor(game, level));
  const seated = $derived(tableOf(level, players));
  let options = $state.raw(untrack(() => defaultOptions(game)));

  let hasLeft = false; // the web app's first table waits for its download
  onDestroy(() => (hasLeft = true));

  /** The one that was last chosen, until it is beaten, and then the next to beat. */
  function suggested(beaten: string[]): string {
    const last = lastChosen()[game] ?? '';
    if (rungOf(last) >= 0 && !beaten.includes(last)) return last;
    return nextAbove(game, beaten) ?? gameCatalogue.ladder.at(-1)!;
  }

  async function open() {
    const host = personCalled(withBots && !typed.trim() ? t('new.anonymous') : typed);
    const { pace } = liking;
    await attempt(async () => {
      const bots: ReturnType<typeof botAmong>[] = [];
      if (withBots) for (const each of seated) bots.push(botAmong(each, [host, ...bots]));
      const code = await openTable({ game, options, ...host, bots, pace, deal: withBots });
      change({ name: typed.trim() });
      if (withBots) save('opponents', { ...lastChosen(), [game]: level });
      if (!hasLeft) go({ t: code }, 'replace');
    });
  }
</script>

<Page title={t(withBots ? 'new.bots' : 'new.friends', { game })} {game}>
  {#if withBots}<FirstGameOffer {game} {options} onchange={(chosen) => (options = chosen)} />{/if}
  <section class="panel stack">
    <div class={['stack', { versus: withBots }]}>
      <div class="stack">
        <Entry
          label={t(withBots ? 'new.optional-name' : 'join.name')}
          action={t(withBots ? 'lobby.deal' : 'new.open')}
          bind:value={typed}
          onsubmit={open}
        />
        <AnimalPicker chosen={personCalled(typed).avatar} onpick={(name) => (typed = name)} />
      </div>
      {#if withBots}
        <Ladder
          {game}
          chosen={level}
          {seated}
          beaten={beaten.value ?? []}
          onpick={(each) => (picked = each)}
        />
      {/if}
    </div>
    {#if withBots}
      <Choice
        label={t('new.players')}
        values={gameInfo(game).players}
        value={players}
        name={String}
        onchange={(chosen) => (count = chosen)}
      />
      <PaceChoice pace={liking.pace} />
      <GameOptions {game} {options} onchange={(chosen) => (options = chosen)} />
    {:else}
      <p class="soft">{t('new.next')}</p>
    {/if}
  </section>
  {#if Briefing}<section class="panel stack"><Briefing {options} /></section>{/if}
</Page>

<style>
  /* On a phone on its side, the opponents are beside Deal, and not out of sight under it. */
  @media (--broad) and (--low) {
    .versus {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
      column-gap: var(--gap-l);
    }
  }
</style>
