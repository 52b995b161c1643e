/** How a community's events stand, as the control page and the playground are told it. */

export interface Mode {
  name: string;
  title: string;
  about: string;
  /** The shortest and the longest that a mod may choose. */
  seconds: [number, number];
  for_raids: boolean;
}

export interface Events {
  modes: Mode[];
  /** A `filler` gives way to any event that is started: a test, or a break's that nobody plays. */
  on: { mode: string; test: boolean; filler: boolean } | null;
  in_break: boolean;
}
