/** The frames of table games. All text in them is ready to draw. */

export type Frame = TableFrame | TallyFrame;

/**
 * The whole state: sent on connecting and after each change. `table` is null when there is nothing
 * to show, and during a barrage.
 */
export interface TableFrame {
  scene: "table";
  type: "table";
  table: Table | null;
  /** A name on the picture may no longer be shown: take it off at once. */
  withdrawn?: true;
}

/** The open vote's counts: at most four times a second, and only when they have changed. */
export interface TallyFrame {
  scene: "table";
  type: "tally";
  bars: Bars;
}

export interface Table {
  id: string;
  /** The same `id` and `move` again is a refresh: don't replay the move, or its tune. */
  move: number;
  title: string;
  board: Board;
  /** PNGs in base64, by name. */
  art: Record<string, string>;
  tune: "sad" | "happy" | null;
  /** These three are null at a viewer's own table. */
  turn: Turn | null;
  decided: { line: string; bars: Bars } | null;
  end: End | null;
}

export interface Turn {
  ask: string;
  how: string;
  seconds: number;
  /** In a vote it is below 0 for as long as the stream delay, while `late` is shown. */
  left: number;
  late: string;
  /** A warning after a vote in which nobody took part, else "". */
  empty: string;
  /** Null when the streamer is to play. */
  bars: Bars | null;
}

export interface Bars {
  /** At most four. `type` is what a viewer types for it, or its name if that is turned off. */
  options: { type: string; note: string; votes: number; won: boolean }[];
  total: number;
  caption: string;
}

export interface End {
  happy: boolean;
  title: string;
  line: string;
  reward: string;
}

export type Board = CotaBoard | YahtzeeBoard | PictureBoard;

export interface CotaBoard {
  kind: "cota";
  /** Names in `art`, which also has "back". The cards of this try. */
  row: string[];
  /** What lay face up just after the last answer. Its last card is the one to flip. */
  turned: string[];
  /** Null unless that answer was wrong. */
  wrong: string | null;
  why: string;
  steps: string[];
  tries: string;
  /** How many cards are in the deck, and that in words. */
  left: number;
  deck: string;
}

export interface YahtzeeBoard {
  kind: "yahtzee";
  round: string;
  rolls: string;
  dice: number[];
  kept: boolean[];
  /** Changes whenever dice have been rolled, as "turn.roll". Null once the game is over. */
  throw: string | null;
  /** "" unless all five are alike. */
  cheer: string;
  /** Whose scorecard `columns` is. */
  seat: number;
  /** `points` is null in an open box, and `pays` in one that these dice can't go in. */
  columns: { name: string; points: number | null; pays: number | null; bonus?: true }[][];
  players: { name: string; total: number; last: string }[];
}

/** Any game: the picture named "picture" in `art`, or `lines` if the game draws none. */
export interface PictureBoard {
  kind: "picture";
  lines: string[];
}
