/** The form for one reward. Its fields are those of `/admin shop`, which does the checking. */

import { ask } from "../common/ask.js";
import { make } from "../common/dom.js";
import { button } from "../common/press.js";
import { labelled, menu, Note, onEnter, openDialog, textField } from "./forms.js";
import { RolePicker, rank } from "./role-picker.js";
import { COMMON, ROLES, SHOP } from "./strings.js";

/** @import { Page } from "./panels.js" */

/**
 * @typedef {object} Reward
 * @property {number} id
 * @property {string} name
 * @property {number} price
 * @property {keyof typeof SHOP.kinds} kind
 * @property {string} item The role's id or the skin's name.
 * @property {number | null} seconds
 * @property {number | null} stock
 * @property {number | null} per_viewer
 * @property {string} ask
 * @property {number | null} cooldown
 * @property {number | null} viewer_cooldown
 * @property {boolean} alert
 * @property {string} terms All of that in words.
 *
 * @typedef {{ rewards: Reward[], skins: Record<string, string>, most: Record<string, number> }} Shop
 */

/** @type {Record<string, number>} */
const SECONDS = { days: 86_400, hours: 3600, minutes: 60, seconds: 1 };

/** @param {Page} page @param {Shop} shop @param {Reward | null} reward @param {() => void} [added] */
export function editReward(page, shop, reward, added) {
  const form = new RewardForm(page, shop, reward);
  const before = form.read();
  const note = new Note("", 3);

  /** @param {string} command @param {Record<string, string>} [fields] */
  async function send(command, fields) {
    const answer = await page.run(`admin shop ${command}`, { fields, rank });
    if (!answer.done && dialog.open) return note.show(answer);
    added?.();
    await page.refresh();
    dialog.close();
    page.toast(answer);
  }

  const save = button(
    COMMON.save,
    () => {
      const fault = form.fault();
      if (fault) return note.show({ done: false, text: fault });
      if (!reward) return send("add", form.read());
      // Only what was changed, so that a sale made meanwhile isn't put back into stock.
      const changed = Object.entries(form.read()).filter(([key, value]) => value !== before[key]);
      // Saving a role as it is takes it over from an admin who has left.
      if (!changed.length && reward.kind !== "role") return dialog.close();
      const fields = changed.length ? Object.fromEntries(changed) : { price: before.price };
      return send(`change #${reward.id}`, fields);
    },
    "main",
  );
  const buttons = make(
    "div",
    "buttons",
    save,
    button(COMMON.cancel, () => dialog.close()),
  );
  if (reward) {
    const remove = async () => {
      if (await ask(SHOP.ask(reward.name), SHOP.yes)) await send(`remove #${reward.id}`);
    };
    buttons.append(button(COMMON.remove, remove));
  }
  const foot = make("div", "foot", note.element, buttons);
  const dialog = openDialog(reward ? SHOP.editing : SHOP.add, ...form.parts, foot);
  for (const input of dialog.querySelectorAll("input")) onEnter(input, save);
  dialog.addEventListener("input", () => note.clear());
}

class RewardForm {
  #kind = menu(SHOP.kinds);
  #alert = Object.assign(make("input", ""), { type: "checkbox" });
  #name;
  #price;
  #stock;
  #limit;
  #question;
  #skin;
  #roles;
  #time;
  #cooldown;
  #ownCooldown;
  #isNew;

  /** @param {Page} page @param {Shop} shop @param {Reward | null} reward */
  constructor(page, { skins, most }, reward) {
    /** @param {number | null | undefined} value */
    const number = (value, placeholder = SHOP.unlimited) =>
      textField({ value: String(value ?? ""), placeholder, inputMode: "decimal", maxLength: 20 });
    this.#isNew = !reward;
    Object.assign(this.#kind, { value: reward?.kind ?? "handout", disabled: Boolean(reward) });
    this.#name = textField({ value: reward?.name ?? "", maxLength: most.name });
    this.#price = number(reward?.price, "");
    this.#stock = number(reward?.stock);
    this.#limit = number(reward?.per_viewer);
    this.#question = textField({ value: reward?.ask ?? "", maxLength: most.ask });
    this.#question.placeholder = SHOP.noQuestion;
    this.#skin = menu(skins);
    if (reward?.kind === "skin") this.#skin.value = reward.item;
    this.#roles = new RolePicker(page, reward?.item);
    this.#time = new Length(SHOP.time, SHOP.forever, reward?.seconds, most.days, "days");
    this.#cooldown = new Length(SHOP.cooldown, SHOP.noWait, reward?.cooldown, most.days);
    this.#ownCooldown = new Length(
      SHOP.ownCooldown,
      SHOP.noWait,
      reward?.viewer_cooldown,
      most.days,
    );
    this.#alert.checked = reward?.alert ?? false;
    this.#alert.setAttribute("role", "switch");

    const ofKind = {
      handout: [labelled(SHOP.question, this.#question)],
      skin: [labelled(SHOP.skin, this.#skin)],
      role: [this.#roles.element, this.#time.element],
    };
    const followKind = () => {
      const { value } = this.#kind;
      for (const [kind, parts] of Object.entries(ofKind)) {
        for (const part of parts) part.hidden = kind !== value;
      }
      this.#name.placeholder = value === "handout" ? SHOP.example : SHOP.ownName;
      if (value === "role") this.#roles.show();
    };
    this.#kind.addEventListener("change", followKind);
    followKind();
    this.parts = [
      labelled(SHOP.kind, this.#kind),
      ...ofKind.skin,
      ...ofKind.role,
      labelled(SHOP.name, this.#name),
      labelled(SHOP.price, this.#price),
      make("div", "pair", labelled(SHOP.stock, this.#stock), labelled(SHOP.limit, this.#limit)),
      ...ofKind.handout,
      this.#cooldown.element,
      this.#ownCooldown.element,
      make("label", "switch", SHOP.alert, this.#alert),
    ];
  }

  /** For what the command would explain in the words of chat. */
  fault() {
    const kind = this.#kind.value;
    if (kind === "role" && this.#isNew && !this.#roles.menu.value) return ROLES.chooseFirst;
    if (!this.#name.value.trim() && (kind === "handout" || !this.#isNew)) return SHOP.needsName;
    const lengths = [...(kind === "role" ? [this.#time] : []), this.#cooldown, this.#ownCooldown];
    return lengths.map((length) => length.fault()).find(Boolean);
  }

  /** @returns {Record<string, string>} */
  read() {
    const [kind, name, own] = [this.#kind.value, this.#name.value.trim(), this.#ownCooldown.text];
    const role = this.#roles.menu.value;
    return {
      ...(name && { name }),
      price: this.#price.value,
      stock: this.#stock.value.trim() || "unlimited",
      limit: this.#limit.value.trim() || "unlimited",
      cooldown: [this.#cooldown.text, own && `${own} each`].filter(Boolean).join(", ") || "off",
      alert: this.#alert.checked ? "on" : "off",
      ...(kind === "handout" && { ask: this.#question.value.trim() || "off" }),
      ...(kind === "skin" && { skin: this.#skin.value }),
      ...(kind === "role" && { time: this.#time.text || "forever", ...(role && { role }) }),
    };
  }
}

/** A number and its unit. */
class Length {
  #number;
  #unit = menu(SHOP.units);
  #label;
  #days;

  /** @param {string} label @param {string} none @param {number | null | undefined} seconds @param {number} days The most. */
  constructor(label, none, seconds, days, usual = "minutes") {
    const unit =
      (seconds && Object.keys(SECONDS).find((each) => seconds % SECONDS[each] === 0)) || usual;
    const value = seconds ? String(seconds / SECONDS[unit]) : "";
    this.#number = textField({ value, placeholder: none, inputMode: "numeric", maxLength: 6 });
    Object.assign(this.#unit, { value: unit, ariaLabel: SHOP.unit(label) });
    this.#label = label;
    this.#days = days;
    this.element = labelled(label, this.#number, this.#unit);
  }

  /** Empty for none. */
  get text() {
    const number = this.#number.value.trim();
    return /^0*$/.test(number) ? "" : `${number} ${this.#unit.value}`;
  }

  fault() {
    const number = this.#number.value.trim();
    const isFit =
      /^\d*$/.test(number) &&
      Number(number) * SECONDS[this.#unit.value] <= this.#days * SECONDS.days;
    return isFit ? "" : COMMON.label(this.#label, SHOP.badLength(this.#days));
  }
}
