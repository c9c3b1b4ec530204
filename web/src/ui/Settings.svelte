<script lang="ts">
  import { LANGUAGES } from '../base/i18n/format';
  import { language, setLanguage, t } from '../base/i18n/language.svelte';
  import { change, settings, SPEEDS } from '../base/settings.svelte';
  import { attempt } from '../base/toast.svelte';
  import Choice from './Choice.svelte';
  import { hasReadings, readingsFailed } from './readings/readings.svelte';
  import { canVibrate } from './sound/player';
  import AloudChoice from './speech/AloudChoice.svelte';

  const languages: Record<string, string> = LANGUAGES;
  const onOff = (on: boolean) => t(on ? 'app.on' : 'app.off');

  async function speak(chosen: string) {
    if (await attempt(() => setLanguage(chosen))) change({ language: chosen });
  }
</script>

<Choice
  label={t('settings.language')}
  values={Object.keys(languages)}
  value={language()}
  name={(tag) => languages[tag]}
  onchange={speak}
  foreign
/>
{#if hasReadings()}
  <Choice
    label={t('reading.readings')}
    hint={t(readingsFailed() ? 'reading.readings.failed' : 'reading.readings.about')}
    values={[false, true]}
    value={settings.readings}
    name={onOff}
    onchange={(readings) => change({ readings })}
  />
{/if}
<AloudChoice />
<Choice
  label={t('settings.animation')}
  values={Object.keys(SPEEDS) as (keyof typeof SPEEDS)[]}
  value={settings.speed}
  name={(speed) => t(`settings.speed.${speed}`)}
  onchange={(speed) => change({ speed })}
/>
<Choice
  label={t('settings.sound')}
  values={[false, true]}
  value={settings.sound}
  name={onOff}
  onchange={(sound) => change({ sound })}
/>
{#if canVibrate()}
  <Choice
    label={t('settings.vibration')}
    values={[false, true]}
    value={settings.vibration}
    name={onOff}
    onchange={(vibration) => change({ vibration })}
  />
{/if}
<Choice
  label={t('ladder.reactions')}
  values={[false, true]}
  value={settings.botReactions}
  name={onOff}
  onchange={(botReactions) => change({ botReactions })}
/>
<Choice
  label={t('settings.large-text')}
  values={[false, true]}
  value={settings.largeText}
  name={onOff}
  onchange={(largeText) => change({ largeText })}
/>
