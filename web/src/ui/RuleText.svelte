<!-- A section of the rule book, which the server words for the table's options. -->
<script lang="ts">
  import { say } from '../base/i18n/language.svelte';
  import type { Message } from '../base/protocol';
  import Ruby from './Ruby.svelte';

  interface Props {
    /** The first line of the first message is the heading, and every other line is a point. */
    messages: Message[];
    numbered?: boolean;
    /** It is one tap away. */
    folded?: boolean;
  }
  let { messages, numbered = false, folded = false }: Props = $props();

  const [heading, ...points] = $derived(messages.flatMap((message) => say(message).split('\n')));
</script>

<svelte:element this={folded ? 'details' : 'section'} class="text">
  <svelte:element this={folded ? 'summary' : 'h2'}><Ruby text={heading} /></svelte:element>
  {#if points.length === 1}
    <p><Ruby text={points[0]} /></p>
  {:else}
    <svelte:element this={numbered ? 'ol' : 'ul'}>
      {#each points as point, index (index)}<li><Ruby text={point} /></li>{/each}
    </svelte:element>
  {/if}
</svelte:element>

<style>
  h2 {
    margin: 0.4rem 0 0.25rem;
  }
  ol,
  ul {
    padding-left: 1.4rem;
    list-style: revert;
  }
  li + li {
    margin-top: 0.2rem;
  }
  :global([data-readings]) .text {
    font-size: var(--text-l);
  }
</style>
