// The messages of docs/development/protocol.md, as far as the page reads them. For the type checker only.

export type Rules = { min_letters: number; max_blanks: number; interrupt_names_blanks: boolean };

export type Header = {
  players: { name: string; badge?: number }[];
  rules: Rules & { juniors: number[] };
  table: { words: string; only_words: boolean; hints: boolean };
  match?: { totals?: unknown[] };
};

export type PublicView = {
  number: number;
  phase: "lay" | "draw" | "ask" | "expose" | "over";
  racks: string[][];
  scores: number[];
  misses: string[];
  turn: number;
  turn_number: number;
  demand: { owner: number } | null;
  winners: number[];
  words: { cards: string; insisted: boolean }[][];
};

export type Move =
  | { do: "lay"; cards: string; insisted: boolean }
  | { do: "ask"; target: number; card: string }
  | { do: "expose"; rack: number; slot: number }
  | { do: "interrupt"; target: number; rack: number; cards: string };

export type Seat = { name: string; face: string; stand_in: boolean; junior?: boolean; earlier?: number };
export type Problem = { text: string };
export type Offer = { rack: number; slot: number; place: string; price: string };
export type Stake = { owner: number; rack: number; price: string };

export type Action = {
  text: string;
  command: { type: string } | null;
  question: string;
  note: string;
  answers: Action[];
};
export type Bulletin = { text: string; actions: Action[] };
export type Line = { number: number; text: string; player: number | null; points: number };
export type SeatLine = {
  badge: number | null;
  name: string;
  note: string;
  actions: Action[];
  junior: boolean | null;
  face: string;
  own: boolean;
  points?: number | null;
  away?: boolean;
};
export type MatchStory = {
  totals: {
    name: string;
    badge: number | null;
    points: number;
    wins: string;
    leads: boolean;
    face: string;
  }[];
  champion: string;
  highlights: { title: string; word: string; note: string }[];
};

export type RaceView = {
  stretch: "lobby" | "ready" | "word" | "revealed" | "over";
  race: number;
  word: number;
  beat: number;
  last_beat: boolean;
  rack: string;
  clue: string;
  picture: string;
  meaning: string;
  you: { pick?: string; barred?: string; wrong?: string[]; has_spelled?: boolean; has_it?: boolean } | null;
};
export type Place = { name: string; colour: number; face: string; points: number };
export type RaceStory = {
  progress: string;
  headline: string;
  note: string;
  news: string;
  finds: string;
  letters: string;
  slot_values: number[];
  may_pick: boolean;
  may_spell: boolean;
  spell: string;
  places: Place[];
  teams: Place[];
};

export type Lesson = { title: string; text: string; before: string; after: string; call: string };
export type Extras = {
  faces: Record<string, string>;
  reactions: Record<string, string>;
  how_to_play: Lesson[];
};

/** What the host sends, by `type`. */
export type Messages = {
  greeting: { table: string; name: string; needs_code: boolean };
  room: {
    name: string;
    playing: boolean;
    seats: Seat[];
    your_seat: number | null;
    starts_in: number | null;
    chat?: boolean;
    held: boolean;
    over: boolean;
    stage: boolean;
    opening: boolean;
    in_suspense: boolean;
    race?: RaceView;
  };
  eveningstory: {
    seats: SeatLine[];
    vacancy: string;
    rules: string;
    summary: string;
    status: string;
    watching: string;
    look_up: string;
    bulletin: Bulletin | null;
    onward: Action | null;
    others: Action[];
    in_the_menu: Action[];
    match: MatchStory | null;
    race: RaceStory | null;
  };
  began: { game: number; header: Header; players: number[] };
  kit: { letters: string; slot_values: number[]; rules: Rules; junior: boolean };
  update: {
    events: { event: string; player?: number }[];
    catching_up: boolean;
    public: PublicView;
    hands: { racks: string[] }[];
    chooses_by_hand: boolean;
    floor: { held: boolean; seconds_left: number } | null;
    paused: boolean;
    seconds_left: number | null;
    proposal?: { asked: boolean };
    hints_left?: [number, number][];
  };
  options: {
    lay: boolean;
    ask: number[];
    expose: Offer[];
    buzz: boolean;
    interrupt: Stake[];
    hint: boolean;
    about_buzz: string;
    about_blank: string;
  };
  story: {
    round: string;
    language: string;
    situation: { headline: string; awaited: number[] };
    stakes: string;
    tip: string;
    faces: string[];
    questions: string[];
    coaching: { to_pick: string; to_confirm: string } | null;
    card_is_due: string;
    activity: { symbol: string; title: string; text: string; harmful: boolean; plain: boolean } | null;
    deck: string;
    said: string[];
    lines: Line[];
    news_from: number;
    remembered_from: number;
    bulletin: Bulletin | null;
    end: Action | null;
    results: { verdict: string; unfound: string; sources: [string, number][][]; insisted: string } | null;
  };
  checked: {
    cards: string;
    problem: Problem | null;
    unfinished: boolean;
    may_insist: boolean;
    spare_blanks: number;
    worth: number;
    spellings: string[];
    meaning: string;
    picture: string | null;
    stars: number | null;
    harder: string | null;
    padded: string | null;
  };
  pictures: { words: [word: string, picture: string, cards: string][] };
  glowing: { number: number; target: number; cards: string };
  doubted: { number: number; target: number; rack: number; cards: string; problem: Problem | null };
  explained: { meanings: Record<string, string>; pictures: Record<string, string | null> };
  suggested: { word: string };
  hinted: { number: number; move: Extract<Move, { do: "ask" | "interrupt" }>; text: string };
  chat: { id: string; name: string; text: string; watching?: boolean };
  react: { emoji: string; face: string };
  refused: { code: string };
  unsay: { ids: string[] };
  whynot: { text: string };
  bye: { code: string; reason: string };
};

export type Message = { type: keyof Messages };
