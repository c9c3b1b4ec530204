<!-- Everyone's win chance, in a lane each: six lines in one frame cannot be read on a phone. -->
<script lang="ts">
  import { say, t } from '../../base/i18n/language.svelte';
  import type { Point, Review } from '../../base/protocol';
  import type { Query } from '../../base/route';
  import { momentLink } from '../../data/review-links';
  import { percent } from '../../stage/hints/chances';
  import Lane from './Lane.svelte';

  let { review, source, seat }: { review: Review; source: Query; seat: number } = $props();

  const TABLE_ROWS = 10;
  const { graph, names } = $derived(review);
  const last = $derived(graph.length - 1);
  const seats = $derived([seat, ...[...names.keys()].filter((each) => each !== seat)]);
  const rows = $derived(
    graph.filter((_, at) => at === last || at % Math.ceil(graph.length / TABLE_ROWS) === 0),
  );
  let cursor = $derived(last);
  /** Where a tap leads: a numbered mistake that is under the finger, or else the cursor. */
  let step = $derived(graph[cursor].number);

  const whenOf = ({ number, when }: Point) =>
    when ? say(when, { names, viewer: seat }) : t('review.after', { count: number });

  function point({ currentTarget, target, clientX }: PointerEvent & { currentTarget: Element }) {
    const { left, width } = currentTarget.querySelector('svg')!.getBoundingClientRect();
    const rank = (target as Element).closest('.rank')?.textContent;
    const mistake = rank ? review.mistakes[Number(rank) - 1].number : null;
    const wanted = mistake ?? ((clientX - left) / width) * graph[last].number;
    const gaps = graph.map(({ number }) => Math.abs(number - wanted));
    cursor = gaps.indexOf(Math.min(...gaps));
    step = mistake ?? graph[cursor].number;
  }

  function onkeydown({ key }: KeyboardEvent) {
    if (key === 'ArrowLeft') cursor = Math.max(0, cursor - 1);
    if (key === 'ArrowRight') cursor = Math.min(last, cursor + 1);
  }
</script>

<section class="panel stack" aria-labelledby="chances">
  <h2 id="chances">{t('review.graph')}</h2>
  <a
    class="graph"
    href={momentLink(source, seat, step)}
    draggable="false"
    onpointerdown={point}
    onpointermove={point}
    {onkeydown}
  >
    <span class="unseen">{t('review.open-at', { count: step })}</span>
    {#each seats as each (each)}<Lane {review} seat={each} {cursor} main={each === seat} />{/each}
    <p class="axis soft" aria-hidden="true">
      <span>{t('review.after', { count: 0 })}</span>
      <span>{whenOf(graph[cursor])}</span>
    </p>
  </a>
  <p class="soft">{t('review.graph-help')}</p>
  <details>
    <summary>{t('review.table')}</summary>
    <table>
      <thead>
        <tr>
          <th scope="col">{t('review.when')}</th>
          {#each seats as each (each)}<th scope="col"><bdi>{names[each]}</bdi></th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row.number)}
          {const { number, chances } = $derived(row)}
          <tr>
            <th scope="row">{whenOf(row)}</th>
            {#each seats as each (each)}<td>
                {percent(chances[each], number === review.graph.at(-1)?.number)}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </details>
</section>

<style>
  section {
    gap: var(--gap-s);
    padding-bottom: 0.3rem;
  }
  .graph {
    display: grid;
    gap: var(--gap-m);
    color: inherit;
    text-decoration: none;
    touch-action: pan-y pinch-zoom;
    -webkit-touch-callout: none;
  }
  .axis {
    display: flex;
    justify-content: space-between;
    padding-left: 4.5rem;
    font-size: var(--text-xs);
  }
  summary {
    font-size: var(--text-m);
  }
  table {
    width: 100%;
    margin-bottom: 0.5rem;
    font-size: var(--text-xs);
    table-layout: fixed;
    text-align: right;
  }
</style>
