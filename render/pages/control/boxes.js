/** The arithmetic of keep-clear boxes, in percent of the picture. */

/** @typedef {{ shape: string, left: number, top: number, width: number, height: number }} Box */

const SMALLEST = 4;

/** @param {string} text As the setting has it: "wide 0 70 25 30". @returns {Box} */
export function readBox(text) {
  const words = text.split(" ");
  const [left, top, width, height] = words.slice(-4).map(Number);
  return { shape: words.length > 4 ? words[0] : "", left, top, width, height };
}

/** @param {Box} box */
export function writeBox({ shape, left, top, width, height }) {
  return [shape, ...[left, top, width, height].map((size) => +size.toFixed(2))].join(" ").trim();
}

/**
 * It stays inside the picture, and can't be turned inside out.
 * @param {Box} box @param {number} across @param {number} down
 * @param {string} grip The edges that move, as "n", "e", "s" and "w". None moves the whole box.
 * @returns {Box}
 */
export function dragged(box, grip, across, down) {
  const [left, width] = along(box.left, box.width, across, grip, "w", "e");
  const [top, height] = along(box.top, box.height, down, grip, "n", "s");
  return { shape: box.shape, left, top, width, height };
}

/** @param {number} start @param {number} size @param {number} by @param {string} grip @param {string} near @param {string} far */
function along(start, size, by, grip, near, far) {
  const [end, least] = [Math.min(100, start + size), Math.min(size, SMALLEST)];
  if (!by) return [start, size];
  if (!grip) return [within(start + by, 0, 100 - size), size];
  if (grip.includes(near)) start = within(start + by, 0, end - least);
  return [start, (grip.includes(far) ? within(end + by, start + least, 100) : end) - start];
}

/** @param {number} value @param {number} low @param {number} high */
function within(value, low, high) {
  return Math.max(low, Math.min(high, Math.round(value)));
}
