/** The addresses that hold tokens. None is on the page until it is asked for. */

import { ask } from "../common/ask.js";
import { make } from "../common/dom.js";
import { button } from "../common/press.js";
import { failed } from "./forms.js";
import { copySecret, showSecret } from "./secrets.js";
import { ADDRESSES, COMMON } from "./strings.js";

/** @import { Page, Panel } from "./panels.js" */

/** @typedef {keyof typeof ADDRESSES.names} Name */

/** @type {Panel} */
export const ADDRESSES_PANEL = {
  name: "addresses",
  tab: "tools",
  title: ADDRESSES.title,
  audience: "admins",
  mount(body, page) {
    const names = /** @type {Name[]} */ (Object.keys(ADDRESSES.names));
    const rows = names.map((name) => addressRow(name, page));
    body.append(make("p", "quiet", ADDRESSES.about), make("ol", "rows", ...rows));
  },
};

/** @param {Name} name @param {Page} page */
function addressRow(name, page) {
  const title = ADDRESSES.names[name];
  /** @param {(secret: string) => void} use */
  const withSecret = (use) => secret(name, page).then(use, (error) => page.toast(failed(error)));
  const buttons = [
    button(COMMON.copy, () => withSecret((text) => page.toast(copySecret(text, ADDRESSES.copied)))),
    button(COMMON.show, () => withSecret((text) => showSecret(title, text))),
    button(ADDRESSES.replace, () => replace(name === "standings" ? "overlay" : name, page)),
  ];
  for (const each of buttons) each.ariaLabel = COMMON.label(each.textContent ?? "", title);
  return make("li", "", make("b", "", title), make("div", "buttons", ...buttons));
}

/** @param {Name} name @param {Page} page @returns {Promise<string>} */
async function secret(name, { api }) {
  const addresses = await api.request("addresses");
  if (name !== "control") return addresses[name];
  return new URL(`control#token=${encodeURIComponent(api.token.value)}`, addresses.overlay).href;
}

/** @param {keyof typeof ADDRESSES.ask} which @param {Page} page */
async function replace(which, page) {
  if (!(await ask(ADDRESSES.ask[which], ADDRESSES.yes))) return;
  const answer = await page.api.request("addresses/replace", { which }).catch(failed);
  if (answer.token) page.api.token.use(answer.token);
  await page.refresh();
  page.toast(answer.done ? { done: true, text: ADDRESSES.replaced } : answer);
}
