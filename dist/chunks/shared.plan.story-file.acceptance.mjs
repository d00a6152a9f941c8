import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LineKind,
  PROOF_MATRIX_TITLES,
  RUNTIME_SECTIONS,
  findSections,
  hasTitle,
  linesWhere,
  titleKey,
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

// src/plan/story-file/acceptance.ts
var ACCEPTANCE_TITLES = [
  "Acceptance, Acceptance Criteria, Acceptance Criterion, Acceptance Tests, Acceptance Scenarios, Acceptance Checklist, Acceptance Conditions, Acceptance Items, AC, ACs",
  "Definition of Done, DoD, Done when, Done Criteria, Done means, Success Criteria, Exit Criteria, Completion Criteria, Conditions of Satisfaction",
  "Akzeptanz, Akzeptanzkriterien, Abnahme, Abnahmekriterien, Erfolgskriterien, Fertig wenn",
  "Acceptation, Crit\xE8res d'acceptation, Crit\xE8res d'acceptance, Crit\xE8res de r\xE9ussite, Crit\xE8res de succ\xE8s, D\xE9finition de termin\xE9, D\xE9finition de fini",
  "Aceptaci\xF3n, Criterios de aceptaci\xF3n, Criterios de \xE9xito, Definici\xF3n de hecho, Definici\xF3n de terminado",
  "Aceite, Aceita\xE7\xE3o, Crit\xE9rios de aceite, Crit\xE9rios de aceita\xE7\xE3o, Crit\xE9rios de sucesso, Defini\xE7\xE3o de pronto, Defini\xE7\xE3o de feito",
  "Accettazione, Criteri di accettazione, Criteri d'accettazione, Criteri di successo, Definizione di fatto",
  "Acceptatie, Acceptatiecriteria, Succescriteria, Klaar wanneer",
  "Kryteria akceptacji, Kryteria odbioru, Kryteria sukcesu, Definicja uko\u0144czenia",
  "\u041F\u0440\u0438\u0451\u043C\u043A\u0430, \u041A\u0440\u0438\u0442\u0435\u0440\u0438\u0438 \u043F\u0440\u0438\u0451\u043C\u043A\u0438, \u041A\u0440\u0438\u0442\u0435\u0440\u0438\u0438 \u0433\u043E\u0442\u043E\u0432\u043D\u043E\u0441\u0442\u0438, \u041A\u0440\u0438\u0442\u0435\u0440\u0438\u0438 \u0443\u0441\u043F\u0435\u0445\u0430, \u041E\u043F\u0440\u0435\u0434\u0435\u043B\u0435\u043D\u0438\u0435 \u0433\u043E\u0442\u043E\u0432\u043D\u043E\u0441\u0442\u0438",
  "\u041A\u0440\u0438\u0442\u0435\u0440\u0456\u0457 \u043F\u0440\u0438\u0439\u043C\u0430\u043D\u043D\u044F, \u041A\u0440\u0438\u0442\u0435\u0440\u0456\u0457 \u043F\u0440\u0438\u0439\u043D\u044F\u0442\u0442\u044F, \u041A\u0440\u0438\u0442\u0435\u0440\u0456\u0457 \u0433\u043E\u0442\u043E\u0432\u043D\u043E\u0441\u0442\u0456",
  "Kabul kriterleri, Kabul \xF6l\xE7\xFCtleri, Ba\u015Far\u0131 kriterleri, Bitti tan\u0131m\u0131",
  "Acceptanskriterier, Acceptkriterier, Akseptansekriterier",
  "Akcepta\u010Dn\xED krit\xE9ria",
  "Kriteria penerimaan",
  "Ti\xEAu ch\xED ch\u1EA5p nh\u1EADn, Ti\xEAu ch\xED nghi\u1EC7m thu",
  "\u9A8C\u6536, \u9A8C\u6536\u6807\u51C6, \u9A8C\u6536\u6761\u4EF6, \u9A8C\u6536\u51C6\u5219, \u5B8C\u6210\u6807\u51C6, \u5B8C\u6210\u5B9A\u4E49, \u6210\u529F\u6807\u51C6, \u9A57\u6536, \u9A57\u6536\u6A19\u6E96, \u9A57\u6536\u689D\u4EF6",
  "\u53D7\u3051\u5165\u308C\u57FA\u6E96, \u53D7\u3051\u5165\u308C\u6761\u4EF6, \u53D7\u5165\u57FA\u6E96, \u53D7\u5165\u6761\u4EF6, \u5B8C\u4E86\u6761\u4EF6, \u5B8C\u4E86\u306E\u5B9A\u7FA9, \u6210\u529F\u57FA\u6E96",
  "\uC778\uC218 \uAE30\uC900, \uC778\uC218 \uC870\uAC74, \uC218\uC6A9 \uAE30\uC900, \uC218\uB77D \uAE30\uC900, \uC2B9\uC778 \uAE30\uC900, \uC644\uB8CC \uC870\uAC74, \uC644\uB8CC \uAE30\uC900, \uC644\uB8CC\uC758 \uC815\uC758"
];
var compactKey = (title) => titleKey(title).replaceAll(" ", "");
var ACCEPTANCE_KEYS = new Set(ACCEPTANCE_TITLES.flatMap((row) => row.split(", ")).map(compactKey));
var KEPT_BY_PASSES = [...PROOF_MATRIX_TITLES, "Locked Decisions", ...RUNTIME_SECTIONS];
function hasAcceptanceTitle({ title }) {
  const [name = ""] = title.split(/[(（:：/]| [-–—&] /, 1);
  return ACCEPTANCE_KEYS.has(compactKey(name)) && !/proof matrix/i.test(title);
}
function isInRuntimeSection({ parent }) {
  if (!parent || !parent.parent && parent.level === 1) return false;
  return RUNTIME_SECTIONS.some((title) => hasTitle(parent, titleKey(title))) || isInRuntimeSection(parent);
}
function acceptanceSections({ document }) {
  return document.sections.filter((section, index) => {
    const isStoryTitle = index === 0 && section.level === 1;
    return !isStoryTitle && hasAcceptanceTitle(section) && !isInRuntimeSection(section);
  });
}
function acceptanceLines(story) {
  const inAcceptance = new Uint8Array(story.document.end);
  for (const section of acceptanceSections(story)) inAcceptance.fill(1, section.start, section.end);
  for (const section of KEPT_BY_PASSES.flatMap((title) => findSections(story, title))) {
    if (inAcceptance[section.line]) inAcceptance.fill(0, section.line, section.end);
  }
  return linesWhere(story.document, story.document, (line) => inAcceptance[line] === 1);
}
function acceptanceOf(story) {
  const passages = passagesOf(story.document, acceptanceLines(story));
  return passages.map(({ kind, text }) => kind === "comment" ? `<!-- ${text}` : text).join(" ");
}

export {
  passagesOf,
  acceptanceSections,
  acceptanceLines,
  acceptanceOf
};
