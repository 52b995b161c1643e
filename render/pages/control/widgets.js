/** What the panels share: buttons that keep the focus, and dates and names in words. */

const PLATFORMS = new Map([["api", "API"]]);
const TIME = new Intl.DateTimeFormat(undefined, { hour: "numeric", minute: "2-digit" });
const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

/**
 * Not `disabled`, which would drop a keyboard's focus from the button just pressed.
 * @param {HTMLElement} button @param {boolean} usable
 */
export function setEnabled(button, usable) {
  button.setAttribute("aria-disabled", String(!usable));
}

/**
 * One press at a time. A double click's second half would meet whatever took the button's place.
 * @param {HTMLElement} button @param {() => Promise<unknown>} act
 */
export function onPress(button, act) {
  button.addEventListener("click", async (event) => {
    const off = ["aria-disabled", "aria-busy"].some((name) => button.getAttribute(name) === "true");
    if (off || event.detail > 1) return;
    button.setAttribute("aria-busy", "true");
    try {
      await act();
    } finally {
      button.removeAttribute("aria-busy");
    }
  });
}

/** @param {number} seconds Since 1970. */
export function when(seconds) {
  const date = new Date(seconds * 1000);
  const today = date.toDateString() === new Date().toDateString();
  return today ? TIME.format(date) : `${DAY.format(date)}, ${TIME.format(date)}`;
}

/** A name such as `on_raid` or `twitch`, for people. @param {string} name */
export function titled(name) {
  return PLATFORMS.get(name) ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}
