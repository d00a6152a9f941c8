import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  passagesOf
} from "./shared.plan.story-file.wording.mjs";
import {
  parseMarkdown
} from "./shared.base.at-most.mjs";
import {
  isFileFault
} from "./shared.base.errors.mjs";

// src/plan/contract-words.ts
var INSIDE_BOX = String.raw`[ \t]{0,8}(?:[^\]\s][ \t]{0,8})?`;
var BOX = new RegExp(String.raw`^([ \t>]{0,200}(?:[-*+]|\d{1,9}[.)])[ \t]{0,8})\[${INSIDE_BOX}\]`, "gm");
function wordsOf({ text, path }) {
  try {
    const document = parseMarkdown(text.replace(BOX, "$1[ ]"), path);
    const everyLine = document.lines.map((_, index) => index + 1);
    return passagesOf(document, everyLine).map(({ kind, text: words }) => kind === "comment" ? `<!-- ${words}` : words).join(" ");
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return text;
  }
}
function contractWords(contract) {
  return contract.parts.map(wordsOf).join("\n");
}

export {
  INSIDE_BOX,
  wordsOf,
  contractWords
};
