import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  once
} from "./shared.base.at-most.mjs";

// src/engine/changed-checks/change.ts
import { isUtf8 } from "node:buffer";
var MAX_QUOTED_LENGTH = 60;
function decodeAnything(bytes) {
  if (bytes[0] === 255 && bytes[1] === 254) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 254 && bytes[1] === 255) return new TextDecoder("utf-16be").decode(bytes);
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : bytes.toString("latin1");
}
function sourceTextOf(content) {
  if (content === void 0) return void 0;
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  return decodeAnything(bytes).replace(/\r\n?/g, "\n");
}
function textChange(change) {
  return {
    path: change.path,
    before: once(() => change.before().then(sourceTextOf)),
    after: once(() => change.after().then(sourceTextOf))
  };
}
function quotedName(name) {
  const characters = [...redactSecrets(name).replace(/[\s\p{C}`]+/gu, " ")];
  const ellipsis = characters.length > MAX_QUOTED_LENGTH ? "\u2026" : "";
  return `\`${characters.slice(0, MAX_QUOTED_LENGTH).join("")}${ellipsis}\``;
}
function describeCheck({ kind, detail }) {
  return kind === "deleted" || kind === "emptied" ? `${kind}; ${detail}` : detail;
}

export {
  sourceTextOf,
  textChange,
  quotedName,
  describeCheck
};
