<!-- How near the end is: a bar that fills, and what is left in words. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { DintaoView } from '../../base/protocol';
  import { getStage } from '../../stage/scene';
  import Icon from '../../ui/art/Icon.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import { facts } from './facts';
  import { distanceToEnd } from './standing';

  let { view }: { view: DintaoView } = $props();

  const stage = getStage();
  const { by, count, seat = 0, share } = $derived(distanceToEnd(view, facts(view.options)));
  const code = $derived(by === 'troupes' ? 'dintao.end.village' : `dintao.end.${by}`);
</script>

<p class={['end-meter', { full: share === 1 }]} style:--share="{100 * share}%">
  <Icon name="flag" />
  <Ruby text={view.waiting.length > 0 ? t(code, { count, seat }, stage.cast) : t('play.over')} />
</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap-icon);
    width: min(100%, 26em);
    margin-inline: auto;
    border: 1px solid var(--accent);
    border-radius: 1em;
    background: linear-gradient(to right, var(--primary) var(--share), var(--ground) 0);
    color: var(--white);
    font-size: var(--text-xs);
    line-height: 1.25;
    text-align: center;
  }
  /* With readings, the words need the whole of a half-width line. */
  :global([data-readings] [data-sideways]) p > :global(svg) {
    display: none;
  }
  .full {
    font-weight: 700;
  }
  :global([data-roomy]) p {
    font-size: var(--text-base);
  }
</style>
