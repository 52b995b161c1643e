/** The switch of who you are. */

import { attempt, find, make } from "../common/dom.js";
import { t } from "../common/language.js";

/** @typedef {{ user: string, name: string, role: string, colour: string }} Persona */

/** @type {Persona} */
export const STREAMER = { user: "streamer", name: t("Streamer"), role: "admin", colour: "#ff7aa9" };

/** @type {Persona[]} */
export const PERSONAS = [
  { user: "ada", name: "Ada", role: "viewer", colour: "#c4a3ff" },
  { user: "ben", name: "Ben", role: "viewer", colour: "#6cc8ff" },
  { user: "zoe", name: "Zoë", role: "viewer", colour: "#ffc93c" },
  { user: "mod", name: t("Mod"), role: "mod", colour: "#2ee6c5" },
  STREAMER,
];

const KEY = "chatcade playground persona";

export class Personas {
  current =
    PERSONAS.find(({ user }) => user === attempt(() => sessionStorage.getItem(KEY))) ?? PERSONAS[0];

  /** @param {() => void} onChange */
  constructor(onChange) {
    // Buttons and not radios, which would take the arrow keys from the rocket.
    const buttons = PERSONAS.map((persona) => {
      const button = make("button", "", persona.name);
      button.title =
        { viewer: t("A viewer"), mod: t("A moderator") }[persona.role] ?? t("The broadcaster");
      button.style.setProperty("--colour", persona.colour);
      button.setAttribute("aria-pressed", String(persona === this.current));
      button.addEventListener("click", () => {
        this.current = persona;
        attempt(() => sessionStorage.setItem(KEY, persona.user));
        for (const other of buttons) other.setAttribute("aria-pressed", String(other === button));
        onChange();
      });
      return button;
    });
    find("#who", HTMLElement).append(...buttons);
  }
}

/** By which the overlay knows whose rocket is whose. @param {Persona} persona */
export function rocketTag(persona) {
  const bytes = new TextEncoder().encode(`api:${persona.user}`);
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0;
}
