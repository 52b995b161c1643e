import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { check } from "../../scripts/chromium103.js";

const TOO_NEW = [
  ["js", "[2, 1].toSorted();"],
  ["js", "Object.groupBy([], String);"],
  ["js", "const { withResolvers } = Promise;"],
  ["js", "new Set().union(new Set());"],
  ["js", "new Map().values().map(String);"],
  ["js", "new Float32Array(1).toReversed();"],
  ["js", "'a'.isWellFormed();"],
  ["js", "URL.canParse('a');"],
  ["js", "AbortSignal.any([]);"],
  ["js", "document.body.checkVisibility();"],
  ["js", "document.querySelector('p')?.showPopover();"],
  ["js", "new CSSContainerRule();"],
  ["js", "document.body.style.translate = '1px';"],
  ["js", "const colour = `oklch(0.5 0.1 90)`;"],
  ["js", "/[a]/v;"],
  ["js", "import a from './a.json' with { type: 'json' };"],
  ["css", "p { translate: 1px }"],
  ["css", "p:has(a) { color: red }"],
  ["css", "p { a { color: red } }"],
  ["css", "p { &:hover { color: red } }"],
  ["css", "p { --tint: color-mix(in srgb, red, blue) }"],
  ["css", "p { height: 100dvh }"],
  ["css", "p { grid-template-rows: subgrid }"],
  ["css", "@container (min-width: 1px) { p { color: red } }"],
  ["css", "@media (width < 600px) { p { color: red } }"],
  ["html", "<p popover>"],
  ["html", "<search>"],
];

const FINE = [
  ["js", "structuredClone([1].at(-1)); new Intl.Segmenter(); ({ toSorted() {} }).toSorted();"],
  ["js", "new OffscreenCanvas(1, 1).getContext('2d')?.roundRect(0, 0, 1, 1);"],
  ["css", "@media (max-width: 600px) { p:is(.a) { inset: 0; transform: translate(1px) } }"],
  ["html", '<dialog title="popover"><img loading="lazy" alt=""></dialog>'],
];

test("flags what Chromium 103 lacks, and nothing that it has", () => {
  const folder = mkdtempSync(join(tmpdir(), "pages-"));
  const samples = [...TOO_NEW, ...FINE].map(([kind, code], index) => {
    const path = join(folder, `${index}.${kind}`);
    writeFileSync(path, kind === "js" ? `${code}\nexport {};` : code);
    return { path, code };
  });
  const flagged = new Set(check(folder).map(([path]) => path));
  rmSync(folder, { recursive: true });

  assert.deepEqual(
    samples.filter(({ path }) => flagged.has(path)).map(({ code }) => code),
    TOO_NEW.map(([, code]) => code),
  );
});
