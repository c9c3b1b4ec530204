<!-- What tells one request from another. The number leads, since only it reads alike in every language. -->
<script lang="ts">
  import { t } from '../base/i18n/language.svelte';

  let { word, number = word + 1 }: { word: number; number?: number } = $props();

  const WORDS = 12;
</script>

<span><strong>{number}</strong> <small>{t(`claim.word.${word % WORDS}`)}</small></span>

<style>
  span {
    white-space: nowrap;
  }
  strong {
    display: inline-block;
    padding: 0 0.5rem;
    border-radius: 0.5rem;
    background: var(--ink);
    color: var(--ground);
    font-size: var(--text-xl);
    line-height: 1.25;
  }
  small {
    color: var(--soft);
  }
</style>
