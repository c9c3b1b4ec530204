<!-- A troupe's places: what each one needs, or the card that the viewer has for it. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { Filler } from '../../base/protocol';
  import type { Options } from '../../data/game-catalogue';
  import Icon from '../../ui/art/Icon.svelte';
  import { PALETTE } from './art/palette';
  import Face from './Face.svelte';
  import { facts } from './facts';

  interface Props {
    troupe: string;
    options: Options;
    fillers?: (Filler | null)[];
    /** There is room to write what each place needs. */
    named?: boolean;
    /** A card that is tried in one of the places. */
    trial?: { card: string; at: number };
  }
  let { troupe, options, fillers, named = false, trial }: Props = $props();

  const { cards, troupes } = $derived(facts(options));
  const ICONS = { courtyard: 'check', hand: 'hand', volunteers: 'plus' } as const;
  const WAVES = 'M-7,-2q2.3,-3 4.7,0t4.6,0t4.7,0M-7,3q2.3,-3 4.7,0t4.6,0t4.7,0';
  const needOf = (place: string) =>
    t(place in cards ? `dintao.card.${place}` : `dintao.need.${place}`);
  const labelOf = (place: string) =>
    t(place in cards ? `dintao.card.${place}` : `dintao.need.${place}.short`);
</script>

<ul class={{ named }}>
  {#each troupes[troupe].places as place, index (index)}
    {const filler = $derived(fillers?.[index])}
    {const tried = $derived(trial?.at === index ? trial.card : undefined)}
    <li class={{ missing: filler === null && !tried, tried }} title={needOf(place)}>
      <div class="tile">
        {#if tried || filler || place in cards}
          <Face name={tried ?? filler?.card ?? place} shape="tile" {options} />
        {:else if place in PALETTE}
          <svg viewBox="-10 -10 20 20" style:background={PALETTE[place].main} aria-hidden="true">
            <path d={PALETTE[place].mark} fill={PALETTE[place].text} />
          </svg>
        {:else}
          <svg viewBox="-10 -10 20 20" class="sea" aria-hidden="true"><path d={WAVES} /></svg>
        {/if}
        {#if filler}
          {#if !tried}
            <span class="source {filler.source}"><Icon name={ICONS[filler.source]} /></span>{/if}
          <span class="unseen">{t('dintao.guide.filled', { ...filler })}</span>
        {:else}
          <span class="unseen">
            {fillers ? t('dintao.guide.lacks', { need: needOf(place) }) : needOf(place)}
          </span>
        {/if}
      </div>
      {#if named}<small aria-hidden="true">{labelOf(place)}</small>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    gap: calc(var(--place, 2rem) / 10);
  }
  .tile {
    position: relative;
  }
  small {
    display: block;
    margin-top: 0.3em;
    color: var(--soft);
    font-size: var(--text-xs);
    overflow-wrap: normal;
    line-height: 1.1;
    text-align: center;
  }
  li {
    flex: 0 1 var(--place, 2rem);
    width: var(--place, 2rem);
  }
  /* A name may be wider than its tile. */
  .named {
    flex-wrap: wrap;
  }
  .named li {
    flex: none;
    width: min-content;
  }
  .named .tile {
    width: var(--place);
    margin-inline: auto;
  }
  svg {
    display: block;
    border-radius: 16%;
  }
  .sea {
    background: var(--sea);
    fill: none;
    stroke: var(--foam);
    stroke-width: 1.6;
    stroke-linecap: round;
  }
  .missing .tile {
    border-radius: 16%;
    outline: 1px dashed var(--soft);
    outline-offset: -1px;
  }
  .missing .tile > :global(:first-child) {
    opacity: 0.4;
  }
  .tried .tile {
    z-index: var(--z-raised);
    border-radius: 16%;
    outline: 2px solid var(--white);
    box-shadow: 0 0 0.5rem 0.25rem var(--lit);
  }
  .source {
    position: absolute;
    right: -8%;
    bottom: -14%;
    display: grid;
    padding: 0.08em;
    border-radius: 50%;
    background: var(--ink);
    color: var(--ground);
    font-size: calc(var(--place, 2rem) * 0.42);
  }
  .courtyard {
    background: var(--good);
  }
  .volunteers {
    background: var(--accent);
  }
</style>
