import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  keyOf
} from "./shared.base.remembered.mjs";

// src/markdown/fields.ts
var LINE_MARKERS = /^[ \t>]*(?:#{1,6}[ \t]+|(?:[-+*]|\d{1,9}[.)])[ \t]+(?:\[[ xX]\] +)?)?/;
var FORMS = [
  /^(?<mark>\*{1,3}|_{1,3})(?<label>[^*_`:\s][^*`:]{0,79}):[ ]?\k<mark>(?<value>.*)$/,
  /^(?<mark>\*{1,3}|_{1,3})(?<label>[^*_`:\s][^*`:]{0,79})\k<mark> ?:(?<value>.*)$/,
  /^(?<mark>\*\*|__)(?<label>[^*_`:\s][^*`:]{0,79}):(?<value>.*)\k<mark>$/,
  /^(?<label>[^*`:|\s][^*`:|]{0,79}):(?!\/\/)(?<value>.*)$/
];
var PLAIN_FORMS = FORMS.slice(-1);
function withoutMarkers(line) {
  return line.replace(LINE_MARKERS, "");
}
function parseField(line) {
  if (!line.includes(":")) return void 0;
  const text = withoutMarkers(line);
  for (const form of /^[*_]/.test(text) ? FORMS : PLAIN_FORMS) {
    const groups = form.exec(text)?.groups;
    if (groups)
      return { key: keyOf(groups.label ?? ""), value: (groups.value ?? "").trim(), emphasised: Boolean(groups.mark) };
  }
  return void 0;
}
function fieldAt({ key, value, emphasised }, line) {
  return { key, value, emphasised, line };
}
function readFields(document, range = document) {
  const fields = [];
  for (let line = range.start; line < range.end; line++) {
    const field = parseField(document.visible[line - 1] ?? "");
    if (field) fields.push(fieldAt(field, line));
  }
  return fields;
}
var DECORATION = /~~[^~]{1,200}~~|:[a-z0-9_+-]{1,40}:|<\/?[a-z]{1,10}(?: [a-z]+="[^"<>]{0,200}")* ?\/?>|&#?\w{1,8};/g;
function undecorated(value) {
  return value.replace(DECORATION, " ");
}
function valueKey(value) {
  return keyOf(undecorated(value));
}
function plainValue(value) {
  return value.replace(/[*`]/g, "").trim();
}

export {
  withoutMarkers,
  parseField,
  fieldAt,
  readFields,
  undecorated,
  valueKey,
  plainValue
};
