<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import Choice from '../ui/Choice.svelte';

  interface Props {
    hints: boolean;
    onchange: (hints: boolean) => void;
    disabled?: boolean;
  }
  let { hints, onchange, disabled }: Props = $props();
</script>

<Choice
  label={t('hint.title')}
  values={[false, true]}
  value={hints}
  name={(on) => t(on ? 'app.on' : 'app.off')}
  {onchange}
  {disabled}
/>
