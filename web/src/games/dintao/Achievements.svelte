<script lang="ts">
  import AchievementArt from './art/AchievementArt.svelte';
  import { aboutAchievement } from './facts';
  import Legend from '../../ui/Legend.svelte';

  let { names }: { names: string[] } = $props();
</script>

<Legend {names} about={aboutAchievement}>
  {#snippet picture(name)}<AchievementArt achievement={name} />{/snippet}
</Legend>
