<!-- Cards side by side, each of which can be tapped. -->
<script lang="ts">
  import Card from '../../play/Card.svelte';
  import { copiesOf } from '../../play/copies';
  import { byColour } from './order';
  import type { Taps } from './taps.svelte';

  interface Props {
    place: string;
    cards: string[];
    taps: Taps;
    label: string;
    shape?: 'card' | 'tile';
    /** Shown when there are no cards. */
    empty?: string;
  }
  let { place, cards, taps, label, shape, empty }: Props = $props();

  const copies = $derived(copiesOf(place, byColour(cards)));
</script>

<div class="pile" data-place={place} role="group" aria-label={label}>
  {#each copies as copy (copy.id)}
    <Card
      name={copy.name}
      {shape}
      target={taps.card(place, copy)}
      selected={taps.isSelected(place, copy, copies)}
    />
  {:else}
    {#if empty}<p>{empty}</p>{/if}
  {/each}
</div>

<style>
  .pile {
    display: flex;
    flex-wrap: wrap;
    align-content: var(--pile-align, flex-start);
    justify-content: var(--pile-justify, flex-start);
    gap: var(--pile-gap, 0.14rem);
    min-height: var(--card);
  }
  p {
    align-self: center;
    padding: 0.5rem 0.25rem;
    color: var(--soft);
    font-size: 0.8rem;
  }
</style>
