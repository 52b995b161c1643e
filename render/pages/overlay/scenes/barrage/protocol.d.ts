/** What the barrage adds to the frames of a shooting event. */

import type { Facts, Heat } from "../../shooting/protocol.js";

/** The `setup` of the plain game. The car's middle is at `x + speed * max(0, t)`. */
export interface PlainSetup {
  x: number;
  speed: number;
  width: number;
}

/**
 * The `setup` of the varied game. The target's front is "nose" in the pose. Its moments are
 * "last_stand", and "final_blow" with a viewer.
 */
export interface LineUp {
  target: "car" | "blimp" | "train" | "saucer" | "truck";
  golden: boolean;
  twist: string;
  /** 1 if a wind would blow to the right, or -1. */
  wind: number;
  /** Null where `barrage.hits` is set. */
  heat: Heat | null;
  /** The points for a hit on the weak spot. */
  weakReward: number;
  /** 1 in the full layout. */
  size: number;
}

/** In the varied game. */
export interface BarrageFacts extends Facts {
  /** The weapon for the weak spot. It is still right for a viewer who sees this late. */
  weak: "laser" | "bomb" | null;
  width: number;
  armour: boolean;
  shield: boolean;
}
