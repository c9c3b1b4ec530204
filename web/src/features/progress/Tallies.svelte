<!-- How often each thing comes off for the player, beside how often it does for `expert`. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { Tally } from '../../base/protocol';
  import type { KeptGame } from '../../data/history';
  import { isPrinted } from '../../data/options';
  import { levelName } from '../../stage/identities';
  import { tallyOf } from './summary';

  let { game, games, expert }: { game: string; games: KeptGame[]; expert: Record<string, Tally> } =
    $props();

  /** `expert` was measured under the printed rules. */
  const comparable = $derived(games.filter(({ record }) => isPrinted(game, record.options ?? {})));
</script>

{#snippet bar({ successes, chances }: Tally)}
  {const share = $derived(`${Math.round((100 * successes) / Math.max(chances, 1))}%`)}
  <span style:width={share}></span><b>{chances > 0 ? share : '–'}</b>
{/snippet}

<section class="panel stack" aria-labelledby="tallies">
  <h2 id="tallies">{t(`${game}.tallies.title`)}</h2>
  <table>
    <thead>
      <tr class="soft">
        <td></td>
        <th scope="col">{t('progress.you')}</th>
        <th scope="col">{levelName('expert')}</th>
      </tr>
    </thead>
    <tbody>
      {#each Object.entries(expert) as [thing, theirs] (thing)}
        <tr>
          <th scope="row">{t(`${game}.${thing}`)}</th>
          <td class="own">{@render bar(tallyOf(thing, comparable))}</td>
          <td>{@render bar(theirs)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft">
    {t(`${game}.tallies.about`)}
    {t('progress.printed-games', { count: comparable.length })}
  </p>
</section>

<style>
  table {
    width: 100%;
    border-spacing: 0.25rem;
    font-size: var(--text-m);
    table-layout: fixed;
    text-align: start;
  }
  th {
    text-align: start;
  }
  thead th {
    width: 29%;
    font-weight: 400;
  }
  tbody td {
    position: relative;
    padding-inline: 0.3rem;
    background: var(--ground);
  }
  span {
    position: absolute;
    inset: 0 auto 0 0;
    background: var(--soft);
    opacity: 0.3;
  }
  .own span {
    background: var(--accent);
    opacity: 0.4;
  }
  b {
    position: relative;
  }
</style>
