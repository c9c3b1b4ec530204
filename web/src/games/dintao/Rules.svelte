<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Legend from '../../ui/Legend.svelte';
  import RuleText from '../../ui/RuleText.svelte';
  import Achievements from './Achievements.svelte';
  import Face from './Face.svelte';
  import { facts } from './facts';
  import TroupeCard from './TroupeCard.svelte';

  const cards = $derived(Object.entries(facts().cards));
  const withSkill = (skill: string) =>
    cards.filter(([, card]) => card.skill === skill && !card.elite).map(([name]) => name);
  const skills = $derived(
    [...new Set(cards.map(([, card]) => card.skill))].filter((s) => s !== 'none'),
  );
  const KINDS: Record<string, string> = { elite: 'gong*', sea: 'crab', 'two-role': 'lion-head/ox' };
</script>

<RuleText code="dintao.rules.aim" />
<RuleText code="dintao.rules.turn" numbered />
<RuleText code="dintao.rules.forming" />
<RuleText code="dintao.rules.finale" />
<RuleText code="dintao.rules.score" />

<h2>{t('dintao.rules.cards')}</h2>
<Legend
  names={Object.keys(KINDS)}
  about={(kind) => ({ title: t(`dintao.kind.${kind}`), text: t(`dintao.kind.${kind}.is`) })}
>
  {#snippet picture(kind)}<Face name={KINDS[kind]} />{/snippet}
</Legend>

<RuleText code="dintao.rules.skills" />
<Legend
  names={skills}
  about={(skill) => ({
    title: t('dintao.rules.skill', { skill, cards: withSkill(skill) }),
    text: t(`dintao.skill.${skill}.does`),
  })}
>
  {#snippet picture(skill)}<Face name={withSkill(skill)[0]} />{/snippet}
</Legend>

<RuleText code="dintao.rules.gallery" />
{#each Object.keys(facts().troupes) as name (name)}
  <h3>{t(`dintao.troupe.${name}`)}</h3>
  <TroupeCard {name} />
{/each}

<RuleText code="dintao.rules.achievements" />
<Achievements names={facts().achievements} />
<RuleText code="dintao.rules.rulings" />
<p class="soft">{t('dintao.credit')}</p>
