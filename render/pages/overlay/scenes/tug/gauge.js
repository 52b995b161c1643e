/** The top bar's gauge: how much of the track each team holds. More than half wins. */

import { clamp } from "../../core/motion.js";
import { roundedRect, shape } from "../../core/shapes.js";
import { WHITE } from "../../core/theme.js";
import { heading, paintShield, TEAMS } from "./emblems.js";

/** @import { Area } from "../../core/layout.js" */
/** @import { TugView } from "./scene.js" */

const END = 34; // Room for a shield.

/** @param {TugView} view @param {Area} area */
export function drawGauge(view, area) {
  const { stage, place, ahead, setup } = view;
  const { ink, gold } = stage.look.theme;
  const [{ top, height }, left, width] = [area, area.left + END, area.width - 2 * END];
  const [red, middle, y] = [clamp((1 + place) / 2), left + width / 2, top + height / 2];
  const [pen, bar] = [stage.pen(), roundedRect(left, top, width, height, 8)];
  pen.save();
  pen.clip(bar);
  shape(pen, bar, setup.colours[1]);
  shape(pen, roundedRect(left, top, width * red, height, 0), setup.colours[0]);
  shape(pen, roundedRect(left, top, width, height * 0.36, 0), `${WHITE}40`);
  pen.restore();
  shape(pen, `M${middle} ${top - 3} v${height + 6}`, null, ink, 5);
  shape(pen, roundedRect(left + width * red - 6, top - 4, 12, height + 8, 5), gold, ink);
  // Rounded away from 50, so that the figures never say "level" when a team leads.
  const lead = ahead < 0 ? 0 : Math.min(50, Math.ceil(Math.abs(place) * 50));
  for (const team of TEAMS.keys()) {
    const way = heading(team);
    const shield = stage.sprite(`gauge shield ${team}`, [-26, -28, 52, 58], (sheet) =>
      paintShield(sheet, view.livery(team), 0, 0, 0.62),
    );
    const style = { size: 36, colour: WHITE, edge: ink, align: team };
    const share = stage.look.say("tug.share", { percent: 50 + (ahead === team ? lead : -lead) });
    stage.stamp(stage.label(share, style), middle - way * (width / 2 - 16), y);
    stage.stamp(shield, middle - way * (width / 2 + 12), y);
  }
}
