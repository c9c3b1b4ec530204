<!-- Sends the link to a table or a meetup with a sentence, which names nobody. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { isMeetupCode } from '../../base/typed';
  import SendLink from './SendLink.svelte';

  let { link, code }: { link: string; code: string } = $props();

  const text = $derived(t(`invite.sentence.${isMeetupCode(code) ? 'meetup' : 'table'}`, { code }));
</script>

<SendLink url={link} {text} label={t('invite.link')} action={t('invite.share')} />
