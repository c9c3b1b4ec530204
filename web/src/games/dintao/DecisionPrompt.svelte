<!-- Dintao's prompt: what is being decided, and the buttons for what no card can stand for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { paragraph, say, t } from '../../base/i18n/language.svelte';
  import { openly, type Phrase } from '../../base/i18n/phrase';
  import type { DintaoGuide, DintaoView } from '../../base/protocol';
  import type { Draft } from '../../stage/draft.svelte';
  import Mark from '../../stage/Mark.svelte';
  import Prompt from '../../stage/Prompt.svelte';
  import { getStage, intendedMove } from '../../stage/scene';
  import Icon from '../../ui/art/Icon.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import Performers from './art/Performers.svelte';
  import { type About, aboutAchievement, aboutTroupe, facts } from './facts';
  import { gainsSinceLastTurn, sinceLastTurn, wasCalledSinceLastTurn } from './recap';

  let { controls }: { controls?: Snippet } = $props();

  const PASSED: Record<string, string> = {
    'effect.hands-left': 'hand',
    'effect.courtyards-right': 'courtyard',
  };
  const SCORES_IN_LINE = 2; // more would push the buttons out of the prompt
  const stage = getStage();
  const view = $derived(stage.scene.view as DintaoView);
  const { draft, playAll } = $derived(stage.scene);
  const hand = $derived(view.seat === null ? [] : view.villages[view.seat].hand.known);
  const forming = $derived(draft?.words[0] === 'form' ? draft.words[1] : null);
  const pointsFor = (troupe: string) => facts(view.options).troupes[troupe].points;
  const formable = $derived(
    draft?.next(['form']).sort((a, b) => pointsFor(b) - pointsFor(a)) ?? [],
  );

  const guide = $derived(stage.scene.guide as DintaoGuide | null);
  const power = $derived(guide?.power);
  /** Why the skill or effect on offer would do nothing. */
  const futility = $derived(power && guide?.futile?.[view.subject!]);
  const endsGame = $derived.by(() => {
    if (forming && !draft?.isWhole()) return false;
    const [verb, troupe, ...cards] = intendedMove(stage);
    const volunteers = cards.filter((word) => word.startsWith('+'));
    return verb === 'form' && volunteers.length >= (guide?.ending_troupes?.[troupe] ?? Infinity);
  });
  const warning = $derived.by(() => {
    if (!draft) return undefined;
    if (endsGame)
      return openly(t(`dintao.ending.${facts(view.options).equal_turns ? 'later' : 'now'}`));
    if (!guide?.power_ends_game || intendedMove(stage)[0] === 'skip') return undefined;
    // A Summon's tells of cards that the viewer has seen go into other hands.
    return { text: t('dintao.ending.deck'), open: power !== 'skill.summon' };
  });

  const gains = $derived.by(() => {
    if (view.seat !== view.turn || !guide?.troupe_points?.length) return [];
    return gainsSinceLastTurn(stage.scene.events, view.seat, {
      scores: view.scores,
      troupes: guide.troupe_points,
      achievement: facts(view.options).achievement_points,
    });
  });
  /** A turn with no card to play first starts with buttons, which leave no room for a recap. */
  const startsWithButtons = $derived(
    view.phase === 'finale' ||
      (view.phase === 'form' && stage.scene.events.at(-1)?.kind === 'turn'),
  );

  const line = $derived.by(() => {
    const right = guide?.passing?.taker ?? 0;
    const seats = view.waiting.filter((seat) => seat !== view.seat);
    const args = { seats, other: view.partner ?? 0, right, count: view.owed };
    if (view.waiting.length === 0) return t('play.over');
    if (!draft)
      return t(seats.length > 0 ? `dintao.wait.${view.phase}` : 'play.yours', args, stage.cast);
    if (endsGame) return t('dintao.ending.ask');
    if (forming)
      return t(draft.isWhole() ? 'dintao.ask.lineup' : 'dintao.ask.fill', { troupe: forming });
    if (power === 'skill.swap' && draft.words.length > 0) return t('dintao.ask.swap-second');
    if (startsWithButtons && gains.length > 0) {
      const scores = gains
        .slice(0, SCORES_IN_LINE)
        .map(({ seat, to }) => t('dintao.recap.score', { seat, to }, stage.cast));
      return t(`dintao.recap.${view.phase}`, { scores });
    }
    return t(`dintao.ask.${power ?? view.phase}`, args, stage.cast);
  });

  /** What the viewer would get from the pass that they are deciding on. */
  const incoming = $derived.by(() => {
    const giver = guide?.passing?.giver;
    if (giver === undefined) return [];
    const what = giver === null ? 'nothing' : (PASSED[power ?? ''] ?? 'card');
    return [t(`dintao.passing.${what}`, { giver: giver ?? 0 }, stage.cast)];
  });

  const aside = $derived.by(() => {
    if (futility) return { text: t('dintao.futile', { why: futility }) };
    if (!draft) return undefined;
    const rules = explanation();
    return rules === undefined ? recap() : openly(paragraph([...incoming, rules]));
  });

  /** None for the turn's first card. */
  function explanation(): string | undefined {
    if (endsGame) return '';
    if (forming) return t('dintao.hint.lineup');
    if (power?.startsWith('effect')) return say(facts(view.options).troupes[view.subject!].does!);
    if (power) return t(`dintao.${power}.does`);
    if (view.phase === 'form' || view.phase === 'finale' || view.phase === 'claim') return '';
    if (view.phase !== 'rehearse') return t(`dintao.hint.${view.owed ? 'discard' : 'give'}`);
  }

  /** It may name cards that the viewer drew or was given. */
  function recap(): Phrase {
    const [{ events }, seat] = [stage.scene, view.seat!];
    const leads = (to: number) => view.scores.filter((score) => score >= to).length === 1;
    const called = wasCalledSinceLastTurn(events, seat) ? [t('dintao.recap.called')] : [];
    const standings = gains.map((gain) =>
      t(`dintao.recap.${leads(gain.to) ? 'lead' : 'gain'}`, { ...gain }, stage.cast),
    );
    const cards = sinceLastTurn(events, seat).map((message) => say(message, stage.cast));
    // The scores are on the table too, but nothing else says where the viewer's cards went.
    const lines = [...called, ...cards, ...standings];
    if (lines.length === 0) return openly(t('play.hint.two-taps'));
    return { text: t('dintao.since', { lines: paragraph(lines) }), open: cards.length === 0 };
  }

  /** Ending a turn with a troupe still possible takes a second tap. */
  function end(draft: Draft) {
    const progress = Object.entries(guide!.troupes);
    const troupes = progress
      .filter(([, troupe]) => (draft.allows(['play']) ? troupe.ready_with_hand : troupe.ready))
      .map(([name]) => name);
    if (troupes.length === 0) return draft.choose(['end']);
    const code = `dintao.unformed.${formable.length > 0 ? 'now' : 'with-hand'}`;
    const about = () => ({ title: t('dintao.unformed'), text: t(code, { troupes }) });
    return confirm('end', ['end'], 'dintao.verb.end-anyway', about);
  }

  const consider = (name: string) =>
    confirm(name, ['claim', name], 'dintao.verb.claim', () => aboutAchievement(name, view.options));

  /** Lifts a button's choice. Its words are getters, so that they follow the language. */
  function confirm(id: string, words: string[], verb: string, about: () => About) {
    return stage.lift.tap({
      id,
      words,
      open: words[0] === 'claim', // that a troupe could be formed tells of the hand
      get title() {
        return about().title;
      },
      get text() {
        return about().text;
      },
      get verb() {
        return t(verb);
      },
    });
  }
</script>

{#snippet label(code: string)}<span><Ruby text={t(code)} /></span>{/snippet}

<Prompt line={openly(line)} {aside} {warning} {controls}>
  {#if draft && (forming || draft.allows(['discard']))}
    <button class="button primary" disabled={!draft.isWhole()} onclick={() => draft.play()}>
      {#if endsGame}<Icon name="flag" />{/if}
      {@render label(forming ? 'dintao.verb.form' : 'dintao.verb.discard')}
    </button>
  {:else if draft && draft.words.length === 0}
    {#if draft.allows(['play']) && draft.allows(['end']) && playAll}
      <button
        class="button primary"
        onclick={() => draft.awaiting(playAll(hand.map((card) => ['play', card])))}
      >
        {@render label('dintao.verb.lay-out')}
      </button>
    {/if}
    {#each formable as troupe (troupe)}
      <button
        class="button primary"
        data-troupe={troupe}
        title={aboutTroupe(troupe, view.options, guide?.brings_power).text}
        onclick={() => draft.suggest(['form', troupe])}
      >
        <span class="performers"><Performers {troupe} /></span>
        {@render label(`dintao.troupe.${troupe}`)}
        <span class="points"><Icon name="star" />{pointsFor(troupe)}</span>
        <Mark id="form {troupe}" />
      </button>
    {/each}
    {#each draft.next(['claim']) as name (name)}
      <button class="button primary" onclick={() => consider(name)}>
        {@render label(`dintao.achievement.${name}`)}<Mark id={name} />
      </button>
    {/each}
    {#if draft.isWhole(['use'])}
      <button class={['button', { primary: !futility }]} onclick={() => draft.choose(['use'])}>
        {#if warning}<Icon name="flag" />{/if}
        {@render label('dintao.verb.use')}<Mark id="use" />
      </button>
    {/if}
    {#if draft.allows(['skip'])}
      <button class={['button', { primary: futility }]} onclick={() => draft.choose(['skip'])}>
        {@render label('dintao.verb.skip')}<Mark id="skip" />
      </button>
    {/if}
  {/if}
  {#snippet pinned()}
    {#if draft?.words.length === 0 && draft.allows(['end'])}
      <button class={['button end', { narrow: formable.length > 1 }]} onclick={() => end(draft)}>
        {@render label('dintao.verb.end')}<Mark id="end" />
      </button>
    {/if}
  {/snippet}
</Prompt>

<style>
  .button {
    position: relative;
  }
  .button[data-troupe] {
    --padding: 0.05rem;
    flex: 0 1 auto;
    flex-direction: column;
    justify-content: flex-end;
    gap: 0;
    width: calc(2.1 * var(--touch));
    min-height: calc(1.25 * var(--touch));
    padding-block: 0 0.2rem;
    border-color: var(--gold-edge);
    background: var(--cream);
    box-shadow: inset 0 -0.17rem 0 var(--gold-edge);
    color: var(--paper-ink);
    container-type: inline-size;
    font-size: var(--text-xs);
    line-height: 1;
    overflow-wrap: normal;
  }
  /* Among many, a troupe is its picture and its points. A tap names it. */
  @container (max-width: 5.7em) {
    .performers + :global(span) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  .performers {
    flex: none;
    margin-block: auto;
    width: calc(0.95 * var(--touch));
  }
  .points {
    position: absolute;
    top: -0.2em;
    left: -0.2em;
    padding: 0.15em 0.3em;
    border-radius: 1em;
    background: var(--primary);
    color: var(--white);
  }
  .narrow {
    --padding: 0;
    flex: none;
    width: 3.9em;
    font-size: var(--text-xs);
  }
  :global([data-roomy]) .button[data-troupe] {
    width: calc(2.6 * var(--touch));
  }
  :global([data-roomy]) .narrow {
    --padding: 0.6rem;
    width: auto;
    font-size: inherit;
  }
</style>
