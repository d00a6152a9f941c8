import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  blankHidden,
  editLine,
  readStatus,
  statusLabel
} from "./shared.base.at-most.mjs";

// src/plan/gate/header-edits.ts
var BEFORE_VALUE = /(:(?:[*_]{1,3}(?=\s|$))?\s*)(?:[^\p{L}\p{N}*`_]{1,8}(?=[*`]))?([*`_]*)/u;
var AFTER_VALUE = /[`*]|(?<!_)_{1,3}(?:\s|$)| [|·] /;
function withHeaderValue(line, value) {
  const shown = blankHidden(line).trimEnd();
  const found = BEFORE_VALUE.exec(shown);
  if (!found) return line;
  const [lead, colon = "", openingMarkup = ""] = found;
  const valueStart = found.index + lead.length;
  const [oldValue = ""] = shown.slice(valueStart).split(AFTER_VALUE, 1);
  const label = line.slice(0, found.index + colon.length);
  const gap = oldValue === "" && openingMarkup === "" ? " " : "";
  const rest = line.slice(valueStart + oldValue.trimEnd().length);
  return label + gap + openingMarkup + value + rest;
}
function headerEdits({ path, bytes, header }, status) {
  if (!header.status || readStatus(header.status.text) === status) return [];
  const edited = editLine(bytes, path, header.status.line, (line) => withHeaderValue(line, statusLabel(status)));
  return [{ path, bytes: edited }];
}

export {
  headerEdits
};
