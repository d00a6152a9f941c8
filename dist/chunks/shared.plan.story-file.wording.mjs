import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LineKind,
  withoutMarkers
} from "./shared.base.at-most.mjs";

// src/plan/story-file/needless-brackets.ts
var PRECEDENCE = [
  ",",
  "= => ? : yield",
  "?? ||",
  "&&",
  "|",
  "^",
  "&",
  "== != === !==",
  "< > <= >= in instanceof as",
  "<<",
  "+ -",
  "* / %",
  "**",
  "! ~ typeof await new ++ --",
  ". ?."
];
var TIGHTEST = PRECEDENCE.length;
var STRENGTH = new Map(PRECEDENCE.flatMap((row, index) => row.split(" ").map((operator) => [operator, index])));
var BEFORE_VALUE = /^(?:return|throw|case|default|async|yield|await|typeof|in|of)$/;
function isNeedless(tokens, { start, loosest }, end) {
  const [before = "", after = ""] = [tokens[start - 1], tokens[end + 1]];
  const isOneParameter = after === "=>" && end - start === 2;
  const isEmptyConstructorCall = end - start === 1 && tokens[start - 2] === "new";
  if (isOneParameter || isEmptyConstructorCall) return true;
  const isCall = /^[\p{L}_$)\]]/u.test(before) && !BEFORE_VALUE.test(before);
  if (isCall || end - start === 1 || loosest === 0) return false;
  const left = STRENGTH.get(before) ?? 0;
  const right = after === "(" || after === "[" ? TIGHTEST : STRENGTH.get(after) ?? 0;
  const isWholeValue = left <= 1 && (right === 0 || after === ":");
  return isWholeValue || loosest > left && loosest >= right && loosest > 1;
}
function withoutNeedlessBrackets(tokens) {
  const needless = /* @__PURE__ */ new Set();
  const open = [];
  for (const [index, token] of tokens.entries()) {
    const inner = open.at(-1);
    if ("([{".includes(token)) {
      open.push({ start: index, loosest: TIGHTEST });
    } else if (inner && ")]}".includes(token)) {
      open.pop();
      if (token !== ")" || !isNeedless(tokens, inner, index)) continue;
      needless.add(inner.start).add(index);
      const outer = open.at(-1);
      if (outer) outer.loosest = Math.min(outer.loosest, inner.loosest);
    } else if (inner) {
      inner.loosest = Math.min(inner.loosest, STRENGTH.get(token) ?? TIGHTEST);
    }
  }
  return tokens.filter((_, index) => !needless.has(index));
}

// src/plan/story-file/code-form.ts
var FENCE_LANGUAGES = [
  ["script", /^(?:[cm]?[jt]sx?|javascript|typescript|json5|flow)$/],
  ["style", /^(?:s?css|less|postcss)$/],
  ["markup", /^(?:html|vue|xml|svg)$/],
  ["yaml", /^ya?ml$/],
  ["python", /^(?:py|python3?)$/],
  [
    "plain",
    /^(?:text|txt|plain|plaintext|output|log|console|shell|sh|bash|zsh|diff|patch|csv|tsv|http|regexp?|gherkin)$/
  ]
];
var REWRITES = {
  markup: [[/\/>/g, ">"]],
  // The space in the selector `.a .b` is an operator, so it gets a sign that survives.
  style: [[/(?<=[\w\])])\s+(?=\.[a-z_][^{};]{0,200}\{)/gi, " \u2283 "]]
};
var OPENS_STRING = String.raw`(?:(?<![\p{L}\p{N}])|(?<=\b[rbfu]{1,2}))`;
var quoted = (quote, stop) => String.raw`${quote}(?:[^${quote}\\${stop}]|\\[^]){0,2000}${quote}`;
var REGEX_LITERAL = String.raw`(?<=(?:[(=,:!?&|[]|=>|return)\s{0,80})/(?![/*>])(?:[^/\\\n]|\\.){1,500}/`;
var INNER_TEMPLATE = quoted("`", "");
var PLACEHOLDER = String.raw`\$\{((?:[^{}\x60]|${INNER_TEMPLATE}|\{[^{}]{0,200}\}){0,500})\}`;
var TEMPLATE = String.raw`\x60(?:[^\x60\\$]|\\[^]|\$(?!\{)|${PLACEHOLDER}){0,2000}\x60`;
var PLACEHOLDERS = new RegExp(PLACEHOLDER, "g");
var NUMBER = String.raw`0[xX][\da-fA-F]+|(?:\d+\.?\d*|(?<![\w.)\]])\.\d+)(?:[eE][+-]?\d+)?`;
var WORD = String.raw`[\p{L}_$#][\p{L}\p{M}\p{N}_$]*`;
var OPERATOR = String.raw`[=!]==?|=>|[<>]=|&&|\|\||\?[?.]|\*\*|\+\+|--|<<|\.\.\.`;
function tokenPattern(family) {
  const stop = family === "yaml" ? "" : String.raw`\n`;
  const strings = `${OPENS_STRING}(?:${quoted('"', stop)}|${quoted("'", stop)})`;
  const ofScripts = family === "script" ? [TEMPLATE, REGEX_LITERAL] : [];
  return new RegExp([strings, ...ofScripts, NUMBER, WORD, OPERATOR, String.raw`\n[ \t]*|\S`].join("|"), "gu");
}
var isString = (token) => token.length > 1 && /^["']/.test(token);
function plainString(token) {
  const content = token.slice(1, -1).replace(/\\(.)/gs, (whole, next) => /["']/.test(next) ? next : whole);
  return `"${content.replace(/\n\s*/g, " ")}"`;
}
function plainNumber(token) {
  const [, whole, fraction = "", exponent] = /^(\d*)\.?(\d*)(?:e\+?(-?\d+))?$/i.exec(token) ?? [];
  if (whole === void 0) return token.toLowerCase();
  const digits = fraction.slice(0, fraction.search(/(?<!0)0*$/));
  return `${whole || "0"}.${digits}e${exponent ?? "0"}`;
}
function isIndentMeaningful(family, line) {
  if (family === "yaml") return /^(?:-(?: |$)|(?:"[^"]*"|'[^']*'|[^#"'{[][^#]*?):(?: |$))/.test(line);
  return family === "python" && /^[^#\s]/.test(line);
}
function tokensOf(code, family) {
  const text = `
${code}`;
  const tokens = [];
  const indents = [];
  let openBrackets = 0;
  for (const { 0: token, index } of text.matchAll(tokenPattern(family))) {
    if (!token.startsWith("\n")) {
      if ("([{".includes(token)) openBrackets++;
      if (")]}".includes(token) && openBrackets > 0) openBrackets--;
      tokens.push(token);
      continue;
    }
    const [line = ""] = text.slice(index + token.length, index + token.length + 210).split("\n", 1);
    if (openBrackets > 0 || !isIndentMeaningful(family, line)) continue;
    const dash = /^- +/.exec(line)?.[0] ?? "";
    const leastIndent = token.length + Math.min(dash.length, 2);
    while ((indents.at(-1) ?? -1) >= leastIndent) indents.pop();
    indents.push(token.length + dash.length);
    tokens.push(`
${indents.length}`);
  }
  return tokens;
}
function withoutSeparators(tokens) {
  const open = [];
  return tokens.filter((token, index) => {
    if ("([{".includes(token)) open.push(token);
    if (")]}".includes(token)) open.pop();
    if (token === ";") return open.at(-1) === "(";
    if (token === ",") return open.at(-1) !== "{" && !/^[)\]>]$/.test(tokens[index + 1] ?? "");
    const leadsUnionType = token === "|" && /^[=:(<]$/.test(tokens[index - 1] ?? "") && tokens[index + 1]?.[0] !== "\n";
    return !leadsUnionType;
  });
}
function respelled(tokens, family) {
  const respellsNumbers = family === "script" || family === "style";
  return tokens.map((token, index) => {
    const [previous = "", next = ""] = [tokens[index - 1], tokens[index + 1]];
    if (isString(token)) {
      const isKey = family === "script" && next === ":" && /^[{,;]$/.test(previous);
      const isAttribute = (family === "style" || family === "markup") && previous === "=";
      const mayLoseQuotes = (isKey || isAttribute) && /^.[\p{L}_$][\w$]*.$/u.test(token);
      return mayLoseQuotes ? token.slice(1, -1) : plainString(token);
    }
    if (token.startsWith("`")) return token.replace(PLACEHOLDERS, (_, code) => `\${${codeForm(code, "js")}}`);
    if (respellsNumbers && /^\.?\d/.test(token)) return plainNumber(token);
    const isName = previous === "." || token.startsWith("#") && !/^#[\da-f]{3,8}$/i.test(token);
    return family === "style" && !isName ? token.toLowerCase() : token;
  });
}
function codeForm(code, language) {
  const family = FENCE_LANGUAGES.find(([, names]) => names.test(language))?.[0] ?? "other";
  if (family === "plain") return code.replace(/\s+/g, " ").trim();
  const source = (REWRITES[family] ?? []).reduce(
    (text, [pattern, replacement]) => text.replace(pattern, replacement),
    code
  );
  const tokens = respelled(tokensOf(source, family), family);
  if (family === "yaml") return tokens.join(" ").replace(/ ,(?= [\]}])/g, "");
  return withoutSeparators(family === "script" ? withoutNeedlessBrackets(tokens) : tokens).join(" ");
}

// src/plan/story-file/wording.ts
var SAME_MEANING = [
  [/\[[ xX]\]|[✅✓✔☑☐⬜]\uFE0F?/gu, ""],
  [/\\(?=[^\p{L}\p{N}])/gu, ""],
  [/_/g, "*"],
  [/'/g, '"'],
  [/\s+/g, " "],
  [/ ?\| ?/g, "|"],
  // Chinese and Japanese are wrapped between any two characters.
  [/(?<=[\u3001-\u9FFF\uFF01-\uFF60]) | (?=[\u3001-\u9FFF\uFF01-\uFF60])/g, ""]
];
function proseForm(lines) {
  const text = lines.map((line) => withoutMarkers(line).replace(/ #{1,6}$/, "")).join(" ");
  const plain = SAME_MEANING.reduce((done, [pattern, replacement]) => done.replace(pattern, replacement), text);
  return plain.trim().replace(/^\||\|$/g, "");
}
var FENCE = /(`{3,}|~{3,})[ \t]*([\w+#-]*)/;
var MARKDOWN_RULE = /^[-|:*_= ]*$/;
function readFence({ lines, kinds }, numbers, first) {
  const opening = FENCE.exec(lines[(numbers[first] ?? 0) - 1] ?? "");
  const [, marker = "```", language = ""] = opening ?? [];
  const margin = new RegExp(`^[ >]{0,${opening?.index ?? 0}}`);
  const body = [];
  let next = first + 1;
  while (kinds[(numbers[next] ?? 0) - 1] === LineKind.code) {
    const line = (lines[(numbers[next++] ?? 0) - 1] ?? "").replace(margin, "");
    if (/^\s*(`+|~+)$/.exec(line)?.[1]?.startsWith(marker)) break;
    body.push(line);
  }
  const text = /^(?:md|markdown)$/i.test(language) ? proseForm(body.filter((line) => !MARKDOWN_RULE.test(line))) : codeForm(body.join("\n"), language.toLowerCase());
  return [{ kind: "code", text: `\`\`\`${text}\`\`\`` }, next];
}
function commentOn(line) {
  const [opens, closes] = [line.indexOf("<!--"), line.lastIndexOf("-->")];
  return closes > opens ? line.slice(Math.max(opens, 0), closes) : line.slice(Math.max(opens, 0));
}
function passagesOf(document, numbers) {
  const { lines, visible, kinds, itemDepths } = document;
  const passages = [];
  const commented = [];
  let paragraph = [];
  let isInTable = false;
  const endParagraph = () => {
    if (paragraph.length > 0) passages.push({ kind: "prose", text: proseForm(paragraph) });
    paragraph = [];
  };
  for (let index = 0; index < numbers.length; ) {
    const at = (numbers[index] ?? 0) - 1;
    const kind = kinds[at];
    isInTable = kind === LineKind.tableDelimiter || isInTable && kind === LineKind.text && !itemDepths[at];
    const continuesParagraph = kind === LineKind.text && !itemDepths[at] && kinds[at - 1] !== LineKind.heading;
    if (!continuesParagraph || isInTable) endParagraph();
    if (kind === LineKind.code) {
      const [fence, next] = readFence(document, numbers, index);
      passages.push(fence);
      index = next;
      continue;
    }
    const [written = "", shown = ""] = [lines[at], visible[at]];
    const isText = kind === LineKind.text || kind === LineKind.heading;
    if (isText) paragraph.push(shown);
    if (written !== shown) commented.push(commentOn(written));
    index++;
  }
  endParagraph();
  if (commented.length > 0) passages.push({ kind: "comment", text: proseForm(commented) });
  return passages.filter(({ text }) => text !== "");
}

export {
  passagesOf
};
