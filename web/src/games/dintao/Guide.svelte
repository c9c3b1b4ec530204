<!-- The eight troupes: what the viewer has, what the volunteers add and what is missing. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { DintaoGuide } from '../../base/protocol';
  import type { Options } from '../../data/game-catalogue';
  import Icon from '../../ui/art/Icon.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import { facts } from './facts';
  import Places from './Places.svelte';

  interface Props {
    guide: DintaoGuide | null;
    options: Options;
    ontroupe: (name: string) => void;
  }
  let { guide, options, ontroupe }: Props = $props();
</script>

{#if guide && Object.keys(guide.troupes).length > 0}
  <p class="soft row key">
    <span><Icon name="check" /> {t('dintao.guide.source.courtyard')}</span>
    <span><Icon name="hand" /> {t('dintao.guide.source.hand')}</span>
    <span><Icon name="plus" /> {t('dintao.guide.source.volunteers')}</span>
  </p>
{/if}
<ul aria-label={t('dintao.guide.title')}>
  {#each Object.entries(facts(options).troupes) as [name, { points, own_at_least }] (name)}
    {const progress = $derived(guide?.troupes[name])}
    {const tooFewOwn = $derived(
      progress && !progress.ready_with_hand && !progress.places.includes(null),
    )}
    {const isStricter = $derived(own_at_least > facts({}).troupes[name].own_at_least)}
    <li class={{ ready: progress?.ready }}>
      <button onclick={() => ontroupe(name)}>
        <Ruby text={t(`dintao.troupe.${name}`)} />
        <b><Icon name="star" />{points}</b>
        {#if progress?.ready}<em>{t('dintao.guide.ready')}</em>{/if}
        {#if tooFewOwn || isStricter}<em>
            {t('dintao.guide.own', { count: own_at_least })}
          </em>{/if}
      </button>
      <Places troupe={name} {options} fillers={progress?.places} named />
    </li>
  {/each}
</ul>

<style>
  ul {
    --place: var(--touch);
  }
  .key {
    gap: 0 var(--gap-l);
    font-size: var(--text-s);
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.2rem 0.3rem 0.35rem;
    border: 1px solid transparent;
    border-radius: 0.6rem;
  }

  button {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--gap-s);
    min-width: 0;
    font-size: var(--text-m);
    font-weight: 700;
  }
  button::after {
    content: '';
    position: absolute;
    z-index: var(--z-raised);
    inset: 0;
  }
  b {
    flex: none;
    color: var(--accent);
  }
  em {
    flex: none;
    font-size: var(--text-xs);
    font-style: normal;
    font-weight: 400;
  }
  ul .ready {
    border-color: var(--good);
    background: var(--raised);
  }
</style>
