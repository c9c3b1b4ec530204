<!-- The costliest decisions, each with its better move hidden until asked for, and the best. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { capitalised } from '../../base/i18n/format';
  import { say, t } from '../../base/i18n/language.svelte';
  import type { Hint, Review } from '../../base/protocol';
  import type { Query } from '../../base/route';
  import { momentLink, retryLink } from '../../data/review-links';
  import { gap, percent } from '../../stage/hints/chances';
  import { reasonFor } from '../../stage/hints/words';
  import Icon from '../../ui/art/Icon.svelte';

  interface Props {
    review: Review;
    source: Query;
    seat: number;
    /** A draft links to nothing, since to leave the page is to leave the line. */
    isDraft: boolean;
  }
  let { review, source, seat, isDraft }: Props = $props();

  const { names, mistakes, judged, decisions } = $derived(review);
  const cast = $derived({ names, viewer: seat });
  const best = $derived(review.best?.find((each) => each.seat === seat));
  const shown = new SvelteSet<number>();
</script>

{#snippet move(kind: 'played' | 'better' | 'runner-up', hint: Hint)}
  <div class={kind}>
    <dt>{t(`review.${kind}`)}</dt>
    <dd>{capitalised(say(hint.label, cast))}</dd>
    <dd class="chance">{percent(hint.win_chance)}</dd>
  </div>
{/snippet}

{#snippet why(hint: Hint)}
  <div>
    <dt>{t('review.why')}</dt>
    <dd class="reason">{reasonFor(hint, cast)}</dd>
  </div>
{/snippet}

{#snippet see(number: number)}
  {#if !isDraft}
    <a class="button wide" href={momentLink(source, seat, number)}>
      {t('review.see')}<Icon name="forward" />
    </a>
  {/if}
{/snippet}

<section class="panel stack" aria-labelledby="costliest">
  <h2 id="costliest">{t('review.costliest', { name: names[seat] })}</h2>
  <ol class="stack">
    {#each mistakes as mistake, index (mistake.number)}
      {const { number, when, played, better } = $derived(mistake)}
      <li class="decision mistake">
        <h3>
          <span class="rank">{index + 1}</span>{when
            ? say(when, cast)
            : t('review.move', { number: number + 1 })}
        </h3>
        <dl>
          {@render move('played', played)}
          {#if shown.has(number)}
            {@render move('better', better)}
            {@render why(better)}
          {/if}
        </dl>
        <p class="soft">{t('review.cost', { count: gap(played.win_chance, better.win_chance) })}</p>
        <div class="row">
          {#if !isDraft}
            <a class="button primary wide" href={retryLink(source, mistake)}>
              <Icon name="undo" />{t('second-try.again')}
            </a>
          {/if}
          {#if !shown.has(number)}
            <button class="button wide" onclick={() => shown.add(number)}>
              {t('second-try.show')}
            </button>
          {:else}
            {@render see(number)}
          {/if}
        </div>
      </li>
    {:else}
      <li>{t(judged === 0 ? 'review.nothing' : 'review.clean')}</li>
    {/each}
  </ol>
  {#if best}
    <h2>{t('review.best', { name: names[seat] })}</h2>
    <div class="decision best">
      <h3><span class="rank" aria-hidden="true">★</span>{say(best.when, cast)}</h3>
      <dl>
        {@render move('played', best.played)}
        {@render move('runner-up', best.runner_up)}
        {@render why(best.played)}
      </dl>
      {@render see(best.number)}
    </div>
  {/if}
  {#if judged > 0}<p class="soft">{t('review.method', { judged, decisions })}</p>{/if}
</section>

<style>
  .decision {
    display: grid;
    gap: var(--gap-s);
    padding: 0.6rem 0.7rem;
    border-radius: var(--radius);
    background: var(--raised);
  }
  h3 {
    display: flex;
    align-items: center;
    gap: var(--gap-s);
  }
  .rank {
    font-size: var(--text-m);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: baseline;
    gap: var(--gap-xs) var(--gap-m);
    font-size: var(--text-m);
    line-height: 1.25;
  }
  dl div {
    display: contents;
  }
  dt {
    color: var(--soft);
    font-size: var(--text-s);
  }
  .chance {
    font-weight: 700;
    text-align: right;
  }
  .reason {
    grid-column: 2 / -1;
  }
  .better dd,
  .best .played dd {
    color: var(--good);
    font-weight: 700;
  }
</style>
