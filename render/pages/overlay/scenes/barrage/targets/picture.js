/** The streamer's picture on a cart, in place of the car's body while `overlay.gift` names one. */

import { rim, roundedRect, shape, verticalGradient } from "../../../core/shapes.js";
import { WHITE } from "../../../core/theme.js";
import { BODY } from "./car.js";

/** @import { Look } from "../../../core/look.js" */
/** @import { Part } from "./parts.js" */

export class GiftPicture {
  #wanted = "";
  #picture = new Image();

  /** @param {Look} look @returns {Part} */
  body({ gift, giftVersion, giftAddress }) {
    const wanted = `${gift} ${giftVersion}`;
    if (wanted !== this.#wanted) {
      this.#wanted = wanted;
      const next = new Image();
      // The old picture stays until then, or the car would flash between the two.
      next.onload = next.onerror = () => {
        if (wanted === this.#wanted) this.#picture = next;
      };
      if (gift === "car") this.#picture = next;
      else next.src = `${giftAddress}?${Date.now()}`;
    }
    const picture = this.#picture;
    if (!picture.complete || !picture.naturalWidth) return BODY;
    return {
      name: picture.src,
      box: BODY.box,
      paint(pen, { ink, paper, shade, ribbon }, damage) {
        const scale = Math.min(240 / picture.naturalWidth, 100 / picture.naturalHeight);
        const [width, height] = [picture.naturalWidth * scale, picture.naturalHeight * scale];
        pen.imageSmoothingQuality = "high";
        pen.drawImage(picture, -width / 2, -38 - height, width, height);
        pen.globalCompositeOperation = "source-atop";
        const soot = `${ink}${["00", "40", "70", "a0"][damage]}`;
        shape(pen, roundedRect(...BODY.box, 0), verticalGradient(pen, -130, -38, `${ink}00`, soot));
        pen.globalCompositeOperation = "source-over";
        const bed = verticalGradient(pen, -40, -18, paper, shade);
        shape(pen, roundedRect(-128, -40, 256, 22, 9), bed, ink, 4);
        shape(pen, roundedRect(-10, -40, 20, 22, 0), ribbon, ink, 2.5);
        rim(pen, ink, 2);
        rim(pen, WHITE, 3);
      },
    };
  }
}
