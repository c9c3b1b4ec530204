<!-- @component A villager, as a 5:7 card or a square tile. Detail appears as it grows. -->
<script lang="ts">
  import { settings } from '../../../base/settings.svelte';
  import Caption from '../../../ui/art/Caption.svelte';
  import { place } from '../../../ui/art/draw';
  import Layers from '../../../ui/art/Layers.svelte';
  import Picture from '../../../ui/art/Picture.svelte';
  import CardLabel from '../../../ui/readings/CardLabel.svelte';
  import { CAPTION_WIDTH, captionOf } from './caption';
  import { emblemsOf } from './emblems';
  import { beading, blossom, card, tile, tileDetail, tileEmblems } from './faces';
  import Glyph from './Glyph.svelte';
  import { INK, PALETTE, WHITE } from './palette';
  import { skillBadge } from './skills';

  interface Props {
    name: string;
    glyphs: string[];
    colours: string[];
    skill: string;
    elite: boolean;
    seaCreature: boolean;
    shape?: 'card' | 'tile';
    caption?: string;
    /** The name to show with its readings, while those are on. */
    label?: string;
  }

  let {
    name,
    glyphs,
    colours,
    skill,
    elite,
    seaCreature,
    shape = 'card',
    caption,
    label,
  }: Props = $props();

  const inks = $derived(colours.map((colour) => PALETTE[colour]));
  const face = $derived({ colours: inks, emblems: emblemsOf(name), elite, seaCreature });
  const split = $derived(glyphs.length > 1);
  const long = $derived(glyphs[0].length > 1);
  const inset = $derived(elite ? 10 : 0); // room for a tile's frame
  const fill = $derived(inks[0].text);

  const GLYPH = 35; // the smallest, which the style below shows only where it can be read
  const READ_CHARACTER = 1.7; // ems, with its reading
  let width = $state(0);
  const leastPx = $derived(settings.largeText ? 15 : 12);
  const least = $derived((100 * leastPx) / Math.max(width - 0.5, 0)); // clientWidth is rounded
  const { lines, size } = $derived(captionOf(caption ?? '', least));
  const isCaptioned = $derived(!!caption && lines.length > 0);
</script>

<span class="face" bind:clientWidth={width}>
  {#if shape === 'card'}
    <Picture drawing={card(face)} viewBox="0 0 100 140">
      <g class="large">
        {#if split}
          <Glyph text={glyphs[0]} x={31} y={22} size={GLYPH} width={52} {fill} />
          <Glyph text={glyphs[1]} x={79} y={22} size={GLYPH} width={31} fill={inks[1].text} />
        {:else}
          <Glyph text={glyphs[0]} x={long ? 35 : 25} y={23} size={GLYPH} width={56} {fill} />
        {/if}
      </g>
      {#if !split}<Layers drawing={place(skillBadge(skill), 80, 21, 0.88)} />{/if}
      {#if isCaptioned}
        {const top = $derived(135 - lines.length * size)}
        <rect x="2" y={top - 2} width="96" height={140 - top} rx="8" fill={INK} />
        {#each lines as text, index (index)}
          {const y = $derived(top + (index + 0.5) * size)}
          <Caption {text} x={50} {y} width={CAPTION_WIDTH} {size} fill={WHITE} />
        {/each}
      {:else}
        <Layers drawing={beading} />
      {/if}
    </Picture>
    {#if label && label.length * READ_CHARACTER * leastPx <= width}<CardLabel text={label} />{/if}
  {:else}
    <Picture drawing={tile(face)} viewBox="0 0 100 100">
      <g class="small"><Layers drawing={tileEmblems(face)} /></g>
      <g class="large">
        <Layers drawing={tileDetail(face)} />
        {#if split}
          <Glyph text={glyphs[0]} x={30} y={27} size={GLYPH} width={50} {fill} />
          <Glyph text={glyphs[1]} x={73} y={74} size={39} width={39} fill={inks[1].text} />
        {:else}
          <Glyph
            text={glyphs[0]}
            x={(long ? 39 : 27) + inset / 4}
            y={(long ? 22 : 26) + inset / 4}
            size={long ? GLYPH : 42 - inset / 2}
            width={68 - inset}
            {fill}
          />
        {/if}
      </g>
      {#if elite}<Layers drawing={place(blossom, 85, 15, 1.6)} />{/if}
    </Picture>
  {/if}
</span>

<style>
  .face {
    position: relative;
    display: block;
    width: 100%;
    container-type: inline-size;
    font-size: var(--text-xs);
  }
  .face > :global(.label.label) {
    font-size: max(1em, min(24cqw, 56cqw / var(--length)));
  }
  .large {
    display: none;
  }
  @container (min-width: 2.86em) {
    .small {
      display: none;
    }
    .large {
      display: inline;
    }
  }
</style>
