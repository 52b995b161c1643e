/** What the mods' parts of the page say. */

import { formatNumber } from "../common/language.js";

export const MOD = {
  /** @param {string} name @param {string} community */
  signedIn: (name, community) => `${name}, mod of ${community}`,
  lockedTitle: "This mod link doesn't work",
  revoked: "The link has been revoked, or wasn't copied whole. Ask the streamer for a new one.",
  pause: "Pause the schedule",
  resume: "Resume the schedule",
  forget: "Forget the link on this device",
};

export const LINKS = {
  title: "Links for mods",
  about:
    "A mod's link opens this page with a mod's powers only. The audit log names them. Send it in private.",
  reach: {
    computer:
      "These links open only on the computer that runs Chatcade. For a phone on your network, start Chatcade with --host 0.0.0.0.",
    network:
      "These links open only on your own network, if this computer's firewall lets them in. They won't open from a mod's home.",
    public:
      "These links use your public address. They open wherever that can be reached, which Chatcade can't check.",
    forwarded:
      "These links open only on this computer. For any other, set public_url in config.toml to the address that it would use.",
  },
  plain: "The connection isn't encrypted, so a link can be read on the way.",
  discord: "Mods anywhere can type /mod panel on Discord, which needs no link.",
  name: "The mod's name",
  make: "Make a link",
  /** @param {number} count @param {number} most */
  count: (count, most) => `${formatNumber(count)} of ${formatNumber(most)} links`,
  none: "No mod has a link yet.",
  copy: "Copy",
  show: "Show",
  revoke: "Revoke",
  revoked: "Revoked",
  /** @param {string} action @param {string} name */
  label: (action, name) => `${action} the link of ${name}`,
  /** @param {string} name */
  address: (name) => `The link of ${name}`,
  /** @param {string} name */
  copied: (name) => `The link of ${name} is copied. Send it to them in private.`,
  notCopied: "This browser won't copy it. Press Show, and copy it yourself.",
  /** @param {string} name */
  ask: (name) => `Revoke the link of ${name}? It stops working at once, and for good.`,
  yes: "Revoke it",
};

export const WORDS = {
  title: "Words blocked by mods",
  about: "A blocked word leaves the overlay at once. Every mod can see and change this list.",
  field: "Word or phrase",
  block: "Block",
  /** @param {number} count @param {number} most */
  count: (count, most) => `${formatNumber(count)} of ${formatNumber(most)}`,
};
