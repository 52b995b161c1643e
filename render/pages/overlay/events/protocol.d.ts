/**
 * What the frames of every event mode have. Each mode is a scene, and adds frames of its own.
 *
 * The frame whose `type` is the mode's name has its whole state. It is sent on connecting, when an
 * event starts, when its results have had their time (`event` is null: draw nothing), to a page
 * that fell behind, and whenever viewers' text is withdrawn. Apply it at once, and drop any name or
 * comment that is still being animated.
 */

import type { Viewer } from "../core/protocol.js";

export interface EventState {
  /** Differs between events. The same id again is a refresh: don't replay the opening. */
  id: number;
  /** Its points are shown, and never paid. */
  test: boolean;
  /** Set once play is over. Every mode has "stopped". */
  ending: string | null;
  /** Set once all is paid, which is usually a few milliseconds after `ending`. */
  results: Results | null;
}

export interface Standing extends Viewer {
  /** Their number in the event. */
  id: number;
  /** In the mode's own unit, such as hits. */
  score: number;
  points: number;
  /** They earned more than `points`, which is what a break's daily cap let them have. */
  capped?: boolean;
}

/** Sent as `{ type: "results", results }`, with whatever the mode adds. */
export interface Results {
  ending: string;
  players: number;
  paid: number;
  /** Best first: everyone in an event of up to 200, and else the best 100. */
  standings: Standing[];
  /** How long until the event is cleared. */
  seconds: number;
  /** How much of that has passed, for a page that connects late. */
  age: number;
}

/** A piece of a comment: text, or an emote, whose `text` stands in until its picture has loaded. */
export interface Part {
  text: string;
  /** The id of one of Twitch's own, or with `kick_` before it one of Kick's. */
  emote?: string;
  /** The key of one that Chatcade serves, at overlay/emote/{sheet}. */
  sheet?: string;
  /** It is drawn over the emote before it, and nothing stands in for it. */
  onTop?: boolean;
}
