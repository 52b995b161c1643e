/** Every sentence of the OBS panel. [Brackets] mark what OBS's own screens say. */

const OPEN_SETTINGS = "In OBS, open [Tools], then [WebSocket Server Settings].";
const SWITCH_ON = "Tick [Enable WebSocket server] and press [OK]. Leave the password on.";

export const WORDS = {
  consent:
    "Chatcade can add the overlay to OBS for you. It reads the port and the password from OBS's " +
    "settings on this computer, connects, and adds one source to the scene that is on air. " +
    "The source is invisible until a game starts.",
  allow: "Connect to OBS and add the overlay",
  retry: "Connect again",
  forget: "Disconnect and forget OBS",
  add: "Add the overlay",
  mend: "Mend the overlay",

  /** What to say, and then the steps that put it right. @type {Record<string, string[]>} */
  states: {
    demo: ["The demo doesn't connect to OBS. Start Chatcade itself to add the overlay."],
    connecting: ["Connecting to OBS…"],
    busy: ["OBS is busy. Chatcade is waiting for it."],
    no_settings: [
      "Chatcade found no OBS settings on this computer.",
      "Start OBS 28 or later.",
      OPEN_SETTINGS,
      SWITCH_ON,
      "If this message stays, type the port and the password below.",
    ],
    server_off: [
      "OBS's WebSocket server is switched off.",
      OPEN_SETTINGS,
      SWITCH_ON,
      "Come back here. Chatcade connects by itself.",
    ],
    not_running: [
      "OBS isn't answering on port {port}.",
      "Start OBS. Chatcade connects by itself.",
      "If OBS is open already, look in [Tools], [WebSocket Server Settings] that its server is on.",
    ],
    wrong_password: [
      "OBS didn't accept the password.",
      OPEN_SETTINGS,
      "Press [Show Connect Info], off stream, and copy the password.",
      "Paste it below.",
    ],
    not_obs: [
      "The program on port {port} doesn't answer as OBS 28 or later does.",
      OPEN_SETTINGS,
      "Choose another [Server Port] and press [OK].",
    ],
    kicked: ["Chatcade was kicked out in OBS. It stays away until you connect it again."],
  },

  /** Of the scene that is on air. @type {Record<string, string[]>} */
  overlay: {
    ready: ["The overlay is in the scene “{scene}”, as the source “{source}”."],
    missing: ["OBS is connected. The overlay isn't in the scene “{scene}”."],
    hidden: ["The overlay is hidden in the scene “{scene}”."],
    outdated: ["The source “{source}” has the wrong size, or an old address."],
    no_browser: [
      "This OBS has no Browser source, so it can't show the overlay.",
      "Install OBS from obsproject.com. On Linux, choose the Flatpak.",
      "Start it, and switch its WebSocket server on.",
    ],
  },

  /** @type {Record<string, string>} */
  failures: {
    refused: "OBS refused the change. Try again, or add the overlay by hand.",
    events_off: "The scene started no break, because events are switched off.",
    not_saved: "Chatcade couldn't save to its data folder. Check that the disk has room.",
  },

  scenes: "Scenes that start a break",
  scenesAbout:
    "While a ticked scene is on air, games run one after another. It gets the overlay too.",
  startsBreak: "“{scene}” starts a break",
  onAir: "On air",
  gone: "Not in OBS now",
  hasOverlay: "Has the overlay",
  addHere: "Add overlay",
  mendHere: "Mend overlay",
  inScene: "{action}: {scene}",

  type: "Type the port and the password",
  typeAbout: "OBS shows them in [Tools], [WebSocket Server Settings], [Show Connect Info].",
  port: "Port",
  password: "Password",
  useTyped: "Connect with these",
  useTypedFirst: "Connect with these and add the overlay",
  useSettings: "Read them from OBS's settings",

  byHand: "Add the overlay by hand",
  byHandSteps: [
    "In OBS, press [+] under [Sources] and choose [Browser].",
    "Tick [Local file] and press [Browse]. Copy the file's path here, and paste it as the file " +
      "name. On a Mac, press Cmd+Shift+G first.",
    "Set the width and the height to your canvas's, such as 1920 and 1080.",
    "Tick [Control audio via OBS] and press [OK].",
  ],
  elsewhere:
    "If OBS can't open the file, paste the address as the [URL] instead. Keep it off stream.",
  copyFile: "Copy the file's path",
  copyAddress: "Copy the address",
  copied: "Copied.",
  notCopied: "This browser didn't allow copying. Try again, or use another browser.",
};
