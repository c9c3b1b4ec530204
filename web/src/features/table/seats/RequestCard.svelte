<!-- One request to be let in, with its buttons if the viewer may answer it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../base/i18n/language.svelte';
  import ClaimWord from '../../../ui/ClaimWord.svelte';

  interface Props {
    text: string;
    word: number | null;
    /** Those who would lose their place, though their browser is still there. */
    connected: string[];
    yes: string;
    onanswer?: (allow: boolean) => void;
    /** Anything to choose before answering. */
    children?: Snippet;
    /** That has still to be chosen. */
    undecided?: boolean;
  }
  let { text, word, connected, yes, onanswer, children, undecided }: Props = $props();
</script>

<div class="row claim" role="alert">
  <p>
    {text}
    {#if word === null}{t('claim.for-host')}{:else}
      <b>{t('claim.check')}</b> <ClaimWord {word} />
    {/if}
    {#if connected.length > 0}<em>{t('claim.connected', { name: connected })}</em>{/if}
  </p>
  {#if onanswer}
    <div class="row">
      {@render children?.()}
      <button class="button primary" disabled={undecided} onclick={() => onanswer(true)}>
        {yes}
      </button>
      <button class="button" onclick={() => onanswer(false)}>{t('claim.refuse')}</button>
    </div>
  {/if}
</div>

<style>
  .claim {
    padding: 0.4rem 0.4rem 0.4rem 0.75rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font-size: var(--text-m);
  }
  p {
    flex: 1 1 16rem;
  }
  b {
    color: var(--accent);
  }
  em {
    display: block;
    color: var(--bad);
    font-style: normal;
  }
</style>
