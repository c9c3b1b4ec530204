<!-- A finished round, to be read at leisure while the table behind it plays on. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { AliView } from '../../base/protocol';
  import { getStage } from '../../stage/scene';
  import Ruby from '../../ui/Ruby.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Face from './Face.svelte';
  import Outcome from './Outcome.svelte';
  import { type Round, slotsOf, totalOf } from './round';

  let { round, onclose }: { round: Round; onclose: () => void } = $props();

  const stage = getStage();
  const { sitters, view } = $derived(stage.scene);
  /** Round the table from the viewer, whose own result matters most. */
  const seats = $derived(
    round.played.map((_, step, { length }) => ((view.seat ?? 0) + step) % length),
  );
</script>

<Sheet
  title={t('ali.results', { round: round.number, rounds: (view as AliView).rounds })}
  {onclose}
>
  <ul class="stack">
    {#each seats as seat (seat)}
      {const slots = $derived(slotsOf(round.played[seat]))}
      {const verdict = $derived(round.verdicts[seat])}
      <li>
        {#each slots as name, index (index)}
          <span>
            {#if name}
              <Face {name} shape="tile" options={view.options} />
              <span class="unseen">{t(`ali.card.${name}`)}</span>
            {/if}
          </span>
        {/each}
        <div>
          <h3><bdi>{sitters[seat]?.name ?? t('ali.dummy')}</bdi></h3>
          {#if verdict}<p class="soft"><Outcome rule={slots[1]!} {verdict} final /></p>{/if}
        </div>
      </li>
    {/each}
  </ul>
  {#snippet footer()}
    <b><Ruby text={t('ali.total', { total: totalOf(round) })} /></b>
    <button class="button primary wide" onclick={onclose}>
      <Ruby text={t('ali.verb.next-round')} />
    </button>
  {/snippet}
</Sheet>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: var(--touch) var(--touch) minmax(0, 1fr);
    align-items: center;
    gap: var(--gap-s);
    line-height: 1.2;
  }
  :global([data-large-text]) :is(h3, p) {
    font-size: var(--text-s);
  }
</style>
