/** What the mods' parts of the page say. */

import { t } from "../common/language.js";

export const MOD = {
  /** @param {string} name @param {string} community */
  signedIn: (name, community) => t`${name}, mod of ${community}`,
  lockedTitle: t("This mod link doesn't work"),
  revoked: t("The link has been revoked, or wasn't copied whole. Ask the streamer for a new one."),
  pause: t("Pause the schedule"),
  resume: t("Resume the schedule"),
  forget: t("Forget the link on this device"),
};

export const LINKS = {
  title: t("Links for mods"),
  about: t(
    "A mod's link opens this page with a mod's powers only. The audit log names them. Send it in private.",
  ),
  reach: {
    computer: t("These links open only on the computer that runs Chatcade."),
    network: t(
      "These links open only on your own network, if this computer's firewall lets them in. They won't open from a mod's home.",
    ),
    public: t(
      "These links use your public address. They open wherever that can be reached, which Chatcade can't check.",
    ),
    forwarded: t(
      "These links open only on this computer. For any other, set public_url in config.toml to the address that it would use.",
    ),
  },
  letIn: t("Let in my home network"),
  shutOut: t("Only this computer"),
  askLetIn: t(
    "Let phones and computers on your network open Chatcade? They still need a link. It isn't encrypted, so use a network that you trust. This stays on until you turn it off.",
  ),
  yesLetIn: t("Let them in"),
  noNetwork: t("Your network is let in, but this computer isn't on one now."),
  plain: t("The connection isn't encrypted, so a link can be read on the way."),
  discord: t("Mods anywhere can type /mod panel on Discord, which needs no link."),
  name: t("The mod's name"),
  make: t("Make a link"),
  /** @param {number} count @param {number} most */
  count: (count, most) => t`${count} of ${most} links`,
  none: t("No mod has a link yet."),
  revoke: t("Revoke"),
  revoked: t("Revoked"),
  /** @param {string} action @param {string} name */
  label: (action, name) => t`${action} the link of ${name}`,
  /** @param {string} name */
  address: (name) => t`The link of ${name}`,
  /** @param {string} name */
  copied: (name) => t`The link of ${name} is copied. Send it to them in private.`,
  /** @param {string} name */
  ask: (name) => t`Revoke the link of ${name}? It stops working at once, and for good.`,
  yes: t("Revoke it"),
};

export const WORDS = {
  title: t("Words blocked by mods"),
  about: t("A blocked word leaves the overlay at once. Every mod can see and change this list."),
  field: t("Word or phrase"),
  block: t("Block"),
  /** @param {number} count @param {number} most */
  count: (count, most) => t`${count} of ${most}`,
};
