/** The cards that fold, in the order of each tab. One line here puts a panel on the page. */

import { mountObs } from "../common/obs.js";

/** @import { Panel } from "./panels.js" */

/** @type {Panel[]} */
export const PANELS = [
  // Chat: players, words and command names.
  // Shop: rewards and roles.
  // Overlay: OBS, the gift and what is kept clear.
  {
    name: "obs",
    tab: "overlay",
    title: "OBS",
    audience: "owner",
    open: true,
    mount: (body, { api }) => mountObs(body, (route, sent) => api.request(route, sent)),
  },
  // Tools: checks, who has access, and the data.
];
