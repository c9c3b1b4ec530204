<!-- The line that always says whose decision it is, and under it what can be done about that.
     Its text scrolls rather than make it taller, so that a card is still under the finger for a
     second tap. It grows only for buttons that would be cut off. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { capitalised } from '../base/i18n/format';
  import { asSentence, say, t } from '../base/i18n/language.svelte';
  import type { Phrase } from '../base/i18n/phrase';
  import Avatar from '../ui/art/Avatar.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Ruby from '../ui/Ruby.svelte';
  import Scroller from '../ui/Scroller.svelte';
  import Countdown from './Countdown.svelte';
  import ReadAloud from './ReadAloud.svelte';
  import { getStage } from './scene';

  interface Props {
    line: Phrase;
    /** What to say under it when nothing is lifted; by default, the latest from the log. */
    aside?: Phrase;
    /** The hidden price of the `intendedMove`. It goes above whatever else is said. */
    warning?: Phrase;
    /** The page's own controls, such as those of a replay. */
    controls?: Snippet;
    /** The buttons for the decision, which scroll if there are many. */
    children?: Snippet;
    /** A button that stays in sight beside them. */
    pinned?: Snippet;
  }
  let { line, aside, warning, controls, children, pinned }: Props = $props();

  const RECENT_LINES = 3;
  const stage = getStage();
  const { lift } = stage;
  const { draft, view, events, sitters, headline, autopilot, advice } = $derived(stage.scene);
  const remark = $derived(draft?.words.length ? undefined : stage.scene.remark);
  /** A second tap would use what is lifted. Merely reading a card leaves the page's controls. */
  const confirming = $derived(!lift.target?.pick && lift.canUse(lift.target));
  const advising = $derived(!!remark && !!advice && !lift.target);
  const addressed = $derived(
    stage.scene.byName && !headline && (draft || autopilot) ? sitters[view.seat!] : undefined,
  );
  const heading = $derived.by(() => {
    const said = headline ?? (autopilot ? { text: autopilot } : line);
    if (!addressed) return said;
    return { ...said, text: t('play.addressed', { name: addressed.name, line: said.text }) };
  });
  const deadline = $derived(view.seat === null ? undefined : sitters[view.seat].deadline);
  const recent = $derived(
    events
      .slice(-4 * RECENT_LINES)
      .flatMap((event) => event.lines)
      .slice(-RECENT_LINES),
  );

  function cancel() {
    draft?.cancel();
    lift.drop();
  }
</script>

{#snippet caution()}
  {const text = $derived(
    lift.target && lift.why ? asSentence(lift.why, stage.cast) : warning?.text,
  )}
  {#if text}<em><Ruby {text} /></em>{/if}
{/snippet}

<ReadAloud line={heading} {aside} {warning} />
<section
  class={['prompt', { mine: draft, growing: remark && !draft }]}
  aria-label={t('play.prompt')}
>
  <div class="line">
    {#if addressed}<span class="addressed"><Avatar index={addressed.avatar} /></span>{/if}
    <p role="status"><Ruby text={heading.text} /></p>
    {#if deadline}<Countdown until={deadline} />{/if}
  </div>
  <div class="body">
    <Scroller class="text" tabindex={0} aria-live={lift.target || remark ? 'polite' : 'off'}>
      {#if lift.target}
        <p>
          {@render caution()}
          <strong><bdi><Ruby text={capitalised(lift.target.title)} /></bdi></strong>
          <Ruby text={lift.target.text} />
        </p>
      {:else if remark}
        <p>
          {@render caution()}<strong><Ruby text={remark.title} /></strong>
          <Ruby text={remark.text} />
        </p>
      {:else if aside !== undefined}
        {#if aside.text || warning}<p>{@render caution()}<Ruby text={aside.text} /></p>{/if}
      {:else}
        <div class="recent">
          {#each recent as message, index (index)}
            <p><Ruby text={say(message, stage.cast)} /></p>
          {/each}
        </div>
      {/if}
    </Scroller>
    <div class="actions" aria-busy={draft?.busy}>
      {#if lift.target && !lift.target.pick}
        {#if confirming}
          <button class="button primary" onclick={() => lift.use()}>
            <span><Ruby text={lift.target.verb!} /></span>
          </button>
        {/if}
        <IconButton icon="close" label={t('play.put-down')} onclick={() => lift.drop()} />
      {:else if advising}
        <button class="button primary" onclick={() => advice?.play()}>
          <span><Ruby text={t('hint.play')} /></span>
        </button>
        <IconButton icon="close" label={t('app.cancel')} onclick={() => advice?.choose(null)} />
      {:else if draft && !draft.sent}
        {#if children}<Scroller class="choices">{@render children()}</Scroller>{/if}
        {@render pinned?.()}
        {#if draft.words.length > 0 && warning && children}
          <!-- A second worded button would squeeze the warning. -->
          <IconButton icon="close" label={t('app.cancel')} onclick={cancel} />
        {:else if draft.words.length > 0}
          <button class="button" onclick={cancel}>
            <span><Ruby text={t('app.cancel')} /></span>
          </button>
        {/if}
      {/if}
      {#if !confirming && !advising}{@render controls?.()}{/if}
    </div>
  </div>
</section>

<style>
  .prompt {
    --height: calc(2.9rem + 1.2 * var(--touch));
    position: relative;
    z-index: var(--z-lifted);
    display: flex;
    flex: none;
    flex-direction: column;
    min-height: var(--height);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .growing {
    max-height: 40dvh;
  }
  .growing .body {
    align-items: stretch;
  }
  .growing .actions {
    align-self: flex-end;
    margin-bottom: 0.4rem;
  }
  .line {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: var(--gap-m);
    min-height: 1.75rem;
    padding: 0.15rem 0.5rem;
    background: var(--raised);
    font-size: var(--text-m);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
    transition: background 0.2s;
  }
  .addressed {
    flex: none;
    width: 1.45rem;
  }
  .mine {
    border-color: var(--turn);
    box-shadow: 0 0 0.9rem -0.1rem var(--turn);
  }
  .mine .line {
    background: var(--turn);
    color: var(--paper-ink);
  }
  .body {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    min-height: 0;
    padding: 0 0.3rem 0 0.55rem;
  }
  .body > :global(.text) {
    flex: 1 1 0;
    align-self: stretch;
    font-size: var(--words, var(--text-s));
    line-height: 1.25;
  }
  .prompt:not(.growing) .body > :global(.text) {
    contain: size;
  }
  .body > :global(.text:not(:has(p))) {
    display: none;
  }
  .body > :global(.text > .scrolled) {
    display: flex;
  }
  /* A line that is cut fades out, towards the arrow that says there is more. */
  .body > :global(.text:has(> [data-side='down']))::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: 1em;
    background: linear-gradient(transparent, var(--surface) 80%);
    pointer-events: none;
  }
  .body > :global(.text > .scrolled > p) {
    margin-block: auto;
    padding-block: 0.1rem;
  }
  /* The newest line is whole, and older ones fade out above it. */
  .recent {
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    margin-bottom: 0.25rem;
    overflow: hidden;
    color: var(--soft);
  }
  .recent::before {
    content: '';
    position: absolute;
    inset: 0 0 auto;
    height: 0.9em;
    background: linear-gradient(var(--surface), transparent);
  }
  .recent p:last-child {
    color: var(--ink);
  }
  strong {
    margin-right: 0.3em;
    color: var(--accent);
  }
  em {
    display: block;
    color: var(--bad);
    font-style: normal;
    font-weight: 600;
  }
  .actions {
    display: flex;
    align-items: center;
    gap: var(--gap-xs);
    min-width: 0;
    justify-content: center;
    padding-left: 0.2rem;
    font-size: var(--words, var(--text-m));
  }
  .actions > :global(.choices:not(:has(button))) {
    display: none;
  }
  .actions > :global(.choices > .scrolled) {
    display: flex;
    align-items: center;
    gap: min(var(--gap-xs), 0.8vmin);
    padding: 0.25rem 3px 0.15rem;
  }
  .body:not(:has(p)),
  .body:not(:has(p)) .actions {
    gap: min(var(--gap-xs), 0.8vmin);
    padding-inline: 1px;
  }
  .actions :global(.button:not(.quiet)) {
    padding-inline: var(--padding, 0.6rem);
  }
  .body:has(p) .actions :global(.button:not(.quiet)) {
    max-width: min(9.5rem, 34vw);
  }
  /* On a phone, large words leave the buttons no more room than they need. */
  :global([data-large-text] .stage:not([data-roomy])) .line {
    font-size: var(--text-s);
  }
  :global([data-large-text] .stage:not([data-roomy])) .body {
    --padding: 0.3rem;
    --words: var(--text-xs);
  }
  /* Beside two buttons, such words would be a column, so they go above them. */
  :global(:is([data-large-text], [data-readings]) .stage:not([data-roomy]))
    .body:global(:has(p):has(.choices .button + .button)) {
    display: grid;
    grid-template: minmax(3.1rem, 1fr) auto / minmax(0, 1fr);
  }
  /* So does the coach's remark, which is long. */
  :global(.stage:not([data-roomy]))
    .growing
    .body:global(:has(p):has(.actions > .button + .button)) {
    flex-direction: column;
    padding-top: 0.2rem;
  }
  :global(.stage:not([data-roomy]))
    .growing
    .body:global(:has(.actions > .button + .button) > .text) {
    flex: 0 1 auto;
  }
  :global(.stage:not([data-roomy]))
    .growing
    .body:has(p)
    .actions:global(:has(> .button + .button)) {
    flex: none;
    align-self: stretch;
    margin-block: 0.2rem;
  }
  /* Readings need larger characters, and as much more height as the screen can spare. */
  :global([data-readings]) .prompt {
    --height: calc(2.9rem + 1.2 * var(--touch) + clamp(0px, 12vh - 2.6rem, 2rem));
  }
  /* On a low screen the hints take their room from here, so that every card stays in sight. */
  @media (--low) {
    :global(.stage:has(.hints.above)) .prompt {
      --height: 0px;
    }
    :global(.stage.stage:has(.hints.above)) .prompt .line {
      min-height: 0;
      padding-inline: 0;
      font-size: var(--text-xs);
    }
    :global(.stage:has(.hints.above)) .body {
      min-height: var(--touch);
    }
  }
  :global([data-readings]:not([data-large-text])) .body > :global(.text) {
    font-size: var(--text-m);
  }
  :global([data-readings] [data-sideways]) .line {
    font-size: clamp(var(--text-xs), 4.5vh, var(--text-m));
  }
  :global([data-roomy]) .line {
    font-size: var(--text-l);
  }
  :global([data-roomy]) .body > :global(.text),
  :global([data-roomy]) .actions {
    font-size: var(--text-m);
  }
  :global([data-roomy]) .body:has(p) .actions :global(.button) {
    max-width: none;
  }
</style>
