/** What the panels say. */

import { counted, formatNumber } from "../common/language.js";

/** @typedef {(name: string) => string} Named */

/** @param {number} count */
const words = (count) => counted(count, { one: "word", other: "words" });

export const COMMON = {
  save: "Save",
  cancel: "Cancel",
  close: "Close",
  remove: "Remove",
  undo: "Undo",
  /** For a screen reader. @param {string} action @param {string} what */
  label: (action, what) => `${action}: ${what}`,
  /** @param {number} count */
  points: (count) => counted(count, { one: "point", other: "points" }),
  /** @param {string} size */
  tooBig: (size) => `Not changed: the file is too large. It can have up to ${size}.`,
};

export const LIVE = {
  askNext:
    "Take the last giveaway's prize from its winner, and pass it to the runner-up? Chat is told.",
  yesNext: "Pass it on",
  askReset: "Reset every setting that was made here or in chat? The word lists are lost too.",
  yesReset: "Reset them all",
};

export const TABLES = {
  title: "Games in play",
  empty: "No viewer is playing a table game.",
  show: "Show",
  end: "End",
  off: "Stop showing a game",
  /** @param {number} count @param {number} listed */
  count: (count, listed) =>
    count > listed
      ? `These are ${formatNumber(listed)} of ${formatNumber(count)} games.`
      : "Show puts a game on the overlay. End is for one that is stuck.",
  /** @param {string} game @param {string} names */
  ask: (game, names) => `End ${game} for ${names}? Nobody loses, but it can't be picked up again.`,
  yes: "End it",
};

export const PLAYERS = {
  title: "Players",
  search: "Name, login or id",
  find: "Find",
  which: "Which players",
  scopes: { all: "Everyone", barred: "Barred only" },
  recent: "These have spoken lately.",
  found: "The closest names come first.",
  more: "There are more. Type more of the name.",
  nobody: "Nobody of that name has played or spoken here.",
  quiet: "Nobody has spoken since Chatcade started. Search to find earlier players.",
  noBars: "Nobody is barred.",
  /** @param {number} count */
  erasedBars: (count) => `Barred and erased: ${formatNumber(count)}. Search by the whole name.`,
  erasedRow: "Erased, and still barred",
  /** @param {number} level */
  level: (level) => `Level ${formatNumber(level)}`,
  /** @type {Named} */
  linked: (accounts) => `Linked with ${accounts}.`,
  barred: "Barred",
  bar: "Bar",
  unbar: "Unbar",
  manage: "Points…",
  amount: "Points",
  give: "Give",
  take: "Take",
  erase: "Erase…",
  /** @type {Named} */
  askErase: (name) =>
    `Erase ${name}, with their points, games and purchases? This can't be undone. A bar stays.`,
  yesErase: "Erase them",
  erased: "Done: that player has been erased.",
  /** @type {Named} */
  askUnbar: (name) =>
    `Let ${name} back in? An erased player can't be barred again until they speak.`,
};

export const WORD_LISTS = {
  title: "Word lists",
  which: "Which list",
  lists: { blocked: "Blocked words", allowed: "Allowed words" },
  about: {
    blocked: "Never shown on the overlay, besides the built-in words.",
    allowed: "Shown although the filter would drop them.",
  },
  paste: "Type or paste words, one on each line or with commas between",
  add: "Add",
  look: "Look in the list",
  reveal: "Show the list",
  conceal: "Hide the list",
  hidden: "The list is hidden, since this page may be on stream.",
  empty: "The list is empty.",
  noMatch: "The list has no such word.",
  nothing: "Type or paste some words first.",
  tooLong: "That is too much at once. Paste about 5,000 words at a time.",
  /** @param {number} count */
  added: (count) => `Added ${words(count)}.`,
  phrases: "Words with no commas between them count as one phrase.",
  /** @param {number} count @param {number} listed */
  count: (count, listed) =>
    count > listed && listed
      ? `${words(count)}, ${formatNumber(listed)} shown.`
      : `${words(count)}.`,
  phrase: "Try a phrase",
  tryIt: "Try",
  /** @type {Record<string, string>} */
  verdicts: {
    shown: "It would be shown.",
    allowed: "It would be shown, because of your allowed words.",
    blocked: "It would be dropped: it has a word that you or a mod blocked.",
    built_in: "It would be dropped by the built-in filter, which also stops web addresses.",
  },
};

export const COMMANDS = {
  title: "Command names",
  about: "Rename a typed command, or leave it to another bot. Slash commands keep their names.",
  command: "Command",
  names: "Typed as",
  off: "Turn off",
  usual: "Usual name",
  isOff: "Left to other bots",
  /** @type {Named} */
  isTyped: (names) => `Now typed ${names}`,
  idle: "It doesn't answer now: see Common words, under Settings, or the changes below.",
  empty: "Every command has its usual name.",
  /** @param {number} names @param {number} letters */
  hint: (names, letters) =>
    `Give up to ${names} names, with commas between. Each is one word of up to ${letters} letters.`,
  /** @param {string} usual @param {string} names */
  renamed: (usual, names) => `Done: ${usual} is now typed ${names}.`,
  /** @type {Named} */
  turnedOff: (usual) => `Done: ${usual} is now left to other bots.`,
  /** @type {Named} */
  restored: (usual) => `Done: ${usual} has its usual name.`,
};

export const SHOP = {
  title: "Rewards",
  add: "Add a reward",
  edit: "Edit",
  editing: "Edit the reward",
  empty: "The shop is empty. Add something that viewers can buy with their points.",
  /** @param {number} count @param {number} most */
  count: (count, most) => `${formatNumber(count)} of ${formatNumber(most)}`,
  /** @type {Named} */
  ask: (name) => `Remove ${name} from the shop? What was bought stays bought.`,
  yes: "Remove it",
  kind: "The buyer gets",
  kinds: { handout: "Something a mod hands out", skin: "A rocket skin", role: "A Discord role" },
  name: "Name",
  example: "Pick the next song",
  ownName: "Its own name",
  needsName: "Give the reward a name.",
  price: "Price in points",
  stock: "Left in stock",
  limit: "Limit per viewer",
  unlimited: "No limit",
  skin: "Skin",
  time: "The role lasts",
  forever: "For ever",
  question: "Question for the buyer",
  noQuestion: "None",
  cooldown: "Wait after any sale",
  ownCooldown: "Wait for the same viewer",
  noWait: "None",
  alert: "Show each sale on the overlay",
  /** @type {Named} */
  unit: (field) => `Unit of: ${field}`,
  units: { seconds: "seconds", minutes: "minutes", hours: "hours", days: "days" },
  /** @param {number} days */
  badLength: (days) => `Enter a whole number, for up to ${days} days, or leave it empty.`,
};

export const ROLES = {
  title: "Roles that players earn",
  about: "Give a Discord role for reaching a level, or to the last season's champion.",
  role: "Discord role",
  noRoles: "No roles",
  choose: "Choose a role",
  chooseFirst: "Choose a role first.",
  goal: "Earned by",
  champion: "The season's champion",
  /** @param {number} level */
  level: (level) => `Level ${formatNumber(level)}`,
  add: "Let it be earned",
  check: "Check them",
  empty: "No role can be earned yet.",
  /** @type {Named} */
  ask: (name) => `Stop giving ${name}? It comes off everyone who got it from Chatcade.`,
  yes: "Stop giving it",
  needsRank:
    "Roles are given on your own rank. On Discord, type /admin control, choose roles, and paste its link here.",
  link: "Link from Discord",
  badLink:
    "That link has no rank, or is too old. On Discord, type /admin control and choose roles.",
  /** @type {Named} */
  ranked: (name) => `On the rank of ${name}. A role with mod powers, or above theirs, is refused.`,
};

export const GIFT = {
  title: "Gift picture",
  /** @param {string} size */
  about: (size) => `PNG, JPEG, GIF or WebP, up to ${size}. A wide picture looks best.`,
  car: "Viewers shoot at the car.",
  picture: "The gift's picture",
  upload: "Upload a picture",
  useCar: "Use the car",
  /** @type {Named} */
  uploaded: (name) => `The gift is now ${name}.`,
};

export const BOXES = {
  title: "Keep clear",
  about: "The overlay draws nothing inside these boxes. Drag one over your camera or alerts.",
  shape: "Preview",
  shapes: { wide: "Wide stream", tall: "Tall stream" },
  applies: "The chosen box is for",
  scopes: { "": "Every stream", wide: "Wide only", tall: "Tall only" },
  preview: "Live preview of the overlay",
  add: "Add a box",
  test: "Run a test event",
  testAbout: "The preview shows what the overlay has now. A test event is seen on your stream too.",
  backdrop: "Use a screenshot",
  badBackdrop: "That file can't be read as a picture.",
  keys: "The arrow keys move a box. With Shift they resize it, and Delete removes it.",
  /** @param {number} most */
  full: (most) => `There can be ${most} boxes. Remove one first.`,
  /** @param {number} number @param {string[]} sizes */
  box: (number, [left, top, width, height]) =>
    `Box ${number}: ${left} from the left, ${top} from the top, ${width} wide, ${height} high.`,
};

export const DOCTOR = {
  title: "Check-up",
  about: "Checks the config, the data, each platform and OBS, and says how to fix what is wrong.",
  check: "Check everything",
  working: "Checking. This can take a minute.",
  found: "What was found",
  empty: "Nothing has been checked yet.",
  severities: { PROBLEM: "Problem", note: "Note", ok: "Fine" },
  /** @param {number} count */
  summary: (count) =>
    count
      ? `${counted(count, { one: "problem", other: "problems" })} to fix.`
      : "No problems found.",
};

export const ADDRESSES = {
  title: "Addresses and tokens",
  about: "Keep these off stream. If one has been seen, replace it.",
  names: {
    overlay: "Overlay",
    standings: "Season standings",
    control: "This page",
    bridge: "Bridge token",
  },
  copy: "Copy",
  show: "Show",
  replace: "Replace",
  copied: "Copied.",
  notCopied: "This browser won't copy it. Press Show, and copy it yourself.",
  ask: {
    overlay:
      "Replace the token of the overlay and the standings? OBS needs the new address, unless it uses the local file.",
    control:
      "Replace this page's token? This tab stays open. Every other page and dock needs the new address.",
    bridge: "Replace the bridge token? Each bridge stops working until it has the new one.",
  },
  yes: "Replace it",
  replaced: "Done: the old token no longer works. Copy gives you the new one.",
};

export const BACKUPS = {
  title: "Backups",
  about: "A backup has all points, games and settings. Now and then, keep one on another disk.",
  make: "Back up now",
  made: "The backup is saved and checked.",
  empty: "There is no backup yet.",
  /** @type {Record<string, string>} */
  occasions: {
    daily: "Daily",
    manual: "Made by hand",
    "before-upgrade": "Before an upgrade",
    "before-restore": "Before a restore",
  },
  download: "Download",
  restore: "Restore",
  upload: "Restore a file…",
  /** @type {Named} */
  ofTime: (when) => `the backup of ${when}`,
  /** @type {Named} */
  ask: (what) =>
    `Go back to ${what}? What was won or changed since is lost, and the games stop for a moment. Today's data is kept as a backup, so you can undo this.`,
  yes: "Restore it",
  working: "Working…",
  restoring: "Restoring. Chatcade is back in a moment.",
  restored: "Restored. To undo it, restore the backup called Before a restore.",
  /** @type {Named} */
  notRestored: (why) => `Nothing was restored. ${why}`,
};

export const EXPORT = {
  title: "Export",
  about: "Points, results, purchases and the rest, in one zip file. Games go on meanwhile.",
  csv: "For a spreadsheet",
  json: "As JSON",
  /** @type {Named} */
  saved: (name) => `Sent to your downloads: ${name}`,
  unpaid: "It lacks the points of an event that isn't paid yet. Export again once that has ended.",
  inDock: "OBS can't save downloads from a dock. Open this page in a browser for that.",
};

export const IMPORT = {
  title: "Import points",
  about:
    "Bring your viewers' points from StreamElements, Streamlabs, Firebot, Mix It Up or PhantomBot. You see a preview first.",
  choose: "Choose a CSV, xlsx or JSON file",
  platform: "Viewers on",
  rate: "Rate",
  rateHint: "At a rate of 0.1, ten old points become one.",
  column: "The points are in",
  noColumn: "Choose a column",
  reading: "Reading the file…",
  working: "Importing. Games go on meanwhile…",
  undoing: "Undoing. Games go on meanwhile…",
  run: "Import",
  yesUndo: "Undo the import",
  saveSkipped: "Save the whole list",
  skippedFile: "skipped-rows.txt",
  /** @param {number} count */
  skipped: (count) => counted(count, { one: "row is skipped", other: "rows are skipped" }),
};
