// Holds the pages to Safari 15.4. esbuild knows its syntax, and MDN's data knows when each feature came.
// Run with files to check only those.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { transformSync } from "esbuild";
import ts from "typescript";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = "15.4";
const WEB = "src/mexican_train/web";
const OPTIONAL = [
  // The pages ask whether these are there before they use them.
  /^(Navigator\.(userActivation|vibrate|wakeLock)|UserActivation|WakeLock|Notification|Push)/,
  // Without these they lose only polish, or a page break.
  /^(cursor|align-content|overscroll-behavior|text-wrap|:-webkit-|:-moz-|break-|@page|size$)/,
];
// esbuild distrusts \p{...} everywhere, since Unicode keeps growing. Safari has had it from 11.1.
const supported = { "regexp-unicode-property-escapes": true };

/** @param {any} feature An entry of MDN's data, if it has one. */
function isMissing(feature) {
  const support = feature?.__compat?.support.safari_ios;
  const since = ({ version_added: version, prefix, alternative_name, flags }) =>
    version && !prefix && !alternative_name && !flags ? parseFloat(version.replace("≤", "")) : Infinity;
  return Boolean(support) && Math.min(...[support].flat().map(since)) > parseFloat(OLDEST);
}

/** If esbuild would have to rewrite a file for the oldest browser, that browser cannot read it as it is. */
function* syntaxFaults(file, loader) {
  const source = readFileSync(file, "utf8");
  const lines = (target) => transformSync(source, { loader, target, supported }).code.split("\n");
  const [written, needed] = [lines("esnext"), lines(`ios${OLDEST}`)];
  const at = needed.findIndex((line, index) => line !== written[index]);
  if (at >= 0) yield `${file}: "${written[at]?.trim()}" would have to be "${needed[at].trim()}"`;
}

/** Every name of the standard library or the DOM that a script uses, by the types that tsc gives it. */
function* scriptFeatures(files) {
  const program = ts.createProgram(files, { allowJs: true, target: ts.ScriptTarget.ESNext, types: [] });
  const checker = program.getTypeChecker();
  function* within(node, file) {
    if (ts.isIdentifier(node))
      for (const { parent } of checker.getSymbolAtLocation(node)?.declarations?.slice(0, 1) ?? []) {
        if (!parent || !program.isSourceFileDefaultLibrary(parent.getSourceFile())) continue;
        const owner = parent.name?.text?.replace(/^Readonly|Constructor$/g, "");
        const members = owner ? (api[owner] ?? javascript.builtins[owner]) : { ...api.Window, ...api };
        yield [file, owner ? `${owner}.${node.text}` : node.text, members?.[node.text]];
      }
    for (const child of node.getChildren()) yield* within(child, file);
  }
  for (const file of files) yield* within(program.getSourceFile(file), file);
}

/** What stands inside `@supports` has been asked for first. */
function* styleFeatures(file) {
  const { code } = transformSync(readFileSync(file, "utf8"), { loader: "css" });
  const text = code.replace(/^( *)@supports[^]*?^\1\}/gm, "");
  const found = (pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));
  for (const [name, value] of found(/^ *([a-z-]+): (.*);$/gm)) {
    if (!text.includes(`-webkit-${name}:`)) yield [file, name, css.properties[name]];
    for (const word of value.split(/[ ,]+/)) yield [file, `${name}: ${word}`, css.properties[name]?.[word]];
  }
  for (const [name] of found(/@([a-z-]+)/g)) yield [file, `@${name}`, css["at-rules"][name]];
  for (const [name] of found(/:([a-z-]+)/g)) yield [file, `:${name}`, css.selectors[name]];
  for (const [name] of found(/([a-z-]+)\(/g))
    yield [file, `${name}()`, css.types[name] ?? css.types.color[name] ?? css.types.gradient[name]];
  for (const [unit] of found(/\d(cq[a-z]+|r?lh)\b/g))
    yield [file, unit, css.types.length[unit] ?? css.types.length.container_query_length_units];
}

const given = process.argv.slice(2);
const files = given.length ? given : readdirSync(WEB, { recursive: true }).map((name) => join(WEB, name));
const [scripts, styles] = [".js", ".css"].map((end) => files.filter((file) => file.endsWith(end)));
const features = [
  ...scriptFeatures(scripts.filter((file) => !file.includes("vendor"))),
  ...styles.flatMap((file) => [...styleFeatures(file)]),
];
const faults = new Set([
  ...scripts.flatMap((file) => [...syntaxFaults(file, "js")]),
  ...styles.flatMap((file) => [...syntaxFaults(file, "css")]),
  ...features
    .filter(([, name, feature]) => isMissing(feature) && !OPTIONAL.some((pattern) => pattern.test(name)))
    .map(([file, name]) => `${file}: Safari ${OLDEST} has no ${name}`),
]);
faults.forEach((fault) => console.error(fault));
process.exitCode = faults.size ? 1 : 0;
