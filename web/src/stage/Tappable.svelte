<!-- Anything on the table that can be lifted: it lights up when it is a legal choice. -->
<script lang="ts">
  import { type Snippet, tick, untrack } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { t } from '../base/i18n/language.svelte';
  import { moveFocus } from '../ui/focus';
  import { nextToChoose } from './focus';
  import type { Target } from './lift.svelte';
  import Mark from './Mark.svelte';
  import { getStage } from './scene';

  interface Props extends HTMLButtonAttributes {
    target: Target;
    selected?: boolean;
    /** What a screen reader says after the text that shows; by default, the target's title. */
    spoken?: string;
    children: Snippet;
  }
  let { target, selected = false, spoken, children, class: look, ...rest }: Props = $props();

  const stage = getStage();
  const { lift } = stage;
  const lit = $derived(lift.canUse(target) && !selected);
  const name = $derived(spoken ?? target.title);
  const lifted = $derived(lift.holds(target));
  const id = $derived(target.id);

  $effect(() => {
    const latest = target;
    untrack(() => lift.reword(latest));
  });
  $effect(() => {
    const shown = id;
    return () => lift.forget(shown);
  });

  /** The button outlives its use if it is picked, or has a twin, so it hands on the focus. */
  async function onclick({ currentTarget: button }: MouseEvent) {
    const using = (target.pick ? !selected : lifted) && lift.canUse(target);
    await lift.tap(target, selected);
    await tick();
    if (using && document.activeElement === button) moveFocus(nextToChoose(stage.scene.draft));
  }
</script>

<button
  type="button"
  class={['tappable', look, { lifted, selected }]}
  data-lit={lit ? '' : undefined}
  aria-pressed={lifted || selected}
  {onclick}
  {...rest}
>
  {@render children()}
  <span class="unseen">{lit ? t('play.choosable', { name }) : name}</span>
  <Mark {id} />
</button>

<style>
  .tappable {
    position: relative;
    flex: none;
    border-radius: 0.45rem;
    transition: transform 0.15s; /* not the shadow, which would be painted anew for each frame */
  }
  [data-lit] {
    box-shadow:
      0 0 0 0.16rem var(--lit),
      0 0 0.7rem 0.1rem var(--lit);
  }
  .lifted,
  .selected {
    z-index: var(--z-lifted);
    box-shadow:
      0 0 0 0.18rem var(--ink),
      0 0.4rem 0.7rem var(--shade);
  }
  /* A high-contrast theme removes shadows. */
  @media (forced-colors: active) {
    [data-lit]:not(:focus-visible) {
      outline: 0.16rem dashed Highlight;
    }
    .tappable:is(.lifted, .selected):not(:focus-visible) {
      outline: 0.18rem solid Highlight;
    }
  }
</style>
