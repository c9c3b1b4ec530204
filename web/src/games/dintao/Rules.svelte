<script lang="ts">
  import { paragraph, say, t } from '../../base/i18n/language.svelte';
  import type { Options } from '../../data/game-catalogue';
  import HouseRules from '../../ui/HouseRules.svelte';
  import Legend from '../../ui/Legend.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import RuleText from '../../ui/RuleText.svelte';
  import Achievements from './Achievements.svelte';
  import Face from './Face.svelte';
  import { facts } from './facts';
  import TroupeCard from './TroupeCard.svelte';

  let { options }: { options: Options } = $props();

  const { rulebook, troupes, achievements } = $derived(facts(options));
  const cards = $derived(Object.entries(facts(options).cards));
  const withSkill = (skill: string) =>
    cards.filter(([, card]) => card.skill === skill && !card.elite).map(([name]) => name);
  const skills = $derived(
    [...new Set(cards.map(([, card]) => card.skill))].filter((s) => s !== 'none'),
  );
  const KINDS: Record<string, string> = { elite: 'gong*', sea: 'crab', 'two-role': 'lion-head/ox' };
  const aboutKind = (kind: string) => ({
    title: t(`dintao.kind.${kind}`),
    text: paragraph(rulebook[kind].map((sentence) => say(sentence))),
  });
</script>

<HouseRules game="dintao" {options} />
<RuleText messages={rulebook.aim} />
<RuleText messages={rulebook.turn} numbered />
<RuleText messages={rulebook.forming} />
<RuleText messages={rulebook.finale} />
<RuleText messages={rulebook.score} />

<h2><Ruby text={t('dintao.rules.cards')} /></h2>
<Legend names={Object.keys(KINDS)} about={aboutKind}>
  {#snippet picture(kind)}<Face name={KINDS[kind]} {options} />{/snippet}
</Legend>

{#if skills.length > 0}
  <RuleText messages={rulebook.skills} />
  <Legend
    names={skills}
    about={(skill) => ({
      title: t('dintao.rules.skill', { skill, cards: withSkill(skill) }),
      text: t(`dintao.skill.${skill}.does`),
    })}
  >
    {#snippet picture(skill)}<Face name={withSkill(skill)[0]} {options} />{/snippet}
  </Legend>
{/if}

<RuleText messages={rulebook.gallery} />
{#each Object.keys(troupes) as name (name)}
  <h3><Ruby text={t(`dintao.troupe.${name}`)} /></h3>
  <TroupeCard {name} {options} />
{/each}

<RuleText messages={rulebook.achievements} />
<Achievements names={achievements} {options} />
<RuleText messages={rulebook.rulings} folded />
<RuleText messages={rulebook.source} folded />
<p class="soft"><Ruby text={t('dintao.credit')} /></p>
