/** Words, numbers and plurals in the page's language, which is the `lang` of its `<html>`. */

const PAGE = globalThis.document; // Node has none.
/** By their English. The server puts them in the page. @type {Map<string, string>} */
const PHRASES = new Map(
  Object.entries(JSON.parse(PAGE?.getElementById?.("phrases")?.textContent ?? "{}")),
);

export const LANGUAGE = PAGE?.documentElement.lang || "en";

let formats = formatsOf(LANGUAGE);

/** @param {string} language */
function formatsOf(language) {
  const full = new Intl.NumberFormat(language);
  const separator = full.formatToParts(1e6).find(({ type }) => type === "group")?.value ?? "";
  return {
    language,
    full,
    separator,
    short: new Intl.NumberFormat(language, { notation: "compact" }),
    // As `plural_rule` in config/words.py.
    plurals: new Intl.PluralRules(language === "pt-BR" ? "pt-PT" : language),
    grouped: new RegExp(`\\p{Nd}[${separator}]\\p{Nd}{3}`, "u"),
  };
}

/** For the overlay, whose words come by its socket, and which mustn't reload on air.
 * @param {string} language
 */
export function switchLanguage(language) {
  formats = formatsOf(language);
  if (PAGE) PAGE.documentElement.lang = language;
}

/** For a canvas, which left alone may draw Japanese in Chinese shapes. Every Windows has the first. */
export function systemFonts() {
  const japanese = '"Yu Gothic UI", "Hiragino Sans", "Noto Sans CJK JP", ';
  return `${formats.language === "ja" ? japanese : ""}sans-serif`;
}

/** Loads the page anew if it is in another. @param {string | undefined} language */
export function reloadIn(language) {
  const address = new URL(location.href);
  if (!language || language === LANGUAGE || address.searchParams.get("lang") === language) return;
  address.searchParams.set("lang", language);
  location.replace(address);
}

/**
 * A phrase in the page's language. It is a function, or the tag of a template, whose values are
 * {0}, {1} and so on in `pages.toml`.
 * @param {string | TemplateStringsArray} english @param {unknown[]} values
 */
export function t(english, ...values) {
  const key =
    typeof english === "string" ? english : english.reduce((a, b, at) => `${a}{${at - 1}}${b}`);
  return (PHRASES.get(key) ?? key).replace(/\{(\d)\}/g, (_, at) =>
    typeof values[at] === "number" ? formatNumber(values[at]) : String(values[at]),
  );
}

/** "12,345" @param {number} number */
export function formatNumber(number) {
  // Intl leaves four digits ungrouped in Spanish, unlike chat. OBS 30 has no option against that.
  return formats.full.format(number).replace(/^(\D?\d)(?=\d{3}(?!\d))/, `$1${formats.separator}`);
}

/** "12K" @param {number} number */
export function formatShort(number) {
  return formats.short.format(number);
}

/** Whether it has a number such as "12,345" in it. @param {string} text */
export function hasGroupedNumber(text) {
  return formats.grouped.test(text);
}

/**
 * The line's twin for this count, such as `hits_one` or `hits_few`, or else the line itself.
 * @param {Record<string, string>} lines @param {string} key @param {number} [count]
 */
export function pickLine(lines, key, count) {
  return (
    (count !== undefined && lines[`${key}_${formats.plurals.select(count)}`]) || (lines[key] ?? "")
  );
}

/**
 * "1,200 points"
 * @param {number} count
 * @param {{ one: string, other: string }} nouns
 */
export function counted(count, nouns) {
  const noun = formats.plurals.select(count) === "one" ? nouns.one : nouns.other;
  return t(`{0} ${noun}`, count);
}

/** Fills in each {name}. @param {string} line @param {Record<string, unknown>} values */
export function fill(line, values) {
  return line.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
