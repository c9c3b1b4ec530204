<!-- One round at a time: the cards that were played, and who keeps theirs. -->
<script lang="ts">
  import { capitalised } from '../../../base/i18n/format';
  import { say, t } from '../../../base/i18n/language.svelte';
  import type { AliScores } from '../../../base/protocol';
  import type { Entries, Pad } from '../../../data/score-pad.svelte';
  import CardGrid from '../../../stage/score-pad/CardGrid.svelte';
  import { namesIn } from '../../../stage/score-pad/names';
  import PadScores from '../../../stage/score-pad/PadScores.svelte';
  import Icon from '../../../ui/art/Icon.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Ruby from '../../../ui/Ruby.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Face from '../Face.svelte';
  import { facts, verdictName } from '../facts';
  import { withLikeness } from '../likeness';
  import { numberOf } from '../round';

  let { pad, entries, answer }: { pad: Pad; entries: Entries; answer: AliScores } = $props();

  const { options, rows } = $derived(entries);
  const { view } = $derived(answer);
  const names = $derived(namesIn(entries));
  const chairs = $derived([...view.played.keys()]);
  /** Until an earlier one is chosen, the latest. */
  let chosen = $state(Infinity);
  const round = $derived(Math.max(0, Math.min(chosen, rows.length - 1)));
  const blank = $derived(Array<string>(chairs.length + names.length).fill(''));
  const row = $derived(rows[round] ?? blank);
  const verdicts = $derived(answer.verdicts[round] ?? []);
  /** Indexes into a row: each chair's number card, and then its rule card if it has one. */
  const slots = $derived(
    chairs.map((chair) => (chair < names.length ? [chair, chairs.length + chair] : [chair])),
  );
  const numbers = $derived([...answer.numbers].sort((a, b) => numberOf(a) - numberOf(b)));
  let slot: number | null = $state(null);

  const isNumber = (slot: number) => slot < chairs.length;
  const nameAt = (chair: number) => names[chair] ?? t('ali.dummy');
  const titleOf = (slot: number) =>
    t(isNumber(slot) ? 'ali.box.number' : 'ali.box.rule', { name: nameAt(slot % chairs.length) });

  const put = (at: number, cards: string[]) =>
    pad.change(({ rows }) => ({ rows: Object.assign([...rows], { [at]: cards }) }));

  /**
   * The sheet goes on to the next empty place, so that a round is one run of taps. In a correction,
   * a number card that lies elsewhere changes places with this one.
   */
  async function pick(card: string) {
    const filled = slot!;
    const swaps = isNumber(filled) && !!row[filled];
    const cards = row.map((old, at) =>
      at === filled ? card : swaps && old === card ? row[filled] : old,
    );
    if (!(await put(round, cards))) return;
    if (slot === filled) slot = slots.flat().find((at) => !row[at]) ?? null;
  }

  async function nextRound() {
    if (round + 1 < rows.length) return void (chosen = round + 1);
    if (await put(round + 1, blank)) [chosen, slot] = [Infinity, 0];
  }
</script>

<section class="panel stack">
  <div class="row">
    <IconButton
      icon="back"
      label={t('ali.box.previous')}
      disabled={round === 0}
      data-repeatable
      onclick={() => (chosen = round - 1)}
    />
    <h2>{t('ali.box.round', { round: round + 1, rounds: view.rounds })}</h2>
    <IconButton
      icon="forward"
      label={t('ali.box.following')}
      disabled={round + 1 >= rows.length}
      data-repeatable
      onclick={nextRound}
    />
  </div>
  <ul class="stack">
    {#each chairs as chair (chair)}
      {const verdict = $derived(verdicts.at(chair))}
      <li>
        {#each slots[chair] as at (at)}
          <button
            class={{ empty: !row[at] }}
            aria-label={[titleOf(at), row[at] && t(`ali.card.${row[at]}`)].join(' ').trim()}
            onclick={() => (slot = at)}
          >
            {#if row[at]}<span aria-hidden="true">
                <Face name={row[at]} shape="tile" {options} />
              </span>{:else}<Icon name="plus" />{/if}
          </button>
        {/each}
        <div>
          <h3><bdi>{nameAt(chair)}</bdi></h3>
          {#if verdict}
            <p class="soft">
              <b class={{ holds: verdict.holds }}>
                <Ruby text={verdictName(row[chairs.length + chair], verdict, true)} />
              </b>
              <Ruby
                text={capitalised(say(withLikeness(verdict.reason), { names, viewer: null }))}
                {names}
              />
            </p>
          {/if}
        </div>
        {#if chair < names.length}<strong>{view.scores[chair]}</strong>{/if}
      </li>
    {/each}
  </ul>
  {#if verdicts.length === 0}
    <p class="soft">{t('ali.box.help')}</p>
  {:else if round + 1 < view.rounds}
    <button class="button primary" onclick={nextRound}>
      <Ruby text={t('ali.verb.next-round')} />
    </button>
  {/if}
</section>
<PadScores {view} {names} />

{#if slot !== null}
  <Sheet title={titleOf(slot)} onclose={() => (slot = null)}>
    <CardGrid
      game="ali"
      {options}
      label={titleOf(slot)}
      cards={isNumber(slot) ? numbers : facts().rules}
      columns={5}
      onpick={pick}
    />
  </Sheet>
{/if}

<style>
  section {
    gap: var(--gap-m);
    padding: 0.4rem 0.7rem 0.7rem;
  }
  h2 {
    flex: 1;
    text-align: center;
  }
  ul {
    gap: var(--gap-s);
  }
  li {
    --card: 3rem;
    display: grid;
    grid-template-columns: var(--card) var(--card) minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--gap-xs);
  }
  li div {
    grid-column: 3;
    padding-inline-start: 0.2rem;
    line-height: 1.2;
  }
  li button {
    min-height: var(--card);
  }
  li span {
    display: block;
  }
  .empty {
    border: 2px dashed var(--soft);
    border-radius: 0.5rem;
    text-align: center;
  }
  b {
    display: block;
    color: var(--bad);
  }
  .holds {
    color: var(--good);
  }
  strong {
    font-size: var(--text-xl);
  }
</style>
