/** The tug: two teams shoot one gift towards the other's side. */

import { easeOut } from "../../core/motion.js";
import { stereoPan, WIDTH } from "../../core/stage.js";
import { mix, WHITE } from "../../core/theme.js";
import { eventScene } from "../../events/scene.js";
import { ShootingView } from "../../shooting/view.js";
import { bannersY, drawBanner } from "./banners.js";
import { heading, paintBadge, TEAMS } from "./emblems.js";
import { drawGauge } from "./gauge.js";
import { Slams } from "./slams.js";
import { DRUM_ROLL, HEARTBEAT, LEAD, SLAM } from "./sounds.js";
import { Track } from "./track.js";

/** @import { Area } from "../../core/layout.js" */
/** @import { Frame, Moment, Rocket, ShootingEvent, ShootingResults } from "../../shooting/protocol.js" */
/** @import { Setup, TugFacts, TugResults } from "./protocol.js" */

const LAST_SECONDS = 5; // That are counted down.
const ON_THE_LINE = 0.001;

export class TugView extends ShootingView {
  margin = 120; // For a tower.
  #track = new Track(this);
  #slams = new Slams(this);
  #counted = 0;

  get setup() {
    return /** @type {Setup} */ (this.replay.event.setup);
  }

  get facts() {
    return /** @type {TugFacts} */ (this.replay.event.facts);
  }

  /** The gift's, from -1 at red's tower to 1 at blue's. */
  get place() {
    return this.replay.pose("gift") / this.setup.reach;
  }

  /** Here and in `winner`, a team's number, or -1 for neither. */
  get ahead() {
    return Math.abs(this.place) < ON_THE_LINE ? -1 : Number(this.place < 0);
  }

  get winner() {
    return TEAMS.indexOf(this.replay.event.ending ?? "");
  }

  /** @param {number} team */
  livery(team) {
    return { team, colour: this.setup.colours[team], ink: this.stage.look.theme.ink };
  }

  /** A team's colour, dark enough for white letters. @param {number} team */
  cloth(team) {
    return mix(this.setup.colours[team], team ? "#0050d0" : "#c01010", team ? 0.6 : 0.3);
  }

  target() {
    return { x: WIDTH / 2 + this.replay.pose("gift"), width: this.setup.width };
  }

  wings() {
    const shown = [...this.replay.rockets.values()];
    return this.setup.colours.map((colour, team) => ({
      from: team * 0.53,
      to: team * 0.53 + 0.47,
      players: this.facts.viewers[team] - shown.filter((each) => each.colour === colour).length,
      colours: [colour, mix(colour, team ? WHITE : "#ff9d70", 0.4)],
    }));
  }

  /** @param {number} elapsed */
  drawTarget(elapsed) {
    this.#track.draw(elapsed);
  }

  /** @param {number} elapsed */
  drawFront(elapsed) {
    for (const team of TEAMS.keys()) drawBanner(this, team);
    this.#slams.draw(elapsed);
    this.#countDown();
  }

  /** @param {Rocket} rocket @param {number} x @param {number} y @param {number} alpha */
  drawOnRocket({ colour }, x, y, alpha) {
    const livery = this.livery(this.setup.colours.indexOf(colour));
    const badge = this.stage.sprite(`badge ${colour}`, [-13, -13, 26, 26], (pen) =>
      paintBadge(pen, livery),
    );
    this.stage.stamp(badge, x, y - 1, alpha);
  }

  /** @param {string} colour */
  sideOf(colour) {
    return -heading(this.setup.colours.indexOf(colour));
  }

  /** @param {Area} area */
  drawGauge(area) {
    drawGauge(this, area);
  }

  lesson() {
    const [{ look }, { sides }] = [this.stage, this.setup];
    const lines = [look.say("tug.rule"), this.#pickLine() || look.say("tug.fair")];
    return { title: look.say(`tug.title.${sides}`), teach: this.prompt("tug.teach"), lines };
  }

  tips() {
    const { look } = this.stage;
    const keep = this.prompt("tug.keep_firing");
    return [
      this.prompt("tip.fire"),
      this.#pickLine(),
      keep,
      look.say("tug.fair"),
      this.prompt("tip.aim", "aim"),
    ];
  }

  /** @param {ShootingResults} results */
  verdict(results) {
    const [{ look }, { ending, paid, shot }] = [this.stage, /** @type {TugResults} */ (results)];
    const [winner, [red, blue]] = [TEAMS.indexOf(ending), this.facts.viewers];
    const pay = look.say(ending === "nobody" ? "tug.waiting" : "tug.paid", { count: paid });
    return {
      title: look.say(winner < 0 ? `tug.ending.${ending}` : "tug.won"),
      team: this.setup.names[winner],
      line: shot ? look.say("tug.shot") : pay,
      viewer: shot,
      footer: [red && blue ? look.say("tug.sizes", { red, blue }) : "", shot ? pay : ""],
      happy: winner >= 0,
      colour: winner < 0 ? undefined : this.cloth(winner),
      drawEmblem: (/** @type {number} */ x, /** @type {number} */ floor) =>
        this.#track.drawParked(x, floor),
    };
  }

  onHit() {
    this.#track.jolt(0.35);
  }

  /** @param {Moment} moment */
  onMoment({ kind, viewer, ...values }) {
    const [{ look }, team] = [this.stage, TEAMS.indexOf(String(values.team))];
    if (kind === "slam") {
      this.#slam(team, viewer?.name ?? "");
    } else if (kind === "lead") {
      this.#callTeam("tug.lead", team);
      this.sound.play(LEAD[team], -heading(team));
    } else if (kind === "final") {
      this.callouts.add({ text: look.say("tug.final"), urgent: true, seconds: 2 });
      this.sound.play(DRUM_ROLL);
    }
  }

  /** @param {string} ending */
  onEnd(ending) {
    const { winner, stage } = this;
    if (winner >= 0) {
      const colour = this.setup.colours[winner];
      this.#callTeam("tug.won", winner);
      this.throwConfetti({ ...stage.look.theme, hot: colour, cool: colour });
      this.sound.tune("happy", 1.1);
    }
    if (ending === "draw") this.sound.play("away");
    if (ending === "nobody") this.sound.tune("sad", 0.5);
  }

  /** @param {ShootingEvent} event */
  refresh(event) {
    super.refresh(event);
    this.#slams = new Slams(this);
  }

  /** @param {Frame & { names?: string[] }} frame */
  take(frame) {
    super.take(frame);
    if (!frame.names) return;
    this.setup.names = frame.names;
    this.callouts.forgetNames();
  }

  #pickLine() {
    const canPick = this.setup.canPick && this.replay.event.works.includes("fire");
    return canPick ? this.stage.look.say("tug.pick") : "";
  }

  /** @param {string} key @param {number} team */
  #callTeam(key, team) {
    const viewer = { name: this.setup.names[team], colour: WHITE };
    const text = this.stage.look.say(key);
    this.callouts.add({ text, viewer, colour: this.cloth(team), urgent: true, seconds: 2 });
  }

  /** @param {number} team @param {string} name */
  #slam(team, name) {
    const [{ x, width }, { road }] = [this.target(), this.replay.event.field];
    const [colour, way] = [this.setup.colours[team], heading(team)];
    const [atX, y] = [x * this.map.stretch - (way * width) / 2, road.top + road.height / 2];
    this.particles.burst("blast", colour, atX, y, { scale: 0.7 });
    const back = { count: 8, speed: 900, towards: -way * 1.6, fan: 1.6, scale: 1.4 };
    this.particles.burst("spark", colour, atX, y, back);
    this.#track.jolt(1);
    this.#slams.add(team, name);
    this.sound.play(SLAM, stereoPan(x));
  }

  #countDown() {
    const { stage, map, replay } = this;
    const { duration, ending } = replay.event;
    const left = duration - replay.now;
    const count = Math.ceil(left);
    if (ending || !count || count > LAST_SECONDS || replay.now < this.setup.finalPush) return;
    if (count !== this.#counted) this.sound.play(HEARTBEAT);
    this.#counted = count;
    const style = { size: 170, colour: WHITE, edge: stage.look.theme.ink };
    const size = 1.35 - 0.35 * easeOut((count - left) / 0.25);
    const x = map.dock.left + map.dock.width / 2;
    stage.stamp(stage.label(String(count), style), x, bannersY(this) - 20, 1, size);
  }
}

export const TugScene = eventScene(TugView);
