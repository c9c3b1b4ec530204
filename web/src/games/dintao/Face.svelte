<script lang="ts">
  import { language, t } from '../../base/i18n/language.svelte';
  import type { Options } from '../../data/game-catalogue';
  import AchievementArt from './art/AchievementArt.svelte';
  import CardFace from './art/CardFace.svelte';
  import { facts } from './facts';

  interface Props {
    name: string;
    shape?: 'card' | 'tile';
    named?: boolean;
    options: Options;
  }
  let props: Props = $props();
  // Derived, so that it is drawn again only if one of these differs, and not at every move.
  const { name, shape = 'card', named = false, options } = $derived(props);

  const card = $derived(facts(options).cards[name]);
  // A reader of Chinese has the glyph, and needs only a sea creature's own name.
  const captioned = $derived(language() === 'en' || card?.sea_creature);
  const standsFor = $derived(
    language() === 'en' && card?.sea_creature && card.roles.length > 0
      ? t(`dintao.card.${card.roles[0]}`)
      : undefined,
  );
  const label = $derived(
    card && (shape === 'card' || named) ? t(`dintao.card.${name.replace('*', '')}`) : undefined,
  );
</script>

{#if card}
  <CardFace
    {name}
    {shape}
    glyphs={(card.roles.length > 0 ? card.roles : [name]).map((role) => t(`dintao.glyph.${role}`))}
    colours={card.colours}
    skill={card.skill}
    elite={card.elite}
    seaCreature={card.sea_creature}
    caption={captioned ? label : undefined}
    {standsFor}
    {label}
  />
{:else}
  <AchievementArt achievement={name} />
{/if}
