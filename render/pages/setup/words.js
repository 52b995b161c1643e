/** Every sentence of the home page, but for those of the platforms' own steps. */

import { t } from "../common/language.js";

export const WORDS = {
  offline: t("Chatcade isn't answering. If it is closed, start it again. This page waits for it."),
  progress: t("Set-up"),
  /** @type {Record<string, string>} */
  stages: { channel: t("Channel"), obs: t("OBS"), extras: t("Extras"), home: t("Go live") },
  back: t("Back"),
  next: t("Next"),
  cancel: t("Cancel"),
  show: t("Show"),
  hide: t("Hide"),

  locked: {
    title: t("This page is locked"),
    about: t(
      "To open it, start Chatcade once more, or click its icon by the clock. If it runs on " +
        "another computer, paste the control page's address or token here.",
    ),
    label: t("Address or token"),
    open: t("Open"),
  },

  channel: {
    title: t("Let's get your chat playing"),
    where: t("Where do you stream?"),
    hint: t("Type its name, or paste a link to it."),
    skip: t("I don't stream, or I'll do this later"),
  },

  obs: {
    title: t("Put the games on your stream"),
    about: t("The games are drawn by an overlay: one source in OBS, on top of your scene."),
    skip: t("Skip for now"),
  },

  extras: {
    title: t("You're ready to play"),
    about: t(
      "Start an event now. The overlay tells your viewers what to type, and they win points.",
    ),
    noChat: t("Nobody can play yet"),
    noChatAbout: t("Add a channel or a server below, now or later."),
    start: t("Start my first event"),
    finish: t("Finish without one"),
    unseen: t("OBS isn't showing the overlay yet, so nobody would see the event."),
    more: t("More, if you want it"),
    later: t("Each of these can wait. You'll find them again on the home page."),
  },

  home: {
    ready: t("Ready to play"),
    notReady: t("Chatcade is running"),
    on: t("{title} is on air"),
    control: t("Open the control page"),
    start: t("Start an event"),
    stop: t("Stop the event"),
    stopQuestion: t("Stop the event? Viewers keep the points that they have won."),
    connections: t("Connections"),
    setUp: t("Your set-up"),
    check: t("Check"),
    checking: t("Checking…"),
    overlay: t("Overlay"),
    overlays: {
      showing: t("Showing in OBS"),
      hidden: t("Connected, but not in the scene that is on air"),
      absent: t("Not open in OBS"),
    },
    states: {
      off: t("Not set up"),
      connecting: t("Connecting…"),
      connected: t("Connected"),
      read_only: t("Reading chat"),
      failed: t("Not connected"),
    },
  },

  cards: {
    change: t("Change"),
    obs: t("OBS"),
    obsAbout: t("Add the overlay to your scenes, and choose those that start a break."),
    obsKnown: t("Chatcade connects whenever OBS is open"),
    obsButton: t("Set up OBS"),
    otherBot: t(
      "{name} is in your chat. It may answer words such as !points and !help, as Chatcade does.",
    ),
    leaveWords: t("Leave those words to it"),
  },

  step: {
    send: t("Continue"),
    keep: t("Keep the saved one"),
    saved: t("One is saved. Paste another to replace it."),
    empty: t("Type your answer here first."),
    checking: t("Checking…"),
    waiting: t("Waiting for you. This page goes on by itself."),
    copyLink: t("Copy the link"),
    copied: t("Copied"),
    showCode: t("Show the code"),
    code: t("The site should show the code {code}. Keep it off stream until you have used it."),
    again: t("Start again"),
    retry: t("Try again"),
    done: t("Done"),
    undo: t("Disconnect"),
    undoQuestion: t("Disconnect “{title}”? Everyone's points are kept."),
  },

  triggers: {
    title: t("When events start"),
    about: t("You and your mods can always start one. They can also start by themselves."),
    button: t("Choose"),
    none: t("Only when you or a mod start one"),
    saved: t("Saved."),
    it: t("this"), // In place of the setting's name, in a refusal.
    needsValue: t("Fill this in, or take the tick away."),
    /** Before its field, after it, and for a summary. */
    rows: {
      every: [t("About every"), t("minutes, while you are live"), t("about every {value} minutes")],
      on_raid: [t("When a raid brings at least"), t("viewers"), t("on a raid")],
      on_gifted_subs: [t("When someone gifts at least"), t("subs at once"), t("on gifted subs")],
      on_reward: [t("When a viewer redeems the reward"), "", t("on a reward")],
    },
    summary: t("By themselves: {list}"),
    rewardExample: t("Its title"),
    rewardNote: t("A channel-point reward is heard once you have signed in as the streamer."),
  },

  chat: {
    shot: t("!fire"),
    title: t("Your chat"),
    connecting: t("Connecting to your chat…"),
    quiet: t("Connected. Say something in your chat, and it appears here."),
    noStream: t("Connected. Your chat appears here once you are live."),
    failed: t("Your chat can't be reached yet. Chatcade keeps trying."),
  },

  repair: {
    titles: {
      file: t("There is a mistake in {file}"),
      database: t("Chatcade's database is damaged"),
      too_new: t("This data is from a newer Chatcade"),
      other: t("Chatcade can't start yet"),
    },
    database: t(
      "The file with everyone's points can't be read. Go back to a backup, and only what was " +
        "won since then is lost. The damaged file is kept in the backups folder.",
    ),
    noBackup: t(
      "The file with everyone's points can't be read, and there is no backup. If you have one " +
        "elsewhere, start afresh and restore it from the control page. The damaged file is kept.",
    ),
    too_new: t(
      "Install the newer version again to keep everything. Or go back to a backup from before " +
        "it: the newer file is kept in the backups folder.",
    ),
    waits: t("Chatcade starts by itself once this is put right."),
    playsOn: t("Chatcade plays on with the settings that it had, but couldn't start like this."),
    running: t("Chatcade can't read its settings"),
    line: t("Line {number}"),
    secret: t("This line may hold a password, so it is hidden."),
    backup: t("Backup"),
    /** @type {Record<string, string>} */
    occasions: {
      daily: t("daily"),
      manual: t("made by you"),
      "before-upgrade": t("before an upgrade"),
      "before-restore": t("before a restore"),
    },
    /** @type {Record<string, string>} */
    ways: {
      mend: t("Save and try again"),
      turn_off: t("Turn this setting off"),
      set_aside: t("Set this file aside"),
      restore: t("Restore this backup"),
      afresh: t("Start afresh"),
      retry: t("Try again"),
    },
    /** @type {Record<string, string>} */
    questions: {
      set_aside: t("Go on without {file}? It is kept in the data folder, under another name."),
      afresh: t(
        "Start with no points, results or shop? The old file is kept in the backups folder.",
      ),
    },
    working: t("One moment…"),
    same: t("That hasn't put it right yet."),
    where: t("Where the files are"),
  },
};
