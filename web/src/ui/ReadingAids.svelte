<!-- The two settings that someone may need before they can read where the others are. -->
<script lang="ts">
  import { t } from '../base/i18n/language.svelte';
  import { change, settings } from '../base/settings.svelte';
  import { hasReadings } from './readings/readings.svelte';
  import Toggle from './Toggle.svelte';
</script>

<div class="row">
  {#if hasReadings()}
    <Toggle
      label={t('reading.readings')}
      on={settings.readings}
      onchange={(readings) => change({ readings })}
    />
  {/if}
  <Toggle
    label={t('settings.large-text')}
    on={settings.largeText}
    onchange={(largeText) => change({ largeText })}
  />
</div>

<style>
  div {
    justify-content: flex-end;
  }
</style>
