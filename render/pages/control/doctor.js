/** The checks of `chatcade doctor`, with the problems first. */

import { make } from "../common/dom.js";
import { button } from "../common/press.js";
import { failed, Note } from "./forms.js";
import { DOCTOR } from "./strings.js";

/** @import { Panel } from "./panels.js" */

/** @typedef {{ subject: string, severity: keyof typeof MOODS, text: string }} Finding */

const MOODS = { PROBLEM: "bad", note: "wait", ok: "good" };
const PATIENCE = 300_000; // Milliseconds.

/** @type {Panel} */
export const DOCTOR_PANEL = {
  name: "doctor",
  tab: "tools",
  title: DOCTOR.title,
  audience: "owner",
  mount(body, page) {
    const note = new Note(DOCTOR.about);
    const list = Object.assign(make("ol", "rows boxed"), { tabIndex: 0, ariaLabel: DOCTOR.found });
    list.dataset.empty = DOCTOR.empty;

    async function check() {
      note.clear(DOCTOR.working);
      const answer = await page.api.request("doctor", {}, PATIENCE).catch(failed);
      /** @type {Finding[] | undefined} */
      const findings = answer.findings;
      if (!findings) return note.show(answer);
      const sorted = Object.keys(MOODS).map((kind) => findings.filter((f) => f.severity === kind));
      const problems = sorted[0].length;
      list.replaceChildren(...sorted.flat().map(findingRow));
      note.show({ done: !problems, text: DOCTOR.summary(problems) });
    }

    body.append(note.element, button(DOCTOR.check, check, "main"), list);
  },
};

/** @param {Finding} finding */
function findingRow({ subject, severity, text }) {
  return make(
    "li",
    MOODS[severity],
    make("b", "", subject),
    make("span", "aside mood", DOCTOR.severities[severity]),
    make("span", "quiet whole", text),
  );
}
