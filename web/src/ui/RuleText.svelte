<!-- A catalogue entry whose first line is a heading, and whose other lines are its points. -->
<script lang="ts">
  import type { Args } from '../i18n/format';
  import { t } from '../i18n/language.svelte';

  let {
    code,
    args,
    numbered = false,
  }: { code: string; args?: Args; numbered?: boolean } = $props();

  const [heading, ...points] = $derived(t(code, args).split('\n'));
</script>

<section>
  <h2>{heading}</h2>
  {#if points.length === 1}
    <p>{points[0]}</p>
  {:else}
    <svelte:element this={numbered ? 'ol' : 'ul'}>
      {#each points as point, index (index)}<li>{point}</li>{/each}
    </svelte:element>
  {/if}
</section>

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
</style>
