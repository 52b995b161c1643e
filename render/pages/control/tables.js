/** Viewers' table games: putting one on the overlay, and ending one that is stuck. */

import { ask } from "../common/ask.js";
import { make, setText } from "../common/dom.js";
import { button, setEnabled } from "../common/press.js";
import { Rows } from "./rows.js";
import { COMMON, TABLES } from "./strings.js";

/** @import { Page, Panel } from "./panels.js" */
/** @import { Account } from "./players.js" */

/** @typedef {{ id: string, game: string, title: string, players: Account[], showable: boolean }} Table */

/** @type {Panel} */
export const TABLES_PANEL = {
  name: "tables",
  tab: "chat",
  title: TABLES.title,
  audience: "mods",
  mount(body, page) {
    const about = make("p", "quiet two-lines");
    /** @type {Rows<Table>} */
    const rows = new Rows(
      body,
      ({ id }) => id,
      (table) => tableRow(table, page),
    );
    body.append(
      about,
      rows.element,
      button(TABLES.off, () => page.press("mod show off")),
    );
    return async () => {
      const { tables, count } = await page.api.request("tables");
      setText(about, TABLES.count(count, tables.length));
      rows.show(tables, TABLES.empty);
    };
  },
};

/** @param {Table} table @param {Page} page */
function tableRow(table, page) {
  const names = make("bdi", "quiet");
  const show = button(TABLES.show, () => {
    const [{ platform, id }] = table.players;
    return page.press(`mod show ${platform}:${id} ${table.game}`);
  });
  const end = button(TABLES.end, async () => {
    if (!(await ask(TABLES.ask(table.title, names.textContent ?? ""), TABLES.yes))) return;
    await page.press("mod end", { fields: { table: table.id } });
  });
  const text = make("span", "lines", make("b", "", table.title), names);
  return {
    element: make("li", "line", text, make("span", "actions", show, end)),
    /** @param {Table} now @param {boolean} isGone */
    show(now, isGone) {
      table = now;
      setText(names, now.players.map(({ name }) => name).join(", "));
      show.ariaLabel = COMMON.label(TABLES.show, `${now.title}, ${names.textContent}`);
      end.ariaLabel = COMMON.label(TABLES.end, `${now.title}, ${names.textContent}`);
      setEnabled(show, !isGone && now.showable);
      setEnabled(end, !isGone);
    },
  };
}
