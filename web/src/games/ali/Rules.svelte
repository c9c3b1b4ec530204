<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { Options } from '../../data/game-catalogue';
  import { rulebookFor } from '../../data/options';
  import HouseRules from '../../ui/HouseRules.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import RuleText from '../../ui/RuleText.svelte';
  import Briefing from './Briefing.svelte';

  let { options }: { options: Options } = $props();

  const rulebook = $derived(rulebookFor('ali', options));
</script>

<HouseRules game="ali" {options} />
<RuleText messages={rulebook.aim} />
<RuleText messages={rulebook.round} numbered />
<Briefing {options} />
<RuleText messages={rulebook.score} />
<RuleText messages={rulebook.details} />
<RuleText messages={rulebook.source} folded />
<p class="soft"><Ruby text={t('ali.credit')} /></p>
