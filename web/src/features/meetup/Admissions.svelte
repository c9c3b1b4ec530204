<!-- All who are waiting for the organiser's answer. They stay in sight while the page scrolls. -->
<script lang="ts">
  import type { MeetupSnapshot } from '../../base/protocol';
  import type { LiveMeetup } from '../../data/meetup.svelte';
  import Admission from './Admission.svelte';

  let { meetup, snapshot }: { meetup: LiveMeetup; snapshot: MeetupSnapshot } = $props();
</script>

{#if snapshot.organising && snapshot.claims.length > 0}
  <div class="claims stack">
    {#each snapshot.claims as claim (claim.id)}<Admission {meetup} {snapshot} {claim} />{/each}
  </div>
{/if}

<style>
  div {
    position: sticky;
    z-index: var(--z-badge);
    top: 0.4rem;
    flex: none;
    gap: var(--gap-xs);
    max-height: 40vh;
    overflow-y: auto;
  }
</style>
