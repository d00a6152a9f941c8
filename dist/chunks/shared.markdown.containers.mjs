import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MAX_FILE_BYTES,
  MAX_NESTING,
  fileTooLarge
} from "./shared.base.limits.mjs";
import {
  maskCodeSpans
} from "./shared.markdown.code-spans.mjs";
import {
  keyOf,
  normalizeText,
  remembered
} from "./shared.base.remembered.mjs";
import {
  decode
} from "./shared.base.encoding.mjs";
import {
  inputError
} from "./shared.base.errors.mjs";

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

// src/markdown/comments.ts
function stripComments(line) {
  if (!line.includes("<!--")) return { text: line };
  const masked = maskCodeSpans(line);
  let text = "";
  for (let done = 0; ; ) {
    const start = masked.indexOf("<!--", done);
    if (start < 0) return { text: (text + line.slice(done)).trimEnd() };
    text += line.slice(done, start);
    const end = line.indexOf("-->", start + 2);
    if (end < 0) return { text: text + line.slice(start), opensAt: text.length };
    done = end + 3;
  }
}
function inlineCommentFinder(lines) {
  let stop = -1;
  return (index) => {
    if (stop <= index) {
      stop = index + 1;
      while (lines[stop] && !lines[stop]?.includes("-->")) stop++;
    }
    return Boolean(lines[stop]);
  };
}

// src/markdown/containers.ts
var ANY_MARKER = /^ {0,3}(?:(?:[-+*]|(\d{1,9})[.)])(?= |$)|(> ?))/;
var QUOTE_MARKER = /^ {0,3}> ?/;
function indentOf(text, most = text.length) {
  let width = 0;
  while (width < most && text.charCodeAt(width) === 32) width++;
  return width;
}
function expandTabs(line) {
  if (!line.includes("	")) return line;
  return line.replace(
    /^[ \t>*+\d.)-]{1,2000}/,
    (prefix) => prefix.split("	").reduce((done, part) => done + " ".repeat(4 - done.length % 4) + part)
  );
}
function continueContainers(open, line) {
  let rest = line;
  let matched = 0;
  for (const container of open) {
    if (container.type === "quote") {
      const marker = QUOTE_MARKER.exec(rest);
      if (!marker) break;
      rest = rest.slice(marker[0].length);
    } else if (rest === "") {
      if (container.empty) break;
    } else {
      if (indentOf(rest, container.indent) < container.indent) break;
      rest = rest.slice(container.indent);
      container.empty = false;
    }
    matched++;
  }
  return { matched, rest };
}
function openContainer(text, inParagraph) {
  const marker = ANY_MARKER.exec(text);
  if (!marker) return void 0;
  const after = text.slice(marker[0].length);
  if (marker[2]) return { container: { type: "quote" }, rest: after };
  if (after.at(-1) === marker[0].at(-1) && isThematicBreak(text)) return void 0;
  if (inParagraph && (after === "" || (marker[1] ?? "1") !== "1")) return void 0;
  const spaces = indentOf(after);
  const gap = after === "" || spaces > 4 ? 1 : spaces;
  return { container: { type: "item", indent: marker[0].length + gap, empty: after === "" }, rest: after.slice(gap) };
}
function isThematicBreak(text) {
  return /^ {0,3}(?:\*[* ]*|-[- ]*|_[_ ]*)$/.test(text) && text.replaceAll(" ", "").length >= 3;
}

// src/markdown/table-row.ts
function splitRow(line) {
  const cells = [];
  let start = 0;
  const close = (end) => {
    const text = line.slice(start, end).trim();
    cells.push({ text: text.includes("\\") ? text.replaceAll("\\|", "|") : text, start, end });
    start = end + 1;
  };
  for (let index = 0; index < line.length; index++) {
    if (line[index] === "\\") index++;
    else if (line[index] === "|") close(index);
  }
  close(line.length);
  if (cells.length > 1 && cells.at(-1)?.text === "") cells.pop();
  if (cells.length > 1 && cells[0]?.text === "") cells.shift();
  return cells;
}
function isDelimiterRow(line) {
  return /^ {0,3}[|:-][|: \t-]*$/.test(line) && line.includes("|") && splitRow(line).every(({ text }) => /^:?-+:?$/.test(text));
}

// src/markdown/scan.ts
var LineKind = {
  blank: 0,
  text: 1,
  heading: 2,
  /** A thematic break, or a heading's underline. */
  rule: 3,
  /** Inside a code fence, or the fence itself. */
  code: 4,
  /** Nothing but an HTML comment. */
  comment: 5,
  frontMatter: 6,
  /** The `|---|` line under a table's header. */
  tableDelimiter: 7
};
var NONE = { type: "none" };
var ATX_HEADING = /^ {0,3}(#{1,6})(?:[ \t]|$)/;
var FENCE = /^ {0,3}(?:(`{3,})(?!`)[^`]*$|(~{3,}))/;
var MAY_BE_MARKUP = /^ {0,3}[#`~<=|:*_-]/;
var BLOCK_COMMENT = /^ {0,3}<!--/;
function atxTitle(text) {
  const title = text.replace(ATX_HEADING, "").trim();
  let end = title.length;
  while (title[end - 1] === "#") end--;
  return end === 0 || /\s/.test(title[end - 1] ?? "") ? title.slice(0, end).trimEnd() : title;
}
var Scanner = class {
  constructor(lines, file) {
    this.lines = lines;
    this.file = file;
    const perLine = () => Buffer.allocUnsafe(lines.length).fill(0);
    const visible = new Array(lines.length).fill("");
    this.result = { visible, kinds: perLine(), depths: perLine(), itemDepths: perLine(), headings: [] };
    this.inlineCommentEnds = inlineCommentFinder(lines);
  }
  lines;
  file;
  result;
  open = [];
  leaf = NONE;
  inInlineComment = false;
  inlineCommentEnds;
  run(from) {
    this.result.kinds.fill(LineKind.frontMatter, 0, from);
    for (let index = from; index < this.lines.length; index++) {
      this.result.kinds[index] = this.read(this.lines[index] ?? "", index);
      this.result.depths[index] = this.open.length;
    }
    if (this.leaf.type === "fence" || this.leaf.type === "comment") {
      this.result.unclosed = {
        kind: this.leaf.type === "fence" ? "code fence" : "HTML comment",
        line: this.leaf.start + 1
      };
    }
    return this.result;
  }
  read(line, index) {
    if (this.inInlineComment) return this.continueComment(line, index);
    let { matched, rest } = continueContainers(this.open, expandTabs(line));
    let continued = matched === this.open.length;
    if (continued && this.leaf.type === "fence") return this.continueFence(rest, this.leaf.marker);
    if (continued && this.leaf.type === "comment") return this.continueComment(line, index);
    for (; ; ) {
      const opened = openContainer(rest, continued && this.leaf.type === "paragraph");
      if (!opened) break;
      this.closeBeyond(matched);
      matched = this.open.push(opened.container);
      if (matched > MAX_NESTING) throw this.tooDeep(index);
      if (opened.container.type === "item") this.result.itemDepths[index] ||= matched;
      rest = opened.rest;
      continued = true;
      this.leaf = NONE;
    }
    const previous = this.leaf;
    const kind = this.readLeaf(rest, index, continued);
    const lazy = previous.type === "paragraph" && this.leaf === previous;
    if (!lazy) this.closeBeyond(matched);
    if (kind === LineKind.code) return kind;
    this.show(line, index);
    if (kind === LineKind.heading && matched === 0) {
      const level = ATX_HEADING.exec(rest)?.[1]?.length ?? 1;
      const title = atxTitle(this.result.visible[index] ?? "");
      this.result.headings.push({ level, title, line: index + 1, bodyStart: index + 2 });
    }
    return kind === LineKind.comment && this.result.visible[index]?.trim() ? LineKind.text : kind;
  }
  closeBeyond(depth) {
    while (this.open.length > depth) this.open.pop();
  }
  readLeaf(text, index, continued) {
    const previous = this.leaf;
    this.leaf = NONE;
    if (text === "") return LineKind.blank;
    const kind = MAY_BE_MARKUP.test(text) ? this.readMarkup(text, index, continued ? previous : NONE) : void 0;
    if (kind !== void 0) return kind;
    if (previous.type === "paragraph") {
      previous.last = text;
      this.leaf = previous;
    } else if (!text.startsWith("    ")) {
      this.leaf = continued && previous.type === "table" ? previous : { type: "paragraph", start: index, last: text };
    }
    return LineKind.text;
  }
  /** The kind of a line that is not plain text. `previous` is the block that it may continue. */
  readMarkup(text, index, previous) {
    if (ATX_HEADING.test(text)) return LineKind.heading;
    const fence = FENCE.exec(text);
    if (fence) {
      this.leaf = { type: "fence", start: index, marker: fence[1] ?? fence[2] ?? "" };
      return LineKind.code;
    }
    if (BLOCK_COMMENT.test(text)) {
      if (stripComments(text).opensAt !== void 0) this.leaf = { type: "comment", start: index };
      return LineKind.comment;
    }
    if (previous.type === "paragraph") {
      if (/^ {0,3}(?:=+|-+)$/.test(text)) return this.underline(previous.start, index, text.endsWith("=") ? 1 : 2);
      if (isDelimiterRow(text) && splitRow(text).length === splitRow(previous.last).length) {
        this.leaf = { type: "table" };
        return LineKind.tableDelimiter;
      }
    }
    return isThematicBreak(text) ? LineKind.rule : void 0;
  }
  underline(start, index, level) {
    if (this.open.length === 0) {
      const title = this.result.visible.slice(start, index).map((line) => line.trim());
      this.result.headings.push({ level, title: title.join(" "), line: start + 1, bodyStart: index + 2 });
      this.result.kinds.fill(LineKind.heading, start, index);
    }
    return LineKind.rule;
  }
  continueFence(text, marker) {
    if (/^ {0,3}(`+|~+)$/.exec(text)?.[1]?.startsWith(marker)) this.leaf = NONE;
    return LineKind.code;
  }
  continueComment(line, index) {
    const end = line.indexOf("-->");
    if (end < 0) return LineKind.comment;
    if (this.leaf.type === "comment") this.leaf = NONE;
    this.inInlineComment = false;
    this.show(line.slice(end + 3), index);
    return this.result.visible[index] ? LineKind.text : LineKind.comment;
  }
  show(line, index) {
    if (!line.includes("<!--")) {
      this.result.visible[index] = line;
      return;
    }
    const { text, opensAt } = stripComments(line);
    const isBlock = this.leaf.type === "comment";
    this.inInlineComment = opensAt !== void 0 && !isBlock && this.inlineCommentEnds(index);
    this.result.visible[index] = isBlock || this.inInlineComment ? text.slice(0, opensAt).trimEnd() : text;
  }
  tooDeep(index) {
    return inputError({
      code: "NESTING_TOO_DEEP",
      message: `lists and quotes are nested more than ${MAX_NESTING} deep`,
      fix: "Flatten the list or quote, or put the text in a code fence.",
      file: this.file,
      line: index + 1
    });
  }
};
function scanLines(lines, frontMatterLines, file) {
  return new Scanner(lines, file).run(frontMatterLines);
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
  indentOf,
  expandTabs,
  splitRow,
  LineKind,
  scanLines,
  parseMarkdown,
  readMarkdown,
  visibleLines,
  sourceText,
  headerOf
};
