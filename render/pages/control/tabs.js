/** The tab bar. It is one stop for Tab, and the arrow keys move along it. */

import { find } from "../common/dom.js";

export class Tabs {
  current = "live";
  #tabs = [...find("#tabs", HTMLElement).querySelectorAll("button")];

  /** @param {() => void} changed */
  constructor(changed) {
    for (const tab of this.#tabs) {
      tab.addEventListener("click", () => {
        this.#select(tab);
        scrollTo(0, 0);
        changed();
      });
      tab.addEventListener("keydown", (event) => {
        const shown = this.#tabs.filter((each) => !each.hidden);
        const index = shown.indexOf(tab);
        const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
        if (to === undefined || event.altKey) return;
        event.preventDefault();
        const next = shown.at(to % shown.length);
        next?.focus();
        next?.click();
      });
    }
    this.#select(this.#tabs[0]);
  }

  /** Leaves out the tabs that have nothing for this token. */
  hideEmpty() {
    for (const tab of this.#tabs) {
      const panel = find(`#${tab.getAttribute("aria-controls")}`, HTMLElement);
      tab.hidden = !panel.querySelector(":scope > :not([hidden])");
      if (tab.hidden && panel.id === this.current) this.#select(this.#tabs[0]);
    }
  }

  /** @param {HTMLElement} chosen */
  #select(chosen) {
    for (const tab of this.#tabs) {
      const panel = find(`#${tab.getAttribute("aria-controls")}`, HTMLElement);
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      panel.hidden = tab !== chosen;
      if (tab === chosen) this.current = panel.id;
    }
  }
}
