<!-- A village in the square: its troupes, its name and its courtyard. A tap chooses the player
     or, if it cannot, opens a close-up. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { DintaoGuide } from '../../base/protocol';
  import { getStage } from '../../stage/scene';
  import Tappable from '../../stage/Tappable.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import { VILLAGE_COLOURS } from './art/palette';
  import { fitMat, TOUCH } from './mat';
  import Mat from './Mat.svelte';
  import PlayerSummary from './PlayerSummary.svelte';
  import type { Box } from './square';
  import type { Taps } from './taps.svelte';
  import Troupes from './Troupes.svelte';

  interface Props {
    seat: number;
    plot: Box;
    /** How wide a troupe is, in every village. */
    troupeWidth: number;
    taps: Taps;
    onopen: () => void;
  }
  let { seat, plot, troupeWidth, taps, onopen }: Props = $props();

  const MARGIN = 2;
  const stage = getStage();
  const { view } = $derived(taps);
  const { draft, open } = $derived(stage.scene);
  const village = $derived(view.villages[seat]);
  const isMine = $derived(seat === view.seat);
  const deciding = $derived(view.waiting.includes(seat));
  const width = $derived(plot.width - 2 * MARGIN);
  let signHeight = $state(0);
  const spare = $derived(plot.height - signHeight - 3 * MARGIN);

  const largest = $derived(Math.max(TOUCH, plot.height * 0.24));
  const fit = (cards: string[], share: number) =>
    fitMat(cards.length, { width, height: spare * share }, largest);
  const courtyard = $derived(fit(village.courtyard, open ? 0.38 : 0.54));
  const hand = $derived(fit(village.hand.known, 0.25));
  const matsHeight = $derived(isMine ? 0 : courtyard.height + (open ? hand.height : 0));
  /** Its cards are large enough to be tapped where they lie. */
  const isDirect = $derived(!isMine && courtyard.isTappable);

  const player = $derived(taps.player(seat));
  const namesOnlySeats = $derived(
    !!player.words && !!draft?.next(['use']).some((each) => draft.isWhole(['use', each])),
  );
  const target = $derived(
    (isDirect || isMine) && !namesOnlySeats ? { ...player, words: undefined } : player,
  );
  const spoken = $derived.by(() => {
    const cards = village.courtyard;
    return isDirect || isMine
      ? player.text
      : t('dintao.village', { about: player.text, cards, count: cards.length });
  });

  const part = $derived.by(() => {
    const { giver, taker } = (stage.scene.guide as DintaoGuide | null)?.passing ?? {};
    if (seat === giver) return seat === taker ? 'both' : 'giver';
    return seat === taker ? 'taker' : null;
  });

  function onclick() {
    if (namesOnlySeats) return stage.lift.tap(target);
    stage.lift.drop();
    onopen();
  }
</script>

<section
  class={['village', { turn: deciding, direct: isDirect }]}
  style:left="{plot.x + MARGIN}px"
  style:top="{plot.y}px"
  style:width="{width}px"
  style:height="{plot.height - MARGIN}px"
  style:font-size="max(var(--text-xs), min({width / 11}px, 2.2vh))"
  style:--mats="{matsHeight}px"
  style:--colour={VILLAGE_COLOURS[seat]}
>
  <Tappable {target} {onclick} {spoken} data-seat={seat}>
    <Troupes
      {seat}
      {village}
      sitter={stage.scene.sitters[seat]}
      {deciding}
      room={{ width, height: Math.max(0, spare - matsHeight) }}
      widest={troupeWidth}
    />
    <span class={['sign', { mine: isMine }]} bind:offsetHeight={signHeight}>
      <PlayerSummary {seat} brief />
    </span>
    {#if part}
      <span class="passing">
        <Icon name="hand" />{t(`dintao.passing.${part}`)}
      </span>
    {/if}
  </Tappable>
  {#if !isMine}
    <div class="mats">
      <Mat
        place="courtyard:{seat}"
        cards={village.courtyard}
        fit={courtyard}
        label={t('dintao.place.courtyard', { seat }, stage.cast)}
        {taps}
      />
      {#if open}
        <Mat
          place="hand:{seat}"
          cards={village.hand.known}
          fit={hand}
          label={t('dintao.place.hand', { seat }, stage.cast)}
          held
          {taps}
        />
      {/if}
    </div>
  {/if}
</section>

<style>
  .village {
    position: absolute;
    container: village / inline-size;
  }
  .village:has(.passing) {
    z-index: var(--z-raised);
  }
  /* A pool of lantern light, which is brightest on whoever is to decide. */
  .village::before {
    content: '';
    position: absolute;
    inset: 0 0 calc(var(--mats) - 1em);
    background: radial-gradient(closest-side, var(--gold), transparent);
    opacity: 0.3;
    transition: opacity 0.4s;
  }
  .turn::before {
    opacity: 0.85;
  }
  .village > :global(button) {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: flex-end;
    width: 100%;
    height: 100%;
    padding-bottom: var(--mats);
  }
  .direct > :global(button) {
    height: calc(100% - var(--mats));
    padding-bottom: 0;
  }
  .sign {
    position: relative;
    flex: none;
    min-width: min(6.4em, 100%);
    max-width: 100%;
    margin-bottom: 3px;
    padding: 0.12em 0.45em;
    border: 1px solid var(--colour);
    border-radius: 1em;
    background: var(--ground);
  }
  .mine {
    background: var(--raised);
  }
  .turn .sign {
    border-color: var(--white);
    background: var(--turn);
    box-shadow: 0 0 0.8em 0.15em var(--lit);
    color: var(--paper-ink);
  }
  .mats {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    pointer-events: none;
  }
  .passing {
    position: absolute;
    z-index: var(--z-raised);
    bottom: calc(var(--above, var(--mats)) + 1.7em);
    display: flex;
    align-items: center;
    gap: var(--gap-icon);
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--good);
    box-shadow: var(--shadow);
    color: var(--ground);
    font-weight: 700;
    line-height: 1.2;
  }
  .direct .passing {
    --above: 0px;
  }
</style>
