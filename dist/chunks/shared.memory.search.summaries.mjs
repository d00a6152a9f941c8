import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  entrySummaryPath,
  isEpicFault
} from "./shared.memory.errors.mjs";
import {
  readText
} from "./shared.base.config.mjs";
import {
  LineKind
} from "./shared.markdown.containers.mjs";
import {
  withoutMarkers
} from "./shared.markdown.fields.mjs";
import {
  fold,
  keyOf
} from "./shared.base.remembered.mjs";
import {
  NONE_RECORDED,
  NO_DECISIONS
} from "./shared.memory.conventions.mjs";

// src/memory/search/summaries.ts
async function* readSummaries(files, outDir, entries, warn) {
  for (const entry of new Map(entries.map((each) => [each.epicId, each])).values()) {
    try {
      const path = entrySummaryPath(outDir, entry);
      const text = await readText(files, path);
      if (text === void 0) warn(`the index lists ${entry.epicId}, but ${path} is missing`);
      else yield { epicId: entry.epicId, path, text };
    } catch (error) {
      if (!isEpicFault(error)) throw error;
      warn(`${entry.epicId} was not searched: ${error.message}`);
    }
  }
}
var RECORD_SECTIONS = /^(?:decis|alternativ)/;
function statementsIn(document) {
  const statements = [];
  for (const { key, start, ownEnd, parent } of document.sections) {
    if (key === "links") continue;
    const isRecord = RECORD_SECTIONS.test(key) || RECORD_SECTIONS.test(parent?.key ?? "");
    for (let line = start; line < ownEnd; line++) {
      const text = withoutMarkers(document.visible[line - 1] ?? "");
      const isFiller = text === NONE_RECORDED || text === NO_DECISIONS || keyOf(text) === "";
      if (document.kinds[line - 1] === LineKind.text && !isFiller) statements.push({ line, text, isRecord });
    }
  }
  return statements;
}
function titleOf(document) {
  const heading = document.sections[0];
  return { title: heading?.title.replace(/^(?:Memory: ?)?EPIC-\d+[\s:—–-]*/i, "") ?? "", line: heading?.line ?? 1 };
}

// src/memory/search/words.ts
var STOP_WORDS = new Set(
  "a about after all also an and any are as at be because been before but by can could did do does each for from had has have how if in into is it its may more must no not of on once one only or our should so than that the their them then there these they this those to under was we were what when where which while who why will with without would you antes ao aos apenas apos as ate cada com como da das de deve devem do dos e ela ele em entre era essa esse esta este foi ha isso ja mais mas mesmo na nao nas nem no nos o onde os ou para pela pelo pode por porque quais qual quando que quem sao se sem ser seu so sobre sua tem ter toda todas todo todos um uma".split(" ")
);
var SUFFIXES = "amentos imentos amento imento amente ations acoes ation mente ings acao ando endo indo amos emos imos ados adas idos idas coes ado ada ido ida cao ing ies ied ar er ir am em ou os as es ed ly a e o s y".split(" ");
var MIN_STEM_LENGTH = 4;
function stemOf(word) {
  const suffix = SUFFIXES.find((ending) => word.length - ending.length >= MIN_STEM_LENGTH && word.endsWith(ending));
  if (suffix) return word.slice(0, -suffix.length);
  return word.length > 2 && /[^s]s$/.test(word) ? word.slice(0, -1) : word;
}
function wordsOf(text) {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}
function stemsOf(text) {
  return wordsOf(text).filter((word) => !STOP_WORDS.has(word)).map(stemOf);
}

export {
  stemOf,
  wordsOf,
  stemsOf,
  readSummaries,
  statementsIn,
  titleOf
};
