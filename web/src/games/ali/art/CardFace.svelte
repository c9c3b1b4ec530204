<!-- @component A number card such as `red-7`, or a rule card, as a 5:7 card or a square tile. -->
<script lang="ts">
  import { abbreviate } from '../../../stage/abbreviate';
  import Caption from '../../../ui/art/Caption.svelte';
  import { largestSize } from '../../../ui/art/lettering';
  import Picture from '../../../ui/art/Picture.svelte';
  import { numberCard, numberTile, ruleCard, ruleTile } from './faces';
  import { PALETTE, WHITE } from './palette';
  import { ruleOf } from './rules';

  interface Props {
    name: string;
    caption?: string;
    /** The least size of the caption. If no form of it fits at that, the picture stands alone. */
    least?: number;
    limit?: number;
    shape?: 'card' | 'tile';
  }

  let { name, caption, least = 0, limit = 23, shape = 'card' }: Props = $props();

  const WIDTH = 94;
  const LARGEST = 35; // or it would crowd out the picture
  const fits = (text: string) => least <= LARGEST && least <= largestSize(text, WIDTH);
  const label = $derived(caption ? abbreviate(caption, fits) : '');
  const size = $derived(Math.max(least, shape === 'card' ? 25 : 22));
  const rule = $derived(ruleOf(name, limit));
  const drawing = $derived.by(() => {
    if (rule)
      return shape === 'card' ? ruleCard(rule, !!label) : ruleTile(rule, label ? 1.15 * size : 0);
    const [colour, value] = name.split('-');
    return (shape === 'card' ? numberCard : numberTile)(PALETTE[colour], Number(value));
  });
</script>

<Picture {drawing} viewBox="0 0 100 {shape === 'card' ? 140 : 100}">
  {#if rule && label}
    {const y = $derived(shape === 'card' ? 121 : 99 - 0.575 * size)}
    <Caption text={label} x={50} {y} width={WIDTH} {size} fill={WHITE} />
  {/if}
</Picture>
