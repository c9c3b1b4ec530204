<!-- Tells someone that the host has removed them. It stays until it is closed. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import type { MatchInfo, PlayerInfo } from '../protocol';
  import Sheet from '../ui/Sheet.svelte';

  interface Props {
    players: PlayerInfo[];
    match: MatchInfo | null;
    onclose: () => void;
  }
  let { players, match, onclose }: Props = $props();

  const playedOn = $derived(
    match &&
      !match.stopped &&
      match.view.waiting.length > 0 &&
      match.players.some(({ id }) => players.some((player) => player.id === id)),
  );
</script>

<Sheet title={t('removed.title')} {onclose}>
  <p>{t('removed.who', { names: players.map(({ name }) => name) })}</p>
  {#if playedOn}<p>{t('removed.bot')}</p>{/if}
</Sheet>
