/** What the panels share: dates and names in words. */

import { LANGUAGE, t } from "../common/language.js";

// The browser's own way with dates, such as en-GB's, unless it would put another language's words in.
const LOCALE = LANGUAGE === "en" || navigator.language.startsWith(LANGUAGE) ? undefined : LANGUAGE;
const PLATFORMS = new Map([
  ["api", "API"],
  ["youtube", "YouTube"],
]);
const TIME = new Intl.DateTimeFormat(LOCALE, { hour: "numeric", minute: "2-digit" });
const DAY = new Intl.DateTimeFormat(LOCALE, { day: "numeric", month: "short" });
const WHOLE_DATE = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "short" });
const MEGABYTES = new Intl.NumberFormat(LOCALE, {
  style: "unit",
  unit: "megabyte",
  maximumFractionDigits: 1,
});

/** @param {number} seconds Since 1970. */
export function when(seconds) {
  const date = new Date(seconds * 1000);
  const today = date.toDateString() === new Date().toDateString();
  return today ? TIME.format(date) : `${DAY.format(date)}, ${TIME.format(date)}`;
}

/** A name such as `on_raid` or `twitch`, for people. @param {string} name */
export function titled(name) {
  return (
    PLATFORMS.get(name) ?? t(name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " "))
  );
}

/** @param {number} seconds Since 1970. */
export function dateAndTime(seconds) {
  return WHOLE_DATE.format(seconds * 1000);
}

/** @param {number} bytes */
export function fileSize(bytes) {
  return MEGABYTES.format(Math.max(0.1, bytes / 2 ** 20));
}
