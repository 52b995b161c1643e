/** Elements. Text only ever goes in as text. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @template {Element} Kind
 * @param {string} selector @param {new () => Kind} kind
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** Only if it differs, so that a screen reader doesn't say it again.
 * @param {Element} element @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {unknown} error */
export function errorText(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * A browser may forbid storage, and an address may be mangled.
 * @template T @param {() => T} work
 */
export function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/**
 * Gives a function that fills `element` anew only when what it is drawn from differs, so that the
 * keyboard keeps its place and a screen reader doesn't say it again.
 * @template T @param {Element} element @param {(value: T) => (Node | string)[]} draw
 * @returns {(value: T) => boolean} Whether it did.
 */
export function redrawn(element, draw) {
  let last = "";
  return (value) => {
    const now = JSON.stringify([value]);
    if (now === last) return false;
    last = now;
    element.replaceChildren(...draw(value));
    return true;
  };
}
