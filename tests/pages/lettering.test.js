import assert from "node:assert/strict";
import { test } from "node:test";
import { typeset, wrap } from "../../render/pages/overlay/core/lettering.js";

const pen = { measureText: (text) => ({ width: text.length * 10 }) };

function fitted(text) {
  const { runs, width } = typeset(pen, text, { size: 20, colour: "#ffffff", max: 40 });
  return [runs[0].piece, width];
}

test("a name that is too long is cut, and a number is only narrowed", () => {
  assert.deepEqual(fitted("Annabel"), ["Anna…", 40]);
  assert.deepEqual(fitted("50,000"), ["50,000", 39]);
  assert.deepEqual(fitted("+1,000,000"), ["+1,000,000", 40]);
});

test("a name with a least size shrinks to it before it is cut", () => {
  const sized = {
    measureText(text) {
      return { width: (text.length * Number(this.font.match(/(\d+)px/)[1])) / 2 };
    },
  };
  const style = { size: 56, least: 40, colour: "#ffffff", max: 200 };
  const set = (text) => typeset(sized, text, style);
  assert.deepEqual([set("Ann").size, set("Annabel_99").size], [56, 49]);
  assert.equal(set("Annabel_99").runs[0].piece, "Annabel_99");
  assert.deepEqual([set("A".repeat(20)).size, set("A".repeat(20)).runs[0].piece.at(-1)], [40, "…"]);
});

test("lines break between words, or in one that is too long, and the last takes the rest", () => {
  const lines = (text, most) => wrap(pen, text, { size: 20, max: 60 }, most);
  assert.deepEqual(lines("so good, all of it", 5), ["so", "good,", "all of", "it"]);
  assert.deepEqual(lines("aaaaaaaaaaaaaaaa", 2), ["aaaaaa", "aaaaaaaaaa"]);
});
