/** The cards that fold, in the order of each tab. One line here puts a panel on the page. */

import { mountObs } from "../common/obs.js";
import { ADDRESSES_PANEL } from "./addresses.js";
import { BACKUPS_PANEL, EXPORT_PANEL } from "./backups.js";
import { COMMAND_NAMES_PANEL } from "./command-names.js";
import { DOCTOR_PANEL } from "./doctor.js";
import { EARNED_ROLES_PANEL } from "./earned-roles.js";
import { GIFT_PANEL } from "./gift.js";
import { IMPORT_PANEL } from "./import.js";
import { KEEP_CLEAR_PANEL } from "./keep-clear.js";
import { MOD_LINKS_PANEL } from "./mod-links.js";
import { MOD_WORDS_PANEL } from "./mod-words.js";
import { PLAYERS_PANEL } from "./players.js";
import { SHOP_PANEL } from "./shop.js";
import { TABLES_PANEL } from "./tables.js";
import { WORD_LISTS_PANEL } from "./word-lists.js";

/** @import { Panel } from "./panels.js" */

/** @type {Panel[]} */
export const PANELS = [
  // Chat: players, words and command names.
  PLAYERS_PANEL,
  TABLES_PANEL,
  MOD_WORDS_PANEL,
  WORD_LISTS_PANEL,
  COMMAND_NAMES_PANEL,
  // Shop: rewards and roles.
  SHOP_PANEL,
  EARNED_ROLES_PANEL,
  // Overlay: OBS, the gift and what is kept clear.
  {
    name: "obs",
    tab: "overlay",
    title: "OBS",
    audience: "owner",
    open: true,
    mount: (body, { api }) => mountObs(body, (route, sent) => api.request(route, sent)),
  },
  GIFT_PANEL,
  KEEP_CLEAR_PANEL,
  // Tools: checks, who has access, and the data.
  MOD_LINKS_PANEL,
  DOCTOR_PANEL,
  ADDRESSES_PANEL,
  BACKUPS_PANEL,
  EXPORT_PANEL,
  IMPORT_PANEL,
];
