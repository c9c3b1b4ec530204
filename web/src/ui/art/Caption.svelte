<!-- @component One line centred on x, y. A long one is narrowed, then shrunk, to fit `width`. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { ems, largestSize } from './lettering';

  interface Props {
    text: string;
    x: number;
    y: number;
    width: number;
    size: number;
    fill: string;
  }

  let { text, x, y, width, size, fill }: Props = $props();

  const fitted = $derived(Math.min(size, largestSize(text, width)));
</script>

<text
  {x}
  y={y + fitted * 0.36}
  {fill}
  font-size={fitted}
  font-weight="700"
  text-anchor="middle"
  textLength={ems(text) * size > width ? width : undefined}
  lengthAdjust="spacingAndGlyphs"
>
  {text}
</text>
