<script lang="ts">
  import type { Options } from '..';
  import { t } from '../../i18n/language.svelte';
  import RuleText from '../../ui/RuleText.svelte';
  import Briefing from './Briefing.svelte';

  let { options }: { options: Options } = $props();
</script>

<RuleText code="ali.rules.aim" />
<RuleText code="ali.rules.round" numbered />
<Briefing {options} />
<RuleText code="ali.rules.score" args={{ bonus: String(options.set_bonus) }} />
<RuleText code="ali.rules.details" />
<p class="soft">{t('ali.credit')}</p>
