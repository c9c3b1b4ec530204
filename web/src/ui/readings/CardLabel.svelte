<!-- @component A card's name with its readings, across its foot. The parent is a
     positioned container as wide as the card. -->
<script lang="ts" module>
  import { NARROWEST } from '../art/lettering';

  const CHARACTER_EMS = 1.65; // with its reading

  /** How much of a name's width there is room for, if the least text is `least`% of the card's. */
  const roomFor = (name: string, least: number) => 100 / (name.length * CHARACTER_EMS * least);

  /** The first name with room for its readings, or else the first that can be narrowed to fit. */
  export const firstToFit = (names: string[], least: number) =>
    names.find((name) => roomFor(name, least) >= 1) ??
    names.find((name) => roomFor(name, least) >= NARROWEST);
</script>

<script lang="ts">
  import Character from './Character.svelte';
  import { readings } from './readings.svelte';

  let { text, least }: { text: string; least: number } = $props();

  const pieces = $derived(readings()?.annotate(text));
</script>

{#if pieces}
  <!-- The card already has its name as text, so this copy is generated content. -->
  <span class={['label', readings()?.notation]} style:--length={text.length} aria-hidden="true">
    <span style:transform="scaleX({Math.min(1, 0.96 * roomFor(text, least))})">
      {#each pieces as { text, reading }, index (index)}
        {#snippet drawn()}<span data-text={text}></span>{/snippet}
        {#if reading}<Character {reading} children={drawn} />{:else}{@render drawn()}{/if}
      {/each}
    </span>
  </span>
{/if}

<style>
  .label {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 34cqw; /* to cover a caption */
    border-radius: 0 0 10cqw 10cqw;
    background: var(--paper);
    box-shadow: inset 0 0 0 1px var(--soft-shade);
    color: var(--paper-ink);
    font-size: max(var(--text-xs), min(24cqw, 56cqw / var(--length)));
    font-weight: 600;
    line-height: 1.2;
    white-space: nowrap;
  }
  .pinyin {
    padding-top: 0.1em;
  }
  [data-text]::before {
    content: attr(data-text);
  }
</style>
