/** Choosing a Discord role, on the rank of the admin whose link from Discord the page has. */

import { attempt, make } from "../common/dom.js";
import { failed, labelled, Note, textField } from "./forms.js";
import { ROLES } from "./strings.js";

/** @import { Page } from "./panels.js" */

const KEY = "chatcade control rank";

/** What proves that rank. It is this tab's alone. */
export let rank = attempt(() => sessionStorage.getItem(KEY)) ?? "";

/** @param {string} address */
function readRank(address) {
  rank = /[#&]rank=([\w.-]+)/.exec(address)?.[1] ?? rank;
  attempt(() => sessionStorage.setItem(KEY, rank));
}

// Both come before the token is taken out of the address.
readRank(location.hash);
addEventListener("hashchange", () => readRank(location.hash));

export class RolePicker {
  menu = make("select", "");
  #page;
  #note = new Note("", 4);
  #link = textField({ className: "masked", placeholder: ROLES.link, ariaLabel: ROLES.link });
  #listed = "";
  #wanted;

  /** @param {Page} page @param {string} wanted The id of the role to begin with. */
  constructor(page, wanted = "") {
    this.#page = page;
    this.#wanted = wanted;
    this.element = make("div", "stack", this.#note.element, this.#link);
    this.element.append(labelled(ROLES.role, this.menu));
    this.#link.addEventListener("input", () => {
      readRank(this.#link.value);
      this.show();
    });
  }

  async show() {
    const answer = await this.#page.api.request("roles", { rank }).catch(failed);
    /** @type {{ roles?: { id: string, name: string }[], obstacle: string, admin: string | null }} */
    const { roles, obstacle, admin } = answer;
    if (!roles || obstacle) this.#note.show(roles ? { done: false, text: obstacle } : answer);
    else if (admin) this.#note.show({ done: true, text: ROLES.ranked(admin) });
    else if (this.#link.value) this.#note.show({ done: false, text: ROLES.badLink });
    else this.#note.clear(ROLES.needsRank);
    if (!roles || this.#listed === JSON.stringify(roles)) return;
    this.#listed = JSON.stringify(roles);
    const chosen = this.menu.value || this.#wanted;
    const options = roles.map(({ id, name }) => new Option(name, id, false, id === chosen));
    // No role is chosen for them, not even in place of one that is gone.
    this.menu.replaceChildren(
      new Option(roles.length ? ROLES.choose : ROLES.noRoles, ""),
      ...options,
    );
  }
}
