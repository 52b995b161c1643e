/** What OBS says of this source, and the local file that it opened. */

/**
 * @typedef {object} ObsStudio
 * @property {(answer: (status: { streaming: boolean } | null) => void) => void} [getStatus]
 */

const MARK = "&loader"; // The local file adds it to the address.
const studio = /** @type {{ obsstudio?: ObsStudio }} */ (globalThis).obsstudio;

export const IN_OBS = studio !== undefined;

/** @param {() => void} changed */
export function watchObs(changed) {
  // OBS tells only of changes, and may have hidden the source before this page loaded.
  const shown = !(IN_OBS && document.hidden);
  const obs = { shown, onAir: true, streaming: /** @type {boolean | null} */ (null) };

  /** @param {string} name @param {(detail: Record<string, boolean>) => Partial<typeof obs>} read */
  function on(name, read) {
    addEventListener(name, (event) => {
      Object.assign(obs, read(/** @type {CustomEvent} */ (event).detail));
      changed();
    });
  }

  on("obsSourceVisibleChanged", ({ visible }) => ({ shown: visible }));
  on("obsSourceActiveChanged", ({ active }) => ({ onAir: active }));
  on("obsStreamingStarted", () => ({ streaming: true }));
  on("obsStreamingStopped", () => ({ streaming: false }));
  // A source whose page permissions are turned off is answered with nothing.
  studio?.getStatus?.((status) => {
    obs.streaming ??= status?.streaming ?? null;
    changed();
  });
  return obs;
}

/** Whether the page before this one is the local file. It stays known after a refresh. */
export function cameFromLoader() {
  // Out of the address, which somebody may copy to a tab with another history.
  if (location.hash.endsWith(MARK)) {
    history.replaceState(MARK, "", location.href.slice(0, -MARK.length));
  }
  return history.state === MARK;
}
