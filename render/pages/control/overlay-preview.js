/** The overlay itself, silent and in a frame. It is loaded only while it can be seen. */

import { make } from "../common/dom.js";
import { BOXES } from "./strings.js";

const BACKDROP_WIDTH = 1280;

export class OverlayPreview {
  #backdrop = make("canvas", "");
  #frame = Object.assign(make("iframe", ""), { title: BOXES.preview, tabIndex: -1 });
  element = make("div", "preview wide", this.#backdrop);

  /** @param {HTMLElement} body The panel's. */
  constructor(body) {
    body.addEventListener("away", () => this.#frame.remove());
  }

  /** @param {string} address The overlay's, whose host may be one that this page isn't on. */
  show(address) {
    const source = `overlay${new URL(address).hash}&show=preview`;
    if (this.#frame.getAttribute("src") !== source) this.#frame.src = source;
    if (!this.#frame.isConnected) this.#backdrop.after(this.#frame);
  }

  /** It stays in this tab. Throws if it is no picture. @param {File} screenshot */
  async setBackdrop(screenshot) {
    const picture = await createImageBitmap(screenshot, { resizeWidth: BACKDROP_WIDTH });
    Object.assign(this.#backdrop, { width: picture.width, height: picture.height });
    this.#backdrop.getContext("2d")?.drawImage(picture, 0, 0);
  }
}
