<!-- The great events are each announced over the square. A tap ends it, and goes straight through. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../base/i18n/language.svelte';
  import type { DintaoView, NarratedEvent } from '../../base/protocol';
  import { tempo } from '../../base/settings.svelte';
  import { getStage } from '../../stage/scene';
  import Icon from '../../ui/art/Icon.svelte';
  import Logo from '../../ui/art/Logo.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import { stopLongRhythm } from '../../ui/sound/player';
  import Dragon from './art/Dragon.svelte';
  import TroupeArt from './art/TroupeArt.svelte';
  import VillageHead from './art/VillageHead.svelte';
  import { facts } from './facts';
  import Parade from './Parade.svelte';
  import { FINALE_MS, PARADE_MS } from './rhythms';

  let { ontroupe }: { ontroupe: (name: string) => void } = $props();

  const SHOWN_MS = 2600;
  const ANOTHERS_MS = 3000;
  const SKIPPING_KEYS = /^(Escape|Arrow)/;
  const PARADES: Record<string, number> = { form: PARADE_MS, over: FINALE_MS };
  const TROUPE_OF: Record<string, string> = {
    'hands-left': 'jumping-drum',
    'courtyards-right': 'generals',
    bullfight: 'bullfight',
  };
  const KINDS = [
    ...Object.keys(PARADES),
    'summon',
    'call',
    'call-by-deck',
    'call-by-turn',
    ...Object.keys(TROUPE_OF),
  ];

  const stage = getStage();
  const news = $derived(stage.scene.news);
  const view = $derived(stage.scene.view as DintaoView);
  /** Play goes on behind someone else's parade, so it is over sooner. */
  const isAnothers = ({ kind, args }: NarratedEvent) => kind === 'form' && args.seat !== view.seat;
  const lengthOf = (event: NarratedEvent) =>
    (isAnothers(event) ? ANOTHERS_MS : (PARADES[event.kind] ?? SHOWN_MS)) * (tempo() || 1);
  let event: NarratedEvent | null = $state.raw(null);
  const { equal_turns } = $derived(facts(view.options));
  const next = $derived(t(`dintao.banner.${equal_turns ? 'finale-later' : 'finale-now'}`));
  let timer = 0;
  /** How long the log was when it happened. A shorter log means that it has been undone. */
  let logLength = 0;

  $effect(() => {
    const latest = news.findLast(({ kind }) => KINDS.includes(kind));
    if (!latest) return;
    event = latest;
    logLength = untrack(() => stage.scene.events.length);
    clearTimeout(timer);
    timer = window.setTimeout(
      () => (event = null),
      untrack(() => lengthOf(latest)),
    );
  });
  $effect(() => {
    if (stage.scene.events.length < logLength) event = null;
  });
  // A player who is asked to choose must be able to see the villages.
  $effect(() => {
    if (stage.scene.draft && event && isAnothers(event) && !news.includes(event)) event = null;
  });
  $effect(() => stopLongRhythm);

  function skip({ target }: Event) {
    if (target instanceof Element && target.closest('[data-banner]')) return;
    event = null;
    stopLongRhythm();
  }
</script>

<!-- Whoever is already choosing has seen enough of it. This is in the capture phase, since in a
     lesson or a replay the same tap may start the next parade. -->
<svelte:window
  onclickcapture={skip}
  onkeydowncapture={(press) => SKIPPING_KEYS.test(press.key) && skip(press)}
/>

{#if event}
  {const { kind, args } = $derived(event)}
  {#key event}
    <div
      class={['banner', kind, { parading: kind in PARADES, asked: stage.scene.draft }]}
      data-banner={kind}
      style:--length="{lengthOf(event)}ms"
    >
      {#if kind === 'summon'}
        <div class="dragon"><Dragon /></div>
      {/if}
      <div class="ribbon">
        {#if kind.startsWith('call')}
          <div class="lantern"><Logo /></div>
          <span class="cry brush" aria-hidden="true">{t('dintao.glyph.call')}</span>
        {:else if kind in TROUPE_OF}
          <div class="art"><TroupeArt troupe={TROUPE_OF[kind]} /></div>
        {/if}
        <p>
          <Ruby
            text={t(`dintao.banner.${kind}`, { ...args, next, seats: view.winners }, stage.cast)}
          />
          {#if kind === 'form'}<small><Ruby text={t(`dintao.parade.${args.name}`)} /></small>{/if}
        </p>
        {#if kind === 'form'}
          <button
            class="button quiet"
            aria-label={t('dintao.banner.about')}
            onclick={() => ontroupe(String(args.name))}
          >
            <Icon name="help" />
          </button>
        {/if}
      </div>
      {#if kind === 'form'}
        <Parade troupes={[String(args.name)]} milliseconds={lengthOf(event)} />
      {:else if kind === 'over'}
        {const troupes = $derived(view.winners.flatMap((seat) => view.villages[seat].troupes))}
        <Parade troupes={troupes.map(({ name }) => name)} milliseconds={lengthOf(event)}>
          {#snippet leader()}
            {#each view.winners as seat (seat)}
              <VillageHead {seat} sitter={stage.scene.sitters[seat]} />
            {/each}
          {/snippet}
        </Parade>
      {/if}
      {#if kind in PARADES && view.seat !== null}
        <small class="skip" aria-hidden="true"><Ruby text={t('dintao.banner.skip')} /></small>
      {/if}
    </div>
  {/key}
{/if}

<style>
  .banner {
    position: absolute;
    z-index: var(--z-flight);
    inset: 0 -0.3rem auto;
    height: max(100%, 4 * var(--touch));
    display: flex;
    flex-direction: column;
    align-items: center;
    padding-top: 0.25rem;
    overflow: hidden;
    pointer-events: none;
  }
  /* The choice may be among the volunteers, which are just under the square. */
  .asked.parading {
    height: 100%;
  }
  @media (--low) {
    .asked .ribbon small {
      display: none;
    }
  }
  /* The villages give way to a lit street. */
  .parading {
    background:
      radial-gradient(
        55% 45% at 50% 88%,
        rgb(255 205 110 / 95%),
        rgb(226 110 74 / 70%) 55%,
        transparent
      ),
      linear-gradient(transparent, rgb(36 18 58 / 93%) 16%, rgb(110 36 76 / 97%));
    animation: appear var(--length) both;
  }
  small {
    display: block;
    color: var(--cream);
    font-size: var(--text-smaller);
    font-weight: 400;
  }
  .skip {
    position: absolute;
    right: 0.6rem;
    bottom: 0.2rem;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--ground);
  }
  :global([data-roomy]) .banner {
    inset-inline: -0.75rem;
  }
  :global([data-roomy]) .ribbon {
    font-size: var(--text-xl);
  }
  .ribbon {
    display: flex;
    align-items: center;
    gap: var(--gap-m);
    z-index: var(--z-raised);
    max-width: 96%;
    padding: 0.25rem 0.8rem;
    font-size: var(--text-m);
    line-height: 1.2;
    border: 0.12rem solid var(--accent);
    border-radius: 1rem;
    background: linear-gradient(var(--lacquer), var(--lacquer-dark));
    box-shadow: var(--shadow);
    font-weight: 700;
    animation: drop 0.35s ease-out;
  }
  .hands-left .ribbon,
  .courtyards-right .ribbon {
    animation: march var(--length) ease-in-out;
  }
  .courtyards-right .ribbon {
    animation-direction: reverse;
  }
  .summon .ribbon {
    padding: 0.7rem 1rem;
  }
  .art {
    flex: none;
    width: 5rem;
  }
  button {
    margin-right: -0.5rem;
    pointer-events: auto;
  }
  .ribbon:has(.cry) {
    flex-direction: column;
    gap: var(--gap-xs);
    margin-block: auto;
    padding: 0.5rem 1.4rem;
    text-align: center;
  }
  .lantern {
    width: min(3.5rem, 6vh);
  }
  .cry {
    color: var(--lit);
    font-size: min(3.6rem, 9vh);
    font-weight: 400;
    line-height: 1.05;
  }
  .dragon {
    position: absolute;
    top: 22%;
    width: min(150vw, 60rem, 95vh);
    animation: sweep var(--length) ease-in-out both;
  }
  @keyframes appear {
    from,
    to {
      opacity: 0;
    }
    6%,
    94% {
      opacity: 1;
    }
  }
  @keyframes drop {
    from {
      transform: translateY(-3rem) scale(0.8);
    }
  }
  @keyframes march {
    from {
      transform: translateX(100vw);
    }
    18%,
    82% {
      transform: none;
    }
    to {
      transform: translateX(-100vw);
    }
  }
  @keyframes sweep {
    from {
      transform: translate(calc(50vw + 50%), 2rem);
    }
    to {
      transform: translate(calc(-50vw - 50%), -1rem);
    }
  }
</style>
