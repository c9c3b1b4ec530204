<!-- A player's kept rule cards as a tally, which shows how near each bonus is. -->
<script lang="ts">
  import type { Options } from '../../data/game-catalogue';
  import { countOf } from '../../stage/copies';
  import Face from './Face.svelte';
  import { facts } from './facts';

  let { cards, options }: { cards: string[]; options: Options } = $props();
</script>

<span class={['kept', { empty: cards.length === 0 }]}>
  {#each facts().rules as name (name)}
    {const count = $derived(countOf(cards, name))}
    <span class={['kind', { none: count === 0 }]} data-card={name}>
      <Face {name} shape="tile" {options} />
      <span class="pips">
        {#each { length: Math.max(count, facts().with_set_bonus.includes(name) ? facts().set_size : 1) }, at}
          <i class={{ on: at < count }}></i>
        {/each}
      </span>
    </span>
  {/each}
</span>

<style>
  .kept {
    display: grid;
    grid-template-columns: repeat(5, var(--tally));
    gap: calc(var(--tally) / 14);
    padding: 1px calc(var(--tally) / 7) 0;
    border-radius: calc(var(--tally) / 3);
    background: var(--surface);
  }
  .none > :global(:first-child) {
    opacity: 0.2;
  }
  .empty,
  .none .pips {
    visibility: hidden;
  }
  .pips {
    display: flex;
    justify-content: center;
    gap: var(--gap-pips);
    margin-top: 1px;
  }
  i {
    flex: 0 1 calc(var(--tally) / 5);
    height: calc(var(--tally) / 5);
    border-radius: 50%;
    background: var(--line);
  }
  .on {
    background: var(--ink);
  }
</style>
