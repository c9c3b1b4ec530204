<!-- @component A villager, as a 5:7 card or a square tile. Detail appears as it grows. -->
<script lang="ts">
  import Caption from '../../../art/Caption.svelte';
  import { place } from '../../../art/draw';
  import Layers from '../../../art/Layers.svelte';
  import Picture from '../../../art/Picture.svelte';
  import { emblemsOf } from './emblems';
  import { blossom, card, mark, moon, tile } from './faces';
  import Glyph from './Glyph.svelte';
  import { CREAM, FOAM, PALETTE, WHITE } from './palette';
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
  }: Props = $props();

  const inks = $derived(colours.map((colour) => PALETTE[colour]));
  const face = $derived({ colours: inks, emblems: emblemsOf(name), elite, seaCreature });
  const split = $derived(glyphs.length > 1);
  const long = $derived(glyphs[0].length > 1);
  const fill = $derived(inks[0].text);
</script>

<span class="face">
  {#if shape === 'card'}
    <Picture drawing={card(face)} viewBox="0 0 100 140">
      {#if split}
        <Glyph text={glyphs[0]} x={31} y={22} size={31} width={52} {fill} />
        <Glyph text={glyphs[1]} x={79} y={22} size={31} width={31} fill={inks[1].text} />
      {:else}
        <Glyph text={glyphs[0]} x={long ? 35 : 25} y={23} size={long ? 32 : 36} width={56} {fill} />
        <Layers drawing={place(skillBadge(skill), 80, 21, 0.88)} />
      {/if}
      {#if caption}
        <g class="caption">
          <Caption text={caption} x={50} y={129} width={84} size={13} fill={WHITE} />
        </g>
      {/if}
    </Picture>
  {:else}
    <Picture drawing={tile(face)} viewBox="0 0 100 100">
      {#if split}
        <Glyph text={glyphs[0]} x={50} y={27} size={45} width={90} {fill} />
        <Glyph text={glyphs[1]} x={50} y={74} size={45} width={90} fill={inks[1].text} />
      {:else}
        <g class="small">
          <Glyph
            text={glyphs[0]}
            x={50}
            y={seaCreature ? 43 : 50}
            size={long ? 62 : 74}
            width={88}
            {fill}
          />
        </g>
        <g class="large">
          <Layers
            drawing={[
              ...place(moon(face.emblems[0], inks[0], seaCreature ? FOAM : CREAM), 66, 67, 0.56),
              ...mark(inks[0], 20, 68, 1.3),
            ]}
          />
          <Glyph
            text={glyphs[0]}
            x={long ? 44 : 30}
            y={long ? 25 : 29}
            size={long ? 38 : 46}
            width={74}
            {fill}
          />
        </g>
      {/if}
      {#if elite}<Layers drawing={place(blossom, 85, 15, 1.8)} />{/if}
    </Picture>
  {/if}
</span>

<style>
  .face {
    display: block;
    width: 100%;
    container-type: inline-size;
  }
  .caption,
  .large {
    display: none;
  }
  @container (min-width: 40px) {
    .small {
      display: none;
    }
    .large {
      display: inline;
    }
  }
  @container (min-width: 56px) {
    .caption {
      display: inline;
    }
  }
</style>
