import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  redactSecrets
} from "./shared.base.secrets.mjs";

// src/base/one-line.ts
var COLOR_CODE = /\u001B\[[0-9;?]{0,30}[A-Za-z]/g;
var CONTROL_CHARACTER = /[^\P{Cc}\n\r\t]/gu;
var REDACTION_REACH = 16384;
function safeToShow(text) {
  const redacted = redactSecrets(text.replace(COLOR_CODE, ""));
  const printable = redacted.replace(CONTROL_CHARACTER, "");
  return printable === redacted ? redacted : redactSecrets(printable);
}
function shorten(line, limit) {
  if (line.length <= limit) return line;
  return `${line.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026`;
}
function flatten(text) {
  return safeToShow(text).replace(/\s+/g, " ").trim();
}
function oneLine(text, limit = 300) {
  const readLength = limit + 2 * REDACTION_REACH;
  const start = flatten(text.slice(0, readLength));
  const startIsEnough = text.length <= readLength || start.length > limit + REDACTION_REACH;
  return shorten(startIsEnough ? start : flatten(text), limit);
}

export {
  safeToShow,
  shorten,
  oneLine
};
