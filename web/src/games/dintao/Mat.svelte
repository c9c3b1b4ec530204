<!-- A village's cards on the ground. Those too small to be tapped are only to be looked at. -->
<script lang="ts">
  import { copiesOf } from '../../stage/copies';
  import Mark from '../../stage/Mark.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import Face from './Face.svelte';
  import { GAP, type MatFit, PADDING } from './mat';
  import { byColour } from './order';
  import Pile from './Pile.svelte';
  import type { Taps } from './taps.svelte';

  interface Props {
    place: string;
    cards: string[];
    fit: MatFit;
    label: string;
    taps: Taps;
    /** They are a hand, shown face up. */
    held?: boolean;
  }
  let { place, cards, fit, label, taps, held = false }: Props = $props();

  const copies = $derived(copiesOf(place, byColour(cards)));
</script>

<div
  class={['mat', { held, tappable: fit.isTappable }]}
  style:width="{fit.width}px"
  style:height="{fit.height}px"
  style:padding="{PADDING}px"
  style:--card="{fit.card}px"
  style:--pile-gap="{GAP}px"
>
  {#if fit.isTappable}
    <Pile {place} {cards} shape={fit.shape} {label} {taps} />
  {:else}
    <div class="cards" data-place={place}>
      {#each copies as copy (copy.id)}
        <span data-card={copy.name} class={{ chosen: taps.isSelected(place, copy, copies) }}>
          <Face name={copy.name} shape="tile" options={taps.view.options} />
          <Mark id={copy.id} />
        </span>
      {/each}
    </div>
  {/if}
  {#if held}<span class="icon"><Icon name="hand" /></span>{/if}
</div>

<style>
  .mat {
    position: relative;
    border-radius: 0.35rem;
    background: var(--mat-colour);
    box-shadow: 0 0.12rem 0 var(--colour);
  }
  .held {
    background: var(--surface);
    box-shadow: none;
  }
  .tappable {
    pointer-events: auto;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--pile-gap);
    height: 100%;
  }
  .cards > span {
    position: relative;
    width: var(--card);
  }
  .chosen {
    border-radius: 0.25rem;
    box-shadow: 0 0 0 0.15rem var(--ink);
  }
  .icon {
    position: absolute;
    top: 0;
    left: -0.3em;
    display: grid;
    padding: 0.15em;
    border-radius: 50%;
    background: var(--ink);
    color: var(--ground);
  }
</style>
