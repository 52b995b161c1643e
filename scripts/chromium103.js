// Fails on anything in the pages that Chromium 103 lacks: that is the browser inside OBS 28 to 30,
// while tests run in a far newer one. Usage: node scripts/chromium103.js FOLDER
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse as parseScript } from "acorn";
import { parse as parseStyle, walk } from "css-tree";
import ts from "typescript";

const TARGET = 103;
const { api, css, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether MDN's data knows the feature, and says that the target lacks it. */
function tooNew(feature) {
  const support = feature?.__compat?.support.chrome;
  if (!support) return false;
  const version = (text) => Number.parseFloat(String(text).replace("≤", ""));
  return ![support].flat().some((entry) => {
    if (entry.flags || entry.prefix || entry.alternative_name) return false;
    return version(entry.version_added) <= TARGET && !(version(entry.version_removed) <= TARGET);
  });
}

/** The data on a member, which may be declared on a mixin or on any ancestor of its type. */
function member(type, name, checker) {
  const owner = type.getSymbol()?.name.replace(/^Readonly|Constructor$/g, "") ?? "";
  const family = /\d+(Clamped)?Array$/.test(owner) ? "TypedArray" : owner;
  const found = (api[family] ?? javascript.builtins[family] ?? javascript.builtins.Intl[family])?.[
    name
  ];
  if (found) return [found];
  const parents = type.isUnionOrIntersection() ? type.types : (type.target ?? type).getBaseTypes();
  return (parents ?? []).flatMap((parent) => member(parent, name, checker));
}

/** The data on whatever built-in `node` names. Types tell an array's `with` from ours. */
function builtIns(node, checker) {
  const { parent } = node;
  const picked = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent);
  const object = ts.isPropertyAccessExpression(parent) && parent.name === node && parent.expression;
  const from = picked ? parent.parent : object;
  const type =
    from && checker.getApparentType(checker.getTypeAtLocation(from).getNonNullableType());
  const symbol = picked ? type.getProperty(node.text) : checker.getSymbolAtLocation(node);
  const declared = symbol?.declarations?.find((each) => each.getSourceFile().hasNoDefaultLib);
  if (!declared) return [];
  const name = node.text;
  if (ts.isTypeLiteralNode(declared.parent)) {
    return [api[declared.parent.parent.name?.text]?.[`${name}_static`]];
  }
  if (!ts.isInterfaceDeclaration(declared.parent)) {
    const { builtins } = javascript;
    return [api[name] ?? api.Window[name] ?? builtins[name] ?? builtins.Intl[name]];
  }
  const home = checker.getTypeAtLocation(declared.parent);
  if (home.getSymbol()?.name === "CSSStyleDeclaration") {
    return [css.properties[name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)]];
  }
  return [...(type ? member(type, name, checker) : []), ...member(home, name, checker)].slice(0, 1);
}

function* checkScripts(paths) {
  const program = ts.createProgram(paths, {
    allowJs: true,
    strict: true,
    target: ts.ScriptTarget.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    module: ts.ModuleKind.ESNext,
    types: [],
  });
  const checker = program.getTypeChecker();
  for (const path of paths) {
    const source = program.getSourceFile(path);
    try {
      parseScript(source.text, { ecmaVersion: 2022, sourceType: "module" });
    } catch (error) {
      yield [path, error.loc.line, `this syntax (${error.message})`];
    }
    const found = [];
    const visit = (node) => {
      const named = ts.isIdentifier(node) && builtIns(node, checker).some(tooNew);
      const colour = ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node);
      const call = colour && [...node.text.matchAll(/([a-z-]+)\(/g)].find((m) => newFunction(m[1]));
      if (named || call) {
        const { line } = source.getLineAndCharacterOfPosition(node.getStart());
        found.push([path, line + 1, call ? `${call[1]}()` : node.text]);
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
    yield* found;
  }
}

function newFunction(name) {
  const { types } = css;
  return tooNew(types[name] ?? types.color[name] ?? types.gradient[name] ?? types.image[name]);
}

const NEW_UNIT = /^([dsl]v(h|w|i|b|min|max)|v[ib]|cq(w|h|i|b|min|max)|r?(lh|cap|ic)|rex|rch)$/;

/** What is too new about one node of a style sheet, if anything. `where` holds its ancestors. */
function styleFault(node, where) {
  const name = String(node.name ?? node.property ?? node.unit).toLowerCase();
  switch (node.type) {
    case "Rule":
    case "NestingSelector":
      return where.rule && "nesting";
    case "Raw":
      return !where.declaration && `"${node.value.trim().slice(0, 30)}"`;
    case "Atrule":
      return where.rule ? "nesting" : tooNew(css["at-rules"][name]) && `@${name}`;
    case "Feature":
      return tooNew(css["at-rules"].media[name]) && name;
    case "FeatureRange":
      return "range syntax";
    case "Declaration":
      return tooNew(css.properties[name]) && name;
    case "Identifier":
      return tooNew(css.properties[where.declaration?.property]?.[name]) && name;
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return tooNew(css.selectors[name]) && `:${name}`;
    case "Function":
      return newFunction(name) && `${name}()`;
    case "Dimension":
      return NEW_UNIT.test(name) && name;
    default:
      return false;
  }
}

function checkStyle(path) {
  const found = [];
  const options = { positions: true, parseCustomProperty: true };
  walk(parseStyle(readFileSync(path, "utf8"), options), function (node) {
    const fault = styleFault(node, this);
    if (fault) found.push([path, node.loc.start.line, fault]);
  });
  return found;
}

function* checkMarkup(path) {
  const text = readFileSync(path, "utf8");
  for (const { 1: tag, 2: rest, index } of text.matchAll(/<([a-z][a-z0-9]*)([^>]*)>/g)) {
    const line = text.slice(0, index).split("\n").length;
    if (tooNew(html.elements[tag])) yield [path, line, `<${tag}>`];
    for (const [name] of rest.replace(/"[^"]*"/g, "").matchAll(/[a-z-]+/g)) {
      if (tooNew(html.elements[tag]?.[name] ?? html.global_attributes[name])) {
        yield [path, line, name];
      }
    }
  }
}

/** Each use of something too new under `folder`, as [path, line, what]. */
export function check(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const ending = (extension) => paths.filter((path) => extname(path) === extension);
  return [
    ...checkScripts(ending(".js")),
    ...ending(".css").flatMap(checkStyle),
    ...ending(".html").flatMap((path) => [...checkMarkup(path)]),
  ];
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  for (const [path, line, what] of check(process.argv[2])) {
    console.error(`${path}:${line}: Chromium ${TARGET} lacks ${what}`);
    process.exitCode = 1;
  }
}
