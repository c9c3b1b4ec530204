<!-- A box that scrolls if it must, with an arrow on each side that has more beyond it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import Icon from './art/Icon.svelte';

  /** `class` goes on the outer box, which takes part in the layout. The rest go on the inner. */
  let {
    children,
    class: look,
    ...rest
  }: HTMLAttributes<HTMLDivElement> & { children: Snippet } = $props();

  const SLACK_PX = 3;
  const SIDES = ['up', 'right', 'down', 'left'] as const;
  let box: HTMLElement;
  let more = $state({ up: false, right: false, down: false, left: false });

  function measure() {
    more = {
      up: box.scrollTop > SLACK_PX,
      right: box.scrollWidth - box.clientWidth - box.scrollLeft > SLACK_PX,
      down: box.scrollHeight - box.clientHeight - box.scrollTop > SLACK_PX,
      left: box.scrollLeft > SLACK_PX,
    };
  }

  $effect(() => {
    let frame = 0;
    const resized = new ResizeObserver(measure);
    // Measuring at each change would lay out the page several times for one frame.
    const changed = new MutationObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(measure);
    });
    resized.observe(box);
    changed.observe(box, { subtree: true, childList: true, characterData: true });
    return () => {
      cancelAnimationFrame(frame);
      [resized, changed].forEach((observer) => observer.disconnect());
    };
  });
</script>

<div class={['scroller', look]}>
  <div class="scrolled" bind:this={box} onscroll={measure} {...rest}>{@render children()}</div>
  {#each SIDES.filter((side) => more[side]) as side (side)}
    <span class="more" data-side={side}><Icon name="up" /></span>
  {/each}
</div>

<style>
  :where(.scroller) {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  :where(.scrolled) {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    overflow: auto;
    outline-offset: -0.15rem;
  }
  .more {
    position: absolute;
    z-index: var(--z-pinned);
    display: grid;
    padding: 0.08em;
    border-radius: 50%;
    background: var(--ink);
    box-shadow: 0 0 0.3em 0.15em var(--ground);
    color: var(--ground);
    font-size: calc(var(--touch) * 0.3);
    pointer-events: none;
  }
  [data-side='up'] {
    top: 0;
    right: 0;
  }
  [data-side='down'] {
    right: 0;
    bottom: 0;
    rotate: 180deg;
  }
  [data-side='right'] {
    top: calc(50% - 0.6em);
    right: 0;
    rotate: 90deg;
  }
  [data-side='left'] {
    top: calc(50% - 0.6em);
    left: 0;
    rotate: -90deg;
  }
</style>
