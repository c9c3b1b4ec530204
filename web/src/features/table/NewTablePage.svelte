<!-- Either a game against bots, dealt at once, or a table to invite friends to. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../../base/i18n/language.svelte';
  import { lazily } from '../../base/net/lazy';
  import { Resource } from '../../base/resource.svelte';
  import { go } from '../../base/route';
  import { change, settings } from '../../base/settings.svelte';
  import { load, save } from '../../base/storage/saved';
  import { attempt } from '../../base/toast.svelte';
  import { botLevels, defaultOptions, gameInfo, usualPlayers } from '../../data/game-catalogue';
  import { liking } from '../../data/pace.svelte';
  import { openTable } from '../../data/tables';
  import { getGames } from '../../stage/game-ui';
  import { freeBots, personCalled } from '../../stage/identities';
  import Choice from '../../ui/Choice.svelte';
  import Entry from '../../ui/Entry.svelte';
  import GameOptions from '../../ui/GameOptions.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import AnimalPicker from './lobby/AnimalPicker.svelte';
  import FirstGameOffer from './lobby/FirstGameOffer.svelte';
  import PaceChoice from './lobby/PaceChoice.svelte';

  let {
    game,
    withBots,
    suited = false,
  }: { game: string; withBots: boolean; suited?: boolean } = $props();

  const games = getGames();
  const { Briefing } = $derived(games[game]);
  let typed = $state(settings.name);
  let players = $state(untrack(() => usualPlayers(game)));
  const SUITED = 'suited';
  const levels = $derived([...(gameInfo(game).ratings ? [SUITED] : []), ...botLevels()]);
  let level = $state(untrack(() => firstLevel()));
  const isSuited = $derived(withBots && level === SUITED);
  const chosenLevel = async () =>
    isSuited ? (await lazily(import('../progress/summary'))).suitedLevel(game) : level;
  const nearest = new Resource(async () => isSuited && chosenLevel());
  let options = $state.raw(untrack(() => defaultOptions(game)));

  let hasLeft = false; // the web app's first table waits for its download
  onDestroy(() => (hasLeft = true));

  /** The one that was last played against. */
  function firstLevel(): string {
    const wanted = suited ? SUITED : load('opponents', { level: '' }).level;
    return levels.includes(wanted) ? wanted : 'normal';
  }

  async function open() {
    const host = personCalled(withBots && !typed.trim() ? t('new.anonymous') : typed);
    const cast = withBots ? freeBots([host]).slice(0, players - 1) : [];
    const { pace } = liking;
    await attempt(async () => {
      const chosen = await chosenLevel();
      const bots = cast.map((bot) => ({ ...bot, level: chosen }));
      const code = await openTable({ game, options, ...host, bots, pace, deal: withBots });
      change({ name: typed.trim() });
      if (withBots) save('opponents', { level });
      if (!hasLeft) go({ t: code }, 'replace');
    });
  }
</script>

<Page title={t(withBots ? 'new.bots' : 'new.friends', { game })} {game}>
  {#if withBots}<FirstGameOffer {game} {options} onchange={(chosen) => (options = chosen)} />{/if}
  <section class="panel stack">
    <Entry
      label={t(withBots ? 'new.optional-name' : 'join.name')}
      action={t(withBots ? 'lobby.deal' : 'new.open')}
      bind:value={typed}
      onsubmit={open}
    />
    <AnimalPicker chosen={personCalled(typed).avatar} onpick={(name) => (typed = name)} />
    {#if withBots}
      <Choice
        label={t('new.players')}
        values={gameInfo(game).players}
        value={players}
        name={String}
        onchange={(count) => (players = count)}
      />
      <Choice
        label={t('seats.level')}
        values={levels}
        value={level}
        name={(each) => t(`bot.level.${each}`)}
        onchange={(chosen) => (level = chosen)}
        menu
      />
      {#if nearest.failure}
        <Loading resource={nearest} />
      {:else if nearest.value}
        <p class="soft">{t('new.suited', { level: nearest.value })}</p>
      {/if}
      <PaceChoice pace={liking.pace} />
      <GameOptions {game} {options} onchange={(chosen) => (options = chosen)} />
    {:else}
      <p class="soft">{t('new.next')}</p>
    {/if}
  </section>
  {#if Briefing}<section class="panel stack"><Briefing {options} /></section>{/if}
</Page>
