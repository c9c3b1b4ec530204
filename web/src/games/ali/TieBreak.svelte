<!-- The kept cards of the players who are level, in the order in which they are compared. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { AliView, View } from '../../base/protocol';
  import { countOf } from '../../stage/copies';
  import Face from './Face.svelte';
  import { facts } from './facts';

  let { view, seats, names }: { view: View; seats: number[]; names: string[] } = $props();

  const { kept } = $derived(view as AliView);
</script>

<table>
  <caption class="soft">{t('ali.tie-break')}</caption>
  <thead>
    <tr>
      <td></td>
      {#each facts().rules as rule (rule)}
        <th scope="col">
          <Face name={rule} shape="tile" options={view.options} />
          <span class="unseen">{t(`ali.card.${rule}`)}</span>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each seats as seat (seat)}
      <tr class={{ winner: view.winners.includes(seat) }}>
        <th scope="row"><bdi>{names[seat]}</bdi></th>
        {#each facts().rules as rule (rule)}<td>{countOf(kept[seat], rule)}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
    font-size: var(--text-m);
    text-align: center;
  }
  caption,
  [scope='row'] {
    text-align: start;
  }
  th {
    padding: 0.2rem;
  }
  [scope='col'] {
    position: relative;
    width: 15%;
    min-width: var(--touch);
    padding: 1px;
  }
  [scope='col'] > :global(.face) {
    max-width: calc(1.25 * var(--touch));
    margin-inline: auto;
  }
  .winner {
    background: var(--raised);
    font-weight: 700;
  }
</style>
