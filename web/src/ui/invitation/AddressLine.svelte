<!-- A sentence with an address to type, which breaks only if it must, and then at a dot or slash. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { addressOf } from '../../data/tables';

  let { key, link }: { key: string; link: string } = $props();

  const SLOT = '{address}';
  const [before, after] = $derived(t(key, { address: SLOT }).split(SLOT));
</script>

{before}<span translate="no">
  {#each addressOf(link).split(/(?=[./:])/) as part, at (at)}<wbr />{part}{/each}
</span>{after}

<style>
  span {
    display: inline-block;
    max-width: 100%;
  }
</style>
