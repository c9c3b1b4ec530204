<!-- Plays a lesson on the card table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { t } from '../i18n/language.svelte';
  import Scores from '../play/Scores.svelte';
  import Stage from '../play/Stage.svelte';
  import type { Lesson } from '../protocol';
  import { href } from '../route';
  import { settings, SPEEDS } from '../settings.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Settings from '../ui/Settings.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { Course } from './course.svelte';
  import Note from './Note.svelte';

  let { game, lesson }: { game: string; lesson: Lesson } = $props();

  const MOVE_MS = 1300;
  const course = new Course(untrack(() => lesson));
  const { step, scene } = $derived(course);
  let sheet: 'menu' | 'scores' | null = $state(null);

  // With animation off, the others' moves must still be slow enough to follow.
  $effect(() => {
    if (step.note || step.task || sheet) return;
    const pace = Math.max(SPEEDS[settings.speed], SPEEDS.fast);
    const timer = setTimeout(() => course.advance(), MOVE_MS * pace);
    return () => clearTimeout(timer);
  });

  function next() {
    if (course.at < course.last) course.advance();
    else sheet = 'scores';
  }

  function takeLostFocus(button: HTMLElement) {
    if (document.activeElement === document.body) button.focus({ preventScroll: true });
  }
</script>

<Stage {scene}>
  {#snippet lead()}
    <IconButton icon="menu" label={t('menu.title')} onclick={() => (sheet = 'menu')} />
  {/snippet}
  {#snippet note()}
    <Note {course} />
  {/snippet}
  {#snippet controls()}
    {#if course.reading}
      <button class="button primary" onclick={next} {@attach takeLostFocus}>
        {t('lesson.next')}
      </button>
    {/if}
  {/snippet}
</Stage>

{#if sheet === 'scores'}
  <Sheet title={t('lesson.done')} onclose={() => (sheet = null)}>
    <Scores view={scene.view} sitters={scene.sitters} />
    <div class="row">
      <a class="button primary wide" href={href({ page: 'bots', game })}>
        <Icon name="bot" />{t('home.bots')}
      </a>
      <a class="button primary wide" href={href({ page: 'friends', game })}>
        <Icon name="qr" />{t('home.friends')}
      </a>
      <a class="button wide" href={href()}><Icon name="home" />{t('app.home')}</a>
    </div>
  </Sheet>
{:else if sheet === 'menu'}
  <Sheet title={t('home.lesson')} onclose={() => (sheet = null)}>
    <a class="button" href={href()}><Icon name="home" />{t('lesson.leave')}</a>
    <Settings />
  </Sheet>
{/if}
