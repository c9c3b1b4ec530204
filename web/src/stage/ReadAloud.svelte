<!-- @component Speaks the viewer's decision or a lesson's note, and whatever is lifted. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { asSentence, t } from '../base/i18n/language.svelte';
  import { openly, type Phrase } from '../base/i18n/phrase';
  import { settings } from '../base/settings.svelte';
  import { maySaySecrets, speak, stopSpeaking } from '../ui/speech/speaker';
  import { currentVoice } from '../ui/speech/voices.svelte';
  import { getNote } from './note-context';
  import { getStage } from './scene';

  let { line, aside, warning }: { line: Phrase; aside?: Phrase; warning?: Phrase } = $props();

  const stage = getStage();
  const { lift } = stage;
  const note = getNote();
  const { draft, autopilot, headline, remark, view } = $derived(stage.scene);
  const advised = $derived(draft?.words.length ? undefined : remark);
  const viewer = $derived(view.seat);
  const audible = $derived(settings.aloud !== 'off' && !!currentVoice());
  /** A lesson is the same for everyone, so it has no secrets. */
  const allOpen = $derived(!!note || !!stage.scene.open);

  /** Others' turns pass in silence. */
  const prompt = $derived.by(() => {
    if (note) return note();
    return draft || autopilot || headline || view.waiting.length === 0 ? line.text : '';
  });

  function promptPhrases(): Phrase[] {
    if (!prompt) return [];
    // Advice such as how to tap is the same every turn, and once is enough.
    const fresh = draft && !note && aside && !asidesSaid.includes(aside.text) ? [aside] : [];
    asidesSaid.push(...fresh.map(({ text }) => text));
    return [{ ...line, text: prompt }, ...fresh];
  }

  function detailPhrases(): Phrase[] {
    const { target, why } = lift;
    if (!target) return advised ? [{ text: advised.title }, { text: advised.text }] : [];
    const { title, text, open } = target;
    if (!open && !allOpen && !maySaySecrets()) return [openly(t('reading.aloud.secret'))];
    const refusal = why ? [{ text: asSentence(why, stage.cast), open: why.open }] : [];
    return [{ text: title, open }, ...refusal, { text, open }];
  }

  const asidesSaid: string[] = [];
  /** It stays the same while a lifted thing is reworded, as the deck is with each card drawn. */
  const detail = $derived(
    lift.target ? `${lift.target.id} ${lift.why?.code}` : (advised?.title ?? ''),
  );
  let said = { prompt: '', detail: '', viewer: null as number | null };

  $effect(() => {
    const before = said;
    said = audible ? { prompt, detail, viewer } : { prompt: '', detail: '', viewer };
    if (!audible) return;
    untrack(() => {
      const sameViewer = viewer === before.viewer;
      const newPrompt = !sameViewer || prompt !== before.prompt;
      // What the last viewer lifted may not have been put down yet.
      const newDetail = sameViewer && detail !== before.detail;
      const warns = !!warning && (newPrompt || newDetail) && !lift.why;
      const phrases = [
        ...(warns ? [warning!] : []),
        ...(newDetail ? detailPhrases() : []),
        ...(newPrompt ? promptPhrases() : []),
      ].map((phrase) => (allOpen ? openly(phrase.text) : phrase));
      if (document.hidden) stopSpeaking();
      else if (phrases.length > 0 || before.prompt || before.detail) speak(phrases);
    });
  });
  $effect(() => (audible ? stopSpeaking : undefined));
</script>

<svelte:document onvisibilitychange={() => document.hidden && stopSpeaking()} />
