<!-- What the guide says. It keeps room for its longest note, so the table under it stays still. -->
<script lang="ts">
  import { t } from '../base/i18n/language.svelte';
  import Ruby from '../ui/Ruby.svelte';
  import Scroller from '../ui/Scroller.svelte';

  interface Props {
    text: string;
    /** There is nothing to read or do just now. */
    idle?: boolean;
    /** A sheet that would cut it in half says the same. */
    blank?: boolean;
    progress?: { value: number; max: number };
  }
  let { text, idle = false, blank = false, progress }: Props = $props();
</script>

<section class={['note', { idle }]} aria-label={t('lesson.note')}>
  <Scroller tabindex={0}>
    <p style:visibility={blank ? 'hidden' : undefined} aria-live={idle ? 'off' : 'polite'}>
      <Ruby {text} />
    </p>
  </Scroller>
  {#if progress}<progress {...progress} aria-label={t('lesson.progress')}></progress>{/if}
</section>

<style>
  .note {
    display: grid;
    flex: none;
    grid-template-rows: minmax(0, 1fr) auto;
    min-height: 4.6rem;
    overflow: hidden;
    border: 0.125rem solid var(--accent);
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--paper-ink);
    font-size: var(--text-m);
    font-weight: 600;
    line-height: 1.18;
    text-align: center;
  }
  .idle {
    border-color: var(--line);
    background: var(--panel);
    color: var(--soft);
  }
  /* On a low screen, a long note scrolls, and leaves room for the cards and buttons that it is about. */
  @media (--low) {
    .note {
      max-height: max(2 * var(--touch), 100dvh - 10.4 * var(--touch));
    }
    :global([data-sideways]) .note {
      max-height: max(1.4 * var(--touch), 100dvh - 5.8 * var(--touch));
    }
    :global([data-large-text] .stage:not([data-roomy])) p {
      font-size: var(--text-xs);
    }
  }
  .note :global(.scrolled) {
    display: flex;
  }
  p {
    margin: auto;
    padding: 0 0.5rem;
  }
  :global([data-readings]) p {
    padding-block: 0.15rem;
  }
  p:lang(zh) {
    font-size: var(--text-larger);
  }
  progress {
    width: 100%;
    height: 0.3rem;
    border: 0;
    background: var(--soft-shade);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--primary);
  }
  progress::-moz-progress-bar {
    background: var(--primary);
  }

  :global([data-roomy]) .note {
    min-height: 3.7rem;
    font-size: var(--text-l);
  }
  @media (--broad) and (--low) {
    .note {
      min-height: 2.9rem;
    }
  }
</style>
