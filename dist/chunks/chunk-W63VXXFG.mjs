import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  scanLines
} from "./chunk-KJL7DGM2.mjs";
import {
  MAX_FILE_BYTES,
  fileTooLarge
} from "./chunk-B4JTBB5L.mjs";
import {
  keyOf,
  normalizeText,
  remembered
} from "./chunk-6EPU66XF.mjs";
import {
  decode
} from "./chunk-4PUAYXMO.mjs";

// src/markdown/outline.ts
var NUMBERING = new RegExp("^(?:\xA7 ?)?(?:\\d{1,3}(?:\\.\\d{1,3}){0,5}[.):]?|[IVX]{1,5}[.)])(?: [-\u2013\u2014])? +(?=\\S)|^\\d{1,3}\\.(?=\\p{L})", "u");
var plainTitle = remembered((written) => {
  const unwrap = (text) => /^(\*\*|__)([^*]+)\1$/.exec(text)?.[2] ?? text;
  return unwrap(unwrap(written).replace(NUMBERING, ""));
});
var titleKey = remembered(
  (title) => keyOf(plainTitle(title.replace(/^[^\p{L}\p{N}*_]+/u, "")).replace(/\{#[\w-]{1,100}\}$/, ""))
);
function buildOutline(headings, end) {
  const open = [];
  return headings.map(({ level, title, line, bodyStart }, index) => {
    for (let last = open.at(-1); last && last.level >= level; last = open.at(-1)) {
      last.end = line;
      open.pop();
    }
    const parent = open.at(-1);
    const ownEnd = headings[index + 1]?.line ?? end;
    const section = {
      level,
      title: plainTitle(title),
      key: titleKey(title),
      line,
      start: bodyStart,
      end,
      ownEnd,
      parent,
      children: []
    };
    parent?.children.push(section);
    open.push(section);
    return section;
  });
}

// src/markdown/document.ts
function findFrontMatter(lines) {
  const first = lines.findIndex((line) => line !== "");
  if (!/^---[a-z]*$/i.test(lines[first] ?? "")) return void 0;
  const last = lines.indexOf("---", first + 1);
  const opening = lines.slice(first + 1, Math.max(last, 0)).find((line) => line !== "" && !line.startsWith("#"));
  const likeYaml = lines[first] !== "---" || /^\s*["']?[\p{L}_$][^:*]*:(\s|$)/u.test(opening ?? "") || last === first + 1;
  return last > first && likeYaml ? { start: first + 1, end: last + 2 } : void 0;
}
function parseMarkdown(content, path) {
  const size = Buffer.byteLength(content);
  if (size > MAX_FILE_BYTES) throw fileTooLarge(path, size);
  const text = normalizeText(typeof content === "string" ? content : decode(content, path).text);
  const lines = text.split("\n").map((line) => line.trimEnd());
  const frontMatter = findFrontMatter(lines);
  const { visible, kinds, depths, itemDepths, unclosed, headings } = scanLines(
    lines,
    (frontMatter?.end ?? 1) - 1,
    path
  );
  const end = lines.length + 1;
  const sections = buildOutline(headings, end);
  return { path, lines, visible, kinds, depths, itemDepths, unclosed, frontMatter, sections, start: 1, end };
}
async function readMarkdown(files, path) {
  const bytes = await files.read(path);
  return bytes && parseMarkdown(bytes, path);
}
function visibleLines(document, range = document) {
  return document.visible.slice(range.start - 1, range.end - 1);
}
function sourceText(document, range) {
  const text = document.lines.slice(range.start - 1, range.end - 1).join("\n");
  return text.replace(/^\n+/, "").trimEnd();
}
function headerOf(document) {
  return { start: 1, end: document.sections.find(({ level }) => level > 1)?.line ?? document.end };
}

export {
  titleKey,
  parseMarkdown,
  readMarkdown,
  visibleLines,
  sourceText,
  headerOf
};
