<!-- @component A villager, as a 5:7 card or a square tile. Detail appears as it grows. -->
<script lang="ts">
  import { settings } from '../../../base/settings.svelte';
  import Caption from '../../../ui/art/Caption.svelte';
  import { place } from '../../../ui/art/draw';
  import Layers from '../../../ui/art/Layers.svelte';
  import Picture from '../../../ui/art/Picture.svelte';
  import CardLabel, { firstToFit } from '../../../ui/readings/CardLabel.svelte';
  import { readings } from '../../../ui/readings/readings.svelte';
  import { CAPTION_WIDTH, captionOf } from './caption';
  import { emblemsOf } from './emblems';
  import { beading, blossom, card, tile, tileAboveName, tileDetail, tileEmblems } from './faces';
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
    /** The role that a sea creature stands in for, to go under its caption. */
    standsFor?: string;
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
    standsFor,
    label,
  }: Props = $props();

  const inks = $derived(colours.map((colour) => PALETTE[colour]));
  const face = $derived({ colours: inks, emblems: emblemsOf(name), elite, seaCreature });
  const split = $derived(glyphs.length > 1);
  const long = $derived(glyphs[0].length > 1);
  const inset = $derived(elite ? 10 : 0); // room for a tile's frame
  const fill = $derived(inks[0].text);

  const GLYPH = 35; // the smallest, which the style below shows only where it can be read
  let box: DOMRectReadOnly | undefined = $state.raw();
  const width = $derived(Math.round(box?.width ?? 0));
  const leastPx = $derived(settings.largeText ? 15 : 12);
  const least = $derived((100 * leastPx) / Math.max(width - 0.5, 0)); // the width is rounded
  const { lines, size } = $derived(
    captionOf(caption ?? '', least, shape === 'card' ? 72 : 60, standsFor),
  );
  const isCaptioned = $derived(lines.length > 0 && !!caption);
  const foot = $derived(shape === 'card' ? 140 : 100);
  const top = $derived(foot - 5 - lines.length * size);
  /** Two large lines push the picture up, into the glyph's place. */
  const rise = $derived(isCaptioned && top < 88 ? 38 : 0);
  /** The name or, if that is too long for its readings, a glyph that is the card's alone. */
  const annotated = $derived(
    label && readings() && firstToFit([label, ...(split || seaCreature ? [] : glyphs)], least),
  );
</script>

{#snippet band()}
  <rect x="1" y={top - 2} width="98" height={foot + 1 - top} rx="10" fill={INK} />
  {#each lines as text, index (index)}
    {const y = $derived(top + (index + 0.5) * size)}
    <Caption {text} x={50} {y} width={CAPTION_WIDTH} {size} fill={WHITE} />
  {/each}
{/snippet}

<!-- Not `clientWidth`, which would lay out the page for each batch of new cards. -->
<span class="face" bind:contentRect={box}>
  {#if shape === 'card'}
    <Picture drawing={card(face, rise)} viewBox="0 0 100 140">
      <g class={{ large: true, covered: rise > 0 }}>
        {#if split}
          <Glyph text={glyphs[0]} x={31} y={22} size={GLYPH} width={52} {fill} />
          <Glyph text={glyphs[1]} x={79} y={22} size={GLYPH} width={31} fill={inks[1].text} />
        {:else}
          <Glyph text={glyphs[0]} x={long ? 35 : 25} y={23} size={GLYPH} width={56} {fill} />
        {/if}
      </g>
      {#if !split}<Layers drawing={place(skillBadge(skill), 80, 21, 0.88)} />{/if}
      {#if isCaptioned}{@render band()}{:else}<Layers drawing={beading} />{/if}
    </Picture>
  {:else if isCaptioned || annotated}
    <Picture drawing={tile(face)} viewBox="0 0 100 100">
      <Layers drawing={tileAboveName(face, annotated ? 58 : top - 3)} />
      {#if !annotated}{@render band()}{/if}
      {#if elite}<Layers drawing={place(blossom, 85, 15, 1.6)} />{/if}
    </Picture>
  {:else if caption && width === 0}
    <!-- It is about to be measured, and whatever was drawn on it would be thrown away. -->
    <Picture drawing={tile(face)} viewBox="0 0 100 100" />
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
  {#if annotated}<CardLabel text={annotated} {least} />{/if}
</span>

<style>
  .face {
    position: relative;
    display: block;
    width: 100%;
    container-type: inline-size;
    font-size: var(--text-xs);
  }
  .large {
    display: none;
  }
  @container (min-width: 2.86em) {
    .small {
      display: none;
    }
    .large:not(.covered) {
      display: inline;
    }
  }
</style>
