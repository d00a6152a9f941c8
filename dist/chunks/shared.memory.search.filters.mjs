import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  howToSet,
  kebab
} from "./shared.memory.extract.facts.slug.mjs";
import {
  contentsOf,
  ownWords,
  partsOfAlternative,
  readSummaries,
  verdictOf
} from "./shared.memory.search.statements.mjs";
import {
  comparable,
  isEpicFault,
  isUnspaced,
  memoryError,
  readEntries,
  stemOf,
  stemsOf,
  withInnerWords,
  wordsOf
} from "./shared.memory.errors.mjs";
import {
  indexPath,
  isNamed,
  numberedId
} from "./shared.memory.conventions.mjs";
import {
  keyOf,
  parseMarkdown
} from "./shared.base.at-most.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";

// src/memory/search/filters.ts
function filterValuesOf(values) {
  return typeof values === "string" ? [values] : values ?? [];
}
function idAmong(entries, text) {
  const ids = entries.map(({ epicId }) => epicId);
  const [number, name] = [numberedId(text), kebab(text)];
  const known = [number, name].find((id2) => id2 && ids.includes(id2));
  const qualified = name.startsWith("epic-") ? ids.find((id2) => id2.endsWith(`-${name}`)) : void 0;
  const id = known ?? qualified ?? number ?? (ids.some(isNamed) && name);
  if (id) return id;
  throw usageError(`${JSON.stringify(text)} is not an epic id`, "Write it as EPIC-0061, 0061 or 61.");
}
function numberIn(value) {
  const digits = /\d+/.exec(value)?.[0];
  return digits ? String(Number(digits)) : "";
}
var FILTERS = [
  { option: "byTag", flag: "--by-tag", example: "security", keys: ["tags"], canonical: keyOf },
  {
    option: "byCapability",
    flag: "--by-capability",
    example: "billing.refunds",
    keys: ["capabilities-affected"],
    canonical: keyOf
  },
  { option: "byRule", flag: "--by-rule", example: "14", keys: ["rules-affected"], canonical: numberIn },
  { option: "byAdr", flag: "--by-adr", example: "ADR-0012", keys: ["adrs-referenced"], canonical: numberIn },
  {
    option: "byPattern",
    flag: "--by-pattern",
    example: "outbox",
    keys: ["patterns-introduced", "antipatterns-rejected"],
    canonical: keyOf
  }
];
function frontMatterFilter(filters) {
  const asked = FILTERS.flatMap(
    (filter) => filterValuesOf(filters[filter.option]).map((given) => ({ ...filter, given }))
  );
  const tests = asked.map(({ option, flag, example, keys, canonical, given }) => {
    const wanted = canonical(given);
    if (wanted === "")
      throw usageError(`${flag} cannot use ${JSON.stringify(given)}`, `Give a value such as ${example}.`);
    const matches = (value) => option === "byPattern" ? ` ${value} `.includes(` ${wanted} `) : value === wanted;
    return (frontMatter) => keys.flatMap((key) => frontMatter[key] ?? []).some((value) => matches(canonical(String(value))));
  });
  return tests.length > 0 ? (frontMatter) => tests.every((test) => test(frontMatter)) : void 0;
}

// src/memory/search/synonyms.ts
var GROUPS = [
  "delete remove erase apagar deletar remover remo\xE7\xE3o removal excluir",
  "clean cleanup limpar limpeza",
  "create criar cria\xE7\xE3o",
  "return devolver retornar",
  "retry retries attempt tentativa",
  "fail failure falha falhar",
  "error erro",
  "warn warning aviso alerta",
  "block bloquear bloqueia bloqueio",
  "abort cancel abortar cancelar",
  "disable desativar desabilitar desligar",
  "enable ativar habilitar",
  "mandatory required obrigat\xF3rio mandat\xF3rio",
  "forbid forbidden prohibit proibido proibir",
  "optional opcional",
  "default padr\xE3o",
  "name naming nome nomenclatura",
  "rename renomear",
  "keep preserve retain manter mantivemos preservar",
  "save store persist salvar guardar armazenar",
  "send dispatch enviar disparar despachar",
  "execute executar rodar",
  "check verify validate verificar validar",
  "fix repair corrigir corre\xE7\xE3o",
  "duplicate repeated duplicado repetido",
  "parallel concurrent paralelo concorrente",
  "serial sequential sequencial",
  "conflict collision conflito colis\xE3o",
  "outdated stale antigo desatualizado obsoleto",
  "score grade nota pontua\xE7\xE3o",
  "limit maximum limite m\xE1ximo",
  "owner responsible respons\xE1vel responsabilidade",
  "approve approval aprovar aprova\xE7\xE3o",
  "review revis\xE3o revisar",
  "file arquivo",
  "folder directory pasta diret\xF3rio",
  "story stories hist\xF3ria",
  "dependency depend\xEAncia",
  "security seguran\xE7a",
  "password senha",
  "user usu\xE1rio",
  "config configuration settings configura\xE7\xE3o",
  "cost price custo gasto",
  "upgrade update atualizar atualiza\xE7\xE3o",
  "bug defect defeito"
];
var byStem;
function synonymsOf(stem) {
  byStem ??= new Map(GROUPS.map(stemsOf).flatMap((stems) => stems.map((each) => [each, stems])));
  return [.../* @__PURE__ */ new Set([stem, ...byStem.get(stem) ?? []])];
}

// src/memory/search/query.ts
var MAX_TERMS = 64;
var ASKING = new Set(
  stemsOf(
    "decide decided decision choose chose chosen pick picked consider considered reject use used using happen happens get gets ever instead many much kind way decidimos decisao escolhemos usamos usar acontece posso quantas quantos"
  )
);
function patternOf(term) {
  if (!/^\w/.test(term)) return term;
  const isWhole = term.length < 4 || /\d$/.test(term);
  return `(?<![a-z\\d])${term}${isWhole ? "(?=s?(?![a-z\\d]))" : ""}`;
}
function parseQuery(text) {
  const meaningful = stemsOf(text);
  const subject = meaningful.filter((stem) => !ASKING.has(stem));
  const stems = [subject, meaningful].find((found) => found.length > 0) ?? wordsOf(comparable(text)).map(stemOf);
  const termOf = /* @__PURE__ */ new Map();
  for (const stem of [...new Set(stems)].slice(0, MAX_TERMS)) {
    if (!termOf.has(stem)) for (const spelling of synonymsOf(stem)) termOf.set(spelling, stem);
  }
  const spellings = [...termOf.keys()];
  const pairs = spellings.filter(isUnspaced);
  const words = spellings.filter((word) => !isUnspaced(word)).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(words.map(patternOf).join("|") || "(?!)", "g");
  const termsIn = (content) => [
    ...(content.match(pattern) ?? []).map((spelling) => termOf.get(spelling) ?? spelling),
    ...pairs.filter((pair) => content.includes(pair))
  ];
  return { terms: [...new Set(termOf.values())], termsIn };
}

// src/memory/search/ranking.ts
var SATURATION = 1.2;
var LENGTH_WEIGHT = 0.75;
var USUAL_LENGTH = 300;
var USUAL_STATEMENTS = 10;
var RECORD_BOOST = 1.25;
var IN_TITLE = 0.7;
var IN_EPIC = 0.7;
var LEAST_SHARE = { one: 0.3, several: 0.22 };
var MOST_TERMS_FOR_ONE_MATCH = 3;
function matchOf(summary, query) {
  const contents = contentsOf(summary.text);
  const inTitle = new Set(query.termsIn(comparable(contents.title)));
  const lines = contents.statements.map((statement) => ({ statement, found: query.termsIn(comparable(withInnerWords(ownWords(statement)))) })).filter(({ found }) => found.length > 0);
  const anywhere = /* @__PURE__ */ new Map();
  for (const term of /* @__PURE__ */ new Set([...inTitle, ...lines.flatMap(({ found }) => found)])) {
    const having = lines.filter(({ found }) => found.includes(term)).length;
    anywhere.set(term, having / (having + 1 + contents.statements.length / USUAL_STATEMENTS));
  }
  return anywhere.size > 0 ? { summary, contents, lines, inTitle, anywhere } : void 0;
}
function scoreOf({ inTitle, anywhere }, line, weights) {
  const length = line ? ownWords(line.statement).length : 0;
  const damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * length / USUAL_LENGTH);
  const boost = line?.statement.kind === "prose" ? 1 : RECORD_BOOST;
  let score = 0;
  for (const [term, aboutness] of anywhere) {
    const times = line?.found.filter((found) => found === term).length ?? 0;
    const inLine = boost * times * (SATURATION + 1) / (times + damping);
    const worth = inTitle.has(term) ? IN_TITLE + inLine / 2 : inLine;
    score += (worth + IN_EPIC * aboutness) * (weights.get(term) ?? 0);
  }
  return score;
}
function sumOf(terms, weights) {
  return [...terms].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
}
function matchesWell({ inTitle, lines, anywhere }, weights) {
  const whole = sumOf(weights.keys(), weights);
  const groups = inTitle.size > 0 ? [[...anywhere.keys()]] : lines.map(({ found }) => found);
  return groups.some((found) => {
    const terms = new Set(found);
    if (terms.size < 2 && weights.size > MOST_TERMS_FOR_ONE_MATCH) return false;
    return sumOf(terms, weights) / whole >= (terms.size > 1 ? LEAST_SHARE.several : LEAST_SHARE.one);
  });
}
function decisionFirst(lines, query) {
  const parts = lines[0]?.kind === "alternative" && partsOfAlternative(lines[0]);
  if (!parts) return lines;
  const termsIn = (text) => new Set(query.termsIn(comparable(withInnerWords(text)))).size;
  const namesTitle = termsIn(parts.under) === query.terms.length && termsIn(parts.own) < query.terms.length;
  const decision = lines.find(({ kind, text }) => kind === "decision" && text.startsWith(`**${parts.under}**`));
  return namesTitle && decision ? [decision, ...lines.filter((line) => line !== decision)] : lines;
}
async function rank(summaries, query) {
  const matches = [];
  let total = 0;
  for await (const summary of summaries) {
    const match = matchOf(summary, query);
    if (match) matches.push(match);
    total++;
  }
  const weights = /* @__PURE__ */ new Map();
  for (const term of query.terms) {
    const having = matches.filter(({ anywhere }) => anywhere.has(term)).length;
    weights.set(term, Math.log(1 + total / Math.max(having, 1)));
  }
  const scored = matches.filter((match) => matchesWell(match, weights)).map((match) => {
    const lines = match.lines.map((line) => ({ ...line, score: scoreOf(match, line, weights) }));
    lines.sort((a, b) => b.score - a.score);
    return { ...match, lines, score: lines[0]?.score ?? scoreOf(match, void 0, weights) };
  });
  return scored.reverse().sort((a, b) => b.score - a.score).map(({ summary, contents, lines }) => ({
    summary,
    contents,
    lines: decisionFirst(
      lines.map(({ statement }) => statement),
      query
    )
  }));
}

// src/memory/search/search.ts
function linesToShow({ contents, lines }) {
  if (lines.length > 0) return lines;
  const { statements, title, titleLine } = contents;
  const records = statements.filter(({ kind }) => kind !== "prose");
  return records.length > 0 ? records : [statements[0] ?? { line: titleLine || 1, text: title, kind: "prose" }];
}
async function unranked(summaries) {
  const all = [];
  for await (const summary of summaries) all.push({ summary, contents: contentsOf(summary.text), lines: [] });
  return all;
}
function hitsOf(ranked, allLines = false) {
  const { epicId, path } = ranked.summary;
  const { title } = ranked.contents;
  return linesToShow(ranked).slice(0, allLines ? void 0 : 1).map((statement) => {
    const verdict = verdictOf(statement);
    return { epicId, title, path, line: statement.line, text: statement.text, ...verdict && { verdict } };
  });
}
async function searchMemory(files, outDir, options = {}, { configOnly } = {}) {
  const { query = "", limit = 10 } = options;
  if (!Number.isInteger(limit) || limit < 1)
    throw usageError("the limit is not a whole number above 0", "Give one, as in --limit 20.");
  const passes = frontMatterFilter(options);
  const listed = await readEntries(files, outDir);
  if (!listed) {
    const fix = `Run \`epicycle retro-seed\` to summarise the complete epics, or ${howToSet("out-dir", configOnly)}.`;
    throw memoryError("INDEX_NOT_FOUND", { message: `there is no ${indexPath(outDir)}`, fix });
  }
  const epicIds = filterValuesOf(options.byEpic).map((text) => idAmong(listed, text));
  const result = { hits: [], warnings: [] };
  const entries = listed.filter(
    (entry) => entry.indexable && (!entry.archived || options.includeArchived) && epicIds.every((id) => id === entry.epicId)
  );
  const summaries = readSummaries(files, outDir, entries, (message) => result.warnings.push(message));
  const ranking = query.trim() === "" ? await unranked(summaries) : await rank(summaries, parseQuery(query));
  const frontMatter = passes && await import("./markdown.front-matter.mjs");
  let found = 0;
  for (const ranked of ranking) {
    const { path, text } = ranked.summary;
    try {
      if (frontMatter && !passes(frontMatter.readFrontMatter(parseMarkdown(text, path)))) continue;
      for (const hit of hitsOf(ranked, options.allLines)) result.hits.push(hit);
      if (++found === limit) break;
    } catch (error) {
      if (!isEpicFault(error)) throw error;
      result.warnings.push(`${path} was not searched: ${error.message}`);
    }
  }
  return result;
}

export {
  idAmong,
  searchMemory
};
