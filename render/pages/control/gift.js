/** The picture that viewers shoot at. A file's name is shown here, and never sent. */

import { errorText, make, setText } from "../common/dom.js";
import { button, setEnabled } from "../common/press.js";
import { failed, filePicker, Note } from "./forms.js";
import { COMMON, GIFT } from "./strings.js";
import { fileSize } from "./widgets.js";

/** @import { Panel } from "./panels.js" */

const CAR = "car";
const PICTURES = "image/png,image/jpeg,image/gif,image/webp";
const PATIENCE = 70_000; // Milliseconds.

/** @type {Panel} */
export const GIFT_PANEL = {
  name: "gift",
  tab: "overlay",
  title: GIFT.title,
  audience: "admins",
  mount(body, page) {
    const canvas = Object.assign(make("canvas", ""), { ariaLabel: GIFT.picture });
    const instead = make("p", "quiet");
    const about = make("p", "quiet two-lines");
    const note = new Note("", 3);
    let [gift, before, most] = ["", "", 0];

    /** @param {string} name */
    async function use(name) {
      const was = gift;
      const answer = await page.run("admin set overlay.gift", { fields: { value: name } });
      if (answer.done) remember(was);
      if (answer.done) note.clear();
      else note.show(answer);
    }

    /** @param {File} file */
    async function upload(file) {
      if (file.size > most) return note.show({ done: false, text: COMMON.tooBig(fileSize(most)) });
      const was = gift;
      const answer = await page.api.request("gift", file, PATIENCE).catch(failed);
      await page.refresh();
      if (answer.done) remember(was);
      note.show(answer.done ? { done: true, text: GIFT.uploaded(file.name) } : answer);
    }

    /** @param {string} was */
    function remember(was) {
      if (was !== gift) before = was;
      setEnabled(undo, Boolean(before));
    }

    async function draw() {
      try {
        const picture = await createImageBitmap(await (await page.api.fetch("gift")).blob());
        Object.assign(canvas, { width: picture.width, height: picture.height });
        canvas.getContext("2d")?.drawImage(picture, 0, 0);
        return "";
      } catch (error) {
        return errorText(error);
      }
    }

    const car = button(GIFT.useCar, () => use(CAR));
    const undo = button(COMMON.undo, () => use(before));
    canvas.setAttribute("role", "img");
    setEnabled(undo, false);
    body.append(
      make("div", "gift", canvas, instead),
      about,
      ...filePicker(GIFT.upload, PICTURES, upload, "main"),
      make("div", "buttons", car, undo),
      note.element,
    );
    return async () => {
      const look = await page.api.request("overlay");
      most = look.most.bytes;
      setText(about, GIFT.about(fileSize(most)));
      setEnabled(car, look.gift !== CAR);
      if (look.gift === gift) return;
      gift = look.gift;
      const text = gift === CAR ? GIFT.car : await draw();
      setText(instead, text);
      [canvas.hidden, instead.hidden] = [Boolean(text), !text];
    };
  },
};
