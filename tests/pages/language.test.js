import assert from "node:assert/strict";
import { test } from "node:test";

/** A fresh copy of the module, as a page in this language would load it. */
async function inLanguage(lang) {
  globalThis.document = { documentElement: { lang } };
  return await import(`../../render/pages/common/language.js?${lang}`);
}

test("English has commas in its numbers, and a singular for 1 alone", async () => {
  const { counted, formatNumber, formatShort } = await inLanguage("en");
  const points = (count) => counted(count, { one: "point", other: "points" });

  assert.equal(formatNumber(1_234_567), "1,234,567");
  assert.deepEqual([2, 999, 1234, 50_000].map(formatShort), ["2", "999", "1.2K", "50K"]);
  assert.deepEqual([0, 1, 21, 1001].map(points), [
    "0 points",
    "1 point",
    "21 points",
    "1,001 points",
  ]);
});

test("a line gives way to its twin for the count, if it has one", async () => {
  const { pickLine } = await inLanguage("pl");
  const lines = { hits: "trafień", hits_one: "trafienie", hits_few: "trafienia" };
  const hits = (count) => pickLine(lines, "hits", count);

  assert.deepEqual([1, 22, 5, undefined].map(hits), [
    "trafienie",
    "trafienia",
    "trafień",
    "trafień",
  ]);
  assert.equal(pickLine(lines, "misses", 1), "");
});

test("Spanish groups four digits as chat does, and Brazil's 0 is a plural", async () => {
  const { formatNumber } = await inLanguage("es");
  const shown = [999, 1434, -1434.5, 12_345, 0.125].map(formatNumber);
  assert.deepEqual(shown, ["999", "1.434", "-1.434,5", "12.345", "0,125"]);
  const { counted } = await inLanguage("pt-BR");
  const points = (count) => counted(count, { one: "ponto", other: "pontos" });
  assert.deepEqual([0, 1].map(points), ["0 pontos", "1 ponto"]);
});

test("a large number is known by the language's own separator", async () => {
  for (const lang of ["en", "de", "fr", "es", "hi", "ar-EG"]) {
    const { formatNumber, hasGroupedNumber } = await inLanguage(lang);
    assert.ok(hasGroupedNumber(`+${formatNumber(1_250_000)}`), lang);
    assert.ok(!hasGroupedNumber("viewer12345"), lang);
  }
});
