/** The pictures of emotes: a platform's own, and the sheets of frames that Chatcade makes. */

/** @import { Pen } from "../core/shapes.js" */

/**
 * Its frames are one below another, each `height` high and `GAP` apart.
 * @typedef {object} Sheet
 * @property {ImageBitmap} bitmap
 * @property {number} width
 * @property {number} height
 * @property {number[]} ends When each frame is over, in milliseconds.
 */

const MOST_PICTURES = 256;
const MOST_PIXELS = 12_000_000; // Of all sheets, at 4 bytes each.
const GAP = 2;
const IN_USE_MS = 2000;
const RETRY_MS = 60_000;

/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map();
/** @type {Map<string, { sheet: Sheet | null, asked: number, used: number }>} */
const sheets = new Map();
let pixels = 0;

/** @param {string} id */
function addressOf(id) {
  return id.startsWith("kick_")
    ? `https://files.kick.com/emotes/${id.slice("kick_".length)}/fullsize`
    : `https://static-cdn.jtvnw.net/emoticons/v2/${id}/static/dark/2.0`;
}

/** A platform's own emote, once it has loaded. @param {string} id */
export function pictureOf(id) {
  let picture = pictures.get(id);
  if (!picture) {
    if (pictures.size >= MOST_PICTURES) pictures.delete([...pictures.keys()][0]);
    picture = new Image();
    picture.src = addressOf(encodeURIComponent(id));
    pictures.set(id, picture);
  }
  return picture.complete && picture.naturalWidth ? picture : null;
}

/** Once it has loaded. Ask on each frame that shows it, or it may be thrown away. @param {string} key */
export function sheetOf(key) {
  const now = performance.now();
  let entry = sheets.get(key);
  if (!entry || (!entry.sheet && now - entry.asked > RETRY_MS)) {
    entry = { sheet: null, asked: now, used: now };
    sheets.set(key, entry);
    load(key, entry).catch(() => {}); // Its word stands in.
  }
  entry.used = now;
  return entry.sheet;
}

/** @param {string} key @param {{ sheet: Sheet | null }} entry */
async function load(key, entry) {
  makeRoom(0);
  const answer = await fetch(`overlay/emote/${encodeURIComponent(key)}`);
  if (!answer.ok) return;
  let end = 0;
  const ends = (answer.headers.get("X-Durations") ?? "1").split(",").map((duration) => {
    end += Number(duration);
    return end;
  });
  const bitmap = await createImageBitmap(await answer.blob());
  const { width, height } = bitmap;
  if (!makeRoom(width * height) || sheets.get(key) !== entry) return bitmap.close();
  pixels += width * height;
  entry.sheet = { bitmap, width, height: height / ends.length - GAP, ends };
}

/** Whether so many more pixels fit. What is on the screen stays. @param {number} more */
function makeRoom(more) {
  const fits = () => pixels + more <= MOST_PIXELS && sheets.size <= MOST_PICTURES;
  if (fits()) return true;
  for (const [key, { sheet, used }] of [...sheets].sort(([, a], [, b]) => a.used - b.used)) {
    if (fits() || performance.now() - used < IN_USE_MS) break;
    sheets.delete(key);
    if (sheet) pixels -= sheet.bitmap.width * sheet.bitmap.height;
    sheet?.bitmap.close();
  }
  return fits();
}

/**
 * The frame that is due. All copies of an emote keep time with each other, as they do in chat.
 * @param {Pen} pen @param {Sheet} sheet
 * @param {number} x @param {number} y @param {number} wide @param {number} tall
 */
export function drawSheet(pen, { bitmap, width, height, ends }, x, y, wide, tall) {
  const time = performance.now() % ends[ends.length - 1];
  const frame = ends.findIndex((end) => time < end);
  pen.drawImage(bitmap, 0, frame * (height + GAP), width, height, x, y, wide, tall);
}
