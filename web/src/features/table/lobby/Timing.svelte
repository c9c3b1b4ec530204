<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import type { Snapshot } from '../../../base/protocol';
  import Choice from '../../../ui/Choice.svelte';
  import PaceChoice from './PaceChoice.svelte';

  type Timing = Pick<Snapshot, 'pace' | 'timer'>;
  let {
    pace,
    timer,
    withPace = true,
    disabled,
    onchange,
  }: Timing & {
    withPace?: boolean;
    disabled?: boolean;
    onchange: (timing: Timing) => void;
  } = $props();
</script>

{#if withPace}<PaceChoice {pace} onchange={(pace) => onchange({ pace, timer })} {disabled} />{/if}
<Choice
  label={t('lobby.timer')}
  hint={timer > 0 ? t('lobby.timer-hint') : undefined}
  values={[0, 30, 60, 120]}
  value={timer}
  name={(seconds) => (seconds === 0 ? t('app.off') : t('lobby.seconds', { seconds }))}
  onchange={(timer) => onchange({ pace, timer })}
  {disabled}
/>
