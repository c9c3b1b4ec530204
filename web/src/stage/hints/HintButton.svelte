<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import type { Advice } from './advice.svelte';

  let { advice }: { advice: Advice } = $props();
</script>

<button
  class="button"
  aria-label={t('hint.ask')}
  aria-expanded={advice.listed}
  onclick={() => advice.toggle()}
>
  <Icon name="bulb" /><span class="word"><Ruby text={t('hint.ask')} /></span>
</button>

<style>
  .button {
    gap: var(--gap-xs);
    padding-inline: 0.3rem;
    color: var(--hint);
    font-size: var(--text-m);
  }
  /* Beside a tag, or the name of the rules, a phone's top bar has no room for the word. */
  @media (--phone) {
    .button:has(:global(~ .tag), :global(~ .holder), :global(~ .button small)) .word {
      display: none;
    }
  }
  /* Nor has a small one for its readings, beside four more buttons. */
  @media (--small-phone) {
    :global([data-readings][data-large-text])
      .button:has(:global(~ .button ~ .button ~ .button ~ .button))
      .word {
      display: none;
    }
  }
</style>
