<!-- Four digits and a word, which two screens must both show. -->
<script lang="ts">
  import ClaimWord from './ClaimWord.svelte';

  let { comparison }: { comparison: number } = $props();
</script>

<span><ClaimWord number={1000 + (comparison % 9000)} word={Math.floor(comparison / 9000)} /></span>

<style>
  span :global(small) {
    color: inherit;
    font-size: var(--text-m);
    font-weight: 600;
  }
</style>
