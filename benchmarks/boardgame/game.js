// A card game of Dintao's size: 88 cards, four hidden hands, about 130 moves, and a view that has
// the same fields and the last move's events. It lists no legal moves and has no troupe guide.
import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';

const CARDS = Array.from({ length: 88 }, (_, at) => `villager-${at % 46}`);
const [OWN_CARDS, FULL_ROW, LAST_CARDS] = [3, 3, 20];

function carry(G, kind, seat, source, target, cards) {
  const flow = { source, target, cards, count: cards.length };
  G.events.push({ kind, args: { seat }, flows: [flow] });
  return cards;
}

function draw(G, seat) {
  G.villages[seat].hand.push(
    ...carry(G, 'draw', seat, 'deck', `hand:${seat}`, G.deck.splice(0, 1)),
  );
}

/** Only the server can make a move, since it alone knows the deck. */
function move(phase, next, act) {
  return {
    client: false,
    move(context, ...args) {
      const { G, playerID } = context;
      if (G.phase !== phase) return INVALID_MOVE;
      Object.assign(G, { phase: next, events: [] });
      return act(context, G.villages[playerID], ...args);
    },
  };
}

function play({ G, playerID }, { hand, courtyard }, card) {
  if (!hand.includes(card)) return INVALID_MOVE;
  const cards = hand.splice(hand.indexOf(card), 1);
  courtyard.push(...carry(G, 'play', playerID, `hand:${playerID}`, `courtyard:${playerID}`, cards));
  G.subject = card;
}

function use({ G, playerID, random }, { hand }) {
  G.subject = null;
  if (random.Die(3) > 1) return;
  draw(G, playerID);
  G.discards.push(...carry(G, 'discard', playerID, `hand:${playerID}`, 'discards', [hand.shift()]));
}

function form({ G, playerID }, { courtyard, troupes }) {
  if (courtyard.length <= OWN_CARDS) return;
  const cards = [...courtyard.splice(0, OWN_CARDS), G.volunteers.shift()];
  carry(G, 'form', playerID, `courtyard:${playerID}`, `troupes:${playerID}`, cards);
  troupes.push({ name: 'jumping-drum', cards });
  G.breakdown[playerID].push({ item: 'troupe.jumping-drum', count: 1, points: cards.length });
  G.scores[playerID] += cards.length;
}

function end({ G, events }) {
  G.volunteers.push(...G.deck.splice(0, FULL_ROW - G.volunteers.length));
  events.endTurn();
}

function playerView({ G, playerID }) {
  const unseen = (flow) => flow.source === 'deck' && flow.target !== `hand:${playerID}`;
  return {
    ...G,
    deck: G.deck.length,
    villages: G.villages.map(({ hand, ...open }, seat) => ({
      ...open,
      hand: { size: hand.length, known: String(seat) === playerID ? hand : [] },
    })),
    events: G.events.map((event) => ({
      ...event,
      flows: event.flows.map((flow) => (unseen(flow) ? { ...flow, cards: null } : flow)),
    })),
  };
}

export default {
  name: 'cards',
  setup({ ctx, random }) {
    const deck = random.Shuffle(CARDS);
    const village = () => ({
      hand: deck.splice(0, 2),
      courtyard: [],
      troupes: [],
      achievements: [],
    });
    return {
      deck,
      volunteers: deck.splice(0, FULL_ROW),
      discards: [],
      villages: ctx.playOrder.map(village),
      scores: ctx.playOrder.map(() => 0),
      breakdown: ctx.playOrder.map(() => []),
      phase: 'play',
      subject: null,
      events: [],
    };
  },
  turn: { onBegin: ({ G, ctx }) => draw(G, ctx.currentPlayer) },
  moves: {
    play: move('play', 'use', play),
    use: move('use', 'form', use),
    form: move('form', 'end', form),
    end: move('end', 'play', end),
  },
  endIf: ({ G }) => G.deck.length < LAST_CARDS && { scores: G.scores },
  playerView,
};
