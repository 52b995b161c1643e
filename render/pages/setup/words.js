/** Every sentence of the home page, but for those of the platforms' own steps. */

export const WORDS = {
  offline: "Chatcade isn't answering. If it is closed, start it again. This page waits for it.",
  progress: "Set-up",
  /** @type {Record<string, string>} */
  stages: { channel: "Channel", obs: "OBS", extras: "Extras", home: "On air" },
  back: "Back",
  next: "Next",
  cancel: "Cancel",
  show: "Show",
  hide: "Hide",

  locked: {
    title: "This page is locked",
    about:
      "To open it, start Chatcade once more, or click its icon by the clock. If it runs on " +
      "another computer, paste the control page's address or token here.",
    label: "Address or token",
    open: "Open",
  },

  channel: {
    title: "Let's get your chat playing",
    where: "Where do you stream?",
    hint: "Type its name, or paste a link to it.",
    skip: "I don't stream, or I'll do this later",
  },

  obs: {
    title: "Put the games on your stream",
    about: "The games are drawn by an overlay: one source in OBS, on top of your scene.",
    skip: "Skip for now",
  },

  extras: {
    title: "You're ready to play",
    about: "Start an event now. The overlay tells your viewers what to type, and they win points.",
    noChat: "Nobody can play yet",
    noChatAbout: "Add a channel or a server below, now or later.",
    start: "Start my first event",
    finish: "Finish without one",
    unseen: "OBS isn't showing the overlay yet, so nobody would see the event.",
    more: "More, if you want it",
    later: "Each of these can wait. You'll find them again on the home page.",
  },

  home: {
    ready: "Ready to play",
    notReady: "Chatcade is running",
    on: "{title} is on air",
    control: "Open the control page",
    start: "Start an event",
    stop: "Stop the event",
    stopQuestion: "Stop the event? Viewers keep the points that they have won.",
    connections: "Connections",
    setUp: "Your set-up",
    check: "Check",
    checking: "Checking…",
    overlay: "Overlay",
    overlays: {
      showing: "Showing in OBS",
      hidden: "Connected, but not in the scene that is on air",
      absent: "Not open in OBS",
    },
    states: {
      off: "Not set up",
      connecting: "Connecting…",
      connected: "Connected",
      read_only: "Reading chat",
      failed: "Not connected",
    },
  },

  cards: {
    change: "Change",
    obs: "OBS",
    obsAbout: "Add the overlay to your scenes, and choose those that start a break.",
    obsKnown: "Chatcade connects whenever OBS is open",
    obsButton: "Set up OBS",
    otherBot:
      "{name} is in your chat. It may answer words such as !points and !help, as Chatcade does.",
    leaveWords: "Leave those words to it",
  },

  step: {
    send: "Continue",
    keep: "Keep the saved one",
    saved: "One is saved. Paste another to replace it.",
    empty: "Type your answer here first.",
    checking: "Checking…",
    waiting: "Waiting for you. This page goes on by itself.",
    copyLink: "Copy the link",
    copied: "Copied",
    showCode: "Show the code",
    code: "The site should show the code {code}. Keep it off stream until you have used it.",
    again: "Start again",
    retry: "Try again",
    done: "Done",
    undo: "Disconnect",
    undoQuestion: "Disconnect “{title}”? Everyone's points are kept.",
  },

  triggers: {
    title: "When events start",
    about: "You and your mods can always start one. They can also start by themselves.",
    button: "Choose",
    none: "Only when you or a mod start one",
    saved: "Saved.",
    it: "this", // In place of the setting's name, in a refusal.
    needsValue: "Fill this in, or take the tick away.",
    /** Before its field, after it, and for a summary. */
    rows: {
      every: ["About every", "minutes, while you are live", "about every {value} minutes"],
      on_raid: ["When a raid brings at least", "viewers", "on a raid"],
      on_gifted_subs: ["When someone gifts at least", "subs at once", "on gifted subs"],
      on_reward: ["When a viewer redeems the reward", "", "on a reward"],
    },
    summary: "By themselves: {list}",
    rewardExample: "Its title",
    rewardNote: "A channel-point reward is heard once you have signed in as the streamer.",
  },

  chat: {
    title: "Your chat",
    connecting: "Connecting to your chat…",
    quiet: "Connected. Say something in your chat, and it appears here.",
    failed: "Your chat can't be reached yet. Chatcade keeps trying.",
  },

  repair: {
    titles: {
      file: "There is a mistake in {file}",
      database: "Chatcade's database is damaged",
      too_new: "This data is from a newer Chatcade",
      other: "Chatcade can't start yet",
    },
    database:
      "The file with everyone's points can't be read. Go back to a backup, and only what was " +
      "won since then is lost. The damaged file is kept in the backups folder.",
    noBackup:
      "The file with everyone's points can't be read, and there is no backup. If you have one " +
      "elsewhere, start afresh and restore it from the control page. The damaged file is kept.",
    too_new:
      "Install the newer version again to keep everything. Or go back to a backup from before " +
      "it: the newer file is kept in the backups folder.",
    waits: "Chatcade starts by itself once this is put right.",
    playsOn: "Chatcade plays on with the settings that it had, but couldn't start like this.",
    running: "Chatcade can't read its settings",
    line: "Line {number}",
    secret: "This line may hold a password, so it is hidden.",
    backup: "Backup",
    /** @type {Record<string, string>} */
    occasions: {
      daily: "daily",
      manual: "made by you",
      "before-upgrade": "before an upgrade",
      "before-restore": "before a restore",
    },
    /** @type {Record<string, string>} */
    ways: {
      mend: "Save and try again",
      turn_off: "Turn this setting off",
      set_aside: "Set this file aside",
      restore: "Restore this backup",
      afresh: "Start afresh",
      retry: "Try again",
    },
    /** @type {Record<string, string>} */
    questions: {
      set_aside: "Go on without {file}? It is kept in the data folder, under another name.",
      afresh: "Start with no points, results or shop? The old file is kept in the backups folder.",
    },
    working: "One moment…",
    same: "That hasn't put it right yet.",
    where: "Where the files are",
  },
};
