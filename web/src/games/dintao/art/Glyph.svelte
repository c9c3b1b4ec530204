<!-- @component A role's glyph centred on x, y. Two characters are narrowed to fit `width`. -->
<svelte:options namespace="svg" />

<script lang="ts">
  interface Props {
    text: string;
    x: number;
    y: number;
    size: number;
    width: number;
    fill: string;
  }

  let { text, x, y, size, width, fill }: Props = $props();

  const narrowing = $derived(Math.min(1, width / (size * text.length)));
</script>

<text
  transform="translate({x} {y + size * 0.36}) scale({narrowing} 1)"
  font-size={size}
  stroke={fill}
  stroke-width={size / 60}
  {fill}
>
  {text}
</text>

<style>
  text {
    font-family: 'Renao Brush', serif;
    font-weight: 700;
    text-anchor: middle;
    stroke-linejoin: round;
  }
</style>
