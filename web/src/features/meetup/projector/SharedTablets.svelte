<!-- How a class plays when no pupil can join: each group has a table of its own, on one device. -->
<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import Ruby from '../../../ui/Ruby.svelte';

  let { game }: { game: string } = $props();

  const STEPS = ['open', 'add', 'rules', 'deal'];
</script>

<section class="panel stack">
  <h2><Ruby text={t('tablets.title')} /></h2>
  <ol>
    {#each STEPS as step (step)}<li><Ruby text={t(`tablets.${step}`, { game })} /></li>{/each}
  </ol>
</section>

<style>
  section {
    flex: 1;
    font-size: clamp(var(--text-base), 2.4vw, var(--text-2xl));
  }
  h2 {
    color: var(--accent);
    font-size: var(--text-larger);
  }
  ol {
    display: grid;
    gap: var(--gap-words);
    padding-inline-start: 1.5em;
    list-style: decimal;
  }
</style>
