/** The arrow keys move your rocket and Z fires, except while you type. */

/** @type {Record<string, string>} */
const MOVES = {
  ArrowLeft: "move left",
  ArrowRight: "move right",
  ArrowUp: "move up",
  ArrowDown: "move down",
};
const REPEAT = 90; // Milliseconds between the moves of a held key.

/** @param {(command: string) => void} send @param {() => boolean} isEventOn */
export function listenToKeys(send, isEventOn) {
  let movedAt = 0;
  addEventListener("keydown", (event) => {
    if (event.target instanceof HTMLInputElement) {
      if (event.key === "Escape") event.target.blur();
      return;
    }
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isZ(event) && !event.repeat) send("fire");
    const move = MOVES[event.key];
    if (!move) return;
    if (isEventOn()) event.preventDefault(); // At other times the arrows scroll, as usual.
    if (event.repeat && event.timeStamp - movedAt < REPEAT) return;
    movedAt = event.timeStamp;
    send(move);
  });
}

/** The letter, or on a keyboard without Latin letters the key in its place.
 * @param {KeyboardEvent} event
 */
function isZ({ key, code }) {
  return /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
}
