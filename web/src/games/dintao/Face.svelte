<script lang="ts">
  import { language, t } from '../../i18n/language.svelte';
  import AchievementArt from './art/AchievementArt.svelte';
  import CardFace from './art/CardFace.svelte';
  import { facts } from './facts';

  let { name, shape = 'card' }: { name: string; shape?: 'card' | 'tile' } = $props();

  const card = $derived(facts().cards[name]);
  // A reader of Chinese has the glyph, and needs only a sea creature's own name.
  const captioned = $derived(language() === 'en' || card?.sea_creature);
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
    caption={captioned ? t(`dintao.card.${name.replace('*', '')}`) : undefined}
  />
{:else}
  <AchievementArt achievement={name} />
{/if}
