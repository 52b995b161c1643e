/** What the overlay says of the heat, in the modes that keep one. */

/** @import { Look } from "../core/look.js" */
/** @import { Heat } from "./protocol.js" */

/**
 * Its level, and its record once there is one. Both are empty without a heat.
 * @param {Look} look @param {Heat | null | undefined} heat
 */
export function heatLines(look, heat) {
  return [
    heat ? look.say("barrage.heat.level", { heat: heat.level }) : "",
    heat?.record ? look.say("barrage.heat.record", { record: heat.record }) : "",
  ];
}

/**
 * For the results card.
 * @param {Look} look @param {Heat | null | undefined} before @param {Heat | null | undefined} after
 */
export function heatNews(look, before, after) {
  if (!before || !after) return [];
  const [[level], [, record]] = [heatLines(look, before), heatLines(look, after)];
  return [
    after.level === before.level ? `[${level}]` : `[${level} → ${after.level}]`,
    after.record > before.record ? `[${look.say("barrage.heat.new_record")}]` : record,
  ];
}
