/**
 * The frames on the overlay's WebSocket, each one JSON text message with a `type`. A frame that
 * belongs to a scene names it in `scene`, and is described in that scene's `protocol.d.ts`.
 *
 * The page sends `hello`, and gets `welcome` or `refused`. After `welcome` come a `look` and each
 * scene's whole state, which is the frame whose `type` is the scene's name. Each may come again at
 * any time, and replaces all that the page knew. The page ignores frames of a scene or a type that
 * it doesn't know.
 */

export type Frame = CoreFrame | SceneFrame;

/** These have no `scene`, and every scene gets them. */
export type CoreFrame = WelcomeFrame | RefusedFrame | LookFrame | AliveFrame | LostFrame;

export interface SceneFrame {
  scene: string;
  type: string;
}

export interface WelcomeFrame {
  type: "welcome";
  /** The address of the picture that `overlay.gift` names. */
  gift: string;
  /** Changes with the page's files. */
  build: string;
}

export interface RefusedFrame {
  type: "refused";
  text: string;
}

/** Sent on connecting and whenever a setting changes. */
export interface LookFrame {
  type: "look";
  /** The `overlay.*` settings, by their names without the section. */
  settings: Record<string, string | number | boolean | string[]>;
  language: string;
  /** The catalogue's `overlay.*` lines, likewise. Only `{prefix}` is filled in already. */
  words: Record<string, string>;
  /** Changes when the file that `overlay.gift` names does. */
  giftVersion: string;
}

/** The answer to each heartbeat. */
export interface AliveFrame {
  type: "alive";
}

/** Made by the page itself, when the socket closes or goes silent. */
export interface LostFrame {
  type: "lost";
}

/** A viewer, as any scene's frames give one. */
export interface Viewer {
  /**
   * Cleaned, 25 graphemes at most. A stand-in if unfit, and "" while the event is `blank`. It may
   * start with the mark of their chat, which `write` draws.
   */
  name: string;
  /** "#rrggbb": their chat colour, which may be dark, or else one picked for them. */
  colour: string;
  /** The skin from the shop that their rocket wears, if any. Draw an unknown one as plain. */
  skin?: string;
  /** Left out at level 1. */
  level?: number;
  /** Their chat plays for fun, and wins no points. */
  unpaid?: boolean;
}

/** The page's first message. */
export interface Hello {
  type: "hello";
  token: string;
  /** "standings" for that source, which gets no other scene's frames. */
  show: string | null;
}

/** Send on connecting, every 5 s, and at once when either value changes. */
export interface Heartbeat {
  type: "heartbeat";
  /** False once OBS says that the source is hidden, or not in the scene on air. */
  visible: boolean;
  /** Whether OBS is streaming; null if it hasn't said. */
  streaming: boolean | null;
}
