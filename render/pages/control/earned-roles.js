/** The Discord roles that a level gives, or winning a season. */

import { ask } from "../common/ask.js";
import { make, setText } from "../common/dom.js";
import { button, setEnabled } from "../common/press.js";
import { labelled, Note } from "./forms.js";
import { RolePicker, rank } from "./role-picker.js";
import { Rows } from "./rows.js";
import { COMMON, ROLES } from "./strings.js";

/** @import { Page, Panel } from "./panels.js" */

/** @typedef {{ id: string, name: string, level: number | null }} EarnedRole */

/** @type {Panel} */
export const EARNED_ROLES_PANEL = {
  name: "earned-roles",
  tab: "shop",
  title: ROLES.title,
  audience: "admins",
  mount(body, page) {
    const picker = new RolePicker(page);
    const goal = make("select", "", new Option(ROLES.champion, "champion"));
    const note = new Note("", 5);
    /** @type {Rows<EarnedRole>} */
    const rows = new Rows(
      body,
      ({ id }) => id,
      (role) => roleRow(role, page),
      false,
    );
    const save = async () => {
      const role = picker.menu.value;
      if (!role) return note.show({ done: false, text: ROLES.chooseFirst });
      note.show(await page.run(`admin roles ${goal.value} ${role}`, { fields: {}, rank }));
    };
    const check = button(ROLES.check, async () => note.show(await page.run("admin roles list")));
    body.append(
      make("p", "quiet", ROLES.about),
      picker.element,
      labelled(ROLES.goal, goal),
      make("div", "buttons", button(ROLES.add, save, "main"), check),
      note.element,
      rows.element,
    );
    return async () => {
      const [{ earned, most }] = await Promise.all([page.api.request("shop"), picker.show()]);
      while (goal.length < most.level) {
        goal.add(new Option(ROLES.level(goal.length + 1), String(goal.length + 1)));
      }
      setEnabled(check, earned.length > 0);
      rows.show(earned, ROLES.empty);
    };
  },
};

/** @param {EarnedRole} role @param {Page} page */
function roleRow({ id, name }, page) {
  const goal = make("span", "quiet");
  const remove = button(COMMON.remove, async () => {
    if (await ask(ROLES.ask(name), ROLES.yes)) await page.press(`admin roles remove ${id}`);
  });
  remove.ariaLabel = COMMON.label(COMMON.remove, name);
  const text = make("span", "lines", make("b", "", make("bdi", "", name)), goal);
  return {
    element: make("li", "line", text, make("span", "actions wide", remove)),
    /** @param {EarnedRole} now @param {boolean} isGone */
    show({ level }, isGone) {
      setText(goal, level ? ROLES.level(level) : ROLES.champion);
      setEnabled(remove, !isGone);
    },
  };
}
