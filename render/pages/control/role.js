/** What differs between an admin's page and a mod's. The server refuses a mod the rest anyway. */

import { find, setText } from "../common/dom.js";
import { MOD } from "./mod-strings.js";

/** @import { State } from "./api.js" */

const forget = find("#forget", HTMLElement);
const title = find("#locked h2", HTMLElement);
const FOR_ADMINS = { forget: forget.textContent ?? "", title: title.textContent ?? "" };

/** @param {State["role"]} role */
export function showRole(role) {
  if (document.body.dataset.role === role) return;
  document.body.dataset.role = role;
  const isMod = role === "mod";
  for (const part of ["#sections", "#reset-all"]) find(part, HTMLElement).hidden = isMod;
  setText(forget, isMod ? MOD.forget : FOR_ADMINS.forget);
  find(isMod ? "#connections-card" : "#settings", HTMLElement).append(forget);
}

/** A mod has no data folder to look in. @param {boolean} isMod */
export function showLock(isMod) {
  setText(title, isMod ? MOD.lockedTitle : FOR_ADMINS.title);
  find("#locked .quiet", HTMLElement).hidden = isMod;
}
