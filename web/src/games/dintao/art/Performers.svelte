<!-- @component A troupe's performers with no stage, 16:9. Props may reach above the box. -->
<script lang="ts">
  import Layers from '../../../ui/art/Layers.svelte';
  import type { Dance } from '../rhythms';
  import { figuresOf, standing } from './troupes';

  interface Props {
    troupe: string;
    dance?: Dance;
  }
  let props: Props = $props();
  const { troupe, dance } = $derived(props); // so that the same troupe is not drawn again

  const [TOP, WIDTH, HEIGHT] = [22, 160, 90];
  const viewBox = `0 ${TOP} ${WIDTH} ${HEIGHT}`;
</script>

<span class="performers" data-performers={troupe} aria-hidden="true">
  {#if dance}
    <!-- A box each, so that moving one repaints nothing. -->
    {#each figuresOf(troupe) as { drawing, x, y, step }, index (index)}
      <span
        class="figure {step}"
        style:transform-origin="{(100 * x) / WIDTH}% {(100 * (y - TOP)) / HEIGHT}%"
        style:--step="{dance.stepMs}ms"
        style:--index={index}
        style:animation-iteration-count={dance.steps}
      >
        <svg {viewBox}><g transform="translate({x} {y})"><Layers {drawing} /></g></svg>
      </span>
    {/each}
  {:else}
    <svg {viewBox}><Layers drawing={standing(troupe)} /></svg>
  {/if}
</span>

<style>
  .performers {
    position: relative;
    display: block;
    aspect-ratio: 16 / 9;
    pointer-events: none;
  }
  .figure,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .figure {
    --towards: 1;
    animation: var(--step) ease-in-out alternate;
  }
  .lunge-left,
  .charge-left {
    --towards: -1;
  }
  .sway {
    animation-name: sway;
    animation-delay: calc(var(--index) * -1 * var(--step));
  }
  .hop,
  .leap {
    animation-name: hop;
    animation-timing-function: ease-out;
  }
  .hop {
    --height: -7%;
  }
  .leap {
    --height: -24%;
  }
  .twist {
    animation-name: twist;
  }
  .pounce {
    animation-name: pounce;
    animation-duration: calc(2 * var(--step));
  }
  .lunge,
  .lunge-left {
    animation-name: lunge;
    animation-timing-function: cubic-bezier(0.8, 0, 0.2, 1);
  }
  .brace {
    animation-name: brace;
    animation-timing-function: cubic-bezier(0.8, 0, 0.2, 1);
  }
  .charge,
  .charge-left,
  .spark {
    animation-name: charge;
    animation-duration: calc(2 * var(--step));
    animation-timing-function: ease-out;
  }
  .spark {
    animation-name: spark;
  }
  .stride {
    animation-name: stride;
    animation-timing-function: cubic-bezier(0.7, 0, 0.2, 1);
  }
  .ripple {
    animation-name: ripple;
    animation-delay: calc(var(--index) * var(--step) / -3);
  }
  .swim {
    animation-name: swim;
    animation-delay: calc(var(--index) * var(--step) / -2);
  }
  @keyframes sway {
    from {
      transform: translateX(-3%) rotate(-11deg);
    }
    50% {
      transform: translateY(-4%);
    }
    to {
      transform: translateX(3%) rotate(11deg);
    }
  }
  @keyframes hop {
    to {
      transform: translateY(var(--height));
    }
  }
  @keyframes twist {
    from {
      transform: rotate(-9deg) scaleY(0.88);
    }
    50% {
      transform: translateY(-6%);
    }
    to {
      transform: rotate(9deg) scaleY(0.88);
    }
  }
  @keyframes pounce {
    from {
      transform: scaleY(0.9) rotate(-3deg);
    }
    to {
      transform: translate(-5%, -5%) rotate(19deg);
    }
  }
  @keyframes lunge {
    from {
      transform: rotate(calc(var(--towards) * -10deg));
    }
    to {
      transform: translateX(calc(var(--towards) * 7%)) rotate(calc(var(--towards) * 17deg));
    }
  }
  @keyframes brace {
    to {
      transform: scale(1.08, 0.8);
    }
  }
  @keyframes charge {
    from {
      transform: translateX(calc(var(--towards) * 3%));
    }
    to {
      transform: translateX(calc(var(--towards) * -13%)) rotate(calc(var(--towards) * -7deg));
    }
  }
  @keyframes spark {
    from {
      transform: scale(1.5);
    }
    50%,
    to {
      transform: scale(0);
    }
  }
  @keyframes stride {
    from {
      transform: translateX(-5%) skewX(7deg);
    }
    50% {
      transform: translateY(-7%);
    }
    to {
      transform: translateX(5%) skewX(-7deg);
    }
  }
  @keyframes ripple {
    to {
      transform: translateY(-9%) rotate(4deg);
    }
  }
  @keyframes swim {
    from {
      transform: translateX(-2%) rotate(-9deg);
    }
    to {
      transform: translate(2%, -10%) rotate(9deg);
    }
  }
</style>
