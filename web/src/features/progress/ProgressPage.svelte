<!-- How a player is getting on at one game. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { Resource } from '../../base/resource.svelte';
  import { gameCatalogue, gameInfo } from '../../data/game-catalogue';
  import GameTabs from '../../ui/GameTabs.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import GameList from './GameList.svelte';
  import LevelResults from './LevelResults.svelte';
  import RatingPanel from './RatingPanel.svelte';
  import { historyOf, ownGames } from './summary';
  import Tallies from './Tallies.svelte';
  import Transfer from './Transfer.svelte';

  let { game }: { game: string } = $props();

  const { ratings } = $derived(gameInfo(game));
  const history = new Resource(() => historyOf(game));
</script>

<Page title={t('progress.title')} {game} wide>
  <GameTabs page="progress" {game} games={gameCatalogue.games} />
  {#if history.value && !history.failure}
    {const games = $derived(history.value)}
    {const own = $derived(ownGames(games))}
    {#if ratings}
      <div class="columns">
        <div class="stack">
          <RatingPanel {game} {games} ladder={ratings.levels} />
        </div>
        {#if own.length > 0}
          <div class="stack">
            <LevelResults games={own} />
            <Tallies {game} games={own} expert={ratings.expert} />
          </div>
        {/if}
      </div>
    {/if}
    {#if games.length > 0}<GameList {games} ladder={ratings?.levels ?? {}} />{/if}
    <Transfer onchange={history.load} />
  {:else}
    <Loading resource={history} />
  {/if}
</Page>
