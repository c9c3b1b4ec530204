<!-- The system's way to share a link, where there is one, and a field to copy it from. -->
<script lang="ts">
  import { forRealBrowser } from '../../base/chat-apps';
  import { t } from '../../base/i18n/language.svelte';
  import { notify } from '../../base/toast.svelte';
  import Icon from '../art/Icon.svelte';
  import CopyLink from '../CopyLink.svelte';

  interface Props {
    url: string;
    /** Of the field. */
    label: string;
    /** What the button says. */
    action?: string;
    /** A sentence to send with the link. */
    text?: string;
  }
  let { url, label, action, text }: Props = $props();

  const NO_FAULT = ['AbortError', 'InvalidStateError']; // the system's sheet was closed, or is open

  function send() {
    navigator
      .share({ url: forRealBrowser(url), ...(text && { text }) })
      .catch(({ name }: DOMException) => {
        if (!NO_FAULT.includes(name)) notify(t('share.not-sent'));
      });
  }
</script>

{#if 'share' in navigator}
  <button class="button primary" onclick={send}>
    <Icon name="upload" />{action ?? t('share.send')}
  </button>
{/if}
<CopyLink link={url} {label} />
