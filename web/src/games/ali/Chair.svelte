<!-- One of the five places at the picnic: a guest, their two cards, and how their rule stands. -->
<script lang="ts">
  import { asSentence, t } from '../../base/i18n/language.svelte';
  import type { AliView, Verdict } from '../../base/protocol';
  import Card from '../../stage/Card.svelte';
  import { copiesOf } from '../../stage/copies';
  import { getStage } from '../../stage/scene';
  import Icon from '../../ui/art/Icon.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import Face from './Face.svelte';
  import { aboutCard, isRule, verdictName } from './facts';
  import Guest from './Guest.svelte';
  import { withLikeness } from './likeness';
  import Outcome from './Outcome.svelte';
  import { type Round, slotsOf } from './round';
  import { LEAST_TALLY, type Seating } from './seating';

  interface Props {
    seat: number;
    /** Which place in the ring or the arc. */
    spot: number;
    played: string[];
    verdict: Verdict | null;
    /** The round is over, so the verdict is the result. */
    final: boolean;
    /** The round before, whose result is recalled until this chair plays again. */
    previous: Round | null;
    seating: Seating;
    celebrating: boolean;
  }
  let { seat, spot, played, verdict, final, previous, seating, celebrating }: Props = $props();

  const stage = getStage();
  const view = $derived(stage.scene.view as AliView);
  const dummy = $derived(seat >= view.players);
  const turn = $derived(!final && view.waiting.includes(seat));
  const [number, rule] = $derived(slotsOf(played));
  const earlier = $derived(played.length === 0 ? previous?.verdicts[seat] : null);
  const between = $derived(view.played.every((cards) => cards.length === 0));

  function about(name: string) {
    const [{ id }] = copiesOf(`played:${seat}`, [name]);
    const target = { id, open: true, ...aboutCard(name, view.options) };
    if (!verdict || !isRule(name)) return target;
    const title = verdictName(name, verdict, final);
    return {
      ...target,
      title,
      text: `${asSentence(withLikeness(verdict.reason), stage.cast)} ${target.text}`,
    };
  }
</script>

{#snippet slot(name: string | undefined, type: 'number' | 'rule')}
  {#if name}
    <Card {name} shape={seating[type]} target={about(name)} />
  {:else}
    <div class={['empty', type, { tall: seating[type] === 'card' }]}>
      <Icon name={type === 'rule' ? 'star' : 'help'} />
    </div>
  {/if}
{/snippet}

<section class={['chair', seating.plan, { final, celebrating, turn }]} data-spot={spot}>
  <Guest
    {seat}
    cheering={between && !!previous?.verdicts[seat]?.holds}
    {celebrating}
    tallied={seating.tally >= LEAST_TALLY}
  />
  <div class="slots" data-place="played:{seat}">
    {@render slot(number, 'number')}
    <div
      class={['claim', verdict && (verdict.holds ? 'holds' : 'fails'), { unused: dummy && !rule }]}
    >
      {@render slot(rule, 'rule')}
      {#if verdict}<span class="stamp"><Icon name={verdict.holds ? 'check' : 'cross'} /></span>{/if}
    </div>
  </div>
  <div class="notes">
    <div class={seating.speech === 'none' ? 'unseen' : 'speech'}>
      {#if verdict}
        <p class="verdict">
          <Outcome rule={rule!} {verdict} {final} brief={seating.speech !== 'full'} />
        </p>
      {:else if rule && !dummy}
        <p class="verdict"><Ruby text={t('ali.verdict.undecided')} /></p>
      {:else if earlier}
        <p class={['verdict', { unseen: seating.speech !== 'full' }]}>
          <span class="earlier"><Ruby text={t('ali.verb.last-round')} /></span>
          <Ruby text={verdictName(slotsOf(previous!.played[seat])[1]!, earlier, true)} />
        </p>
      {/if}
    </div>
    {#if stage.scene.open}
      <ul class="open">
        {#each dummy ? [] : [...view.numbers.hands[seat].known, ...view.rules.hands[seat].known] as name, index (index)}
          <li>
            <Face {name} shape="tile" options={view.options} /><span class="unseen">
              {t(`ali.card.${name}`)}
            </span>
          </li>
        {/each}
      </ul>
    {/if}
  </div>
</section>

<style>
  .chair,
  .slots,
  .notes,
  .speech,
  .open {
    display: flex;
  }
  .chair {
    align-items: center;
  }
  .chair > :global(.sitter) {
    min-width: var(--touch);
    min-height: var(--touch);
  }
  .slots :global(.face) {
    border-radius: 14%;
    box-shadow: 0 0.1rem 0.25rem var(--soft-shade);
  }
  .empty {
    display: grid;
    place-items: center;
    width: var(--card);
    height: var(--card);
    border: 2px dashed var(--number-outline);
    border-radius: calc(var(--card) / 7);
    background: var(--cream);
    color: var(--number-outline);
    font-size: calc(var(--card) / 2);
  }
  .empty.rule {
    border-color: var(--rule-outline);
    background: var(--rule-place);
    color: var(--rule-outline);
  }
  .tall {
    height: calc(var(--card) * 1.4);
  }
  .claim {
    position: relative;
  }
  .unused {
    visibility: hidden;
  }
  .holds {
    --stamp: var(--good);
  }
  .fails {
    --stamp: var(--bad);
  }
  .stamp {
    position: absolute;
    z-index: var(--z-badge);
    top: -0.15em;
    right: -0.15em;
    display: grid;
    padding: 0.12em;
    border: 0.1em dashed; /* it may yet change */
    border-radius: 50%;
    background: var(--white);
    color: var(--stamp);
    font-size: calc(var(--card) / 8 + var(--touch) / 6);
    pointer-events: none;
  }
  .stamp > :global(svg) {
    stroke-width: 4;
  }
  .final .stamp {
    background: var(--stamp);
    color: var(--white);
  }
  .final .holds :global(.face) {
    box-shadow:
      0 0 0 0.15rem var(--star),
      0 0 0.7rem 0.2rem var(--star);
  }
  .final .fails :global(.face) {
    transform: rotate(-6deg);
  }
  .celebrating .stamp {
    animation: stamp calc(0.5s * var(--tempo)) ease-out;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(3);
    }
  }
  .verdict:not(.unseen) {
    position: relative;
    max-width: 100%;
    padding: 0.3em 0.5em;
    border-radius: 0.8em;
    background: var(--white);
    box-shadow: 0 1px 0.2rem var(--soft-shade);
    color: var(--soft);
    line-height: 1.15;
    text-align: center;
  }
  .verdict::before {
    content: '';
    position: absolute;
    width: 0.6em;
    height: 0.6em;
    margin: -0.3em;
    background: inherit;
    transform: rotate(45deg);
  }
  .earlier {
    display: block;
  }
  .open {
    position: relative;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap-pips);
  }
  li {
    width: var(--peek);
  }

  .arc {
    --near: 0;
    position: relative;
    flex-direction: column;
    padding: calc(var(--near) * var(--curve)) 0 calc((1 - var(--near)) * var(--curve));
  }
  .arc:is([data-spot='1'], [data-spot='3']) {
    --near: 0.25;
  }
  .arc:is([data-spot='0'], [data-spot='4']) {
    --near: 1;
  }
  /* A spotlight on whoever is to play. */
  .arc.turn::before {
    content: '';
    position: absolute;
    inset: calc(var(--bubble) + var(--near) * var(--curve)) 0 calc((1 - var(--near)) * var(--curve));
    border-radius: calc(var(--card) / 5);
    background: var(--turn);
    box-shadow: 0 0 0 2px var(--white);
  }
  .arc > :global(.sitter) {
    width: calc(100% - 2px);
  }
  .arc .notes {
    display: contents;
  }
  .arc .speech {
    flex: none;
    align-items: flex-end;
    justify-content: center;
    order: -1;
    width: calc(100% - 3px);
    height: var(--bubble);
    padding-bottom: 0.45em;
    font-size: clamp(var(--text-xs), var(--card) / 7, 0.85rem);
  }
  .arc .verdict {
    padding-inline: 0.3em;
  }
  .arc .verdict::before {
    top: 100%;
    left: 50%;
  }
  .arc .open {
    flex: none;
    width: calc(4 * var(--peek) + 3.5px);
    height: calc(2 * var(--peek) + 2px);
    margin-top: 2px;
  }
  .arc .slots {
    position: relative;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: space-evenly;
    order: 1;
  }

  /* Each chair runs outwards from its number card, which is `--inset` from the middle. */
  .ring {
    --gap: calc(var(--card) / 12);
    --guest: calc(var(--tally) * 5.7);
    position: absolute;
    top: calc(var(--row) * 100% / 3);
    left: calc(50% + var(--inset));
    gap: var(--gap);
    width: calc(50% - var(--inset));
    height: calc(100% / 3);
  }
  .ring:is([data-spot='1'], [data-spot='4']) {
    --row: 1;
    --inset: calc(var(--card) * 0.68);
  }
  .ring:is([data-spot='2'], [data-spot='3']) {
    --row: 0;
    --inset: calc(var(--card) * 0.14);
  }
  .ring[data-spot='0'] {
    --row: 2;
    --inset: calc(var(--card) / -2 - var(--gap) - var(--guest));
  }
  .ring:is([data-spot='3'], [data-spot='4']) {
    --tail: 100%;
    left: 0;
    flex-direction: row-reverse;
  }
  .ring > :global(.sitter) {
    width: var(--guest);
  }
  .ring.turn > :global(.sitter)::before {
    content: '';
    position: absolute;
    inset: -0.3rem 0 -0.1rem;
    border-radius: calc(var(--card) / 5);
    background: var(--turn);
    box-shadow: 0 0 0 2px var(--white);
  }
  .ring .slots {
    flex-direction: inherit;
    gap: var(--gap);
  }
  .ring:not([data-spot='0']) .slots {
    order: -1;
  }
  .ring .notes {
    flex-direction: column;
    align-items: center;
    gap: var(--gap-xs);
    min-width: 0;
    max-width: 13rem;
    font-size: clamp(var(--text-xs), var(--card) / 6, 0.95rem);
  }
  .ring .speech {
    max-width: 100%;
  }
  .ring .verdict::before {
    top: 50%;
    left: var(--tail, 0);
  }
</style>
