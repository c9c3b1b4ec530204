<!-- Where a teacher or a club's host opens a meetup, or goes back to one. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { gameCatalogue } from '../../data/game-catalogue';
  import AlbumLink from '../../stage/AlbumLink.svelte';
  import Page from '../../ui/Page.svelte';
  import MeetupList from './MeetupList.svelte';
  import Setup from './Setup.svelte';
</script>

<Page title={t('class.title')}>
  <MeetupList />
  <Setup />
  <div class="row">
    {#each gameCatalogue.games as { name } (name)}<AlbumLink game={name} />{/each}
  </div>
</Page>
