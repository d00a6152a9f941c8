import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  GENERATED_MARKER,
  REFINED_MARKER,
  indexPath,
  summaryName,
  toEntry
} from "./shared.memory.conventions.mjs";
import {
  LineKind,
  fieldAt,
  fold,
  joinInside,
  keyOf,
  normalizeText,
  parseField,
  readText,
  splitRow,
  titleKey,
  withoutMarkers
} from "./shared.base.at-most.mjs";
import {
  EpicycleError,
  isFileFault
} from "./shared.base.errors.mjs";

// src/memory/errors.ts
var MEMORY_EXIT = {
  EPIC_NOT_FOUND: 1,
  INDEX_NOT_FOUND: 1,
  SCHEMA_VIOLATION: 2,
  MEMORY_SUMMARY_TOO_LONG: 3,
  EXTRACTION_FAILED: 4,
  INDEX_LOCK_TIMEOUT: 5,
  TEMPLATE_VERSION_MISMATCH: 6,
  MANUAL_REFINEMENT_PRESENT: 7
};
function memoryError(code, details) {
  return new EpicycleError({ ...details, code, exitCode: MEMORY_EXIT[code] });
}
function isEpicFault(error) {
  return isFileFault(error) || error instanceof EpicycleError && Object.hasOwn(MEMORY_EXIT, error.code);
}

// src/memory/index/index-entries.ts
var HEADER = /^(?:schemaVersion: "[\d.]+"\n)?entries:$/;
var ENTRY_LINE = /^ {2}([- ]) ([a-z][a-z-]{0,60}): (?:"([\w .-]*)"|(\w[\w.-]*))$/;
function plainEntries(text, file) {
  const header = [];
  const entries = [];
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    if (/^ *(?:#.*)?$/.test(line)) continue;
    const [, dash, key, quoted, bare = ""] = ENTRY_LINE.exec(line) ?? [];
    if (dash === "-") entries.push({ line: index + 1, values: /* @__PURE__ */ new Map() });
    const values = entries.at(-1)?.values;
    if (!values) header.push(line);
    else if (!key || values.has(key)) return void 0;
    else values.set(key, quoted ?? (/^(?:null|Null|NULL)$/.test(bare) ? null : bare));
  }
  if (!HEADER.test(header.join("\n"))) return void 0;
  return entries.map(({ line, values }) => toEntry((key) => values.get(key) ?? null, file, line));
}
async function readEntries(files, outDir) {
  const path = indexPath(outDir);
  const text = await readText(files, path);
  if (text === void 0) return void 0;
  return plainEntries(text, path) ?? (await import("./memory.index.index-file.mjs")).parseIndex(Buffer.from(text), path).entries;
}

// src/memory/extract/vocabulary.ts
var HEADINGS = {
  // In order of preference.
  why: [
    ...["problema", "visao problema", "visao e problema", "contexto", "contexto escopo", "contexto e escopo"],
    ...[
      "visao geral",
      "problem",
      "problem statement",
      "context and problem statement",
      "why",
      "motivation",
      "goal context",
      "context"
    ],
    ...["business objective", "overview", "summary"],
    ...["motivacao", "objetivo", "resumo", "goal", "purpose", "background", "introduction", "description"]
  ],
  // Besides any title that has one of HYPOTHESIS_WORDS in it.
  hypothesis: [],
  decisions: [
    ...["decision rationale", "decisoes", "decisoes arquiteturais", "decisoes arquitetonicas", "decisoes de design"],
    ...["decisoes de arquitetura", "decisoes tecnicas", "decisions", "architecture decisions", "design decisions"],
    ...["architectural decisions", "key decisions", "technical decisions", "locked decisions"],
    ...["decisoes chave", "decisoes tomadas", "decisao arquitetural", "registro de decisoes", "racional das decisoes"],
    ...["decisions taken", "decisions made", "decision log", "key design decisions"]
  ],
  alternatives: [
    ...["alternativas", "alternativas consideradas", "alternativas avaliadas", "alternativas descartadas"],
    ...["alternativas rejeitadas", "alternatives", "alternatives considered", "alternatives rejected"],
    ...["rejected alternatives", "considered alternatives", "options considered", "considered options"],
    ...["alternativas analisadas", "opcoes consideradas", "opcoes avaliadas", "alternatives evaluated"]
  ]
};
function headingsWith(extra) {
  const merged = (kind) => [...HEADINGS[kind], ...(extra[kind] ?? []).map(titleKey)];
  return {
    why: merged("why"),
    hypothesis: merged("hypothesis"),
    decisions: merged("decisions"),
    alternatives: merged("alternatives")
  };
}
var WEIGHED = "considered|evaluated|explored|compared|rejected|consideradas|avaliadas|analisadas|descartadas|rejeitadas";
var QUALIFIED_ALTERNATIVES = new RegExp(
  `^(?:\\w+ ){0,2}(?:alternatives|alternativas)(?: \\w+){0,3}$|^(?:\\w+ ){0,2}(?:options|approaches|opcoes|abordagens)(?: \\w+)? (?:${WEIGHED})$|^(?:${WEIGHED}) (?:options|approaches|ideas|designs)$|^(?:rejected|rejeitadas|descartadas)$`
);
var QUALIFIED_DECISIONS = /^(?!.*\b(?:no|of|on|for|to|the|record|log|make|track|review)\b)(?:\w+ ){1,3}decisions$|^summary of decisions$|^decisoes (?:de |do |da )?\w+$/;
var OVERTURNED_DECISIONS = /^(?:rejected|superseded|reverted|reversed|withdrawn|abandoned|discarded|deprecated|obsolete) (?:\w+ )?decisions$|^decisions (?:rejected|superseded|reverted|not taken)$|^decisoes (?:rejeitadas|descartadas|substituidas|superadas|revogadas)$/;
var PROS_AND_CONS = /^(?:pros and cons|pros cons|pros e contras)(?: of| das)(?: the)? (?:options|opcoes|alternatives|alternativas)$/;
var LOG_HEADINGS = /\b(?:review|progress|session|feedback|change|debug) log\b|^(?:senior developer|code) review\b|^refinement verdict\b/;
var REVIEW_VERDICT = /^(?:approved?|aprovad[oa]|request changes|changes requested|go|no go|pass|fail|blocked)(?: \w+){0,2}$/;
var OUT_OF_SCOPE = /^(?:out of scope|non goals|not in scope|(?:fora|excluido) d[eo] escopo|nao objetivos)\b/;
var HYPOTHESIS_WORDS = /\b(?:hipoteses?|hypothes[ie]s)\b/;
var LOCKED_DECISIONS = "locked decisions";
var UNSETTLED_WORDS = /\b(?:open|pending|to be|to make|needed|abert[ao]s?|pendentes?|a tomar|deferred|unresolved|outstanding|future|undecided)\b/;
var ASIDE_HEADINGS = /^(?:open (?:questions|decisions)|(?:questoes|perguntas|decisoes) (?:em aberto|abertas|pendentes)|pending decisions|references|referencias|links|confirmation|more information|notes?|notas?|observacoes|compar\w+|(?:matriz|tabela|quadro) (?:de )?(?:compar\w+|decisao)|(?:comparison|decision) (?:matrix|table|drivers)|criteri\w+(?: de avaliacao)?|(?:okrs?|kpis?)(?: .*)?)$/;
var DETAIL_LABELS = /^(?:pros|cons|contras|vantagens|desvantagens|descricao|description|status|veredito|verdict|chosen|escolhida|notes?|notas?|date|data|owner)$/;
var PATTERN_WORDS = /(?<!\banti |\bpor )\b(?:padrao|padroes|patterns?|convencao|convencoes|conventions?)\b/;
var ANTI_PATTERN_WORDS = /\b(?:anti ?padrao|anti ?padroes|anti ?patterns?|rejeitad[oa]s?|evitar|rejected|avoid)\b/;
var REJECTION_WORDS = /\b(?:rejeit|rejeic|descart|reject|discard|ruled out|dropped)/;
var STATUS_FIELDS = /* @__PURE__ */ new Set([
  "status",
  "final status",
  "status final",
  "epic status",
  "overall status",
  "status do epico"
]);
var RESULT_FIELDS = /^(?:(?:final|epic|overall|gate|execution) )?(?:status|outcome|result|resultado|verdict|veredito|overall|gate)(?: (?:final|geral|do epico|da execucao))?$/;
var COMPLETE_WORDS = /^(?:concluida|concluido|done|completed?|closed)\b/;
var FAILURE_WORDS = /\b(?:fail|failed|failures?|falhas?|falhou|partial|partially|parcial|parcialmente|incomplete|incomplet[oa]|aborted|abortad[oa]|blocked|bloquead[oa]|no go|in progress|em andamento|not completed?|not done|nao concluid[oa])\b/;
var SLUG_FIELDS = /* @__PURE__ */ new Set(["slug", "feature slug", "epic slug"]);
var DATE_FIELDS = /^(?:(?:last |ultima |execution )?(?:date|data|created|criado|updated|atualizado|atualizacao|start|started|iniciado|inicio|finish|finished|finalizado|executed|completed|concluido|closed|encerrado|generated)(?: (?:at|on|em|date))?|completion date|data de (?:criacao|conclusao|atualizacao|inicio|encerramento))$/;
var METADATA_FIELDS = /* @__PURE__ */ new Set([
  ...STATUS_FIELDS,
  ...SLUG_FIELDS,
  ...["chave jira", "jira", "jira key", "id", "epic id", "epico id", "autor", "author", "owner", "versao", "version"],
  ...["branch", "prioridade", "priority", "depende de", "depends on", "blocks", "bloqueia", "requires capabilities"]
]);
var DEPENDENCY_WORDS = {
  prerequisites: {
    fields: ["depende de", "depends on", "blocked by", "bloqueado por"],
    headings: /^(?:blocked by epics|dependencias cross epic|cross epic dependencies)\b/
  },
  dependants: { fields: ["blocks", "bloqueia"], headings: /^(?:blocks|bloqueia)\b/ }
};
var BOILERPLATE_HEADINGS = new RegExp(
  `^(?:${[
    "(?:global )?definition of (?:ready|done).*",
    "(?:definicoes de qualidade|quality gates|acceptance criteria|criterios? de (?:aceite|aceitacao|sucesso))(?: glob.*| gherkin.*| do epico.*)?",
    "seguranca|security|observabilidade|observability|performance|testing|tests|testes|documentation|documentacao",
    "(?:smoke )?test (?:strategy|plan)|estrategia de testes?|rollout|release plan|non functional requirements",
    "architecture|arquitetura|packages.*|contratos endpoints|contracts endpoints|materializacao solid",
    "(?:domain|application) layer|adapter (?:in|out)bound|infrastructure|targets resources",
    "(?:cross epic |technical )?dependencies|dependencias(?: (?:cross epic|tecnicas|estruturais|file footprint))?",
    "blocked by epics|blocks.*|in flight reference allowance|inherited rnfs|file footprint.*|branching epic.*",
    "(?:regras|cross cutting|business rules|rules aplicaveis|governance rules|regra \\d|rule \\d).*",
    "riscos?(?: .*)?|risks?(?: .*)?|personas?(?: .*)?|stakeholders.*|okrs.*|refinement verdict",
    "(?:anexos e )?referencias.*|references|origem.*|indice de historias.*|story index|stories|story tracker",
    // The templates of OpenSpec, spec-kit, Kiro, BMAD, Backlog.md and MADR.
    "migration plan|rollback plan|what changes|(?:new |modified )?capabilities|impact|goals non goals|open questions",
    "user scenarios.*|(?:functional )?requirements(?: mandatory)?|success criteria.*|key entities.*|edge cases|assumptions",
    "error handling|testing strategy|data models?|components and interfaces|correctness properties|glossary",
    "implementation (?:plan|notes)|final summary|dev notes|decision (?:drivers|outcome)|consequences",
    "fases de execucao.*|metricas de sucesso.*|success metrics|change history|tech context snapshot"
  ].join("|")})$`
);

// src/memory/extract/facts/file-fields.ts
var NEXT_FIELD = new RegExp("(?: [|\xB7] | )(?=\\*\\*[^*:]{1,40}(?::\\*\\*|\\*\\*:))| [|\xB7] (?=\\p{Lu}[\\p{L} ]{1,30}: )", "u");
var known = /* @__PURE__ */ new WeakMap();
function fieldsOnLine(document, line) {
  const kind = document.kinds[line - 1];
  const text = (kind === LineKind.frontMatter ? document.lines[line - 1] : document.visible[line - 1]) ?? "";
  if (text.startsWith("|")) {
    const [label, value, ...more] = document.kinds[line] === LineKind.tableDelimiter || text.length > 200 ? [] : splitRow(text);
    return label && value && more.length === 0 ? [{ key: keyOf(label.text), value: value.text, emphasised: false, line }] : [];
  }
  if (!text.includes(":") || !parseField(text)) return [];
  return withoutMarkers(text).split(NEXT_FIELD).flatMap((piece) => parseField(piece) ?? []).map((field) => fieldAt(field, line));
}
function describingFields(document) {
  const cached = known.get(document);
  if (cached) return cached;
  const fields = [];
  for (let line = 1; line < document.end; line++) for (const field of fieldsOnLine(document, line)) fields.push(field);
  for (const { key, start, ownEnd, line } of document.sections) {
    const first = document.visible.slice(start - 1, Math.min(ownEnd, start + 3) - 1).find(Boolean) ?? "";
    if (first && !first.startsWith("|")) fields.push({ key, value: withoutMarkers(first), emphasised: false, line });
  }
  known.set(
    document,
    fields.sort((a, b) => a.line - b.line)
  );
  return fields;
}

// src/memory/extract/facts/dates.ts
function isCalendarDate(text) {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(`${text}T00:00:00Z`) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}
function newest(dates) {
  return dates.reduce((best, date) => date && date > (best ?? "") ? date : best, null);
}
function newestDateField(documents) {
  const values = documents.flatMap(describingFields).filter(({ key }) => DATE_FIELDS.test(key));
  const dates = values.flatMap(({ value }) => value.match(/(?<!\d)\d{4}([-/])\d\d\1\d\d(?!\d)/g) ?? []);
  return newest(dates.map((date) => date.replaceAll("/", "-")).filter(isCalendarDate));
}

// src/memory/summary/stored-summary.ts
import { posix } from "node:path";
function scalar(frontMatter, key) {
  return new RegExp(`^${key}: *["']?([\\w.-]+)`, "m").exec(frontMatter)?.[1];
}
function validDate(text) {
  return text && isCalendarDate(text) ? text : null;
}
function entrySummaryPath(outDir, entry) {
  return joinInside(outDir, entry.summaryPath, { file: indexPath(outDir), line: entry.line });
}
async function readStoredSummary(files, path) {
  const raw = await readText(files, path);
  if (raw === void 0) return void 0;
  const text = raw.replace(/\r\n?/g, "\n");
  const marker = REFINED_MARKER.exec(normalizeText(text));
  const frontMatter = text.slice(0, Math.max(text.indexOf("\n---", text.indexOf("---")), 0));
  return {
    path,
    text,
    origin: marker ? "refined" : GENERATED_MARKER.test(text) ? "generated" : "foreign",
    markerLine: marker?.input.slice(0, marker.index).split("\n").length,
    version: scalar(frontMatter, "summary-version"),
    edition: Number(GENERATED_MARKER.exec(text)?.[1] ?? 1),
    created: validDate(scalar(frontMatter, "created")),
    lastUpdated: validDate(scalar(frontMatter, "last-updated"))
  };
}
function summaryPath(outDir, epicId) {
  return posix.join(outDir, summaryName(epicId));
}
async function readExisting(files, outDir, epicId, entry) {
  const paths = /* @__PURE__ */ new Set([summaryPath(outDir, epicId), ...entry ? [entrySummaryPath(outDir, entry)] : []]);
  for (const path of paths) {
    const stored = await readStoredSummary(files, path);
    if (stored) return { stored, entry };
  }
  return { stored: void 0, entry };
}

// src/memory/search/words.ts
var STOP_WORDS = new Set(
  "a about after all also an and any are as at be because been before but by can could did do does each for from had has have how if in into is it its may more must no not of on once one only or our should so than that the their them then there these they this those to under was we were what when where which while who why will with without would you antes ao aos apenas apos as ate cada com como da das de deve devem do dos e ela ele em entre era essa esse esta este foi ha isso ja mais mas mesmo na nao nas nem no nos o onde os ou para pela pelo pode por porque quais qual quando que quem sao se sem ser seu so sobre sua tem ter toda todas todo todos um uma".split(" ")
);
var SUFFIXES = "amentos imentos amento imento amente ations acoes ation mente ings acao ando endo indo amos emos imos ados adas idos idas coes ado ada ido ida cao ing ies ied ar er ir am em ou os as es ed ly a e o s y".split(" ");
var MIN_STEM_LENGTH = 4;
function stemOf(word) {
  const suffix = SUFFIXES.find((ending) => word.length - ending.length >= MIN_STEM_LENGTH && word.endsWith(ending));
  if (suffix === "s" && !word.endsWith("ss")) return stemOf(word.slice(0, -1));
  if (suffix) return word.slice(0, -suffix.length);
  return word.length > 2 && /[^s]s$/.test(word) ? word.slice(0, -1) : word;
}
var UNSPACED = new RegExp("\\p{sc=Han}+|[\\p{sc=Katakana}\u30FC]+|\\p{sc=Hiragana}+|[\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}]+", "gu");
var BEYOND_LATIN = /[\u0E00-\u1FFF\u3000-\uD7FF]/;
function isUnspaced(text) {
  return BEYOND_LATIN.test(text) && text.search(UNSPACED) >= 0;
}
function comparable(text) {
  const folded = fold(text);
  return BEYOND_LATIN.test(folded) ? folded.normalize("NFC") : folded;
}
function withInnerWords(text) {
  const inner = text.match(/(?<=[a-z])[A-Z][a-z]{2,}/g);
  return inner ? `${text} ${inner.join(" ")}` : text;
}
function pairsOf(run) {
  if (new RegExp("\\p{sc=Hiragana}", "u").test(run)) return " ";
  const characters = [...run];
  const pairs = characters.slice(1).map((character, index) => `${characters[index]}${character}`);
  return ` ${pairs.join(" ") || run} `;
}
function wordsOf(text) {
  return comparable(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
function stemsOf(text) {
  return wordsOf(isUnspaced(text) ? text.normalize("NFC").replace(UNSPACED, pairsOf) : text).filter((word) => !STOP_WORDS.has(word)).map(stemOf);
}

export {
  memoryError,
  isEpicFault,
  plainEntries,
  readEntries,
  HEADINGS,
  headingsWith,
  QUALIFIED_ALTERNATIVES,
  QUALIFIED_DECISIONS,
  OVERTURNED_DECISIONS,
  PROS_AND_CONS,
  LOG_HEADINGS,
  REVIEW_VERDICT,
  OUT_OF_SCOPE,
  HYPOTHESIS_WORDS,
  LOCKED_DECISIONS,
  UNSETTLED_WORDS,
  ASIDE_HEADINGS,
  DETAIL_LABELS,
  PATTERN_WORDS,
  ANTI_PATTERN_WORDS,
  REJECTION_WORDS,
  STATUS_FIELDS,
  RESULT_FIELDS,
  COMPLETE_WORDS,
  FAILURE_WORDS,
  SLUG_FIELDS,
  DATE_FIELDS,
  METADATA_FIELDS,
  DEPENDENCY_WORDS,
  BOILERPLATE_HEADINGS,
  describingFields,
  isCalendarDate,
  newest,
  newestDateField,
  stemOf,
  isUnspaced,
  comparable,
  withInnerWords,
  wordsOf,
  stemsOf,
  validDate,
  entrySummaryPath,
  readStoredSummary,
  summaryPath,
  readExisting
};
