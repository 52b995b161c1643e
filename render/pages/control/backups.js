/** Backups, going back to one, and the export. */

import { ask } from "../common/ask.js";
import { make } from "../common/dom.js";
import { button, setEnabled } from "../common/press.js";
import { failed, filePicker, Note, saveBlob } from "./forms.js";
import { Rows } from "./rows.js";
import { BACKUPS, COMMON, EXPORT } from "./strings.js";
import { dateAndTime, fileSize } from "./widgets.js";

/** @import { Answer } from "./api.js" */
/** @import { Page, Panel } from "./panels.js" */

/** @typedef {{ name: string, occasion: string, at: number, bytes: number }} Backup */

const PATIENCE = 900_000; // Milliseconds. A large database takes minutes.

/** @type {Panel} */
export const BACKUPS_PANEL = {
  name: "backups",
  tab: "tools",
  title: BACKUPS.title,
  audience: "owner",
  mount(body, page) {
    const note = new Note(BACKUPS.about, 3);
    /** @type {Rows<Backup>} */
    const rows = new Rows(body, ({ name }) => name, backupRow);
    let [awaited, newest, canRestore, most] = ["", "", false, 0];

    async function backUp() {
      note.clear(BACKUPS.working);
      const answer = await page.api.request("backups", {}, PATIENCE).catch(failed);
      await page.refresh();
      note.show(answer.name ? { done: true, text: BACKUPS.made } : answer);
    }

    /** @param {string} what @param {string} route @param {object} backup */
    async function restore(what, route, backup) {
      if (!(await ask(BACKUPS.ask(what), BACKUPS.yes))) return;
      note.clear(BACKUPS.restoring);
      const answer = await page.api.request(route, backup, PATIENCE).catch(failed);
      if (answer.id) awaited = answer.id;
      else note.show(answer);
    }

    /** @param {File} file */
    async function restoreFile(file) {
      if (file.size > most) note.show({ done: false, text: COMMON.tooBig(fileSize(most)) });
      else await restore(file.name, "backups/upload", file);
    }

    /** @param {Backup} backup */
    function backupRow({ name, occasion, at, bytes }) {
      const when = dateAndTime(at);
      const buttons = [
        button(BACKUPS.download, () => download(page, "backups/download", { name }, note)),
        button(BACKUPS.restore, () => restore(BACKUPS.ofTime(when), "backups/restore", { name })),
      ];
      for (const each of buttons) each.ariaLabel = COMMON.label(each.textContent ?? "", name);
      return {
        element: make(
          "li",
          "",
          make("b", "", when),
          make("span", "aside quiet", fileSize(bytes)),
          make("span", "quiet whole", BACKUPS.occasions[occasion]),
          make("div", "buttons", ...buttons),
        ),
        /** @param {Backup} _ @param {boolean} isGone */
        show(_, isGone) {
          setEnabled(buttons[0], !isGone);
          setEnabled(buttons[1], !isGone && canRestore && !awaited);
        },
      };
    }

    const picker = filePicker(BACKUPS.upload, ".db", restoreFile);
    const buttons = make("div", "buttons snug", button(BACKUPS.make, backUp, "main"), ...picker);
    body.append(note.element, buttons, rows.element);
    return async () => {
      const { backups, restored, ...rest } = await page.api.request("backups");
      [canRestore, most] = [rest.can_restore, rest.most];
      if (awaited && restored?.id === awaited) {
        awaited = "";
        const { problem } = restored;
        note.show({
          done: !problem,
          text: problem ? BACKUPS.notRestored(problem) : BACKUPS.restored,
        });
      }
      // The newest belongs at the top, where it would push the others down.
      if (newest !== backups[0]?.name && !rows.isInUse) {
        newest = backups[0]?.name;
        rows.reset();
      }
      setEnabled(picker[0], canRestore && !awaited);
      rows.show(backups, BACKUPS.empty);
    };
  },
};

/** @type {Panel} */
export const EXPORT_PANEL = {
  name: "export",
  tab: "tools",
  title: EXPORT.title,
  audience: "owner",
  mount(body, page) {
    const note = new Note(EXPORT.about, 3);
    const buttons = /** @type {const} */ (["csv", "json"]).map((format) =>
      button(EXPORT[format], () => download(page, "export", { format }, note)),
    );
    body.append(note.element, make("div", "buttons snug", ...buttons));
  },
};

/** @param {Page} page @param {string} route @param {object} body @param {Note} note */
async function download({ api }, route, body, note) {
  if ("obsstudio" in window) return note.show({ done: false, text: EXPORT.inDock });
  note.clear(BACKUPS.working);
  note.show(await api.fetch(route, body, PATIENCE).then(save).catch(failed));
}

/** @param {Response} response @returns {Promise<Answer>} */
async function save(response) {
  const name = response.headers.get("Content-Disposition")?.split('"')[1] ?? "";
  saveBlob(await response.blob(), name);
  const isUnpaid = response.headers.get("Chatcade-Unpaid") === "1";
  return { done: true, text: isUnpaid ? EXPORT.unpaid : EXPORT.saved(name) };
}
