import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  perObject,
  readText,
  sourceText,
  visibleLines,
  withoutMarkers
} from "./shared.base.at-most.mjs";
import {
  inputError
} from "./shared.base.errors.mjs";

// src/layouts/boxes/settings.ts
var MAX_SETTINGS_KIB = 256;
function asSettings(value) {
  return typeof value === "object" && value !== null ? value : {};
}
async function parse(text, path) {
  if (text.length > MAX_SETTINGS_KIB * 1024) throw new Error("it is over 256 KiB");
  if (path.endsWith(".json")) return JSON.parse(text);
  const { dataOf, parseYaml } = await import("./base.yaml.mjs");
  return dataOf(parseYaml(text, { maxKiB: MAX_SETTINGS_KIB }));
}
async function readToolSettings(files, path) {
  const text = await readText(files, path);
  if (text === void 0) return void 0;
  try {
    return asSettings(await parse(text, path));
  } catch (error) {
    throw inputError({
      code: "BAD_TOOL_SETTINGS",
      message: `the file cannot be read (${error.message})`,
      fix: "Correct the file, or restore it from git.",
      file: path,
      cause: error
    });
  }
}

// src/layouts/boxes/contract-parts.ts
var wholeText = perObject((document) => sourceText(document, document));
function wholeFile(document, what, line) {
  return document ? [{ path: document.path, line, what, text: wholeText(document) }] : [];
}
function taskParts(document, own, what) {
  const text = own.map((range) => sourceText(document, range)).join("\n");
  return [
    { path: document.path, line: own[0]?.start, what, text },
    ...wholeFile(document, "the rest of the task list, which is not yours to build or tick")
  ];
}
function inOneLine(document, range) {
  const lines = visibleLines(document, range).map((line) => withoutMarkers(line).replaceAll("**", "").trim());
  return lines.filter((line) => line !== "" && !/^-{3,}$/.test(line)).join(" ");
}

export {
  wholeFile,
  taskParts,
  inOneLine,
  asSettings,
  readToolSettings
};
