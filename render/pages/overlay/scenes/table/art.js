/** The pictures that come inside a frame. */

export class Art {
  /** @type {Map<string, { png: string, bitmap?: ImageBitmap }>} */
  #pictures = new Map();

  /** Until a new picture is decoded, the last of its name stands in. @param {string} name */
  get(name) {
    return this.#pictures.get(name)?.bitmap;
  }

  /** @param {Record<string, string>} art */
  add(art) {
    for (const [name, png] of Object.entries(art)) {
      if (this.#pictures.get(name)?.png !== png) this.#decode(name, png);
    }
  }

  clear() {
    for (const { bitmap } of this.#pictures.values()) bitmap?.close();
    this.#pictures.clear();
  }

  /** @param {string} name @param {string} png */
  async #decode(name, png) {
    const picture = { png, bitmap: this.get(name) };
    this.#pictures.set(name, picture);
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes], { type: "image/png" }));
    if (this.#pictures.get(name) !== picture) return bitmap.close();
    picture.bitmap?.close();
    picture.bitmap = bitmap;
  }
}
