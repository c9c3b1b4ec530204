<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { gameCatalogue } from '../../data/game-catalogue';
  import type { KeptGame } from '../../data/history';
  import { levelName } from '../../stage/identities';
  import { resultsAgainst } from './summary';

  let { games }: { games: KeptGame[] } = $props();

  const { bots, ladder } = gameCatalogue;
  const met = $derived(bots.filter((level) => games.some(({ levels }) => levels.includes(level))));
</script>

<section class="panel stack" aria-labelledby="against">
  <h2 id="against">{t('progress.against')}</h2>
  <table>
    <thead>
      <tr class="soft">
        {#each ['level', 'games', 'wins', 'ahead'] as column (column)}
          <th scope="col">{t(`progress.column.${column}`)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each new Set([...ladder, ...met]) as level (level)}
        {const results = $derived(resultsAgainst(level, games))}
        <tr>
          <th scope="row">{levelName(level)}</th>
          <td>{results.games}</td>
          <td>{results.games ? results.wins : '–'}</td>
          <td>{results.games ? `${Math.round(100 * results.ahead)}%` : '–'}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  table {
    text-align: end;
  }
  th:first-child {
    text-align: start;
  }
  thead th {
    font-weight: 400;
  }
</style>
