/** Every sentence of the OBS panel. [Brackets] mark what OBS's own screens say. */

import { t } from "./language.js";

const OPEN_SETTINGS = t("In OBS, open [Tools], then [WebSocket Server Settings].");
const SWITCH_ON = t("Tick [Enable WebSocket server] and press [OK]. Leave the password on.");

export const WORDS = {
  consent: t(
    "Chatcade can add the overlay to OBS for you. It reads the port and the password from OBS's " +
      "settings on this computer, connects, and adds one source to the scene that is on air. " +
      "The source is invisible until a game starts.",
  ),
  allow: t("Connect to OBS and add the overlay"),
  retry: t("Connect again"),
  forget: t("Disconnect and forget OBS"),
  add: t("Add the overlay"),
  mend: t("Mend the overlay"),

  /** What to say, and then the steps that put it right. @type {Record<string, string[]>} */
  states: {
    demo: [t("The demo doesn't connect to OBS. Start Chatcade itself to add the overlay.")],
    connecting: [t("Connecting to OBS…")],
    busy: [t("OBS is busy. Chatcade is waiting for it.")],
    no_settings: [
      t("Chatcade found no OBS settings on this computer."),
      t("Start OBS 28 or later."),
      OPEN_SETTINGS,
      SWITCH_ON,
      t("If this message stays, type the port and the password below."),
    ],
    server_off: [
      t("OBS's WebSocket server is switched off."),
      OPEN_SETTINGS,
      SWITCH_ON,
      t("Come back here. Chatcade connects by itself."),
    ],
    not_running: [
      t("OBS isn't answering on port {port}."),
      t("Start OBS. Chatcade connects by itself."),
      t(
        "If OBS is open already, look in [Tools], [WebSocket Server Settings] that its server is on.",
      ),
    ],
    wrong_password: [
      t("OBS didn't accept the password."),
      OPEN_SETTINGS,
      t("Press [Show Connect Info], off stream, and copy the password."),
      t("Paste it below."),
    ],
    not_obs: [
      t("The program on port {port} doesn't answer as OBS 28 or later does."),
      OPEN_SETTINGS,
      t("Choose another [Server Port] and press [OK]."),
    ],
    kicked: [t("Chatcade was kicked out in OBS. It stays away until you connect it again.")],
  },

  /** Of the scene that is on air. @type {Record<string, string[]>} */
  overlay: {
    ready: [t("The overlay is in the scene “{scene}”, as the source “{source}”.")],
    missing: [t("OBS is connected. The overlay isn't in the scene “{scene}”.")],
    hidden: [t("The overlay is hidden in the scene “{scene}”.")],
    outdated: [t("The source “{source}” has the wrong size, or an old address.")],
    no_browser: [
      t("This OBS has no Browser source, so it can't show the overlay."),
      t("Install OBS from obsproject.com. On Linux, choose the Flatpak."),
      t("Start it, and switch its WebSocket server on."),
    ],
  },

  /** @type {Record<string, string>} */
  failures: {
    refused: t("OBS refused the change. Try again, or add the overlay by hand."),
    events_off: t("The scene started no break, because events are switched off."),
    not_saved: t("Chatcade couldn't save to its data folder. Check that the disk has room."),
  },

  scenes: t("Scenes that start a break"),
  scenesAbout: t(
    "While a ticked scene is on air, games run one after another. It gets the overlay too.",
  ),
  startsBreak: t("“{scene}” starts a break"),
  onAir: t("On air"),
  gone: t("Not in OBS now"),
  hasOverlay: t("Has the overlay"),
  addHere: t("Add overlay"),
  mendHere: t("Mend overlay"),
  inScene: t("{action}: {scene}"),

  type: t("Type the port and the password"),
  typeAbout: t("OBS shows them in [Tools], [WebSocket Server Settings], [Show Connect Info]."),
  port: t("Port"),
  password: t("Password"),
  useTyped: t("Connect with these"),
  useTypedFirst: t("Connect with these and add the overlay"),
  useSettings: t("Read them from OBS's settings"),

  byHand: t("Add the overlay by hand"),
  byHandSteps: [
    t("In OBS, press [+] under [Sources] and choose [Browser]."),
    t(
      "Tick [Local file] and press [Browse]. Copy the file's path here, and paste it as the file " +
        "name. On a Mac, press Cmd+Shift+G first.",
    ),
    t("Set the width and the height to your canvas's, such as 1920 and 1080."),
    t("Tick [Control audio via OBS] and press [OK]."),
  ],
  elsewhere: t(
    "If OBS can't open the file, paste the address as the [URL] instead. Keep it off stream.",
  ),
  copyFile: t("Copy the file's path"),
  copyAddress: t("Copy the address"),
  copied: t("Copied."),
  notCopied: t("This browser didn't allow copying. Try again, or use another browser."),
};
