/** What the panels say. */

import { counted, t } from "../common/language.js";

/** @typedef {(name: string) => string} Named */

/** @param {number} count */
const words = (count) => counted(count, { one: "word", other: "words" });

export const COMMON = {
  save: t("Save"),
  cancel: t("Cancel"),
  close: t("Close"),
  remove: t("Remove"),
  undo: t("Undo"),
  copy: t("Copy"),
  show: t("Show"),
  notCopied: t("This browser won't copy it. Press Show, and copy it yourself."),
  /** For a screen reader. @param {string} action @param {string} what */
  label: (action, what) => `${action}: ${what}`,
  /** @param {number} count */
  points: (count) => counted(count, { one: "point", other: "points" }),
  /** @param {string} size */
  tooBig: (size) => t`Not changed: the file is too large. It can have up to ${size}.`,
};

export const LIVE = {
  askNext: t(
    "Take the last giveaway's prize from its winner, and pass it to the runner-up? Chat is told.",
  ),
  yesNext: t("Pass it on"),
  askReset: t("Reset every setting that was made here or in chat? The word lists are lost too."),
  yesReset: t("Reset them all"),
};

export const TABLES = {
  title: t("Games in play"),
  empty: t("No viewer is playing a table game."),
  show: t("Show"),
  end: t("End"),
  off: t("Stop showing a game"),
  /** @param {number} count @param {number} listed */
  count: (count, listed) =>
    count > listed
      ? t`These are ${listed} of ${count} games.`
      : t("Show puts a game on the overlay. End is for one that is stuck."),
  /** @param {string} game @param {string} names */
  ask: (game, names) => t`End ${game} for ${names}? Nobody loses, but it can't be picked up again.`,
  yes: t("End it"),
};

export const PLAYERS = {
  title: t("Players"),
  search: t("Name, login or id"),
  find: t("Find"),
  which: t("Which players"),
  scopes: { all: t("Everyone"), barred: t("Barred only") },
  recent: t("These have spoken lately."),
  found: t("The closest names come first."),
  more: t("There are more. Type more of the name."),
  nobody: t("Nobody of that name has played or spoken here."),
  quiet: t("Nobody has spoken since Chatcade started. Search to find earlier players."),
  noBars: t("Nobody is barred."),
  /** @param {number} count */
  erasedBars: (count) => t`Barred and erased: ${count}. Search by the whole name.`,
  erasedRow: t("Erased, and still barred"),
  /** @param {number} level */
  level: (level) => t`Level ${level}`,
  /** @type {Named} */
  linked: (accounts) => t`Linked with ${accounts}.`,
  barred: t("Barred"),
  bar: t("Bar"),
  unbar: t("Unbar"),
  manage: t("Points…"),
  amount: t("Points"),
  give: t("Give"),
  take: t("Take"),
  erase: t("Erase…"),
  /** @type {Named} */
  askErase: (name) =>
    t`Erase ${name}, with their points, games and purchases? This can't be undone. A bar stays.`,
  yesErase: t("Erase them"),
  erased: t("Done: that player has been erased."),
  /** @type {Named} */
  askUnbar: (name) =>
    t`Let ${name} back in? An erased player can't be barred again until they speak.`,
};

export const WORD_LISTS = {
  title: t("Word lists"),
  which: t("Which list"),
  lists: { blocked: t("Blocked words"), allowed: t("Allowed words") },
  about: {
    blocked: t("Never shown on the overlay, besides the built-in words."),
    allowed: t("Shown although the filter would drop them."),
  },
  paste: t("Type or paste words, one on each line or with commas between"),
  add: t("Add"),
  look: t("Look in the list"),
  reveal: t("Show the list"),
  conceal: t("Hide the list"),
  hidden: t("The list is hidden, since this page may be on stream."),
  empty: t("The list is empty."),
  noMatch: t("The list has no such word."),
  nothing: t("Type or paste some words first."),
  tooLong: t("That is too much at once. Paste about 5,000 words at a time."),
  /** @param {number} count */
  added: (count) => t`Added ${words(count)}.`,
  phrases: t("Words with no commas between them count as one phrase."),
  /** @param {number} count @param {number} listed */
  count: (count, listed) =>
    count > listed && listed ? t`${words(count)}, ${listed} shown.` : `${words(count)}.`,
  phrase: t("Try a phrase"),
  tryIt: t("Try"),
  /** @type {Record<string, string>} */
  verdicts: {
    shown: t("It would be shown."),
    allowed: t("It would be shown, because of your allowed words."),
    blocked: t("It would be dropped: it has a word that you or a mod blocked."),
    built_in: t("It would be dropped by the built-in filter, which also stops web addresses."),
  },
};

export const COMMANDS = {
  title: t("Command names"),
  about: t("Rename a typed command, or leave it to another bot. Slash commands keep their names."),
  command: t("Command"),
  names: t("Typed as"),
  off: t("Turn off"),
  usual: t("Usual name"),
  isOff: t("Left to other bots"),
  /** @type {Named} */
  isTyped: (names) => t`Now typed ${names}`,
  idle: t("It doesn't answer now: see Common words, under Settings, or the changes below."),
  empty: t("Every command has its usual name."),
  /** @param {number} names @param {number} letters */
  hint: (names, letters) =>
    t`Give up to ${names} names, with commas between. Each is one word of up to ${letters} letters.`,
  /** @param {string} usual @param {string} names */
  renamed: (usual, names) => t`Done: ${usual} is now typed ${names}.`,
  /** @type {Named} */
  turnedOff: (usual) => t`Done: ${usual} is now left to other bots.`,
  /** @type {Named} */
  restored: (usual) => t`Done: ${usual} has its usual name.`,
};

export const SHOP = {
  title: t("Rewards"),
  add: t("Add a reward"),
  edit: t("Edit"),
  editing: t("Edit the reward"),
  empty: t("The shop is empty. Add something that viewers can buy with their points."),
  /** @param {number} count @param {number} most */
  count: (count, most) => t`${count} of ${most}`,
  /** @type {Named} */
  ask: (name) => t`Remove ${name} from the shop? What was bought stays bought.`,
  yes: t("Remove it"),
  kind: t("The buyer gets"),
  kinds: {
    handout: t("Something a mod hands out"),
    skin: t("A rocket skin"),
    role: t("A Discord role"),
  },
  name: t("Name"),
  example: t("Pick the next song"),
  ownName: t("Its own name"),
  needsName: t("Give the reward a name."),
  price: t("Price in points"),
  stock: t("Left in stock"),
  limit: t("Limit per viewer"),
  unlimited: t("No limit"),
  skin: t("Skin"),
  time: t("The role lasts"),
  forever: t("For ever"),
  question: t("Question for the buyer"),
  noQuestion: t("None"),
  cooldown: t("Wait after any sale"),
  ownCooldown: t("Wait for the same viewer"),
  noWait: t("None"),
  alert: t("Show each sale on the overlay"),
  /** @type {Named} */
  unit: (field) => t`Unit of: ${field}`,
  units: { seconds: t("seconds"), minutes: t("minutes"), hours: t("hours"), days: t("days") },
  /** @param {number} days */
  badLength: (days) => t`Enter a whole number, for up to ${days} days, or leave it empty.`,
};

export const ROLES = {
  title: t("Roles that players earn"),
  about: t("Give a Discord role for reaching a level, or to the last season's champion."),
  role: t("Discord role"),
  noRoles: t("No roles"),
  choose: t("Choose a role"),
  chooseFirst: t("Choose a role first."),
  goal: t("Earned by"),
  champion: t("The season's champion"),
  /** @param {number} level */
  level: (level) => t`Level ${level}`,
  add: t("Let it be earned"),
  check: t("Check them"),
  empty: t("No role can be earned yet."),
  /** @type {Named} */
  ask: (name) => t`Stop giving ${name}? It comes off everyone who got it from Chatcade.`,
  yes: t("Stop giving it"),
  needsRank: t(
    "Roles are given on your own rank. On Discord, type /admin control, choose roles, and paste its link here.",
  ),
  link: t("Link from Discord"),
  badLink: t(
    "That link has no rank, or is too old. On Discord, type /admin control and choose roles.",
  ),
  /** @type {Named} */
  ranked: (name) => t`On the rank of ${name}. A role with mod powers, or above theirs, is refused.`,
};

export const GIFT = {
  title: t("Gift picture"),
  /** @param {string} size */
  about: (size) => t`PNG, JPEG, GIF or WebP, up to ${size}. A wide picture looks best.`,
  car: t("Viewers shoot at the car."),
  picture: t("The gift's picture"),
  upload: t("Upload a picture"),
  useCar: t("Use the car"),
  /** @type {Named} */
  uploaded: (name) => t`The gift is now ${name}.`,
};

export const BOXES = {
  title: t("Keep clear"),
  about: t("The overlay draws nothing inside these boxes. Drag one over your camera or alerts."),
  shape: t("Preview"),
  shapes: { wide: t("Wide stream"), tall: t("Tall stream") },
  applies: t("The chosen box is for"),
  scopes: { "": t("Every stream"), wide: t("Wide only"), tall: t("Tall only") },
  preview: t("Live preview of the overlay"),
  add: t("Add a box"),
  test: t("Run a test event"),
  testAbout: t(
    "The preview shows what the overlay has now. A test event is seen on your stream too.",
  ),
  backdrop: t("Use a screenshot"),
  badBackdrop: t("That file can't be read as a picture."),
  keys: t("The arrow keys move a box. With Shift they resize it, and Delete removes it."),
  /** @param {number} most */
  full: (most) => t`There can be ${most} boxes. Remove one first.`,
  /** @param {number} number @param {string[]} sizes */
  box: (number, [left, top, width, height]) =>
    t`Box ${number}: ${left} from the left, ${top} from the top, ${width} wide, ${height} high.`,
};

export const DOCTOR = {
  title: t("Check-up"),
  about: t(
    "Checks the config, the data, each platform and OBS, and says how to fix what is wrong.",
  ),
  check: t("Check everything"),
  working: t("Checking. This can take a minute."),
  found: t("What was found"),
  empty: t("Nothing has been checked yet."),
  severities: { PROBLEM: t("Problem"), note: t("Note"), ok: t("Fine") },
  /** @param {number} count */
  summary: (count) =>
    count
      ? t`${counted(count, { one: "problem", other: "problems" })} to fix.`
      : t("No problems found."),
};

export const ADDRESSES = {
  title: t("Addresses and tokens"),
  about: t("Keep these off stream. If one has been seen, replace it."),
  names: {
    overlay: t("Overlay"),
    standings: t("Season standings"),
    control: t("This page"),
    bridge: t("Bridge token"),
  },
  replace: t("Replace"),
  copied: t("Copied."),
  ask: {
    overlay: t(
      "Replace the token of the overlay and the standings? OBS needs the new address, unless it uses the local file.",
    ),
    control: t(
      "Replace this page's token? This tab stays open. Every other page and dock needs the new address.",
    ),
    bridge: t("Replace the bridge token? Each bridge stops working until it has the new one."),
  },
  yes: t("Replace it"),
  replaced: t("Done: the old token no longer works. Copy gives you the new one."),
};

export const BACKUPS = {
  title: t("Backups"),
  about: t("A backup has all points, games and settings. Now and then, keep one on another disk."),
  make: t("Back up now"),
  made: t("The backup is saved and checked."),
  empty: t("There is no backup yet."),
  /** @type {Record<string, string>} */
  occasions: {
    daily: t("Daily backup"),
    manual: t("Made by hand"),
    "before-upgrade": t("Before an upgrade"),
    "before-restore": t("Before a restore"),
  },
  download: t("Download"),
  restore: t("Restore"),
  upload: t("Restore a file…"),
  /** @type {Named} */
  ofTime: (when) => t`the backup of ${when}`,
  /** @type {Named} */
  ask: (what) =>
    t`Go back to ${what}? What was won or changed since is lost, and the games stop for a moment. Today's data is kept as a backup, so you can undo this.`,
  yes: t("Restore it"),
  working: t("Working…"),
  restoring: t("Restoring. Chatcade is back in a moment."),
  restored: t("Restored. To undo it, restore the backup called Before a restore."),
  /** @type {Named} */
  notRestored: (why) => t`Nothing was restored. ${why}`,
};

export const EXPORT = {
  title: t("Export"),
  about: t("Points, results, purchases and the rest, in one zip file. Games go on meanwhile."),
  csv: t("For a spreadsheet"),
  json: t("As JSON"),
  /** @type {Named} */
  saved: (name) => t`Sent to your downloads: ${name}`,
  unpaid: t(
    "It lacks the points of an event that isn't paid yet. Export again once that has ended.",
  ),
  inDock: t("OBS can't save downloads from a dock. Open this page in a browser for that."),
};

export const IMPORT = {
  title: t("Import points"),
  about: t(
    "Bring your viewers' points from StreamElements, Streamlabs, Firebot, Mix It Up or PhantomBot. You see a preview first.",
  ),
  choose: t("Choose a CSV, xlsx or JSON file"),
  platform: t("Viewers on"),
  rate: t("Rate"),
  rateHint: t("At a rate of 0.1, ten old points become one."),
  column: t("The points are in"),
  noColumn: t("Choose a column"),
  reading: t("Reading the file…"),
  working: t("Importing. Games go on meanwhile…"),
  undoing: t("Undoing. Games go on meanwhile…"),
  run: t("Import"),
  yesUndo: t("Undo the import"),
  saveSkipped: t("Save the whole list"),
  skippedFile: "skipped-rows.txt",
  /** @param {number} count */
  skipped: (count) => counted(count, { one: "row is skipped", other: "rows are skipped" }),
};
