/** When events start by themselves. Each change is checked and saved at once. */

import { make, setText } from "../common/dom.js";
import { fill, formatNumber } from "../common/language.js";
import { button } from "../common/press.js";
import { alertLine, field, reporting, sheet } from "./parts.js";
import { WORDS } from "./words.js";

/** @import { Home, Page, Screen, Triggers } from "./types.js" */

/** What a field offers while its trigger is off. */
const USUAL = { every: "20", on_raid: "5", on_gifted_subs: "5", on_reward: "" };
const KEYS = /** @type {(keyof Triggers)[]} */ (Object.keys(USUAL));

/** @param {number | string} value */
const isOn = (value) => Boolean(value) && `${value}`.toLowerCase() !== "none";

/** @param {Triggers} triggers */
export function triggersSummary(triggers) {
  const parts = KEYS.filter((key) => isOn(triggers[key])).map((key) =>
    fill(WORDS.triggers.rows[key][2], { value: formatNumber(triggers.every) }),
  );
  const list = new Intl.ListFormat(document.documentElement.lang).format(parts);
  return list ? fill(WORDS.triggers.summary, { list }) : WORDS.triggers.none;
}

/** @param {Page} page @param {Home} home @param {() => unknown} leave @returns {Screen} */
export function triggersScreen(page, { triggers }, leave) {
  const { title, about, rewardNote } = WORDS.triggers;
  const rows = KEYS.map((key) => row(page, key, triggers[key]));
  const finish = async () => {
    const refusals = await Promise.all(rows.map(({ refusal }) => refusal()));
    if (!refusals.some(Boolean)) leave();
  };
  const buttons = [button(WORDS.back, leave), button(WORDS.step.done, finish, "main")];
  const foot = make("div", "actions foot", ...buttons);
  const body = [
    make("ul", "triggers", ...rows.map(({ element }) => element)),
    make("p", "quiet", rewardNote),
  ];
  return { element: sheet(title, make("p", "lead", about), ...body, foot), show() {} };
}

/** @param {Page} page @param {keyof Triggers} key @param {number | string} value */
function row(page, key, value) {
  const [before, after] = WORDS.triggers.rows[key];
  const isTitle = typeof value === "string";
  const tick = field({ type: "checkbox", checked: isOn(value) });
  const input = field({
    value: isOn(value) ? `${value}` : USUAL[key],
    ariaLabel: `${before} … ${after}`,
    ...(isTitle ? { placeholder: WORDS.triggers.rewardExample } : { inputMode: "decimal" }),
  });
  const [error, saved] = [alertLine(), make("span", "saved")];
  saved.setAttribute("role", "status");

  async function save() {
    setText(saved, "");
    const wanted = tick.checked ? input.value.trim() : isTitle ? "none" : "0";
    if (!wanted) {
      input.focus();
      throw new Error(WORDS.triggers.needsValue);
    }
    const answer = await page.api.run(`admin set barrage.${key} ${wanted}`);
    if (!answer.done) throw new Error(answer.text.replace(`barrage.${key}`, WORDS.triggers.it));
    setText(saved, WORDS.triggers.saved);
    await page.refresh();
  }

  let saving = Promise.resolve();
  const change = () => {
    saving = saving.then(() => reporting(error, save));
  };
  tick.addEventListener("change", change);
  input.addEventListener("change", () => {
    tick.checked = Boolean(input.value.trim());
    change();
  });
  const label = make("label", "", tick, before);
  return {
    element: make("li", isTitle ? "title" : "", make("div", "", label, input, after, saved), error),
    refusal: () => saving.then(() => error.textContent),
  };
}
