<!-- How near the end is: a bar that fills, and what is left in words. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { DintaoView } from '../../base/protocol';
  import Icon from '../../ui/art/Icon.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import { facts } from './facts';
  import { distanceToEnd } from './standing';

  let { view }: { view: DintaoView } = $props();

  const { by, count, share } = $derived(distanceToEnd(view, facts(view.options)));
</script>

<p class={['end-meter', { full: share === 1 }]} style:--share="{100 * share}%">
  <Icon name="flag" />
  <Ruby text={view.waiting.length > 0 ? t(`dintao.end.${by}`, { count }) : t('play.over')} />
</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap-icon);
    width: min(100%, 22em);
    margin-inline: auto;
    border: 1px solid var(--accent);
    border-radius: 1em;
    background: linear-gradient(to right, var(--primary) var(--share), var(--ground) 0);
    color: var(--white);
    font-size: var(--text-xs);
    line-height: 1.25;
  }
  .full {
    font-weight: 700;
  }
  :global([data-roomy]) p {
    font-size: var(--text-base);
  }
</style>
