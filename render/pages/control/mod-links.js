/** Mods' links: made, copied and revoked. The page has none of them until it is asked for one. */

import { ask } from "../common/ask.js";
import { make, setText } from "../common/dom.js";
import { button, setEnabled } from "../common/press.js";
import { failed, onEnter, textField } from "./forms.js";
import { LINKS } from "./mod-strings.js";
import { Rows } from "./rows.js";
import { copySecret, showSecret } from "./secrets.js";
import { COMMON } from "./strings.js";
import { when } from "./widgets.js";

/** @import { Answer } from "./api.js" */
/** @import { Page, Panel } from "./panels.js" */

/**
 * @typedef {{ id: string, name: string, made: number }} Link
 * @typedef {{ links: Link[], most: number, reach: keyof typeof LINKS.reach, encrypted: boolean,
 *   switch: { on: boolean, works: boolean } | null }} Links
 */

const SHOWN_FOR = 30_000; // Milliseconds. The page may be on stream later.

/** @type {Panel} */
export const MOD_LINKS_PANEL = {
  name: "mod-links",
  tab: "tools",
  title: LINKS.title,
  audience: "admins",
  mount(body, page) {
    const [reach, count] = [make("p", "reach"), make("p", "quiet")];
    const name = textField({ placeholder: LINKS.name, ariaLabel: LINKS.name });
    const makeLink = async () => {
      if ((await change(page, "make", { name: name.value })).done) name.value = "";
    };
    const add = button(LINKS.make, makeLink, "main fixed");
    onEnter(name, add);
    /** @type {Rows<Link>} */
    const rows = new Rows(
      body,
      ({ id }) => id,
      (link) => linkRow(link, page),
    );
    const about = make("p", "quiet", LINKS.about);
    let isLetIn = false;
    const network = Object.assign(
      button(LINKS.letIn, () => switchNetwork(page, !isLetIn)),
      { hidden: true },
    );
    body.append(about, reach, network, make("div", "buttons", name, add), count, rows.element);

    return async (state) => {
      /** @type {Links} */
      const answer = await page.api.request("mod-links");
      const { links, most, reach: kind, encrypted } = answer;
      isLetIn = Boolean(answer.switch?.on);
      network.hidden = !answer.switch || !state.main;
      setText(network, isLetIn ? LINKS.shutOut : LINKS.letIn);
      const isLost = isLetIn && !answer.switch?.works;
      const isExposed = !encrypted && (kind === "network" || kind === "public");
      const lines = [
        isLost && LINKS.noNetwork,
        LINKS.reach[kind],
        isExposed && LINKS.plain,
        LINKS.discord,
      ];
      setText(reach, lines.filter(Boolean).join(" "));
      setText(count, LINKS.count(links.length, most));
      rows.show(links.reverse(), LINKS.none);
    };
  },
};

/** @param {Page} page @param {boolean} on */
async function switchNetwork(page, on) {
  if (on && !(await ask(LINKS.askLetIn, LINKS.yesLetIn))) return;
  const answer = await page.api.request("local-network", { on }).catch(failed);
  await page.refresh();
  page.toast(answer);
}

/** @param {Link} link @param {Page} page */
function linkRow({ id, name, made }, page) {
  /** @param {(address: string) => void} use */
  const withAddress = async (use) => {
    const answer = await post(page, "address", { id });
    if (answer.done) use(answer.text);
    else page.toast(answer);
  };
  /** @param {string} address */
  const copyIt = (address) => page.toast(copySecret(address, LINKS.copied(name)));
  /** @param {string} address */
  const showIt = (address) => {
    const dialog = showSecret(LINKS.address(name), address);
    setTimeout(() => dialog.close(), SHOWN_FOR);
  };
  const buttons = [
    button(COMMON.copy, () => withAddress(copyIt)),
    button(COMMON.show, () => withAddress(showIt)),
    button(LINKS.revoke, async () => {
      if (await ask(LINKS.ask(name), LINKS.yes)) await change(page, "revoke", { id });
    }),
  ];
  for (const each of buttons) each.ariaLabel = LINKS.label(each.textContent ?? "", name);
  const [title, status] = [make("b", "", make("bdi", "", name)), make("span", "aside quiet")];
  return {
    element: make("li", "player", title, status, make("div", "buttons", ...buttons)),
    /** @param {Link} _ @param {boolean} isGone */
    show(_, isGone) {
      setText(status, isGone ? LINKS.revoked : when(made));
      for (const each of buttons) setEnabled(each, !isGone);
    },
  };
}

/** @param {Page} page @param {string} action @param {object} body */
async function change(page, action, body) {
  const answer = await post(page, action, body);
  await page.refresh();
  page.toast(answer);
  return answer;
}

/** @param {Page} page @param {string} action @param {object} body @returns {Promise<Answer>} */
function post(page, action, body) {
  return page.api.request(`mod-links/${action}`, body).catch(failed);
}
