// Generated from renao.server.api.schema by `npm run types`. Do not edit.

export type ChannelRequest = ChannelPost | ChannelPoll | ChannelClose;

export type ClientMessage =
  | Hello
  | Arrive
  | Look
  | Ask
  | Suggest
  | AskHint
  | Hurry
  | React
  | Ping
  | Join
  | AddBot
  | SwapBot
  | Remove
  | SetBot
  | Claim
  | AnswerClaim
  | Lock
  | Arrange
  | Configure
  | SetTiming
  | SetHints
  | SetOpenHands
  | Deal
  | PlayMove
  | PlayMoves
  | TakeBack
  | Withdraw
  | Pause
  | SetLastRound
  | Stop
  | Clear;

export type MeetupMessage =
  | Ping
  | FindName
  | StandIn
  | AdjustMeetup
  | DeleteMeetup
  | JoinMeetup
  | AskToProject
  | StopAsking
  | AnswerNameClaim
  | LeaveMeetup
  | SitAtSheet
  | RenamePerson
  | RemovePerson
  | PlacePerson
  | SeatRound
  | SeatWaiting
  | DealAll
  | DealTable
  | PauseGames
  | TimeLastRound
  | StopGames
  | ShowSlide
  | AnswerQuestion;

export type Question = AskScene | AskWords | AskSecondTry | AskScorePad;

export interface AddBot {
  id?: number;
  type: 'add-bot';
  name: string;
  level: string;
  avatar?: number | null;
}
/**
 * What is left out stays as it is.
 */
export interface AdjustMeetup {
  id?: number;
  type: 'adjust';
  size?: number | null;
  ranked?: boolean | null;
}

export interface AliFacts {
  rules: string[];
  with_set_bonus: string[];
  set_size: number;
  bonus: number;
  rulebook: {
    [k: string]: Message[];
  };
}

export interface Message {
  code: string;
  args?: {
    [k: string]: number | string | string[] | Message;
  };
}

export interface AliGuide {
  to_play: 'any' | 'number' | 'rule';
  reveals: string[];
}

export interface AliScores {
  view: AliView;
  verdicts: Verdict[][];
  numbers: string[];
}

export interface AliView {
  game: 'ali';
  seat: number | null;
  players: number;
  options: {
    [k: string]: boolean | number | string;
  };
  turn: number;
  waiting: number[];
  scores: number[];
  breakdown: ScoreLine[][];
  winners: number[];
  numbers: SupplyView;
  rules: SupplyView;
  market: string[];
  played: string[][];
  kept: string[][];
  total: number;
  verdicts: (Verdict | null)[];
  round: number;
  rounds: number;
  lap: number;
  starter: number;
  standings?: number[] | null;
}
/**
 * `count` of `item`, a catalogue key under the game's name, gave `points` in all.
 */
export interface ScoreLine {
  item: string;
  count: number;
  points: number;
}
/**
 * One type of card. After a reshuffle, everyone knows what is in the deck.
 */
export interface SupplyView {
  deck: Hidden;
  discards: string[];
  hands: Hidden[];
}
/**
 * A secret pile: its size, and the cards that are certainly in it (all, if it is yours).
 */
export interface Hidden {
  size: number;
  known: string[];
}
/**
 * How a played rule card stands, were the round to end now.
 */
export interface Verdict {
  holds: boolean;
  reason: Message;
}

export interface AnswerClaim {
  id?: number;
  type: 'answer-claim';
  member: number;
  allow: boolean;
}

export interface AnswerNameClaim {
  id?: number;
  type: 'answer-claim';
  claim: number;
  allow: boolean;
  person?: number | null;
}
/**
 * An answer can be changed until the right one is shown.
 */
export interface AnswerQuestion {
  id?: number;
  type: 'answer';
  question: string;
  choice: string;
}

export interface Arrange {
  id?: number;
  type: 'arrange';
  seats: number[];
  starter: number | null;
}
/**
 * Become a member. The reply has the token, which is given only this once.
 */
export interface Arrive {
  id?: number;
  type: 'arrive';
}
/**
 * What may follow these words of a move? If nothing may, the reply says why.
 */
export interface Ask {
  id?: number;
  type: 'ask';
  seat: number;
  words: string[];
}
/**
 * The best few moves. Requests that are sent after this one may be answered before it.
 */
export interface AskHint {
  id?: number;
  type: 'hint';
  seat: number;
}

export interface AskScene {
  type: 'scene';
  at: Position | PuzzleAttempt;
}
/**
 * It tells every hand, as a record does.
 */
export interface Position {
  game: string;
  players: number;
  options: {
    [k: string]: boolean | number | string;
  };
  moves: string[];
  draws: string[];
  seat: number;
}

export interface PuzzleAttempt {
  game: string;
  number: number;
  /**
   * @maxItems 100
   */
  moves: string[];
}

export interface AskScorePad {
  type: 'score-pad';
  game: string;
  tool: string;
  players: number;
  options: {
    [k: string]: boolean | number | string;
  };
  /**
   * @maxItems 20
   */
  rows: string[][];
}

export interface AskSecondTry {
  type: 'second-try';
  at: Position;
  tried: string;
  played: string;
  better: string;
}

export interface AskToProject {
  id?: number;
  type: 'ask-to-project';
}
/**
 * Which words may follow these or, with `suggest`, a whole move that begins with them.
 */
export interface AskWords {
  type: 'ask' | 'suggest';
  at: Position | PuzzleAttempt;
  words: string[];
}
/**
 * The table is for one game of another room's, which hosts it and says who has each seat.
 */
export interface Attached {
  meetup: string;
  title: string;
  round: number;
  table: number;
  type?: 'attached';
}

export interface BestMove {
  number: number;
  seat: number;
  played: Hint;
  runner_up: Hint;
  when: Message;
}

export interface Hint {
  move: string;
  win_chance: number;
  label: Message;
  reason: Message;
  marks?: Marks;
}
/**
 * What a reason names on the table. Its player can see all of it.
 */
export interface Marks {
  seat?: number | null;
  cards?: {
    [k: string]: string[];
  };
}

export interface BotRatings {
  levels: {
    [k: string]: number;
  };
  expert: {
    [k: string]: Tally;
  };
}
/**
 * How often one thing came off for one player.
 */
export interface Tally {
  successes: number;
  chances: number;
}
/**
 * Someone who may be on the list, or a line that has nobody.
 */
export interface Candidate {
  line: number;
  text: string;
  name: string;
  number?: string;
  left_out?: Message | null;
  person?: number | null;
  note?: Message | null;
}

export interface CardFacts {
  roles: string[];
  colours: string[];
  skill: string;
  elite: boolean;
  sea_creature: boolean;
  copies: number;
  troupes: string[];
}
/**
 * A place whose cards the move at hand can name.
 */
export interface CardSource {
  place: string;
  verb: string;
  cards: {
    [k: string]: string[];
  };
  first: number;
  several: boolean;
}
/**
 * Stands for a snapshot that differs from the last only by moves.
 *
 * Its fields replace the match's, but `view` and `guide` have only those of theirs that differ.
 */
export interface Changes {
  type: 'changes';
  view: {
    [k: string]: unknown;
  };
  guide: {
    [k: string]: unknown;
  };
  decision: DecisionInfo | null;
  events_before: number;
  events: NarratedEvent[];
  take_back: number | null;
  may_withdraw: boolean;
  seconds_left: (number | null)[];
  last_round_in: number | null;
}

export interface DecisionInfo {
  id: number;
  choices: Choices;
  forced: boolean;
  forced_move: string | null;
}

export interface Choices {
  [k: string]: Choices | null;
}
/**
 * An event, with the sentences that tell it.
 */
export interface NarratedEvent {
  kind: string;
  args: {
    [k: string]: number | string | string[] | Message;
  };
  flows: Flow[];
  lines: Message[];
}
/**
 * Cards going from one place to another. `cards` is `None` if the viewer did not see them.
 */
export interface Flow {
  source: string;
  target: string;
  cards: string[] | null;
  count: number;
  left: number;
}

export interface ChannelClose {
  channel: string;
  type: 'close';
}
/**
 * For the messages after the first `received`. With `wait`, it is held until there are any.
 */
export interface ChannelPoll {
  channel: string;
  type: 'poll';
  received: number;
  wait: boolean;
}
/**
 * Together, the messages may be as long as one on a socket.
 */
export interface ChannelPost {
  channel: string;
  type: 'post';
  messages: string[];
}
/**
 * Ask the host for a player's seat, from a browser that does not hold it.
 */
export interface Claim {
  id?: number;
  type: 'claim';
  player: number;
  whole_device?: boolean;
}

export interface Clear {
  id?: number;
  type: 'clear';
}
/**
 * Those of one list of people, from 0. A sheet may have several side by side.
 */
export interface Columns {
  name: number;
  surname?: number | null;
  number?: number | null;
}
/**
 * Choosing another game clears the last one from the table.
 */
export interface Configure {
  id?: number;
  type: 'configure';
  game: string;
  options: {
    [k: string]: boolean | number | string;
  };
}
/**
 * One person plays on from a position, with a bot in each other seat.
 */
export interface ContinuedTable {
  game: string;
  options?: {
    [k: string]: boolean | number | string;
  };
  name: string;
  avatar?: number | null;
  bots?: Opponent[];
  pace?: 'slow' | 'steady' | 'brisk' | 'fast';
  timer?: number;
  hints?: boolean;
  deal?: boolean;
  position: Position;
  move?: string | null;
}
/**
 * It may stand in for a person of the game that is played on from, and wear their animal.
 */
export interface Opponent {
  name: string;
  level: string;
  avatar?: number | null;
}

export interface Deal {
  id?: number;
  type: 'deal';
}
/**
 * At each table that has had no game in this round, unless someone is alone at it.
 *
 * In a lesson, a round's first deal also starts the countdown to the last round.
 */
export interface DealAll {
  id?: number;
  round: number;
  type: 'deal-all';
}
/**
 * A game that is running there is cancelled. One that has ended keeps its result.
 */
export interface DealTable {
  id?: number;
  round: number;
  type: 'deal';
  table: number;
  after?: string | null;
}
/**
 * It is taken even if the log is full.
 */
export interface DeleteMeetup {
  id?: number;
  type: 'delete';
}

export interface DintaoFacts {
  cards: {
    [k: string]: CardFacts;
  };
  troupes: {
    [k: string]: TroupeFacts;
  };
  achievements: string[];
  achievement_points: number;
  cards_to_call: number;
  last_turn: number;
  equal_turns: boolean;
  volunteers_fill_gaps: boolean;
  rulebook: {
    [k: string]: Message[];
  };
}

export interface TroupeFacts {
  places: string[];
  own_at_least: number;
  points: number;
  effect: string;
  does: Message | null;
  accepts: string[][];
  all_different: boolean;
}

export interface DintaoGuide {
  troupes: {
    [k: string]: TroupeProgress;
  };
  sources: CardSource[];
  power: string | null;
  brings_power: boolean;
  passing?: Passing | null;
  ending_troupes?: {
    [k: string]: number;
  };
  power_ends_game?: boolean;
  futile?: {
    [k: string]:
      | 'deck'
      | 'hand'
      | 'hands'
      | 'other-hands'
      | 'courtyards'
      | 'other-courtyards'
      | 'volunteers'
      | 'sea-creatures'
      | 'alike';
  };
  troupe_points?: number[][];
}

export interface TroupeProgress {
  places: (Filler | null)[];
  ready: boolean;
  ready_with_hand: boolean;
}

export interface Filler {
  card: string;
  source: 'courtyard' | 'hand' | 'volunteers';
}
/**
 * The viewer's neighbours in a pass round the table.
 */
export interface Passing {
  giver: number | null;
  taker: number;
}

export interface DintaoScores {
  view: DintaoView;
}

export interface DintaoView {
  game: 'dintao';
  seat: number | null;
  players: number;
  options: {
    [k: string]: boolean | number | string;
  };
  turn: number;
  waiting: number[];
  scores: number[];
  breakdown: ScoreLine[][];
  winners: number[];
  villages: Village[];
  deck: number;
  volunteers: string[];
  discards: string[];
  achievements: string[];
  phase: string;
  subject: string | null;
  partner: number | null;
  owed: number;
  answer: string | null;
  encore: boolean;
  formed_this_turn: number;
  earned: string[];
  caller: number | null;
  last_turns: number;
  turn_number?: number;
}
/**
 * One player's part of the table.
 */
export interface Village {
  hand: Hidden;
  courtyard: string[];
  troupes: FormedTroupe[];
  achievements: string[];
}

export interface FormedTroupe {
  name: string;
  cards: string[];
}
/**
 * The body of an HTTP error, or the last message of a session or a stream.
 */
export interface Failure {
  error: Message;
  text: string;
  type?: 'failure';
}
/**
 * Have this session's snapshots list the names on a long roster that match.
 */
export interface FindName {
  id?: number;
  type: 'find';
  text: string;
}

export interface FormableTroupe {
  name: string;
  cards: string[];
  points: number;
}

export interface FormableTroupes {
  troupes: FormableTroupe[];
}

export interface Frame {
  events: NarratedEvent[];
  view: View;
  guide: unknown;
  move: string | null;
}

export interface View {
  game: string;
  seat: number | null;
  players: number;
  options: {
    [k: string]: boolean | number | string;
  };
  turn: number;
  waiting: number[];
  scores: number[];
  breakdown: ScoreLine[][];
  winners: number[];
}

export interface GameInfo {
  name: string;
  players: number[];
  minutes: number[];
  has_coach: boolean;
  has_habits: boolean;
  has_lesson: boolean;
  has_class_lesson: boolean;
  has_last_round: boolean;
  has_puzzles: boolean;
  ratings: BotRatings | null;
  options: OptionInfo[];
  presets: {
    [k: string]: {
      [k: string]: boolean | number | string;
    };
  };
  facts: unknown;
}

export interface OptionInfo {
  name: string;
  default: boolean | number | string;
  values: (boolean | number | string)[];
}

export interface GameList {
  games: GameInfo[];
  bots: string[];
  ladder: string[];
  max_record: number;
}

export interface GameOutcome {
  scores: number[];
  places: number[];
  tallies: {
    [k: string]: Tally;
  };
}
/**
 * A game that has ended, for the history that a player's browser keeps.
 */
export interface GameReport {
  record: Record;
  at: number;
  seats: number[];
  levels: (string | null)[];
  scores: number[];
  places: number[];
  unrated:
    | (
        | 'unfinished'
        | 'people'
        | 'house-rules'
        | 'take-backs'
        | 'bots-changed'
        | 'fallback'
        | 'hints'
        | 'not-seen'
      )
    | null;
  tallies: {
    [k: string]: Tally;
  };
}
/**
 * As docs/program/records.md describes it.
 */
export interface Record {
  format?: number;
  game: string;
  players: string[];
  options?: {
    [k: string]: boolean | number | string;
  };
  moves: string[];
  draws: string[];
}
/**
 * The first message. With no token, or one that the table does not know, you watch.
 */
export interface Hello {
  id?: number;
  type: 'hello';
  protocol?: number | null;
  token?: string | null;
  seat?: number | 'public' | null;
  changes?: boolean;
}

export interface HostAway {
  heir: string | null;
  seconds_left: number | null;
}
/**
 * Alone against bots: skip ahead to your next choice.
 */
export interface Hurry {
  id?: number;
  type: 'hurry';
  seat: number;
}
/**
 * `link` is one that can work from another device, or there is none.
 */
export interface Invitation {
  link: string | null;
  local: boolean;
  can_open: boolean;
  networks: NetworkInfo[];
}

export interface NetworkInfo {
  address: string;
  interface: string;
}
/**
 * Take a seat, or watch if none is free. One member may join several people on one device.
 */
export interface Join {
  id?: number;
  type: 'join';
  name: string;
  avatar?: number | null;
}
/**
 * For a name that is taken, and for any after the first deal, it only asks the organiser.
 */
export interface JoinMeetup {
  id?: number;
  type: 'join';
  name: string;
}
/**
 * For someone who has tapped or typed the wrong name.
 */
export interface LeaveMeetup {
  id?: number;
  type: 'leave';
}

export interface Lesson {
  seat: number;
  steps: LessonStep[];
  facts: unknown;
}
/**
 * With neither a note nor a task, it passes by itself.
 */
export interface LessonStep {
  events: NarratedEvent[];
  view: View;
  guide: unknown;
  note: string | null;
  task: LessonTask | null;
}

export interface LessonTask {
  move: string[];
  choices: Choices;
}
/**
 * A locked table can be watched, but nobody can join it or ask for a seat.
 */
export interface Lock {
  id?: number;
  type: 'lock';
  locked: boolean;
}
/**
 * See the table from one of your seats, or with no hand at all.
 */
export interface Look {
  id?: number;
  type: 'look';
  seat: number | 'public' | null;
}
/**
 * Kept for the browser that lost it, which may not be connected.
 */
export interface LostSeat {
  number: number;
  player: number;
  name: string;
  how: 'removed' | 'moved';
}

export interface MatchInfo {
  number: number;
  players: PlayerInfo[];
  view: View;
  guide: unknown;
  decision: DecisionInfo | null;
  events_before: number;
  events: NarratedEvent[];
  take_backs: TakeBackMark[];
  take_back: number | null;
  may_withdraw: boolean;
  seconds_left: (number | null)[];
  last_round: boolean;
  last_round_in: number | null;
  paused: boolean;
  stopped: boolean;
  solo: boolean;
  practice: boolean;
  continued: boolean;
  unrated:
    | (
        | 'unfinished'
        | 'people'
        | 'house-rules'
        | 'take-backs'
        | 'bots-changed'
        | 'fallback'
        | 'hints'
        | 'not-seen'
      )
    | null;
  fell_back: number[];
}

export interface PlayerInfo {
  id: number;
  name: string;
  avatar: number;
  person: boolean;
  device: number | null;
  bot: string | null;
  mine: boolean;
  host: boolean;
  online: boolean;
}

export interface TakeBackMark {
  number: number;
  seat: number;
  after: number;
}
/**
 * Stands for a snapshot. People are in order of `id`, and tables of `number`.
 */
export interface MeetupChanges {
  type: 'meetup-changes';
  fields: {
    [k: string]: unknown;
  };
  people: PersonInfo[];
  people_gone: number[];
  tables: TableInfo[];
  tables_gone: number[];
}

export interface PersonInfo {
  id: number;
  name: string;
  number: string;
  on_roster: boolean;
  joined: boolean;
  online: boolean;
  table: number | null;
  sits_out: boolean;
  right: number | null;
}

export interface TableInfo {
  number: number;
  people: number[];
  pairing: PairingInfo | null;
}

export interface PairingInfo {
  code: string;
  seats: (number | null)[];
  running: boolean;
  paused: boolean;
  counts: boolean;
  progress: Progress | null;
  scores: number[] | null;
}
/**
 * Of a game that is running, as a spectator sees it.
 */
export interface Progress {
  scores: number[];
  waiting: number[];
  bots: number[];
  last_round: boolean;
}

export interface MeetupSnapshot {
  type: 'meetup';
  code: string;
  title: string;
  game: string;
  options: {
    [k: string]: boolean | number | string;
  };
  size: number;
  ranked: boolean;
  round: number;
  organising: boolean;
  sees_room: boolean;
  has_begun: boolean;
  me: number | null;
  loss: ('replaced' | 'removed') | null;
  may_leave: boolean;
  people: PersonInfo[];
  sought: string | null;
  tables: TableInfo[];
  claims: ClaimInfo[];
  standings: Standing[][];
  lesson: SlideInfo | null;
  last_round_at: number | null;
  now: number;
}

export interface ClaimInfo {
  id: number;
  name: string | null;
  word: number;
  person: number | null;
}

export interface Standing {
  person: number;
  name: string;
  rank?: number;
  points?: number;
  wins?: number;
  margin?: number;
  games?: number;
  score?: number;
  unfinished?: boolean;
  items?: {
    [k: string]: number;
  };
}

export interface SlideInfo {
  slide: Slide;
  number: number;
  count: number;
  questions: number;
  answered: number;
  tally: {
    [k: string]: number;
  };
  items: {
    [k: string]: number;
  };
  mine: string | null;
}

export interface Slide {
  kind: 'join' | 'topic' | 'board' | 'play' | 'results' | 'question' | 'answer' | 'end';
  topic?: string;
  board?: Lesson | null;
  choices?: string[];
  answer?: string | null;
}

export interface MeetupSummary {
  code: string;
  title: string;
  game: string;
  round: number;
  people: number;
  organising: boolean;
}

export interface Mistake {
  number: number;
  seat: number;
  played: Hint;
  better: Hint;
  when?: Message | null;
}

export interface NewBot {
  name: string;
  level: string;
  avatar?: number | null;
}

export interface NewMeetup {
  game: string;
  title?: string;
  options?: {
    [k: string]: boolean | number | string;
  };
  pace?: 'slow' | 'steady' | 'brisk' | 'fast';
  timer?: number;
  hints?: boolean;
  size?: number | null;
  ranked?: boolean;
  lesson?: boolean;
  /**
   * @maxItems 8
   */
  bot_names?: string[];
}

export interface NewTable {
  game: string;
  options?: {
    [k: string]: boolean | number | string;
  };
  name?: string | null;
  avatar?: number | null;
  bots?: NewBot[];
  pace?: 'slow' | 'steady' | 'brisk' | 'fast';
  timer?: number;
  hints?: boolean;
  deal?: boolean;
}

export interface Opened {
  code: string;
  token: string;
}

export interface Outcome {
  solved: boolean;
  why: Message;
}

export interface Pause {
  id?: number;
  type: 'pause';
  paused: boolean;
}

export interface PauseGames {
  id?: number;
  round: number;
  type: 'pause';
  paused: boolean;
  table?: number | null;
}

export interface PhoneAccess {
  can_stop: boolean;
  reopened_for: string[];
}

export interface Ping {
  id?: number;
  type: 'ping';
}
/**
 * The start of a line, and how much comes before it.
 */
export interface Place {
  offset?: number;
  lines?: number;
  games?: number;
  encoding?: ('utf-8' | 'utf-16-le' | 'utf-16-be' | 'utf-32-le' | 'utf-32-be') | null;
}
/**
 * At a table whose game has been dealt, they play when it is next dealt.
 */
export interface PlacePerson {
  id?: number;
  type: 'place';
  person: number;
  table: number | null;
}
/**
 * `decision` is from the snapshot, so a move that is repeated or late is refused as stale.
 */
export interface PlayMove {
  id?: number;
  type: 'move';
  seat: number;
  decision: number;
  move: string;
}
/**
 * Several moves in a row, which one take-back undoes.
 */
export interface PlayMoves {
  id?: number;
  type: 'moves';
  seat: number;
  decision: number;
  /**
   * @minItems 1
   */
  moves: string[];
}

export interface Point {
  number: number;
  chances: number[];
  when?: Message | null;
}

export interface PuzzleListing {
  number: number;
  grade: number;
  theme: string;
}

export interface PuzzleText {
  goal: Message;
  solution: SolutionStep[];
}

export interface SolutionStep {
  move: string;
  label: Message;
}

export interface React {
  id?: number;
  type: 'react';
  player: number;
  name: 'clap' | 'wow' | 'laugh' | 'think' | 'oops' | 'thanks';
}

export interface Reaction {
  player: number;
  name: string;
}
/**
 * Leave, or as the host remove someone. In a game under way, a bot plays on for them.
 */
export interface Remove {
  id?: number;
  type: 'remove';
  player: number;
}
/**
 * Their results so far are kept. In a game under way, a bot plays on for them.
 */
export interface RemovePerson {
  id?: number;
  type: 'remove';
  person: number;
}
/**
 * A game that has been dealt keeps the names that it was dealt with.
 */
export interface RenamePerson {
  id?: number;
  type: 'rename';
  person: number;
  name: string;
}

export interface Replay {
  game: string;
  names: string[];
  frames: Frame[];
  facts: unknown;
}
/**
 * One or the other.
 */
export interface Replayed {
  outcome?: GameOutcome | null;
  fault?: Message | null;
}
/**
 * Sent once a change is stored, and after the snapshot that shows it.
 */
export interface Reply {
  id?: number;
  error?: Message | null;
  token?: string | null;
  choices?: Choices | null;
  words?: string[] | null;
  hints?: Hint[] | null;
  type?: 'reply';
}
/**
 * A game that has ended, or was finished early.
 */
export interface Result {
  number: number;
  game: string;
  at: number;
  players: number[];
  names: string[];
  scores: number[];
  winners: number[];
  practice: boolean;
  left: number[];
}

export interface Review {
  game: string;
  names: string[];
  graph: Point[];
  mistakes: Mistake[];
  judged: number;
  decisions: number;
  rough: boolean;
  best?: BestMove[];
}

export interface ReviewDone {
  review: Review;
  type?: 'review';
}

export interface ReviewDraft {
  review: Review;
  type?: 'draft';
}

export interface ReviewProgress {
  done: number;
  waiting?: boolean;
  type?: 'progress';
}

export interface Roster {
  /**
   * @maxItems 500
   */
  rows: RosterRow[];
}

export interface RosterRow {
  name: string;
  number?: string;
  person?: number | null;
}

export interface RosterReading {
  labels: string[];
  columns: Columns | null;
  candidates: Candidate[];
}
/**
 * With neither, the file is one record and not JSON Lines.
 */
export interface Scanned {
  record?: string | null;
  next?: Place | null;
}

export interface SeatLink {
  link: string;
  travels: boolean;
}
/**
 * Begin the next round or, if nothing has been dealt in this one, seat it afresh.
 */
export interface SeatRound {
  id?: number;
  round: number;
  type: 'seat';
  next: boolean;
  by?: 'chance' | 'standings';
}
/**
 * Seat those with no table, or alone at one, and move as few others as can be.
 */
export interface SeatWaiting {
  id?: number;
  round: number;
  type: 'seat-waiting';
}

export interface SecondTry {
  is_right: boolean;
  is_better: boolean;
  tried: Hint;
  better: Hint;
}
/**
 * Change a bot's level, have a bot stand in for a person, or (with None) end that.
 */
export interface SetBot {
  id?: number;
  type: 'set-bot';
  player: number;
  level: string | null;
}

export interface SetHints {
  id?: number;
  type: 'set-hints';
  hints: boolean;
}
/**
 * End the game early but by its rules, so that its scores count.
 */
export interface SetLastRound {
  id?: number;
  type: 'last-round';
  match: number;
  seconds: number | null;
}
/**
 * For people who all share the host's device. No seat's view has any more in it.
 */
export interface SetOpenHands {
  id?: number;
  type: 'set-open-hands';
  open: boolean;
}

export interface SetTiming {
  id?: number;
  type: 'set-timing';
  pace: 'slow' | 'steady' | 'brisk' | 'fast';
  timer: number;
}

export interface ShowSlide {
  id?: number;
  type: 'slide';
  number: number;
}
/**
 * At the table whose printed sheet they scanned. It takes nobody out of a game.
 */
export interface SitAtSheet {
  id?: number;
  type: 'sit';
  table: number;
}

export interface Snapshot {
  type: 'table';
  code: string;
  attached: Attached | null;
  game: string;
  options: {
    [k: string]: boolean | number | string;
  };
  facts: unknown;
  pace: 'slow' | 'steady' | 'brisk' | 'fast';
  timer: number;
  hints: boolean;
  open_hands: boolean;
  locked: boolean;
  players: PlayerInfo[];
  seats: number[];
  queue: number[];
  next_seats: number[];
  starter: number | null;
  member: number | null;
  hosting: boolean;
  host_away: HostAway | null;
  claims: ClaimInfo1[];
  losses: LostSeat[];
  match: MatchInfo | null;
  results: Result[];
  reactions: Reaction[];
}

export interface ClaimInfo1 {
  member: number;
  player: number;
  players: number[];
  word: number | null;
}
/**
 * Have a bot play for someone until they take their seat back.
 */
export interface StandIn {
  id?: number;
  type: 'stand-in';
  person: number;
}
/**
 * Finish now: the standings count as unfinished.
 */
export interface Stop {
  id?: number;
  type: 'stop';
}

export interface StopAsking {
  id?: number;
  type: 'stop-asking';
}
/**
 * Finish now: the scores count as they stand.
 */
export interface StopGames {
  id?: number;
  round: number;
  type: 'stop';
}

export interface StudyAnswer {
  scene?: StudyScene | null;
  choices?: Choices | null;
  words?: string[] | null;
  second_try?: SecondTry | null;
  pad?: {
    [k: string]: unknown;
  };
  facts?: {
    [k: string]: unknown;
  };
}

export interface StudyScene {
  events: NarratedEvent[];
  view: View;
  guide: unknown;
  choices: Choices | null;
  outcome: Outcome | null;
  puzzle: PuzzleText | null;
}
/**
 * A sensible way to finish a move that starts with these words.
 */
export interface Suggest {
  id?: number;
  type: 'suggest';
  seat: number;
  words: string[];
}

export interface Summary {
  code: string;
  game: string;
  names: string[];
  playing: boolean;
  ended: boolean;
  results: Result[];
  your_turn: boolean;
  meetup: Attached | null;
}
/**
 * Seat another bot in the place of one.
 */
export interface SwapBot {
  id?: number;
  type: 'swap-bot';
  player: number;
  name: string;
  level: string;
  avatar?: number | null;
}
/**
 * `keep` is from the snapshot, so a repeat takes back nothing more.
 */
export interface TakeBack {
  id?: number;
  type: 'take-back';
  seat: number;
  keep: number;
}

export interface TimeLastRound {
  id?: number;
  round: number;
  type: 'last-round';
  seconds: number | null;
}
/**
 * Take back a secret answer, such as a pick for the Gong, before the last is in.
 *
 * Unlike `TakeBack`, it undoes nothing that anyone has seen, so a game stays rated.
 */
export interface Withdraw {
  id?: number;
  type: 'withdraw';
  seat: number;
}
