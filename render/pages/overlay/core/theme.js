/** The colours of `overlay.theme`. Each is six hex digits, so that an alpha can be appended. */

/**
 * @typedef {object} Theme
 * @property {string} ink Outlines and the deepest ground.
 * @property {string} panel
 * @property {string} dusk A see-through shade, rich enough not to turn grey on a white stream.
 * @property {string} gold Points, and whatever a viewer should type.
 * @property {string} hot The wrapping paper, and warnings.
 * @property {string} cool Health and glass.
 * @property {string} soft Labels.
 */

/** @type {Record<string, Theme>} */
export const THEMES = {
  arcade: {
    ink: "#141733",
    panel: "#20254d",
    dusk: "#1b147a",
    gold: "#ffc93c",
    hot: "#ff4d8d",
    cool: "#2ee6c5",
    soft: "#b4bbee",
  },
  ember: {
    ink: "#1f100e",
    panel: "#3d1d18",
    dusk: "#661400",
    gold: "#ffd166",
    hot: "#f5482f",
    cool: "#b5e655",
    soft: "#ebbfa8",
  },
  frost: {
    ink: "#081f30",
    panel: "#0f3a57",
    dusk: "#003a78",
    gold: "#ffe9a3",
    hot: "#4d8dff",
    cool: "#8ff0ff",
    soft: "#a9d3ec",
  },
};

export const WHITE = "#ffffff";
export const BLACK = "#000000";
export const MEDALS = ["#ffc93c", "#d5dcf0", "#f0a06a"];

/** @param {string} colour */
function channels(colour) {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** @param {string} from @param {string} to @param {number} share */
export function mix(from, to, share) {
  const target = channels(to);
  const mixed = channels(from).map((value, at) => Math.round(value + (target[at] - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** Each name asks for its own in each frame. @type {Map<string, string>} */
const LEGIBLE = new Map();

/**
 * A chat colour, lightened until it reads on a dark ground: Twitch offers pure blue, and black.
 * @param {string} colour
 */
export function legible(colour) {
  if (LEGIBLE.size >= 500) LEGIBLE.clear();
  const known = LEGIBLE.get(colour) ?? lightened(colour);
  LEGIBLE.set(colour, known);
  return known;
}

/** @param {string} colour */
function lightened(colour) {
  const [red, green, blue] = channels(colour);
  const light = (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
  return light < 0.62 ? mix(colour, WHITE, (0.62 - light) / (1 - light)) : colour;
}
