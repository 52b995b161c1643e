/** What the countdown, the top bar and the results card say of a race. */

import { flagSprite } from "./cards.js";

/** @import { Look } from "../../core/look.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Lesson } from "../../events/countdown.js" */
/** @import { Verdict } from "../../events/results.js" */
/** @import { RaceEvent, RaceResults } from "./protocol.js" */

/** With a command that works here, if one does. @param {Look} look @param {RaceEvent} event */
function teach(look, { works }) {
  if (works.includes("play")) return look.say("race.teach");
  return works.includes("fire") ? look.say("race.teach_fire") : "";
}

/** @param {Look} look @param {RaceEvent} event */
function ownPlace(look, { works }) {
  return works.includes("event me") ? look.say("race.place") : "";
}

/** @param {Look} look @param {RaceEvent} event @returns {Lesson} */
export function lesson(look, event) {
  const { giveaway, pay } = event;
  const pays = pay.checkpoint && pay.winner ? look.say("race.pay", { count: pay.winner }) : "";
  return {
    title: look.say(giveaway ? "race.giveaway" : "race.title"),
    teach: teach(look, event),
    lines: [giveaway ? look.say("race.free") : pays, giveaway?.leftOut || look.say("race.fair")],
  };
}

/** @param {Look} look @param {RaceEvent} event @param {number} now */
export function tips(look, event, now) {
  const course = look.say(`race.course.${event.course}`);
  if (now < event.lastCall) return [teach(look, event) || course];
  if (now > event.slowsAt) return [ownPlace(look, event)];
  // While entry is open, checkpoints pay all alike.
  const paysMore = event.pay.checkpoint && now > event.duration / 2;
  return [paysMore ? look.say("race.checkpoints") : course, ownPlace(look, event)];
}

/** @param {Stage} stage @param {RaceEvent} event @param {RaceResults} results @returns {Verdict} */
export function verdict(stage, event, { ending, paid, players, seed }) {
  const { look } = stage;
  const prize = ending === "won" ? event.giveaway?.prize : undefined;
  let line = prize ?? look.say(`race.results.${ending}.line`, { count: paid });
  if (event.giveaway && ending !== "won") line = look.say("race.results.stopped.giveaway");
  if (event.test) line = look.say("test.result");
  const racers = look.say("race.racers", { count: players });
  return {
    title: look.say(`race.results.${ending}.title`),
    line,
    plain: prize !== undefined,
    footer: [
      racers,
      seed
        ? `${look.say("race.seed")} [${seed}]`
        : players && !event.test
          ? ownPlace(look, event)
          : "",
    ],
    happy: ending === "won",
    drawEmblem: (x, floor) => stage.stamp(flagSprite(stage, 5), x - 70, floor),
  };
}
