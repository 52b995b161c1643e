/** The shop's rewards. */

import { make, setText } from "../common/dom.js";
import { button, setEnabled } from "../common/press.js";
import { editReward } from "./reward-editor.js";
import { Rows } from "./rows.js";
import { COMMON, SHOP } from "./strings.js";

/** @import { Panel } from "./panels.js" */
/** @import { Reward, Shop } from "./reward-editor.js" */

/** @type {Panel} */
export const SHOP_PANEL = {
  name: "rewards",
  tab: "shop",
  title: SHOP.title,
  audience: "admins",
  open: true,
  mount(body, page) {
    /** @type {Shop} */
    let shop;
    /** @type {Rows<Reward>} */
    const rows = new Rows(body, ({ id }) => id, rewardRow, false);
    const add = button(SHOP.add, () => editReward(page, shop, null, () => rows.reset()), "main");
    const count = make("span", "aside quiet");
    setEnabled(add, false);
    body.append(make("div", "buttons", add, count), rows.element);

    /** @param {Reward} reward */
    function rewardRow(reward) {
      const [name, terms] = [make("bdi", ""), make("bdi", "quiet two-lines")];
      const edit = button(SHOP.edit, () => editReward(page, shop, reward));
      const title = make("b", "", name);
      return {
        element: make(
          "li",
          "line",
          make("span", "lines", title, terms),
          make("span", "actions", edit),
        ),
        /** @param {Reward} now @param {boolean} isGone */
        show(now, isGone) {
          reward = now;
          setText(name, now.name);
          setText(terms, `#${now.id} · ${now.terms}`);
          [title.title, terms.title] = [now.name, now.terms];
          edit.ariaLabel = COMMON.label(SHOP.edit, now.name);
          setEnabled(edit, !isGone);
        },
      };
    }

    return async () => {
      shop = await page.api.request("shop");
      setText(count, SHOP.count(shop.rewards.length, shop.most.rewards));
      setEnabled(add, shop.rewards.length < shop.most.rewards);
      rows.show(shop.rewards, SHOP.empty);
    };
  },
};
