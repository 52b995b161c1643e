import assert from "node:assert/strict";
import { test } from "node:test";
import { typeset } from "../../render/pages/overlay/core/lettering.js";

const pen = { measureText: (text) => ({ width: text.length * 10 }) };

function fitted(text) {
  const { runs, width } = typeset(pen, text, { size: 20, colour: "#ffffff", max: 40 });
  return [runs[0].piece, width];
}

test("a name that is too long is cut, and a number is only narrowed", () => {
  assert.deepEqual(fitted("Annabel"), ["Anna…", 40]);
  assert.deepEqual(fitted("50,000"), ["50,000", 40]);
  assert.deepEqual(fitted("+1,000,000"), ["+1,000,000", 40]);
});
