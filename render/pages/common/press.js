/** Buttons that take only the presses that were meant for them. */

import { make } from "./dom.js";

const SETTLING = 1200; // Milliseconds.

/** The timers of the buttons that are settling. @type {Map<HTMLElement, number>} */
const settling = new Map();

/**
 * Not `disabled`, which would drop a keyboard's focus from the button just pressed.
 * @param {HTMLElement} button @param {boolean} usable
 */
export function setEnabled(button, usable) {
  clearTimeout(settling.get(button));
  settling.delete(button);
  button.setAttribute("aria-disabled", String(!usable));
}

/**
 * For a button that has just taken another's place: it is off until the presses have stopped.
 * @param {HTMLElement} button
 */
export function settle(button) {
  setEnabled(button, false);
  const timer = window.setTimeout(() => setEnabled(button, true), SETTLING);
  settling.set(button, timer);
}

/**
 * One press at a time. The rest of a double click, or of a held key, would meet whatever came next.
 * @param {HTMLElement} button @param {() => unknown} act
 */
export function onPress(button, act) {
  button.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  button.addEventListener("click", async (event) => {
    if (settling.has(button)) settle(button);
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

/** @param {string} text @param {() => unknown} act */
export function button(text, act, look = "") {
  const element = Object.assign(make("button", look, text), { type: "button" });
  onPress(element, act);
  return element;
}
