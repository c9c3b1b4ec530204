<!-- Opens the rules. It also says that they are not the printed ones, and how near the end is. -->
<script lang="ts">
  import { t } from '../base/i18n/language.svelte';
  import type { View } from '../base/protocol';
  import { isPrinted, rulesName } from '../data/options';
  import Icon from '../ui/art/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { getGames } from './game-ui';

  let { view, onclick }: { view: View; onclick: () => void } = $props();

  const games = getGames();
  const status = $derived(games[view.game].statusOf?.(view));
</script>

{#if isPrinted(view.game, view.options)}
  <IconButton icon="book" label={t('app.rules')} {onclick} />
{:else}
  <button class={['button quiet', { worded: status }]} {onclick}>
    <Icon name="book" />
    <span class="unseen">{t('app.rules')}</span>
    <span class="lines">
      <small class="clipped name">{rulesName(view.game, view.options)}</small>
      {#if status}<small class="clipped status">{status}</small>{/if}
    </span>
  </button>
{/if}

<style>
  .button.quiet {
    flex: 0 1 auto;
    gap: var(--gap-xs);
    padding-inline: 0.3rem;
    color: var(--accent);
  }
  .lines {
    display: grid;
    min-width: 0;
    text-align: start;
  }
  small {
    font-size: var(--text-xs);
  }
  .status {
    color: var(--ink);
    font-variant-numeric: tabular-nums;
  }
  /* Where the name would be cut short, the book's colour stands for it. */
  @media (--phone) {
    :global([data-large-text]) .name {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }
  @media (--small-phone) and (--low) {
    .name {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }
  /* The words need the room more than the icon does. */
  @media (--phone) {
    .worded > :global(svg) {
      display: none;
    }
  }
</style>
