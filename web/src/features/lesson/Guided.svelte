<!-- Plays a lesson on the card table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../base/i18n/language.svelte';
  import type { Lesson } from '../../base/protocol';
  import { bookmark, bookmarked, href, search } from '../../base/route';
  import { settings, SPEEDS } from '../../base/settings.svelte';
  import { rulebookFor } from '../../data/options';
  import { numberIn } from '../../data/records';
  import { getGames } from '../../stage/game-ui';
  import Log from '../../stage/Log.svelte';
  import { setNote } from '../../stage/note-context';
  import Note from '../../stage/Note.svelte';
  import { castOf } from '../../stage/scene';
  import Scores from '../../stage/Scores.svelte';
  import Stage from '../../stage/Stage.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import RuleText from '../../ui/RuleText.svelte';
  import Settings from '../../ui/Settings.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { Course } from './course.svelte';

  let { game, lesson }: { game: string; lesson: Lesson } = $props();

  const games = getGames();
  const MOVE_MS = 1300;
  const course = new Course(
    untrack(() => lesson),
    numberIn(bookmarked().at) ?? 0,
  );
  const { Rules, chapters } = $derived(games[game]);
  const { step, scene } = $derived(course);
  let sheet: 'menu' | 'scores' | 'rules' | 'log' | null = $state(null);

  setNote(() => (step.note ? course.noteFor(games[course.step.view.game]) : ''));

  $effect(() => {
    void search(); // closing a sheet with Back returns to an older bookmark
    bookmark({ at: String(course.at) });
  });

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
    <Note
      text={course.noteFor(games[course.step.view.game])}
      idle={!step.note}
      blank={sheet === 'scores'}
      progress={{ value: course.at, max: course.last }}
    />
  {/snippet}
  {#snippet controls()}
    {#if course.reading}
      <button class="button primary" onclick={next} {@attach takeLostFocus}>
        <Ruby text={t('lesson.next')} />
      </button>
    {/if}
  {/snippet}
</Stage>

{#snippet rules()}
  <button class="button wide" onclick={() => (sheet = 'rules')}>
    <Icon name="book" /><Ruby text={t('app.rules')} />
  </button>
{/snippet}

{#if sheet === 'scores'}
  <Sheet title={t('lesson.done')} onclose={() => (sheet = null)}>
    <p><Ruby text={course.noteFor(games[course.step.view.game])} names={castOf(scene).names} /></p>
    <Scores view={scene.view} sitters={scene.sitters} />
    <RuleText messages={rulebookFor(game, scene.view.options).recap} />
    <div class="row">
      {@render rules()}
      <a class="button wide" href={href()}><Icon name="home" /><Ruby text={t('app.home')} /></a>
    </div>
    {#snippet footer()}
      <a class="button primary wide" href={href({ page: 'bots', game })}>
        <Icon name="bot" /><Ruby text={t('home.bots')} />
      </a>
      <a class="button primary wide" href={href({ page: 'friends', game })}>
        <Icon name="qr" /><Ruby text={t('home.friends')} />
      </a>
    {/snippet}
  </Sheet>
{:else if sheet === 'menu'}
  <Sheet title={t('home.lesson')} onclose={() => (sheet = null)}>
    <!-- On a short screen the note takes the place of the top bar's Rules and Log. -->
    <div class="row">
      {@render rules()}
      <button class="button wide" onclick={() => (sheet = 'log')}>
        <Icon name="log" /><Ruby text={t('play.log')} />
      </button>
      <button class="button wide" onclick={() => (course.restart(), (sheet = null))}>
        <Icon name="undo" /><Ruby text={t('lesson.restart')} />
      </button>
      <a class="button wide" href={href()}><Icon name="home" /><Ruby text={t('lesson.leave')} /></a>
    </div>
    <Settings />
  </Sheet>
{:else if sheet === 'rules'}
  <Sheet title={t('app.rules')} onclose={() => (sheet = null)}>
    <Rules options={scene.view.options} />
  </Sheet>
{:else if sheet === 'log'}
  <Sheet title={t('play.log')} onclose={() => (sheet = null)}>
    <div class="contents" style:--log-height="70vh">
      <Log events={scene.events} cast={castOf(scene)} {chapters} />
    </div>
  </Sheet>
{/if}
