/** The rockets' names, large enough for a phone. Those that would overlap take turns. */

import { clamp } from "../core/motion.js";
import { legible } from "../core/theme.js";

/** @import { Pose } from "./rockets.js" */
/** @import { ShootingView } from "./view.js" */

/** @typedef {{ x: number, y: number, width: number, height: number }} Patch About its middle. */

const NAME_SIZE = 56;
const [ABOVE, BELOW, LINE] = [-58, 36, 54];
const HOLD = 1.3; // Seconds for which a name keeps its place.

/** @param {Patch} a @param {Patch} b */
export function overlap(a, b) {
  const [apartX, apartY] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return 2 * apartX < a.width + b.width && 2 * apartY < a.height + b.height;
}

/**
 * How far below its rocket a name may go, best first. In a full row, every other rocket is raised.
 * @param {ShootingView} view @param {Pose} pose @param {boolean} crowded
 */
function drops({ stage, replay }, { rocket, drop }, crowded) {
  const { dock } = replay.event.field;
  const isRaised = rocket.y < dock.top + dock.height - 4;
  const own = isRaised ? [ABOVE, ABOVE - LINE] : [BELOW, BELOW + LINE];
  const all = crowded ? own.slice(0, stage.tall ? 2 : 1) : [BELOW, ABOVE - 34];
  return all.includes(drop) ? [drop, ...all] : all;
}

/**
 * @param {ShootingView} view @param {Pose[]} poses The most pressing first.
 * @param {boolean} crowded @param {number} elapsed
 */
export function drawNames(view, poses, crowded, elapsed) {
  const { stage, map, replay } = view;
  const size = NAME_SIZE * (replay.event.field.layout === "compact" ? 0.82 : 1);
  const claim = (/** @type {Pose} */ pose) => {
    if (pose.rocket.tag === stage.look.you) return -3;
    if (pose.rocket.pilot) return -2;
    return pose.namedSince > 0 && pose.namedSince < HOLD ? -1 : Math.floor(pose.named / HOLD);
  };
  /** @type {Patch[]} */
  const taken = [];
  const inTurn = [...poses].sort(
    (a, b) => claim(a) - claim(b) || Math.sign(b.namedSince) - Math.sign(a.namedSince),
  );
  for (const pose of inTurn) {
    const { name, colour, id } = pose.rocket;
    const style = {
      size,
      least: size * 0.8,
      colour: legible(colour),
      edge: stage.look.theme.ink,
      max: 276,
    };
    const label = stage.label(name, style);
    const { left, width } = map.dock;
    const x = clamp(pose.x, left + label.width / 2, left + width - label.width / 2);
    const at = (/** @type {number} */ drop) => ({
      x,
      y: pose.y + drop,
      width: label.width,
      height: size * 0.9,
    });
    const drop = replay.rockets.has(id)
      ? drops(view, pose, crowded).find((each) => !taken.some((other) => overlap(at(each), other)))
      : undefined;
    if (drop === undefined) {
      pose.namedSince = 0;
      continue;
    }
    taken.push(at(drop));
    pose.drop = drop;
    pose.named += elapsed;
    pose.namedSince += Math.max(elapsed, 0.001);
    stage.stamp(label, x, pose.y + drop, Math.min(pose.shown * 2, pose.namedSince * 8));
  }
}
