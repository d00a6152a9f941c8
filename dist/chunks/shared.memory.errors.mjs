import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readText
} from "./shared.base.config.mjs";
import {
  LineKind,
  splitRow,
  titleKey
} from "./shared.markdown.containers.mjs";
import {
  joinInside
} from "./shared.base.paths.mjs";
import {
  fieldAt,
  parseField,
  withoutMarkers
} from "./shared.markdown.fields.mjs";
import {
  keyOf,
  normalizeText
} from "./shared.base.remembered.mjs";
import {
  GENERATED_MARKER,
  REFINED_MARKER,
  indexPath,
  summaryName
} from "./shared.memory.conventions.mjs";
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

// src/memory/stored-summary.ts
import { posix } from "node:path";

// src/memory/extract/file-fields.ts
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

// src/memory/extract/vocabulary.ts
var HEADINGS = {
  // In order of preference.
  why: [
    ...["problema", "visao problema", "visao e problema", "contexto", "contexto escopo", "contexto e escopo"],
    ...["visao geral", "problem", "problem statement", "why", "motivation", "goal context", "context"],
    ...["business objective", "overview", "summary"],
    ...["motivacao", "objetivo", "resumo", "goal", "purpose", "background"]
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
var HYPOTHESIS_WORDS = /\b(?:hipoteses?|hypothes[ie]s)\b/;
var LOCKED_DECISIONS = "locked decisions";
var UNSETTLED_WORDS = /\b(?:open|pending|to be|to make|needed|abert[ao]s?|pendentes?|a tomar)\b/;
var ASIDE_HEADINGS = /^(?:open (?:questions|decisions)|(?:questoes|perguntas|decisoes) (?:em aberto|abertas|pendentes)|pending decisions|references|referencias|links|notes?|notas?|observacoes|compar\w+|(?:matriz|tabela|quadro) (?:de )?(?:compar\w+|decisao)|(?:comparison|decision) (?:matrix|table|drivers)|criteri\w+(?: de avaliacao)?|(?:okrs?|kpis?)(?: .*)?)$/;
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
    "fases de execucao.*|metricas de sucesso.*|success metrics|change history|tech context snapshot"
  ].join("|")})$`
);

// src/memory/extract/dates.ts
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

// src/memory/stored-summary.ts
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

export {
  memoryError,
  isEpicFault,
  describingFields,
  HEADINGS,
  headingsWith,
  HYPOTHESIS_WORDS,
  LOCKED_DECISIONS,
  UNSETTLED_WORDS,
  ASIDE_HEADINGS,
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
  isCalendarDate,
  newest,
  newestDateField,
  validDate,
  entrySummaryPath,
  readStoredSummary,
  summaryPath,
  readExisting
};
