/** What `bot/adapters/web/setup/` tells the home page, and what its screens are given. */

import type { ControlApi } from "../control/api.js";

export interface Link {
  text: string;
  button: string;
  url: string;
  /** A secret, if there is one. */
  code: string;
}

export type Note = { kind: "news" | "warning"; text: string } | ({ kind: "link" } & Link);

export interface Question {
  id: string;
  label: string;
  /** Answers and their labels. */
  choices: [string, string][];
  /** Of a yes or no, which has none of the rest. */
  usual?: string;
  key?: string;
  guide?: string[];
  example?: string;
  typed?: boolean;
  secret?: boolean;
  is_set?: boolean;
  /** Empty for a secret. */
  now?: string;
}

export interface Dialogue {
  id: string;
  notes: Note[];
  awaited: Link | null;
  question: Question | null;
  outcome: "done" | "failed" | null;
}

export interface Step {
  name: string;
  platform: string | null;
  title: string;
  about: string;
  button: string;
  summary: string | null;
  is_channel: boolean;
  can_undo: boolean;
  dialogue: Dialogue | null;
}

export interface Platform {
  name: string;
  title: string;
  on_stream: boolean;
  /** It has no chat until a stream is on. */
  awaits_stream: boolean;
  state: "off" | "connecting" | "connected" | "read_only" | "failed";
  detail: string;
  /** One that was heard, while both may answer the common words. */
  other_bot: string;
}

export interface Fault {
  kind: "file" | "database" | "too_new" | "other";
  text: string;
  folder: string;
  file: string | null;
  lines: { number: number; text: string; secret: boolean }[];
  backups: { name: string; occasion: string; stamp: string }[];
  ways: string[];
}

export interface Triggers {
  every: number;
  on_raid: number;
  on_gifted_subs: number;
  on_reward: string;
}

/** While it isn't `running`, there is only the `fault`. */
export interface Home {
  running: boolean;
  /** These three only while Chatcade runs. The names are by their tags. */
  languages?: Record<string, string>;
  language: string;
  language_is_chosen: boolean;
  fault: Fault | null;
  stage: "channel" | "obs" | "extras" | "home";
  steps: Step[];
  platforms: Platform[];
  triggers: Triggers;
  /** A line's `chat` is its platform's title, if there are several. */
  chat: { id: number; name: string; text: string; chat: string }[];
}

export interface Page {
  api: ControlApi;
  /** Posts to `control/home/ROUTE`, and shows how things stand after that. Throws if refused. */
  act(route: string, body: object): Promise<void>;
  /** Sends a command of admins, and shows how things stand after that. Throws if refused. */
  run(command: string): Promise<void>;
  refresh(): Promise<void>;
  /** To a screen. The stages of the first run are noted as they are reached. */
  go(screen: string): Promise<void>;
}

export interface Screen {
  element: HTMLElement;
  /** Called at once, and then every second. */
  show(home: Home): unknown;
}
