/** What the tug adds to a shooting event's frames. Each pair is red, on the left, then blue. */

import type { Viewer } from "../../core/protocol.js";
import type { Facts, ShootingResults } from "../../shooting/protocol.js";

/**
 * The pose's "gift" is how far right of the middle the gift is. Moments: "slam" with `team` and
 * `viewer`, "lead" with `team`, and "final". Each viewer's `colour` is their team's.
 */
export interface Setup {
  /** They may be channels' names. A "remove" frame has `names` too, if a ban changed one. */
  names: string[];
  colours: string[];
  /** How the teams were formed: "colours" or "raid". */
  sides: string;
  canPick: boolean;
  /** Of the gift, and how far it goes from the middle until it meets a tower. */
  width: number;
  reach: number;
  /** The `t` from which hits count double. */
  finalPush: number;
}

export interface TugFacts extends Facts {
  viewers: number[];
  /** Those of them who have not stopped firing. */
  firing: number[];
  /** The team that a crate has doubled the push of. */
  boost: { team: number; until: number } | null;
}

export interface TugResults extends ShootingResults {
  /** Whose was the winning shot. */
  shot: Viewer | null;
}
