import type { Message, NarratedEvent } from '../../base/protocol';
import { ownerOf } from '../../stage/scene';

const TURNS = ['turn', 'last-turn'];
export const CHAPTERS = [...TURNS, 'over'];
/** These move a whole hand or courtyard. Their headline says so, and the log has the cards. */
const WHOLESALE = ['hands-left', 'courtyards-right', 'exchange'];

/** What others did to a seat's cards between its last turn and the one that it is in now. */
export function sinceLastTurn(events: NarratedEvent[], seat: number): Message[] {
  const lines: Message[] = [];
  let summons: Message[] = [];
  for (const event of betweenTurns(events, seat)) {
    if (event.kind === 'summon') {
      summons = event.lines;
    } else if (touches(event, seat)) {
      if (event.kind === 'surrender') lines.push(...summons); // its own line does not say why
      const told = WHOLESALE.includes(event.kind) ? event.lines.slice(0, 1) : event.lines;
      lines.push(...told.filter((line) => !isAboutOthers(line, seat)));
    }
  }
  return lines;
}

export interface Gain {
  seat: number;
  from: number;
  to: number;
}

/** What the server says that things scored. */
export interface Points {
  scores: number[];
  /** By seat, in the order that they were formed. */
  troupes: number[][];
  achievement: number;
}

/** Who else has scored since a seat's last turn, from the highest score down. */
export function gainsSinceLastTurn(events: NarratedEvent[], seat: number, points: Points): Gain[] {
  const between = betweenTurns(events, seat);
  const gains = points.scores.map((to, other) => {
    const count = (kind: string) =>
      between.filter((event) => event.kind === kind && event.args.seat === other).length;
    const troupes = points.troupes[other];
    const formed = troupes.slice(troupes.length - count('form'));
    const gained = formed.reduce((sum, each) => sum + each, count('claim') * points.achievement);
    return { seat: other, from: to - gained, to };
  });
  return gains.filter(({ from, to }) => from < to).sort((a, b) => b.to - a.to);
}

/** Whether someone else has called 開館 since a seat's last turn. */
export const wasCalledSinceLastTurn = (events: NarratedEvent[], seat: number) =>
  betweenTurns(events, seat).some(({ kind }) => kind.startsWith('call'));

/** The others' turns, between a seat's last turn and the one that it is in now. */
function betweenTurns(events: NarratedEvent[], seat: number): NarratedEvent[] {
  const since: NarratedEvent[] = [];
  let between: NarratedEvent[] = [];
  let whose: unknown = null;
  for (const event of events) {
    if (TURNS.includes(event.kind)) {
      whose = event.args.seat;
      if (whose === seat) between = since.splice(0);
    } else if (whose !== null && whose !== seat) {
      since.push(event);
    }
  }
  return between;
}

const touches = (event: NarratedEvent, seat: number) =>
  event.flows.some((flow) => ownerOf(flow.source) === seat || ownerOf(flow.target) === seat);

const isAboutOthers = ({ code, args }: Message, seat: number) =>
  code.endsWith('.each') && args?.from !== seat && args?.to !== seat;
