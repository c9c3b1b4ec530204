<script lang="ts">
  import { language, t } from '../../base/i18n/language.svelte';
  import type { Snapshot } from '../../base/protocol';
  import { go } from '../../base/route';
  import { attempt } from '../../base/toast.svelte';
  import { gameCatalogue, gameInfo, withDefaults } from '../../data/game-catalogue';
  import { openMeetup } from '../../data/meetups';
  import { liking } from '../../data/pace.svelte';
  import { getGames } from '../../stage/game-ui';
  import { characters } from '../../stage/identities';
  import Choice from '../../ui/Choice.svelte';
  import Entry from '../../ui/Entry.svelte';
  import GameOptions from '../../ui/GameOptions.svelte';
  import HintSwitch from '../table/lobby/HintSwitch.svelte';
  import Timing from '../table/lobby/Timing.svelte';
  import Options from './Options.svelte';

  const games = getGames();
  const USUAL_SIZE = 4;
  let lesson = $state(true);
  const offered = $derived(gameCatalogue.games.filter((game) => game.has_class_lesson || !lesson));
  let game = $derived(offered[0].name);
  let options = $derived(withDefaults(game, lesson ? gameInfo(game).presets['first-game'] : {}));
  let size = $derived(Math.min(USUAL_SIZE, gameInfo(game).players.at(-1)!));
  let ranked = $derived(!lesson);
  let timing: Pick<Snapshot, 'pace' | 'timer'> = $state.raw({ pace: liking.pace, timer: 0 });
  let hints = $state(true);
  let title = $state('');
  const { Briefing } = $derived(games[game]);
  const date = $derived(new Date().toLocaleDateString(language(), { dateStyle: 'medium' }));
  const usualTitle = $derived(t(`meetup.title.${lesson ? 'lesson' : 'night'}`, { date }));

  const open = () =>
    attempt(async () => {
      const bot_names = characters().map(({ name }) => name);
      const chosen = { game, options, size, ranked, hints, lesson, bot_names, ...timing };
      go({ t: await openMeetup({ ...chosen, title: title.trim() || usualTitle }) });
    });
</script>

<section class="panel stack">
  <Choice
    label={t('meetup.kind')}
    hint={t(`meetup.about.${lesson ? 'lesson' : 'night'}`)}
    values={[true, false]}
    value={lesson}
    name={(each) => t(`meetup.kind.${each ? 'lesson' : 'night'}`)}
    onchange={(chosen) => (lesson = chosen)}
  />
  {#if lesson}<p class="soft">{t('meetup.no-network')}</p>{/if}
  <Choice
    label={t('lobby.game')}
    values={offered.map(({ name }) => name)}
    value={game}
    name={(name) => t(`game.${name}`)}
    onchange={(name) => (game = name)}
    disabled={offered.length === 1}
  />
  <Options
    {game}
    {size}
    {ranked}
    onchange={(change) => ({ size, ranked } = { size, ranked, ...change })}
  />
  <GameOptions {game} {options} onchange={(chosen) => (options = chosen)} />
  <Timing {...timing} onchange={(chosen) => (timing = chosen)} />
  <HintSwitch {game} {hints} onchange={(chosen) => (hints = chosen)} />
  <Entry
    label={t('meetup.title')}
    action={t('meetup.open')}
    placeholder={usualTitle}
    bind:value={title}
    onsubmit={open}
  />
</section>
{#if Briefing}<section class="panel stack"><Briefing {options} /></section>{/if}
