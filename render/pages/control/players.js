/** Finding a player, and barring them, changing their points or erasing them. */

import { ask } from "../common/ask.js";
import { make, setText } from "../common/dom.js";
import { button, setEnabled, settle } from "../common/press.js";
import { failed, labelled, menu, Note, onEnter, openDialog, textField } from "./forms.js";
import { Rows } from "./rows.js";
import { COMMON, PLAYERS } from "./strings.js";
import { titled } from "./widgets.js";

/** @import { Page, Panel } from "./panels.js" */

/**
 * @typedef {{ platform: string, id: string, name: string, login: string }} Account
 * @typedef {Account & { linked: Account[], points: number, level: number, barred: boolean }} Player
 * @typedef {Player | { platform: string, id: string, erased: true }} Found An erased one's id is as typed.
 */

/** @type {Panel} */
export const PLAYERS_PANEL = {
  name: "players",
  tab: "chat",
  title: PLAYERS.title,
  audience: "mods",
  open: true,
  mount(body, page) {
    const list = new PlayerList(body, page);
    return ({ role }) => list.show(role);
  },
};

class PlayerList {
  #page;
  #rows;
  #note = new Note("", 1);
  #query = { name: "", barred: false };
  #role = "mod";
  #isStale = true;
  /** @type {Found[]} */
  #found = [];

  /** @param {HTMLElement} body @param {Page} page */
  constructor(body, page) {
    this.#page = page;
    /** @type {Rows<Found>} */
    this.#rows = new Rows(body, keyOf, (each) =>
      "erased" in each ? this.#erasedRow(each) : this.#row(each),
    );
    const name = textField({ placeholder: PLAYERS.search, ariaLabel: PLAYERS.search });
    const scope = Object.assign(menu(PLAYERS.scopes), { ariaLabel: PLAYERS.which });
    const search = () => {
      this.#query = { name: name.value.trim(), barred: scope.value === "barred" };
      this.#isStale = true;
      return page.refresh();
    };
    body.addEventListener("away", () => {
      this.#isStale = true;
    });
    const find = button(PLAYERS.find, search, "main fixed");
    name.maxLength = 128;
    onEnter(name, find);
    scope.addEventListener("change", search);
    body.append(make("div", "buttons", name, find), scope, this.#note.element, this.#rows.element);
  }

  /**
   * The list stays as it was found: in a busy chat, those who spoke last change every second.
   * @param {string} role
   */
  async show(role) {
    this.#role = role;
    const query = this.#query;
    const { name, barred } = query;
    if (!this.#isStale && (name || barred || this.#found.length)) return;
    const { found, more, erased_bars } = await this.#find(name, barred);
    if (query !== this.#query) return;
    [this.#found, this.#isStale] = [found, false];
    this.#rows.reset();
    this.#rows.show(found, name ? PLAYERS.nobody : barred ? PLAYERS.noBars : PLAYERS.quiet);
    let about = !found.length || barred ? "" : name ? PLAYERS.found : PLAYERS.recent;
    if (more && (name || barred)) about = PLAYERS.more;
    else if (barred && erased_bars) about = PLAYERS.erasedBars(erased_bars);
    this.#note.clear(about);
  }

  /** @param {string} name @returns {Promise<{ found: Found[], more: boolean, erased_bars: number }>} */
  async #find(name, barred = false) {
    const address = `players?${new URLSearchParams({ name })}${barred ? "&barred" : ""}`;
    const { players, erased, ...rest } = await this.#page.api.request(address);
    const gone = erased.map((/** @type {string} */ platform) => ({ platform, id: name, erased }));
    return { found: [...gone, ...players], ...rest };
  }

  /** Brings one row up to date. @param {Found} who */
  async #again(who) {
    const answer = await this.#find(who.id).catch(() => null);
    if (!answer) return; // The page's banner says why.
    const now = answer.found.filter((each) => keyOf(each) === keyOf(who));
    this.#found = this.#found.flatMap((each) => (keyOf(each) === keyOf(who) ? now : [each]));
    this.#rows.show(this.#found, "");
  }

  /** @param {string} action @param {Found} who */
  async #press(action, who) {
    await this.#page.press(`${this.#role} ${action} ${who.platform}:${who.id}`);
    await this.#again(who);
  }

  /** @param {Found} found */
  #erasedRow(found) {
    const unbar = button(PLAYERS.unbar, async () => {
      if (await ask(PLAYERS.askUnbar(found.id), PLAYERS.unbar)) await this.#press("unbar", found);
    });
    const about = make("span", "quiet", `${titled(found.platform)} · ${PLAYERS.erasedRow}`);
    const text = make("span", "lines", make("b", "", make("bdi", "", found.id)), about);
    return {
      element: make("li", "line", text, make("span", "actions", unbar)),
      /** @param {Found} _ @param {boolean} isGone */
      show: (_, isGone) => setEnabled(unbar, !isGone),
    };
  }

  /** @param {Player} player */
  #row(player) {
    const [name, points, about] = [make("bdi", ""), make("span", "aside points"), make("bdi", "")];
    const bar = button("", () => this.#press(player.barred ? "unbar" : "bar", player));
    const manage = button(PLAYERS.manage, () => this.#changePoints(player), "admin-only");
    const erase = button(PLAYERS.erase, () => this.#erase(player), "admin-only");
    const element = make(
      "li",
      "player",
      make("b", "", name),
      points,
      make("span", "quiet whole", about),
      make("div", "buttons", bar, manage, erase),
    );
    return {
      element,
      /** @param {Found} now @param {boolean} isGone */
      show(now, isGone) {
        if ("erased" in now) return;
        if (isGone) setEnabled(bar, false);
        else if (now.barred !== player.barred) settle(bar);
        player = now;
        setText(name, now.name);
        setText(points, COMMON.points(now.points));
        setText(
          about,
          `${now.barred ? PLAYERS.barred : PLAYERS.level(now.level)} · ${accountOf(now)}`,
        );
        setText(bar, now.barred ? PLAYERS.unbar : PLAYERS.bar);
        bar.classList.toggle("danger", now.barred);
        for (const each of [manage, erase]) setEnabled(each, !isGone);
        for (const each of [bar, manage, erase]) {
          each.ariaLabel = COMMON.label(each.textContent ?? "", now.name);
        }
      },
    };
  }

  /** @param {Player} player */
  #changePoints(player) {
    const { platform, id, name, linked } = player;
    const amount = textField({ inputMode: "decimal", maxLength: 20 });
    const note = new Note(COMMON.points(player.points), 3);
    /** @param {boolean} take */
    const send = async (take) => {
      const body = { platform, id, amount: amount.value, take };
      const answer = await this.#page.api.request("players/points", body).catch(failed);
      if (answer.done) amount.value = ""; // So a second press can't pay twice.
      note.show(answer);
      await this.#again(player);
    };
    const others = linked.length ? PLAYERS.linked(linked.map(accountOf).join(", ")) : "";
    const dialog = openDialog(
      name,
      make("p", "quiet", make("bdi", "", `${accountOf(player)}. ${others}`)),
      labelled(PLAYERS.amount, amount),
      note.element,
      make(
        "div",
        "buttons",
        button(PLAYERS.give, () => send(false), "main"),
        button(PLAYERS.take, () => send(true)),
        button(COMMON.close, () => dialog.close()),
      ),
    );
  }

  /** @param {Player} player */
  async #erase(player) {
    const { platform, id, name } = player;
    if (!(await ask(PLAYERS.askErase(`${name} (${accountOf(player)})`), PLAYERS.yesErase))) return;
    const answer = await this.#page.api.request("players/erase", { platform, id }).catch(failed);
    await this.#again(player);
    this.#page.toast(answer.done ? { done: true, text: PLAYERS.erased } : answer);
  }
}

/** Names can be copied, so this is what tells two players apart. @param {Account} account */
function accountOf({ platform, id, login }) {
  return `${titled(platform)}: ${login || id}`;
}

/** @param {Found} found */
function keyOf(found) {
  return `${"erased" in found} ${found.platform}:${found.id}`;
}
