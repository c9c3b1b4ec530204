<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { LiveMeetup } from '../../data/meetup.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import type { Action } from './round';

  interface Props {
    meetup: LiveMeetup;
    action: Action;
    primary?: boolean;
    disabled?: boolean;
  }
  let { meetup, action, primary = false, disabled = false }: Props = $props();
</script>

<button class={['button wide', { primary }]} {disabled} onclick={() => meetup.send(action.message)}>
  <Icon name={action.icon} />{t(action.label)}
</button>
