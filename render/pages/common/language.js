/** Numbers and plurals in the page's language, which is the `lang` of its `<html>`. */

const LOCALE = globalThis.document?.documentElement.lang || "en"; // Node has no document.

const FULL = new Intl.NumberFormat(LOCALE);
const SHORT = new Intl.NumberFormat(LOCALE, { notation: "compact" });
const PLURALS = new Intl.PluralRules(LOCALE);

const SEPARATOR = FULL.formatToParts(1e6).find(({ type }) => type === "group")?.value ?? "";
const GROUPED = new RegExp(`\\p{Nd}[${SEPARATOR}]\\p{Nd}{3}`, "u");

/** "12,345" @param {number} number */
export function formatNumber(number) {
  return FULL.format(number);
}

/** "12K" @param {number} number */
export function formatShort(number) {
  return SHORT.format(number);
}

/** Whether it has a number such as "12,345" in it. @param {string} text */
export function hasGroupedNumber(text) {
  return GROUPED.test(text);
}

/**
 * The line's twin for this count, such as `hits_one` or `hits_few`, or else the line itself.
 * @param {Record<string, string>} lines @param {string} key @param {number} [count]
 */
export function pickLine(lines, key, count) {
  return (count !== undefined && lines[`${key}_${PLURALS.select(count)}`]) || (lines[key] ?? "");
}

/**
 * "1,200 points"
 * @param {number} count
 * @param {Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }} nouns
 */
export function counted(count, nouns) {
  return `${formatNumber(count)} ${nouns[PLURALS.select(count)] ?? nouns.other}`;
}
