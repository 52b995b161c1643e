/** The frame of a break. It is the whole state, and comes again whenever a part of it changes. */

import type { Viewer } from "../../core/protocol.js";

export interface Frame {
  scene: "break";
  type: "break";
  /** Null unless a break is on. It is drawn whenever there is no event or table to draw. */
  card: Card | null;
}

export interface Card {
  /** Null while a game is on, or waits for its pay. */
  next: { title: string; about: string } | null;
  /** How long the card is shown in all. */
  seconds: number;
  /** Until `next` starts. Null while the last game's results have the screen. */
  left: number | null;
  /** Nobody is playing, and the first to join starts a game at once. */
  invites: boolean;
  period: "today" | "month" | "all";
  /** Best first, and five at most. */
  standings: (Viewer & { points: number })[];
  /** A table has the screen. */
  covered: boolean;
}
