import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  backticksAround
} from "./shared.base.at-most.mjs";

// src/markdown/writing.ts
function code(text) {
  const ticks = backticksAround(text, 1);
  const padding = text.startsWith("`") || text.endsWith("`") ? " " : "";
  return `${ticks}${padding}${text}${padding}${ticks}`;
}
function fenced(text) {
  const fence = backticksAround(text, 3);
  return `${fence}
${text}
${fence}`;
}
function quoted(text) {
  return text.split("\n").map((line) => `> ${line}`.trimEnd()).join("\n");
}
function bullet(text) {
  return `- ${text.replace(/\n(?=.)/g, "\n  ")}`;
}
function someOf(names, shown = 8) {
  const listed = names.slice(0, shown).map((name) => code(name.replace(new RegExp("\\p{Cc}", "gu"), "?")));
  return listed.join(", ") + (names.length > shown ? ` and ${names.length - shown} more` : "");
}

export {
  code,
  fenced,
  quoted,
  bullet,
  someOf
};
