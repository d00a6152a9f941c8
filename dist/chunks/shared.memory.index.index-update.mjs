import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  howToSet,
  kebab,
  shortId
} from "./shared.memory.extract.facts.slug.mjs";
import {
  isWithinLimits,
  parseIndex,
  readIndex
} from "./shared.memory.index.index-file.mjs";
import {
  mapStrings
} from "./shared.base.map-strings.mjs";
import {
  ANTI_PATTERN_WORDS,
  ASIDE_HEADINGS,
  BOILERPLATE_HEADINGS,
  COMPLETE_WORDS,
  DATE_FIELDS,
  DEPENDENCY_WORDS,
  DETAIL_LABELS,
  FAILURE_WORDS,
  HEADINGS,
  HYPOTHESIS_WORDS,
  LOCKED_DECISIONS,
  LOG_HEADINGS,
  METADATA_FIELDS,
  OUT_OF_SCOPE,
  OVERTURNED_DECISIONS,
  PATTERN_WORDS,
  PROS_AND_CONS,
  QUALIFIED_ALTERNATIVES,
  QUALIFIED_DECISIONS,
  REJECTION_WORDS,
  RESULT_FIELDS,
  REVIEW_VERDICT,
  SLUG_FIELDS,
  STATUS_FIELDS,
  UNSETTLED_WORDS,
  describingFields,
  headingsWith,
  isCalendarDate,
  isEpicFault,
  memoryError,
  newest,
  newestDateField,
  plainEntries,
  readExisting,
  stemsOf,
  summaryPath,
  validDate
} from "./shared.memory.errors.mjs";
import {
  GENERATED_COMMENT,
  GENERATED_MARKER,
  GENERATED_OPENING,
  MAX_SUMMARY_LINES,
  NEW_ENTRY_FLAGS,
  NONE_RECORDED,
  NO_DECISIONS,
  REFINED_MARKER,
  VERDICT_LABEL,
  WINNER_LABEL,
  bareId,
  compareEpicIds,
  indexPath,
  isNamed,
  numberedId,
  splitEpicName,
  summaryName,
  toEpicId
} from "./shared.memory.conventions.mjs";
import {
  schemaProblems
} from "./shared.base.schema.mjs";
import {
  require_ucs2length
} from "./shared.ajv.dist.runtime.ucs2length.mjs";
import {
  shorten
} from "./shared.base.one-line.mjs";
import {
  findSecrets,
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  dataOf,
  namingYamlFault,
  parseYaml,
  require_dist
} from "./shared.base.yaml.mjs";
import {
  readListItems
} from "./shared.markdown.lists.mjs";
import {
  CONFIG_PATH,
  LineKind,
  areFinished,
  byteOrder,
  count,
  decode,
  decodeUrlPath,
  encode,
  fold,
  groupBy,
  headerOf,
  itemsBelow,
  keyOf,
  layoutsInUse,
  listedLayouts,
  maskCodeSpans,
  namesWithPart,
  nearest,
  openPlans,
  outsideCode,
  parseField,
  parseMarkdown,
  perObject,
  plainValue,
  readMarkdown,
  readTables,
  readText,
  remembered,
  shortHash,
  sortedUnique,
  titleKey,
  urlPath,
  valueKey,
  withoutMarkers
} from "./shared.base.at-most.mjs";
import {
  EpicycleError,
  configError,
  inputError,
  usageError
} from "./shared.base.errors.mjs";
import {
  __commonJS,
  __export,
  __toESM
} from "./shared.esbuild.mjs";

// node_modules/extend/index.js
var require_extend = __commonJS({
  "node_modules/extend/index.js"(exports, module) {
    "use strict";
    var hasOwn = Object.prototype.hasOwnProperty;
    var toStr = Object.prototype.toString;
    var defineProperty = Object.defineProperty;
    var gOPD = Object.getOwnPropertyDescriptor;
    var isArray = function isArray2(arr) {
      if (typeof Array.isArray === "function") {
        return Array.isArray(arr);
      }
      return toStr.call(arr) === "[object Array]";
    };
    var isPlainObject2 = function isPlainObject3(obj) {
      if (!obj || toStr.call(obj) !== "[object Object]") {
        return false;
      }
      var hasOwnConstructor = hasOwn.call(obj, "constructor");
      var hasIsPrototypeOf = obj.constructor && obj.constructor.prototype && hasOwn.call(obj.constructor.prototype, "isPrototypeOf");
      if (obj.constructor && !hasOwnConstructor && !hasIsPrototypeOf) {
        return false;
      }
      var key;
      for (key in obj) {
      }
      return typeof key === "undefined" || hasOwn.call(obj, key);
    };
    var setProperty = function setProperty2(target, options) {
      if (defineProperty && options.name === "__proto__") {
        defineProperty(target, options.name, {
          enumerable: true,
          configurable: true,
          value: options.newValue,
          writable: true
        });
      } else {
        target[options.name] = options.newValue;
      }
    };
    var getProperty = function getProperty2(obj, name) {
      if (name === "__proto__") {
        if (!hasOwn.call(obj, name)) {
          return void 0;
        } else if (gOPD) {
          return gOPD(obj, name).value;
        }
      }
      return obj[name];
    };
    module.exports = function extend2() {
      var options, name, src, copy, copyIsArray, clone;
      var target = arguments[0];
      var i = 1;
      var length = arguments.length;
      var deep = false;
      if (typeof target === "boolean") {
        deep = target;
        target = arguments[1] || {};
        i = 2;
      }
      if (target == null || typeof target !== "object" && typeof target !== "function") {
        target = {};
      }
      for (; i < length; ++i) {
        options = arguments[i];
        if (options != null) {
          for (name in options) {
            src = getProperty(target, name);
            copy = getProperty(options, name);
            if (target !== copy) {
              if (deep && copy && (isPlainObject2(copy) || (copyIsArray = isArray(copy)))) {
                if (copyIsArray) {
                  copyIsArray = false;
                  clone = src && isArray(src) ? src : [];
                } else {
                  clone = src && isPlainObject2(src) ? src : {};
                }
                setProperty(target, { name, newValue: extend2(deep, clone, copy) });
              } else if (typeof copy !== "undefined") {
                setProperty(target, { name, newValue: copy });
              }
            }
          }
        }
      }
      return target;
    };
  }
});

// src/memory/sources/sources.ts
import { posix as posix3 } from "node:path";

// src/memory/content/redaction.ts
function stringsIn(value) {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
function redactedContent(content3) {
  const kinds = new Set(findSecrets([...new Set(stringsIn(content3))].join("\n")).map(({ kind }) => kind));
  if (kinds.size === 0) return content3;
  const redacted = mapStrings(content3, redactSecrets);
  for (const kind of kinds) {
    redacted.warnings.push(
      `a credential (${kind}) was redacted. Revoke it, and remove it from ${content3.source} or its stories`
    );
  }
  return redacted;
}
function isSecret({ lines }) {
  return lines.some((line2) => line2.includes("<!--") && /<!--\s*secret\s*-->/i.test(line2));
}

// src/memory/extract/facts/completion.ts
var NO_FAILURES = /\b(?:0|no|zero|without|sem|nenhuma) (?:fail|falha|block|bloq|no go)\w*|\b(?:fail|falha|block|bloq)\w* 0\b/g;
var SUCCESS_WORDS = /^(?:pass|passed|success|sucesso)\b/;
var QUALIFIED = /^\S+ (?:parcial|partial|em parte|in part|with fail|com falha)/;
var WHOLE = "(?:the|this|o|a|este|esta) (?:epic|execution|delivery|(?:integrity )?gate|epico|execucao|entrega)";
var FAILED = "(?:has )?failed|falhou|(?:is|was|foi|esta) (?:only )?(?:partial|parcial|incomplet|abort)";
var SAYS_EPIC_FAILED = new RegExp(
  `^(?:${WHOLE} (?:${FAILED})|this is (?:only )?a partial |(?:passed|success) false$)`
);
function statusSaysComplete(epic) {
  const value = describingFields(epic).find(({ key }) => STATUS_FIELDS.has(key))?.value ?? "";
  const status = valueKey(value);
  const isTemplateChoice = value.split(" | ").length > 2;
  return COMPLETE_WORDS.test(status) && !QUALIFIED.test(status) && !isTemplateChoice;
}
function saysUnfinished(value) {
  const result = valueKey(value);
  if (COMPLETE_WORDS.test(result) || SUCCESS_WORDS.test(result)) return QUALIFIED.test(result);
  return /^[* ]*[❌⛔]/u.test(value) || FAILURE_WORDS.test(result.replace(NO_FAILURES, ""));
}
function reportSaysUnfinished(report) {
  const { end } = headerOf(report);
  const results = describingFields(report).filter(({ key }) => RESULT_FIELDS.test(key));
  if (results.length > 0)
    return results.some(({ value, line: line2 }, index2) => (index2 === 0 || line2 < end) && saysUnfinished(value));
  const titleRemark = report.sections[0]?.title.split(/ [—–-] |\(/).slice(1).at(-1) ?? "";
  return !keyOf(titleRemark).includes(" ") && saysUnfinished(titleRemark) || report.visible.some((line2) => SAYS_EPIC_FAILED.test(keyOf(line2.slice(0, 100))));
}
var VERDICTS = { confirmed: /^(?:confirmed|confirmada)\b/, refuted: /^(?:refuted|refutada)\b/ };
var VERDICT_LEAD = /^(?:the |a )?(?:hipotese|hypothesis)(?: (?:outcome|result|status|resultado|was|is|foi))* /;
function hypothesisVerdict(report) {
  const fields = describingFields(report).filter(({ key }) => HYPOTHESIS_WORDS.test(key));
  const sentences = report.visible.filter((line2) => /hipotese|hypothesis/.test(fold(line2))).flatMap((line2) => line2.split(". ")).map(keyOf).filter((text3) => VERDICT_LEAD.test(text3));
  const claims = [
    ...fields.map(({ value }) => keyOf(value)),
    ...sentences.map((text3) => text3.replace(VERDICT_LEAD, ""))
  ];
  const plain = claims.filter((claim) => !/^\S+ (?:parcial|partial|in part|em parte|only|apenas)/.test(claim));
  return ["confirmed", "refuted"].find((verdict) => plain.some((claim) => VERDICTS[verdict].test(claim)));
}

// src/memory/sources/reasons.ts
import { posix as posix2 } from "node:path";

// src/memory/extract/decisions/overturned.ts
import { posix } from "node:path";
var OVERTURNED = "rejected|superseded|superceded|withdrawn|not adopted|rejeitad[ao]|superad[ao]|substituid[ao]|revogad[ao]|rechazad[ao]|abgelehnt|verworfen|rejetee?";
var RETIRED = "deprecated|obsolete|reverted|declined|abandoned|obsolet[ao]|descartad[ao]";
var VERDICT_END = "(?:$| (?:by|because|on|in|por|porque|pel[ao]|em|\\d+)\\b)";
var SAYS_OVERTURNED = new RegExp(`^(?:${OVERTURNED})${VERDICT_END}`);
var SAYS_RETIRED = new RegExp(`^(?:${OVERTURNED}|${RETIRED})${VERDICT_END}`);
var OVERTURNED_STATUS = new RegExp(`^(?:${OVERTURNED}|${RETIRED})\\b`);
var STATUS_LABEL = /\*\*Status(?::\*\*|\*\*:) /i;
var BOLD_LABELS = /\*\*[^*]{1,40}(?::\*\*|\*\*:)/g;
var NAMES_LOSER = /[,;]|\. |\b(?:no|not|never|don.t|avoid|over|vs|instead|than|não|sem|nunca|vez)\b/i;
var RECORD_NAME = /^(?:adr|rfc|decision)\b/i;
var UNDECIDED = /^\W*(?:TBD|TBC)\b/;
function statusOf(document3, section) {
  const { visible, lines, frontMatter, path } = document3;
  const isOfRecord = section.level > 1 || RECORD_NAME.test(posix.basename(path)) || RECORD_NAME.test(section.title);
  if (!isOfRecord) return void 0;
  if (section.level === 0 && frontMatter) {
    const fields = lines.slice(0, frontMatter.end - 1).map((line2) => parseField(line2));
    const field = fields.find((each) => each?.key === "status");
    if (field) return field.value;
  }
  const linesOf = ({ start, ownEnd }) => visible.slice(start - 1, ownEnd - 1).filter(Boolean);
  const heading = section.children.find(({ key }) => key === "status");
  if (heading) return withoutMarkers(linesOf(heading)[0] ?? "");
  for (const line2 of linesOf(section)) {
    const field = parseField(line2);
    if (!field) break;
    if (field.key === "status") return field.value;
  }
  return void 0;
}
function statusInText({ choice, why, consequence }) {
  const splits = [choice, why, consequence].map((text3) => text3.split(STATUS_LABEL)).filter(({ length }) => length > 1);
  const [before = "", status, another] = splits.flat();
  return another !== void 0 || before.replace(BOLD_LABELS, "").includes("**") ? void 0 : status;
}
function isVerdict(text3, words = SAYS_OVERTURNED) {
  const [opening = ""] = text3.slice(0, 100).split(/[:;,.()[\]—–|]| - |\*\*/).filter((clause) => keyOf(clause) !== "");
  return words.test(keyOf(opening));
}
function isOverturnedStatus(status) {
  return isVerdict(status, SAYS_RETIRED);
}
function isMarked(written) {
  const text3 = maskCodeSpans(written, "x").replaceAll("**", "");
  const afterStrike = /^~~[^~]+~~(.*)/.exec(text3)?.[1];
  if (afterStrike !== void 0)
    return /^\W*(?:superseded by \S+(?: \d+)?\W*)?$/i.test(afterStrike) && !new RegExp("\\p{Lo}", "u").test(afterStrike);
  if (text3.startsWith("\u274C")) return !NAMES_LOSER.test(text3);
  if (/^[([]/.test(text3)) return isVerdict(text3);
  const [, statement = "", bracketed, dashed] = /^(.{1,200}?) (?:[([]([^()[\]]*)[)\]]\.?|[—–-] ([^—–]{1,40}))$/.exec(text3) ?? [];
  return isVerdict(bracketed ?? dashed ?? "") && !NAMES_LOSER.test(statement);
}
function overturnedAs(decision) {
  const { subject, choice } = decision;
  if (UNDECIDED.test(choice)) return "considered";
  const status = decision.status ?? statusInText(decision) ?? "";
  if (isOverturnedStatus(status)) return "rejected";
  if (subject !== "" && isVerdict(choice)) return "rejected";
  if (choice === "" && /^why not /i.test(subject)) return "rejected";
  if (/^~~.*\?~~$/.test(subject)) return void 0;
  return isMarked(subject || choice) ? "rejected" : void 0;
}

// src/memory/sources/architecture-part.ts
var CITATION = /architecture[\w/.-]{0,80}\.md[`#, ]{1,3}([^\]\n]{1,200})/gi;
var DECISION_NUMBER = /^(?:decision|adr?) \d+ /;
function isCited({ key }, citations) {
  const name = DECISION_NUMBER.exec(`${key} `)?.[0] ?? `${key} `;
  const isOneWord = !key.includes(" ");
  return citations.some((citation) => isOneWord ? citation === name : citation.startsWith(name));
}
function architecturePart(architecture, epicName, ownFiles) {
  const heading = `epic ${/epic-(\w+)$/.exec(epicName)?.[1]} `;
  const citations = ownFiles.flatMap(
    ({ visible }) => [...visible.join("\n").matchAll(CITATION)].map(([, cited = ""]) => `${keyOf(cited)} `)
  );
  const isOwn = (section) => `${section.key} `.startsWith(heading) || isCited(section, citations);
  const own4 = architecture.sections.filter((section) => section.level > 1 && isOwn(section));
  if (own4.length === 0 || isSecret(architecture)) return void 0;
  const above = /* @__PURE__ */ new Set();
  for (const section of own4) {
    for (let parent = section.parent; parent; parent = parent.parent) above.add(parent.line);
  }
  const isKept = (line2) => above.has(line2) || own4.some((each) => line2 >= each.line && line2 < each.end);
  const lines = architecture.lines.map((text3, index2) => isKept(index2 + 1) ? text3 : "");
  return parseMarkdown(lines.join("\n"), architecture.path);
}

// src/memory/sources/reasons.ts
function ownPart(document3, { title }) {
  const ofEpics = document3.sections.filter(({ key, level }) => level > 1 && /^epic \d\w{0,4} /.test(key));
  const own4 = ofEpics.findLast(({ key }) => key.replace(/^epic \w+ /, "") === keyOf(title));
  if (!own4) return document3;
  const body = document3.lines.slice(own4.start - 1, own4.end - 1);
  return parseMarkdown(`${"\n".repeat(own4.start - 2)}# ${title}
${body.join("\n")}`, document3.path);
}
var RECORD_LINK = /\]\(<?((?:[\w.%-]{1,100}\/){0,8}(?:decisions|adrs?)\/[^()<>#/\n]{1,300}\.md)/gi;
var NOT_YET_IN_FORCE = /^(?:proposed|draft)\b/;
async function linkedRecords(files, documents) {
  const paths = documents.flatMap(
    ({ path, visible }) => [...visible.join("\n").matchAll(RECORD_LINK)].map(
      ([, link = ""]) => posix2.join(posix2.dirname(path), decodeUrlPath(link))
    )
  );
  const known = new Set(documents.map(({ path }) => path));
  const records = [];
  for (const path of new Set(paths)) {
    const record = path.startsWith("../") || known.has(path) ? void 0 : await readMarkdown(files, path);
    if (record && isInForce(record)) records.push(record);
  }
  return records;
}
function isInForce(record) {
  const status = describingFields(record).find(({ key: key2 }) => key2 === "status");
  const key = valueKey(status?.value ?? "");
  return !NOT_YET_IN_FORCE.test(key) && !OVERTURNED_STATUS.test(key);
}
async function readReasons(files, plan) {
  const read = await Promise.all((await plan.reasons()).map((path) => readMarkdown(files, path)));
  const documents = read.flatMap((document3) => document3 ? ownPart(document3, plan) : []);
  const [main = parseMarkdown("", plan.path), ...others] = documents;
  const shared = await Promise.all((await plan.architecture?.() ?? []).map((path) => readMarkdown(files, path)));
  const parts = shared.flatMap((document3) => (document3 && architecturePart(document3, plan.name, documents)) ?? []);
  return [main, ...others, ...parts, ...await linkedRecords(files, documents)];
}

// src/memory/sources/sources.ts
var STORY = /^story-.*\.md$/i;
var COMPLETION_REPORT = /^(?:epic-execution-report|epic-completion-report|phase-report-epic-|integrity-gate).*$/i;
var COMPANION = /^(?:tech(?:nical)?[-_])?(?:spec|specification|design|research|decisions?|architecture|adr|rfc)(?:[-_. ].*)?\.md$/i;
var TEXT_FILE = /^[^.]*$|\.(?:md|markdown|txt|json|ya?ml)$/i;
function filesIn(folder, entries, keep) {
  return entries.filter(({ name, kind }) => kind === "file" && keep(name)).map(({ name }) => posix3.join(folder, name));
}
async function readAll(files, paths) {
  const documents = await Promise.all(paths.map((path) => readMarkdown(files, path)));
  return documents.filter((document3) => document3 !== void 0);
}
function epicFileAmong(epic, folder, entries) {
  const named = filesIn(
    folder,
    entries,
    (name) => /\.md$/i.test(name) && splitEpicName(name.slice(0, -3))?.id === epic.id
  );
  const exact = `epic-${bareId(epic.id)}.md`;
  const plain = named.filter((path) => splitEpicName(posix3.basename(path).slice(0, -3))?.slug === "");
  const best = named.find((path) => posix3.basename(path) === exact) ?? plain[0];
  if (best || named.length < 2) return best ?? named[0];
  throw memoryError("EPIC_NOT_FOUND", {
    message: `several files could be the epic: ${named.join(", ")}`,
    fix: `Rename the right one to ${exact}.`
  });
}
async function findSources(files, epic) {
  if (epic.fault) throw epic.fault;
  const [plan] = epic.trackers;
  if (plan && plan.layout !== "tracker") {
    const [document4, ...others] = await readReasons(files, plan);
    return { document: document4, reports: [], reportsFolder: void 0, storyPaths: [], companions: async () => others };
  }
  const [folder = epic.trackers[0]?.folder ?? "."] = epic.folders;
  const entries = await files.list(folder);
  const subfolder = (wanted) => {
    const entry = entries.find(({ name, kind }) => kind === "directory" && name.toLowerCase() === wanted);
    return entry && posix3.join(folder, entry.name);
  };
  const hereAndIn = async (below, keep) => [
    ...filesIn(folder, entries, keep),
    ...below ? filesIn(below, await files.list(below), keep) : []
  ];
  const epicFile = epicFileAmong(epic, folder, entries);
  const mainFile = epicFile ?? epic.trackers[0]?.path;
  const document3 = mainFile === void 0 ? void 0 : await readMarkdown(files, mainFile);
  if (!document3) return void 0;
  const reportsFolder = subfolder("reports");
  const isReport = (name) => COMPLETION_REPORT.test(name) && TEXT_FILE.test(name) && !/story-\d/i.test(name);
  return {
    document: document3,
    reportsFolder,
    reports: await readAll(files, await hereAndIn(reportsFolder, isReport)),
    companions: () => readAll(
      files,
      filesIn(folder, entries, (name) => COMPANION.test(name))
    ),
    // A tracker's own folder may hold drafts that it does not list.
    storyPaths: epic.folders.length > 0 ? await hereAndIn(subfolder("stories"), (name) => STORY.test(name)) : []
  };
}
async function readSources(files, epic) {
  const sources = await findSources(files, epic);
  if (sources) return sources;
  const name = `epic-${bareId(epic.id)}`;
  const [first, ...others] = epic.folders;
  const orRemove = others.length > 0 ? ` Or remove that folder, which is read in place of ${others.join(", ")}.` : "";
  throw memoryError("EPIC_NOT_FOUND", {
    message: `${first}/ has no ${name}.md or ${name}-<slug>.md`,
    fix: `Name the epic's file ${name}.md.${orRemove}`
  });
}
async function readCompanions(epic, sources) {
  const stories = trackedPaths(epic);
  const isOldRecord = (document3) => /^(?:adr|decision)[-_ ](?!log\b|records\b)/i.test(posix3.basename(document3.path)) && !isInForce(document3);
  const documents = await sources.companions();
  return documents.filter((document3) => !stories.has(document3.path) && !isSecret(document3) && !isOldRecord(document3));
}
function trackedPaths({ trackers }) {
  return new Set(trackers.flatMap(({ stories }) => stories.flatMap(({ path }) => path ?? [])));
}
async function readStories(files, epic, sources) {
  const tracked = trackedPaths(epic);
  const documents = await readAll(files, [.../* @__PURE__ */ new Set([...sources.storyPaths, ...tracked])]);
  return documents.filter((document3) => !isSecret(document3)).map((document3) => ({ document: document3, tracked: tracked.has(document3.path) }));
}
async function isComplete(files, epic) {
  if (epic.fault) throw epic.fault;
  const stories = epic.trackers.flatMap((tracker) => tracker.stories);
  if (areFinished(stories)) return true;
  if (isNamed(epic.id)) return epic.trackers.some(({ isArchived }) => isArchived);
  const sources = await findSources(files, epic);
  if (!sources) return false;
  return statusSaysComplete(sources.document) || sources.reports.some((report) => !reportSaysUnfinished(report));
}

// validator:schemas/frontmatter-3.0.json
var frontmatter_3_0_default = validate10;
var schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "Front matter of an epic summary", "type": "object", "required": ["epic-id", "slug", "summary-version", "created", "last-updated", "indexable", "archived", "superseded-by", "tags", "capabilities-affected", "rules-affected", "adrs-referenced", "patterns-introduced", "antipatterns-rejected", "dependencies-of", "dependencies-for"], "properties": { "epic-id": { "type": "string", "pattern": "^(EPIC-[0-9]{4,}|[a-z0-9]+(-[a-z0-9]+)*)$", "examples": ["EPIC-0061", "wishlist"] }, "slug": { "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "examples": ["local-first"] }, "summary-version": { "description": "The version of the template.", "type": "string", "pattern": "^[0-9]+\\.[0-9]+$", "examples": ["1.0"] }, "created": { "description": "Set once.", "type": ["string", "null"], "pattern": "^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$", "examples": ["2026-04-27"] }, "last-updated": { "description": "When the content last changed.", "type": ["string", "null"], "pattern": "^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$", "examples": ["2026-04-27"] }, "indexable": { "description": "False keeps the summary out of every search.", "type": "boolean" }, "archived": { "description": "True keeps it out unless archived summaries are asked for.", "type": "boolean" }, "superseded-by": { "type": ["string", "null"], "pattern": "^(EPIC-[0-9]{4,}|[a-z0-9]+(-[a-z0-9]+)*)$", "examples": ["EPIC-0061", "wishlist"] }, "tags": { "description": "Ids from the tag catalog.", "type": "array", "uniqueItems": true, "items": { "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "examples": ["local-first"] } }, "capabilities-affected": { "description": "The stories' requires-capabilities values.", "type": "array", "uniqueItems": true, "items": { "type": "string", "minLength": 1 } }, "rules-affected": { "description": "Repository-wide rules that the epic names.", "type": "array", "uniqueItems": true, "items": { "type": "string", "pattern": "^Rule[ -][0-9]+$", "examples": ["Rule 06"] } }, "adrs-referenced": { "description": "ADRs that the epic names.", "type": "array", "uniqueItems": true, "items": { "type": "string", "pattern": "^ADR-[0-9]{3,}$", "examples": ["ADR-0012"] } }, "patterns-introduced": { "description": "Short ids of the reusable patterns.", "type": "array", "uniqueItems": true, "items": { "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "examples": ["local-first"] } }, "antipatterns-rejected": { "description": "Short ids of the anti-patterns.", "type": "array", "uniqueItems": true, "items": { "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "examples": ["local-first"] } }, "dependencies-of": { "description": "Epics that had to come first.", "type": "array", "uniqueItems": true, "items": { "type": "string", "pattern": "^EPIC-[0-9]{4,}$", "examples": ["EPIC-0061"] } }, "dependencies-for": { "description": "Epics that wait for this one.", "type": "array", "uniqueItems": true, "items": { "type": "string", "pattern": "^EPIC-[0-9]{4,}$", "examples": ["EPIC-0061"] } } } };
var pattern0 = new RegExp("^(EPIC-[0-9]{4,}|[a-z0-9]+(-[a-z0-9]+)*)$", "u");
var pattern1 = new RegExp("^[a-z0-9]+(-[a-z0-9]+)*$", "u");
var pattern2 = new RegExp("^[0-9]+\\.[0-9]+$", "u");
var pattern3 = new RegExp("^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$", "u");
var pattern7 = new RegExp("^Rule[ -][0-9]+$", "u");
var pattern8 = new RegExp("^ADR-[0-9]{3,}$", "u");
var pattern11 = new RegExp("^EPIC-[0-9]{4,}$", "u");
var func2 = require_ucs2length().default;
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data["epic-id"] === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "epic-id" }, message: "must have required property 'epic-id'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.slug === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "slug" }, message: "must have required property 'slug'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data["summary-version"] === void 0) {
      const err2 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "summary-version" }, message: "must have required property 'summary-version'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
    if (data.created === void 0) {
      const err3 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "created" }, message: "must have required property 'created'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err3];
      } else {
        vErrors.push(err3);
      }
      errors++;
    }
    if (data["last-updated"] === void 0) {
      const err4 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "last-updated" }, message: "must have required property 'last-updated'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err4];
      } else {
        vErrors.push(err4);
      }
      errors++;
    }
    if (data.indexable === void 0) {
      const err5 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "indexable" }, message: "must have required property 'indexable'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err5];
      } else {
        vErrors.push(err5);
      }
      errors++;
    }
    if (data.archived === void 0) {
      const err6 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "archived" }, message: "must have required property 'archived'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err6];
      } else {
        vErrors.push(err6);
      }
      errors++;
    }
    if (data["superseded-by"] === void 0) {
      const err7 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "superseded-by" }, message: "must have required property 'superseded-by'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err7];
      } else {
        vErrors.push(err7);
      }
      errors++;
    }
    if (data.tags === void 0) {
      const err8 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "tags" }, message: "must have required property 'tags'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err8];
      } else {
        vErrors.push(err8);
      }
      errors++;
    }
    if (data["capabilities-affected"] === void 0) {
      const err9 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "capabilities-affected" }, message: "must have required property 'capabilities-affected'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err9];
      } else {
        vErrors.push(err9);
      }
      errors++;
    }
    if (data["rules-affected"] === void 0) {
      const err10 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "rules-affected" }, message: "must have required property 'rules-affected'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err10];
      } else {
        vErrors.push(err10);
      }
      errors++;
    }
    if (data["adrs-referenced"] === void 0) {
      const err11 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "adrs-referenced" }, message: "must have required property 'adrs-referenced'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err11];
      } else {
        vErrors.push(err11);
      }
      errors++;
    }
    if (data["patterns-introduced"] === void 0) {
      const err12 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "patterns-introduced" }, message: "must have required property 'patterns-introduced'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err12];
      } else {
        vErrors.push(err12);
      }
      errors++;
    }
    if (data["antipatterns-rejected"] === void 0) {
      const err13 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "antipatterns-rejected" }, message: "must have required property 'antipatterns-rejected'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err13];
      } else {
        vErrors.push(err13);
      }
      errors++;
    }
    if (data["dependencies-of"] === void 0) {
      const err14 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "dependencies-of" }, message: "must have required property 'dependencies-of'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err14];
      } else {
        vErrors.push(err14);
      }
      errors++;
    }
    if (data["dependencies-for"] === void 0) {
      const err15 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "dependencies-for" }, message: "must have required property 'dependencies-for'", schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err15];
      } else {
        vErrors.push(err15);
      }
      errors++;
    }
    if (data["epic-id"] !== void 0) {
      let data0 = data["epic-id"];
      if (typeof data0 === "string") {
        if (!pattern0.test(data0)) {
          const err16 = { instancePath: instancePath + "/epic-id", schemaPath: "#/properties/epic-id/pattern", keyword: "pattern", params: { pattern: "^(EPIC-[0-9]{4,}|[a-z0-9]+(-[a-z0-9]+)*)$" }, message: 'must match pattern "^(EPIC-[0-9]{4,}|[a-z0-9]+(-[a-z0-9]+)*)$"', schema: "^(EPIC-[0-9]{4,}|[a-z0-9]+(-[a-z0-9]+)*)$", parentSchema: schema11.properties["epic-id"], data: data0 };
          if (vErrors === null) {
            vErrors = [err16];
          } else {
            vErrors.push(err16);
          }
          errors++;
        }
      } else {
        const err17 = { instancePath: instancePath + "/epic-id", schemaPath: "#/properties/epic-id/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["epic-id"].type, parentSchema: schema11.properties["epic-id"], data: data0 };
        if (vErrors === null) {
          vErrors = [err17];
        } else {
          vErrors.push(err17);
        }
        errors++;
      }
    }
    if (data.slug !== void 0) {
      let data1 = data.slug;
      if (typeof data1 === "string") {
        if (!pattern1.test(data1)) {
          const err18 = { instancePath: instancePath + "/slug", schemaPath: "#/properties/slug/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" }, message: 'must match pattern "^[a-z0-9]+(-[a-z0-9]+)*$"', schema: "^[a-z0-9]+(-[a-z0-9]+)*$", parentSchema: schema11.properties.slug, data: data1 };
          if (vErrors === null) {
            vErrors = [err18];
          } else {
            vErrors.push(err18);
          }
          errors++;
        }
      } else {
        const err19 = { instancePath: instancePath + "/slug", schemaPath: "#/properties/slug/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.slug.type, parentSchema: schema11.properties.slug, data: data1 };
        if (vErrors === null) {
          vErrors = [err19];
        } else {
          vErrors.push(err19);
        }
        errors++;
      }
    }
    if (data["summary-version"] !== void 0) {
      let data2 = data["summary-version"];
      if (typeof data2 === "string") {
        if (!pattern2.test(data2)) {
          const err20 = { instancePath: instancePath + "/summary-version", schemaPath: "#/properties/summary-version/pattern", keyword: "pattern", params: { pattern: "^[0-9]+\\.[0-9]+$" }, message: 'must match pattern "^[0-9]+\\.[0-9]+$"', schema: "^[0-9]+\\.[0-9]+$", parentSchema: schema11.properties["summary-version"], data: data2 };
          if (vErrors === null) {
            vErrors = [err20];
          } else {
            vErrors.push(err20);
          }
          errors++;
        }
      } else {
        const err21 = { instancePath: instancePath + "/summary-version", schemaPath: "#/properties/summary-version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["summary-version"].type, parentSchema: schema11.properties["summary-version"], data: data2 };
        if (vErrors === null) {
          vErrors = [err21];
        } else {
          vErrors.push(err21);
        }
        errors++;
      }
    }
    if (data.created !== void 0) {
      let data3 = data.created;
      if (typeof data3 !== "string" && data3 !== null) {
        const err22 = { instancePath: instancePath + "/created", schemaPath: "#/properties/created/type", keyword: "type", params: { type: schema11.properties.created.type }, message: "must be string,null", schema: schema11.properties.created.type, parentSchema: schema11.properties.created, data: data3 };
        if (vErrors === null) {
          vErrors = [err22];
        } else {
          vErrors.push(err22);
        }
        errors++;
      }
      if (typeof data3 === "string") {
        if (!pattern3.test(data3)) {
          const err23 = { instancePath: instancePath + "/created", schemaPath: "#/properties/created/pattern", keyword: "pattern", params: { pattern: "^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$" }, message: 'must match pattern "^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$"', schema: "^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$", parentSchema: schema11.properties.created, data: data3 };
          if (vErrors === null) {
            vErrors = [err23];
          } else {
            vErrors.push(err23);
          }
          errors++;
        }
      }
    }
    if (data["last-updated"] !== void 0) {
      let data4 = data["last-updated"];
      if (typeof data4 !== "string" && data4 !== null) {
        const err24 = { instancePath: instancePath + "/last-updated", schemaPath: "#/properties/last-updated/type", keyword: "type", params: { type: schema11.properties["last-updated"].type }, message: "must be string,null", schema: schema11.properties["last-updated"].type, parentSchema: schema11.properties["last-updated"], data: data4 };
        if (vErrors === null) {
          vErrors = [err24];
        } else {
          vErrors.push(err24);
        }
        errors++;
      }
      if (typeof data4 === "string") {
        if (!pattern3.test(data4)) {
          const err25 = { instancePath: instancePath + "/last-updated", schemaPath: "#/properties/last-updated/pattern", keyword: "pattern", params: { pattern: "^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$" }, message: 'must match pattern "^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$"', schema: "^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$", parentSchema: schema11.properties["last-updated"], data: data4 };
          if (vErrors === null) {
            vErrors = [err25];
          } else {
            vErrors.push(err25);
          }
          errors++;
        }
      }
    }
    if (data.indexable !== void 0) {
      let data5 = data.indexable;
      if (typeof data5 !== "boolean") {
        const err26 = { instancePath: instancePath + "/indexable", schemaPath: "#/properties/indexable/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.indexable.type, parentSchema: schema11.properties.indexable, data: data5 };
        if (vErrors === null) {
          vErrors = [err26];
        } else {
          vErrors.push(err26);
        }
        errors++;
      }
    }
    if (data.archived !== void 0) {
      let data6 = data.archived;
      if (typeof data6 !== "boolean") {
        const err27 = { instancePath: instancePath + "/archived", schemaPath: "#/properties/archived/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.archived.type, parentSchema: schema11.properties.archived, data: data6 };
        if (vErrors === null) {
          vErrors = [err27];
        } else {
          vErrors.push(err27);
        }
        errors++;
      }
    }
    if (data["superseded-by"] !== void 0) {
      let data7 = data["superseded-by"];
      if (typeof data7 !== "string" && data7 !== null) {
        const err28 = { instancePath: instancePath + "/superseded-by", schemaPath: "#/properties/superseded-by/type", keyword: "type", params: { type: schema11.properties["superseded-by"].type }, message: "must be string,null", schema: schema11.properties["superseded-by"].type, parentSchema: schema11.properties["superseded-by"], data: data7 };
        if (vErrors === null) {
          vErrors = [err28];
        } else {
          vErrors.push(err28);
        }
        errors++;
      }
      if (typeof data7 === "string") {
        if (!pattern0.test(data7)) {
          const err29 = { instancePath: instancePath + "/superseded-by", schemaPath: "#/properties/superseded-by/pattern", keyword: "pattern", params: { pattern: "^(EPIC-[0-9]{4,}|[a-z0-9]+(-[a-z0-9]+)*)$" }, message: 'must match pattern "^(EPIC-[0-9]{4,}|[a-z0-9]+(-[a-z0-9]+)*)$"', schema: "^(EPIC-[0-9]{4,}|[a-z0-9]+(-[a-z0-9]+)*)$", parentSchema: schema11.properties["superseded-by"], data: data7 };
          if (vErrors === null) {
            vErrors = [err29];
          } else {
            vErrors.push(err29);
          }
          errors++;
        }
      }
    }
    if (data.tags !== void 0) {
      let data8 = data.tags;
      if (Array.isArray(data8)) {
        const len0 = data8.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data9 = data8[i0];
          if (typeof data9 === "string") {
            if (!pattern1.test(data9)) {
              const err30 = { instancePath: instancePath + "/tags/" + i0, schemaPath: "#/properties/tags/items/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" }, message: 'must match pattern "^[a-z0-9]+(-[a-z0-9]+)*$"', schema: "^[a-z0-9]+(-[a-z0-9]+)*$", parentSchema: schema11.properties.tags.items, data: data9 };
              if (vErrors === null) {
                vErrors = [err30];
              } else {
                vErrors.push(err30);
              }
              errors++;
            }
          } else {
            const err31 = { instancePath: instancePath + "/tags/" + i0, schemaPath: "#/properties/tags/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.tags.items.type, parentSchema: schema11.properties.tags.items, data: data9 };
            if (vErrors === null) {
              vErrors = [err31];
            } else {
              vErrors.push(err31);
            }
            errors++;
          }
        }
        let i1 = data8.length;
        let j0;
        if (i1 > 1) {
          const indices0 = {};
          for (; i1--; ) {
            let item0 = data8[i1];
            if (typeof item0 !== "string") {
              continue;
            }
            if (typeof indices0[item0] == "number") {
              j0 = indices0[item0];
              const err32 = { instancePath: instancePath + "/tags", schemaPath: "#/properties/tags/uniqueItems", keyword: "uniqueItems", params: { i: i1, j: j0 }, message: "must NOT have duplicate items (items ## " + j0 + " and " + i1 + " are identical)", schema: true, parentSchema: schema11.properties.tags, data: data8 };
              if (vErrors === null) {
                vErrors = [err32];
              } else {
                vErrors.push(err32);
              }
              errors++;
              break;
            }
            indices0[item0] = i1;
          }
        }
      } else {
        const err33 = { instancePath: instancePath + "/tags", schemaPath: "#/properties/tags/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.tags.type, parentSchema: schema11.properties.tags, data: data8 };
        if (vErrors === null) {
          vErrors = [err33];
        } else {
          vErrors.push(err33);
        }
        errors++;
      }
    }
    if (data["capabilities-affected"] !== void 0) {
      let data10 = data["capabilities-affected"];
      if (Array.isArray(data10)) {
        const len1 = data10.length;
        for (let i2 = 0; i2 < len1; i2++) {
          let data11 = data10[i2];
          if (typeof data11 === "string") {
            if (func2(data11) < 1) {
              const err34 = { instancePath: instancePath + "/capabilities-affected/" + i2, schemaPath: "#/properties/capabilities-affected/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties["capabilities-affected"].items, data: data11 };
              if (vErrors === null) {
                vErrors = [err34];
              } else {
                vErrors.push(err34);
              }
              errors++;
            }
          } else {
            const err35 = { instancePath: instancePath + "/capabilities-affected/" + i2, schemaPath: "#/properties/capabilities-affected/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["capabilities-affected"].items.type, parentSchema: schema11.properties["capabilities-affected"].items, data: data11 };
            if (vErrors === null) {
              vErrors = [err35];
            } else {
              vErrors.push(err35);
            }
            errors++;
          }
        }
        let i3 = data10.length;
        let j1;
        if (i3 > 1) {
          const indices1 = {};
          for (; i3--; ) {
            let item1 = data10[i3];
            if (typeof item1 !== "string") {
              continue;
            }
            if (typeof indices1[item1] == "number") {
              j1 = indices1[item1];
              const err36 = { instancePath: instancePath + "/capabilities-affected", schemaPath: "#/properties/capabilities-affected/uniqueItems", keyword: "uniqueItems", params: { i: i3, j: j1 }, message: "must NOT have duplicate items (items ## " + j1 + " and " + i3 + " are identical)", schema: true, parentSchema: schema11.properties["capabilities-affected"], data: data10 };
              if (vErrors === null) {
                vErrors = [err36];
              } else {
                vErrors.push(err36);
              }
              errors++;
              break;
            }
            indices1[item1] = i3;
          }
        }
      } else {
        const err37 = { instancePath: instancePath + "/capabilities-affected", schemaPath: "#/properties/capabilities-affected/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["capabilities-affected"].type, parentSchema: schema11.properties["capabilities-affected"], data: data10 };
        if (vErrors === null) {
          vErrors = [err37];
        } else {
          vErrors.push(err37);
        }
        errors++;
      }
    }
    if (data["rules-affected"] !== void 0) {
      let data12 = data["rules-affected"];
      if (Array.isArray(data12)) {
        const len2 = data12.length;
        for (let i4 = 0; i4 < len2; i4++) {
          let data13 = data12[i4];
          if (typeof data13 === "string") {
            if (!pattern7.test(data13)) {
              const err38 = { instancePath: instancePath + "/rules-affected/" + i4, schemaPath: "#/properties/rules-affected/items/pattern", keyword: "pattern", params: { pattern: "^Rule[ -][0-9]+$" }, message: 'must match pattern "^Rule[ -][0-9]+$"', schema: "^Rule[ -][0-9]+$", parentSchema: schema11.properties["rules-affected"].items, data: data13 };
              if (vErrors === null) {
                vErrors = [err38];
              } else {
                vErrors.push(err38);
              }
              errors++;
            }
          } else {
            const err39 = { instancePath: instancePath + "/rules-affected/" + i4, schemaPath: "#/properties/rules-affected/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["rules-affected"].items.type, parentSchema: schema11.properties["rules-affected"].items, data: data13 };
            if (vErrors === null) {
              vErrors = [err39];
            } else {
              vErrors.push(err39);
            }
            errors++;
          }
        }
        let i5 = data12.length;
        let j2;
        if (i5 > 1) {
          const indices2 = {};
          for (; i5--; ) {
            let item2 = data12[i5];
            if (typeof item2 !== "string") {
              continue;
            }
            if (typeof indices2[item2] == "number") {
              j2 = indices2[item2];
              const err40 = { instancePath: instancePath + "/rules-affected", schemaPath: "#/properties/rules-affected/uniqueItems", keyword: "uniqueItems", params: { i: i5, j: j2 }, message: "must NOT have duplicate items (items ## " + j2 + " and " + i5 + " are identical)", schema: true, parentSchema: schema11.properties["rules-affected"], data: data12 };
              if (vErrors === null) {
                vErrors = [err40];
              } else {
                vErrors.push(err40);
              }
              errors++;
              break;
            }
            indices2[item2] = i5;
          }
        }
      } else {
        const err41 = { instancePath: instancePath + "/rules-affected", schemaPath: "#/properties/rules-affected/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["rules-affected"].type, parentSchema: schema11.properties["rules-affected"], data: data12 };
        if (vErrors === null) {
          vErrors = [err41];
        } else {
          vErrors.push(err41);
        }
        errors++;
      }
    }
    if (data["adrs-referenced"] !== void 0) {
      let data14 = data["adrs-referenced"];
      if (Array.isArray(data14)) {
        const len3 = data14.length;
        for (let i6 = 0; i6 < len3; i6++) {
          let data15 = data14[i6];
          if (typeof data15 === "string") {
            if (!pattern8.test(data15)) {
              const err42 = { instancePath: instancePath + "/adrs-referenced/" + i6, schemaPath: "#/properties/adrs-referenced/items/pattern", keyword: "pattern", params: { pattern: "^ADR-[0-9]{3,}$" }, message: 'must match pattern "^ADR-[0-9]{3,}$"', schema: "^ADR-[0-9]{3,}$", parentSchema: schema11.properties["adrs-referenced"].items, data: data15 };
              if (vErrors === null) {
                vErrors = [err42];
              } else {
                vErrors.push(err42);
              }
              errors++;
            }
          } else {
            const err43 = { instancePath: instancePath + "/adrs-referenced/" + i6, schemaPath: "#/properties/adrs-referenced/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["adrs-referenced"].items.type, parentSchema: schema11.properties["adrs-referenced"].items, data: data15 };
            if (vErrors === null) {
              vErrors = [err43];
            } else {
              vErrors.push(err43);
            }
            errors++;
          }
        }
        let i7 = data14.length;
        let j3;
        if (i7 > 1) {
          const indices3 = {};
          for (; i7--; ) {
            let item3 = data14[i7];
            if (typeof item3 !== "string") {
              continue;
            }
            if (typeof indices3[item3] == "number") {
              j3 = indices3[item3];
              const err44 = { instancePath: instancePath + "/adrs-referenced", schemaPath: "#/properties/adrs-referenced/uniqueItems", keyword: "uniqueItems", params: { i: i7, j: j3 }, message: "must NOT have duplicate items (items ## " + j3 + " and " + i7 + " are identical)", schema: true, parentSchema: schema11.properties["adrs-referenced"], data: data14 };
              if (vErrors === null) {
                vErrors = [err44];
              } else {
                vErrors.push(err44);
              }
              errors++;
              break;
            }
            indices3[item3] = i7;
          }
        }
      } else {
        const err45 = { instancePath: instancePath + "/adrs-referenced", schemaPath: "#/properties/adrs-referenced/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["adrs-referenced"].type, parentSchema: schema11.properties["adrs-referenced"], data: data14 };
        if (vErrors === null) {
          vErrors = [err45];
        } else {
          vErrors.push(err45);
        }
        errors++;
      }
    }
    if (data["patterns-introduced"] !== void 0) {
      let data16 = data["patterns-introduced"];
      if (Array.isArray(data16)) {
        const len4 = data16.length;
        for (let i8 = 0; i8 < len4; i8++) {
          let data17 = data16[i8];
          if (typeof data17 === "string") {
            if (!pattern1.test(data17)) {
              const err46 = { instancePath: instancePath + "/patterns-introduced/" + i8, schemaPath: "#/properties/patterns-introduced/items/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" }, message: 'must match pattern "^[a-z0-9]+(-[a-z0-9]+)*$"', schema: "^[a-z0-9]+(-[a-z0-9]+)*$", parentSchema: schema11.properties["patterns-introduced"].items, data: data17 };
              if (vErrors === null) {
                vErrors = [err46];
              } else {
                vErrors.push(err46);
              }
              errors++;
            }
          } else {
            const err47 = { instancePath: instancePath + "/patterns-introduced/" + i8, schemaPath: "#/properties/patterns-introduced/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["patterns-introduced"].items.type, parentSchema: schema11.properties["patterns-introduced"].items, data: data17 };
            if (vErrors === null) {
              vErrors = [err47];
            } else {
              vErrors.push(err47);
            }
            errors++;
          }
        }
        let i9 = data16.length;
        let j4;
        if (i9 > 1) {
          const indices4 = {};
          for (; i9--; ) {
            let item4 = data16[i9];
            if (typeof item4 !== "string") {
              continue;
            }
            if (typeof indices4[item4] == "number") {
              j4 = indices4[item4];
              const err48 = { instancePath: instancePath + "/patterns-introduced", schemaPath: "#/properties/patterns-introduced/uniqueItems", keyword: "uniqueItems", params: { i: i9, j: j4 }, message: "must NOT have duplicate items (items ## " + j4 + " and " + i9 + " are identical)", schema: true, parentSchema: schema11.properties["patterns-introduced"], data: data16 };
              if (vErrors === null) {
                vErrors = [err48];
              } else {
                vErrors.push(err48);
              }
              errors++;
              break;
            }
            indices4[item4] = i9;
          }
        }
      } else {
        const err49 = { instancePath: instancePath + "/patterns-introduced", schemaPath: "#/properties/patterns-introduced/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["patterns-introduced"].type, parentSchema: schema11.properties["patterns-introduced"], data: data16 };
        if (vErrors === null) {
          vErrors = [err49];
        } else {
          vErrors.push(err49);
        }
        errors++;
      }
    }
    if (data["antipatterns-rejected"] !== void 0) {
      let data18 = data["antipatterns-rejected"];
      if (Array.isArray(data18)) {
        const len5 = data18.length;
        for (let i10 = 0; i10 < len5; i10++) {
          let data19 = data18[i10];
          if (typeof data19 === "string") {
            if (!pattern1.test(data19)) {
              const err50 = { instancePath: instancePath + "/antipatterns-rejected/" + i10, schemaPath: "#/properties/antipatterns-rejected/items/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" }, message: 'must match pattern "^[a-z0-9]+(-[a-z0-9]+)*$"', schema: "^[a-z0-9]+(-[a-z0-9]+)*$", parentSchema: schema11.properties["antipatterns-rejected"].items, data: data19 };
              if (vErrors === null) {
                vErrors = [err50];
              } else {
                vErrors.push(err50);
              }
              errors++;
            }
          } else {
            const err51 = { instancePath: instancePath + "/antipatterns-rejected/" + i10, schemaPath: "#/properties/antipatterns-rejected/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["antipatterns-rejected"].items.type, parentSchema: schema11.properties["antipatterns-rejected"].items, data: data19 };
            if (vErrors === null) {
              vErrors = [err51];
            } else {
              vErrors.push(err51);
            }
            errors++;
          }
        }
        let i11 = data18.length;
        let j5;
        if (i11 > 1) {
          const indices5 = {};
          for (; i11--; ) {
            let item5 = data18[i11];
            if (typeof item5 !== "string") {
              continue;
            }
            if (typeof indices5[item5] == "number") {
              j5 = indices5[item5];
              const err52 = { instancePath: instancePath + "/antipatterns-rejected", schemaPath: "#/properties/antipatterns-rejected/uniqueItems", keyword: "uniqueItems", params: { i: i11, j: j5 }, message: "must NOT have duplicate items (items ## " + j5 + " and " + i11 + " are identical)", schema: true, parentSchema: schema11.properties["antipatterns-rejected"], data: data18 };
              if (vErrors === null) {
                vErrors = [err52];
              } else {
                vErrors.push(err52);
              }
              errors++;
              break;
            }
            indices5[item5] = i11;
          }
        }
      } else {
        const err53 = { instancePath: instancePath + "/antipatterns-rejected", schemaPath: "#/properties/antipatterns-rejected/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["antipatterns-rejected"].type, parentSchema: schema11.properties["antipatterns-rejected"], data: data18 };
        if (vErrors === null) {
          vErrors = [err53];
        } else {
          vErrors.push(err53);
        }
        errors++;
      }
    }
    if (data["dependencies-of"] !== void 0) {
      let data20 = data["dependencies-of"];
      if (Array.isArray(data20)) {
        const len6 = data20.length;
        for (let i12 = 0; i12 < len6; i12++) {
          let data21 = data20[i12];
          if (typeof data21 === "string") {
            if (!pattern11.test(data21)) {
              const err54 = { instancePath: instancePath + "/dependencies-of/" + i12, schemaPath: "#/properties/dependencies-of/items/pattern", keyword: "pattern", params: { pattern: "^EPIC-[0-9]{4,}$" }, message: 'must match pattern "^EPIC-[0-9]{4,}$"', schema: "^EPIC-[0-9]{4,}$", parentSchema: schema11.properties["dependencies-of"].items, data: data21 };
              if (vErrors === null) {
                vErrors = [err54];
              } else {
                vErrors.push(err54);
              }
              errors++;
            }
          } else {
            const err55 = { instancePath: instancePath + "/dependencies-of/" + i12, schemaPath: "#/properties/dependencies-of/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["dependencies-of"].items.type, parentSchema: schema11.properties["dependencies-of"].items, data: data21 };
            if (vErrors === null) {
              vErrors = [err55];
            } else {
              vErrors.push(err55);
            }
            errors++;
          }
        }
        let i13 = data20.length;
        let j6;
        if (i13 > 1) {
          const indices6 = {};
          for (; i13--; ) {
            let item6 = data20[i13];
            if (typeof item6 !== "string") {
              continue;
            }
            if (typeof indices6[item6] == "number") {
              j6 = indices6[item6];
              const err56 = { instancePath: instancePath + "/dependencies-of", schemaPath: "#/properties/dependencies-of/uniqueItems", keyword: "uniqueItems", params: { i: i13, j: j6 }, message: "must NOT have duplicate items (items ## " + j6 + " and " + i13 + " are identical)", schema: true, parentSchema: schema11.properties["dependencies-of"], data: data20 };
              if (vErrors === null) {
                vErrors = [err56];
              } else {
                vErrors.push(err56);
              }
              errors++;
              break;
            }
            indices6[item6] = i13;
          }
        }
      } else {
        const err57 = { instancePath: instancePath + "/dependencies-of", schemaPath: "#/properties/dependencies-of/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["dependencies-of"].type, parentSchema: schema11.properties["dependencies-of"], data: data20 };
        if (vErrors === null) {
          vErrors = [err57];
        } else {
          vErrors.push(err57);
        }
        errors++;
      }
    }
    if (data["dependencies-for"] !== void 0) {
      let data22 = data["dependencies-for"];
      if (Array.isArray(data22)) {
        const len7 = data22.length;
        for (let i14 = 0; i14 < len7; i14++) {
          let data23 = data22[i14];
          if (typeof data23 === "string") {
            if (!pattern11.test(data23)) {
              const err58 = { instancePath: instancePath + "/dependencies-for/" + i14, schemaPath: "#/properties/dependencies-for/items/pattern", keyword: "pattern", params: { pattern: "^EPIC-[0-9]{4,}$" }, message: 'must match pattern "^EPIC-[0-9]{4,}$"', schema: "^EPIC-[0-9]{4,}$", parentSchema: schema11.properties["dependencies-for"].items, data: data23 };
              if (vErrors === null) {
                vErrors = [err58];
              } else {
                vErrors.push(err58);
              }
              errors++;
            }
          } else {
            const err59 = { instancePath: instancePath + "/dependencies-for/" + i14, schemaPath: "#/properties/dependencies-for/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["dependencies-for"].items.type, parentSchema: schema11.properties["dependencies-for"].items, data: data23 };
            if (vErrors === null) {
              vErrors = [err59];
            } else {
              vErrors.push(err59);
            }
            errors++;
          }
        }
        let i15 = data22.length;
        let j7;
        if (i15 > 1) {
          const indices7 = {};
          for (; i15--; ) {
            let item7 = data22[i15];
            if (typeof item7 !== "string") {
              continue;
            }
            if (typeof indices7[item7] == "number") {
              j7 = indices7[item7];
              const err60 = { instancePath: instancePath + "/dependencies-for", schemaPath: "#/properties/dependencies-for/uniqueItems", keyword: "uniqueItems", params: { i: i15, j: j7 }, message: "must NOT have duplicate items (items ## " + j7 + " and " + i15 + " are identical)", schema: true, parentSchema: schema11.properties["dependencies-for"], data: data22 };
              if (vErrors === null) {
                vErrors = [err60];
              } else {
                vErrors.push(err60);
              }
              errors++;
              break;
            }
            indices7[item7] = i15;
          }
        }
      } else {
        const err61 = { instancePath: instancePath + "/dependencies-for", schemaPath: "#/properties/dependencies-for/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["dependencies-for"].type, parentSchema: schema11.properties["dependencies-for"], data: data22 };
        if (vErrors === null) {
          vErrors = [err61];
        } else {
          vErrors.push(err61);
        }
        errors++;
      }
    }
  } else {
    const err62 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.type, parentSchema: schema11, data };
    if (vErrors === null) {
      vErrors = [err62];
    } else {
      vErrors.push(err62);
    }
    errors++;
  }
  validate10.errors = vErrors;
  return errors === 0;
}

// raw:templates/_TEMPLATE-EPIC-MEMORY-SUMMARY.md
var TEMPLATE_EPIC_MEMORY_SUMMARY_default = '---\nepic-id: EPIC-{{EPIC_ID}}\nslug: {{EPIC_SLUG}}\nsummary-version: "1.0"\ncreated: "{{CREATED_DATE}}"\nlast-updated: "{{LAST_UPDATED_DATE}}"\nindexable: true\narchived: false\nsuperseded-by: null\ntags: []\ncapabilities-affected: []\nrules-affected: []\nadrs-referenced: []\npatterns-introduced: []\nantipatterns-rejected: []\ndependencies-of: []\ndependencies-for: []\n---\n\n# Memory: EPIC-{{EPIC_ID}} \u2014 {{EPIC_TITLE}}\n\n## Why this epic existed\n\n{{WHY_IT_EXISTED}}\n\n## Hypothesis tested\n\n{{HYPOTHESIS_AND_OUTCOME}}\n\n## Decisions taken (with why)\n\n{{DECISIONS_LIST}}\n\n## Alternatives rejected (with why)\n\n{{ALTERNATIVES_LIST}}\n\n## Reusable patterns produced\n\n{{PATTERNS_LIST}}\n\n## Anti-patterns observed\n\n{{ANTIPATTERNS_LIST}}\n\n## Links\n\n{{LINKS_LIST}}\n';

// raw:templates/tags-catalog.md
var tags_catalog_default = "# Tag catalog\n\nAn epic gets a tag when the tag's id or one of its aliases is in the epic's title, its slug or one of its own headings.\nCase, accents and a plural `s` do not matter. To use other tags, copy this file and name the copy in `memory.tags-catalog`.\n\n```yaml\ntags:\n  - id: accessibility\n    description: Use by people with disabilities.\n    aliases: [a11y, acessibilidade]\n  - id: agents\n    description: Coding agents and the models behind them.\n    aliases: [agent, agente, subagent, llm, codex, model selection, prompt]\n  - id: api\n    description: Interfaces that other programs call.\n    aliases: [endpoint, graphql, grpc, openapi, webhook]\n  - id: architecture\n    description: How the system is divided, and what may depend on what.\n    aliases: [architectural, arquitetura, arquitetural, arquitetonica, hexagonal]\n  - id: audit\n    description: Checks that look back over what was done.\n    aliases: [auditoria, traceability, rastreabilidade]\n  - id: authentication\n    description: Who a user is, and what they may do.\n    aliases: [auth, login, oauth, sso, authorization, autenticacao, autorizacao]\n  - id: ci-cd\n    description: Build and delivery pipelines.\n    aliases: [ci, pipeline, deploy, deployment, continuous integration, integracao continua]\n  - id: cli\n    description: Command-line tools.\n    aliases: [command line, linha de comando]\n  - id: code-review\n    description: Pull requests and their review.\n    aliases: [review, pull request, pr, revisao]\n  - id: configuration\n    description: Settings and feature flags.\n    aliases: [config, settings, feature flag, configuracao]\n  - id: data\n    description: Databases, schemas and data models.\n    aliases: [database, sql, data model, dados, banco]\n  - id: dependency\n    description: Third-party packages and the policy for them.\n    aliases: [dependencies, dependencia, sca, sbom, supply chain]\n  - id: documentation\n    description: Documents for users or maintainers.\n    aliases: [docs, documentacao]\n  - id: git\n    description: Branches, commits and worktrees.\n    aliases: [branch, branching, commit, worktree]\n  - id: governance\n    description: Policies, and how they are enforced.\n    aliases: [policy, enforcement, compliance, governanca, politica, conformidade]\n  - id: i18n\n    description: Languages and regions.\n    aliases: [internationalization, localization, translation, internacionalizacao, traducao]\n  - id: integration\n    description: Connections to outside systems.\n    aliases: [jira, slack, integracao]\n  - id: lifecycle\n    description: The states that work moves through.\n    aliases: [workflow, ciclo de vida, ciclo de desenvolvimento, fluxo, sdlc]\n  - id: memory\n    description: What is remembered from earlier work.\n    aliases: [knowledge base, memoria]\n  - id: messaging\n    description: Queues, events and notifications.\n    aliases: [queue, outbox, notification, email, e-mail, fila, mensageria, notificacao, notificacoes]\n  - id: migration\n    description: Moving from an old form to a new one.\n    aliases: [upgrade, migracao]\n  - id: naming\n    description: Names and the conventions for them.\n    aliases: [rename, nomenclatura]\n  - id: observability\n    description: Logs, metrics, traces and telemetry.\n    aliases: [telemetry, logging, monitoring, tracing, observabilidade, telemetria, monitoramento]\n  - id: orchestration\n    description: Coordinating steps or services.\n    aliases: [orchestrator, orquestrador, orquestradores, orquestracao]\n  - id: parallelism\n    description: Work that runs at the same time.\n    aliases: [parallel, concurrency, paralelismo, paralela, concorrencia]\n  - id: payments\n    description: Prices, billing and money.\n    aliases: [payment, billing, checkout, price, pricing, coupon, money, pagamento, cobranca, preco, cupom]\n  - id: performance\n    description: Speed, and use of resources.\n    aliases: [latency, cache, caching, optimization, compression, desempenho, latencia, otimizacao]\n  - id: planning\n    description: How work is specified and broken down.\n    aliases: [refinement, planejamento, refinamento]\n  - id: quality-gates\n    description: Conditions that work must meet before it moves on.\n    aliases: [gate, quality gate]\n  - id: refactor\n    description: New structure with the same behaviour.\n    aliases: [refactoring, cleanup, overhaul, refatoracao, reestruturacao]\n  - id: release\n    description: Versions and shipping them.\n    aliases: [versioning, changelog, versionamento, lancamento]\n  - id: resilience\n    description: Surviving and recovering from failure.\n    aliases: [retry, recovery, reliability, resiliencia, recuperacao]\n  - id: search\n    description: Finding things.\n    aliases: [retrieval, busca, pesquisa]\n  - id: security\n    description: Protection from misuse.\n    aliases: [vulnerability, encryption, hardening, privacy, seguranca, vulnerabilidade, criptografia]\n  - id: skills\n    description: Reusable instructions for agents.\n    aliases: [skill]\n  - id: technical-debt\n    description: Removing what is obsolete or owed.\n    aliases: [tech debt, deprecated, deprecation, removal, divida tecnica, remocao]\n  - id: templates\n    description: Templates for documents or code.\n    aliases: [template, scaffolding]\n  - id: testing\n    description: Automated tests.\n    aliases: [test, tdd, e2e, teste]\n  - id: ui\n    description: What people see and operate.\n    aliases: [frontend, ux, user interface, interface de usuario]\n```\n";

// src/memory/extract/decisions/labels.ts
var DECISION_QUALIFIERS = [
  ...["design", "key", "key design", "architecture", "architectural", "technical", "implementation"],
  ...["structure", "scope", "trade off", "final"]
];
var REVISIONS = ["revised decision", "updated decision", "revised approach", "decisao revisada"];
var LABEL_WORDS = {
  decision: [
    ...["decisao", "decisao tomada", "decisao final", "escolha", "decision", "decision taken", "choice"],
    ...["chosen", "decision outcome", "decision made", "opcao escolhida", "abordagem escolhida", "solucao escolhida"],
    ...["chosen", "selected"].flatMap((word) => ["option", "approach", "solution"].map((noun) => `${word} ${noun}`)),
    ...DECISION_QUALIFIERS.map((word) => `${word} decision`),
    ...REVISIONS,
    ...["entscheidung", "decisione", "beslissing", "besluit", "\u6C7A\u5B9A", "\u51B3\u5B9A", "\u51B3\u7B56", "\uACB0\uC815", "\u0440\u0435\u0448\u0435\u043D\u0438\u0435"]
  ],
  context: ["contexto", "context", "kontext", "contexte", "contesto", "\u80CC\u666F"],
  why: [
    ...["motivo", "motivos", "motivacao", "justificativa", "justificativa tecnica", "justificacao", "racional"],
    ...["razao", "por que", "porque", "rationale", "why", "reason", "reasons", "reasoning", "justification"],
    ...["warum", "begrundung", "grund", "pourquoi", "raison", "razon", "justificacion", "motivazione", "perche"],
    ...["waarom", "reden", "\u7406\u7531", "\u539F\u56E0", "\uC774\uC720", "\u043E\u0431\u043E\u0441\u043D\u043E\u0432\u0430\u043D\u0438\u0435", "\u043F\u0440\u0438\u0447\u0438\u043D\u0430"]
  ],
  consequence: [
    ...["consequencia", "consequencias", "impacto", "consequence", "consequences", "impact"],
    ...["trade off", "trade offs", "tradeoff", "tradeoffs", "trade off aceito"],
    ...["positive consequences", "negative consequences", "konsequenz", "konsequenzen", "folgen", "consecuencia"],
    ...["consecuencias", "conseguenze", "gevolgen", "\u5F71\u97FF", "\u5F71\u54CD", "\u043F\u043E\u0441\u043B\u0435\u0434\u0441\u0442\u0432\u0438\u044F"]
  ],
  alternative: [
    ...HEADINGS.alternatives,
    ...["alternativa", "alternativa descartada", "alternativa rejeitada", "alternativa considerada", "opcao"],
    ...["alternative", "alternative considered", "alternative rejected", "rejected alternative", "option"],
    ...["alternative s considered", "alternative s rejected", "alternativa s descartada s", "alt", "options", "opcoes"],
    ...["alternativen", "verworfene alternative", "alternative rejetee", "alternativa rechazada", "alternatieven"],
    ...["\u4EE3\u66FF\u6848", "\u5907\u9009\u65B9\u6848", "\u66FF\u4EE3\u65B9\u6848", "\uB300\uC548", "\u0430\u043B\u044C\u0442\u0435\u0440\u043D\u0430\u0442\u0438\u0432\u044B"]
  ],
  rejection: [
    ...["decisao de rejeicao", "por que rejeitada", "por que descartada", "motivo da rejeicao", "motivo do descarte"],
    ...["por que foi rejeitada", "por que foi descartada", "motivo de rejeicao", "razao da rejeicao", "por que nao"],
    ...["rejeitada", "rejeitado", "descartada", "descartado", "rejeitada porque", "descartada porque", "rejected"],
    ...["rejected because", "why rejected", "why not", "reason rejected", "reason for rejection"]
  ]
};
var LABELS = new Map(
  Object.entries(LABEL_WORDS).flatMap(([kind, words]) => words.map((word) => [keyOf(word), kind]))
);
var ENUMERATOR = /[ -](?:#?\d{1,3}|[A-Z])(?![\p{L}\d])| \(\d{1,3}\)/u;
var REMARK = / \((?!s\))| [—–-] /;
var MAX_LABEL_LENGTH = 60;
var longestWord = (key) => key.split(" ").reduce((a, b) => b.length > a.length ? b : a);
var MAY_BE_DECISION_LABEL = new RegExp(
  ["[^ -~]|[(]", ...new Set(LABEL_WORDS.decision.map((label) => longestWord(keyOf(label))))].join("|"),
  "i"
);
var labelKind = remembered((written) => {
  if (written.length > MAX_LABEL_LENGTH) return void 0;
  const key = keyOf(written);
  const mayBeCounted = /(?: [a-z]| \d+)(?: |$)/.test(key);
  return LABELS.get(key) ?? (mayBeCounted ? LABELS.get(keyOf(written.replace(ENUMERATOR, ""))) : void 0);
});
function listKindOf(title, plain) {
  const key = keyOf(title);
  const saysBoth = /\b(?:chosen|selected|accepted|adopted|escolhid)/.test(key);
  if (OVERTURNED_DECISIONS.test(key) || REJECTION_WORDS.test(key) && !saysBoth) return "rejected";
  return saysBoth || /\b(?:options?|opcao|opcoes|approaches)\b/.test(key) ? "options" : plain;
}
function readLabel(written) {
  const whole = labelKind(written);
  if (whole) return { kind: whole, subject: "" };
  const remark = REMARK.exec(written);
  const kind = remark && labelKind(written.slice(0, remark.index));
  if (!kind) return void 0;
  const rest = written.slice(remark.index + remark[0].length);
  return { kind, subject: remark[0] === " (" ? rest.replace(")", "") : rest };
}

// src/memory/extract/unfilled.ts
var NOTHING = /^(?:|n a|na|none|nenhuma|nenhum|todo|tbd|a definir|to be decided|nao se aplica|not applicable)$/;
var NONE_SO_FAR = new RegExp(
  `^(?:none|no|nenhuma?|sem|nao ha)(?: (?:${[
    "decisions?|alternatives?|decisao|decisoes|alternativas?|formal|locked|architectural|arquitetural|relevante",
    "have|has|been|were|was|recorded|made|taken|considered|yet|so far|at this time|for this (?:story|epic)",
    "foi|foram|registradas?|tomadas?|consideradas?|ainda|ate (?:o momento|agora)|nest[ae] (?:story|historia|epico)"
  ].join("|")})){1,9}$`
);
var MARKED_EMPTY = /^[\s*_[(]{0,9}(?:TODO|TBD|FIXME|N\/A|n\/a|None|Nenhuma?)[*_]{0,3}(?:$|[:.,;)\]]| [-–—(])/;
var SHORT_REMINDER = /^[\s*_[(]{0,9}(?:TODO|TBD|FIXME)(?: \S+){1,3}$|^(?:TODO|TBD) (?:decide|fill|write|add|definir|preencher)\b/;
var LONGEST_NOTHING = 100;
var PLACEHOLDER = /\{\{[^{}]{0,200}\}\}|<[^<>\s][^<>]{0,200}>/g;
function isUnfilled(text3) {
  if (MARKED_EMPTY.test(text3) || SHORT_REMINDER.test(text3)) return true;
  if (/^(?:\[[^[\]]*\]\.?|`\{\{[^{}]*\}\}`)$/.test(text3)) return true;
  if (text3.length > LONGEST_NOTHING && !/[<{]/.test(text3.slice(0, LONGEST_NOTHING))) return !/[\p{L}\p{N}]/u.test(text3);
  const words = keyOf(maskCodeSpans(text3, "x").replace(PLACEHOLDER, " "));
  return NOTHING.test(words) || NONE_SO_FAR.test(words);
}
function isUnnamed(title) {
  return isUnfilled(title.replace(new RegExp("^(?:Alt|Decis|Op[t\xE7]|D(?=[-\\d]))\\p{L}*[ -]?\\w{0,3}\\b", "iu"), ""));
}
var INSTRUCTION = /^(?:descreva|liste|registre|explique|preencha|escreva|documente|informe|minimo|formato|exemplo|describe|explain|fill in|at least|minimum|format|example|(?:list|record|state|write|document) (?:the|each|every|one|at least|here))\b/;
function isInstruction(text3) {
  return INSTRUCTION.test(keyOf(text3.slice(0, 100)));
}

// src/memory/extract/heading-roles.ts
function keysOf({ key, title, level }) {
  const remark = level === 1 || UNSETTLED_WORDS.test(key) ? -1 : title.search(/\(|:| (?:[—–&/+-]|e|and) /);
  return remark < 0 ? [key] : [key, titleKey(title.slice(0, remark))];
}
var DECISION_ID = /^(?:D|DD|AD|DR|DEC)-?\d{1,4}(?::| [—–-]) /;
var TOPIC_DECISION = /^(?!.*\b(?:review|gate|go|no|the|a|approval)\b)(?:[a-z]+ ){1,2}decision$/;
function holdsSeveral({ title, children, start, ownEnd }) {
  if (labelKind(title) !== "decision" || ownEnd - start > 1) return false;
  return children.filter((child) => !labelKind(child.title) && !ASIDE_HEADINGS.test(child.key)).length > 1;
}
function titledRole({ title, key, level }) {
  const [head = "", rest = ""] = title.split(/: | [—–-] /, 2);
  const kind = readLabel(head)?.kind;
  if (kind === "alternative") return "option";
  const isDecision = kind === "decision" && !key.startsWith("choice") || DECISION_ID.test(title);
  if (!isDecision) return void 0;
  const hasTitle = rest !== "" && level > 1 && !UNSETTLED_WORDS.test(keyOf(head)) && !isUnnamed(title);
  return hasTitle && keyOf(rest) !== "title" ? "titled" : void 0;
}
function roleOfTitle(section, headings) {
  const { key, title, level } = section;
  const keys = keysOf(section);
  const isSettled = level > 1 && !UNSETTLED_WORDS.test(key);
  if (keys.some((each) => headings.decisions.includes(each))) return "decisions";
  if (keys.some((each) => headings.alternatives.includes(each))) return "alternatives";
  if (level > 1 && OVERTURNED_DECISIONS.test(key)) return "alternatives";
  if (PROS_AND_CONS.test(key)) return "prosAndCons";
  if (LOG_HEADINGS.test(key)) return "log";
  const isNumbered = /\d|\b[A-Z]$/.test(title);
  if (isSettled && keys.some((each) => QUALIFIED_DECISIONS.test(each)) && !isNumbered) return "decisions";
  if (isSettled && keys.some((each) => QUALIFIED_ALTERNATIVES.test(each)) && !isNumbered) return "alternatives";
  if (!isNumbered && labelKind(title)) return "label";
  if (isSettled && TOPIC_DECISION.test(key)) return "titled";
  return titledRole(section) ?? (ASIDE_HEADINGS.test(key) ? "aside" : "topic");
}
var MAX_KNOWN_ROLES = 5e3;
var knownRoles = perObject((_) => /* @__PURE__ */ new Map());
function roleOfHeading(section, headings) {
  const known = knownRoles(headings);
  if (known.size === MAX_KNOWN_ROLES) known.clear();
  const { title, level, key } = section;
  let found = known.get(title);
  if (found?.level !== level || found.key !== key) {
    found = { level, key, role: roleOfTitle(section, headings) };
    known.set(title, found);
  }
  const { role } = found;
  return role === "label" && holdsSeveral(section) ? "decisions" : role;
}

// src/memory/extract/facts/tags.ts
var NOT_NEEDED = /^(?:none|nothing|not (?:needed|required|applicable)|no (?:\w+ ){1,4}(?:needed|required|changes?)|nenhuma?|nao (?:se aplica|ha|e necessari))/;
var MAX_CATALOG_KIB = 64;
function tagOf(id, aliases) {
  return { id, phrases: [id, ...aliases].map((phrase) => keyOf(phrase)).filter(Boolean) };
}
function parseCatalog(content3, file) {
  const fail = (message) => inputError({
    code: "BAD_TAG_CATALOG",
    message,
    fix: "Give it a fenced YAML block with `tags:`, and under that one `- id: kebab-case-name` per tag.",
    file
  });
  const blocks = parseMarkdown(content3, file).lines.join("\n").split(/^(?:```|~~~).*$/m);
  const block = blocks.find((text3, index2) => index2 % 2 === 1 && /^tags:/m.test(text3));
  if (!block) throw fail("the tag catalog has no block of tags");
  if (block.length > MAX_CATALOG_KIB * 1024) throw fail("the block of tags is over 64 KiB");
  const catalog = namingYamlFault(
    () => dataOf(parseYaml(block, { maxKiB: MAX_CATALOG_KIB, schema: "failsafe" })),
    ({ message }) => fail(`the tag catalog is not valid YAML (${message})`)
  );
  const tags = catalog?.tags;
  if (!Array.isArray(tags)) throw fail("`tags` in the catalog is not a list");
  return tags.map((tag, index2) => {
    if (typeof tag?.id !== "string") throw fail(`tag ${index2 + 1} of the catalog has no id`);
    return tagOf(tag.id, [tag.aliases ?? []].flat().map(String));
  });
}
function parseBuiltInCatalog(text3) {
  const entries = text3.matchAll(/- id: (\S+)\s+description: .*\s+aliases: \[([^\]]*)\]/g);
  return [...entries].map(([, id = "", aliases = ""]) => tagOf(id, aliases.split(",")));
}
function isEmpty({ lines }, { start, end }) {
  const filled = lines.slice(start - 1, Math.min(end - 1, start + 20)).filter((line2) => line2 !== "" && !/^<!--.*-->$/.test(line2));
  return filled.length <= 2 && filled.every((line2) => isUnfilled(withoutMarkers(line2)) || NOT_NEEDED.test(keyOf(line2)));
}
function matchTags(catalog, names, epic, headings) {
  const standard = new Set(Object.values(headings).flat());
  const holdsAlternatives = perObject(
    (parent) => ["alternatives", "prosAndCons"].includes(roleOfHeading(parent, headings))
  );
  const isOwn = (section) => !standard.has(section.key) && !BOILERPLATE_HEADINGS.test(section.key) && !HYPOTHESIS_WORDS.test(section.key) && !(section.parent && holdsAlternatives(section.parent)) && !isEmpty(epic, section);
  const text3 = ` ${[...names.map(keyOf), ...epic.sections.filter(isOwn).map(({ key }) => key)].join(" \n ")} `;
  const words = new Set(text3.split(" "));
  const named = (phrase) => {
    if (!phrase.includes(" ")) return words.has(phrase) || words.has(`${phrase}s`);
    return words.has(phrase.slice(0, phrase.indexOf(" "))) && (text3.includes(` ${phrase} `) || text3.includes(` ${phrase}s `));
  };
  return sortedUnique(catalog.filter(({ phrases }) => phrases.some(named)).map(({ id }) => id));
}

// src/memory/sources/adrs.ts
import { posix as posix4 } from "node:path";
var DEFAULT_FOLDERS = ["adr", "docs/adr"];
async function readAdr(files, path) {
  const document3 = await readMarkdown(files, path);
  const heading = document3?.sections[0]?.title ?? "";
  const status = document3 && describingFields(document3).find(({ key }) => STATUS_FIELDS.has(key))?.value;
  return {
    path,
    title: heading.replace(/^ADR[- ]?\d+(?:-[A-Z]\b)?[\s:.—–-]*/i, ""),
    status: plainValue(status ?? "").replace(/^["']|["']$/g, "").split(/ [|(—–]/, 1)[0] ?? ""
  };
}
function adrFinder(files, configured) {
  let listing;
  const list2 = async (folder) => (await files.list(folder)).flatMap(({ name }) => {
    const digits = /^(?:adr[-_ ]?)?(\d{1,4})(?:[-_ ].*)?\.md$/i.exec(name)?.[1];
    return digits ? { digits, path: posix4.join(folder, name) } : [];
  });
  const adrs = /* @__PURE__ */ new Map();
  const read = (path) => {
    const adr = adrs.get(path) ?? readAdr(files, path);
    adrs.set(path, adr);
    return adr;
  };
  return async (digits) => {
    listing ??= Promise.all([.../* @__PURE__ */ new Set([...configured, ...DEFAULT_FOLDERS])].map(list2)).then((all2) => all2.flat());
    const sameNumber = (await listing).filter((file) => Number(file.digits) === Number(digits));
    const sameDigits = sameNumber.filter((file) => file.digits === digits);
    return Promise.all((sameDigits.length > 0 ? sameDigits : sameNumber).map(({ path }) => read(path)));
  };
}

// src/memory/content/copied-text.ts
import { posix as posix5 } from "node:path";
var BLOCK_OPENER = /^(?:[#>|=]|[-+*](?= |$)|[-_*](?=[-_* ]*$)|--|`{3,}(?=[^`]*$)|~{3}|\[(?=[^\]]*\]:))/;
function inert(text3) {
  const line2 = text3.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const escaped = outsideCode(line2, /\\?<(?!https?:\/\/[^\s<>]{1,2000}>)(?=[A-Za-z/!?])/g, () => "&lt;");
  return escaped.replace(/<!(?=--\s*(?:manually-refined|generated by epicycle))/gi, "<!\u2060").replace(BLOCK_OPENER, "\\$&").replace(/^(\d{1,9})([.)])(?= |$)/, "$1\\$2");
}
function linkTo(label, path, base) {
  return `[${label.replace(/[[\]\\]/g, "\\$&")}](${hrefTo(path, base)})`;
}
function hrefTo(path, { folder, root: base = "/" }) {
  const way = `${posix5.relative(posix5.join(base, folder), posix5.join(base, path)) || "."}${path.endsWith("/") ? "/" : ""}`;
  return urlPath(way);
}
var RELATIVE_LINK = /!?\[[^[\]]{0,500}\]\((?![a-z][a-z\d+.-]{0,20}:|\/\/)[^()\s\0]{1,500}(?: "[^"]{0,200}")?\)/gi;
async function movedLink(files, link, from, base) {
  const split = link.lastIndexOf("](");
  const [, target = "", anchor = ""] = /^([^#?\s)]*)([^\s)]*)/.exec(link.slice(split + 2)) ?? [];
  try {
    const written = decodeURIComponent(target);
    const path = target === "" ? from : posix5.join(written.startsWith("/") ? "." : posix5.dirname(from), written);
    if (await files.kind(path.replace(/\/$/, ""))) return `${link.slice(0, split)}](${hrefTo(path, base)}${anchor})`;
  } catch (error) {
    if (!(error instanceof URIError) && error.code !== "PATH_OUTSIDE_ROOT") throw error;
  }
  return link.slice(link.indexOf("[") + 1, split);
}
async function moveLinks(files, text3, from, base) {
  if (!text3.includes("](")) return text3;
  const moved = /* @__PURE__ */ new Map();
  for (const { 0: masked, index: index2 } of maskCodeSpans(text3).matchAll(RELATIVE_LINK)) {
    const link = text3.slice(index2, index2 + masked.length);
    moved.set(link, await movedLink(files, link, from, base));
  }
  return outsideCode(text3, RELATIVE_LINK, (link) => moved.get(link) ?? link);
}

// src/memory/summary/template.ts
var import_yaml2 = __toESM(require_dist(), 1);
var PLACEHOLDER2 = /\{\{ ?([A-Z_]+) ?\}\}/g;
var PLACEHOLDER_WORD = /PLACEHOLDER_([A-Z_]+?)_END/g;
var MAX_FRONT_MATTER_KIB = 64;
function parseTemplate(content3, path, placeholders) {
  const fail = (message, fix, line2) => inputError({ code: "BAD_TEMPLATE", message, fix, file: path, line: line2 });
  const { lines, frontMatter: range, sections } = parseMarkdown(content3, path);
  const yaml = lines.slice(range?.start ?? 0, (range?.end ?? 2) - 2).join("\n");
  const { document: frontMatter } = namingYamlFault(
    () => parseYaml(yaml.replace(PLACEHOLDER2, "PLACEHOLDER_$1_END"), { maxKiB: MAX_FRONT_MATTER_KIB }),
    ({ message }) => fail(`the template's front matter is not valid YAML (${message})`, "Correct the YAML.")
  );
  const version = (0, import_yaml2.isMap)(frontMatter.contents) && frontMatter.get("summary-version", true);
  if (!range || !(0, import_yaml2.isScalar)(version) || !version.source) {
    throw fail(
      "the template has no `summary-version`",
      'Start it with front matter that has `summary-version: "1.0"`.'
    );
  }
  for (const [index2, line2] of lines.entries()) {
    const unknown = [...line2.matchAll(PLACEHOLDER2)].find(([, name]) => !placeholders.includes(name ?? ""));
    if (unknown)
      throw fail(`${unknown[0]} is not a known placeholder`, `Use one of ${placeholders.join(", ")}.`, index2 + 1);
  }
  const afterTitle = (sections.find(({ level }) => level === 1)?.start ?? range.end) - 1;
  const comment = GENERATED_MARKER.test(lines.join("\n")) ? [] : ["", GENERATED_COMMENT];
  const body = [...lines.slice(range.end - 1, afterTitle), ...comment, ...lines.slice(afterTitle)].join("\n");
  return { path, version: version.source, frontMatter, body: body.replace(GENERATED_MARKER, GENERATED_OPENING) };
}
var YAML_STYLE = { lineWidth: 0, flowCollectionPadding: false, nullStr: "null" };
var VALUE_WORD = /VALUE_OF_([a-z-]+)_END/g;
function isPlainId(value) {
  return typeof value === "string" && /^(?!(?:null|true|false)$)[a-z][a-z\d-]*(?: \d+)?$/i.test(value);
}
var yamlOf = remembered((json) => {
  const value = JSON.parse(json);
  if (isPlainId(value)) return value;
  if (Array.isArray(value) && value.every(isPlainId)) return `[${value.join(", ")}]`;
  if (typeof value === "string" && /^[\d.-]+$/.test(value)) return json;
  return new import_yaml2.Document(value, { flow: true }).toString(YAML_STYLE).trimEnd();
}, 200);
function frameOf(template, keys, fill) {
  const document3 = template.frontMatter.clone();
  for (const key of keys) {
    const old = document3.get(key, true);
    const node2 = document3.createNode(`VALUE_OF_${key}_END`);
    if (old?.comment) node2.comment = old.comment;
    document3.set(key, node2);
  }
  (0, import_yaml2.visit)(document3, {
    Scalar(_, node2) {
      if (typeof node2.value !== "string") return;
      node2.value = node2.value.replace(PLACEHOLDER_WORD, (_2, name) => fill(name).replaceAll("\n", " "));
    }
  });
  return document3.toString(YAML_STYLE).replace(PLACEHOLDER_WORD, "{{$1}}");
}
var frames = /* @__PURE__ */ new WeakMap();
function fillFrontMatter(template, values, fill) {
  let isReusable = true;
  const fillOwn = (name) => {
    isReusable = false;
    return fill(name);
  };
  const frame = frames.get(template) ?? frameOf(template, Object.keys(values), fillOwn);
  if (isReusable) frames.set(template, frame);
  return frame.replace(VALUE_WORD, (word, key) => key in values ? yamlOf(JSON.stringify(values[key])) : word);
}

// src/memory/summary/render.ts
function textsOf(items) {
  return items.map(({ text: text3 }) => text3);
}
var FILLERS = {
  EPIC_ID: ({ content: content3 }) => bareId(content3.epicId),
  EPIC_SLUG: ({ content: content3 }) => content3.slug,
  EPIC_TITLE: ({ content: content3, paragraphs }) => paragraphs([content3.title]),
  CREATED_DATE: ({ dates }) => dates.created ?? "unknown",
  LAST_UPDATED_DATE: ({ dates }) => dates.lastUpdated ?? "unknown",
  WHY_IT_EXISTED: ({ content: content3, paragraphs }) => paragraphs(content3.why),
  HYPOTHESIS_AND_OUTCOME: ({ content: { hypotheses, outcome }, paragraphs }) => paragraphs(hypotheses.length > 0 ? [...hypotheses, outcome] : []),
  DECISIONS_LIST: ({ content: { decisions, localRules: localRules2 }, bullets }) => {
    const list2 = bullets(textsOf([...decisions, ...localRules2]));
    if (decisions.length > 0) return list2;
    return localRules2.length > 0 ? `${NO_DECISIONS}

${list2}` : NO_DECISIONS;
  },
  ALTERNATIVES_LIST: ({ content: content3, bullets }) => bullets(textsOf(content3.alternatives)),
  PATTERNS_LIST: ({ content: content3, bullets }) => bullets(textsOf(content3.patterns)),
  ANTIPATTERNS_LIST: ({ content: content3, bullets }) => bullets(textsOf(content3.antiPatterns)),
  LINKS_LIST: ({ content: content3, bullets }) => bullets(Object.values(content3.links).flat()),
  // These two stand after a label of the template's own, so they are one line each.
  ADR_LINKS: ({ content: { links }, paragraphs }) => paragraphs(links.adrs.length > 0 ? [links.adrs.join("; ")] : []),
  PR_LINKS: ({ content: { links }, paragraphs }) => paragraphs(links.pullRequests.map((line2) => line2.replace(/^PRs: /, "")))
};
var PLACEHOLDERS = Object.keys(FILLERS);
function renderSummary(template, content3, flags, dates) {
  const filling = {
    content: content3,
    dates,
    paragraphs: (texts) => texts.map(inert).join("\n\n") || NONE_RECORDED,
    bullets: (texts) => texts.map((text4) => `- ${inert(text4)}`).join("\n") || NONE_RECORDED
  };
  const fill = (name) => FILLERS[name]?.(filling) ?? "";
  const frontMatter = {
    "epic-id": content3.epicId,
    slug: content3.slug,
    "summary-version": template.version,
    created: dates.created,
    "last-updated": dates.lastUpdated,
    indexable: flags.indexable,
    archived: flags.archived,
    "superseded-by": flags.supersededBy,
    ...content3.lists
  };
  const frame = isNamed(content3.epicId) ? template.body.replace(/EPIC-(?=\{\{ ?EPIC_ID)/g, "") : template.body;
  const body = frame.replace(PLACEHOLDER2, (_, name) => fill(name));
  const text3 = `---
${fillFrontMatter(template, frontMatter, fill)}---
${body.trimEnd()}
`;
  return {
    text: text3.replace(new RegExp(REFINED_MARKER, "gi"), "<!-- marker: manually-refined"),
    frontMatter
  };
}

// src/memory/summary/summary-format.ts
var CONVENTIONAL_TEMPLATE = ".claude/templates/_TEMPLATE-EPIC-MEMORY-SUMMARY.md";
async function readConfigured(files, key, path) {
  const bytes = await files.read(path);
  if (bytes) return bytes;
  throw configError({
    message: `\`memory.${key}\` names ${path}, which does not exist`,
    fix: "Correct the path, or remove the key to use the built-in one.",
    file: CONFIG_PATH
  });
}
var builtInCatalog;
async function loadCatalog(files, path) {
  if (path) return parseCatalog(await readConfigured(files, "tags-catalog", path), path);
  builtInCatalog ??= parseBuiltInCatalog(tags_catalog_default);
  return builtInCatalog;
}
async function loadTemplate(files, path) {
  const own4 = path ? await readConfigured(files, "template", path) : await files.read(CONVENTIONAL_TEMPLATE);
  if (!own4) return parseTemplate(TEMPLATE_EPIC_MEMORY_SUMMARY_default, "the built-in template", PLACEHOLDERS);
  return parseTemplate(own4, path ?? CONVENTIONAL_TEMPLATE, PLACEHOLDERS);
}
async function loadSchema(files, path) {
  if (!path) return frontmatter_3_0_default;
  const { text: text3 } = decode(await readConfigured(files, "schema", path), path);
  return (await import("./memory.summary.own-schema.mjs")).compileSchema(text3, path);
}
async function loadSummaryFormat(files, settings) {
  const validate = await loadSchema(files, settings.schema);
  return {
    files,
    headings: headingsWith(settings.headings),
    labels: settings.labels,
    catalog: await loadCatalog(files, settings["tags-catalog"]),
    findAdrs: adrFinder(files, settings["adr-dirs"]),
    base: { folder: settings.outDir, root: settings.root },
    template: await loadTemplate(files, settings.template),
    // A repository's own schema describes numbered epics, and would refuse every name.
    validatorFor: (epicId) => isNamed(epicId) ? frontmatter_3_0_default : validate
  };
}

// src/memory/sources/where-epics-are.ts
import { posix as posix6 } from "node:path";
var NOT_SEARCHED = /^(?:\.|node_modules$|vendor$|target$|dist$|build$)/;
var MAX_SEARCHED_FOLDERS = 300;
async function findEpicFolders(files) {
  const found = [];
  const queue = ["."];
  for (const folder of queue) {
    const entries = (await files.list(folder).catch(() => [])).filter(({ kind }) => kind === "directory");
    if (entries.some(({ name }) => splitEpicName(name))) found.push(folder);
    else if (folder.split("/").length < 3) {
      for (const { name } of entries) {
        if (!NOT_SEARCHED.test(name) && queue.length < MAX_SEARCHED_FOLDERS) queue.push(posix6.join(folder, name));
      }
    }
  }
  return found;
}
async function whereEpicsAre(files, settings, epics) {
  const [other, ...more] = (await findEpicFolders(files)).filter(
    (folder) => ![settings.epicsDir, settings.trackersDir].includes(folder)
  );
  const ids = epics.map(({ id }) => id);
  const known = ids.length > 8 ? `${ids.length} epics, from ${ids[0]} to ${ids.at(-1)}` : ids.join(", ");
  const hints = [
    ids.length > 0 && `The repository has ${known}.`,
    other && `There seem to be epics in ${[other, ...more].map((folder) => `${folder}/`).join(" and ")}: pass --epics-dir ${other}, or set \`epics-dir\` in the config.`
  ];
  return hints.filter(Boolean).join(" ") || `Write the epic as ${settings.epicsDir}/epic-0001-<slug>/epic-0001.md, or ${howToSet("epics-dir", settings.configOnly)}.`;
}

// src/memory/sources/epics.ts
import { posix as posix8 } from "node:path";

// src/memory/sources/named-ids.ts
import { posix as posix7 } from "node:path";
var MAX_NAME_LENGTH = 100;
function printOfName(name) {
  return shortHash(name.normalize("NFC"), 6, "hex");
}
function plainId({ layout, name }) {
  const words = kebab(name);
  const losesLetters = words === "" || words.length > MAX_NAME_LENGTH || new RegExp("(?![a-z])\\p{L}", "u").test(fold(name));
  const id = losesLetters ? kebab(`${words.slice(0, MAX_NAME_LENGTH) || layout} ${printOfName(name)}`) : words;
  const looksNumbered = numberedId(id) !== void 0 || /^epic-\d/.test(id);
  return looksNumbered ? `${layout}-${id}` : id;
}
function qualifiedId(plan) {
  const id = `${plan.layout}-${plainId(plan)}`;
  return kebab(plan.name) === plan.name ? id : `${id}-${printOfName(plan.name)}`;
}
function sharedLength(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
async function findHolder(files, outDir, rivals) {
  const [first, second] = rivals;
  if (!first || !second) return first;
  const summary = await readText(files, posix7.join(outDir, summaryName(plainId(first))));
  const href = /^- Epic: \[.*\]\((.*)\)\r?$/m.exec(summary ?? "")?.[1];
  if (!href) return rivals.find(({ name }) => kebab(name) === name) ?? first;
  const linked = posix7.join(outDir, href);
  const nearness = ({ folder }) => sharedLength(encodeURI(`${folder}/`), linked);
  return rivals.toSorted((a, b) => nearness(b) - nearness(a))[0];
}
function oldestFirst(a, b) {
  return Number(b.isArchived) - Number(a.isArchived) || byteOrder(a.folder, b.folder);
}
async function assignIds(files, outDir, plans) {
  const assigned = /* @__PURE__ */ new Map();
  if (plans.length === 0) return assigned;
  const stored = new Set((await files.list(outDir)).map(({ name }) => name));
  const byPlainId = groupBy(plans, plainId);
  for (const [plain, rivals] of byPlainId) {
    const unqualified = rivals.filter((plan) => {
      const id = qualifiedId(plan);
      return byPlainId.has(id) || !stored.has(summaryName(id));
    });
    const holder = await findHolder(files, outDir, unqualified);
    for (const plan of rivals.toSorted(oldestFirst)) {
      const holdsName = holder?.layout === plan.layout && holder.name === plan.name;
      const base = holdsName ? plain : qualifiedId(plan);
      const isTaken = (id2) => assigned.has(id2) || id2 !== plain && byPlainId.has(id2);
      let id = base;
      for (let turn = 2; isTaken(id); turn++) id = `${base}-${turn}`;
      assigned.set(id, plan);
    }
  }
  return assigned;
}

// src/memory/sources/epics.ts
var ARCHIVE_DATE = /^\d{4}-\d\d-\d\d-(?=.)/;
async function findPlans(files, settings) {
  const config = {
    "trackers-dir": settings.trackersDir,
    "epics-dir": settings.epicsDir,
    layouts: settings.layouts
  };
  const found = [];
  for (const layout of await layoutsInUse(files, config)) {
    const only = { ...config, layouts: [layout] };
    const { epics, broken } = await openPlans(files, only, settings.records).loadAll({ archived: true });
    for (const plan of epics) {
      const { folder, isArchived = false } = plan;
      const name = isArchived ? posix8.basename(folder).replace(ARCHIVE_DATE, "") : plan.name;
      found.push({ layout, name, folder, isArchived, trackers: [plan] });
    }
    for (const { name, path, error } of broken) {
      found.push({ layout, name, folder: posix8.dirname(path), isArchived: false, trackers: [], fault: error });
    }
  }
  return found;
}
function numberOf({ layout, name, trackers: [plan] }) {
  return layout === "tracker" ? splitEpicName(name)?.id ?? toEpicId(plan?.epicId ?? "") : void 0;
}
async function listEpics(files, settings) {
  const epics = /* @__PURE__ */ new Map();
  const entry = (id) => {
    const epic = epics.get(id) ?? { id, folders: [], trackers: [] };
    epics.set(id, epic);
    return epic;
  };
  const join = (epic, { trackers, fault }) => {
    epic.trackers.push(...trackers);
    if (fault) epic.fault = fault;
  };
  for (const { name, kind } of await files.list(settings.epicsDir)) {
    const id = kind === "directory" && splitEpicName(name)?.id;
    if (id) entry(id).folders.push(posix8.join(settings.epicsDir, name));
  }
  const unnumbered = [];
  for (const plan of await findPlans(files, settings)) {
    const id = numberOf(plan);
    if (id) join(entry(id), plan);
    else unnumbered.push(plan);
  }
  for (const [id, plan] of await assignIds(files, settings.outDir, unnumbered)) {
    join(Object.assign(entry(id), { name: plan.name, layout: plan.layout }), plan);
  }
  return [...epics.values()].sort((a, b) => compareEpicIds(a.id, b.id));
}
function epicCalled(epics, text3) {
  const id = numberedId(text3) ?? fold(text3);
  const hasName = ({ name, trackers }) => [name, ...trackers.map((plan) => plan.name)].some((known) => known !== void 0 && fold(known) === fold(text3));
  return epics.find((epic) => epic.id === id) ?? epics.find(hasName);
}
function epicWithPart(epics, part) {
  const namesOf = ({ name, folders, trackers }) => [name ?? [], folders.map((folder) => posix8.basename(folder)), trackers.map((plan) => plan.name)].flat();
  const matching = namesWithPart(epics.flatMap(namesOf), part);
  const [only, other] = epics.filter((epic) => namesOf(epic).some((name) => matching.includes(name)));
  return other ? void 0 : only;
}
function mayWriteUnasked({ trackersDir, layouts }, { layout }) {
  return layout === void 0 || listedLayouts({ "trackers-dir": trackersDir, layouts }).includes(layout);
}
function maySeedUnasked(settings, epic, hasSummary) {
  return !isNamed(epic.id) || mayWriteUnasked(settings, epic) && (hasSummary || settings.layouts !== void 0);
}
function isExempt(settings, epic) {
  return settings.exempt.some(
    (given) => toEpicId(String(given)) === epic.id || [epic.id, epic.name].includes(String(given))
  );
}
async function unknownName(files, settings, text3, epics) {
  const names = epics.map(({ id }) => id).filter(isNamed);
  if (names.length === 0) {
    return usageError(`${JSON.stringify(text3)} is not an epic id`, "Write it as EPIC-0061, 0061 or 61.");
  }
  const guess = nearest(fold(text3), names);
  return memoryError("EPIC_NOT_FOUND", {
    message: `there is no epic named ${JSON.stringify(text3)}`,
    fix: guess ? `Did you mean ${guess}?` : await whereEpicsAre(files, settings, epics)
  });
}
async function findEpic(files, settings, text3, epics) {
  const all2 = epics ?? await listEpics(files, settings);
  const epic = epicCalled(all2, text3);
  if (epic) return epic;
  const id = numberedId(text3);
  if (!id) throw await unknownName(files, settings, text3, all2);
  const name = `epic-${bareId(id)}`;
  throw memoryError("EPIC_NOT_FOUND", {
    message: `there is no folder ${name} or ${name}-<slug> in ${settings.epicsDir}/, and no tracker for ${id} in ${settings.trackersDir}/`,
    fix: await whereEpicsAre(files, settings, all2)
  });
}
async function findTypedEpic(files, settings, text3) {
  const all2 = await listEpics(files, settings);
  const mayBePart = !numberedId(text3) && !epicCalled(all2, text3);
  return mayBePart && epicWithPart(all2, text3) || findEpic(files, settings, text3, all2);
}

// src/memory/content/content.ts
import { posix as posix11 } from "node:path";

// src/memory/extract/options/chosen.ts
var CHOSEN = "chosen|selected|adopted|winner|our choice|escolhid[ao]|selecionad[ao]|adotad[ao]|(?:aus)?gew[a\xE4]hlt|elegid[ao]|seleccionad[ao]|choisie?|retenue?|scelt[ao]|gekozen|\u63A1\u7528|\u91C7\u7528|\u0432\u044B\u0431\u0440\u0430\u043D\u043E?";
var ACCEPTED = "accepted|approved|aceit[ao]|aprovad[ao]";
var NOUN = "option|alternative|approach|solution|opcao|alternativa|abordagem|solucao";
function clauseOf(words) {
  const lead = `(?:this is |esta e |por que |why )?(?:foi |the |a )?(?:(?:${NOUN}) )?`;
  return new RegExp(`^${lead}(?:${words})(?: (?:${NOUN}))?(?:$| (?:because|since|porque|pois|as|for|como|para)\\b)`);
}
var SAYS_CHOSEN = clauseOf(CHOSEN);
var SAYS_ACCEPTED = clauseOf(ACCEPTED);
var SAYS_REJECTED = new RegExp(
  `^(?:(?:${NOUN}|we|it|this|was|why|esta|foi|por que|decisao de|motivo d[ae]) )*(?:rejected|discarded|rejeitad[ao]|descartad[ao]|rejeicao|(?:not|nao)(?: foi)? (?:${CHOSEN}|${ACCEPTED}))(?:$| (?:because|since|as|for|due|in|on|by|after|per|porque|pois|por|pel[ao]s?|devido|em|apos|it|this|too)\\b)`
);
var VERDICT_LABEL2 = /^(?:decisao|decision|status|veredito|verdict|resultado|outcome)$/;
var CLAUSE_END = /[:;,—–]|\*\*|[.!](?= |$)| - /;
var BRACKETS = /[([]([^()[\]]*)[)\]]/g;
var UNUSED_LABEL = /\*\*[^*:]{1,40}(?::\*\*|\*\*:) (?:N\/A\b|[—–](?= |$))/gi;
var FAVOURING = `${CHOSEN}|${ACCEPTED}|recommended|preferred|kept|supplementary|current choice|this proposal|recomendad[ao]`;
var ANY_FAVOUR = new RegExp(`${FAVOURING}|\u2705`, "i");
function mayBeFavoured(name, text3) {
  return ANY_FAVOUR.test(name) || ANY_FAVOUR.test(text3);
}
function clausesOf(text3) {
  return text3.split(CLAUSE_END).filter((clause) => /[\p{L}\p{N}]/u.test(clause));
}
function isMarked2(title) {
  const clauses = clausesOf(title.replace(BRACKETS, ";$1;")).map(keyOf);
  if (clauses.some((clause) => SAYS_REJECTED.test(clause))) return false;
  return clauses.some((clause) => SAYS_CHOSEN.test(clause) || SAYS_ACCEPTED.test(clause));
}
function verdictIn(text3) {
  const clauses = clausesOf(maskCodeSpans(text3, "x").replace(UNUSED_LABEL, ";"));
  for (const [index2, clause] of clauses.entries()) {
    const words = keyOf(clause.replace(BRACKETS, ""));
    const isVerdict2 = clause.includes("\u2705") || VERDICT_LABEL2.test(keyOf(clauses[index2 - 1] ?? ""));
    if (SAYS_REJECTED.test(words)) return "rejected";
    if (SAYS_CHOSEN.test(words) || isVerdict2 && SAYS_ACCEPTED.test(words)) return "chosen";
  }
  return void 0;
}
function titleIn(text3) {
  return /^(?:\*\*[^*]*[^*:]\*\*(?: ?[([][^()[\]]*[)\]])?|.*?(?=\. |$))/.exec(text3)?.[0] ?? "";
}
var WAS_REJECTED = /\b(?:was|were|foi|foram) (?:also )?(?:rejected|discarded|ruled out|rejeitad|descartad)|\b(?:rejected because|rejeitad[ao] porque)\b/;
var FAVOUR = new RegExp(`^(?:partly |partially |also )?(?:${FAVOURING})\\b(?! by )`);
var WE_CHOSE = "we (?:chose|picked|selected|went with|settled on)";
var CALLED_OUR_CHOICE = new RegExp(
  `\\b(?:(?:what|which|the one) ${WE_CHOSE}(?! (?:not|to|against)\\b)|${WE_CHOSE} (?:this|it)|[ao] que (?:escolhemos|vamos usar))\\b`,
  "i"
);
function soundsFavoured({ name, text: text3 }) {
  if (CALLED_OUR_CHOICE.test(`${name} ${text3}`)) return true;
  if (!mayBeFavoured(name, text3)) return false;
  const clauses = clausesOf(`${name}; ${text3}`.replace(BRACKETS, ";$1;"));
  return clauses.some((clause) => FAVOUR.test(keyOf(clause)));
}
function saysRejected({ name, text: text3 }) {
  const marks = [...`${name} ${text3}`.matchAll(BRACKETS)].map(([, inside = ""]) => inside);
  const isMark = (clause) => SAYS_REJECTED.test(keyOf(clause));
  if (name.includes("\u274C") || [...clausesOf(name), ...marks].some(isMark)) return true;
  const verdict = verdictIn(text3);
  return verdict === "rejected" || verdict === void 0 && WAS_REJECTED.test(keyOf(text3));
}
function isChosen({ name, text: text3 }) {
  if (!mayBeFavoured(name, text3)) return false;
  const verdict = verdictIn(text3);
  if (isMarked2(name) || verdict === "chosen") return true;
  if (verdict === void 0 && (name || titleIn(text3)).includes("\u2705")) return !REJECTION_WORDS.test(keyOf(name));
  if (name !== "") return false;
  const title = titleIn(text3);
  const compares = /\b(?:than|unlike|que)\b/.test(keyOf(title.split(/[([]/, 1)[0] ?? ""));
  return !compares && (title.startsWith("**") || !REJECTION_WORDS.test(keyOf(text3))) && /[([]/.test(title) && isMarked2(title);
}

// src/memory/extract/sentences.ts
var SENTENCE_END = new RegExp(`(?<!\\b(?:e\\.g|i\\.e|ex|vs|cf|etc|approx|aprox|art|sr|sra|dr|fig|p))[.!?\u2026][*_"\u201D')\\]]{0,4}(?= (?!\\p{Ll})|$)`, "gu");
function sentencesOf(text3) {
  const ends = [...maskCodeSpans(text3, "X").matchAll(SENTENCE_END)].map((match) => match.index + match[0].length);
  return [0, ...ends].map((start, index2) => text3.slice(start, ends[index2]).trim()).filter(Boolean);
}
function throughSentenceEnd(text3, from = 0) {
  for (const match of maskCodeSpans(text3, "X").matchAll(SENTENCE_END)) {
    const end = match.index + match[0].length;
    if (end >= from) return text3.slice(0, end);
  }
  return text3;
}

// src/memory/extract/options/choosing-place.ts
var CHOOSING_LEAD = new RegExp(
  `\\b(?:${[
    "us(?:e|es|ing)|adopt\\w*|cho(?:se|ose|sen|ice)|select\\w*|pick\\w*|take|keep|prefer|add|introduce|implement|build|run",
    "(?:go|stay|stick|settled?|stor|keep|put|hold|run|build|send|writ|implement|deploy|host|export)\\w* (?:\\w+ ){0,5}(?:with|in|into|on|via|through|as)",
    "(?:decided|opt\\w*|go) (?:for|on)|(?:mov|switch|migrat)\\w* to|(?:decision|answer|winner) is",
    "us[ae]\\w*|utiliz\\w*|adot\\w+|escolh\\w+|mant\\w+|ficamos com|optamos p\\w+|nehmen|nutzen|verwenden|prenons|utilisons"
  ].join("|")})(?: (?:an?|the|our|[oa]s?|uma?))?(?: (?!and\\b|to\\b|of\\b|off\\b|for\\b|from\\b)\\w+)?$`
);
var OPENS_CLAUSE = /^(?:(?:so|but|an?|the|[oa]s?|uma?|we|will)(?: |$))*$/;
var QUALIFIER = /^(?:$|(?:an?|the|of|for|with|in|on|as|to|via|after|behind|plus|and|only|approach|option|it is|wins|com|para|em|d[aeo])\b)/;
var PRAISE = /^(?:\w+ ){0,2}(?:chosen|selected|adopted|picked|is used|is our|is the (?:best|choice|winner))\b/;
var DISMISSAL = /^(?:out|away|off)\b/;
function standsAsChosen(clause, isOfName) {
  const words = clause.split(" ");
  const first = words.findIndex(isOfName);
  if (first < 0) return false;
  const before = words.slice(Math.max(first - 10, 0), first).join(" ");
  const after = words.slice(first).filter((word) => !isOfName(word)).join(" ");
  if (OPENS_CLAUSE.test(before)) return QUALIFIER.test(after) || PRAISE.test(after);
  return CHOOSING_LEAD.test(before) && !DISMISSAL.test(after);
}

// src/memory/extract/options/option-names.ts
var NUMBERED = new RegExp("\\b(?:[Aa]lt\\p{L}*|[Oo]ption|[Oo]p\xE7\xE3o|[Aa]pproach)[ -]\\(?([A-Z]|\\d{1,3})\\b", "u");
var OWN_NUMBER = new RegExp("^[*_[]{0,3}(?:(?:Alt\\p{L}*|Option|Op\xE7\xE3o|Approach)[ -]([A-Z]|\\d{1,3})\\b|\\(?([A-Z]|[a-z](?=\\))|\\d{1,3})[.):](?= ))[\\s*_:.\u2014\u2013-]*", "u");
var NAME_END = / ?[✅✓✔]|:(?= |$)| [—–→-] | \(|\.(?= |$)|[,;] /;
var NEGATION = /\b(?:no|not|never|without|nothing|don t|nao|sem|nunca)\b/;
var CHOOSING = /\b(?:chose|chosen|choose|selected|picked|adopt|adopted|decided|go with|escolh\w+|adot\w+|optamos|decidimos)\b/;
var TURN = /\b(?:because|since|instead of|rather than|in place of|over|unlike|versus|vs|not|no|never|without|don t|drop|remove|avoid|porque|pois|em vez de|ao inves de|no lugar de|nao|sem|nunca|against|won t|neither|stop|neglect(?:ed|ing)|(?:an)?statt|anstelle|nicht|weil|plutot que|au lieu d[eu]|parce que|en lugar de|invece di|in plaats van)\b.*/;
var RAW_TURN = /(?:, as |而不是|而非| вместо ).*/;
var LOSER_FIRST = new RegExp("^\\W*(?:instead of|rather than|em vez de|ao inv\xE9s de)\\b[^,]{1,200},|\\b(?:replac|substitu|troc)\\p{L}* .{1,200}? (?:with|by|por) |\\bfrom .{1,200}? to |^.{1,200}?(?:\u3067\u306F\u306A\u304F|\u306E\u4EE3\u308F\u308A\u306B)|^\\W*in the context of\\b.{1,600}?(?=\\bwe decided)", "iu");
var CONCESSION = "although|though|while|despite|embora|apesar|obwohl|aunque";
var CLAUSE_BREAK = new RegExp(
  `; | \\((?=[^()]{0,200}\\b(?:fallback|later)\\b)|, (?=with [^,]{1,100} as a fallback)|, (?=(?:so|but|ent\xE3o|mas|${CONCESSION}) )|, (?<=^(?:${CONCESSION}) [^,]{1,200}, )`,
  "i"
);
var WEIGHING = new RegExp(
  `^(?:${CONCESSION}|if)\\b|\\b(?:(?:is|are|was|were) (?:too|more|less|overkill)|would|lacks|cannot|demais|fallback|later)\\b`
);
var GENERIC = new Set(stemsOf("use using used option approach solution based usar opcao abordagem solucao"));
function nameOf({ name, text: text3 }) {
  const written = (name || text3).replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1").replace(/^[A-Z\d] \([^()]*\): /, "").replace(OWN_NUMBER, "");
  const emphasised = /^(\*{1,2}|_{1,2})([^*]+?)\1/.exec(written)?.[2];
  if (emphasised) return emphasised.replace(/[:.]$/, "");
  const end = maskCodeSpans(written).search(NAME_END);
  return end > 0 ? written.slice(0, end) : written;
}
var COMPARED_LETTERS = 6;
function wordsIn(text3) {
  return new Set(stemsOf(text3).flatMap((stem) => GENERIC.has(stem) ? [] : stem.slice(0, COMPARED_LETTERS)));
}
function shareOf(words, among) {
  return words.size === 0 ? 0 : [...words].filter((word) => among.has(word)).length / words.size;
}
function statementOf({ subject, choice }) {
  const current = choice.replace(/~~[^~]*~~(?: \*\*Superseded[^*]*\*\*)?/g, "").split(/\*\*(?:Earlier|Context|Chosen option):\*\*/, 1)[0] ?? "";
  return current.trim() || subject;
}
function clauseKey(clause) {
  const spelt = clause.replace(/(?<=^|\b(?:with|use|chose|take) )#(?=\d\b)/gi, "option ").replace(/ [+&] /g, " and ");
  return keyOf(spelt.replace(LOSER_FIRST, " ").replace(RAW_TURN, ""));
}
function saidBy(decision) {
  const sentences = sentencesOf(statementOf(decision).replace(/\]\([^()]*\)/g, "]"));
  const choosing = sentences.find((sentence) => CHOOSING.test(keyOf(sentence).replace(TURN, "")));
  const clauses = (choosing ? [choosing] : sentences).flatMap((sentence) => sentence.split(CLAUSE_BREAK));
  const keys = clauses.map(clauseKey).filter((key) => !REJECTION_WORDS.test(key.replace(TURN, "")) && !/\b(?:is|was|foi) (?:not|nao)\b| no$/.test(key)).map((key) => key.replace(TURN, ""));
  const weighs = (key) => WEIGHING.test(key) && !CHOOSING.test(key);
  return { affirmed: keys.filter((key) => !weighs(key)), weighed: keys.filter(weighs).join(" ") };
}
var BARE_NUMBER = /^\**\(?([a-z]|\d{1,3})(?:\)|\**\.?$|\**(?:[,:]| [—–-]) )/i;
var NUMBERS = /\b(?:alt\w*|options?|opcao|opcoes|approach) ((?:[a-z]|\d{1,3})\b(?:(?: [b-d\d])* and (?:[b-z]|a$|\d{1,3})\b)?)/g;
function byNumber(entries, said, statement) {
  const numbers = [...said.matchAll(NUMBERS)].flatMap(([, ids = ""]) => ids.split(" "));
  const bare2 = BARE_NUMBER.exec(statement)?.[1]?.toLowerCase();
  const ownNumbers = entries.map(
    ({ name, text: text3 }) => OWN_NUMBER.exec(name || text3)?.slice(1).join("").toLowerCase()
  );
  const isCounted = ownNumbers.every((number) => number === void 0);
  if (bare2 && !isCounted) numbers.push(bare2);
  return entries.filter((_, index2) => numbers.includes(isCounted ? String(index2 + 1) : ownNumbers[index2]));
}
function byQuote(entries, decision) {
  const quoted = /^[*_]{0,2}(?:["“'‘[](.{1,300}?)["”'’\]](?!\w)|(?<=[*_])([^*]{1,300})\*)/.exec(statementOf(decision));
  const key = keyOf(quoted?.[1] ?? quoted?.[2] ?? "");
  if (key === "") return [];
  const whole = entries.filter(({ name, text: text3 }) => keyOf((name || text3).replace(/\]\([^()]*\)/g, "")) === key);
  const named = entries.filter((entry) => keyOf(nameOf(entry)) === key);
  const begun = entries.filter((entry) => keyOf(nameOf(entry)).startsWith(`${key} `));
  return [whole, named, begun].find((found) => found.length > 0) ?? [];
}
function pickedBy(decision, clauses, entries, isStrict) {
  const said = clauses.join(" ");
  const numbered = byNumber(entries, said, statementOf(decision));
  if (numbered.length > 0) return { picked: numbered, alike: [] };
  const quoted = byQuote(entries, decision);
  if (quoted.length === 1) return { picked: quoted, alike: [] };
  const spoken = wordsIn(said);
  const opening = `${keyOf(statementOf(decision))} `;
  const scored = entries.map((entry) => {
    const key = keyOf(nameOf(entry));
    const words = wordsIn(key);
    const share = NEGATION.test(key) ? Number(opening.startsWith(`${key} `)) : shareOf(words, spoken);
    return { entry, words, share };
  });
  const whole = scored.filter(({ share }) => share === 1);
  const fullest = whole.filter(
    (one2) => !whole.some((other) => other.words.size > one2.words.size && shareOf(one2.words, other.words) === 1)
  );
  const mostWords = Math.max(0, ...fullest.map(({ words }) => words.size));
  const partial = scored.filter(({ share, words }) => share >= 0.5 && share < 1 && share * words.size > mostWords);
  const candidates = isStrict ? fullest : [...fullest, ...partial];
  const [only, second] = candidates;
  const isSure = only && !second && only.share > 0.6 && (!isStrict || shareOf(spoken, only.words) > 0.6);
  const isOfName = (word) => [...wordsIn(word)].some((stem) => only?.words.has(stem));
  const isChosen2 = isSure && (NEGATION.test(keyOf(nameOf(only.entry))) || clauses.some((clause) => standsAsChosen(clause, isOfName)));
  return isChosen2 ? { picked: [only.entry], alike: [] } : { picked: [], alike: candidates.map(({ entry }) => entry) };
}
function namedBy(decision, entries, isStrict) {
  const { affirmed, weighed: weighed2 } = saidBy(decision);
  const { picked, alike } = pickedBy(decision, affirmed, entries, isStrict);
  const mentioned = wordsIn(picked.length > 0 ? affirmed.join(" ") : weighed2);
  const ofPicked = wordsIn(picked.map(({ name, text: text3 }) => name || text3).join(" "));
  const isMentioned = (entry) => {
    const name = keyOf(nameOf(entry));
    const words = wordsIn(name);
    return !NEGATION.test(name) && shareOf(words, mentioned) === 1 && shareOf(words, ofPicked) < 1;
  };
  const weighedByNumber = picked.length > 0 ? [] : byNumber(entries, weighed2, "");
  return { picked, alike: [...alike, ...weighedByNumber, ...entries.filter(isMentioned)] };
}
function spellsOut(decision, entry) {
  return shareOf(wordsIn(nameOf(entry)), wordsIn(`${decision.subject} ${decision.choice}`)) >= 0.5;
}

// src/memory/extract/decisions/items.ts
function bold(text3) {
  const inner = text3.replaceAll("**", "").trim();
  return inner && `**${inner}**`;
}
function line(head, body, valuesByLabel) {
  const tail = Object.entries(valuesByLabel).map(([label, value]) => value && `**${label}:** ${value}`);
  return [[bold(head), body].filter(Boolean).join(" \u2014 "), ...tail].filter(Boolean).join(" ");
}
function leadOf(text3) {
  const boldLead = /^\*\*([^*]+[^*:])\*\*/.exec(text3)?.[1];
  return boldLead ?? throughSentenceEnd(text3).split(/ [—–] | \*\*|,? (?:because|porque) /, 1)[0] ?? text3;
}
var REASON = /\b(?:because|since|so that|to avoid|porque|pois|para evitar)\b.*/;
function isOnlyAnId(subject) {
  return !new RegExp("\\p{L}{3}|\\p{Lo}", "u").test(subject.replace(/\b(?:decis\S+|ADR)/giu, ""));
}
function statesPattern(decision) {
  if (!/padr|pattern|conven/i.test(`${decision.subject} ${decision.choice}`)) return false;
  const statements = [decision.subject, ...sentencesOf(statementOf(decision))];
  return statements.some((text3) => PATTERN_WORDS.test(keyOf(text3).replace(REASON, "")));
}
function decisionItem(decision, story) {
  const { subject, choice, why, consequence } = decision;
  return {
    text: line(subject, choice, { Why: why, Consequence: consequence, Story: story }),
    name: isOnlyAnId(subject) && choice ? leadOf(choice) : subject,
    isPattern: statesPattern(decision)
  };
}
var LONGEST_WINNER = 300;
var LONGEST_REPEATED_REASON = 1e3;
var winners = /* @__PURE__ */ new WeakMap();
function winnerOf(decision) {
  const known = winners.get(decision);
  if (known) return known;
  const statement = statementOf(decision);
  const sentence = throughSentenceEnd(statement);
  const needsRest = /:\**$/.test(sentence) && !isOnlyAnId(decision.subject);
  const name = decision.option ?? (needsRest ? decision.subject : sentence);
  const winner = shorten(name.replaceAll("**", "").replace(/^Decision(?: \d+)?: /, ""), LONGEST_WINNER);
  const why = decision.why.replace(/ \*\*Context:\*\*.*/, "") || /\b(?:because|porque) .*/.exec(statement)?.[0] || "";
  const found = { winner, reason: why.length > LONGEST_REPEATED_REASON || winner.includes(why) ? "" : why };
  winners.set(decision, found);
  return found;
}
function hasOwnReason({ name, text: text3 }) {
  if (name !== "") return text3 !== "";
  return REASON.test(keyOf(text3)) || /[.:;] \S| [—–→-] |\(/.test(text3);
}
function verdictLabels(alternative) {
  const { verdict, decision } = alternative;
  const subject = decision && !isOnlyAnId(decision.subject) ? decision.subject.replaceAll("**", "") : "";
  if (verdict !== "rejected") return { [VERDICT_LABEL]: verdict, Under: subject };
  if (!decision) return { [VERDICT_LABEL]: saysRejected(alternative) ? "" : verdict };
  const { winner, reason } = winnerOf(decision);
  return {
    [WINNER_LABEL]: winner,
    "Why that won": hasOwnReason(alternative) ? "" : reason,
    Under: subject.includes(winner) ? "" : subject
  };
}
function alternativeItem(alternative, story) {
  const { name, text: text3, verdict } = alternative;
  return {
    text: line(name, text3, { ...verdictLabels(alternative), Story: story }),
    name: name || leadOf(text3),
    isPattern: verdict === "rejected" && ANTI_PATTERN_WORDS.test(keyOf(`${name} ${text3}`))
  };
}
function distinct(items, keyOfItem = ({ text: text3 }) => text3) {
  const seen = /* @__PURE__ */ new Set();
  return items.filter((item) => !seen.has(keyOfItem(item)) && seen.add(keyOfItem(item)));
}
function patternsAmong(decisions) {
  return distinct(
    decisions.filter(({ isPattern }) => isPattern),
    ({ text: text3 }) => text3.replace(/ \*\*Story:\*\* .*/, "")
  );
}
function antiPatternsAmong(alternatives) {
  const matching = alternatives.filter(({ isPattern }) => isPattern);
  return distinct(matching.map((item) => ({ ...item, text: item.name })));
}

// src/memory/extract/editor-forms.ts
var REWRITES = [
  // Word's bullets. Its second level is `o` or `◦`, and its third `▪` or `§`.
  [/^([ >]*)\t?[•·●‣\uF0B7][\t ]+/gm, "$1- "],
  [/^([ >]*)\t?(?:[◦○▪■\uF0A7][\t ]+|[o§]\t)/gm, "$1  - "],
  // A full-width colon after a label, inside or outside its bold.
  [/^([^：\n。，、]{1,60}?)(?:：(\*\*|__)|：) ?/gm, "$1:$2 "],
  // Google Docs escapes punctuation that needs no escape, as in `EPIC\-0007`.
  [/\\(?:(?<=[\p{L}\d]\\)(?=-[\p{L}\d])|(?<=\d\\)(?=\. .*\*\*))/gu, ""],
  // Pandoc writes Word's underlining and highlighting as spans.
  [/\[([^[\]\n]{1,300})\]\{\.(?:underline|mark|smallcaps)\}/g, "$1"],
  // Notion puts a callout in an `aside`, behind an emoji.
  [new RegExp("^<\\/?aside>$|(?<=^<aside>\\n{1,2})\\p{Extended_Pictographic}\\uFE0F? ?", "gmu"), ""],
  // Obsidian's comments are private, as HTML's are.
  [/(?<=^| )%%([^%]{1,5000})%%(?= |$)/gm, "<!--$1-->"]
];
var SIGNS = [..."\u2022\xB7\u25CF\u2023\u25E6\u25CB\u25AA\u25A0\uFF1A\uF0B7\uF0A7", "\\-", "\\.", "]{.", "<aside>", "%%"];
function mayNeedRewrites(text3) {
  const hasBulletBeforeTab = text3.includes("	") && /[o§]\t/.test(text3);
  return hasBulletBeforeTab || SIGNS.some((sign) => text3.includes(sign));
}
var ENGLISH = {
  decision: "Decision",
  why: "Why",
  consequence: "Consequence",
  alternative: "Alternatives",
  rejection: "Rejected because"
};
var LABEL = new RegExp("(?<=\\*\\*)[^*:\\n]{1,60}(?=:\\*\\*|\\*\\*)|(?<=^[ >]{0,9}(?:[-*+] )?)\\p{L}[^*:|\\n]{0,59}(?=:)|(?<=^#{1,6} )[^\\n]{1,60}$|(?<=\\| )[^|\\n]{1,60}?(?= *\\|)", "gmu");
function inEnglish(text3, labels = {}) {
  const english = /* @__PURE__ */ new Map();
  for (const [kind, words] of Object.entries(labels)) {
    for (const word of words) english.set(keyOf(word), ENGLISH[kind]);
  }
  return english.size === 0 ? text3 : text3.replace(LABEL, (label) => english.get(keyOf(label)) ?? label);
}
function plainForm(document3, labels) {
  const saved = document3.lines.join("\n");
  let text3 = saved;
  if (mayNeedRewrites(saved)) for (const [pattern, plain] of REWRITES) text3 = text3.replace(pattern, plain);
  text3 = inEnglish(text3, labels);
  return text3 === saved ? document3 : parseMarkdown(text3, document3.path);
}

// node_modules/mdast-util-to-string/lib/index.js
var emptyOptions = {};
function toString(value, options) {
  const settings = options || emptyOptions;
  const includeImageAlt = typeof settings.includeImageAlt === "boolean" ? settings.includeImageAlt : true;
  const includeHtml = typeof settings.includeHtml === "boolean" ? settings.includeHtml : true;
  return one(value, includeImageAlt, includeHtml);
}
function one(value, includeImageAlt, includeHtml) {
  if (node(value)) {
    if ("value" in value) {
      return value.type === "html" && !includeHtml ? "" : value.value;
    }
    if (includeImageAlt && "alt" in value && value.alt) {
      return value.alt;
    }
    if ("children" in value) {
      return all(value.children, includeImageAlt, includeHtml);
    }
  }
  if (Array.isArray(value)) {
    return all(value, includeImageAlt, includeHtml);
  }
  return "";
}
function all(values, includeImageAlt, includeHtml) {
  const result = [];
  let index2 = -1;
  while (++index2 < values.length) {
    result[index2] = one(values[index2], includeImageAlt, includeHtml);
  }
  return result.join("");
}
function node(value) {
  return Boolean(value && typeof value === "object");
}

// node_modules/character-entities/index.js
var characterEntities = {
  AElig: "\xC6",
  AMP: "&",
  Aacute: "\xC1",
  Abreve: "\u0102",
  Acirc: "\xC2",
  Acy: "\u0410",
  Afr: "\u{1D504}",
  Agrave: "\xC0",
  Alpha: "\u0391",
  Amacr: "\u0100",
  And: "\u2A53",
  Aogon: "\u0104",
  Aopf: "\u{1D538}",
  ApplyFunction: "\u2061",
  Aring: "\xC5",
  Ascr: "\u{1D49C}",
  Assign: "\u2254",
  Atilde: "\xC3",
  Auml: "\xC4",
  Backslash: "\u2216",
  Barv: "\u2AE7",
  Barwed: "\u2306",
  Bcy: "\u0411",
  Because: "\u2235",
  Bernoullis: "\u212C",
  Beta: "\u0392",
  Bfr: "\u{1D505}",
  Bopf: "\u{1D539}",
  Breve: "\u02D8",
  Bscr: "\u212C",
  Bumpeq: "\u224E",
  CHcy: "\u0427",
  COPY: "\xA9",
  Cacute: "\u0106",
  Cap: "\u22D2",
  CapitalDifferentialD: "\u2145",
  Cayleys: "\u212D",
  Ccaron: "\u010C",
  Ccedil: "\xC7",
  Ccirc: "\u0108",
  Cconint: "\u2230",
  Cdot: "\u010A",
  Cedilla: "\xB8",
  CenterDot: "\xB7",
  Cfr: "\u212D",
  Chi: "\u03A7",
  CircleDot: "\u2299",
  CircleMinus: "\u2296",
  CirclePlus: "\u2295",
  CircleTimes: "\u2297",
  ClockwiseContourIntegral: "\u2232",
  CloseCurlyDoubleQuote: "\u201D",
  CloseCurlyQuote: "\u2019",
  Colon: "\u2237",
  Colone: "\u2A74",
  Congruent: "\u2261",
  Conint: "\u222F",
  ContourIntegral: "\u222E",
  Copf: "\u2102",
  Coproduct: "\u2210",
  CounterClockwiseContourIntegral: "\u2233",
  Cross: "\u2A2F",
  Cscr: "\u{1D49E}",
  Cup: "\u22D3",
  CupCap: "\u224D",
  DD: "\u2145",
  DDotrahd: "\u2911",
  DJcy: "\u0402",
  DScy: "\u0405",
  DZcy: "\u040F",
  Dagger: "\u2021",
  Darr: "\u21A1",
  Dashv: "\u2AE4",
  Dcaron: "\u010E",
  Dcy: "\u0414",
  Del: "\u2207",
  Delta: "\u0394",
  Dfr: "\u{1D507}",
  DiacriticalAcute: "\xB4",
  DiacriticalDot: "\u02D9",
  DiacriticalDoubleAcute: "\u02DD",
  DiacriticalGrave: "`",
  DiacriticalTilde: "\u02DC",
  Diamond: "\u22C4",
  DifferentialD: "\u2146",
  Dopf: "\u{1D53B}",
  Dot: "\xA8",
  DotDot: "\u20DC",
  DotEqual: "\u2250",
  DoubleContourIntegral: "\u222F",
  DoubleDot: "\xA8",
  DoubleDownArrow: "\u21D3",
  DoubleLeftArrow: "\u21D0",
  DoubleLeftRightArrow: "\u21D4",
  DoubleLeftTee: "\u2AE4",
  DoubleLongLeftArrow: "\u27F8",
  DoubleLongLeftRightArrow: "\u27FA",
  DoubleLongRightArrow: "\u27F9",
  DoubleRightArrow: "\u21D2",
  DoubleRightTee: "\u22A8",
  DoubleUpArrow: "\u21D1",
  DoubleUpDownArrow: "\u21D5",
  DoubleVerticalBar: "\u2225",
  DownArrow: "\u2193",
  DownArrowBar: "\u2913",
  DownArrowUpArrow: "\u21F5",
  DownBreve: "\u0311",
  DownLeftRightVector: "\u2950",
  DownLeftTeeVector: "\u295E",
  DownLeftVector: "\u21BD",
  DownLeftVectorBar: "\u2956",
  DownRightTeeVector: "\u295F",
  DownRightVector: "\u21C1",
  DownRightVectorBar: "\u2957",
  DownTee: "\u22A4",
  DownTeeArrow: "\u21A7",
  Downarrow: "\u21D3",
  Dscr: "\u{1D49F}",
  Dstrok: "\u0110",
  ENG: "\u014A",
  ETH: "\xD0",
  Eacute: "\xC9",
  Ecaron: "\u011A",
  Ecirc: "\xCA",
  Ecy: "\u042D",
  Edot: "\u0116",
  Efr: "\u{1D508}",
  Egrave: "\xC8",
  Element: "\u2208",
  Emacr: "\u0112",
  EmptySmallSquare: "\u25FB",
  EmptyVerySmallSquare: "\u25AB",
  Eogon: "\u0118",
  Eopf: "\u{1D53C}",
  Epsilon: "\u0395",
  Equal: "\u2A75",
  EqualTilde: "\u2242",
  Equilibrium: "\u21CC",
  Escr: "\u2130",
  Esim: "\u2A73",
  Eta: "\u0397",
  Euml: "\xCB",
  Exists: "\u2203",
  ExponentialE: "\u2147",
  Fcy: "\u0424",
  Ffr: "\u{1D509}",
  FilledSmallSquare: "\u25FC",
  FilledVerySmallSquare: "\u25AA",
  Fopf: "\u{1D53D}",
  ForAll: "\u2200",
  Fouriertrf: "\u2131",
  Fscr: "\u2131",
  GJcy: "\u0403",
  GT: ">",
  Gamma: "\u0393",
  Gammad: "\u03DC",
  Gbreve: "\u011E",
  Gcedil: "\u0122",
  Gcirc: "\u011C",
  Gcy: "\u0413",
  Gdot: "\u0120",
  Gfr: "\u{1D50A}",
  Gg: "\u22D9",
  Gopf: "\u{1D53E}",
  GreaterEqual: "\u2265",
  GreaterEqualLess: "\u22DB",
  GreaterFullEqual: "\u2267",
  GreaterGreater: "\u2AA2",
  GreaterLess: "\u2277",
  GreaterSlantEqual: "\u2A7E",
  GreaterTilde: "\u2273",
  Gscr: "\u{1D4A2}",
  Gt: "\u226B",
  HARDcy: "\u042A",
  Hacek: "\u02C7",
  Hat: "^",
  Hcirc: "\u0124",
  Hfr: "\u210C",
  HilbertSpace: "\u210B",
  Hopf: "\u210D",
  HorizontalLine: "\u2500",
  Hscr: "\u210B",
  Hstrok: "\u0126",
  HumpDownHump: "\u224E",
  HumpEqual: "\u224F",
  IEcy: "\u0415",
  IJlig: "\u0132",
  IOcy: "\u0401",
  Iacute: "\xCD",
  Icirc: "\xCE",
  Icy: "\u0418",
  Idot: "\u0130",
  Ifr: "\u2111",
  Igrave: "\xCC",
  Im: "\u2111",
  Imacr: "\u012A",
  ImaginaryI: "\u2148",
  Implies: "\u21D2",
  Int: "\u222C",
  Integral: "\u222B",
  Intersection: "\u22C2",
  InvisibleComma: "\u2063",
  InvisibleTimes: "\u2062",
  Iogon: "\u012E",
  Iopf: "\u{1D540}",
  Iota: "\u0399",
  Iscr: "\u2110",
  Itilde: "\u0128",
  Iukcy: "\u0406",
  Iuml: "\xCF",
  Jcirc: "\u0134",
  Jcy: "\u0419",
  Jfr: "\u{1D50D}",
  Jopf: "\u{1D541}",
  Jscr: "\u{1D4A5}",
  Jsercy: "\u0408",
  Jukcy: "\u0404",
  KHcy: "\u0425",
  KJcy: "\u040C",
  Kappa: "\u039A",
  Kcedil: "\u0136",
  Kcy: "\u041A",
  Kfr: "\u{1D50E}",
  Kopf: "\u{1D542}",
  Kscr: "\u{1D4A6}",
  LJcy: "\u0409",
  LT: "<",
  Lacute: "\u0139",
  Lambda: "\u039B",
  Lang: "\u27EA",
  Laplacetrf: "\u2112",
  Larr: "\u219E",
  Lcaron: "\u013D",
  Lcedil: "\u013B",
  Lcy: "\u041B",
  LeftAngleBracket: "\u27E8",
  LeftArrow: "\u2190",
  LeftArrowBar: "\u21E4",
  LeftArrowRightArrow: "\u21C6",
  LeftCeiling: "\u2308",
  LeftDoubleBracket: "\u27E6",
  LeftDownTeeVector: "\u2961",
  LeftDownVector: "\u21C3",
  LeftDownVectorBar: "\u2959",
  LeftFloor: "\u230A",
  LeftRightArrow: "\u2194",
  LeftRightVector: "\u294E",
  LeftTee: "\u22A3",
  LeftTeeArrow: "\u21A4",
  LeftTeeVector: "\u295A",
  LeftTriangle: "\u22B2",
  LeftTriangleBar: "\u29CF",
  LeftTriangleEqual: "\u22B4",
  LeftUpDownVector: "\u2951",
  LeftUpTeeVector: "\u2960",
  LeftUpVector: "\u21BF",
  LeftUpVectorBar: "\u2958",
  LeftVector: "\u21BC",
  LeftVectorBar: "\u2952",
  Leftarrow: "\u21D0",
  Leftrightarrow: "\u21D4",
  LessEqualGreater: "\u22DA",
  LessFullEqual: "\u2266",
  LessGreater: "\u2276",
  LessLess: "\u2AA1",
  LessSlantEqual: "\u2A7D",
  LessTilde: "\u2272",
  Lfr: "\u{1D50F}",
  Ll: "\u22D8",
  Lleftarrow: "\u21DA",
  Lmidot: "\u013F",
  LongLeftArrow: "\u27F5",
  LongLeftRightArrow: "\u27F7",
  LongRightArrow: "\u27F6",
  Longleftarrow: "\u27F8",
  Longleftrightarrow: "\u27FA",
  Longrightarrow: "\u27F9",
  Lopf: "\u{1D543}",
  LowerLeftArrow: "\u2199",
  LowerRightArrow: "\u2198",
  Lscr: "\u2112",
  Lsh: "\u21B0",
  Lstrok: "\u0141",
  Lt: "\u226A",
  Map: "\u2905",
  Mcy: "\u041C",
  MediumSpace: "\u205F",
  Mellintrf: "\u2133",
  Mfr: "\u{1D510}",
  MinusPlus: "\u2213",
  Mopf: "\u{1D544}",
  Mscr: "\u2133",
  Mu: "\u039C",
  NJcy: "\u040A",
  Nacute: "\u0143",
  Ncaron: "\u0147",
  Ncedil: "\u0145",
  Ncy: "\u041D",
  NegativeMediumSpace: "\u200B",
  NegativeThickSpace: "\u200B",
  NegativeThinSpace: "\u200B",
  NegativeVeryThinSpace: "\u200B",
  NestedGreaterGreater: "\u226B",
  NestedLessLess: "\u226A",
  NewLine: "\n",
  Nfr: "\u{1D511}",
  NoBreak: "\u2060",
  NonBreakingSpace: "\xA0",
  Nopf: "\u2115",
  Not: "\u2AEC",
  NotCongruent: "\u2262",
  NotCupCap: "\u226D",
  NotDoubleVerticalBar: "\u2226",
  NotElement: "\u2209",
  NotEqual: "\u2260",
  NotEqualTilde: "\u2242\u0338",
  NotExists: "\u2204",
  NotGreater: "\u226F",
  NotGreaterEqual: "\u2271",
  NotGreaterFullEqual: "\u2267\u0338",
  NotGreaterGreater: "\u226B\u0338",
  NotGreaterLess: "\u2279",
  NotGreaterSlantEqual: "\u2A7E\u0338",
  NotGreaterTilde: "\u2275",
  NotHumpDownHump: "\u224E\u0338",
  NotHumpEqual: "\u224F\u0338",
  NotLeftTriangle: "\u22EA",
  NotLeftTriangleBar: "\u29CF\u0338",
  NotLeftTriangleEqual: "\u22EC",
  NotLess: "\u226E",
  NotLessEqual: "\u2270",
  NotLessGreater: "\u2278",
  NotLessLess: "\u226A\u0338",
  NotLessSlantEqual: "\u2A7D\u0338",
  NotLessTilde: "\u2274",
  NotNestedGreaterGreater: "\u2AA2\u0338",
  NotNestedLessLess: "\u2AA1\u0338",
  NotPrecedes: "\u2280",
  NotPrecedesEqual: "\u2AAF\u0338",
  NotPrecedesSlantEqual: "\u22E0",
  NotReverseElement: "\u220C",
  NotRightTriangle: "\u22EB",
  NotRightTriangleBar: "\u29D0\u0338",
  NotRightTriangleEqual: "\u22ED",
  NotSquareSubset: "\u228F\u0338",
  NotSquareSubsetEqual: "\u22E2",
  NotSquareSuperset: "\u2290\u0338",
  NotSquareSupersetEqual: "\u22E3",
  NotSubset: "\u2282\u20D2",
  NotSubsetEqual: "\u2288",
  NotSucceeds: "\u2281",
  NotSucceedsEqual: "\u2AB0\u0338",
  NotSucceedsSlantEqual: "\u22E1",
  NotSucceedsTilde: "\u227F\u0338",
  NotSuperset: "\u2283\u20D2",
  NotSupersetEqual: "\u2289",
  NotTilde: "\u2241",
  NotTildeEqual: "\u2244",
  NotTildeFullEqual: "\u2247",
  NotTildeTilde: "\u2249",
  NotVerticalBar: "\u2224",
  Nscr: "\u{1D4A9}",
  Ntilde: "\xD1",
  Nu: "\u039D",
  OElig: "\u0152",
  Oacute: "\xD3",
  Ocirc: "\xD4",
  Ocy: "\u041E",
  Odblac: "\u0150",
  Ofr: "\u{1D512}",
  Ograve: "\xD2",
  Omacr: "\u014C",
  Omega: "\u03A9",
  Omicron: "\u039F",
  Oopf: "\u{1D546}",
  OpenCurlyDoubleQuote: "\u201C",
  OpenCurlyQuote: "\u2018",
  Or: "\u2A54",
  Oscr: "\u{1D4AA}",
  Oslash: "\xD8",
  Otilde: "\xD5",
  Otimes: "\u2A37",
  Ouml: "\xD6",
  OverBar: "\u203E",
  OverBrace: "\u23DE",
  OverBracket: "\u23B4",
  OverParenthesis: "\u23DC",
  PartialD: "\u2202",
  Pcy: "\u041F",
  Pfr: "\u{1D513}",
  Phi: "\u03A6",
  Pi: "\u03A0",
  PlusMinus: "\xB1",
  Poincareplane: "\u210C",
  Popf: "\u2119",
  Pr: "\u2ABB",
  Precedes: "\u227A",
  PrecedesEqual: "\u2AAF",
  PrecedesSlantEqual: "\u227C",
  PrecedesTilde: "\u227E",
  Prime: "\u2033",
  Product: "\u220F",
  Proportion: "\u2237",
  Proportional: "\u221D",
  Pscr: "\u{1D4AB}",
  Psi: "\u03A8",
  QUOT: '"',
  Qfr: "\u{1D514}",
  Qopf: "\u211A",
  Qscr: "\u{1D4AC}",
  RBarr: "\u2910",
  REG: "\xAE",
  Racute: "\u0154",
  Rang: "\u27EB",
  Rarr: "\u21A0",
  Rarrtl: "\u2916",
  Rcaron: "\u0158",
  Rcedil: "\u0156",
  Rcy: "\u0420",
  Re: "\u211C",
  ReverseElement: "\u220B",
  ReverseEquilibrium: "\u21CB",
  ReverseUpEquilibrium: "\u296F",
  Rfr: "\u211C",
  Rho: "\u03A1",
  RightAngleBracket: "\u27E9",
  RightArrow: "\u2192",
  RightArrowBar: "\u21E5",
  RightArrowLeftArrow: "\u21C4",
  RightCeiling: "\u2309",
  RightDoubleBracket: "\u27E7",
  RightDownTeeVector: "\u295D",
  RightDownVector: "\u21C2",
  RightDownVectorBar: "\u2955",
  RightFloor: "\u230B",
  RightTee: "\u22A2",
  RightTeeArrow: "\u21A6",
  RightTeeVector: "\u295B",
  RightTriangle: "\u22B3",
  RightTriangleBar: "\u29D0",
  RightTriangleEqual: "\u22B5",
  RightUpDownVector: "\u294F",
  RightUpTeeVector: "\u295C",
  RightUpVector: "\u21BE",
  RightUpVectorBar: "\u2954",
  RightVector: "\u21C0",
  RightVectorBar: "\u2953",
  Rightarrow: "\u21D2",
  Ropf: "\u211D",
  RoundImplies: "\u2970",
  Rrightarrow: "\u21DB",
  Rscr: "\u211B",
  Rsh: "\u21B1",
  RuleDelayed: "\u29F4",
  SHCHcy: "\u0429",
  SHcy: "\u0428",
  SOFTcy: "\u042C",
  Sacute: "\u015A",
  Sc: "\u2ABC",
  Scaron: "\u0160",
  Scedil: "\u015E",
  Scirc: "\u015C",
  Scy: "\u0421",
  Sfr: "\u{1D516}",
  ShortDownArrow: "\u2193",
  ShortLeftArrow: "\u2190",
  ShortRightArrow: "\u2192",
  ShortUpArrow: "\u2191",
  Sigma: "\u03A3",
  SmallCircle: "\u2218",
  Sopf: "\u{1D54A}",
  Sqrt: "\u221A",
  Square: "\u25A1",
  SquareIntersection: "\u2293",
  SquareSubset: "\u228F",
  SquareSubsetEqual: "\u2291",
  SquareSuperset: "\u2290",
  SquareSupersetEqual: "\u2292",
  SquareUnion: "\u2294",
  Sscr: "\u{1D4AE}",
  Star: "\u22C6",
  Sub: "\u22D0",
  Subset: "\u22D0",
  SubsetEqual: "\u2286",
  Succeeds: "\u227B",
  SucceedsEqual: "\u2AB0",
  SucceedsSlantEqual: "\u227D",
  SucceedsTilde: "\u227F",
  SuchThat: "\u220B",
  Sum: "\u2211",
  Sup: "\u22D1",
  Superset: "\u2283",
  SupersetEqual: "\u2287",
  Supset: "\u22D1",
  THORN: "\xDE",
  TRADE: "\u2122",
  TSHcy: "\u040B",
  TScy: "\u0426",
  Tab: "	",
  Tau: "\u03A4",
  Tcaron: "\u0164",
  Tcedil: "\u0162",
  Tcy: "\u0422",
  Tfr: "\u{1D517}",
  Therefore: "\u2234",
  Theta: "\u0398",
  ThickSpace: "\u205F\u200A",
  ThinSpace: "\u2009",
  Tilde: "\u223C",
  TildeEqual: "\u2243",
  TildeFullEqual: "\u2245",
  TildeTilde: "\u2248",
  Topf: "\u{1D54B}",
  TripleDot: "\u20DB",
  Tscr: "\u{1D4AF}",
  Tstrok: "\u0166",
  Uacute: "\xDA",
  Uarr: "\u219F",
  Uarrocir: "\u2949",
  Ubrcy: "\u040E",
  Ubreve: "\u016C",
  Ucirc: "\xDB",
  Ucy: "\u0423",
  Udblac: "\u0170",
  Ufr: "\u{1D518}",
  Ugrave: "\xD9",
  Umacr: "\u016A",
  UnderBar: "_",
  UnderBrace: "\u23DF",
  UnderBracket: "\u23B5",
  UnderParenthesis: "\u23DD",
  Union: "\u22C3",
  UnionPlus: "\u228E",
  Uogon: "\u0172",
  Uopf: "\u{1D54C}",
  UpArrow: "\u2191",
  UpArrowBar: "\u2912",
  UpArrowDownArrow: "\u21C5",
  UpDownArrow: "\u2195",
  UpEquilibrium: "\u296E",
  UpTee: "\u22A5",
  UpTeeArrow: "\u21A5",
  Uparrow: "\u21D1",
  Updownarrow: "\u21D5",
  UpperLeftArrow: "\u2196",
  UpperRightArrow: "\u2197",
  Upsi: "\u03D2",
  Upsilon: "\u03A5",
  Uring: "\u016E",
  Uscr: "\u{1D4B0}",
  Utilde: "\u0168",
  Uuml: "\xDC",
  VDash: "\u22AB",
  Vbar: "\u2AEB",
  Vcy: "\u0412",
  Vdash: "\u22A9",
  Vdashl: "\u2AE6",
  Vee: "\u22C1",
  Verbar: "\u2016",
  Vert: "\u2016",
  VerticalBar: "\u2223",
  VerticalLine: "|",
  VerticalSeparator: "\u2758",
  VerticalTilde: "\u2240",
  VeryThinSpace: "\u200A",
  Vfr: "\u{1D519}",
  Vopf: "\u{1D54D}",
  Vscr: "\u{1D4B1}",
  Vvdash: "\u22AA",
  Wcirc: "\u0174",
  Wedge: "\u22C0",
  Wfr: "\u{1D51A}",
  Wopf: "\u{1D54E}",
  Wscr: "\u{1D4B2}",
  Xfr: "\u{1D51B}",
  Xi: "\u039E",
  Xopf: "\u{1D54F}",
  Xscr: "\u{1D4B3}",
  YAcy: "\u042F",
  YIcy: "\u0407",
  YUcy: "\u042E",
  Yacute: "\xDD",
  Ycirc: "\u0176",
  Ycy: "\u042B",
  Yfr: "\u{1D51C}",
  Yopf: "\u{1D550}",
  Yscr: "\u{1D4B4}",
  Yuml: "\u0178",
  ZHcy: "\u0416",
  Zacute: "\u0179",
  Zcaron: "\u017D",
  Zcy: "\u0417",
  Zdot: "\u017B",
  ZeroWidthSpace: "\u200B",
  Zeta: "\u0396",
  Zfr: "\u2128",
  Zopf: "\u2124",
  Zscr: "\u{1D4B5}",
  aacute: "\xE1",
  abreve: "\u0103",
  ac: "\u223E",
  acE: "\u223E\u0333",
  acd: "\u223F",
  acirc: "\xE2",
  acute: "\xB4",
  acy: "\u0430",
  aelig: "\xE6",
  af: "\u2061",
  afr: "\u{1D51E}",
  agrave: "\xE0",
  alefsym: "\u2135",
  aleph: "\u2135",
  alpha: "\u03B1",
  amacr: "\u0101",
  amalg: "\u2A3F",
  amp: "&",
  and: "\u2227",
  andand: "\u2A55",
  andd: "\u2A5C",
  andslope: "\u2A58",
  andv: "\u2A5A",
  ang: "\u2220",
  ange: "\u29A4",
  angle: "\u2220",
  angmsd: "\u2221",
  angmsdaa: "\u29A8",
  angmsdab: "\u29A9",
  angmsdac: "\u29AA",
  angmsdad: "\u29AB",
  angmsdae: "\u29AC",
  angmsdaf: "\u29AD",
  angmsdag: "\u29AE",
  angmsdah: "\u29AF",
  angrt: "\u221F",
  angrtvb: "\u22BE",
  angrtvbd: "\u299D",
  angsph: "\u2222",
  angst: "\xC5",
  angzarr: "\u237C",
  aogon: "\u0105",
  aopf: "\u{1D552}",
  ap: "\u2248",
  apE: "\u2A70",
  apacir: "\u2A6F",
  ape: "\u224A",
  apid: "\u224B",
  apos: "'",
  approx: "\u2248",
  approxeq: "\u224A",
  aring: "\xE5",
  ascr: "\u{1D4B6}",
  ast: "*",
  asymp: "\u2248",
  asympeq: "\u224D",
  atilde: "\xE3",
  auml: "\xE4",
  awconint: "\u2233",
  awint: "\u2A11",
  bNot: "\u2AED",
  backcong: "\u224C",
  backepsilon: "\u03F6",
  backprime: "\u2035",
  backsim: "\u223D",
  backsimeq: "\u22CD",
  barvee: "\u22BD",
  barwed: "\u2305",
  barwedge: "\u2305",
  bbrk: "\u23B5",
  bbrktbrk: "\u23B6",
  bcong: "\u224C",
  bcy: "\u0431",
  bdquo: "\u201E",
  becaus: "\u2235",
  because: "\u2235",
  bemptyv: "\u29B0",
  bepsi: "\u03F6",
  bernou: "\u212C",
  beta: "\u03B2",
  beth: "\u2136",
  between: "\u226C",
  bfr: "\u{1D51F}",
  bigcap: "\u22C2",
  bigcirc: "\u25EF",
  bigcup: "\u22C3",
  bigodot: "\u2A00",
  bigoplus: "\u2A01",
  bigotimes: "\u2A02",
  bigsqcup: "\u2A06",
  bigstar: "\u2605",
  bigtriangledown: "\u25BD",
  bigtriangleup: "\u25B3",
  biguplus: "\u2A04",
  bigvee: "\u22C1",
  bigwedge: "\u22C0",
  bkarow: "\u290D",
  blacklozenge: "\u29EB",
  blacksquare: "\u25AA",
  blacktriangle: "\u25B4",
  blacktriangledown: "\u25BE",
  blacktriangleleft: "\u25C2",
  blacktriangleright: "\u25B8",
  blank: "\u2423",
  blk12: "\u2592",
  blk14: "\u2591",
  blk34: "\u2593",
  block: "\u2588",
  bne: "=\u20E5",
  bnequiv: "\u2261\u20E5",
  bnot: "\u2310",
  bopf: "\u{1D553}",
  bot: "\u22A5",
  bottom: "\u22A5",
  bowtie: "\u22C8",
  boxDL: "\u2557",
  boxDR: "\u2554",
  boxDl: "\u2556",
  boxDr: "\u2553",
  boxH: "\u2550",
  boxHD: "\u2566",
  boxHU: "\u2569",
  boxHd: "\u2564",
  boxHu: "\u2567",
  boxUL: "\u255D",
  boxUR: "\u255A",
  boxUl: "\u255C",
  boxUr: "\u2559",
  boxV: "\u2551",
  boxVH: "\u256C",
  boxVL: "\u2563",
  boxVR: "\u2560",
  boxVh: "\u256B",
  boxVl: "\u2562",
  boxVr: "\u255F",
  boxbox: "\u29C9",
  boxdL: "\u2555",
  boxdR: "\u2552",
  boxdl: "\u2510",
  boxdr: "\u250C",
  boxh: "\u2500",
  boxhD: "\u2565",
  boxhU: "\u2568",
  boxhd: "\u252C",
  boxhu: "\u2534",
  boxminus: "\u229F",
  boxplus: "\u229E",
  boxtimes: "\u22A0",
  boxuL: "\u255B",
  boxuR: "\u2558",
  boxul: "\u2518",
  boxur: "\u2514",
  boxv: "\u2502",
  boxvH: "\u256A",
  boxvL: "\u2561",
  boxvR: "\u255E",
  boxvh: "\u253C",
  boxvl: "\u2524",
  boxvr: "\u251C",
  bprime: "\u2035",
  breve: "\u02D8",
  brvbar: "\xA6",
  bscr: "\u{1D4B7}",
  bsemi: "\u204F",
  bsim: "\u223D",
  bsime: "\u22CD",
  bsol: "\\",
  bsolb: "\u29C5",
  bsolhsub: "\u27C8",
  bull: "\u2022",
  bullet: "\u2022",
  bump: "\u224E",
  bumpE: "\u2AAE",
  bumpe: "\u224F",
  bumpeq: "\u224F",
  cacute: "\u0107",
  cap: "\u2229",
  capand: "\u2A44",
  capbrcup: "\u2A49",
  capcap: "\u2A4B",
  capcup: "\u2A47",
  capdot: "\u2A40",
  caps: "\u2229\uFE00",
  caret: "\u2041",
  caron: "\u02C7",
  ccaps: "\u2A4D",
  ccaron: "\u010D",
  ccedil: "\xE7",
  ccirc: "\u0109",
  ccups: "\u2A4C",
  ccupssm: "\u2A50",
  cdot: "\u010B",
  cedil: "\xB8",
  cemptyv: "\u29B2",
  cent: "\xA2",
  centerdot: "\xB7",
  cfr: "\u{1D520}",
  chcy: "\u0447",
  check: "\u2713",
  checkmark: "\u2713",
  chi: "\u03C7",
  cir: "\u25CB",
  cirE: "\u29C3",
  circ: "\u02C6",
  circeq: "\u2257",
  circlearrowleft: "\u21BA",
  circlearrowright: "\u21BB",
  circledR: "\xAE",
  circledS: "\u24C8",
  circledast: "\u229B",
  circledcirc: "\u229A",
  circleddash: "\u229D",
  cire: "\u2257",
  cirfnint: "\u2A10",
  cirmid: "\u2AEF",
  cirscir: "\u29C2",
  clubs: "\u2663",
  clubsuit: "\u2663",
  colon: ":",
  colone: "\u2254",
  coloneq: "\u2254",
  comma: ",",
  commat: "@",
  comp: "\u2201",
  compfn: "\u2218",
  complement: "\u2201",
  complexes: "\u2102",
  cong: "\u2245",
  congdot: "\u2A6D",
  conint: "\u222E",
  copf: "\u{1D554}",
  coprod: "\u2210",
  copy: "\xA9",
  copysr: "\u2117",
  crarr: "\u21B5",
  cross: "\u2717",
  cscr: "\u{1D4B8}",
  csub: "\u2ACF",
  csube: "\u2AD1",
  csup: "\u2AD0",
  csupe: "\u2AD2",
  ctdot: "\u22EF",
  cudarrl: "\u2938",
  cudarrr: "\u2935",
  cuepr: "\u22DE",
  cuesc: "\u22DF",
  cularr: "\u21B6",
  cularrp: "\u293D",
  cup: "\u222A",
  cupbrcap: "\u2A48",
  cupcap: "\u2A46",
  cupcup: "\u2A4A",
  cupdot: "\u228D",
  cupor: "\u2A45",
  cups: "\u222A\uFE00",
  curarr: "\u21B7",
  curarrm: "\u293C",
  curlyeqprec: "\u22DE",
  curlyeqsucc: "\u22DF",
  curlyvee: "\u22CE",
  curlywedge: "\u22CF",
  curren: "\xA4",
  curvearrowleft: "\u21B6",
  curvearrowright: "\u21B7",
  cuvee: "\u22CE",
  cuwed: "\u22CF",
  cwconint: "\u2232",
  cwint: "\u2231",
  cylcty: "\u232D",
  dArr: "\u21D3",
  dHar: "\u2965",
  dagger: "\u2020",
  daleth: "\u2138",
  darr: "\u2193",
  dash: "\u2010",
  dashv: "\u22A3",
  dbkarow: "\u290F",
  dblac: "\u02DD",
  dcaron: "\u010F",
  dcy: "\u0434",
  dd: "\u2146",
  ddagger: "\u2021",
  ddarr: "\u21CA",
  ddotseq: "\u2A77",
  deg: "\xB0",
  delta: "\u03B4",
  demptyv: "\u29B1",
  dfisht: "\u297F",
  dfr: "\u{1D521}",
  dharl: "\u21C3",
  dharr: "\u21C2",
  diam: "\u22C4",
  diamond: "\u22C4",
  diamondsuit: "\u2666",
  diams: "\u2666",
  die: "\xA8",
  digamma: "\u03DD",
  disin: "\u22F2",
  div: "\xF7",
  divide: "\xF7",
  divideontimes: "\u22C7",
  divonx: "\u22C7",
  djcy: "\u0452",
  dlcorn: "\u231E",
  dlcrop: "\u230D",
  dollar: "$",
  dopf: "\u{1D555}",
  dot: "\u02D9",
  doteq: "\u2250",
  doteqdot: "\u2251",
  dotminus: "\u2238",
  dotplus: "\u2214",
  dotsquare: "\u22A1",
  doublebarwedge: "\u2306",
  downarrow: "\u2193",
  downdownarrows: "\u21CA",
  downharpoonleft: "\u21C3",
  downharpoonright: "\u21C2",
  drbkarow: "\u2910",
  drcorn: "\u231F",
  drcrop: "\u230C",
  dscr: "\u{1D4B9}",
  dscy: "\u0455",
  dsol: "\u29F6",
  dstrok: "\u0111",
  dtdot: "\u22F1",
  dtri: "\u25BF",
  dtrif: "\u25BE",
  duarr: "\u21F5",
  duhar: "\u296F",
  dwangle: "\u29A6",
  dzcy: "\u045F",
  dzigrarr: "\u27FF",
  eDDot: "\u2A77",
  eDot: "\u2251",
  eacute: "\xE9",
  easter: "\u2A6E",
  ecaron: "\u011B",
  ecir: "\u2256",
  ecirc: "\xEA",
  ecolon: "\u2255",
  ecy: "\u044D",
  edot: "\u0117",
  ee: "\u2147",
  efDot: "\u2252",
  efr: "\u{1D522}",
  eg: "\u2A9A",
  egrave: "\xE8",
  egs: "\u2A96",
  egsdot: "\u2A98",
  el: "\u2A99",
  elinters: "\u23E7",
  ell: "\u2113",
  els: "\u2A95",
  elsdot: "\u2A97",
  emacr: "\u0113",
  empty: "\u2205",
  emptyset: "\u2205",
  emptyv: "\u2205",
  emsp13: "\u2004",
  emsp14: "\u2005",
  emsp: "\u2003",
  eng: "\u014B",
  ensp: "\u2002",
  eogon: "\u0119",
  eopf: "\u{1D556}",
  epar: "\u22D5",
  eparsl: "\u29E3",
  eplus: "\u2A71",
  epsi: "\u03B5",
  epsilon: "\u03B5",
  epsiv: "\u03F5",
  eqcirc: "\u2256",
  eqcolon: "\u2255",
  eqsim: "\u2242",
  eqslantgtr: "\u2A96",
  eqslantless: "\u2A95",
  equals: "=",
  equest: "\u225F",
  equiv: "\u2261",
  equivDD: "\u2A78",
  eqvparsl: "\u29E5",
  erDot: "\u2253",
  erarr: "\u2971",
  escr: "\u212F",
  esdot: "\u2250",
  esim: "\u2242",
  eta: "\u03B7",
  eth: "\xF0",
  euml: "\xEB",
  euro: "\u20AC",
  excl: "!",
  exist: "\u2203",
  expectation: "\u2130",
  exponentiale: "\u2147",
  fallingdotseq: "\u2252",
  fcy: "\u0444",
  female: "\u2640",
  ffilig: "\uFB03",
  fflig: "\uFB00",
  ffllig: "\uFB04",
  ffr: "\u{1D523}",
  filig: "\uFB01",
  fjlig: "fj",
  flat: "\u266D",
  fllig: "\uFB02",
  fltns: "\u25B1",
  fnof: "\u0192",
  fopf: "\u{1D557}",
  forall: "\u2200",
  fork: "\u22D4",
  forkv: "\u2AD9",
  fpartint: "\u2A0D",
  frac12: "\xBD",
  frac13: "\u2153",
  frac14: "\xBC",
  frac15: "\u2155",
  frac16: "\u2159",
  frac18: "\u215B",
  frac23: "\u2154",
  frac25: "\u2156",
  frac34: "\xBE",
  frac35: "\u2157",
  frac38: "\u215C",
  frac45: "\u2158",
  frac56: "\u215A",
  frac58: "\u215D",
  frac78: "\u215E",
  frasl: "\u2044",
  frown: "\u2322",
  fscr: "\u{1D4BB}",
  gE: "\u2267",
  gEl: "\u2A8C",
  gacute: "\u01F5",
  gamma: "\u03B3",
  gammad: "\u03DD",
  gap: "\u2A86",
  gbreve: "\u011F",
  gcirc: "\u011D",
  gcy: "\u0433",
  gdot: "\u0121",
  ge: "\u2265",
  gel: "\u22DB",
  geq: "\u2265",
  geqq: "\u2267",
  geqslant: "\u2A7E",
  ges: "\u2A7E",
  gescc: "\u2AA9",
  gesdot: "\u2A80",
  gesdoto: "\u2A82",
  gesdotol: "\u2A84",
  gesl: "\u22DB\uFE00",
  gesles: "\u2A94",
  gfr: "\u{1D524}",
  gg: "\u226B",
  ggg: "\u22D9",
  gimel: "\u2137",
  gjcy: "\u0453",
  gl: "\u2277",
  glE: "\u2A92",
  gla: "\u2AA5",
  glj: "\u2AA4",
  gnE: "\u2269",
  gnap: "\u2A8A",
  gnapprox: "\u2A8A",
  gne: "\u2A88",
  gneq: "\u2A88",
  gneqq: "\u2269",
  gnsim: "\u22E7",
  gopf: "\u{1D558}",
  grave: "`",
  gscr: "\u210A",
  gsim: "\u2273",
  gsime: "\u2A8E",
  gsiml: "\u2A90",
  gt: ">",
  gtcc: "\u2AA7",
  gtcir: "\u2A7A",
  gtdot: "\u22D7",
  gtlPar: "\u2995",
  gtquest: "\u2A7C",
  gtrapprox: "\u2A86",
  gtrarr: "\u2978",
  gtrdot: "\u22D7",
  gtreqless: "\u22DB",
  gtreqqless: "\u2A8C",
  gtrless: "\u2277",
  gtrsim: "\u2273",
  gvertneqq: "\u2269\uFE00",
  gvnE: "\u2269\uFE00",
  hArr: "\u21D4",
  hairsp: "\u200A",
  half: "\xBD",
  hamilt: "\u210B",
  hardcy: "\u044A",
  harr: "\u2194",
  harrcir: "\u2948",
  harrw: "\u21AD",
  hbar: "\u210F",
  hcirc: "\u0125",
  hearts: "\u2665",
  heartsuit: "\u2665",
  hellip: "\u2026",
  hercon: "\u22B9",
  hfr: "\u{1D525}",
  hksearow: "\u2925",
  hkswarow: "\u2926",
  hoarr: "\u21FF",
  homtht: "\u223B",
  hookleftarrow: "\u21A9",
  hookrightarrow: "\u21AA",
  hopf: "\u{1D559}",
  horbar: "\u2015",
  hscr: "\u{1D4BD}",
  hslash: "\u210F",
  hstrok: "\u0127",
  hybull: "\u2043",
  hyphen: "\u2010",
  iacute: "\xED",
  ic: "\u2063",
  icirc: "\xEE",
  icy: "\u0438",
  iecy: "\u0435",
  iexcl: "\xA1",
  iff: "\u21D4",
  ifr: "\u{1D526}",
  igrave: "\xEC",
  ii: "\u2148",
  iiiint: "\u2A0C",
  iiint: "\u222D",
  iinfin: "\u29DC",
  iiota: "\u2129",
  ijlig: "\u0133",
  imacr: "\u012B",
  image: "\u2111",
  imagline: "\u2110",
  imagpart: "\u2111",
  imath: "\u0131",
  imof: "\u22B7",
  imped: "\u01B5",
  in: "\u2208",
  incare: "\u2105",
  infin: "\u221E",
  infintie: "\u29DD",
  inodot: "\u0131",
  int: "\u222B",
  intcal: "\u22BA",
  integers: "\u2124",
  intercal: "\u22BA",
  intlarhk: "\u2A17",
  intprod: "\u2A3C",
  iocy: "\u0451",
  iogon: "\u012F",
  iopf: "\u{1D55A}",
  iota: "\u03B9",
  iprod: "\u2A3C",
  iquest: "\xBF",
  iscr: "\u{1D4BE}",
  isin: "\u2208",
  isinE: "\u22F9",
  isindot: "\u22F5",
  isins: "\u22F4",
  isinsv: "\u22F3",
  isinv: "\u2208",
  it: "\u2062",
  itilde: "\u0129",
  iukcy: "\u0456",
  iuml: "\xEF",
  jcirc: "\u0135",
  jcy: "\u0439",
  jfr: "\u{1D527}",
  jmath: "\u0237",
  jopf: "\u{1D55B}",
  jscr: "\u{1D4BF}",
  jsercy: "\u0458",
  jukcy: "\u0454",
  kappa: "\u03BA",
  kappav: "\u03F0",
  kcedil: "\u0137",
  kcy: "\u043A",
  kfr: "\u{1D528}",
  kgreen: "\u0138",
  khcy: "\u0445",
  kjcy: "\u045C",
  kopf: "\u{1D55C}",
  kscr: "\u{1D4C0}",
  lAarr: "\u21DA",
  lArr: "\u21D0",
  lAtail: "\u291B",
  lBarr: "\u290E",
  lE: "\u2266",
  lEg: "\u2A8B",
  lHar: "\u2962",
  lacute: "\u013A",
  laemptyv: "\u29B4",
  lagran: "\u2112",
  lambda: "\u03BB",
  lang: "\u27E8",
  langd: "\u2991",
  langle: "\u27E8",
  lap: "\u2A85",
  laquo: "\xAB",
  larr: "\u2190",
  larrb: "\u21E4",
  larrbfs: "\u291F",
  larrfs: "\u291D",
  larrhk: "\u21A9",
  larrlp: "\u21AB",
  larrpl: "\u2939",
  larrsim: "\u2973",
  larrtl: "\u21A2",
  lat: "\u2AAB",
  latail: "\u2919",
  late: "\u2AAD",
  lates: "\u2AAD\uFE00",
  lbarr: "\u290C",
  lbbrk: "\u2772",
  lbrace: "{",
  lbrack: "[",
  lbrke: "\u298B",
  lbrksld: "\u298F",
  lbrkslu: "\u298D",
  lcaron: "\u013E",
  lcedil: "\u013C",
  lceil: "\u2308",
  lcub: "{",
  lcy: "\u043B",
  ldca: "\u2936",
  ldquo: "\u201C",
  ldquor: "\u201E",
  ldrdhar: "\u2967",
  ldrushar: "\u294B",
  ldsh: "\u21B2",
  le: "\u2264",
  leftarrow: "\u2190",
  leftarrowtail: "\u21A2",
  leftharpoondown: "\u21BD",
  leftharpoonup: "\u21BC",
  leftleftarrows: "\u21C7",
  leftrightarrow: "\u2194",
  leftrightarrows: "\u21C6",
  leftrightharpoons: "\u21CB",
  leftrightsquigarrow: "\u21AD",
  leftthreetimes: "\u22CB",
  leg: "\u22DA",
  leq: "\u2264",
  leqq: "\u2266",
  leqslant: "\u2A7D",
  les: "\u2A7D",
  lescc: "\u2AA8",
  lesdot: "\u2A7F",
  lesdoto: "\u2A81",
  lesdotor: "\u2A83",
  lesg: "\u22DA\uFE00",
  lesges: "\u2A93",
  lessapprox: "\u2A85",
  lessdot: "\u22D6",
  lesseqgtr: "\u22DA",
  lesseqqgtr: "\u2A8B",
  lessgtr: "\u2276",
  lesssim: "\u2272",
  lfisht: "\u297C",
  lfloor: "\u230A",
  lfr: "\u{1D529}",
  lg: "\u2276",
  lgE: "\u2A91",
  lhard: "\u21BD",
  lharu: "\u21BC",
  lharul: "\u296A",
  lhblk: "\u2584",
  ljcy: "\u0459",
  ll: "\u226A",
  llarr: "\u21C7",
  llcorner: "\u231E",
  llhard: "\u296B",
  lltri: "\u25FA",
  lmidot: "\u0140",
  lmoust: "\u23B0",
  lmoustache: "\u23B0",
  lnE: "\u2268",
  lnap: "\u2A89",
  lnapprox: "\u2A89",
  lne: "\u2A87",
  lneq: "\u2A87",
  lneqq: "\u2268",
  lnsim: "\u22E6",
  loang: "\u27EC",
  loarr: "\u21FD",
  lobrk: "\u27E6",
  longleftarrow: "\u27F5",
  longleftrightarrow: "\u27F7",
  longmapsto: "\u27FC",
  longrightarrow: "\u27F6",
  looparrowleft: "\u21AB",
  looparrowright: "\u21AC",
  lopar: "\u2985",
  lopf: "\u{1D55D}",
  loplus: "\u2A2D",
  lotimes: "\u2A34",
  lowast: "\u2217",
  lowbar: "_",
  loz: "\u25CA",
  lozenge: "\u25CA",
  lozf: "\u29EB",
  lpar: "(",
  lparlt: "\u2993",
  lrarr: "\u21C6",
  lrcorner: "\u231F",
  lrhar: "\u21CB",
  lrhard: "\u296D",
  lrm: "\u200E",
  lrtri: "\u22BF",
  lsaquo: "\u2039",
  lscr: "\u{1D4C1}",
  lsh: "\u21B0",
  lsim: "\u2272",
  lsime: "\u2A8D",
  lsimg: "\u2A8F",
  lsqb: "[",
  lsquo: "\u2018",
  lsquor: "\u201A",
  lstrok: "\u0142",
  lt: "<",
  ltcc: "\u2AA6",
  ltcir: "\u2A79",
  ltdot: "\u22D6",
  lthree: "\u22CB",
  ltimes: "\u22C9",
  ltlarr: "\u2976",
  ltquest: "\u2A7B",
  ltrPar: "\u2996",
  ltri: "\u25C3",
  ltrie: "\u22B4",
  ltrif: "\u25C2",
  lurdshar: "\u294A",
  luruhar: "\u2966",
  lvertneqq: "\u2268\uFE00",
  lvnE: "\u2268\uFE00",
  mDDot: "\u223A",
  macr: "\xAF",
  male: "\u2642",
  malt: "\u2720",
  maltese: "\u2720",
  map: "\u21A6",
  mapsto: "\u21A6",
  mapstodown: "\u21A7",
  mapstoleft: "\u21A4",
  mapstoup: "\u21A5",
  marker: "\u25AE",
  mcomma: "\u2A29",
  mcy: "\u043C",
  mdash: "\u2014",
  measuredangle: "\u2221",
  mfr: "\u{1D52A}",
  mho: "\u2127",
  micro: "\xB5",
  mid: "\u2223",
  midast: "*",
  midcir: "\u2AF0",
  middot: "\xB7",
  minus: "\u2212",
  minusb: "\u229F",
  minusd: "\u2238",
  minusdu: "\u2A2A",
  mlcp: "\u2ADB",
  mldr: "\u2026",
  mnplus: "\u2213",
  models: "\u22A7",
  mopf: "\u{1D55E}",
  mp: "\u2213",
  mscr: "\u{1D4C2}",
  mstpos: "\u223E",
  mu: "\u03BC",
  multimap: "\u22B8",
  mumap: "\u22B8",
  nGg: "\u22D9\u0338",
  nGt: "\u226B\u20D2",
  nGtv: "\u226B\u0338",
  nLeftarrow: "\u21CD",
  nLeftrightarrow: "\u21CE",
  nLl: "\u22D8\u0338",
  nLt: "\u226A\u20D2",
  nLtv: "\u226A\u0338",
  nRightarrow: "\u21CF",
  nVDash: "\u22AF",
  nVdash: "\u22AE",
  nabla: "\u2207",
  nacute: "\u0144",
  nang: "\u2220\u20D2",
  nap: "\u2249",
  napE: "\u2A70\u0338",
  napid: "\u224B\u0338",
  napos: "\u0149",
  napprox: "\u2249",
  natur: "\u266E",
  natural: "\u266E",
  naturals: "\u2115",
  nbsp: "\xA0",
  nbump: "\u224E\u0338",
  nbumpe: "\u224F\u0338",
  ncap: "\u2A43",
  ncaron: "\u0148",
  ncedil: "\u0146",
  ncong: "\u2247",
  ncongdot: "\u2A6D\u0338",
  ncup: "\u2A42",
  ncy: "\u043D",
  ndash: "\u2013",
  ne: "\u2260",
  neArr: "\u21D7",
  nearhk: "\u2924",
  nearr: "\u2197",
  nearrow: "\u2197",
  nedot: "\u2250\u0338",
  nequiv: "\u2262",
  nesear: "\u2928",
  nesim: "\u2242\u0338",
  nexist: "\u2204",
  nexists: "\u2204",
  nfr: "\u{1D52B}",
  ngE: "\u2267\u0338",
  nge: "\u2271",
  ngeq: "\u2271",
  ngeqq: "\u2267\u0338",
  ngeqslant: "\u2A7E\u0338",
  nges: "\u2A7E\u0338",
  ngsim: "\u2275",
  ngt: "\u226F",
  ngtr: "\u226F",
  nhArr: "\u21CE",
  nharr: "\u21AE",
  nhpar: "\u2AF2",
  ni: "\u220B",
  nis: "\u22FC",
  nisd: "\u22FA",
  niv: "\u220B",
  njcy: "\u045A",
  nlArr: "\u21CD",
  nlE: "\u2266\u0338",
  nlarr: "\u219A",
  nldr: "\u2025",
  nle: "\u2270",
  nleftarrow: "\u219A",
  nleftrightarrow: "\u21AE",
  nleq: "\u2270",
  nleqq: "\u2266\u0338",
  nleqslant: "\u2A7D\u0338",
  nles: "\u2A7D\u0338",
  nless: "\u226E",
  nlsim: "\u2274",
  nlt: "\u226E",
  nltri: "\u22EA",
  nltrie: "\u22EC",
  nmid: "\u2224",
  nopf: "\u{1D55F}",
  not: "\xAC",
  notin: "\u2209",
  notinE: "\u22F9\u0338",
  notindot: "\u22F5\u0338",
  notinva: "\u2209",
  notinvb: "\u22F7",
  notinvc: "\u22F6",
  notni: "\u220C",
  notniva: "\u220C",
  notnivb: "\u22FE",
  notnivc: "\u22FD",
  npar: "\u2226",
  nparallel: "\u2226",
  nparsl: "\u2AFD\u20E5",
  npart: "\u2202\u0338",
  npolint: "\u2A14",
  npr: "\u2280",
  nprcue: "\u22E0",
  npre: "\u2AAF\u0338",
  nprec: "\u2280",
  npreceq: "\u2AAF\u0338",
  nrArr: "\u21CF",
  nrarr: "\u219B",
  nrarrc: "\u2933\u0338",
  nrarrw: "\u219D\u0338",
  nrightarrow: "\u219B",
  nrtri: "\u22EB",
  nrtrie: "\u22ED",
  nsc: "\u2281",
  nsccue: "\u22E1",
  nsce: "\u2AB0\u0338",
  nscr: "\u{1D4C3}",
  nshortmid: "\u2224",
  nshortparallel: "\u2226",
  nsim: "\u2241",
  nsime: "\u2244",
  nsimeq: "\u2244",
  nsmid: "\u2224",
  nspar: "\u2226",
  nsqsube: "\u22E2",
  nsqsupe: "\u22E3",
  nsub: "\u2284",
  nsubE: "\u2AC5\u0338",
  nsube: "\u2288",
  nsubset: "\u2282\u20D2",
  nsubseteq: "\u2288",
  nsubseteqq: "\u2AC5\u0338",
  nsucc: "\u2281",
  nsucceq: "\u2AB0\u0338",
  nsup: "\u2285",
  nsupE: "\u2AC6\u0338",
  nsupe: "\u2289",
  nsupset: "\u2283\u20D2",
  nsupseteq: "\u2289",
  nsupseteqq: "\u2AC6\u0338",
  ntgl: "\u2279",
  ntilde: "\xF1",
  ntlg: "\u2278",
  ntriangleleft: "\u22EA",
  ntrianglelefteq: "\u22EC",
  ntriangleright: "\u22EB",
  ntrianglerighteq: "\u22ED",
  nu: "\u03BD",
  num: "#",
  numero: "\u2116",
  numsp: "\u2007",
  nvDash: "\u22AD",
  nvHarr: "\u2904",
  nvap: "\u224D\u20D2",
  nvdash: "\u22AC",
  nvge: "\u2265\u20D2",
  nvgt: ">\u20D2",
  nvinfin: "\u29DE",
  nvlArr: "\u2902",
  nvle: "\u2264\u20D2",
  nvlt: "<\u20D2",
  nvltrie: "\u22B4\u20D2",
  nvrArr: "\u2903",
  nvrtrie: "\u22B5\u20D2",
  nvsim: "\u223C\u20D2",
  nwArr: "\u21D6",
  nwarhk: "\u2923",
  nwarr: "\u2196",
  nwarrow: "\u2196",
  nwnear: "\u2927",
  oS: "\u24C8",
  oacute: "\xF3",
  oast: "\u229B",
  ocir: "\u229A",
  ocirc: "\xF4",
  ocy: "\u043E",
  odash: "\u229D",
  odblac: "\u0151",
  odiv: "\u2A38",
  odot: "\u2299",
  odsold: "\u29BC",
  oelig: "\u0153",
  ofcir: "\u29BF",
  ofr: "\u{1D52C}",
  ogon: "\u02DB",
  ograve: "\xF2",
  ogt: "\u29C1",
  ohbar: "\u29B5",
  ohm: "\u03A9",
  oint: "\u222E",
  olarr: "\u21BA",
  olcir: "\u29BE",
  olcross: "\u29BB",
  oline: "\u203E",
  olt: "\u29C0",
  omacr: "\u014D",
  omega: "\u03C9",
  omicron: "\u03BF",
  omid: "\u29B6",
  ominus: "\u2296",
  oopf: "\u{1D560}",
  opar: "\u29B7",
  operp: "\u29B9",
  oplus: "\u2295",
  or: "\u2228",
  orarr: "\u21BB",
  ord: "\u2A5D",
  order: "\u2134",
  orderof: "\u2134",
  ordf: "\xAA",
  ordm: "\xBA",
  origof: "\u22B6",
  oror: "\u2A56",
  orslope: "\u2A57",
  orv: "\u2A5B",
  oscr: "\u2134",
  oslash: "\xF8",
  osol: "\u2298",
  otilde: "\xF5",
  otimes: "\u2297",
  otimesas: "\u2A36",
  ouml: "\xF6",
  ovbar: "\u233D",
  par: "\u2225",
  para: "\xB6",
  parallel: "\u2225",
  parsim: "\u2AF3",
  parsl: "\u2AFD",
  part: "\u2202",
  pcy: "\u043F",
  percnt: "%",
  period: ".",
  permil: "\u2030",
  perp: "\u22A5",
  pertenk: "\u2031",
  pfr: "\u{1D52D}",
  phi: "\u03C6",
  phiv: "\u03D5",
  phmmat: "\u2133",
  phone: "\u260E",
  pi: "\u03C0",
  pitchfork: "\u22D4",
  piv: "\u03D6",
  planck: "\u210F",
  planckh: "\u210E",
  plankv: "\u210F",
  plus: "+",
  plusacir: "\u2A23",
  plusb: "\u229E",
  pluscir: "\u2A22",
  plusdo: "\u2214",
  plusdu: "\u2A25",
  pluse: "\u2A72",
  plusmn: "\xB1",
  plussim: "\u2A26",
  plustwo: "\u2A27",
  pm: "\xB1",
  pointint: "\u2A15",
  popf: "\u{1D561}",
  pound: "\xA3",
  pr: "\u227A",
  prE: "\u2AB3",
  prap: "\u2AB7",
  prcue: "\u227C",
  pre: "\u2AAF",
  prec: "\u227A",
  precapprox: "\u2AB7",
  preccurlyeq: "\u227C",
  preceq: "\u2AAF",
  precnapprox: "\u2AB9",
  precneqq: "\u2AB5",
  precnsim: "\u22E8",
  precsim: "\u227E",
  prime: "\u2032",
  primes: "\u2119",
  prnE: "\u2AB5",
  prnap: "\u2AB9",
  prnsim: "\u22E8",
  prod: "\u220F",
  profalar: "\u232E",
  profline: "\u2312",
  profsurf: "\u2313",
  prop: "\u221D",
  propto: "\u221D",
  prsim: "\u227E",
  prurel: "\u22B0",
  pscr: "\u{1D4C5}",
  psi: "\u03C8",
  puncsp: "\u2008",
  qfr: "\u{1D52E}",
  qint: "\u2A0C",
  qopf: "\u{1D562}",
  qprime: "\u2057",
  qscr: "\u{1D4C6}",
  quaternions: "\u210D",
  quatint: "\u2A16",
  quest: "?",
  questeq: "\u225F",
  quot: '"',
  rAarr: "\u21DB",
  rArr: "\u21D2",
  rAtail: "\u291C",
  rBarr: "\u290F",
  rHar: "\u2964",
  race: "\u223D\u0331",
  racute: "\u0155",
  radic: "\u221A",
  raemptyv: "\u29B3",
  rang: "\u27E9",
  rangd: "\u2992",
  range: "\u29A5",
  rangle: "\u27E9",
  raquo: "\xBB",
  rarr: "\u2192",
  rarrap: "\u2975",
  rarrb: "\u21E5",
  rarrbfs: "\u2920",
  rarrc: "\u2933",
  rarrfs: "\u291E",
  rarrhk: "\u21AA",
  rarrlp: "\u21AC",
  rarrpl: "\u2945",
  rarrsim: "\u2974",
  rarrtl: "\u21A3",
  rarrw: "\u219D",
  ratail: "\u291A",
  ratio: "\u2236",
  rationals: "\u211A",
  rbarr: "\u290D",
  rbbrk: "\u2773",
  rbrace: "}",
  rbrack: "]",
  rbrke: "\u298C",
  rbrksld: "\u298E",
  rbrkslu: "\u2990",
  rcaron: "\u0159",
  rcedil: "\u0157",
  rceil: "\u2309",
  rcub: "}",
  rcy: "\u0440",
  rdca: "\u2937",
  rdldhar: "\u2969",
  rdquo: "\u201D",
  rdquor: "\u201D",
  rdsh: "\u21B3",
  real: "\u211C",
  realine: "\u211B",
  realpart: "\u211C",
  reals: "\u211D",
  rect: "\u25AD",
  reg: "\xAE",
  rfisht: "\u297D",
  rfloor: "\u230B",
  rfr: "\u{1D52F}",
  rhard: "\u21C1",
  rharu: "\u21C0",
  rharul: "\u296C",
  rho: "\u03C1",
  rhov: "\u03F1",
  rightarrow: "\u2192",
  rightarrowtail: "\u21A3",
  rightharpoondown: "\u21C1",
  rightharpoonup: "\u21C0",
  rightleftarrows: "\u21C4",
  rightleftharpoons: "\u21CC",
  rightrightarrows: "\u21C9",
  rightsquigarrow: "\u219D",
  rightthreetimes: "\u22CC",
  ring: "\u02DA",
  risingdotseq: "\u2253",
  rlarr: "\u21C4",
  rlhar: "\u21CC",
  rlm: "\u200F",
  rmoust: "\u23B1",
  rmoustache: "\u23B1",
  rnmid: "\u2AEE",
  roang: "\u27ED",
  roarr: "\u21FE",
  robrk: "\u27E7",
  ropar: "\u2986",
  ropf: "\u{1D563}",
  roplus: "\u2A2E",
  rotimes: "\u2A35",
  rpar: ")",
  rpargt: "\u2994",
  rppolint: "\u2A12",
  rrarr: "\u21C9",
  rsaquo: "\u203A",
  rscr: "\u{1D4C7}",
  rsh: "\u21B1",
  rsqb: "]",
  rsquo: "\u2019",
  rsquor: "\u2019",
  rthree: "\u22CC",
  rtimes: "\u22CA",
  rtri: "\u25B9",
  rtrie: "\u22B5",
  rtrif: "\u25B8",
  rtriltri: "\u29CE",
  ruluhar: "\u2968",
  rx: "\u211E",
  sacute: "\u015B",
  sbquo: "\u201A",
  sc: "\u227B",
  scE: "\u2AB4",
  scap: "\u2AB8",
  scaron: "\u0161",
  sccue: "\u227D",
  sce: "\u2AB0",
  scedil: "\u015F",
  scirc: "\u015D",
  scnE: "\u2AB6",
  scnap: "\u2ABA",
  scnsim: "\u22E9",
  scpolint: "\u2A13",
  scsim: "\u227F",
  scy: "\u0441",
  sdot: "\u22C5",
  sdotb: "\u22A1",
  sdote: "\u2A66",
  seArr: "\u21D8",
  searhk: "\u2925",
  searr: "\u2198",
  searrow: "\u2198",
  sect: "\xA7",
  semi: ";",
  seswar: "\u2929",
  setminus: "\u2216",
  setmn: "\u2216",
  sext: "\u2736",
  sfr: "\u{1D530}",
  sfrown: "\u2322",
  sharp: "\u266F",
  shchcy: "\u0449",
  shcy: "\u0448",
  shortmid: "\u2223",
  shortparallel: "\u2225",
  shy: "\xAD",
  sigma: "\u03C3",
  sigmaf: "\u03C2",
  sigmav: "\u03C2",
  sim: "\u223C",
  simdot: "\u2A6A",
  sime: "\u2243",
  simeq: "\u2243",
  simg: "\u2A9E",
  simgE: "\u2AA0",
  siml: "\u2A9D",
  simlE: "\u2A9F",
  simne: "\u2246",
  simplus: "\u2A24",
  simrarr: "\u2972",
  slarr: "\u2190",
  smallsetminus: "\u2216",
  smashp: "\u2A33",
  smeparsl: "\u29E4",
  smid: "\u2223",
  smile: "\u2323",
  smt: "\u2AAA",
  smte: "\u2AAC",
  smtes: "\u2AAC\uFE00",
  softcy: "\u044C",
  sol: "/",
  solb: "\u29C4",
  solbar: "\u233F",
  sopf: "\u{1D564}",
  spades: "\u2660",
  spadesuit: "\u2660",
  spar: "\u2225",
  sqcap: "\u2293",
  sqcaps: "\u2293\uFE00",
  sqcup: "\u2294",
  sqcups: "\u2294\uFE00",
  sqsub: "\u228F",
  sqsube: "\u2291",
  sqsubset: "\u228F",
  sqsubseteq: "\u2291",
  sqsup: "\u2290",
  sqsupe: "\u2292",
  sqsupset: "\u2290",
  sqsupseteq: "\u2292",
  squ: "\u25A1",
  square: "\u25A1",
  squarf: "\u25AA",
  squf: "\u25AA",
  srarr: "\u2192",
  sscr: "\u{1D4C8}",
  ssetmn: "\u2216",
  ssmile: "\u2323",
  sstarf: "\u22C6",
  star: "\u2606",
  starf: "\u2605",
  straightepsilon: "\u03F5",
  straightphi: "\u03D5",
  strns: "\xAF",
  sub: "\u2282",
  subE: "\u2AC5",
  subdot: "\u2ABD",
  sube: "\u2286",
  subedot: "\u2AC3",
  submult: "\u2AC1",
  subnE: "\u2ACB",
  subne: "\u228A",
  subplus: "\u2ABF",
  subrarr: "\u2979",
  subset: "\u2282",
  subseteq: "\u2286",
  subseteqq: "\u2AC5",
  subsetneq: "\u228A",
  subsetneqq: "\u2ACB",
  subsim: "\u2AC7",
  subsub: "\u2AD5",
  subsup: "\u2AD3",
  succ: "\u227B",
  succapprox: "\u2AB8",
  succcurlyeq: "\u227D",
  succeq: "\u2AB0",
  succnapprox: "\u2ABA",
  succneqq: "\u2AB6",
  succnsim: "\u22E9",
  succsim: "\u227F",
  sum: "\u2211",
  sung: "\u266A",
  sup1: "\xB9",
  sup2: "\xB2",
  sup3: "\xB3",
  sup: "\u2283",
  supE: "\u2AC6",
  supdot: "\u2ABE",
  supdsub: "\u2AD8",
  supe: "\u2287",
  supedot: "\u2AC4",
  suphsol: "\u27C9",
  suphsub: "\u2AD7",
  suplarr: "\u297B",
  supmult: "\u2AC2",
  supnE: "\u2ACC",
  supne: "\u228B",
  supplus: "\u2AC0",
  supset: "\u2283",
  supseteq: "\u2287",
  supseteqq: "\u2AC6",
  supsetneq: "\u228B",
  supsetneqq: "\u2ACC",
  supsim: "\u2AC8",
  supsub: "\u2AD4",
  supsup: "\u2AD6",
  swArr: "\u21D9",
  swarhk: "\u2926",
  swarr: "\u2199",
  swarrow: "\u2199",
  swnwar: "\u292A",
  szlig: "\xDF",
  target: "\u2316",
  tau: "\u03C4",
  tbrk: "\u23B4",
  tcaron: "\u0165",
  tcedil: "\u0163",
  tcy: "\u0442",
  tdot: "\u20DB",
  telrec: "\u2315",
  tfr: "\u{1D531}",
  there4: "\u2234",
  therefore: "\u2234",
  theta: "\u03B8",
  thetasym: "\u03D1",
  thetav: "\u03D1",
  thickapprox: "\u2248",
  thicksim: "\u223C",
  thinsp: "\u2009",
  thkap: "\u2248",
  thksim: "\u223C",
  thorn: "\xFE",
  tilde: "\u02DC",
  times: "\xD7",
  timesb: "\u22A0",
  timesbar: "\u2A31",
  timesd: "\u2A30",
  tint: "\u222D",
  toea: "\u2928",
  top: "\u22A4",
  topbot: "\u2336",
  topcir: "\u2AF1",
  topf: "\u{1D565}",
  topfork: "\u2ADA",
  tosa: "\u2929",
  tprime: "\u2034",
  trade: "\u2122",
  triangle: "\u25B5",
  triangledown: "\u25BF",
  triangleleft: "\u25C3",
  trianglelefteq: "\u22B4",
  triangleq: "\u225C",
  triangleright: "\u25B9",
  trianglerighteq: "\u22B5",
  tridot: "\u25EC",
  trie: "\u225C",
  triminus: "\u2A3A",
  triplus: "\u2A39",
  trisb: "\u29CD",
  tritime: "\u2A3B",
  trpezium: "\u23E2",
  tscr: "\u{1D4C9}",
  tscy: "\u0446",
  tshcy: "\u045B",
  tstrok: "\u0167",
  twixt: "\u226C",
  twoheadleftarrow: "\u219E",
  twoheadrightarrow: "\u21A0",
  uArr: "\u21D1",
  uHar: "\u2963",
  uacute: "\xFA",
  uarr: "\u2191",
  ubrcy: "\u045E",
  ubreve: "\u016D",
  ucirc: "\xFB",
  ucy: "\u0443",
  udarr: "\u21C5",
  udblac: "\u0171",
  udhar: "\u296E",
  ufisht: "\u297E",
  ufr: "\u{1D532}",
  ugrave: "\xF9",
  uharl: "\u21BF",
  uharr: "\u21BE",
  uhblk: "\u2580",
  ulcorn: "\u231C",
  ulcorner: "\u231C",
  ulcrop: "\u230F",
  ultri: "\u25F8",
  umacr: "\u016B",
  uml: "\xA8",
  uogon: "\u0173",
  uopf: "\u{1D566}",
  uparrow: "\u2191",
  updownarrow: "\u2195",
  upharpoonleft: "\u21BF",
  upharpoonright: "\u21BE",
  uplus: "\u228E",
  upsi: "\u03C5",
  upsih: "\u03D2",
  upsilon: "\u03C5",
  upuparrows: "\u21C8",
  urcorn: "\u231D",
  urcorner: "\u231D",
  urcrop: "\u230E",
  uring: "\u016F",
  urtri: "\u25F9",
  uscr: "\u{1D4CA}",
  utdot: "\u22F0",
  utilde: "\u0169",
  utri: "\u25B5",
  utrif: "\u25B4",
  uuarr: "\u21C8",
  uuml: "\xFC",
  uwangle: "\u29A7",
  vArr: "\u21D5",
  vBar: "\u2AE8",
  vBarv: "\u2AE9",
  vDash: "\u22A8",
  vangrt: "\u299C",
  varepsilon: "\u03F5",
  varkappa: "\u03F0",
  varnothing: "\u2205",
  varphi: "\u03D5",
  varpi: "\u03D6",
  varpropto: "\u221D",
  varr: "\u2195",
  varrho: "\u03F1",
  varsigma: "\u03C2",
  varsubsetneq: "\u228A\uFE00",
  varsubsetneqq: "\u2ACB\uFE00",
  varsupsetneq: "\u228B\uFE00",
  varsupsetneqq: "\u2ACC\uFE00",
  vartheta: "\u03D1",
  vartriangleleft: "\u22B2",
  vartriangleright: "\u22B3",
  vcy: "\u0432",
  vdash: "\u22A2",
  vee: "\u2228",
  veebar: "\u22BB",
  veeeq: "\u225A",
  vellip: "\u22EE",
  verbar: "|",
  vert: "|",
  vfr: "\u{1D533}",
  vltri: "\u22B2",
  vnsub: "\u2282\u20D2",
  vnsup: "\u2283\u20D2",
  vopf: "\u{1D567}",
  vprop: "\u221D",
  vrtri: "\u22B3",
  vscr: "\u{1D4CB}",
  vsubnE: "\u2ACB\uFE00",
  vsubne: "\u228A\uFE00",
  vsupnE: "\u2ACC\uFE00",
  vsupne: "\u228B\uFE00",
  vzigzag: "\u299A",
  wcirc: "\u0175",
  wedbar: "\u2A5F",
  wedge: "\u2227",
  wedgeq: "\u2259",
  weierp: "\u2118",
  wfr: "\u{1D534}",
  wopf: "\u{1D568}",
  wp: "\u2118",
  wr: "\u2240",
  wreath: "\u2240",
  wscr: "\u{1D4CC}",
  xcap: "\u22C2",
  xcirc: "\u25EF",
  xcup: "\u22C3",
  xdtri: "\u25BD",
  xfr: "\u{1D535}",
  xhArr: "\u27FA",
  xharr: "\u27F7",
  xi: "\u03BE",
  xlArr: "\u27F8",
  xlarr: "\u27F5",
  xmap: "\u27FC",
  xnis: "\u22FB",
  xodot: "\u2A00",
  xopf: "\u{1D569}",
  xoplus: "\u2A01",
  xotime: "\u2A02",
  xrArr: "\u27F9",
  xrarr: "\u27F6",
  xscr: "\u{1D4CD}",
  xsqcup: "\u2A06",
  xuplus: "\u2A04",
  xutri: "\u25B3",
  xvee: "\u22C1",
  xwedge: "\u22C0",
  yacute: "\xFD",
  yacy: "\u044F",
  ycirc: "\u0177",
  ycy: "\u044B",
  yen: "\xA5",
  yfr: "\u{1D536}",
  yicy: "\u0457",
  yopf: "\u{1D56A}",
  yscr: "\u{1D4CE}",
  yucy: "\u044E",
  yuml: "\xFF",
  zacute: "\u017A",
  zcaron: "\u017E",
  zcy: "\u0437",
  zdot: "\u017C",
  zeetrf: "\u2128",
  zeta: "\u03B6",
  zfr: "\u{1D537}",
  zhcy: "\u0436",
  zigrarr: "\u21DD",
  zopf: "\u{1D56B}",
  zscr: "\u{1D4CF}",
  zwj: "\u200D",
  zwnj: "\u200C"
};

// node_modules/decode-named-character-reference/index.js
var own = {}.hasOwnProperty;
function decodeNamedCharacterReference(value) {
  return own.call(characterEntities, value) ? characterEntities[value] : false;
}

// node_modules/micromark-util-chunked/index.js
function splice(list2, start, remove, items) {
  const end = list2.length;
  let chunkStart = 0;
  let parameters;
  if (start < 0) {
    start = -start > end ? 0 : end + start;
  } else {
    start = start > end ? end : start;
  }
  remove = remove > 0 ? remove : 0;
  if (items.length < 1e4) {
    parameters = Array.from(items);
    parameters.unshift(start, remove);
    list2.splice(...parameters);
  } else {
    if (remove) list2.splice(start, remove);
    while (chunkStart < items.length) {
      parameters = items.slice(chunkStart, chunkStart + 1e4);
      parameters.unshift(start, 0);
      list2.splice(...parameters);
      chunkStart += 1e4;
      start += 1e4;
    }
  }
}
function push(list2, items) {
  if (list2.length > 0) {
    splice(list2, list2.length, 0, items);
    return list2;
  }
  return items;
}

// node_modules/micromark-util-combine-extensions/index.js
var hasOwnProperty = {}.hasOwnProperty;
function combineExtensions(extensions) {
  const all2 = {};
  let index2 = -1;
  while (++index2 < extensions.length) {
    syntaxExtension(all2, extensions[index2]);
  }
  return all2;
}
function syntaxExtension(all2, extension2) {
  let hook;
  for (hook in extension2) {
    const maybe = hasOwnProperty.call(all2, hook) ? all2[hook] : void 0;
    const left = maybe || (all2[hook] = {});
    const right = extension2[hook];
    let code;
    if (right) {
      for (code in right) {
        if (!hasOwnProperty.call(left, code)) left[code] = [];
        const value = right[code];
        constructs(
          // @ts-expect-error Looks like a list.
          left[code],
          Array.isArray(value) ? value : value ? [value] : []
        );
      }
    }
  }
}
function constructs(existing, list2) {
  let index2 = -1;
  const before = [];
  while (++index2 < list2.length) {
    ;
    (list2[index2].add === "after" ? existing : before).push(list2[index2]);
  }
  splice(existing, 0, 0, before);
}

// node_modules/micromark-util-decode-numeric-character-reference/index.js
function decodeNumericCharacterReference(value, base) {
  const code = Number.parseInt(value, base);
  if (
    // C0 except for HT, LF, FF, CR, space.
    code < 9 || code === 11 || code > 13 && code < 32 || // Control character (DEL) of C0, and C1 controls.
    code > 126 && code < 160 || // Lone high surrogates and low surrogates.
    code > 55295 && code < 57344 || // Noncharacters.
    code > 64975 && code < 65008 || /* eslint-disable no-bitwise */
    (code & 65535) === 65535 || (code & 65535) === 65534 || /* eslint-enable no-bitwise */
    // Out of range
    code > 1114111
  ) {
    return "\uFFFD";
  }
  return String.fromCodePoint(code);
}

// node_modules/micromark-util-normalize-identifier/index.js
function normalizeIdentifier(value) {
  return value.replace(/[\t\n\r ]+/g, " ").replace(/^ | $/g, "").toLowerCase().toUpperCase();
}

// node_modules/micromark-util-character/index.js
var asciiAlpha = regexCheck(/[A-Za-z]/);
var asciiAlphanumeric = regexCheck(/[\dA-Za-z]/);
var asciiAtext = regexCheck(/[#-'*+\--9=?A-Z^-~]/);
function asciiControl(code) {
  return (
    // Special whitespace codes (which have negative values), C0 and Control
    // character DEL
    code !== null && (code < 32 || code === 127)
  );
}
var asciiDigit = regexCheck(/\d/);
var asciiHexDigit = regexCheck(/[\dA-Fa-f]/);
var asciiPunctuation = regexCheck(/[!-/:-@[-`{-~]/);
function markdownLineEnding(code) {
  return code !== null && code < -2;
}
function markdownLineEndingOrSpace(code) {
  return code !== null && (code < 0 || code === 32);
}
function markdownSpace(code) {
  return code === -2 || code === -1 || code === 32;
}
var unicodePunctuation = regexCheck(new RegExp("\\p{P}|\\p{S}", "u"));
var unicodeWhitespace = regexCheck(/\s/);
function regexCheck(regex) {
  return check;
  function check(code) {
    return code !== null && code > -1 && regex.test(String.fromCharCode(code));
  }
}

// node_modules/micromark-factory-space/index.js
function factorySpace(effects, ok2, type, max) {
  const limit = max ? max - 1 : Infinity;
  let size = 0;
  return start;
  function start(code) {
    if (markdownSpace(code)) {
      effects.enter(type);
      return prefix(code);
    }
    return ok2(code);
  }
  function prefix(code) {
    if (markdownSpace(code) && size++ < limit) {
      effects.consume(code);
      return prefix;
    }
    effects.exit(type);
    return ok2(code);
  }
}
function factorySpaceMinMax(effects, ok2, nok, type, min, max) {
  let size = 0;
  return start;
  function start(code) {
    if (max > 0 && markdownSpace(code)) {
      effects.enter(type);
      return prefix(code);
    }
    return after(code);
  }
  function prefix(code) {
    if (markdownSpace(code) && size < max) {
      effects.consume(code);
      size++;
      return prefix;
    }
    effects.exit(type);
    return after(code);
  }
  function after(code) {
    return size >= min ? ok2(code) : nok(code);
  }
}

// node_modules/micromark/lib/initialize/content.js
var content = {
  tokenize: initializeContent
};
function initializeContent(effects) {
  const contentStart = effects.attempt(this.parser.constructs.contentInitial, afterContentStartConstruct, paragraphInitial);
  let previous2;
  return contentStart;
  function afterContentStartConstruct(code) {
    if (code === null) {
      effects.consume(code);
      return;
    }
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return factorySpace(effects, contentStart, "linePrefix");
  }
  function paragraphInitial(code) {
    effects.enter("paragraph");
    return lineStart2(code);
  }
  function lineStart2(code) {
    const token = effects.enter("chunkText", {
      contentType: "text",
      previous: previous2
    });
    if (previous2) {
      previous2.next = token;
    }
    previous2 = token;
    return data(code);
  }
  function data(code) {
    if (code === null) {
      effects.exit("chunkText");
      effects.exit("paragraph");
      effects.consume(code);
      return;
    }
    if (markdownLineEnding(code)) {
      effects.consume(code);
      effects.exit("chunkText");
      return lineStart2;
    }
    effects.consume(code);
    return data;
  }
}

// node_modules/micromark-util-edit-map/index.js
var EditMap = class {
  /**
   * Create a new edit map.
   *
   * @returns
   *   New instance.
   */
  constructor() {
    this.index = /* @__PURE__ */ new Map();
    this.map = [];
  }
  /**
   * Create an edit: a remove and/or add at a certain place.
   *
   * @param {number} index
   *   Index at which to apply the edit.
   * @param {number} remove
   *   Count of items to remove at the index.
   * @param {Array<Event>} add
   *   Items to add at the index.
   * @returns {undefined}
   *   Nothing.
   */
  add(index2, remove, add) {
    addImplementation(this, index2, remove, add, false);
  }
  /**
   * Create an edit: but insert `add` before existing additions, instead of
   * after them.
   *
   * @param {number} index
   *   Index at which to apply the edit.
   * @param {number} remove
   *   Count of items to remove at the index.
   * @param {Array<Event>} add
   *   Items to add at the index.
   * @returns {undefined}
   *   Nothing.
   */
  addBefore(index2, remove, add) {
    addImplementation(this, index2, remove, add, true);
  }
  /**
   * Done, change the events.
   *
   * @param {Array<Event>} events
   *   List of events to apply the edits to.
   * @returns {undefined}
   *   Nothing.
   */
  consume(events) {
    this.map.sort(function(a, b) {
      return a[0] - b[0];
    });
    if (this.map.length === 0) {
      return;
    }
    let index2 = this.map.length;
    const vecs = [];
    while (index2 > 0) {
      index2 -= 1;
      vecs.push(events.slice(this.map[index2][0] + this.map[index2][1]), this.map[index2][2]);
      events.length = this.map[index2][0];
    }
    vecs.push(events.slice());
    events.length = 0;
    let slice = vecs.pop();
    while (slice) {
      for (const element of slice) {
        events.push(element);
      }
      slice = vecs.pop();
    }
    this.map.length = 0;
    this.index.clear();
  }
};
function addImplementation(editMap, at, remove, add, before) {
  if (remove === 0 && add.length === 0) {
    return;
  }
  const existing = editMap.index.get(at);
  if (existing) {
    existing[1] += remove;
    if (before) {
      add.push(...existing[2]);
      existing[2] = add;
    } else {
      existing[2].push(...add);
    }
    return;
  }
  const change = [at, remove, add];
  editMap.map.push(change);
  editMap.index.set(at, change);
}

// node_modules/micromark/lib/initialize/document.js
var document = {
  tokenize: initializeDocument
};
var containerConstruct = {
  tokenize: tokenizeContainer
};
function initializeDocument(effects) {
  const self = this;
  const stack = [];
  let continued = 0;
  let childFlow;
  let childToken;
  let lineStartOffset;
  return start;
  function start(code) {
    if (continued < stack.length) {
      const item = stack[continued];
      self.containerState = item[1];
      return effects.attempt(item[0].continuation, documentContinue, checkNewContainers)(code);
    }
    return checkNewContainers(code);
  }
  function documentContinue(code) {
    continued++;
    if (self.containerState._closeFlow) {
      self.containerState._closeFlow = void 0;
      if (childFlow) {
        closeFlow();
      }
      const indexBeforeExits = self.events.length;
      let indexBeforeFlow = indexBeforeExits;
      let point3;
      while (indexBeforeFlow--) {
        if (self.events[indexBeforeFlow][0] === "exit" && self.events[indexBeforeFlow][1].type === "chunkFlow") {
          point3 = self.events[indexBeforeFlow][1].end;
          break;
        }
      }
      exitContainers(continued);
      let index2 = indexBeforeExits;
      while (index2 < self.events.length) {
        self.events[index2][1].end = {
          ...point3
        };
        index2++;
      }
      const editMap = new EditMap();
      editMap.add(indexBeforeFlow + 1, 0, self.events.slice(indexBeforeExits));
      editMap.add(indexBeforeExits, index2 - indexBeforeExits, []);
      editMap.consume(self.events);
      return checkNewContainers(code);
    }
    return start(code);
  }
  function checkNewContainers(code) {
    if (continued === stack.length) {
      if (!childFlow) {
        return documentContinued(code);
      }
      if (childFlow.currentConstruct && childFlow.currentConstruct.concrete) {
        return flowStart(code);
      }
      self.interrupt = Boolean(childFlow.currentConstruct && !childFlow._gfmTableDynamicInterruptHack);
    }
    self.containerState = {};
    return effects.check(containerConstruct, thereIsANewContainer, thereIsNoNewContainer)(code);
  }
  function thereIsANewContainer(code) {
    if (childFlow) {
      closeFlow();
    }
    exitContainers(continued);
    return documentContinued(code);
  }
  function thereIsNoNewContainer(code) {
    self.parser.lazy[self.now().line] = continued !== stack.length;
    lineStartOffset = self.now().offset;
    return flowStart(code);
  }
  function documentContinued(code) {
    self.containerState = {};
    return effects.attempt(containerConstruct, containerContinue, flowStart)(code);
  }
  function containerContinue(code) {
    continued++;
    stack.push([self.currentConstruct, self.containerState]);
    return documentContinued(code);
  }
  function flowStart(code) {
    if (code === null) {
      if (childFlow) {
        closeFlow();
      }
      exitContainers(0);
      effects.consume(code);
      return;
    }
    childFlow = childFlow || self.parser.flow(self.now());
    effects.enter("chunkFlow", {
      _tokenizer: childFlow,
      contentType: "flow",
      previous: childToken
    });
    return flowContinue(code);
  }
  function flowContinue(code) {
    if (code === null) {
      writeToChild(effects.exit("chunkFlow"), true);
      exitContainers(0);
      effects.consume(code);
      return;
    }
    if (markdownLineEnding(code)) {
      effects.consume(code);
      writeToChild(effects.exit("chunkFlow"));
      continued = 0;
      self.interrupt = void 0;
      return start;
    }
    effects.consume(code);
    return flowContinue;
  }
  function writeToChild(token, endOfFile) {
    const stream = self.sliceStream(token);
    if (endOfFile) {
      stream.push(null);
    }
    token.previous = childToken;
    if (childToken) {
      childToken.next = token;
    }
    childToken = token;
    childFlow.defineSkip(token.start);
    childFlow.write(stream);
    if (self.parser.lazy[token.start.line]) {
      let index2 = childFlow.events.length;
      while (index2--) {
        if (
          // The token starts before the line ending…
          childFlow.events[index2][1].start.offset < lineStartOffset && // …and either is not ended yet…
          (!childFlow.events[index2][1].end || // …or ends after it.
          childFlow.events[index2][1].end.offset > lineStartOffset)
        ) {
          return;
        }
      }
      const indexBeforeExits = self.events.length;
      let indexBeforeFlow = indexBeforeExits;
      let seen;
      let point3;
      while (indexBeforeFlow--) {
        if (self.events[indexBeforeFlow][0] === "exit" && self.events[indexBeforeFlow][1].type === "chunkFlow") {
          if (seen) {
            point3 = self.events[indexBeforeFlow][1].end;
            break;
          }
          seen = true;
        }
      }
      exitContainers(continued);
      index2 = indexBeforeExits;
      while (index2 < self.events.length) {
        self.events[index2][1].end = {
          ...point3
        };
        index2++;
      }
      const editMap = new EditMap();
      editMap.add(indexBeforeFlow + 1, 0, self.events.slice(indexBeforeExits));
      editMap.add(indexBeforeExits, index2 - indexBeforeExits, []);
      editMap.consume(self.events);
    }
  }
  function exitContainers(size) {
    let index2 = stack.length;
    while (index2-- > size) {
      const entry = stack[index2];
      self.containerState = entry[1];
      entry[0].exit.call(self, effects);
    }
    stack.length = size;
  }
  function closeFlow() {
    childFlow.write([null]);
    childToken = void 0;
    childFlow = void 0;
    self.containerState._closeFlow = void 0;
  }
}
function tokenizeContainer(effects, ok2, nok) {
  return factorySpace(effects, effects.attempt(this.parser.constructs.document, ok2, nok), "linePrefix", this.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4);
}

// node_modules/micromark-util-classify-character/index.js
function classifyCharacter(code) {
  if (code === null || markdownLineEndingOrSpace(code) || unicodeWhitespace(code)) {
    return 1;
  }
  if (unicodePunctuation(code)) {
    return 2;
  }
}

// node_modules/micromark-util-resolve-all/index.js
function resolveAll(constructs2, events, context) {
  const called = [];
  let index2 = -1;
  while (++index2 < constructs2.length) {
    const resolve = constructs2[index2].resolveAll;
    if (resolve && !called.includes(resolve)) {
      events = resolve(events, context);
      called.push(resolve);
    }
  }
  return events;
}

// node_modules/micromark-core-commonmark/lib/attention.js
var attention = {
  name: "attention",
  resolveAll: resolveAllAttention,
  tokenize: tokenizeAttention
};
function resolveAllAttention(events, context) {
  let index2 = -1;
  let nextEvents;
  while (++index2 < events.length) {
    if (events[index2][0] === "enter" && events[index2][1].type === "attentionSequence" && events[index2][1]._close) {
      let open = index2;
      while (open--) {
        if (events[open][0] === "exit" && events[open][1].type === "attentionSequence" && events[open][1]._open && // If the markers are the same:
        context.sliceSerialize(events[open][1]).charCodeAt(0) === context.sliceSerialize(events[index2][1]).charCodeAt(0)) {
          if ((events[open][1]._close || events[index2][1]._open) && (events[index2][1].end.offset - events[index2][1].start.offset) % 3 && !((events[open][1].end.offset - events[open][1].start.offset + events[index2][1].end.offset - events[index2][1].start.offset) % 3)) {
            continue;
          }
          const use = events[open][1].end.offset - events[open][1].start.offset > 1 && events[index2][1].end.offset - events[index2][1].start.offset > 1 ? 2 : 1;
          const start = {
            ...events[open][1].end
          };
          const end = {
            ...events[index2][1].start
          };
          movePoint(start, -use);
          movePoint(end, use);
          const openingSequence = {
            type: use > 1 ? "strongSequence" : "emphasisSequence",
            start,
            end: {
              ...events[open][1].end
            }
          };
          const closingSequence = {
            type: use > 1 ? "strongSequence" : "emphasisSequence",
            start: {
              ...events[index2][1].start
            },
            end
          };
          const text3 = {
            type: use > 1 ? "strongText" : "emphasisText",
            start: {
              ...events[open][1].end
            },
            end: {
              ...events[index2][1].start
            }
          };
          const group = {
            type: use > 1 ? "strong" : "emphasis",
            start: {
              ...openingSequence.start
            },
            end: {
              ...closingSequence.end
            }
          };
          events[open][1].end = {
            ...openingSequence.start
          };
          events[index2][1].start = {
            ...closingSequence.end
          };
          nextEvents = [];
          if (events[open][1].end.offset - events[open][1].start.offset) {
            nextEvents = push(nextEvents, [["enter", events[open][1], context], ["exit", events[open][1], context]]);
          }
          nextEvents = push(nextEvents, [["enter", group, context], ["enter", openingSequence, context], ["exit", openingSequence, context], ["enter", text3, context]]);
          nextEvents = push(nextEvents, resolveAll(context.parser.constructs.insideSpan.null, events.slice(open + 1, index2), context));
          nextEvents = push(nextEvents, [["exit", text3, context], ["enter", closingSequence, context], ["exit", closingSequence, context], ["exit", group, context]]);
          let offset = 0;
          if (events[index2][1].end.offset - events[index2][1].start.offset) {
            offset = 2;
            nextEvents = push(nextEvents, [["enter", events[index2][1], context], ["exit", events[index2][1], context]]);
          }
          splice(events, open - 1, index2 - open + 3, nextEvents);
          index2 = open + nextEvents.length - offset - 2;
          break;
        }
      }
    }
  }
  index2 = -1;
  while (++index2 < events.length) {
    if (events[index2][1].type === "attentionSequence") {
      events[index2][1].type = "data";
    }
  }
  return events;
}
function tokenizeAttention(effects, ok2) {
  const attentionMarkers2 = this.parser.constructs.attentionMarkers.null;
  const previous2 = this.previous;
  const before = classifyCharacter(previous2);
  let marker;
  return start;
  function start(code) {
    marker = code;
    effects.enter("attentionSequence");
    return inside(code);
  }
  function inside(code) {
    if (code === marker) {
      effects.consume(code);
      return inside;
    }
    const token = effects.exit("attentionSequence");
    const after = classifyCharacter(code);
    const open = !after || after === 2 && before || attentionMarkers2.includes(code) && code !== 42 && code !== 95;
    const close = !before || before === 2 && after || attentionMarkers2.includes(previous2) && previous2 !== 42 && previous2 !== 95;
    token._open = Boolean(marker === 42 ? open : open && (before || !close));
    token._close = Boolean(marker === 42 ? close : close && (after || !open));
    return ok2(code);
  }
}
function movePoint(point3, offset) {
  point3.column += offset;
  point3.offset += offset;
  point3._bufferIndex += offset;
}

// node_modules/micromark-core-commonmark/lib/autolink.js
var autolink = {
  name: "autolink",
  tokenize: tokenizeAutolink
};
function tokenizeAutolink(effects, ok2, nok) {
  let size = 0;
  return start;
  function start(code) {
    effects.enter("autolink");
    effects.enter("autolinkMarker");
    effects.consume(code);
    effects.exit("autolinkMarker");
    effects.enter("autolinkProtocol");
    return open;
  }
  function open(code) {
    if (asciiAlpha(code)) {
      effects.consume(code);
      return schemeOrEmailAtext;
    }
    if (code === 64) {
      return nok(code);
    }
    return emailAtext(code);
  }
  function schemeOrEmailAtext(code) {
    if (code === 43 || code === 45 || code === 46 || asciiAlphanumeric(code)) {
      size = 1;
      return schemeInsideOrEmailAtext(code);
    }
    return emailAtext(code);
  }
  function schemeInsideOrEmailAtext(code) {
    if (code === 58) {
      effects.consume(code);
      size = 0;
      return urlInside;
    }
    if ((code === 43 || code === 45 || code === 46 || asciiAlphanumeric(code)) && size++ < 32) {
      effects.consume(code);
      return schemeInsideOrEmailAtext;
    }
    size = 0;
    return emailAtext(code);
  }
  function urlInside(code) {
    if (code === 62) {
      effects.exit("autolinkProtocol");
      effects.enter("autolinkMarker");
      effects.consume(code);
      effects.exit("autolinkMarker");
      effects.exit("autolink");
      return ok2;
    }
    if (code === null || code === 32 || code === 60 || asciiControl(code)) {
      return nok(code);
    }
    effects.consume(code);
    return urlInside;
  }
  function emailAtext(code) {
    if (code === 64) {
      effects.consume(code);
      return emailAtSignOrDot;
    }
    if (asciiAtext(code)) {
      effects.consume(code);
      return emailAtext;
    }
    return nok(code);
  }
  function emailAtSignOrDot(code) {
    return asciiAlphanumeric(code) ? emailLabel(code) : nok(code);
  }
  function emailLabel(code) {
    if (code === 46) {
      effects.consume(code);
      size = 0;
      return emailAtSignOrDot;
    }
    if (code === 62) {
      effects.exit("autolinkProtocol").type = "autolinkEmail";
      effects.enter("autolinkMarker");
      effects.consume(code);
      effects.exit("autolinkMarker");
      effects.exit("autolink");
      return ok2;
    }
    return emailValue(code);
  }
  function emailValue(code) {
    if ((code === 45 || asciiAlphanumeric(code)) && size++ < 63) {
      const next = code === 45 ? emailValue : emailLabel;
      effects.consume(code);
      return next;
    }
    return nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/blank-line.js
var blankLine = {
  partial: true,
  tokenize: tokenizeBlankLine
};
function tokenizeBlankLine(effects, ok2, nok) {
  return start;
  function start(code) {
    return markdownSpace(code) ? factorySpace(effects, after, "linePrefix")(code) : after(code);
  }
  function after(code) {
    return code === null || markdownLineEnding(code) ? ok2(code) : nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/block-quote.js
var blockQuote = {
  continuation: {
    tokenize: tokenizeBlockQuoteContinuation
  },
  exit,
  name: "blockQuote",
  tokenize: tokenizeBlockQuoteStart
};
function tokenizeBlockQuoteStart(effects, ok2, nok) {
  const self = this;
  return start;
  function start(code) {
    if (code === 62) {
      const state = self.containerState;
      if (!state.open) {
        effects.enter("blockQuote", {
          _container: true
        });
        state.open = true;
      }
      effects.enter("blockQuotePrefix");
      effects.enter("blockQuoteMarker");
      effects.consume(code);
      effects.exit("blockQuoteMarker");
      return after;
    }
    return nok(code);
  }
  function after(code) {
    if (markdownSpace(code)) {
      effects.enter("blockQuotePrefixWhitespace");
      effects.consume(code);
      effects.exit("blockQuotePrefixWhitespace");
      effects.exit("blockQuotePrefix");
      return ok2;
    }
    effects.exit("blockQuotePrefix");
    return ok2(code);
  }
}
function tokenizeBlockQuoteContinuation(effects, ok2, nok) {
  const self = this;
  return contStart;
  function contStart(code) {
    if (markdownSpace(code)) {
      return factorySpace(effects, contBefore, "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code);
    }
    return contBefore(code);
  }
  function contBefore(code) {
    return effects.attempt(blockQuote, ok2, nok)(code);
  }
}
function exit(effects) {
  effects.exit("blockQuote");
}

// node_modules/micromark-core-commonmark/lib/character-escape.js
var characterEscape = {
  name: "characterEscape",
  tokenize: tokenizeCharacterEscape
};
function tokenizeCharacterEscape(effects, ok2, nok) {
  return start;
  function start(code) {
    effects.enter("characterEscape");
    effects.enter("escapeMarker");
    effects.consume(code);
    effects.exit("escapeMarker");
    return inside;
  }
  function inside(code) {
    if (asciiPunctuation(code)) {
      effects.enter("characterEscapeValue");
      effects.consume(code);
      effects.exit("characterEscapeValue");
      effects.exit("characterEscape");
      return ok2;
    }
    return nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/character-reference.js
var characterReference = {
  name: "characterReference",
  tokenize: tokenizeCharacterReference
};
function tokenizeCharacterReference(effects, ok2, nok) {
  const self = this;
  let size = 0;
  let max;
  let test;
  return start;
  function start(code) {
    effects.enter("characterReference");
    effects.enter("characterReferenceMarker");
    effects.consume(code);
    effects.exit("characterReferenceMarker");
    return open;
  }
  function open(code) {
    if (code === 35) {
      effects.enter("characterReferenceMarkerNumeric");
      effects.consume(code);
      effects.exit("characterReferenceMarkerNumeric");
      return numeric;
    }
    effects.enter("characterReferenceValue");
    max = 31;
    test = asciiAlphanumeric;
    return value(code);
  }
  function numeric(code) {
    if (code === 88 || code === 120) {
      effects.enter("characterReferenceMarkerHexadecimal");
      effects.consume(code);
      effects.exit("characterReferenceMarkerHexadecimal");
      effects.enter("characterReferenceValue");
      max = 6;
      test = asciiHexDigit;
      return value;
    }
    effects.enter("characterReferenceValue");
    max = 7;
    test = asciiDigit;
    return value(code);
  }
  function value(code) {
    if (code === 59 && size) {
      const token = effects.exit("characterReferenceValue");
      if (test === asciiAlphanumeric && !decodeNamedCharacterReference(self.sliceSerialize(token))) {
        return nok(code);
      }
      effects.enter("characterReferenceMarker");
      effects.consume(code);
      effects.exit("characterReferenceMarker");
      effects.exit("characterReference");
      return ok2;
    }
    if (test(code) && size++ < max) {
      effects.consume(code);
      return value;
    }
    return nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/partial-non-lazy-continuation.js
var nonLazyContinuation = {
  partial: true,
  tokenize: tokenizeNonLazyContinuation
};
function tokenizeNonLazyContinuation(effects, ok2, nok) {
  const self = this;
  return start;
  function start(code) {
    if (code === null) {
      return nok(code);
    }
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return after;
  }
  function after(code) {
    return self.parser.lazy[self.now().line] ? nok(code) : ok2(code);
  }
}

// node_modules/micromark-core-commonmark/lib/code-fenced.js
var codeFenced = {
  concrete: true,
  name: "codeFenced",
  tokenize: tokenizeCodeFenced
};
function tokenizeCodeFenced(effects, ok2, nok) {
  const self = this;
  const closeStart = {
    partial: true,
    tokenize: tokenizeCloseStart
  };
  let initialPrefix = 0;
  let sizeOpen = 0;
  let marker;
  return start;
  function start(code) {
    return beforeSequenceOpen(code);
  }
  function beforeSequenceOpen(code) {
    const tail = self.events[self.events.length - 1];
    initialPrefix = tail && tail[1].type === "linePrefix" ? tail[2].sliceSerialize(tail[1], true).length : 0;
    marker = code;
    effects.enter("codeFenced");
    effects.enter("codeFencedFence");
    effects.enter("codeFencedFenceSequence");
    return sequenceOpen(code);
  }
  function sequenceOpen(code) {
    if (code === marker) {
      sizeOpen++;
      effects.consume(code);
      return sequenceOpen;
    }
    if (sizeOpen < 3) {
      return nok(code);
    }
    effects.exit("codeFencedFenceSequence");
    return markdownSpace(code) ? factorySpace(effects, infoBefore, "whitespace")(code) : infoBefore(code);
  }
  function infoBefore(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("codeFencedFence");
      return self.interrupt ? ok2(code) : effects.check(nonLazyContinuation, atNonLazyBreak, after)(code);
    }
    effects.enter("codeFencedFenceInfo");
    effects.enter("chunkString", {
      contentType: "string"
    });
    return info(code);
  }
  function info(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("chunkString");
      effects.exit("codeFencedFenceInfo");
      return infoBefore(code);
    }
    if (markdownSpace(code)) {
      effects.exit("chunkString");
      effects.exit("codeFencedFenceInfo");
      return factorySpace(effects, metaBefore, "whitespace")(code);
    }
    if (code === 96 && code === marker) {
      return nok(code);
    }
    effects.consume(code);
    return info;
  }
  function metaBefore(code) {
    if (code === null || markdownLineEnding(code)) {
      return infoBefore(code);
    }
    effects.enter("codeFencedFenceMeta");
    effects.enter("chunkString", {
      contentType: "string"
    });
    return meta(code);
  }
  function meta(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("chunkString");
      effects.exit("codeFencedFenceMeta");
      return infoBefore(code);
    }
    if (code === 96 && code === marker) {
      return nok(code);
    }
    effects.consume(code);
    return meta;
  }
  function atNonLazyBreak(code) {
    return effects.attempt(closeStart, after, contentBefore)(code);
  }
  function contentBefore(code) {
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return contentStart;
  }
  function contentStart(code) {
    return initialPrefix > 0 && markdownSpace(code) ? factorySpace(effects, beforeContentChunk, "linePrefix", initialPrefix + 1)(code) : beforeContentChunk(code);
  }
  function beforeContentChunk(code) {
    if (code === null || markdownLineEnding(code)) {
      return effects.check(nonLazyContinuation, atNonLazyBreak, after)(code);
    }
    effects.enter("codeFlowValue");
    return contentChunk(code);
  }
  function contentChunk(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("codeFlowValue");
      return beforeContentChunk(code);
    }
    effects.consume(code);
    return contentChunk;
  }
  function after(code) {
    effects.exit("codeFenced");
    return ok2(code);
  }
  function tokenizeCloseStart(effects2, ok3, nok2) {
    let size = 0;
    return startBefore;
    function startBefore(code) {
      effects2.enter("lineEnding");
      effects2.consume(code);
      effects2.exit("lineEnding");
      return start2;
    }
    function start2(code) {
      effects2.enter("codeFencedFence");
      return markdownSpace(code) ? factorySpace(effects2, beforeSequenceClose, "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code) : beforeSequenceClose(code);
    }
    function beforeSequenceClose(code) {
      if (code === marker) {
        effects2.enter("codeFencedFenceSequence");
        return sequenceClose(code);
      }
      return nok2(code);
    }
    function sequenceClose(code) {
      if (code === marker) {
        size++;
        effects2.consume(code);
        return sequenceClose;
      }
      if (size >= sizeOpen) {
        effects2.exit("codeFencedFenceSequence");
        return markdownSpace(code) ? factorySpace(effects2, sequenceCloseAfter, "whitespace")(code) : sequenceCloseAfter(code);
      }
      return nok2(code);
    }
    function sequenceCloseAfter(code) {
      if (code === null || markdownLineEnding(code)) {
        effects2.exit("codeFencedFence");
        return ok3(code);
      }
      return nok2(code);
    }
  }
}

// node_modules/micromark-core-commonmark/lib/code-indented.js
var codeIndented = {
  name: "codeIndented",
  tokenize: tokenizeCodeIndented
};
var furtherStart = {
  partial: true,
  tokenize: tokenizeFurtherStart
};
function tokenizeCodeIndented(effects, ok2, nok) {
  return start;
  function start(code) {
    effects.enter("codeIndented");
    return factorySpaceMinMax(effects, atBreak, nok, "linePrefix", 4, 4)(code);
  }
  function atBreak(code) {
    if (code === null) {
      return after(code);
    }
    if (markdownLineEnding(code)) {
      return effects.attempt(furtherStart, atBreak, after)(code);
    }
    effects.enter("codeFlowValue");
    return inside(code);
  }
  function inside(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("codeFlowValue");
      return atBreak(code);
    }
    effects.consume(code);
    return inside;
  }
  function after(code) {
    effects.exit("codeIndented");
    return ok2(code);
  }
}
function tokenizeFurtherStart(effects, ok2, nok) {
  const self = this;
  return furtherStart2;
  function furtherStart2(code) {
    if (self.parser.lazy[self.now().line]) {
      return nok(code);
    }
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return furtherStart2;
    }
    return factorySpaceMinMax(effects, ok2, onNotEnoughPrefix, "linePrefix", 4, 4)(code);
  }
  function onNotEnoughPrefix(code) {
    return markdownLineEnding(code) ? furtherStart2(code) : nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/code-text.js
var codeText = {
  name: "codeText",
  previous,
  resolve: resolveCodeText,
  tokenize: tokenizeCodeText
};
function resolveCodeText(events) {
  let tailExitIndex = events.length - 4;
  let headEnterIndex = 3;
  let index2;
  let enter;
  if ((events[headEnterIndex][1].type === "lineEnding" || events[headEnterIndex][1].type === "space") && (events[tailExitIndex][1].type === "lineEnding" || events[tailExitIndex][1].type === "space")) {
    index2 = headEnterIndex;
    while (++index2 < tailExitIndex) {
      if (events[index2][1].type === "codeTextData") {
        events[headEnterIndex][1].type = "codeTextPadding";
        events[tailExitIndex][1].type = "codeTextPadding";
        headEnterIndex += 2;
        tailExitIndex -= 2;
        break;
      }
    }
  }
  index2 = headEnterIndex - 1;
  tailExitIndex++;
  while (++index2 <= tailExitIndex) {
    if (enter === void 0) {
      if (index2 !== tailExitIndex && events[index2][1].type !== "lineEnding") {
        enter = index2;
      }
    } else if (index2 === tailExitIndex || events[index2][1].type === "lineEnding") {
      events[enter][1].type = "codeTextData";
      if (index2 !== enter + 2) {
        events[enter][1].end = events[index2 - 1][1].end;
        events.splice(enter + 2, index2 - enter - 2);
        tailExitIndex -= index2 - enter - 2;
        index2 = enter + 2;
      }
      enter = void 0;
    }
  }
  return events;
}
function previous(code) {
  return code !== 96 || this.events[this.events.length - 1][1].type === "characterEscape";
}
function tokenizeCodeText(effects, ok2, nok) {
  const self = this;
  let sizeOpen = 0;
  let size;
  let token;
  return start;
  function start(code) {
    effects.enter("codeText");
    effects.enter("codeTextSequence");
    return sequenceOpen(code);
  }
  function sequenceOpen(code) {
    if (code === 96) {
      effects.consume(code);
      sizeOpen++;
      return sequenceOpen;
    }
    effects.exit("codeTextSequence");
    return between(code);
  }
  function between(code) {
    if (code === null) {
      return nok(code);
    }
    if (code === 32) {
      effects.enter("space");
      effects.consume(code);
      effects.exit("space");
      return between;
    }
    if (code === 96) {
      token = effects.enter("codeTextSequence");
      size = 0;
      return sequenceClose(code);
    }
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return between;
    }
    effects.enter("codeTextData");
    return data(code);
  }
  function data(code) {
    if (code === null || code === 32 || code === 96 || markdownLineEnding(code)) {
      effects.exit("codeTextData");
      return between(code);
    }
    effects.consume(code);
    return data;
  }
  function sequenceClose(code) {
    if (code === 96) {
      effects.consume(code);
      size++;
      return sequenceClose;
    }
    if (size === sizeOpen) {
      effects.exit("codeTextSequence");
      effects.exit("codeText");
      return ok2(code);
    }
    token.type = "codeTextData";
    return data(code);
  }
}

// node_modules/micromark-util-subtokenize/lib/splice-buffer.js
var SpliceBuffer = class {
  /**
   * @param {ReadonlyArray<T> | null | undefined} [initial]
   *   Initial items (optional).
   * @returns
   *   Splice buffer.
   */
  constructor(initial) {
    this.left = initial ? [...initial] : [];
    this.right = [];
  }
  /**
   * Array access;
   * does not move the cursor.
   *
   * @param {number} index
   *   Index.
   * @return {T}
   *   Item.
   */
  get(index2) {
    if (index2 < 0 || index2 >= this.left.length + this.right.length) {
      throw new RangeError("Cannot access index `" + index2 + "` in a splice buffer of size `" + (this.left.length + this.right.length) + "`");
    }
    if (index2 < this.left.length) return this.left[index2];
    return this.right[this.right.length - index2 + this.left.length - 1];
  }
  /**
   * The length of the splice buffer, one greater than the largest index in the
   * array.
   */
  get length() {
    return this.left.length + this.right.length;
  }
  /**
   * Remove and return `list[0]`;
   * moves the cursor to `0`.
   *
   * @returns {T | undefined}
   *   Item, optional.
   */
  shift() {
    this.setCursor(0);
    return this.right.pop();
  }
  /**
   * Slice the buffer to get an array;
   * does not move the cursor.
   *
   * @param {number} start
   *   Start.
   * @param {number | null | undefined} [end]
   *   End (optional).
   * @returns {Array<T>}
   *   Array of items.
   */
  slice(start, end) {
    const stop = end === null || end === void 0 ? Number.POSITIVE_INFINITY : end;
    if (stop < this.left.length) {
      return this.left.slice(start, stop);
    }
    if (start > this.left.length) {
      return this.right.slice(this.right.length - stop + this.left.length, this.right.length - start + this.left.length).reverse();
    }
    return this.left.slice(start).concat(this.right.slice(this.right.length - stop + this.left.length).reverse());
  }
  /**
   * Mimics the behavior of Array.prototype.splice() except for the change of
   * interface necessary to avoid segfaults when patching in very large arrays.
   *
   * This operation moves cursor is moved to `start` and results in the cursor
   * placed after any inserted items.
   *
   * @param {number} start
   *   Start;
   *   zero-based index at which to start changing the array;
   *   negative numbers count backwards from the end of the array and values
   *   that are out-of bounds are clamped to the appropriate end of the array.
   * @param {number | null | undefined} [deleteCount=0]
   *   Delete count (default: `0`);
   *   maximum number of elements to delete, starting from start.
   * @param {Array<T> | null | undefined} [items=[]]
   *   Items to include in place of the deleted items (default: `[]`).
   * @return {Array<T>}
   *   Any removed items.
   */
  splice(start, deleteCount, items) {
    const count2 = deleteCount || 0;
    this.setCursor(Math.trunc(start));
    const removed = this.right.splice(this.right.length - count2, Number.POSITIVE_INFINITY);
    if (items) chunkedPush(this.left, items);
    return removed.reverse();
  }
  /**
   * Remove and return the highest-numbered item in the array, so
   * `list[list.length - 1]`;
   * Moves the cursor to `length`.
   *
   * @returns {T | undefined}
   *   Item, optional.
   */
  pop() {
    this.setCursor(Number.POSITIVE_INFINITY);
    return this.left.pop();
  }
  /**
   * Inserts a single item to the high-numbered side of the array;
   * moves the cursor to `length`.
   *
   * @param {T} item
   *   Item.
   * @returns {undefined}
   *   Nothing.
   */
  push(item) {
    this.setCursor(Number.POSITIVE_INFINITY);
    this.left.push(item);
  }
  /**
   * Inserts many items to the high-numbered side of the array.
   * Moves the cursor to `length`.
   *
   * @param {Array<T>} items
   *   Items.
   * @returns {undefined}
   *   Nothing.
   */
  pushMany(items) {
    this.setCursor(Number.POSITIVE_INFINITY);
    chunkedPush(this.left, items);
  }
  /**
   * Inserts a single item to the low-numbered side of the array;
   * Moves the cursor to `0`.
   *
   * @param {T} item
   *   Item.
   * @returns {undefined}
   *   Nothing.
   */
  unshift(item) {
    this.setCursor(0);
    this.right.push(item);
  }
  /**
   * Inserts many items to the low-numbered side of the array;
   * moves the cursor to `0`.
   *
   * @param {Array<T>} items
   *   Items.
   * @returns {undefined}
   *   Nothing.
   */
  unshiftMany(items) {
    this.setCursor(0);
    chunkedPush(this.right, items.reverse());
  }
  /**
   * Move the cursor to a specific position in the array. Requires
   * time proportional to the distance moved.
   *
   * If `n < 0`, the cursor will end up at the beginning.
   * If `n > length`, the cursor will end up at the end.
   *
   * @param {number} n
   *   Position.
   * @return {undefined}
   *   Nothing.
   */
  setCursor(n) {
    if (n === this.left.length || n > this.left.length && this.right.length === 0 || n < 0 && this.left.length === 0) return;
    if (n < this.left.length) {
      const removed = this.left.splice(n, Number.POSITIVE_INFINITY);
      chunkedPush(this.right, removed.reverse());
    } else {
      const removed = this.right.splice(this.left.length + this.right.length - n, Number.POSITIVE_INFINITY);
      chunkedPush(this.left, removed.reverse());
    }
  }
};
function chunkedPush(list2, right) {
  let chunkStart = 0;
  if (right.length < 1e4) {
    list2.push(...right);
  } else {
    while (chunkStart < right.length) {
      list2.push(...right.slice(chunkStart, chunkStart + 1e4));
      chunkStart += 1e4;
    }
  }
}

// node_modules/micromark-util-subtokenize/index.js
function subtokenize(eventsArray) {
  const jumps = {};
  let index2 = -1;
  let event;
  let lineIndex;
  let otherIndex;
  let otherEvent;
  let parameters;
  let subevents;
  let more;
  const events = new SpliceBuffer(eventsArray);
  while (++index2 < events.length) {
    while (index2 in jumps) {
      index2 = jumps[index2];
    }
    event = events.get(index2);
    if (index2 && event[1].type === "chunkFlow" && events.get(index2 - 1)[1].type === "listItemPrefix") {
      subevents = event[1]._tokenizer.events;
      otherIndex = 0;
      if (otherIndex < subevents.length && subevents[otherIndex][1].type === "lineEndingBlank") {
        otherIndex += 2;
      }
      if (otherIndex < subevents.length && subevents[otherIndex][1].type === "content") {
        while (++otherIndex < subevents.length) {
          if (subevents[otherIndex][1].type === "content") {
            break;
          }
          if (subevents[otherIndex][1].type === "chunkText") {
            subevents[otherIndex][1]._isInFirstContentOfListItem = true;
            otherIndex++;
          }
        }
      }
    }
    if (event[0] === "enter") {
      if (event[1].contentType) {
        Object.assign(jumps, subcontent(events, index2));
        index2 = jumps[index2];
        more = true;
      }
    } else if (event[1]._container) {
      otherIndex = index2;
      lineIndex = void 0;
      while (otherIndex--) {
        otherEvent = events.get(otherIndex);
        if (otherEvent[1].type === "lineEnding" || otherEvent[1].type === "lineEndingBlank") {
          if (otherEvent[0] === "enter") {
            if (lineIndex) {
              events.get(lineIndex)[1].type = "lineEndingBlank";
            }
            otherEvent[1].type = "lineEnding";
            lineIndex = otherIndex;
          }
        } else if (otherEvent[1].type === "linePrefix" || otherEvent[1].type === "listItemIndent") {
        } else {
          break;
        }
      }
      if (lineIndex) {
        event[1].end = {
          ...events.get(lineIndex)[1].start
        };
        parameters = events.slice(lineIndex, index2);
        parameters.unshift(event);
        events.splice(lineIndex, index2 - lineIndex + 1, parameters);
      }
    }
  }
  splice(eventsArray, 0, Number.POSITIVE_INFINITY, events.slice(0));
  return !more;
}
function subcontent(events, eventIndex) {
  const token = events.get(eventIndex)[1];
  const context = events.get(eventIndex)[2];
  let startPosition = eventIndex - 1;
  const startPositions = [];
  let tokenizer = token._tokenizer;
  if (!tokenizer) {
    tokenizer = context.parser[token.contentType](token.start);
    if (token._contentTypeTextTrailing) {
      tokenizer._contentTypeTextTrailing = true;
    }
  }
  const childEvents = tokenizer.events;
  const jumps = [];
  const gaps = {};
  let stream;
  let previous2;
  let index2 = -1;
  let current = token;
  let adjust = 0;
  let start = 0;
  const breaks = [start];
  while (current) {
    while (events.get(++startPosition)[1] !== current) {
    }
    startPositions.push(startPosition);
    if (!current._tokenizer) {
      stream = context.sliceStream(current);
      if (!current.next) {
        stream.push(null);
      }
      if (previous2) {
        tokenizer.defineSkip(current.start);
      }
      if (current._isInFirstContentOfListItem) {
        tokenizer._gfmTasklistFirstContentOfListItem = true;
      }
      tokenizer.write(stream);
      if (current._isInFirstContentOfListItem) {
        tokenizer._gfmTasklistFirstContentOfListItem = void 0;
      }
    }
    previous2 = current;
    current = current.next;
  }
  current = token;
  while (++index2 < childEvents.length) {
    if (
      // Find a void token that includes a break.
      childEvents[index2][0] === "exit" && childEvents[index2 - 1][0] === "enter" && childEvents[index2][1].type === childEvents[index2 - 1][1].type && childEvents[index2][1].start.line !== childEvents[index2][1].end.line
    ) {
      start = index2 + 1;
      breaks.push(start);
      current._tokenizer = void 0;
      current.previous = void 0;
      current = current.next;
    }
  }
  tokenizer.events = [];
  if (current) {
    current._tokenizer = void 0;
    current.previous = void 0;
  } else {
    breaks.pop();
  }
  index2 = breaks.length;
  while (index2--) {
    const slice = childEvents.slice(breaks[index2], breaks[index2 + 1]);
    const start2 = startPositions.pop();
    jumps.push([start2, start2 + slice.length - 1]);
    events.splice(start2, 2, slice);
  }
  jumps.reverse();
  index2 = -1;
  while (++index2 < jumps.length) {
    gaps[adjust + jumps[index2][0]] = adjust + jumps[index2][1];
    adjust += jumps[index2][1] - jumps[index2][0] - 1;
  }
  return gaps;
}

// node_modules/micromark-core-commonmark/lib/content.js
var content2 = {
  resolve: resolveContent,
  tokenize: tokenizeContent
};
var continuationConstruct = {
  partial: true,
  tokenize: tokenizeContinuation
};
function resolveContent(events) {
  subtokenize(events);
  return events;
}
function tokenizeContent(effects, ok2) {
  let previous2;
  return chunkStart;
  function chunkStart(code) {
    effects.enter("content");
    previous2 = effects.enter("chunkContent", {
      contentType: "content"
    });
    return chunkInside(code);
  }
  function chunkInside(code) {
    if (code === null) {
      return contentEnd(code);
    }
    if (markdownLineEnding(code)) {
      return effects.check(continuationConstruct, contentContinue, contentEnd)(code);
    }
    effects.consume(code);
    return chunkInside;
  }
  function contentEnd(code) {
    effects.exit("chunkContent");
    effects.exit("content");
    return ok2(code);
  }
  function contentContinue(code) {
    effects.consume(code);
    effects.exit("chunkContent");
    previous2.next = effects.enter("chunkContent", {
      contentType: "content",
      previous: previous2
    });
    previous2 = previous2.next;
    return chunkInside;
  }
}
function tokenizeContinuation(effects, ok2, nok) {
  const self = this;
  return startLookahead;
  function startLookahead(code) {
    effects.exit("chunkContent");
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return factorySpace(effects, prefixed, "linePrefix");
  }
  function prefixed(code) {
    if (code === null || markdownLineEnding(code)) {
      return nok(code);
    }
    const tail = self.events[self.events.length - 1];
    if (!self.parser.constructs.disable.null.includes("codeIndented") && tail && tail[1].type === "linePrefix" && tail[2].sliceSerialize(tail[1], true).length >= 4) {
      return ok2(code);
    }
    return effects.interrupt(self.parser.constructs.flow, nok, ok2)(code);
  }
}

// node_modules/micromark-factory-destination/index.js
function factoryDestination(effects, ok2, nok, type, literalType, literalMarkerType, rawType, stringType, max) {
  const limit = max || Number.POSITIVE_INFINITY;
  let balance = 0;
  return start;
  function start(code) {
    if (code === 60) {
      effects.enter(type);
      effects.enter(literalType);
      effects.enter(literalMarkerType);
      effects.consume(code);
      effects.exit(literalMarkerType);
      return enclosedBefore;
    }
    if (code === null || code === 32 || code === 41 || asciiControl(code)) {
      return nok(code);
    }
    effects.enter(type);
    effects.enter(rawType);
    effects.enter(stringType);
    effects.enter("chunkString", {
      contentType: "string"
    });
    return raw(code);
  }
  function enclosedBefore(code) {
    if (code === 62) {
      effects.enter(literalMarkerType);
      effects.consume(code);
      effects.exit(literalMarkerType);
      effects.exit(literalType);
      effects.exit(type);
      return ok2;
    }
    effects.enter(stringType);
    effects.enter("chunkString", {
      contentType: "string"
    });
    return enclosed(code);
  }
  function enclosed(code) {
    if (code === 62) {
      effects.exit("chunkString");
      effects.exit(stringType);
      return enclosedBefore(code);
    }
    if (code === null || code === 60 || markdownLineEnding(code)) {
      return nok(code);
    }
    effects.consume(code);
    return code === 92 ? enclosedEscape : enclosed;
  }
  function enclosedEscape(code) {
    if (code === 60 || code === 62 || code === 92) {
      effects.consume(code);
      return enclosed;
    }
    return enclosed(code);
  }
  function raw(code) {
    if (!balance && (code === null || code === 41 || markdownLineEndingOrSpace(code))) {
      effects.exit("chunkString");
      effects.exit(stringType);
      effects.exit(rawType);
      effects.exit(type);
      return ok2(code);
    }
    if (balance < limit && code === 40) {
      effects.consume(code);
      balance++;
      return raw;
    }
    if (code === 41) {
      effects.consume(code);
      balance--;
      return raw;
    }
    if (code === null || code === 32 || code === 40 || asciiControl(code)) {
      return nok(code);
    }
    effects.consume(code);
    return code === 92 ? rawEscape : raw;
  }
  function rawEscape(code) {
    if (code === 40 || code === 41 || code === 92) {
      effects.consume(code);
      return raw;
    }
    return raw(code);
  }
}

// node_modules/micromark-factory-label/index.js
function factoryLabel(effects, ok2, nok, type, markerType, stringType) {
  const self = this;
  let size = 0;
  let seen;
  return start;
  function start(code) {
    effects.enter(type);
    effects.enter(markerType);
    effects.consume(code);
    effects.exit(markerType);
    effects.enter(stringType);
    return atBreak;
  }
  function atBreak(code) {
    if (size > 999 || code === null || code === 91 || code === 93 && !seen || // To do: remove in the future once we’ve switched from
    // `micromark-extension-footnote` to `micromark-extension-gfm-footnote`,
    // which doesn’t need this.
    // Hidden footnotes hook.
    /* c8 ignore next 3 */
    code === 94 && !size && "_hiddenFootnoteSupport" in self.parser.constructs) {
      return nok(code);
    }
    if (code === 93) {
      effects.exit(stringType);
      effects.enter(markerType);
      effects.consume(code);
      effects.exit(markerType);
      effects.exit(type);
      return ok2;
    }
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return atBreak;
    }
    effects.enter("chunkString", {
      contentType: "string"
    });
    return labelInside(code);
  }
  function labelInside(code) {
    if (code === null || code === 91 || code === 93 || markdownLineEnding(code) || size++ > 999) {
      effects.exit("chunkString");
      return atBreak(code);
    }
    effects.consume(code);
    if (!seen) seen = !markdownSpace(code);
    return code === 92 ? labelEscape : labelInside;
  }
  function labelEscape(code) {
    if (code === 91 || code === 92 || code === 93) {
      effects.consume(code);
      size++;
      return labelInside;
    }
    return labelInside(code);
  }
}

// node_modules/micromark-factory-title/index.js
function factoryTitle(effects, ok2, nok, type, markerType, stringType) {
  let marker;
  return start;
  function start(code) {
    if (code === 34 || code === 39 || code === 40) {
      effects.enter(type);
      effects.enter(markerType);
      effects.consume(code);
      effects.exit(markerType);
      marker = code === 40 ? 41 : code;
      return begin;
    }
    return nok(code);
  }
  function begin(code) {
    if (code === marker) {
      effects.enter(markerType);
      effects.consume(code);
      effects.exit(markerType);
      effects.exit(type);
      return ok2;
    }
    effects.enter(stringType);
    return atBreak(code);
  }
  function atBreak(code) {
    if (code === marker) {
      effects.exit(stringType);
      return begin(marker);
    }
    if (code === null) {
      return nok(code);
    }
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return factorySpace(effects, atBreak, "linePrefix");
    }
    effects.enter("chunkString", {
      contentType: "string"
    });
    return inside(code);
  }
  function inside(code) {
    if (code === marker || code === null || markdownLineEnding(code)) {
      effects.exit("chunkString");
      return atBreak(code);
    }
    effects.consume(code);
    return code === 92 ? escape : inside;
  }
  function escape(code) {
    if (code === marker || code === 92) {
      effects.consume(code);
      return inside;
    }
    return inside(code);
  }
}

// node_modules/micromark-factory-whitespace/index.js
function factoryWhitespace(effects, ok2) {
  let seen;
  return start;
  function start(code) {
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      seen = true;
      return start;
    }
    if (markdownSpace(code)) {
      return factorySpace(effects, start, seen ? "linePrefix" : "lineSuffix")(code);
    }
    return ok2(code);
  }
}

// node_modules/micromark-core-commonmark/lib/definition.js
var definition = {
  name: "definition",
  tokenize: tokenizeDefinition
};
var titleBefore = {
  partial: true,
  tokenize: tokenizeTitleBefore
};
function tokenizeDefinition(effects, ok2, nok) {
  const self = this;
  let identifier;
  return start;
  function start(code) {
    effects.enter("definition");
    return before(code);
  }
  function before(code) {
    return factoryLabel.call(
      self,
      effects,
      labelAfter,
      // Note: we don’t need to reset the way `markdown-rs` does.
      nok,
      "definitionLabel",
      "definitionLabelMarker",
      "definitionLabelString"
    )(code);
  }
  function labelAfter(code) {
    identifier = normalizeIdentifier(self.sliceSerialize(self.events[self.events.length - 1][1]).slice(1, -1));
    if (code === 58) {
      effects.enter("definitionMarker");
      effects.consume(code);
      effects.exit("definitionMarker");
      return markerAfter;
    }
    return nok(code);
  }
  function markerAfter(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, destinationBefore)(code) : destinationBefore(code);
  }
  function destinationBefore(code) {
    return factoryDestination(
      effects,
      destinationAfter,
      // Note: we don’t need to reset the way `markdown-rs` does.
      nok,
      "definitionDestination",
      "definitionDestinationLiteral",
      "definitionDestinationLiteralMarker",
      "definitionDestinationRaw",
      "definitionDestinationString"
    )(code);
  }
  function destinationAfter(code) {
    return effects.attempt(titleBefore, after, after)(code);
  }
  function after(code) {
    return markdownSpace(code) ? factorySpace(effects, afterWhitespace, "whitespace")(code) : afterWhitespace(code);
  }
  function afterWhitespace(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("definition");
      self.parser.defined.push(identifier);
      return ok2(code);
    }
    return nok(code);
  }
}
function tokenizeTitleBefore(effects, ok2, nok) {
  return titleBefore2;
  function titleBefore2(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, beforeMarker)(code) : nok(code);
  }
  function beforeMarker(code) {
    return factoryTitle(effects, titleAfter, nok, "definitionTitle", "definitionTitleMarker", "definitionTitleString")(code);
  }
  function titleAfter(code) {
    return markdownSpace(code) ? factorySpace(effects, titleAfterOptionalWhitespace, "whitespace")(code) : titleAfterOptionalWhitespace(code);
  }
  function titleAfterOptionalWhitespace(code) {
    return code === null || markdownLineEnding(code) ? ok2(code) : nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/hard-break-escape.js
var hardBreakEscape = {
  name: "hardBreakEscape",
  tokenize: tokenizeHardBreakEscape
};
function tokenizeHardBreakEscape(effects, ok2, nok) {
  return start;
  function start(code) {
    effects.enter("hardBreakEscape");
    effects.consume(code);
    return after;
  }
  function after(code) {
    if (markdownLineEnding(code)) {
      effects.exit("hardBreakEscape");
      return ok2(code);
    }
    return nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/heading-atx.js
var headingAtx = {
  name: "headingAtx",
  resolve: resolveHeadingAtx,
  tokenize: tokenizeHeadingAtx
};
function resolveHeadingAtx(events, context) {
  let contentEnd = events.length - 2;
  let contentStart = 3;
  if (events[contentStart][1].type === "whitespace") {
    contentStart += 2;
  }
  if (contentEnd - 2 > contentStart && events[contentEnd][1].type === "whitespace") {
    contentEnd -= 2;
  }
  if (events[contentEnd][1].type === "atxHeadingSequence" && (contentStart === contentEnd - 1 || contentEnd - 4 > contentStart && events[contentEnd - 2][1].type === "whitespace")) {
    contentEnd -= contentStart + 1 === contentEnd ? 2 : 4;
  }
  if (contentEnd > contentStart) {
    const content3 = {
      type: "atxHeadingText",
      start: events[contentStart][1].start,
      end: events[contentEnd][1].end
    };
    const text3 = {
      type: "chunkText",
      start: events[contentStart][1].start,
      end: events[contentEnd][1].end,
      contentType: "text"
    };
    splice(events, contentStart, contentEnd - contentStart + 1, [["enter", content3, context], ["enter", text3, context], ["exit", text3, context], ["exit", content3, context]]);
  }
  return events;
}
function tokenizeHeadingAtx(effects, ok2, nok) {
  let size = 0;
  return start;
  function start(code) {
    effects.enter("atxHeading");
    return before(code);
  }
  function before(code) {
    effects.enter("atxHeadingSequence");
    return sequenceOpen(code);
  }
  function sequenceOpen(code) {
    if (code === 35 && size++ < 6) {
      effects.consume(code);
      return sequenceOpen;
    }
    if (code === null || markdownLineEndingOrSpace(code)) {
      effects.exit("atxHeadingSequence");
      return atBreak(code);
    }
    return nok(code);
  }
  function atBreak(code) {
    if (code === 35) {
      effects.enter("atxHeadingSequence");
      return sequenceFurther(code);
    }
    if (code === null || markdownLineEnding(code)) {
      effects.exit("atxHeading");
      return ok2(code);
    }
    if (markdownSpace(code)) {
      return factorySpace(effects, atBreak, "whitespace")(code);
    }
    effects.enter("atxHeadingText");
    return data(code);
  }
  function sequenceFurther(code) {
    if (code === 35) {
      effects.consume(code);
      return sequenceFurther;
    }
    effects.exit("atxHeadingSequence");
    return atBreak(code);
  }
  function data(code) {
    if (code === null || code === 35 || markdownLineEndingOrSpace(code)) {
      effects.exit("atxHeadingText");
      return atBreak(code);
    }
    effects.consume(code);
    return data;
  }
}

// node_modules/micromark-util-html-tag-name/index.js
var htmlBlockNames = [
  "address",
  "article",
  "aside",
  "base",
  "basefont",
  "blockquote",
  "body",
  "caption",
  "center",
  "col",
  "colgroup",
  "dd",
  "details",
  "dialog",
  "dir",
  "div",
  "dl",
  "dt",
  "fieldset",
  "figcaption",
  "figure",
  "footer",
  "form",
  "frame",
  "frameset",
  "h1",
  "h2",
  "h3",
  "h4",
  "h5",
  "h6",
  "head",
  "header",
  "hr",
  "html",
  "iframe",
  "legend",
  "li",
  "link",
  "main",
  "menu",
  "menuitem",
  "nav",
  "noframes",
  "ol",
  "optgroup",
  "option",
  "p",
  "param",
  "search",
  "section",
  "summary",
  "table",
  "tbody",
  "td",
  "tfoot",
  "th",
  "thead",
  "title",
  "tr",
  "track",
  "ul"
];
var htmlRawNames = ["pre", "script", "style", "textarea"];

// node_modules/micromark-core-commonmark/lib/html-flow.js
var htmlFlow = {
  concrete: true,
  name: "htmlFlow",
  resolveTo: resolveToHtmlFlow,
  tokenize: tokenizeHtmlFlow
};
var blankLineBefore = {
  partial: true,
  tokenize: tokenizeBlankLineBefore
};
function resolveToHtmlFlow(events) {
  let index2 = events.length;
  while (index2--) {
    if (events[index2][0] === "enter" && events[index2][1].type === "htmlFlow") {
      break;
    }
  }
  if (index2 > 1 && events[index2 - 2][1].type === "linePrefix") {
    events[index2][1].start = events[index2 - 2][1].start;
    events[index2 + 1][1].start = events[index2 - 2][1].start;
    events.splice(index2 - 2, 2);
  }
  return events;
}
function tokenizeHtmlFlow(effects, ok2, nok) {
  const self = this;
  let marker;
  let closingTag;
  let buffer;
  let index2;
  let markerB;
  return start;
  function start(code) {
    return before(code);
  }
  function before(code) {
    effects.enter("htmlFlow");
    effects.enter("htmlFlowData");
    effects.consume(code);
    return open;
  }
  function open(code) {
    if (code === 33) {
      effects.consume(code);
      return declarationOpen;
    }
    if (code === 47) {
      effects.consume(code);
      closingTag = true;
      return tagCloseStart;
    }
    if (code === 63) {
      effects.consume(code);
      marker = 3;
      return self.interrupt ? ok2 : continuationDeclarationInside;
    }
    if (asciiAlpha(code)) {
      effects.consume(code);
      buffer = String.fromCharCode(code);
      return tagName;
    }
    return nok(code);
  }
  function declarationOpen(code) {
    if (code === 45) {
      effects.consume(code);
      marker = 2;
      return commentOpenInside;
    }
    if (code === 91) {
      effects.consume(code);
      marker = 5;
      index2 = 0;
      return cdataOpenInside;
    }
    if (asciiAlpha(code)) {
      effects.consume(code);
      marker = 4;
      return self.interrupt ? ok2 : continuationDeclarationInside;
    }
    return nok(code);
  }
  function commentOpenInside(code) {
    if (code === 45) {
      effects.consume(code);
      return self.interrupt ? ok2 : continuationDeclarationInside;
    }
    return nok(code);
  }
  function cdataOpenInside(code) {
    const value = "CDATA[";
    if (code === value.charCodeAt(index2++)) {
      effects.consume(code);
      if (index2 === value.length) {
        return self.interrupt ? ok2 : continuation;
      }
      return cdataOpenInside;
    }
    return nok(code);
  }
  function tagCloseStart(code) {
    if (asciiAlpha(code)) {
      effects.consume(code);
      buffer = String.fromCharCode(code);
      return tagName;
    }
    return nok(code);
  }
  function tagName(code) {
    if (code === null || code === 47 || code === 62 || markdownLineEndingOrSpace(code)) {
      const slash = code === 47;
      const name = buffer.toLowerCase();
      if (!slash && !closingTag && htmlRawNames.includes(name)) {
        marker = 1;
        return self.interrupt ? ok2(code) : continuation(code);
      }
      if (htmlBlockNames.includes(buffer.toLowerCase())) {
        marker = 6;
        if (slash) {
          effects.consume(code);
          return basicSelfClosing;
        }
        return self.interrupt ? ok2(code) : continuation(code);
      }
      marker = 7;
      return self.interrupt && !self.parser.lazy[self.now().line] ? nok(code) : closingTag ? completeClosingTagAfter(code) : completeAttributeNameBefore(code);
    }
    if (code === 45 || asciiAlphanumeric(code)) {
      effects.consume(code);
      buffer += String.fromCharCode(code);
      return tagName;
    }
    return nok(code);
  }
  function basicSelfClosing(code) {
    if (code === 62) {
      effects.consume(code);
      return self.interrupt ? ok2 : continuation;
    }
    return nok(code);
  }
  function completeClosingTagAfter(code) {
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeClosingTagAfter;
    }
    return completeEnd(code);
  }
  function completeAttributeNameBefore(code) {
    if (code === 47) {
      effects.consume(code);
      return completeEnd;
    }
    if (code === 58 || code === 95 || asciiAlpha(code)) {
      effects.consume(code);
      return completeAttributeName;
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeAttributeNameBefore;
    }
    return completeEnd(code);
  }
  function completeAttributeName(code) {
    if (code === 45 || code === 46 || code === 58 || code === 95 || asciiAlphanumeric(code)) {
      effects.consume(code);
      return completeAttributeName;
    }
    return completeAttributeNameAfter(code);
  }
  function completeAttributeNameAfter(code) {
    if (code === 61) {
      effects.consume(code);
      return completeAttributeValueBefore;
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeAttributeNameAfter;
    }
    return completeAttributeNameBefore(code);
  }
  function completeAttributeValueBefore(code) {
    if (code === null || code === 60 || code === 61 || code === 62 || code === 96) {
      return nok(code);
    }
    if (code === 34 || code === 39) {
      effects.consume(code);
      markerB = code;
      return completeAttributeValueQuoted;
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeAttributeValueBefore;
    }
    return completeAttributeValueUnquoted(code);
  }
  function completeAttributeValueQuoted(code) {
    if (code === markerB) {
      effects.consume(code);
      markerB = null;
      return completeAttributeValueQuotedAfter;
    }
    if (code === null || markdownLineEnding(code)) {
      return nok(code);
    }
    effects.consume(code);
    return completeAttributeValueQuoted;
  }
  function completeAttributeValueUnquoted(code) {
    if (code === null || code === 34 || code === 39 || code === 47 || code === 60 || code === 61 || code === 62 || code === 96 || markdownLineEndingOrSpace(code)) {
      return completeAttributeNameAfter(code);
    }
    effects.consume(code);
    return completeAttributeValueUnquoted;
  }
  function completeAttributeValueQuotedAfter(code) {
    if (code === 47 || code === 62 || markdownSpace(code)) {
      return completeAttributeNameBefore(code);
    }
    return nok(code);
  }
  function completeEnd(code) {
    if (code === 62) {
      effects.consume(code);
      return completeAfter;
    }
    return nok(code);
  }
  function completeAfter(code) {
    if (code === null || markdownLineEnding(code)) {
      return continuation(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeAfter;
    }
    return nok(code);
  }
  function continuation(code) {
    if (code === 45 && marker === 2) {
      effects.consume(code);
      return continuationCommentInside;
    }
    if (code === 60 && marker === 1) {
      effects.consume(code);
      return continuationRawTagOpen;
    }
    if (code === 62 && marker === 4) {
      effects.consume(code);
      return continuationClose;
    }
    if (code === 63 && marker === 3) {
      effects.consume(code);
      return continuationDeclarationInside;
    }
    if (code === 93 && marker === 5) {
      effects.consume(code);
      return continuationCdataInside;
    }
    if (markdownLineEnding(code) && (marker === 6 || marker === 7)) {
      effects.exit("htmlFlowData");
      return effects.check(blankLineBefore, continuationAfter, continuationStart)(code);
    }
    if (code === null || markdownLineEnding(code)) {
      effects.exit("htmlFlowData");
      return continuationStart(code);
    }
    effects.consume(code);
    return continuation;
  }
  function continuationStart(code) {
    return effects.check(nonLazyContinuation, continuationStartNonLazy, continuationAfter)(code);
  }
  function continuationStartNonLazy(code) {
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return continuationBefore;
  }
  function continuationBefore(code) {
    if (code === null || markdownLineEnding(code)) {
      return continuationStart(code);
    }
    effects.enter("htmlFlowData");
    return continuation(code);
  }
  function continuationCommentInside(code) {
    if (code === 45) {
      effects.consume(code);
      return continuationDeclarationInside;
    }
    return continuation(code);
  }
  function continuationRawTagOpen(code) {
    if (code === 47) {
      effects.consume(code);
      buffer = "";
      return continuationRawEndTag;
    }
    return continuation(code);
  }
  function continuationRawEndTag(code) {
    if (code === 62) {
      const name = buffer.toLowerCase();
      if (htmlRawNames.includes(name)) {
        effects.consume(code);
        return continuationClose;
      }
      return continuation(code);
    }
    if (asciiAlpha(code) && buffer.length < 8) {
      effects.consume(code);
      buffer += String.fromCharCode(code);
      return continuationRawEndTag;
    }
    return continuation(code);
  }
  function continuationCdataInside(code) {
    if (code === 93) {
      effects.consume(code);
      return continuationDeclarationInside;
    }
    return continuation(code);
  }
  function continuationDeclarationInside(code) {
    if (code === 62) {
      effects.consume(code);
      return continuationClose;
    }
    if (code === 45 && marker === 2) {
      effects.consume(code);
      return continuationDeclarationInside;
    }
    return continuation(code);
  }
  function continuationClose(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("htmlFlowData");
      return continuationAfter(code);
    }
    effects.consume(code);
    return continuationClose;
  }
  function continuationAfter(code) {
    effects.exit("htmlFlow");
    return ok2(code);
  }
}
function tokenizeBlankLineBefore(effects, ok2, nok) {
  return start;
  function start(code) {
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return effects.attempt(blankLine, ok2, nok);
  }
}

// node_modules/micromark-core-commonmark/lib/html-text.js
var htmlText = {
  name: "htmlText",
  tokenize: tokenizeHtmlText
};
function tokenizeHtmlText(effects, ok2, nok) {
  const self = this;
  let marker;
  let index2;
  let returnState;
  return start;
  function start(code) {
    effects.enter("htmlText");
    effects.enter("htmlTextData");
    effects.consume(code);
    return open;
  }
  function open(code) {
    if (code === 33) {
      effects.consume(code);
      return declarationOpen;
    }
    if (code === 47) {
      effects.consume(code);
      return tagCloseStart;
    }
    if (code === 63) {
      effects.consume(code);
      return instruction;
    }
    if (asciiAlpha(code)) {
      effects.consume(code);
      return tagOpen;
    }
    return nok(code);
  }
  function declarationOpen(code) {
    if (code === 45) {
      effects.consume(code);
      return commentOpenInside;
    }
    if (code === 91) {
      effects.consume(code);
      index2 = 0;
      return cdataOpenInside;
    }
    if (asciiAlpha(code)) {
      effects.consume(code);
      return declaration;
    }
    return nok(code);
  }
  function commentOpenInside(code) {
    if (code === 45) {
      effects.consume(code);
      return commentEnd;
    }
    return nok(code);
  }
  function comment(code) {
    if (code === null) {
      return nok(code);
    }
    if (code === 45) {
      effects.consume(code);
      return commentClose;
    }
    if (markdownLineEnding(code)) {
      returnState = comment;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return comment;
  }
  function commentClose(code) {
    if (code === 45) {
      effects.consume(code);
      return commentEnd;
    }
    return comment(code);
  }
  function commentEnd(code) {
    return code === 62 ? end(code) : code === 45 ? commentClose(code) : comment(code);
  }
  function cdataOpenInside(code) {
    const value = "CDATA[";
    if (code === value.charCodeAt(index2++)) {
      effects.consume(code);
      return index2 === value.length ? cdata : cdataOpenInside;
    }
    return nok(code);
  }
  function cdata(code) {
    if (code === null) {
      return nok(code);
    }
    if (code === 93) {
      effects.consume(code);
      return cdataClose;
    }
    if (markdownLineEnding(code)) {
      returnState = cdata;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return cdata;
  }
  function cdataClose(code) {
    if (code === 93) {
      effects.consume(code);
      return cdataEnd;
    }
    return cdata(code);
  }
  function cdataEnd(code) {
    if (code === 62) {
      return end(code);
    }
    if (code === 93) {
      effects.consume(code);
      return cdataEnd;
    }
    return cdata(code);
  }
  function declaration(code) {
    if (code === null || code === 62) {
      return end(code);
    }
    if (markdownLineEnding(code)) {
      returnState = declaration;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return declaration;
  }
  function instruction(code) {
    if (code === null) {
      return nok(code);
    }
    if (code === 63) {
      effects.consume(code);
      return instructionClose;
    }
    if (markdownLineEnding(code)) {
      returnState = instruction;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return instruction;
  }
  function instructionClose(code) {
    return code === 62 ? end(code) : instruction(code);
  }
  function tagCloseStart(code) {
    if (asciiAlpha(code)) {
      effects.consume(code);
      return tagClose;
    }
    return nok(code);
  }
  function tagClose(code) {
    if (code === 45 || asciiAlphanumeric(code)) {
      effects.consume(code);
      return tagClose;
    }
    return tagCloseBetween(code);
  }
  function tagCloseBetween(code) {
    if (markdownLineEnding(code)) {
      returnState = tagCloseBetween;
      return lineEndingBefore(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return tagCloseBetween;
    }
    return end(code);
  }
  function tagOpen(code) {
    if (code === 45 || asciiAlphanumeric(code)) {
      effects.consume(code);
      return tagOpen;
    }
    if (code === 47 || code === 62 || markdownLineEndingOrSpace(code)) {
      return tagOpenBetween(code);
    }
    return nok(code);
  }
  function tagOpenBetween(code) {
    if (code === 47) {
      effects.consume(code);
      return end;
    }
    if (code === 58 || code === 95 || asciiAlpha(code)) {
      effects.consume(code);
      return tagOpenAttributeName;
    }
    if (markdownLineEnding(code)) {
      returnState = tagOpenBetween;
      return lineEndingBefore(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return tagOpenBetween;
    }
    return end(code);
  }
  function tagOpenAttributeName(code) {
    if (code === 45 || code === 46 || code === 58 || code === 95 || asciiAlphanumeric(code)) {
      effects.consume(code);
      return tagOpenAttributeName;
    }
    return tagOpenAttributeNameAfter(code);
  }
  function tagOpenAttributeNameAfter(code) {
    if (code === 61) {
      effects.consume(code);
      return tagOpenAttributeValueBefore;
    }
    if (markdownLineEnding(code)) {
      returnState = tagOpenAttributeNameAfter;
      return lineEndingBefore(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return tagOpenAttributeNameAfter;
    }
    return tagOpenBetween(code);
  }
  function tagOpenAttributeValueBefore(code) {
    if (code === null || code === 60 || code === 61 || code === 62 || code === 96) {
      return nok(code);
    }
    if (code === 34 || code === 39) {
      effects.consume(code);
      marker = code;
      return tagOpenAttributeValueQuoted;
    }
    if (markdownLineEnding(code)) {
      returnState = tagOpenAttributeValueBefore;
      return lineEndingBefore(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return tagOpenAttributeValueBefore;
    }
    effects.consume(code);
    return tagOpenAttributeValueUnquoted;
  }
  function tagOpenAttributeValueQuoted(code) {
    if (code === marker) {
      effects.consume(code);
      marker = void 0;
      return tagOpenAttributeValueQuotedAfter;
    }
    if (code === null) {
      return nok(code);
    }
    if (markdownLineEnding(code)) {
      returnState = tagOpenAttributeValueQuoted;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return tagOpenAttributeValueQuoted;
  }
  function tagOpenAttributeValueUnquoted(code) {
    if (code === null || code === 34 || code === 39 || code === 60 || code === 61 || code === 96) {
      return nok(code);
    }
    if (code === 47 || code === 62 || markdownLineEndingOrSpace(code)) {
      return tagOpenBetween(code);
    }
    effects.consume(code);
    return tagOpenAttributeValueUnquoted;
  }
  function tagOpenAttributeValueQuotedAfter(code) {
    if (code === 47 || code === 62 || markdownLineEndingOrSpace(code)) {
      return tagOpenBetween(code);
    }
    return nok(code);
  }
  function end(code) {
    if (code === 62) {
      effects.consume(code);
      effects.exit("htmlTextData");
      effects.exit("htmlText");
      return ok2;
    }
    return nok(code);
  }
  function lineEndingBefore(code) {
    effects.exit("htmlTextData");
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return lineEndingAfter;
  }
  function lineEndingAfter(code) {
    return markdownSpace(code) ? factorySpace(effects, lineEndingAfterPrefix, "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code) : lineEndingAfterPrefix(code);
  }
  function lineEndingAfterPrefix(code) {
    effects.enter("htmlTextData");
    return returnState(code);
  }
}

// node_modules/micromark-core-commonmark/lib/label-end.js
var labelEnd = {
  name: "labelEnd",
  resolveAll: resolveAllLabelEnd,
  resolveTo: resolveToLabelEnd,
  tokenize: tokenizeLabelEnd
};
var resourceConstruct = {
  tokenize: tokenizeResource
};
var referenceFullConstruct = {
  tokenize: tokenizeReferenceFull
};
var referenceCollapsedConstruct = {
  tokenize: tokenizeReferenceCollapsed
};
function resolveAllLabelEnd(events) {
  let index2 = -1;
  const newEvents = [];
  while (++index2 < events.length) {
    const token = events[index2][1];
    newEvents.push(events[index2]);
    if (token.type === "labelImage" || token.type === "labelLink" || token.type === "labelEnd") {
      const offset = token.type === "labelImage" ? 4 : 2;
      token.type = "data";
      index2 += offset;
    }
  }
  if (events.length !== newEvents.length) {
    splice(events, 0, events.length, newEvents);
  }
  return events;
}
function resolveToLabelEnd(events, context) {
  let index2 = events.length;
  let offset = 0;
  let open;
  let close;
  let media;
  while (index2--) {
    const token = events[index2][1];
    if (open) {
      if (token.type === "link" || token.type === "labelLink" && token._inactive) {
        break;
      }
      if (events[index2][0] === "enter" && token.type === "labelLink") {
        token._inactive = true;
      }
    } else if (close) {
      if (events[index2][0] === "enter" && (token.type === "labelImage" || token.type === "labelLink") && !token._balanced) {
        open = index2;
        if (token.type !== "labelLink") {
          offset = 2;
          break;
        }
      }
    } else if (token.type === "labelEnd") {
      close = index2;
    }
  }
  const group = {
    type: events[open][1].type === "labelLink" ? "link" : "image",
    start: {
      ...events[open][1].start
    },
    end: {
      ...events[events.length - 1][1].end
    }
  };
  const label = {
    type: "label",
    start: {
      ...events[open][1].start
    },
    end: {
      ...events[close][1].end
    }
  };
  const text3 = {
    type: "labelText",
    start: {
      ...events[open + offset + 2][1].end
    },
    end: {
      ...events[close - 2][1].start
    }
  };
  media = [["enter", group, context], ["enter", label, context]];
  media = push(media, events.slice(open + 1, open + offset + 3));
  media = push(media, [["enter", text3, context]]);
  media = push(media, resolveAll(context.parser.constructs.insideSpan.null, events.slice(open + offset + 4, close - 3), context));
  media = push(media, [["exit", text3, context], events[close - 2], events[close - 1], ["exit", label, context]]);
  media = push(media, events.slice(close + 1));
  media = push(media, [["exit", group, context]]);
  splice(events, open, events.length, media);
  return events;
}
function tokenizeLabelEnd(effects, ok2, nok) {
  const self = this;
  const labelStarts = self._labelStarts;
  let labelStart;
  let defined;
  if (labelStarts) {
    while (labelStarts.length > 0 && labelStarts[labelStarts.length - 1]._balanced) {
      labelStarts.pop();
    }
    labelStart = labelStarts[labelStarts.length - 1];
  }
  return start;
  function start(code) {
    if (!labelStart) {
      return nok(code);
    }
    if (labelStart._inactive) {
      return labelEndNok(code);
    }
    defined = self.parser.defined.includes(normalizeIdentifier(self.sliceSerialize({
      start: labelStart.end,
      end: self.now()
    })));
    effects.enter("labelEnd");
    effects.enter("labelMarker");
    effects.consume(code);
    effects.exit("labelMarker");
    effects.exit("labelEnd");
    return after;
  }
  function after(code) {
    if (code === 40) {
      return effects.attempt(resourceConstruct, labelEndOk, defined ? labelEndOk : labelEndNok)(code);
    }
    if (code === 91) {
      return effects.attempt(referenceFullConstruct, labelEndOk, defined ? referenceNotFull : labelEndNok)(code);
    }
    return defined ? labelEndOk(code) : labelEndNok(code);
  }
  function referenceNotFull(code) {
    return effects.attempt(referenceCollapsedConstruct, labelEndOk, labelEndNok)(code);
  }
  function labelEndOk(code) {
    labelStarts.pop();
    return ok2(code);
  }
  function labelEndNok(code) {
    labelStart._balanced = true;
    return nok(code);
  }
}
function tokenizeResource(effects, ok2, nok) {
  return resourceStart;
  function resourceStart(code) {
    effects.enter("resource");
    effects.enter("resourceMarker");
    effects.consume(code);
    effects.exit("resourceMarker");
    return resourceBefore;
  }
  function resourceBefore(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, resourceOpen)(code) : resourceOpen(code);
  }
  function resourceOpen(code) {
    if (code === 41) {
      return resourceEnd(code);
    }
    return factoryDestination(effects, resourceDestinationAfter, resourceDestinationMissing, "resourceDestination", "resourceDestinationLiteral", "resourceDestinationLiteralMarker", "resourceDestinationRaw", "resourceDestinationString", 32)(code);
  }
  function resourceDestinationAfter(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, resourceBetween)(code) : resourceEnd(code);
  }
  function resourceDestinationMissing(code) {
    return nok(code);
  }
  function resourceBetween(code) {
    if (code === 34 || code === 39 || code === 40) {
      return factoryTitle(effects, resourceTitleAfter, nok, "resourceTitle", "resourceTitleMarker", "resourceTitleString")(code);
    }
    return resourceEnd(code);
  }
  function resourceTitleAfter(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, resourceEnd)(code) : resourceEnd(code);
  }
  function resourceEnd(code) {
    if (code === 41) {
      effects.enter("resourceMarker");
      effects.consume(code);
      effects.exit("resourceMarker");
      effects.exit("resource");
      return ok2;
    }
    return nok(code);
  }
}
function tokenizeReferenceFull(effects, ok2, nok) {
  const self = this;
  return referenceFull;
  function referenceFull(code) {
    return factoryLabel.call(self, effects, referenceFullAfter, referenceFullMissing, "reference", "referenceMarker", "referenceString")(code);
  }
  function referenceFullAfter(code) {
    return self.parser.defined.includes(normalizeIdentifier(self.sliceSerialize(self.events[self.events.length - 1][1]).slice(1, -1))) ? ok2(code) : nok(code);
  }
  function referenceFullMissing(code) {
    return nok(code);
  }
}
function tokenizeReferenceCollapsed(effects, ok2, nok) {
  return referenceCollapsedStart;
  function referenceCollapsedStart(code) {
    effects.enter("reference");
    effects.enter("referenceMarker");
    effects.consume(code);
    effects.exit("referenceMarker");
    return referenceCollapsedOpen;
  }
  function referenceCollapsedOpen(code) {
    if (code === 93) {
      effects.enter("referenceMarker");
      effects.consume(code);
      effects.exit("referenceMarker");
      effects.exit("reference");
      return ok2;
    }
    return nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/label-start-image.js
var labelStartImage = {
  name: "labelStartImage",
  resolveAll: labelEnd.resolveAll,
  tokenize: tokenizeLabelStartImage
};
function tokenizeLabelStartImage(effects, ok2, nok) {
  const self = this;
  let labelImage;
  return start;
  function start(code) {
    effects.enter("labelImage");
    effects.enter("labelImageMarker");
    effects.consume(code);
    effects.exit("labelImageMarker");
    return open;
  }
  function open(code) {
    if (code === 91) {
      effects.enter("labelMarker");
      effects.consume(code);
      effects.exit("labelMarker");
      labelImage = effects.exit("labelImage");
      return after;
    }
    return nok(code);
  }
  function after(code) {
    if (code === 94 && "_hiddenFootnoteSupport" in self.parser.constructs) {
      return nok(code);
    }
    self._labelStarts = self._labelStarts || [];
    self._labelStarts.push(labelImage);
    return ok2(code);
  }
}

// node_modules/micromark-core-commonmark/lib/label-start-link.js
var labelStartLink = {
  name: "labelStartLink",
  resolveAll: labelEnd.resolveAll,
  tokenize: tokenizeLabelStartLink
};
function tokenizeLabelStartLink(effects, ok2, nok) {
  const self = this;
  let labelLink;
  return start;
  function start(code) {
    effects.enter("labelLink");
    effects.enter("labelMarker");
    effects.consume(code);
    effects.exit("labelMarker");
    labelLink = effects.exit("labelLink");
    return after;
  }
  function after(code) {
    if (code === 94 && "_hiddenFootnoteSupport" in self.parser.constructs) {
      return nok(code);
    }
    self._labelStarts = self._labelStarts || [];
    self._labelStarts.push(labelLink);
    return ok2(code);
  }
}

// node_modules/micromark-core-commonmark/lib/line-ending.js
var lineEnding = {
  name: "lineEnding",
  tokenize: tokenizeLineEnding
};
function tokenizeLineEnding(effects, ok2) {
  return start;
  function start(code) {
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return factorySpace(effects, ok2, "linePrefix");
  }
}

// node_modules/micromark-core-commonmark/lib/thematic-break.js
var thematicBreak = {
  name: "thematicBreak",
  tokenize: tokenizeThematicBreak
};
function tokenizeThematicBreak(effects, ok2, nok) {
  let size = 0;
  let marker;
  return start;
  function start(code) {
    effects.enter("thematicBreak");
    return before(code);
  }
  function before(code) {
    marker = code;
    return atBreak(code);
  }
  function atBreak(code) {
    if (code === marker) {
      effects.enter("thematicBreakSequence");
      return sequence(code);
    }
    if (size >= 3 && (code === null || markdownLineEnding(code))) {
      effects.exit("thematicBreak");
      return ok2(code);
    }
    return nok(code);
  }
  function sequence(code) {
    if (code === marker) {
      effects.consume(code);
      size++;
      return sequence;
    }
    effects.exit("thematicBreakSequence");
    return markdownSpace(code) ? factorySpace(effects, atBreak, "whitespace")(code) : atBreak(code);
  }
}

// node_modules/micromark-core-commonmark/lib/list.js
var list = {
  continuation: {
    tokenize: tokenizeListContinuation
  },
  exit: tokenizeListEnd,
  name: "list",
  tokenize: tokenizeListStart
};
var listItemPrefixWhitespaceConstruct = {
  partial: true,
  tokenize: tokenizeListItemPrefixWhitespace
};
var indentConstruct = {
  partial: true,
  tokenize: tokenizeIndent
};
function tokenizeListStart(effects, ok2, nok) {
  const self = this;
  const tail = self.events[self.events.length - 1];
  let initialSize = tail && tail[1].type === "linePrefix" ? tail[2].sliceSerialize(tail[1], true).length : 0;
  let size = 0;
  return start;
  function start(code) {
    const kind = self.containerState.type || (code === 42 || code === 43 || code === 45 ? "listUnordered" : "listOrdered");
    if (kind === "listUnordered" ? !self.containerState.marker || code === self.containerState.marker : asciiDigit(code)) {
      if (!self.containerState.type) {
        self.containerState.type = kind;
        effects.enter(kind, {
          _container: true
        });
      }
      if (kind === "listUnordered") {
        effects.enter("listItemPrefix");
        return code === 42 || code === 45 ? effects.check(thematicBreak, nok, atMarker)(code) : atMarker(code);
      }
      if (!self.interrupt || code === 49) {
        effects.enter("listItemPrefix");
        effects.enter("listItemValue");
        return inside(code);
      }
    }
    return nok(code);
  }
  function inside(code) {
    if (asciiDigit(code) && ++size < 10) {
      effects.consume(code);
      return inside;
    }
    if ((!self.interrupt || size < 2) && (self.containerState.marker ? code === self.containerState.marker : code === 41 || code === 46)) {
      effects.exit("listItemValue");
      return atMarker(code);
    }
    return nok(code);
  }
  function atMarker(code) {
    effects.enter("listItemMarker");
    effects.consume(code);
    effects.exit("listItemMarker");
    self.containerState.marker = self.containerState.marker || code;
    return effects.check(
      blankLine,
      // Can’t be empty when interrupting.
      self.interrupt ? nok : onBlank,
      effects.attempt(listItemPrefixWhitespaceConstruct, endOfPrefix, otherPrefix)
    );
  }
  function onBlank(code) {
    self.containerState.initialBlankLine = true;
    initialSize++;
    return endOfPrefix(code);
  }
  function otherPrefix(code) {
    if (markdownSpace(code)) {
      effects.enter("listItemPrefixWhitespace");
      effects.consume(code);
      effects.exit("listItemPrefixWhitespace");
      return endOfPrefix;
    }
    return nok(code);
  }
  function endOfPrefix(code) {
    self.containerState.size = initialSize + self.sliceSerialize(effects.exit("listItemPrefix"), true).length;
    return ok2(code);
  }
}
function tokenizeListContinuation(effects, ok2, nok) {
  const self = this;
  self.containerState._closeFlow = void 0;
  return effects.check(blankLine, onBlank, notBlank);
  function onBlank(code) {
    self.containerState.furtherBlankLines = self.containerState.furtherBlankLines || self.containerState.initialBlankLine;
    return factorySpace(effects, ok2, "listItemIndent", self.containerState.size + 1)(code);
  }
  function notBlank(code) {
    if (self.containerState.furtherBlankLines || !markdownSpace(code)) {
      self.containerState.furtherBlankLines = void 0;
      self.containerState.initialBlankLine = void 0;
      return notInCurrentItem(code);
    }
    self.containerState.furtherBlankLines = void 0;
    self.containerState.initialBlankLine = void 0;
    return effects.attempt(indentConstruct, ok2, notInCurrentItem)(code);
  }
  function notInCurrentItem(code) {
    self.containerState._closeFlow = true;
    self.interrupt = void 0;
    return factorySpace(effects, effects.attempt(list, ok2, nok), "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code);
  }
}
function tokenizeIndent(effects, ok2, nok) {
  const self = this;
  return factorySpace(effects, afterPrefix, "listItemIndent", self.containerState.size + 1);
  function afterPrefix(code) {
    const tail = self.events[self.events.length - 1];
    return tail && tail[1].type === "listItemIndent" && tail[2].sliceSerialize(tail[1], true).length === self.containerState.size ? ok2(code) : nok(code);
  }
}
function tokenizeListEnd(effects) {
  effects.exit(this.containerState.type);
}
function tokenizeListItemPrefixWhitespace(effects, ok2, nok) {
  const self = this;
  return factorySpace(effects, afterPrefix, "listItemPrefixWhitespace", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4 + 1);
  function afterPrefix(code) {
    const tail = self.events[self.events.length - 1];
    return !markdownSpace(code) && tail && tail[1].type === "listItemPrefixWhitespace" ? ok2(code) : nok(code);
  }
}

// node_modules/micromark-core-commonmark/lib/setext-underline.js
var setextUnderline = {
  name: "setextUnderline",
  resolveTo: resolveToSetextUnderline,
  tokenize: tokenizeSetextUnderline
};
function resolveToSetextUnderline(events, context) {
  const editMap = new EditMap();
  let index2 = events.length;
  let content3;
  let text3;
  let definition2;
  while (index2--) {
    if (events[index2][0] === "enter") {
      if (events[index2][1].type === "content") {
        content3 = index2;
        break;
      }
      if (events[index2][1].type === "paragraph") {
        text3 = index2;
      }
    } else {
      if (events[index2][1].type === "content") {
        editMap.add(index2, 1, []);
      }
      if (!definition2 && events[index2][1].type === "definition") {
        definition2 = index2;
      }
    }
  }
  const heading = {
    type: "setextHeading",
    start: {
      ...events[content3][1].start
    },
    end: {
      ...events[events.length - 1][1].end
    }
  };
  events[text3][1].type = "setextHeadingText";
  if (definition2) {
    editMap.add(text3, 0, [["enter", heading, context]]);
    editMap.add(definition2 + 1, 0, [["exit", events[content3][1], context]]);
    events[content3][1].end = {
      ...events[definition2][1].end
    };
  } else {
    events[content3][1] = heading;
  }
  editMap.add(events.length, 0, [["exit", heading, context]]);
  editMap.consume(events);
  return events;
}
function tokenizeSetextUnderline(effects, ok2, nok) {
  const self = this;
  let marker;
  return start;
  function start(code) {
    let index2 = self.events.length;
    let paragraph;
    while (index2--) {
      if (self.events[index2][1].type !== "lineEnding" && self.events[index2][1].type !== "linePrefix" && self.events[index2][1].type !== "content") {
        paragraph = self.events[index2][1].type === "paragraph";
        break;
      }
    }
    if (!self.parser.lazy[self.now().line] && (self.interrupt || paragraph)) {
      effects.enter("setextHeadingLine");
      marker = code;
      return before(code);
    }
    return nok(code);
  }
  function before(code) {
    effects.enter("setextHeadingLineSequence");
    return inside(code);
  }
  function inside(code) {
    if (code === marker) {
      effects.consume(code);
      return inside;
    }
    effects.exit("setextHeadingLineSequence");
    return markdownSpace(code) ? factorySpace(effects, after, "lineSuffix")(code) : after(code);
  }
  function after(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("setextHeadingLine");
      return ok2(code);
    }
    return nok(code);
  }
}

// node_modules/micromark/lib/initialize/flow.js
var flow = {
  tokenize: initializeFlow
};
function initializeFlow(effects) {
  const self = this;
  const initial = effects.attempt(
    // Try to parse a blank line.
    blankLine,
    atBlankEnding,
    // Try to parse initial flow (essentially, only code).
    effects.attempt(this.parser.constructs.flowInitial, afterConstruct, factorySpace(effects, effects.attempt(this.parser.constructs.flow, afterConstruct, effects.attempt(content2, afterConstruct)), "linePrefix"))
  );
  return initial;
  function atBlankEnding(code) {
    if (code === null) {
      effects.consume(code);
      return;
    }
    effects.enter("lineEndingBlank");
    effects.consume(code);
    effects.exit("lineEndingBlank");
    self.currentConstruct = void 0;
    return initial;
  }
  function afterConstruct(code) {
    if (code === null) {
      effects.consume(code);
      return;
    }
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    self.currentConstruct = void 0;
    return initial;
  }
}

// node_modules/micromark/lib/initialize/text.js
var resolver = {
  resolveAll: createResolver()
};
var string = initializeFactory("string");
var text = initializeFactory("text");
function initializeFactory(field) {
  return {
    resolveAll: createResolver(field === "text" ? resolveAllLineSuffixes : void 0),
    tokenize: initializeText
  };
  function initializeText(effects) {
    const self = this;
    const constructs2 = this.parser.constructs[field];
    const text3 = effects.attempt(constructs2, start, notText);
    return start;
    function start(code) {
      return atBreak(code) ? text3(code) : notText(code);
    }
    function notText(code) {
      if (code === null) {
        effects.consume(code);
        return;
      }
      effects.enter("data");
      effects.consume(code);
      return data;
    }
    function data(code) {
      if (atBreak(code)) {
        effects.exit("data");
        return text3(code);
      }
      effects.consume(code);
      return data;
    }
    function atBreak(code) {
      if (code === null) {
        return true;
      }
      const list2 = constructs2[code];
      let index2 = -1;
      if (list2) {
        while (++index2 < list2.length) {
          const item = list2[index2];
          if (!item.previous || item.previous.call(self, self.previous)) {
            return true;
          }
        }
      }
      return false;
    }
  }
}
function createResolver(extraResolver) {
  return resolveAllText;
  function resolveAllText(events, context) {
    let index2 = -1;
    let enter;
    while (++index2 <= events.length) {
      if (enter === void 0) {
        if (events[index2] && events[index2][1].type === "data") {
          enter = index2;
          index2++;
        }
      } else if (!events[index2] || events[index2][1].type !== "data") {
        if (index2 !== enter + 2) {
          events[enter][1].end = events[index2 - 1][1].end;
          events.splice(enter + 2, index2 - enter - 2);
          index2 = enter + 2;
        }
        enter = void 0;
      }
    }
    return extraResolver ? extraResolver(events, context) : events;
  }
}
function resolveAllLineSuffixes(events, context) {
  const editMap = new EditMap();
  let eventIndex = 0;
  while (++eventIndex <= events.length) {
    if ((eventIndex === events.length || events[eventIndex][1].type === "lineEnding") && events[eventIndex - 1][1].type === "data") {
      const data = events[eventIndex - 1][1];
      const chunks = context.sliceStream(data);
      let index2 = chunks.length;
      let bufferIndex = -1;
      let size = 0;
      let tabs;
      while (index2--) {
        const chunk = chunks[index2];
        if (typeof chunk === "string") {
          bufferIndex = chunk.length;
          while (chunk.charCodeAt(bufferIndex - 1) === 32) {
            size++;
            bufferIndex--;
          }
          if (bufferIndex) {
            break;
          }
          bufferIndex = -1;
        } else if (chunk === -2) {
          tabs = true;
          size++;
        } else if (chunk === -1) {
        } else {
          index2++;
          break;
        }
      }
      if (context._contentTypeTextTrailing && eventIndex === events.length) {
        size = 0;
      }
      if (size) {
        const token = {
          type: eventIndex === events.length || tabs || size < 2 ? "lineSuffix" : "hardBreakTrailing",
          start: {
            _bufferIndex: index2 ? bufferIndex : data.start._bufferIndex + bufferIndex,
            _index: data.start._index + index2,
            line: data.end.line,
            column: data.end.column - size,
            offset: data.end.offset - size
          },
          end: {
            ...data.end
          }
        };
        data.end = {
          ...token.start
        };
        if (data.start.offset === data.end.offset) {
          Object.assign(data, token);
        } else {
          editMap.add(eventIndex, 0, [["enter", token, context], ["exit", token, context]]);
        }
      }
      eventIndex++;
    }
  }
  editMap.consume(events);
  return events;
}

// node_modules/micromark/lib/constructs.js
var constructs_exports = {};
__export(constructs_exports, {
  attentionMarkers: () => attentionMarkers,
  contentInitial: () => contentInitial,
  disable: () => disable,
  document: () => document2,
  flow: () => flow2,
  flowInitial: () => flowInitial,
  insideSpan: () => insideSpan,
  string: () => string2,
  text: () => text2
});
var document2 = {
  [42]: list,
  [43]: list,
  [45]: list,
  [48]: list,
  [49]: list,
  [50]: list,
  [51]: list,
  [52]: list,
  [53]: list,
  [54]: list,
  [55]: list,
  [56]: list,
  [57]: list,
  [62]: blockQuote
};
var contentInitial = {
  [91]: definition
};
var flowInitial = {
  [-2]: codeIndented,
  [-1]: codeIndented,
  [32]: codeIndented
};
var flow2 = {
  [35]: headingAtx,
  [42]: thematicBreak,
  [45]: [setextUnderline, thematicBreak],
  [60]: htmlFlow,
  [61]: setextUnderline,
  [95]: thematicBreak,
  [96]: codeFenced,
  [126]: codeFenced
};
var string2 = {
  [38]: characterReference,
  [92]: characterEscape
};
var text2 = {
  [-5]: lineEnding,
  [-4]: lineEnding,
  [-3]: lineEnding,
  [33]: labelStartImage,
  [38]: characterReference,
  [42]: attention,
  [60]: [autolink, htmlText],
  [91]: labelStartLink,
  [92]: [hardBreakEscape, characterEscape],
  [93]: labelEnd,
  [95]: attention,
  [96]: codeText
};
var insideSpan = {
  null: [attention, resolver]
};
var attentionMarkers = {
  null: [42, 95]
};
var disable = {
  null: []
};

// node_modules/micromark/lib/create-tokenizer.js
function createTokenizer(parser2, initialize, from) {
  let point3 = {
    _bufferIndex: -1,
    _index: 0,
    line: from && from.line || 1,
    column: from && from.column || 1,
    offset: from && from.offset || 0
  };
  const columnStart = {};
  const resolveAllConstructs = [];
  let chunks = [];
  let stack = [];
  let consumed = true;
  const effects = {
    attempt: constructFactory(onsuccessfulconstruct),
    check: constructFactory(onsuccessfulcheck),
    consume,
    enter,
    exit: exit2,
    interrupt: constructFactory(onsuccessfulcheck, {
      interrupt: true
    })
  };
  const context = {
    code: null,
    containerState: {},
    defineSkip,
    events: [],
    now,
    parser: parser2,
    previous: null,
    sliceSerialize,
    sliceStream,
    write
  };
  let state = initialize.tokenize.call(context, effects);
  let expectedCode;
  if (initialize.resolveAll) {
    resolveAllConstructs.push(initialize);
  }
  return context;
  function write(slice) {
    chunks = push(chunks, slice);
    main();
    if (chunks[chunks.length - 1] !== null) {
      return [];
    }
    addResult(initialize, 0);
    context.events = resolveAll(resolveAllConstructs, context.events, context);
    return context.events;
  }
  function sliceSerialize(token, expandTabs) {
    return serializeChunks(sliceStream(token), expandTabs);
  }
  function sliceStream(token) {
    return sliceChunks(chunks, token);
  }
  function now() {
    const {
      _bufferIndex,
      _index,
      line: line2,
      column,
      offset
    } = point3;
    return {
      _bufferIndex,
      _index,
      line: line2,
      column,
      offset
    };
  }
  function defineSkip(value) {
    columnStart[value.line] = value.column;
    accountForPotentialSkip();
  }
  function main() {
    while (point3._index < chunks.length) {
      const chunk = chunks[point3._index];
      if (typeof chunk === "string") {
        const chunkIndex = point3._index;
        if (point3._bufferIndex < 0) {
          point3._bufferIndex = 0;
        }
        while (point3._index === chunkIndex && point3._bufferIndex < chunk.length) {
          go(chunk.charCodeAt(point3._bufferIndex));
        }
      } else {
        go(chunk);
      }
    }
  }
  function go(code) {
    consumed = void 0;
    expectedCode = code;
    state = state(code);
  }
  function consume(code) {
    if (markdownLineEnding(code)) {
      point3.line++;
      point3.column = 1;
      point3.offset += code === -3 ? 2 : 1;
      accountForPotentialSkip();
    } else if (code !== -1) {
      point3.column++;
      point3.offset++;
    }
    if (point3._bufferIndex < 0) {
      point3._index++;
    } else {
      point3._bufferIndex++;
      if (point3._bufferIndex === // Points w/ non-negative `_bufferIndex` reference
      // strings.
      /** @type {string} */
      chunks[point3._index].length) {
        point3._bufferIndex = -1;
        point3._index++;
      }
    }
    context.previous = code;
    consumed = true;
  }
  function enter(type, fields) {
    const token = fields || {};
    token.type = type;
    token.start = now();
    context.events.push(["enter", token, context]);
    stack.push(token);
    return token;
  }
  function exit2(type) {
    const token = stack.pop();
    token.end = now();
    context.events.push(["exit", token, context]);
    return token;
  }
  function onsuccessfulconstruct(construct, info) {
    addResult(construct, info.from);
  }
  function onsuccessfulcheck(_, info) {
    info.restore();
  }
  function constructFactory(onreturn, fields) {
    return hook;
    function hook(constructs2, returnState, bogusState) {
      let listOfConstructs;
      let constructIndex;
      let currentConstruct;
      let info;
      return Array.isArray(constructs2) ? (
        /* c8 ignore next 1 */
        handleListOfConstructs(constructs2)
      ) : "tokenize" in constructs2 ? (
        // Looks like a construct.
        handleListOfConstructs([
          /** @type {Construct} */
          constructs2
        ])
      ) : handleMapOfConstructs(constructs2);
      function handleMapOfConstructs(map) {
        return start;
        function start(code) {
          const left = code !== null && map[code];
          const all2 = code !== null && map.null;
          const list2 = [
            // To do: add more extension tests.
            /* c8 ignore next 2 */
            ...Array.isArray(left) ? left : left ? [left] : [],
            ...Array.isArray(all2) ? all2 : all2 ? [all2] : []
          ];
          return handleListOfConstructs(list2)(code);
        }
      }
      function handleListOfConstructs(list2) {
        listOfConstructs = list2;
        constructIndex = 0;
        if (list2.length === 0) {
          return bogusState;
        }
        return handleConstruct(list2[constructIndex]);
      }
      function handleConstruct(construct) {
        return start;
        function start(code) {
          info = store();
          currentConstruct = construct;
          if (!construct.partial) {
            context.currentConstruct = construct;
          }
          if (construct.name && context.parser.constructs.disable.null.includes(construct.name)) {
            return nok(code);
          }
          return construct.tokenize.call(
            // If we do have fields, create an object w/ `context` as its
            // prototype.
            // This allows a “live binding”, which is needed for `interrupt`.
            fields ? Object.assign(Object.create(context), fields) : context,
            effects,
            ok2,
            nok
          )(code);
        }
      }
      function ok2(code) {
        consumed = true;
        onreturn(currentConstruct, info);
        return returnState;
      }
      function nok(code) {
        consumed = true;
        info.restore();
        if (++constructIndex < listOfConstructs.length) {
          return handleConstruct(listOfConstructs[constructIndex]);
        }
        return bogusState;
      }
    }
  }
  function addResult(construct, from2) {
    if (construct.resolveAll && !resolveAllConstructs.includes(construct)) {
      resolveAllConstructs.push(construct);
    }
    if (construct.resolve) {
      splice(context.events, from2, context.events.length - from2, construct.resolve(context.events.slice(from2), context));
    }
    if (construct.resolveTo) {
      context.events = construct.resolveTo(context.events, context);
    }
  }
  function store() {
    const startPoint = now();
    const startPrevious = context.previous;
    const startCurrentConstruct = context.currentConstruct;
    const startEventsIndex = context.events.length;
    const startStack = Array.from(stack);
    return {
      from: startEventsIndex,
      restore
    };
    function restore() {
      point3 = startPoint;
      context.previous = startPrevious;
      context.currentConstruct = startCurrentConstruct;
      context.events.length = startEventsIndex;
      stack = startStack;
      accountForPotentialSkip();
    }
  }
  function accountForPotentialSkip() {
    if (point3.line in columnStart && point3.column < 2) {
      point3.column = columnStart[point3.line];
      point3.offset += columnStart[point3.line] - 1;
    }
  }
}
function sliceChunks(chunks, token) {
  const startIndex = token.start._index;
  const startBufferIndex = token.start._bufferIndex;
  const endIndex = token.end._index;
  const endBufferIndex = token.end._bufferIndex;
  let view;
  if (startIndex === endIndex) {
    view = [chunks[startIndex].slice(startBufferIndex, endBufferIndex)];
  } else {
    view = chunks.slice(startIndex, endIndex);
    if (startBufferIndex > -1) {
      const head = view[0];
      if (typeof head === "string") {
        view[0] = head.slice(startBufferIndex);
      } else {
        view.shift();
      }
    }
    if (endBufferIndex > 0) {
      view.push(chunks[endIndex].slice(0, endBufferIndex));
    }
  }
  return view;
}
function serializeChunks(chunks, expandTabs) {
  let index2 = -1;
  const result = [];
  let atTab;
  while (++index2 < chunks.length) {
    const chunk = chunks[index2];
    let value;
    if (typeof chunk === "string") {
      value = chunk;
    } else {
      switch (chunk) {
        case -5: {
          value = "\r";
          break;
        }
        case -4: {
          value = "\n";
          break;
        }
        case -3: {
          value = "\r\n";
          break;
        }
        case -2: {
          value = expandTabs ? " " : "	";
          break;
        }
        case -1: {
          if (!expandTabs && atTab) {
            continue;
          }
          value = " ";
          break;
        }
        default: {
          value = String.fromCharCode(chunk);
        }
      }
    }
    atTab = chunk === -2;
    result.push(value);
  }
  return result.join("");
}

// node_modules/micromark/lib/parse.js
function parse(options) {
  const settings = options || {};
  const constructs2 = (
    /** @type {FullNormalizedExtension} */
    combineExtensions([constructs_exports, ...settings.extensions || []])
  );
  const parser2 = {
    constructs: constructs2,
    content: create(content),
    defined: [],
    document: create(document),
    flow: create(flow),
    lazy: {},
    string: create(string),
    text: create(text)
  };
  return parser2;
  function create(initial) {
    return creator;
    function creator(from) {
      return createTokenizer(parser2, initial, from);
    }
  }
}

// node_modules/micromark/lib/postprocess.js
function postprocess(events) {
  while (!subtokenize(events)) {
  }
  return events;
}

// node_modules/micromark/lib/preprocess.js
var search = /[\0\t\n\r]/g;
function preprocess() {
  let column = 1;
  let buffer = "";
  let start = true;
  let atCarriageReturn;
  return preprocessor;
  function preprocessor(value, encoding, end) {
    value = buffer + (typeof value === "string" ? value.toString() : new TextDecoder(encoding || void 0).decode(value));
    const chunks = [];
    let startPosition = 0;
    buffer = "";
    if (start) {
      if (value.charCodeAt(0) === 65279) {
        startPosition++;
      }
      start = void 0;
    }
    while (startPosition < value.length) {
      search.lastIndex = startPosition;
      const match = search.exec(value);
      const endPosition = match && match.index !== void 0 ? match.index : value.length;
      const code = value.charCodeAt(endPosition);
      if (!match) {
        buffer = value.slice(startPosition);
        break;
      }
      if (code === 10 && startPosition === endPosition && atCarriageReturn) {
        chunks.push(-3);
        atCarriageReturn = void 0;
      } else {
        if (atCarriageReturn) {
          chunks.push(-5);
          atCarriageReturn = void 0;
        }
        if (startPosition < endPosition) {
          chunks.push(value.slice(startPosition, endPosition));
          column += endPosition - startPosition;
        }
        switch (code) {
          case 0: {
            chunks.push(65533);
            column++;
            break;
          }
          case 9: {
            const next = Math.ceil(column / 4) * 4;
            chunks.push(-2);
            while (column++ < next) {
              chunks.push(-1);
            }
            break;
          }
          case 10: {
            chunks.push(-4);
            column = 1;
            break;
          }
          default: {
            atCarriageReturn = true;
            column = 1;
          }
        }
      }
      startPosition = endPosition + 1;
    }
    if (end) {
      if (atCarriageReturn) {
        chunks.push(-5);
      }
      if (buffer) {
        chunks.push(buffer);
      }
      chunks.push(null);
    }
    return chunks;
  }
}

// node_modules/micromark-util-decode-string/index.js
var characterEscapeOrReference = /\\([!-/:-@[-`{-~])|&(#(?:\d{1,7}|x[\da-f]{1,6})|[\da-z]{1,31});/gi;
function decodeString(value) {
  return value.replace(characterEscapeOrReference, decode2);
}
function decode2($0, $1, $2) {
  if ($1) {
    return $1;
  }
  const head = $2.charCodeAt(0);
  if (head === 35) {
    const head2 = $2.charCodeAt(1);
    const hex = head2 === 120 || head2 === 88;
    return decodeNumericCharacterReference($2.slice(hex ? 2 : 1), hex ? 16 : 10);
  }
  return decodeNamedCharacterReference($2) || $0;
}

// node_modules/unist-util-stringify-position/lib/index.js
function stringifyPosition(value) {
  if (!value || typeof value !== "object") {
    return "";
  }
  if ("position" in value || "type" in value) {
    return position(value.position);
  }
  if ("start" in value || "end" in value) {
    return position(value);
  }
  if ("line" in value || "column" in value) {
    return point(value);
  }
  return "";
}
function point(point3) {
  return index(point3 && point3.line) + ":" + index(point3 && point3.column);
}
function position(pos) {
  return point(pos && pos.start) + "-" + point(pos && pos.end);
}
function index(value) {
  return value && typeof value === "number" ? value : 1;
}

// node_modules/mdast-util-from-markdown/lib/index.js
var own2 = {}.hasOwnProperty;
function fromMarkdown(value, encoding, options) {
  if (encoding && typeof encoding === "object") {
    options = encoding;
    encoding = void 0;
  }
  return compiler(options)(postprocess(parse(options).document().write(preprocess()(value, encoding, true))));
}
function compiler(options) {
  const config = {
    afterExit: [],
    beforeEnter: [],
    transforms: [],
    canContainEols: ["emphasis", "fragment", "heading", "paragraph", "strong"],
    enter: {
      autolink: opener(link),
      autolinkProtocol: onenterdata,
      autolinkEmail: onenterdata,
      atxHeading: opener(heading),
      blockQuote: opener(blockQuote2),
      characterEscape: onenterdata,
      characterReference: onenterdata,
      codeFenced: opener(codeFlow),
      codeFencedFenceInfo: buffer,
      codeFencedFenceMeta: buffer,
      codeIndented: opener(codeFlow, buffer),
      codeText: opener(codeText2, buffer),
      codeTextData: onenterdata,
      data: onenterdata,
      codeFlowValue: onenterdata,
      definition: opener(definition2),
      definitionDestinationString: buffer,
      definitionLabelString: buffer,
      definitionTitleString: buffer,
      emphasis: opener(emphasis),
      hardBreakEscape: opener(hardBreak),
      hardBreakTrailing: opener(hardBreak),
      htmlFlow: opener(html, buffer),
      htmlFlowData: onenterdata,
      htmlText: opener(html, buffer),
      htmlTextData: onenterdata,
      image: opener(image),
      label: buffer,
      link: opener(link),
      listItem: opener(listItem),
      listItemValue: onenterlistitemvalue,
      listOrdered: opener(list2, onenterlistordered),
      listUnordered: opener(list2),
      paragraph: opener(paragraph),
      reference: onenterreference,
      referenceString: buffer,
      resourceDestinationString: buffer,
      resourceTitleString: buffer,
      setextHeading: opener(heading),
      strong: opener(strong),
      thematicBreak: opener(thematicBreak2)
    },
    exit: {
      atxHeading: closer(),
      atxHeadingSequence: onexitatxheadingsequence,
      autolink: closer(),
      autolinkEmail: onexitautolinkemail,
      autolinkProtocol: onexitautolinkprotocol,
      blockQuote: closer(),
      characterEscapeValue: onexitdata,
      characterReferenceMarkerHexadecimal: onexitcharacterreferencemarker,
      characterReferenceMarkerNumeric: onexitcharacterreferencemarker,
      characterReferenceValue: onexitcharacterreferencevalue,
      characterReference: onexitcharacterreference,
      codeFenced: closer(onexitcodefenced),
      codeFencedFence: onexitcodefencedfence,
      codeFencedFenceInfo: onexitcodefencedfenceinfo,
      codeFencedFenceMeta: onexitcodefencedfencemeta,
      codeFlowValue: onexitdata,
      codeIndented: closer(onexitcodeindented),
      codeText: closer(onexitcodetext),
      codeTextData: onexitdata,
      data: onexitdata,
      definition: closer(),
      definitionDestinationString: onexitdefinitiondestinationstring,
      definitionLabelString: onexitdefinitionlabelstring,
      definitionTitleString: onexitdefinitiontitlestring,
      emphasis: closer(),
      hardBreakEscape: closer(onexithardbreak),
      hardBreakTrailing: closer(onexithardbreak),
      htmlFlow: closer(onexithtmlflow),
      htmlFlowData: onexitdata,
      htmlText: closer(onexithtmltext),
      htmlTextData: onexitdata,
      image: closer(onexitimage),
      label: onexitlabel,
      labelText: onexitlabeltext,
      lineEnding: onexitlineending,
      link: closer(onexitlink),
      listItem: closer(),
      listOrdered: closer(),
      listUnordered: closer(),
      paragraph: closer(),
      referenceString: onexitreferencestring,
      resourceDestinationString: onexitresourcedestinationstring,
      resourceTitleString: onexitresourcetitlestring,
      resource: onexitresource,
      setextHeading: closer(onexitsetextheading),
      setextHeadingLineSequence: onexitsetextheadinglinesequence,
      setextHeadingText: onexitsetextheadingtext,
      strong: closer(),
      thematicBreak: closer()
    }
  };
  configure(config, (options || {}).mdastExtensions || []);
  const data = {};
  return compile;
  function compile(events) {
    let tree = {
      type: "root",
      children: [],
      position: void 0
    };
    const context = {
      stack: [tree],
      tokenStack: [],
      config,
      enter,
      exit: exit2,
      buffer,
      resume,
      data
    };
    const listStack = [];
    const prepared = [];
    let index2 = -1;
    while (++index2 < events.length) {
      prepared.push(events[index2]);
      if (events[index2][1].type === "listOrdered" || events[index2][1].type === "listUnordered") {
        if (events[index2][0] === "enter") {
          listStack.push(prepared.length - 1);
        } else {
          const tail = listStack.pop();
          prepareList(prepared, tail);
        }
      }
    }
    events = prepared;
    index2 = -1;
    while (++index2 < events.length) {
      const handler = config[events[index2][0]];
      if (events[index2][0] === "enter" && config.beforeEnter.length > 0) {
        callListeners(config.beforeEnter, {
          ...context,
          sliceSerialize: events[index2][2].sliceSerialize
        }, events[index2][1]);
      }
      if (own2.call(handler, events[index2][1].type)) {
        handler[events[index2][1].type].call({
          ...context,
          sliceSerialize: events[index2][2].sliceSerialize
        }, events[index2][1]);
      }
      if (events[index2][0] === "exit" && config.afterExit.length > 0) {
        callListeners(config.afterExit, {
          ...context,
          sliceSerialize: events[index2][2].sliceSerialize
        }, events[index2][1]);
      }
    }
    if (context.tokenStack.length > 0) {
      const tail = context.tokenStack[context.tokenStack.length - 1];
      const handler = tail[1] || defaultOnError;
      handler.call(context, void 0, tail[0]);
    }
    tree.position = {
      start: point2(events.length > 0 ? events[0][1].start : {
        line: 1,
        column: 1,
        offset: 0
      }),
      end: point2(events.length > 0 ? events[events.length - 2][1].end : {
        line: 1,
        column: 1,
        offset: 0
      })
    };
    index2 = -1;
    while (++index2 < config.transforms.length) {
      tree = config.transforms[index2](tree) || tree;
    }
    return tree;
  }
  function callListeners(listeners, context, token) {
    let index2 = -1;
    while (++index2 < listeners.length) {
      listeners[index2].call(context, token);
    }
  }
  function prepareList(events, start) {
    const end = events.length - 1;
    let index2 = start - 1;
    let containerBalance = -1;
    let listSpread = false;
    let listItem2;
    let lineIndex;
    let firstBlankLineIndex;
    let atMarker;
    const insertions = [];
    while (++index2 <= end) {
      const event = events[index2];
      switch (event[1].type) {
        case "listUnordered":
        case "listOrdered":
        case "blockQuote": {
          if (event[0] === "enter") {
            containerBalance++;
          } else {
            containerBalance--;
          }
          atMarker = void 0;
          break;
        }
        case "lineEndingBlank": {
          if (event[0] === "enter") {
            if (listItem2 && !atMarker && !containerBalance && !firstBlankLineIndex) {
              firstBlankLineIndex = index2;
            }
            atMarker = void 0;
          }
          break;
        }
        case "linePrefix":
        case "listItemValue":
        case "listItemMarker":
        case "listItemPrefix":
        case "listItemPrefixWhitespace": {
          break;
        }
        default: {
          atMarker = void 0;
        }
      }
      if (!containerBalance && event[0] === "enter" && event[1].type === "listItemPrefix" || containerBalance === -1 && event[0] === "exit" && (event[1].type === "listUnordered" || event[1].type === "listOrdered")) {
        if (listItem2) {
          let tailIndex = index2;
          lineIndex = void 0;
          while (tailIndex--) {
            const tailEvent = events[tailIndex];
            if (tailEvent[1].type === "lineEnding" || tailEvent[1].type === "lineEndingBlank") {
              if (tailEvent[0] === "exit") continue;
              if (lineIndex) {
                events[lineIndex][1].type = "lineEndingBlank";
                listSpread = true;
              }
              tailEvent[1].type = "lineEnding";
              lineIndex = tailIndex;
            } else if (tailEvent[1].type === "linePrefix" || tailEvent[1].type === "blockQuotePrefix" || tailEvent[1].type === "blockQuotePrefixWhitespace" || tailEvent[1].type === "blockQuoteMarker" || tailEvent[1].type === "listItemIndent") {
            } else {
              break;
            }
          }
          if (firstBlankLineIndex && (!lineIndex || firstBlankLineIndex < lineIndex)) {
            listItem2._spread = true;
          }
          listItem2.end = Object.assign({}, lineIndex ? events[lineIndex][1].start : event[1].end);
          insertions.push({
            at: lineIndex || index2,
            event: ["exit", listItem2, event[2]]
          });
        }
        if (event[1].type === "listItemPrefix") {
          const item = {
            type: "listItem",
            _spread: false,
            start: Object.assign({}, event[1].start),
            // @ts-expect-error: we’ll add `end` in a second.
            end: void 0
          };
          listItem2 = item;
          insertions.push({
            at: index2,
            event: ["enter", item, event[2]]
          });
          firstBlankLineIndex = void 0;
          atMarker = true;
        }
      }
    }
    const listEvents = events.splice(start);
    let insertion = 0;
    index2 = -1;
    while (++index2 < listEvents.length) {
      while (insertion < insertions.length && insertions[insertion].at === start + index2) {
        events.push(insertions[insertion++].event);
      }
      events.push(listEvents[index2]);
    }
    events[start][1]._spread = listSpread;
  }
  function opener(create, and) {
    return open;
    function open(token) {
      enter.call(this, create(token), token);
      if (and) and.call(this, token);
    }
  }
  function buffer() {
    this.stack.push({
      type: "fragment",
      children: []
    });
  }
  function enter(node2, token, errorHandler) {
    const parent = this.stack[this.stack.length - 1];
    const siblings = parent.children;
    siblings.push(node2);
    this.stack.push(node2);
    this.tokenStack.push([token, errorHandler || void 0]);
    node2.position = {
      start: point2(token.start),
      // @ts-expect-error: `end` will be patched later.
      end: void 0
    };
  }
  function closer(and) {
    return close;
    function close(token) {
      if (and) and.call(this, token);
      exit2.call(this, token);
    }
  }
  function exit2(token, onExitError) {
    const node2 = this.stack.pop();
    const open = this.tokenStack.pop();
    if (!open) {
      throw new Error("Cannot close `" + token.type + "` (" + stringifyPosition({
        start: token.start,
        end: token.end
      }) + "): it\u2019s not open");
    }
    if (open[0].type !== token.type) {
      if (onExitError) {
        onExitError.call(this, token, open[0]);
      } else {
        const handler = open[1] || defaultOnError;
        handler.call(this, token, open[0]);
      }
    }
    node2.position.end = point2(token.end);
  }
  function resume() {
    return toString(this.stack.pop());
  }
  function onenterlistordered() {
    this.data.expectingFirstListItemValue = true;
  }
  function onenterlistitemvalue(token) {
    if (this.data.expectingFirstListItemValue) {
      const ancestor = this.stack[this.stack.length - 2];
      ancestor.start = Number.parseInt(this.sliceSerialize(token), 10);
      this.data.expectingFirstListItemValue = void 0;
    }
  }
  function onexitcodefencedfenceinfo() {
    const data2 = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    node2.lang = data2;
  }
  function onexitcodefencedfencemeta() {
    const data2 = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    node2.meta = data2;
  }
  function onexitcodefencedfence() {
    if (this.data.flowCodeInside) return;
    this.buffer();
    this.data.flowCodeInside = true;
  }
  function onexitcodefenced() {
    const data2 = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    node2.value = data2.replace(/^(\r?\n|\r)|(\r?\n|\r)$/g, "");
    this.data.flowCodeInside = void 0;
  }
  function onexitcodeindented() {
    const data2 = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    node2.value = data2.replace(/(\r?\n|\r)$/g, "");
  }
  function onexitdefinitionlabelstring(token) {
    const label = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    node2.label = label;
    node2.identifier = normalizeIdentifier(this.sliceSerialize(token)).toLowerCase();
  }
  function onexitdefinitiontitlestring() {
    const data2 = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    node2.title = data2;
  }
  function onexitdefinitiondestinationstring() {
    const data2 = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    node2.url = data2;
  }
  function onexitatxheadingsequence(token) {
    const node2 = this.stack[this.stack.length - 1];
    if (!node2.depth) {
      const depth = this.sliceSerialize(token).length;
      node2.depth = depth;
    }
  }
  function onexitsetextheadingtext() {
    this.data.setextHeadingSlurpLineEnding = true;
  }
  function onexitsetextheadinglinesequence(token) {
    const node2 = this.stack[this.stack.length - 1];
    node2.depth = this.sliceSerialize(token).codePointAt(0) === 61 ? 1 : 2;
  }
  function onexitsetextheading() {
    this.data.setextHeadingSlurpLineEnding = void 0;
  }
  function onenterdata(token) {
    const node2 = this.stack[this.stack.length - 1];
    const siblings = node2.children;
    let tail = siblings[siblings.length - 1];
    if (!tail || tail.type !== "text") {
      tail = text3();
      tail.position = {
        start: point2(token.start),
        // @ts-expect-error: we’ll add `end` later.
        end: void 0
      };
      siblings.push(tail);
    }
    this.stack.push(tail);
  }
  function onexitdata(token) {
    const tail = this.stack.pop();
    tail.value += this.sliceSerialize(token);
    tail.position.end = point2(token.end);
  }
  function onexitlineending(token) {
    const context = this.stack[this.stack.length - 1];
    if (this.data.atHardBreak) {
      const tail = context.children[context.children.length - 1];
      tail.position.end = point2(token.end);
      this.data.atHardBreak = void 0;
      return;
    }
    if (!this.data.setextHeadingSlurpLineEnding && config.canContainEols.includes(context.type)) {
      onenterdata.call(this, token);
      onexitdata.call(this, token);
    }
  }
  function onexithardbreak() {
    this.data.atHardBreak = true;
  }
  function onexithtmlflow() {
    const data2 = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    node2.value = data2;
  }
  function onexithtmltext() {
    const data2 = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    node2.value = data2;
  }
  function onexitcodetext() {
    const data2 = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    node2.value = data2;
  }
  function onexitlink() {
    const node2 = this.stack[this.stack.length - 1];
    if (this.data.inReference) {
      const referenceType = this.data.referenceType || "shortcut";
      node2.type += "Reference";
      node2.referenceType = referenceType;
      delete node2.url;
      delete node2.title;
    } else {
      delete node2.identifier;
      delete node2.label;
    }
    this.data.referenceType = void 0;
  }
  function onexitimage() {
    const node2 = this.stack[this.stack.length - 1];
    if (this.data.inReference) {
      const referenceType = this.data.referenceType || "shortcut";
      node2.type += "Reference";
      node2.referenceType = referenceType;
      delete node2.url;
      delete node2.title;
    } else {
      delete node2.identifier;
      delete node2.label;
    }
    this.data.referenceType = void 0;
  }
  function onexitlabeltext(token) {
    const string3 = this.sliceSerialize(token);
    const ancestor = this.stack[this.stack.length - 2];
    ancestor.label = decodeString(string3);
    ancestor.identifier = normalizeIdentifier(string3).toLowerCase();
  }
  function onexitlabel() {
    const fragment = this.stack[this.stack.length - 1];
    const value = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    this.data.inReference = true;
    if (node2.type === "link") {
      const children = fragment.children;
      node2.children = children;
    } else {
      node2.alt = value;
    }
  }
  function onexitresourcedestinationstring() {
    const data2 = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    node2.url = data2;
  }
  function onexitresourcetitlestring() {
    const data2 = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    node2.title = data2;
  }
  function onexitresource() {
    this.data.inReference = void 0;
  }
  function onenterreference() {
    this.data.referenceType = "collapsed";
  }
  function onexitreferencestring(token) {
    const label = this.resume();
    const node2 = this.stack[this.stack.length - 1];
    node2.label = label;
    node2.identifier = normalizeIdentifier(this.sliceSerialize(token)).toLowerCase();
    this.data.referenceType = "full";
  }
  function onexitcharacterreferencemarker(token) {
    this.data.characterReferenceType = token.type;
  }
  function onexitcharacterreferencevalue(token) {
    const data2 = this.sliceSerialize(token);
    const type = this.data.characterReferenceType;
    let value;
    if (type) {
      value = decodeNumericCharacterReference(data2, type === "characterReferenceMarkerNumeric" ? 10 : 16);
      this.data.characterReferenceType = void 0;
    } else {
      const result = decodeNamedCharacterReference(data2);
      value = result;
    }
    const tail = this.stack[this.stack.length - 1];
    tail.value += value;
  }
  function onexitcharacterreference(token) {
    const tail = this.stack.pop();
    tail.position.end = point2(token.end);
  }
  function onexitautolinkprotocol(token) {
    onexitdata.call(this, token);
    const node2 = this.stack[this.stack.length - 1];
    node2.url = this.sliceSerialize(token);
  }
  function onexitautolinkemail(token) {
    onexitdata.call(this, token);
    const node2 = this.stack[this.stack.length - 1];
    node2.url = "mailto:" + this.sliceSerialize(token);
  }
  function blockQuote2() {
    return {
      type: "blockquote",
      children: [],
      position: void 0
    };
  }
  function codeFlow() {
    return {
      type: "code",
      lang: null,
      meta: null,
      value: "",
      position: void 0
    };
  }
  function codeText2() {
    return {
      type: "inlineCode",
      value: "",
      position: void 0
    };
  }
  function definition2() {
    return {
      type: "definition",
      identifier: "",
      label: null,
      title: null,
      url: "",
      position: void 0
    };
  }
  function emphasis() {
    return {
      type: "emphasis",
      children: [],
      position: void 0
    };
  }
  function heading() {
    return {
      type: "heading",
      // @ts-expect-error `depth` will be set later.
      depth: 0,
      children: [],
      position: void 0
    };
  }
  function hardBreak() {
    return {
      type: "break",
      position: void 0
    };
  }
  function html() {
    return {
      type: "html",
      value: "",
      position: void 0
    };
  }
  function image() {
    return {
      type: "image",
      title: null,
      url: "",
      alt: null,
      position: void 0
    };
  }
  function link() {
    return {
      type: "link",
      title: null,
      url: "",
      children: [],
      position: void 0
    };
  }
  function list2(token) {
    return {
      type: "list",
      ordered: token.type === "listOrdered",
      start: null,
      spread: token._spread,
      children: [],
      position: void 0
    };
  }
  function listItem(token) {
    return {
      type: "listItem",
      spread: token._spread,
      checked: null,
      children: [],
      position: void 0
    };
  }
  function paragraph() {
    return {
      type: "paragraph",
      children: [],
      position: void 0
    };
  }
  function strong() {
    return {
      type: "strong",
      children: [],
      position: void 0
    };
  }
  function text3() {
    return {
      type: "text",
      value: "",
      position: void 0
    };
  }
  function thematicBreak2() {
    return {
      type: "thematicBreak",
      position: void 0
    };
  }
}
function point2(d) {
  return {
    line: d.line,
    column: d.column,
    offset: d.offset
  };
}
function configure(combined, extensions) {
  let index2 = -1;
  while (++index2 < extensions.length) {
    const value = extensions[index2];
    if (Array.isArray(value)) {
      configure(combined, value);
    } else {
      extension(combined, value);
    }
  }
}
function extension(combined, extension2) {
  let key;
  for (key in extension2) {
    if (own2.call(extension2, key)) {
      switch (key) {
        case "canContainEols": {
          const right = extension2[key];
          if (right) {
            combined[key].push(...right);
          }
          break;
        }
        case "transforms": {
          const right = extension2[key];
          if (right) {
            combined[key].push(...right);
          }
          break;
        }
        case "afterExit":
        case "beforeEnter": {
          const right = extension2[key];
          if (right) {
            combined[key].push(right);
          }
          break;
        }
        case "enter":
        case "exit": {
          const right = extension2[key];
          if (right) {
            Object.assign(combined[key], right);
          }
          break;
        }
      }
    }
  }
}
function defaultOnError(left, right) {
  if (left) {
    throw new Error("Cannot close `" + left.type + "` (" + stringifyPosition({
      start: left.start,
      end: left.end
    }) + "): a different token (`" + right.type + "`, " + stringifyPosition({
      start: right.start,
      end: right.end
    }) + ") is open");
  }
  throw new Error("Cannot close document, a token (`" + right.type + "`, " + stringifyPosition({
    start: right.start,
    end: right.end
  }) + ") is still open");
}

// node_modules/remark-parse/lib/index.js
function remarkParse(options) {
  const self = this;
  self.parser = parser2;
  function parser2(doc) {
    return fromMarkdown(doc, {
      ...self.data("settings"),
      ...options,
      // Note: these options are not in the readme.
      // The goal is for them to be set by plugins on `data` instead of being
      // passed by users.
      extensions: self.data("micromarkExtensions") || [],
      mdastExtensions: self.data("fromMarkdownExtensions") || []
    });
  }
}

// node_modules/bail/index.js
function bail(error) {
  if (error) {
    throw error;
  }
}

// node_modules/unified/lib/index.js
var import_extend = __toESM(require_extend(), 1);

// node_modules/devlop/lib/default.js
function ok() {
}

// node_modules/is-plain-obj/index.js
function isPlainObject(value) {
  if (typeof value !== "object" || value === null) {
    return false;
  }
  const prototype = Object.getPrototypeOf(value);
  return (prototype === null || prototype === Object.prototype || Object.getPrototypeOf(prototype) === null) && !(Symbol.toStringTag in value) && !(Symbol.iterator in value);
}

// node_modules/trough/lib/index.js
function trough() {
  const fns = [];
  const pipeline = { run, use };
  return pipeline;
  function run(...values) {
    let middlewareIndex = -1;
    const callback = values.pop();
    if (typeof callback !== "function") {
      throw new TypeError("Expected function as last argument, not " + callback);
    }
    next(null, ...values);
    function next(error, ...output) {
      const fn = fns[++middlewareIndex];
      let index2 = -1;
      if (error) {
        callback(error);
        return;
      }
      while (++index2 < values.length) {
        if (output[index2] === null || output[index2] === void 0) {
          output[index2] = values[index2];
        }
      }
      values = output;
      if (fn) {
        wrap(fn, next)(...output);
      } else {
        callback(null, ...output);
      }
    }
  }
  function use(middelware) {
    if (typeof middelware !== "function") {
      throw new TypeError(
        "Expected `middelware` to be a function, not " + middelware
      );
    }
    fns.push(middelware);
    return pipeline;
  }
}
function wrap(middleware, callback) {
  let called;
  return wrapped;
  function wrapped(...parameters) {
    const fnExpectsCallback = middleware.length > parameters.length;
    let result;
    if (fnExpectsCallback) {
      parameters.push(done);
    }
    try {
      result = middleware.apply(this, parameters);
    } catch (error) {
      const exception = (
        /** @type {Error} */
        error
      );
      if (fnExpectsCallback && called) {
        throw exception;
      }
      return done(exception);
    }
    if (!fnExpectsCallback) {
      if (result && result.then && typeof result.then === "function") {
        result.then(then, done);
      } else if (result instanceof Error) {
        done(result);
      } else {
        then(result);
      }
    }
  }
  function done(error, ...output) {
    if (!called) {
      called = true;
      callback(error, ...output);
    }
  }
  function then(value) {
    done(null, value);
  }
}

// node_modules/vfile-message/lib/index.js
var VFileMessage = class extends Error {
  /**
   * Create a message for `reason`.
   *
   * > 🪦 **Note**: also has obsolete signatures.
   *
   * @overload
   * @param {string} reason
   *   Reason for message, should use markdown.
   * @param {Options | null | undefined} [options]
   *   Configuration (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {string} reason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | null | undefined} parent
   *   Node or node-like, used for `ancestors` and `place`.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {string} reason
   *   Reason for message, should use markdown.
   * @param {Point | Position | null | undefined} place
   *   Place of message.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {string} reason
   *   Reason for message, should use markdown.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {Error | VFileMessage} cause
   *   Original error cause of the message.
   * @param {Node | NodeLike | null | undefined} parent
   *   Node or node-like, used for `ancestors` and `place`.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {Error | VFileMessage} cause
   *   Original error cause of the message.
   * @param {Point | Position | null | undefined} place
   *   Place of message.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {Error | VFileMessage} cause
   *   Original error cause of the message.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @param {Error | VFileMessage | string} causeOrReason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | Options | Point | Position | string | null | undefined} [optionsOrParentOrPlace]
   *   Configuration (optional).
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (example:
   *   `'my-package:my-rule'` or `'my-rule'`).
   * @returns
   *   Instance of `VFileMessage`.
   */
  // eslint-disable-next-line complexity
  constructor(causeOrReason, optionsOrParentOrPlace, origin) {
    super();
    if (typeof optionsOrParentOrPlace === "string") {
      origin = optionsOrParentOrPlace;
      optionsOrParentOrPlace = void 0;
    }
    let reason = "";
    let options = {};
    let legacyCause = false;
    if (optionsOrParentOrPlace) {
      if ("line" in optionsOrParentOrPlace && "column" in optionsOrParentOrPlace) {
        options = { place: optionsOrParentOrPlace };
      } else if ("start" in optionsOrParentOrPlace && "end" in optionsOrParentOrPlace) {
        options = { place: optionsOrParentOrPlace };
      } else if ("type" in optionsOrParentOrPlace) {
        options = {
          ancestors: [optionsOrParentOrPlace],
          place: optionsOrParentOrPlace.position
        };
      } else {
        options = { ...optionsOrParentOrPlace };
      }
    }
    if (typeof causeOrReason === "string") {
      reason = causeOrReason;
    } else if (!options.cause && causeOrReason) {
      legacyCause = true;
      reason = causeOrReason.message;
      options.cause = causeOrReason;
    }
    if (!options.ruleId && !options.source && typeof origin === "string") {
      const index2 = origin.indexOf(":");
      if (index2 === -1) {
        options.ruleId = origin;
      } else {
        options.source = origin.slice(0, index2);
        options.ruleId = origin.slice(index2 + 1);
      }
    }
    if (!options.place && options.ancestors) {
      const parent = options.ancestors[options.ancestors.length - 1];
      if (parent) {
        options.place = parent.position;
      }
    }
    const start = options.place && "start" in options.place ? options.place.start : options.place;
    this.ancestors = options.ancestors || void 0;
    this.cause = options.cause || void 0;
    this.column = start ? start.column : void 0;
    this.fatal = void 0;
    this.file = "";
    this.message = reason;
    this.line = start ? start.line : void 0;
    this.name = stringifyPosition(options.place) || "1:1";
    this.place = options.place || void 0;
    this.reason = this.message;
    this.ruleId = options.ruleId || void 0;
    this.source = options.source || void 0;
    this.stack = legacyCause && options.cause && typeof options.cause.stack === "string" ? options.cause.stack : "";
    this.actual = void 0;
    this.expected = void 0;
    this.note = void 0;
    this.url = void 0;
  }
};
Object.defineProperties(VFileMessage.prototype, {
  file: { configurable: true, enumerable: true, value: "", writable: true },
  name: { configurable: true, enumerable: true, value: "", writable: true },
  reason: { configurable: true, enumerable: true, value: "", writable: true },
  message: { configurable: true, enumerable: true, value: "", writable: true },
  stack: { configurable: true, enumerable: true, value: "", writable: true },
  column: { configurable: true, enumerable: true, writable: true },
  line: { configurable: true, enumerable: true, writable: true },
  ancestors: { configurable: true, enumerable: true, writable: true },
  cause: { configurable: true, enumerable: true, writable: true },
  fatal: { configurable: true, enumerable: true, writable: true },
  place: { configurable: true, enumerable: true, writable: true },
  ruleId: { configurable: true, enumerable: true, writable: true },
  source: { configurable: true, enumerable: true, writable: true }
});

// node_modules/vfile/lib/minpath.js
import { default as default2 } from "node:path";

// node_modules/vfile/lib/minproc.js
import { default as default3 } from "node:process";

// node_modules/vfile/lib/minurl.js
import { fileURLToPath } from "node:url";

// node_modules/vfile/lib/minurl.shared.js
function isUrl(fileUrlOrPath) {
  return Boolean(
    fileUrlOrPath !== null && typeof fileUrlOrPath === "object" && "href" in fileUrlOrPath && fileUrlOrPath.href && "protocol" in fileUrlOrPath && fileUrlOrPath.protocol && // @ts-expect-error: indexing is fine.
    fileUrlOrPath.auth === void 0
  );
}

// node_modules/vfile/lib/index.js
var order = (
  /** @type {const} */
  [
    "history",
    "path",
    "basename",
    "stem",
    "extname",
    "dirname"
  ]
);
var VFile = class {
  /**
   * Create a new virtual file.
   *
   * `options` is treated as:
   *
   * *   `string` or `Uint8Array` — `{value: options}`
   * *   `URL` — `{path: options}`
   * *   `VFile` — shallow copies its data over to the new file
   * *   `object` — all fields are shallow copied over to the new file
   *
   * Path related fields are set in the following order (least specific to
   * most specific): `history`, `path`, `basename`, `stem`, `extname`,
   * `dirname`.
   *
   * You cannot set `dirname` or `extname` without setting either `history`,
   * `path`, `basename`, or `stem` too.
   *
   * @param {Compatible | null | undefined} [value]
   *   File value.
   * @returns
   *   New instance.
   */
  constructor(value) {
    let options;
    if (!value) {
      options = {};
    } else if (isUrl(value)) {
      options = { path: value };
    } else if (typeof value === "string" || isUint8Array(value)) {
      options = { value };
    } else {
      options = value;
    }
    this.cwd = "cwd" in options ? "" : default3.cwd();
    this.data = {};
    this.history = [];
    this.messages = [];
    this.value;
    this.map;
    this.result;
    this.stored;
    let index2 = -1;
    while (++index2 < order.length) {
      const field2 = order[index2];
      if (field2 in options && options[field2] !== void 0 && options[field2] !== null) {
        this[field2] = field2 === "history" ? [...options[field2]] : options[field2];
      }
    }
    let field;
    for (field in options) {
      if (!order.includes(field)) {
        this[field] = options[field];
      }
    }
  }
  /**
   * Get the basename (including extname) (example: `'index.min.js'`).
   *
   * @returns {string | undefined}
   *   Basename.
   */
  get basename() {
    return typeof this.path === "string" ? default2.basename(this.path) : void 0;
  }
  /**
   * Set basename (including extname) (`'index.min.js'`).
   *
   * Cannot contain path separators (`'/'` on unix, macOS, and browsers, `'\'`
   * on windows).
   * Cannot be nullified (use `file.path = file.dirname` instead).
   *
   * @param {string} basename
   *   Basename.
   * @returns {undefined}
   *   Nothing.
   */
  set basename(basename) {
    assertNonEmpty(basename, "basename");
    assertPart(basename, "basename");
    this.path = default2.join(this.dirname || "", basename);
  }
  /**
   * Get the parent path (example: `'~'`).
   *
   * @returns {string | undefined}
   *   Dirname.
   */
  get dirname() {
    return typeof this.path === "string" ? default2.dirname(this.path) : void 0;
  }
  /**
   * Set the parent path (example: `'~'`).
   *
   * Cannot be set if there’s no `path` yet.
   *
   * @param {string | undefined} dirname
   *   Dirname.
   * @returns {undefined}
   *   Nothing.
   */
  set dirname(dirname) {
    assertPath(this.basename, "dirname");
    this.path = default2.join(dirname || "", this.basename);
  }
  /**
   * Get the extname (including dot) (example: `'.js'`).
   *
   * @returns {string | undefined}
   *   Extname.
   */
  get extname() {
    return typeof this.path === "string" ? default2.extname(this.path) : void 0;
  }
  /**
   * Set the extname (including dot) (example: `'.js'`).
   *
   * Cannot contain path separators (`'/'` on unix, macOS, and browsers, `'\'`
   * on windows).
   * Cannot be set if there’s no `path` yet.
   *
   * @param {string | undefined} extname
   *   Extname.
   * @returns {undefined}
   *   Nothing.
   */
  set extname(extname) {
    assertPart(extname, "extname");
    assertPath(this.dirname, "extname");
    if (extname) {
      if (extname.codePointAt(0) !== 46) {
        throw new Error("`extname` must start with `.`");
      }
      if (extname.includes(".", 1)) {
        throw new Error("`extname` cannot contain multiple dots");
      }
    }
    this.path = default2.join(this.dirname, this.stem + (extname || ""));
  }
  /**
   * Get the full path (example: `'~/index.min.js'`).
   *
   * @returns {string}
   *   Path.
   */
  get path() {
    return this.history[this.history.length - 1];
  }
  /**
   * Set the full path (example: `'~/index.min.js'`).
   *
   * Cannot be nullified.
   * You can set a file URL (a `URL` object with a `file:` protocol) which will
   * be turned into a path with `url.fileURLToPath`.
   *
   * @param {URL | string} path
   *   Path.
   * @returns {undefined}
   *   Nothing.
   */
  set path(path) {
    if (isUrl(path)) {
      path = fileURLToPath(path);
    }
    assertNonEmpty(path, "path");
    if (this.path !== path) {
      this.history.push(path);
    }
  }
  /**
   * Get the stem (basename w/o extname) (example: `'index.min'`).
   *
   * @returns {string | undefined}
   *   Stem.
   */
  get stem() {
    return typeof this.path === "string" ? default2.basename(this.path, this.extname) : void 0;
  }
  /**
   * Set the stem (basename w/o extname) (example: `'index.min'`).
   *
   * Cannot contain path separators (`'/'` on unix, macOS, and browsers, `'\'`
   * on windows).
   * Cannot be nullified (use `file.path = file.dirname` instead).
   *
   * @param {string} stem
   *   Stem.
   * @returns {undefined}
   *   Nothing.
   */
  set stem(stem) {
    assertNonEmpty(stem, "stem");
    assertPart(stem, "stem");
    this.path = default2.join(this.dirname || "", stem + (this.extname || ""));
  }
  // Normal prototypal methods.
  /**
   * Create a fatal message for `reason` associated with the file.
   *
   * The `fatal` field of the message is set to `true` (error; file not usable)
   * and the `file` field is set to the current file path.
   * The message is added to the `messages` field on `file`.
   *
   * > 🪦 **Note**: also has obsolete signatures.
   *
   * @overload
   * @param {string} reason
   * @param {MessageOptions | null | undefined} [options]
   * @returns {never}
   *
   * @overload
   * @param {string} reason
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {string} reason
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {string} reason
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @param {Error | VFileMessage | string} causeOrReason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | MessageOptions | Point | Position | string | null | undefined} [optionsOrParentOrPlace]
   *   Configuration (optional).
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (example:
   *   `'my-package:my-rule'` or `'my-rule'`).
   * @returns {never}
   *   Never.
   * @throws {VFileMessage}
   *   Message.
   */
  fail(causeOrReason, optionsOrParentOrPlace, origin) {
    const message = this.message(causeOrReason, optionsOrParentOrPlace, origin);
    message.fatal = true;
    throw message;
  }
  /**
   * Create an info message for `reason` associated with the file.
   *
   * The `fatal` field of the message is set to `undefined` (info; change
   * likely not needed) and the `file` field is set to the current file path.
   * The message is added to the `messages` field on `file`.
   *
   * > 🪦 **Note**: also has obsolete signatures.
   *
   * @overload
   * @param {string} reason
   * @param {MessageOptions | null | undefined} [options]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @param {Error | VFileMessage | string} causeOrReason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | MessageOptions | Point | Position | string | null | undefined} [optionsOrParentOrPlace]
   *   Configuration (optional).
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (example:
   *   `'my-package:my-rule'` or `'my-rule'`).
   * @returns {VFileMessage}
   *   Message.
   */
  info(causeOrReason, optionsOrParentOrPlace, origin) {
    const message = this.message(causeOrReason, optionsOrParentOrPlace, origin);
    message.fatal = void 0;
    return message;
  }
  /**
   * Create a message for `reason` associated with the file.
   *
   * The `fatal` field of the message is set to `false` (warning; change may be
   * needed) and the `file` field is set to the current file path.
   * The message is added to the `messages` field on `file`.
   *
   * > 🪦 **Note**: also has obsolete signatures.
   *
   * @overload
   * @param {string} reason
   * @param {MessageOptions | null | undefined} [options]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @param {Error | VFileMessage | string} causeOrReason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | MessageOptions | Point | Position | string | null | undefined} [optionsOrParentOrPlace]
   *   Configuration (optional).
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (example:
   *   `'my-package:my-rule'` or `'my-rule'`).
   * @returns {VFileMessage}
   *   Message.
   */
  message(causeOrReason, optionsOrParentOrPlace, origin) {
    const message = new VFileMessage(
      // @ts-expect-error: the overloads are fine.
      causeOrReason,
      optionsOrParentOrPlace,
      origin
    );
    if (this.path) {
      message.name = this.path + ":" + message.name;
      message.file = this.path;
    }
    message.fatal = false;
    this.messages.push(message);
    return message;
  }
  /**
   * Serialize the file.
   *
   * > **Note**: which encodings are supported depends on the engine.
   * > For info on Node.js, see:
   * > <https://nodejs.org/api/util.html#whatwg-supported-encodings>.
   *
   * @param {string | null | undefined} [encoding='utf8']
   *   Character encoding to understand `value` as when it’s a `Uint8Array`
   *   (default: `'utf-8'`).
   * @returns {string}
   *   Serialized file.
   */
  toString(encoding) {
    if (this.value === void 0) {
      return "";
    }
    if (typeof this.value === "string") {
      return this.value;
    }
    const decoder = new TextDecoder(encoding || void 0);
    return decoder.decode(this.value);
  }
};
function assertPart(part, name) {
  if (part && part.includes(default2.sep)) {
    throw new Error(
      "`" + name + "` cannot be a path: did not expect `" + default2.sep + "`"
    );
  }
}
function assertNonEmpty(part, name) {
  if (!part) {
    throw new Error("`" + name + "` cannot be empty");
  }
}
function assertPath(path, name) {
  if (!path) {
    throw new Error("Setting `" + name + "` requires `path` to be set too");
  }
}
function isUint8Array(value) {
  return Boolean(
    value && typeof value === "object" && "byteLength" in value && "byteOffset" in value
  );
}

// node_modules/unified/lib/callable-instance.js
var CallableInstance = (
  /**
   * @type {new <Parameters extends Array<unknown>, Result>(property: string | symbol) => (...parameters: Parameters) => Result}
   */
  /** @type {unknown} */
  /**
   * @this {Function}
   * @param {string | symbol} property
   * @returns {(...parameters: Array<unknown>) => unknown}
   */
  (function(property) {
    const self = this;
    const constr = self.constructor;
    const proto = (
      /** @type {Record<string | symbol, Function>} */
      // Prototypes do exist.
      // type-coverage:ignore-next-line
      constr.prototype
    );
    const value = proto[property];
    const apply = function() {
      return value.apply(apply, arguments);
    };
    Object.setPrototypeOf(apply, proto);
    return apply;
  })
);

// node_modules/unified/lib/index.js
var own3 = {}.hasOwnProperty;
var Processor = class _Processor extends CallableInstance {
  /**
   * Create a processor.
   */
  constructor() {
    super("copy");
    this.Compiler = void 0;
    this.Parser = void 0;
    this.attachers = [];
    this.compiler = void 0;
    this.freezeIndex = -1;
    this.frozen = void 0;
    this.namespace = {};
    this.parser = void 0;
    this.transformers = trough();
  }
  /**
   * Copy a processor.
   *
   * @deprecated
   *   This is a private internal method and should not be used.
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *   New *unfrozen* processor ({@linkcode Processor}) that is
   *   configured to work the same as its ancestor.
   *   When the descendant processor is configured in the future it does not
   *   affect the ancestral processor.
   */
  copy() {
    const destination = (
      /** @type {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>} */
      new _Processor()
    );
    let index2 = -1;
    while (++index2 < this.attachers.length) {
      const attacher = this.attachers[index2];
      destination.use(...attacher);
    }
    destination.data((0, import_extend.default)(true, {}, this.namespace));
    return destination;
  }
  /**
   * Configure the processor with info available to all plugins.
   * Information is stored in an object.
   *
   * Typically, options can be given to a specific plugin, but sometimes it
   * makes sense to have information shared with several plugins.
   * For example, a list of HTML elements that are self-closing, which is
   * needed during all phases.
   *
   * > **Note**: setting information cannot occur on *frozen* processors.
   * > Call the processor first to create a new unfrozen processor.
   *
   * > **Note**: to register custom data in TypeScript, augment the
   * > {@linkcode Data} interface.
   *
   * @example
   *   This example show how to get and set info:
   *
   *   ```js
   *   import {unified} from 'unified'
   *
   *   const processor = unified().data('alpha', 'bravo')
   *
   *   processor.data('alpha') // => 'bravo'
   *
   *   processor.data() // => {alpha: 'bravo'}
   *
   *   processor.data({charlie: 'delta'})
   *
   *   processor.data() // => {charlie: 'delta'}
   *   ```
   *
   * @template {keyof Data} Key
   *
   * @overload
   * @returns {Data}
   *
   * @overload
   * @param {Data} dataset
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *
   * @overload
   * @param {Key} key
   * @returns {Data[Key]}
   *
   * @overload
   * @param {Key} key
   * @param {Data[Key]} value
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *
   * @param {Data | Key} [key]
   *   Key to get or set, or entire dataset to set, or nothing to get the
   *   entire dataset (optional).
   * @param {Data[Key]} [value]
   *   Value to set (optional).
   * @returns {unknown}
   *   The current processor when setting, the value at `key` when getting, or
   *   the entire dataset when getting without key.
   */
  data(key, value) {
    if (typeof key === "string") {
      if (arguments.length === 2) {
        assertUnfrozen("data", this.frozen);
        this.namespace[key] = value;
        return this;
      }
      return own3.call(this.namespace, key) && this.namespace[key] || void 0;
    }
    if (key) {
      assertUnfrozen("data", this.frozen);
      this.namespace = key;
      return this;
    }
    return this.namespace;
  }
  /**
   * Freeze a processor.
   *
   * Frozen processors are meant to be extended and not to be configured
   * directly.
   *
   * When a processor is frozen it cannot be unfrozen.
   * New processors working the same way can be created by calling the
   * processor.
   *
   * It’s possible to freeze processors explicitly by calling `.freeze()`.
   * Processors freeze automatically when `.parse()`, `.run()`, `.runSync()`,
   * `.stringify()`, `.process()`, or `.processSync()` are called.
   *
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *   The current processor.
   */
  freeze() {
    if (this.frozen) {
      return this;
    }
    const self = (
      /** @type {Processor} */
      /** @type {unknown} */
      this
    );
    while (++this.freezeIndex < this.attachers.length) {
      const [attacher, ...options] = this.attachers[this.freezeIndex];
      if (options[0] === false) {
        continue;
      }
      if (options[0] === true) {
        options[0] = void 0;
      }
      const transformer = attacher.call(self, ...options);
      if (typeof transformer === "function") {
        this.transformers.use(transformer);
      }
    }
    this.frozen = true;
    this.freezeIndex = Number.POSITIVE_INFINITY;
    return this;
  }
  /**
   * Parse text to a syntax tree.
   *
   * > **Note**: `parse` freezes the processor if not already *frozen*.
   *
   * > **Note**: `parse` performs the parse phase, not the run phase or other
   * > phases.
   *
   * @param {Compatible | undefined} [file]
   *   file to parse (optional); typically `string` or `VFile`; any value
   *   accepted as `x` in `new VFile(x)`.
   * @returns {ParseTree extends undefined ? Node : ParseTree}
   *   Syntax tree representing `file`.
   */
  parse(file) {
    this.freeze();
    const realFile = vfile(file);
    const parser2 = this.parser || this.Parser;
    assertParser("parse", parser2);
    return parser2(String(realFile), realFile);
  }
  /**
   * Process the given file as configured on the processor.
   *
   * > **Note**: `process` freezes the processor if not already *frozen*.
   *
   * > **Note**: `process` performs the parse, run, and stringify phases.
   *
   * @overload
   * @param {Compatible | undefined} file
   * @param {ProcessCallback<VFileWithOutput<CompileResult>>} done
   * @returns {undefined}
   *
   * @overload
   * @param {Compatible | undefined} [file]
   * @returns {Promise<VFileWithOutput<CompileResult>>}
   *
   * @param {Compatible | undefined} [file]
   *   File (optional); typically `string` or `VFile`]; any value accepted as
   *   `x` in `new VFile(x)`.
   * @param {ProcessCallback<VFileWithOutput<CompileResult>> | undefined} [done]
   *   Callback (optional).
   * @returns {Promise<VFile> | undefined}
   *   Nothing if `done` is given.
   *   Otherwise a promise, rejected with a fatal error or resolved with the
   *   processed file.
   *
   *   The parsed, transformed, and compiled value is available at
   *   `file.value` (see note).
   *
   *   > **Note**: unified typically compiles by serializing: most
   *   > compilers return `string` (or `Uint8Array`).
   *   > Some compilers, such as the one configured with
   *   > [`rehype-react`][rehype-react], return other values (in this case, a
   *   > React tree).
   *   > If you’re using a compiler that doesn’t serialize, expect different
   *   > result values.
   *   >
   *   > To register custom results in TypeScript, add them to
   *   > {@linkcode CompileResultMap}.
   *
   *   [rehype-react]: https://github.com/rehypejs/rehype-react
   */
  process(file, done) {
    const self = this;
    this.freeze();
    assertParser("process", this.parser || this.Parser);
    assertCompiler("process", this.compiler || this.Compiler);
    return done ? executor(void 0, done) : new Promise(executor);
    function executor(resolve, reject) {
      const realFile = vfile(file);
      const parseTree = (
        /** @type {HeadTree extends undefined ? Node : HeadTree} */
        /** @type {unknown} */
        self.parse(realFile)
      );
      self.run(parseTree, realFile, function(error, tree, file2) {
        if (error || !tree || !file2) {
          return realDone(error);
        }
        const compileTree = (
          /** @type {CompileTree extends undefined ? Node : CompileTree} */
          /** @type {unknown} */
          tree
        );
        const compileResult = self.stringify(compileTree, file2);
        if (looksLikeAValue(compileResult)) {
          file2.value = compileResult;
        } else {
          file2.result = compileResult;
        }
        realDone(
          error,
          /** @type {VFileWithOutput<CompileResult>} */
          file2
        );
      });
      function realDone(error, file2) {
        if (error || !file2) {
          reject(error);
        } else if (resolve) {
          resolve(file2);
        } else {
          ok(done, "`done` is defined if `resolve` is not");
          done(void 0, file2);
        }
      }
    }
  }
  /**
   * Process the given file as configured on the processor.
   *
   * An error is thrown if asynchronous transforms are configured.
   *
   * > **Note**: `processSync` freezes the processor if not already *frozen*.
   *
   * > **Note**: `processSync` performs the parse, run, and stringify phases.
   *
   * @param {Compatible | undefined} [file]
   *   File (optional); typically `string` or `VFile`; any value accepted as
   *   `x` in `new VFile(x)`.
   * @returns {VFileWithOutput<CompileResult>}
   *   The processed file.
   *
   *   The parsed, transformed, and compiled value is available at
   *   `file.value` (see note).
   *
   *   > **Note**: unified typically compiles by serializing: most
   *   > compilers return `string` (or `Uint8Array`).
   *   > Some compilers, such as the one configured with
   *   > [`rehype-react`][rehype-react], return other values (in this case, a
   *   > React tree).
   *   > If you’re using a compiler that doesn’t serialize, expect different
   *   > result values.
   *   >
   *   > To register custom results in TypeScript, add them to
   *   > {@linkcode CompileResultMap}.
   *
   *   [rehype-react]: https://github.com/rehypejs/rehype-react
   */
  processSync(file) {
    let complete = false;
    let result;
    this.freeze();
    assertParser("processSync", this.parser || this.Parser);
    assertCompiler("processSync", this.compiler || this.Compiler);
    this.process(file, realDone);
    assertDone("processSync", "process", complete);
    ok(result, "we either bailed on an error or have a tree");
    return result;
    function realDone(error, file2) {
      complete = true;
      bail(error);
      result = file2;
    }
  }
  /**
   * Run *transformers* on a syntax tree.
   *
   * > **Note**: `run` freezes the processor if not already *frozen*.
   *
   * > **Note**: `run` performs the run phase, not other phases.
   *
   * @overload
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   * @param {RunCallback<TailTree extends undefined ? Node : TailTree>} done
   * @returns {undefined}
   *
   * @overload
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   * @param {Compatible | undefined} file
   * @param {RunCallback<TailTree extends undefined ? Node : TailTree>} done
   * @returns {undefined}
   *
   * @overload
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   * @param {Compatible | undefined} [file]
   * @returns {Promise<TailTree extends undefined ? Node : TailTree>}
   *
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   *   Tree to transform and inspect.
   * @param {(
   *   RunCallback<TailTree extends undefined ? Node : TailTree> |
   *   Compatible
   * )} [file]
   *   File associated with `node` (optional); any value accepted as `x` in
   *   `new VFile(x)`.
   * @param {RunCallback<TailTree extends undefined ? Node : TailTree>} [done]
   *   Callback (optional).
   * @returns {Promise<TailTree extends undefined ? Node : TailTree> | undefined}
   *   Nothing if `done` is given.
   *   Otherwise, a promise rejected with a fatal error or resolved with the
   *   transformed tree.
   */
  run(tree, file, done) {
    assertNode(tree);
    this.freeze();
    const transformers = this.transformers;
    if (!done && typeof file === "function") {
      done = file;
      file = void 0;
    }
    return done ? executor(void 0, done) : new Promise(executor);
    function executor(resolve, reject) {
      ok(
        typeof file !== "function",
        "`file` can\u2019t be a `done` anymore, we checked"
      );
      const realFile = vfile(file);
      transformers.run(tree, realFile, realDone);
      function realDone(error, outputTree, file2) {
        const resultingTree = (
          /** @type {TailTree extends undefined ? Node : TailTree} */
          outputTree || tree
        );
        if (error) {
          reject(error);
        } else if (resolve) {
          resolve(resultingTree);
        } else {
          ok(done, "`done` is defined if `resolve` is not");
          done(void 0, resultingTree, file2);
        }
      }
    }
  }
  /**
   * Run *transformers* on a syntax tree.
   *
   * An error is thrown if asynchronous transforms are configured.
   *
   * > **Note**: `runSync` freezes the processor if not already *frozen*.
   *
   * > **Note**: `runSync` performs the run phase, not other phases.
   *
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   *   Tree to transform and inspect.
   * @param {Compatible | undefined} [file]
   *   File associated with `node` (optional); any value accepted as `x` in
   *   `new VFile(x)`.
   * @returns {TailTree extends undefined ? Node : TailTree}
   *   Transformed tree.
   */
  runSync(tree, file) {
    let complete = false;
    let result;
    this.run(tree, file, realDone);
    assertDone("runSync", "run", complete);
    ok(result, "we either bailed on an error or have a tree");
    return result;
    function realDone(error, tree2) {
      bail(error);
      result = tree2;
      complete = true;
    }
  }
  /**
   * Compile a syntax tree.
   *
   * > **Note**: `stringify` freezes the processor if not already *frozen*.
   *
   * > **Note**: `stringify` performs the stringify phase, not the run phase
   * > or other phases.
   *
   * @param {CompileTree extends undefined ? Node : CompileTree} tree
   *   Tree to compile.
   * @param {Compatible | undefined} [file]
   *   File associated with `node` (optional); any value accepted as `x` in
   *   `new VFile(x)`.
   * @returns {CompileResult extends undefined ? Value : CompileResult}
   *   Textual representation of the tree (see note).
   *
   *   > **Note**: unified typically compiles by serializing: most compilers
   *   > return `string` (or `Uint8Array`).
   *   > Some compilers, such as the one configured with
   *   > [`rehype-react`][rehype-react], return other values (in this case, a
   *   > React tree).
   *   > If you’re using a compiler that doesn’t serialize, expect different
   *   > result values.
   *   >
   *   > To register custom results in TypeScript, add them to
   *   > {@linkcode CompileResultMap}.
   *
   *   [rehype-react]: https://github.com/rehypejs/rehype-react
   */
  stringify(tree, file) {
    this.freeze();
    const realFile = vfile(file);
    const compiler2 = this.compiler || this.Compiler;
    assertCompiler("stringify", compiler2);
    assertNode(tree);
    return compiler2(tree, realFile);
  }
  /**
   * Configure the processor to use a plugin, a list of usable values, or a
   * preset.
   *
   * If the processor is already using a plugin, the previous plugin
   * configuration is changed based on the options that are passed in.
   * In other words, the plugin is not added a second time.
   *
   * > **Note**: `use` cannot be called on *frozen* processors.
   * > Call the processor first to create a new unfrozen processor.
   *
   * @example
   *   There are many ways to pass plugins to `.use()`.
   *   This example gives an overview:
   *
   *   ```js
   *   import {unified} from 'unified'
   *
   *   unified()
   *     // Plugin with options:
   *     .use(pluginA, {x: true, y: true})
   *     // Passing the same plugin again merges configuration (to `{x: true, y: false, z: true}`):
   *     .use(pluginA, {y: false, z: true})
   *     // Plugins:
   *     .use([pluginB, pluginC])
   *     // Two plugins, the second with options:
   *     .use([pluginD, [pluginE, {}]])
   *     // Preset with plugins and settings:
   *     .use({plugins: [pluginF, [pluginG, {}]], settings: {position: false}})
   *     // Settings only:
   *     .use({settings: {position: false}})
   *   ```
   *
   * @template {Array<unknown>} [Parameters=[]]
   * @template {Node | string | undefined} [Input=undefined]
   * @template [Output=Input]
   *
   * @overload
   * @param {Preset | null | undefined} [preset]
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *
   * @overload
   * @param {PluggableList} list
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *
   * @overload
   * @param {Plugin<Parameters, Input, Output>} plugin
   * @param {...(Parameters | [boolean])} parameters
   * @returns {UsePlugin<ParseTree, HeadTree, TailTree, CompileTree, CompileResult, Input, Output>}
   *
   * @param {PluggableList | Plugin | Preset | null | undefined} value
   *   Usable value.
   * @param {...unknown} parameters
   *   Parameters, when a plugin is given as a usable value.
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *   Current processor.
   */
  use(value, ...parameters) {
    const attachers = this.attachers;
    const namespace = this.namespace;
    assertUnfrozen("use", this.frozen);
    if (value === null || value === void 0) {
    } else if (typeof value === "function") {
      addPlugin(value, parameters);
    } else if (typeof value === "object") {
      if (Array.isArray(value)) {
        addList(value);
      } else {
        addPreset(value);
      }
    } else {
      throw new TypeError("Expected usable value, not `" + value + "`");
    }
    return this;
    function add(value2) {
      if (typeof value2 === "function") {
        addPlugin(value2, []);
      } else if (typeof value2 === "object") {
        if (Array.isArray(value2)) {
          const [plugin, ...parameters2] = (
            /** @type {PluginTuple<Array<unknown>>} */
            value2
          );
          addPlugin(plugin, parameters2);
        } else {
          addPreset(value2);
        }
      } else {
        throw new TypeError("Expected usable value, not `" + value2 + "`");
      }
    }
    function addPreset(result) {
      if (!("plugins" in result) && !("settings" in result)) {
        throw new Error(
          "Expected usable value but received an empty preset, which is probably a mistake: presets typically come with `plugins` and sometimes with `settings`, but this has neither"
        );
      }
      addList(result.plugins);
      if (result.settings) {
        namespace.settings = (0, import_extend.default)(true, namespace.settings, result.settings);
      }
    }
    function addList(plugins) {
      let index2 = -1;
      if (plugins === null || plugins === void 0) {
      } else if (Array.isArray(plugins)) {
        while (++index2 < plugins.length) {
          const thing = plugins[index2];
          add(thing);
        }
      } else {
        throw new TypeError("Expected a list of plugins, not `" + plugins + "`");
      }
    }
    function addPlugin(plugin, parameters2) {
      let index2 = -1;
      let entryIndex = -1;
      while (++index2 < attachers.length) {
        if (attachers[index2][0] === plugin) {
          entryIndex = index2;
          break;
        }
      }
      if (entryIndex === -1) {
        attachers.push([plugin, ...parameters2]);
      } else if (parameters2.length > 0) {
        let [primary, ...rest] = parameters2;
        const currentPrimary = attachers[entryIndex][1];
        if (isPlainObject(currentPrimary) && isPlainObject(primary)) {
          primary = (0, import_extend.default)(true, currentPrimary, primary);
        }
        attachers[entryIndex] = [plugin, primary, ...rest];
      }
    }
  }
};
var unified = new Processor().freeze();
function assertParser(name, value) {
  if (typeof value !== "function") {
    throw new TypeError("Cannot `" + name + "` without `parser`");
  }
}
function assertCompiler(name, value) {
  if (typeof value !== "function") {
    throw new TypeError("Cannot `" + name + "` without `compiler`");
  }
}
function assertUnfrozen(name, frozen) {
  if (frozen) {
    throw new Error(
      "Cannot call `" + name + "` on a frozen processor.\nCreate a new processor first, by calling it: use `processor()` instead of `processor`."
    );
  }
}
function assertNode(node2) {
  if (!isPlainObject(node2) || typeof node2.type !== "string") {
    throw new TypeError("Expected node, got `" + node2 + "`");
  }
}
function assertDone(name, asyncName, complete) {
  if (!complete) {
    throw new Error(
      "`" + name + "` finished async. Use `" + asyncName + "` instead"
    );
  }
}
function vfile(value) {
  return looksLikeAVFile(value) ? value : new VFile(value);
}
function looksLikeAVFile(value) {
  return Boolean(
    value && typeof value === "object" && "message" in value && "messages" in value
  );
}
function looksLikeAValue(value) {
  return typeof value === "string" || isUint8Array2(value);
}
function isUint8Array2(value) {
  return Boolean(
    value && typeof value === "object" && "byteLength" in value && "byteOffset" in value
  );
}

// src/markdown/simple-blocks.ts
var MARKUP = /^(?:[-+*](?: |$)|\d{1,9}[.)](?: |$)|[>#\s]|[-*_ ]+$)/;
var ITEM = /^(?:[-+*]|(\d{1,9})[.)]) (.+)$/s;
var ENDS_PARAGRAPH = /^(?: *---)?$/;
function isText(line2) {
  return line2 !== "" && !MARKUP.test(line2);
}
function quoteAt(lines, start) {
  let end = start;
  while (lines[end]?.startsWith(">")) end++;
  if (lines[end]) return void 0;
  const inner = lines.slice(start, end).map((line2) => line2.replace(/^> ?/, ""));
  const blocks = inner.some((line2) => line2.startsWith(">")) ? void 0 : simpleBlocks(inner);
  return blocks && { block: { type: "quote", blocks }, end };
}
function itemLines(lines, start, first) {
  const indent = " ".repeat((lines[start]?.length ?? 0) - first.length);
  const inner = [first];
  for (let index2 = start + 1; index2 < lines.length; index2++) {
    const line2 = lines[index2] ?? "";
    const continuesText = !ENDS_PARAGRAPH.test(inner.at(-1) ?? "") && isText(line2);
    if (line2.startsWith(indent)) inner.push(line2.slice(indent.length));
    else if (line2 === "" || continuesText) inner.push(line2);
    else break;
  }
  return inner;
}
function simpleBlocks(lines) {
  const blocks = [];
  let open;
  for (let index2 = 0; index2 < lines.length; index2++) {
    const line2 = lines[index2] ?? "";
    if (line2.includes("	") || line2.includes("\0")) return void 0;
    const last = blocks.at(-1);
    const [, number = "1", item] = ITEM.exec(line2) ?? [];
    if (line2 === "" || line2 === "---") {
      open = void 0;
    } else if (open && isText(line2.replace(/^ +/, ""))) {
      open.push(line2);
    } else if (isText(line2)) {
      open = [line2];
      blocks.push({ type: "paragraph", lines: open });
    } else if (item && isText(item)) {
      const inner = itemLines(lines, index2, item);
      const content3 = number !== "1" && open ? void 0 : simpleBlocks(inner);
      if (!content3) return void 0;
      if (last?.type === "list") last.items.push(content3);
      else blocks.push({ type: "list", items: [content3] });
      open = void 0;
      index2 += inner.length - 1;
    } else {
      const quote = line2.startsWith(">") ? quoteAt(lines, index2) : void 0;
      if (!quote) return void 0;
      blocks.push(quote.block);
      open = void 0;
      index2 = quote.end - 1;
    }
  }
  return blocks;
}

// src/markdown/prose.ts
var MAX_CHUNK_LENGTH = 16 * 1024;
var MAX_CHUNK_DEPTH = 10;
var OUTER_MARKERS = /^(?:[ \t>]*(?:[-+*]|\d{1,9}[.)])(?=[ \t][ \t>]*(?:[-+*]|\d{1,9}[.)])[ \t])){1,100}/;
var UNUSED_CONSTRUCTS = [
  ...["attention", "autolink", "characterEscape", "characterReference", "codeText", "hardBreakEscape", "htmlText"],
  ...["labelStartImage", "labelStartLink", "labelEnd", "codeFenced", "codeIndented", "definition", "htmlFlow"],
  ...["setextUnderline"]
];
var parser = unified().use(remarkParse).data("micromarkExtensions", [{ disable: { null: UNUSED_CONSTRUCTS } }]).freeze();
var LAYOUT_TAGS = /<\/?(?:details(?: open)?|summary|div|p|br ?\/?)>(?!`)/gi;
var LINE_BREAK = /^<br/i;
function withoutLayout(line2, paragraph) {
  if (!line2.includes("<")) return line2;
  const isAllLayout = line2.replace(LAYOUT_TAGS, "").trim() === "" || /^\s*<(?:details|summary)\b.*>$/i.test(line2);
  return line2.replace(LAYOUT_TAGS, (tag, at) => {
    if (LINE_BREAK.test(tag)) return line2[at - 1] === " " && /[ .,]/.test(line2[at + tag.length] ?? "") ? tag : " ";
    const wrapsText = at === 0 && paragraph.includes(`</${tag.slice(1)}`);
    const endsWrapping = tag.startsWith("</") && at + tag.length === line2.length;
    return isAllLayout || wrapsText || endsWrapping ? " " : tag;
  });
}
var CALLOUT = /^\[!([\w-]{1,30})\][+-]? ?(.*)$/;
function toQuote(blocks) {
  const [first, ...rest] = blocks;
  const [, type, written] = first?.type === "paragraph" && CALLOUT.exec(first.lines[0] ?? "") || [];
  if (first?.type !== "paragraph" || !type) return { type: "quote", blocks };
  const title = (written || (/^decision$/i.test(type) ? type : "")).replace(/^\*\*|:?\*\*$|:$/g, "");
  const [opening, ...more] = first.lines.slice(1);
  const lead = [title && `**${title}**`, opening].filter(Boolean).join(" \u2014 ");
  const own4 = lead ? [{ type: "paragraph", lines: [lead, ...more] }] : [];
  return { type: "quote", blocks: [...own4, ...rest], ...title && { isCallout: true } };
}
function fromRemark(nodes) {
  return nodes.flatMap((node2) => {
    if (node2.type === "blockquote") return [{ type: "quote", blocks: fromRemark(node2.children) }];
    if (node2.type === "list") return [{ type: "list", items: node2.children.map((item) => fromRemark(item.children)) }];
    if (node2.type !== "paragraph" && node2.type !== "heading") return [];
    const text3 = node2.children.map((child) => child.type === "text" ? child.value : "\n").join("");
    return [{ type: "paragraph", lines: text3.split("\n") }];
  });
}
function remarkBlocks(text3) {
  return fromRemark(parser.parse(text3).children);
}
function toBlocks(raw) {
  return raw.flatMap((block) => {
    if (block.type === "quote") return [toQuote(toBlocks(block.blocks))];
    if (block.type === "list") return [{ type: "list", items: block.items.map(toBlocks) }];
    const text3 = block.lines.join("\n");
    const lines = block.lines.map((line2) => withoutLayout(line2.trim(), text3).replace(/\\$/, "").trim()).filter(Boolean);
    return lines.length > 0 ? [{ type: "paragraph", lines }] : [];
  });
}
function parseChunk(lines, depth) {
  const text3 = lines.join("\n");
  if (text3.trim() === "") return [];
  if (text3.length <= MAX_CHUNK_LENGTH) {
    const raw = simpleBlocks(lines) ?? (depth <= MAX_CHUNK_DEPTH ? remarkBlocks(text3) : void 0);
    if (raw) return toBlocks(raw);
  }
  const words = lines.map((line2) => withoutMarkers(line2.replace(OUTER_MARKERS, "")));
  return [{ type: "paragraph", lines: words.filter(Boolean) }];
}
function startsBlock({ kinds, depths, itemDepths }, line2) {
  return itemDepths[line2 - 1] === 1 || kinds[line2 - 2] === LineKind.blank && depths[line2 - 1] === 0;
}
function* blocksInChunks(document3, range) {
  const tables = new Map(readTables(document3, range).map((table) => [table.line, table]));
  let chunk = [];
  let length = 0;
  let depth = 0;
  for (let line2 = range.start; line2 < range.end; line2++) {
    const table = tables.get(line2);
    if (table || length > MAX_CHUNK_LENGTH / 32 && startsBlock(document3, line2)) {
      yield* parseChunk(chunk, depth);
      chunk = [];
      length = 0;
      depth = 0;
    }
    if (table) {
      yield { type: "table", table };
      line2 = table.rows.at(-1)?.line ?? line2 + 1;
    } else if (document3.kinds[line2 - 1] !== LineKind.comment) {
      const text3 = document3.visible[line2 - 1] ?? "";
      if (text3 === "" && !chunk.at(-1)) continue;
      chunk.push(text3);
      length += text3.length + 1;
      depth = Math.max(depth, document3.depths[line2 - 1] ?? 0);
    }
  }
  yield* parseChunk(chunk, depth);
}
function* readBlocks(document3, range) {
  let list2;
  for (const block of blocksInChunks(document3, range)) {
    if (block.type === "list") {
      list2 ??= { type: "list", items: [] };
      for (const item of block.items) list2.items.push(item);
      continue;
    }
    if (list2) yield list2;
    list2 = void 0;
    yield block;
  }
  if (list2) yield list2;
}
function ownBlocks(document3, { start, ownEnd }) {
  return [...readBlocks(document3, { start, end: ownEnd })];
}
function joinItems(items) {
  const filled = items.filter(Boolean);
  return filled.map((item, index2) => index2 === filled.length - 1 || /[.;:,!?]$/.test(item) ? item : `${item};`).join(" ");
}
function unwrap(blocks) {
  const textOf2 = (block) => {
    if (block.type === "paragraph") return block.lines.join(" ");
    if (block.type === "quote") return unwrap(block.blocks);
    if (block.type === "list") return joinItems(block.items.map(unwrap));
    return joinItems(block.table.rows.map(({ cells }) => cells.filter(Boolean).join(" \u2014 ")));
  };
  return blocks.map(textOf2).filter(Boolean).join(" ");
}

// src/memory/extract/copy-limit.ts
var MAX_COPIED_LINES = 5e3;
var MAX_COPIED_LENGTH = 1024 * 1024;
function copyLimit({ visible, path }) {
  let lines = 0;
  let length = 0;
  return (section, end = section.end) => {
    for (let index2 = section.line - 1; index2 < end - 1; index2++) {
      length += visible[index2]?.length ?? 0;
      if (visible[index2]) lines++;
    }
    if (lines <= MAX_COPIED_LINES && length <= MAX_COPIED_LENGTH) return;
    throw memoryError("MEMORY_SUMMARY_TOO_LONG", {
      message: `the section "${section.title.slice(0, 100)}" takes the text to copy past ${MAX_COPIED_LINES} lines or 1 MiB`,
      fix: "Move the bulk under another heading, or into a file that the section links to. A summary is never cut short.",
      file: path,
      line: section.line
    });
  };
}

// src/memory/extract/facts/why.ts
var MAX_SOURCE_LINES = 5;
var MAX_LINES_SEARCHED = 2e3;
function isMetadata(line2) {
  const field = parseField(line2);
  if (!field) return /^(?:\*\*[^*.!?]+\*\*|!\[[^\]]*\]\([^)]*\))$/.test(line2);
  if (METADATA_FIELDS.has(field.key) || DATE_FIELDS.test(field.key)) return true;
  const value = plainValue(field.value);
  return field.emphasised && value.split(" ").length <= 4 && !/[\p{L})][.!?]$/u.test(value);
}
function proseLines(block) {
  if (block.type !== "paragraph") return [];
  const first = block.lines.findIndex((line2) => !isMetadata(line2));
  const lines = first < 0 ? [] : block.lines.slice(first).filter((line2) => !isKnownField(line2));
  const text3 = lines.join(" ");
  return isUnfilled(text3) || /^[_*(][^*]/.test(text3) && isInstruction(text3) ? [] : lines;
}
function isKnownField(line2) {
  const field = parseField(line2);
  return field?.emphasised === true && METADATA_FIELDS.has(field.key);
}
function* blocksIn(document3, sections) {
  let left = MAX_LINES_SEARCHED;
  const queue = sections.toReversed();
  for (let section = queue.pop(); section && left > 0; section = queue.pop()) {
    const end = Math.min(section.ownEnd, section.start + left);
    yield* readBlocks(document3, { start: section.start, end });
    left -= end - section.line;
    for (const child of section.children.toReversed()) queue.push(child);
  }
}
function firstProse(blocks) {
  let firstList;
  let leadIn;
  for (const block of blocks) {
    if (leadIn) return block.type === "list" ? `${leadIn} ${unwrap([block])}` : leadIn;
    const lines = (block.type === "quote" && block.isCallout ? block.blocks.slice(0, 1) : [block]).flatMap(proseLines);
    const whole = lines.join(" ");
    const isLong = lines.length > MAX_SOURCE_LINES;
    const text3 = isLong ? throughSentenceEnd(whole, lines.slice(0, MAX_SOURCE_LINES).join(" ").length) : whole;
    if (/:[*_]{0,2}$/.test(text3)) leadIn = text3;
    else if (text3) return text3;
    if (block.type !== "list") continue;
    const items = block.items.filter((item) => item.some((inner) => proseLines(inner).length > 0));
    firstList ||= unwrap([{ type: "list", items }]);
  }
  return leadIn ?? (firstList || void 0);
}
function extractWhy(document3, headings) {
  const sections = headings.why.flatMap((title) => document3.sections.filter(({ key }) => key === title));
  return firstProse(blocksIn(document3, sections));
}
function openingParagraph(document3) {
  const [title, next] = document3.sections;
  const hasTitle = title?.level === 1;
  const start = hasTitle ? title.start : document3.frontMatter?.end ?? 1;
  const end = (hasTitle ? next : title)?.line ?? document3.end;
  return firstProse(readBlocks(document3, { start, end: Math.min(end, start + MAX_LINES_SEARCHED) }));
}

// src/memory/extract/facts/hypothesis.ts
var OPENING = /^(?:(?:acreditamos que|we believe that|we believe) )?(?:se|if)\b/;
var THEN = /\b(?:entao|then)\b/;
var CLAUSE = /^(?:entao|then|porque|because)\b/;
var TEMPLATE_OPENING = /\b(?:se|if)[\s*_:]{1,9}(?:<[^<>]*>|\{\{|\[[^[\]]*\](?!\()|…|\.\.\.|TODO\b)/i;
function clauseRows({ columns, titles, rows }) {
  if (!columns.some((key) => OPENING.test(key))) return [];
  const isClause = (key = "") => OPENING.test(key) || CLAUSE.test(key);
  return rows.map(({ cells }) => ({
    text: cells.flatMap((cell, column) => cell && isClause(columns[column]) ? `${titles[column]} ${cell}` : []).join(" "),
    isList: false
  }));
}
function isOwnQuote(text3) {
  return !isInstruction(text3) && !isUnfilled(text3) && !HYPOTHESIS_WORDS.test(keyOf(text3));
}
function passagesOf(blocks) {
  return [...blocks].flatMap((block) => {
    if (block.type === "table") return clauseRows(block.table);
    if (block.type === "quote") return passagesOf(block.blocks);
    if (block.type === "list" && block.items.some((item) => OPENING.test(keyOf(unwrap(item))))) {
      return block.items.flatMap(passagesOf);
    }
    return [{ text: unwrap([block]), isList: block.type === "list" }];
  });
}
function opensStatement(text3) {
  return OPENING.test(keyOf(text3)) || OPENING.test(keyOf(parseField(text3)?.value ?? ""));
}
function statementsIn(passages) {
  const statements = [];
  let open;
  for (const { text: text3, isList } of passages) {
    const unfinished = /[:,][*_]{0,3}$|\b(?:então|entao|then|porque|because)[*_]{0,3}$/i.test(open?.at(-1) ?? "");
    if (opensStatement(text3)) {
      open = [text3];
      statements.push(open);
    } else if (open && (CLAUSE.test(keyOf(text3)) || unfinished && (isList || open.length === 1))) open.push(text3);
    else open = void 0;
  }
  return statements.map((parts) => parts.join(" ")).filter((text3) => THEN.test(keyOf(text3)));
}
function extractHypotheses(document3, headings) {
  const isHypothesis = (section) => section !== void 0 && section.level > 1 && (HYPOTHESIS_WORDS.test(section.key) || headings.hypothesis.includes(section.key));
  const blocksOf2 = (section) => ownBlocks(document3, section);
  const isFilled = (text3) => !TEMPLATE_OPENING.test(maskCodeSpans(text3).slice(0, 300));
  const sections = document3.sections.filter(
    (section) => isHypothesis(section) || isHypothesis(section.parent) && !ASIDE_HEADINGS.test(section.key)
  );
  const spend = copyLimit(document3);
  for (const section of sections) spend(section, section.ownEnd);
  const statements = sections.flatMap((section) => statementsIn(passagesOf(blocksOf2(section))));
  if (statements.length > 0) return [...new Set(statements.filter(isFilled))];
  const blocks = sections.filter(isHypothesis).flatMap(blocksOf2);
  const paragraphs = blocks.map((block) => proseLines(block).join(" "));
  const quotes = blocks.flatMap((block) => block.type === "quote" ? unwrap([block]) : []).filter(isOwnQuote);
  return [...paragraphs, ...quotes].filter((text3) => text3 !== "" && isFilled(text3)).slice(0, 1);
}

// src/memory/extract/facts/identity.ts
import { posix as posix9 } from "node:path";
var TITLE_PREFIX = /^(?:(?:[ée]pico|epic)(?:[- ]\d{1,9}\b[\s:.—–-]*| ?[:—–] ?| - )){1,2}/i;
var MAX_SLUG_WORDS = 20;
function identify(epic, document3) {
  const fields = describingFields(document3);
  const heading = document3.sections.find(({ level }) => level === 1)?.title;
  const [plan] = epic.trackers;
  const ofTool = plan?.layout === "tracker" ? void 0 : plan?.title;
  const written = ofTool ?? heading ?? fields.find(({ key }) => key === "title" || key === "titulo")?.value ?? "";
  const title = written.replace(TITLE_PREFIX, "").replace(/ \(EPIC-\d+\)$/i, "");
  const folder = posix9.basename(epic.folders[0] ?? epic.trackers[0]?.folder ?? "");
  const slug = isNamed(epic.id) && epic.id || kebab(splitEpicName(folder)?.slug ?? folder) || kebab(fields.find(({ key }) => SLUG_FIELDS.has(key))?.value ?? "") || kebab(redactSecrets(title), MAX_SLUG_WORDS) || epic.id.toLowerCase();
  return { title: title || slug, slug };
}

// src/memory/extract/facts/references.ts
function matches(document3, pattern) {
  return [...document3.visible.join("\n").matchAll(pattern)].map((match) => match[1] ?? match[0]);
}
var RULE_NUMBER = String.raw`\d{1,2}(?![\p{L}\d%]|[-.]\d)`;
var RULES = new RegExp(
  String.raw`\b(?:Rules[ -]${RULE_NUMBER}(?:(?:/|, | / |,? (?:e|and|&) )${RULE_NUMBER})*|Rule[ -]${RULE_NUMBER}(?:/${RULE_NUMBER})*)`,
  "giu"
);
function ruleName(digits) {
  return `Rule ${String(Number(digits)).padStart(2, "0")}`;
}
function rulesIn(epic) {
  const lines = epic.visible.filter((line2) => /rules?[ -]\d/i.test(line2));
  const mentions = (lines.join("\n").match(RULES) ?? []).filter((mention) => !mention.startsWith("RULE-"));
  return sortedUnique(mentions.flatMap((mention) => mention.match(/\d+/g) ?? []).map(ruleName));
}
function adrName(digits) {
  return `ADR-${String(Number(digits)).padStart(4, "0")}`;
}
function adrNumbersIn(epic) {
  const mentions = matches(epic, /\bADR[- ](\d{4}(?:\/0\d{3})+|\d{3,4}|(?<=-)\d{1,2})(?!\d)/gi);
  return sortedUnique(mentions.flatMap((digits) => digits.split("/")));
}
var REMARK2 = /(?<=\])\([^()]*\)|(?<=\d|\d\*\*|^none|^nenhuma?|^[—–-]) \([^()]*\)/gi;
function epicIdsIn(written) {
  const text3 = written.replace(REMARK2, "");
  const lists = text3.match(/\b(?:epic|[ée]pico)[- ]\d{1,9}(?:(?:, |\/| e | and )\d{4}(?![-\d]))*/gi) ?? [];
  const numbers = /^[\d ,]+$/.test(plainValue(text3)) ? text3.match(/\d{4}/g) : lists.join(" ").match(/\d+/g);
  return (numbers ?? []).flatMap((digits) => toEpicId(digits) ?? []);
}
function dependenciesIn(epic, side, ownId) {
  const { fields, headings } = DEPENDENCY_WORDS[side];
  const labels = describingFields(epic).filter(({ key }) => fields.includes(key));
  const inFields = labels.flatMap((field, index2) => {
    const range = { start: field.line, end: labels[index2 + 1]?.line ?? epic.end };
    return field.value || itemsBelow(epic, field, range).map(({ text: text3 }) => text3);
  });
  const inTables = epic.sections.filter(({ key }) => headings.test(key)).flatMap(({ start, ownEnd }) => readTables(epic, { start, end: ownEnd })).flatMap(({ rows }) => rows.map(({ cells }) => cells[0] ?? ""));
  return sortedUnique([...inFields, ...inTables].flatMap(epicIdsIn)).filter((id) => id !== ownId);
}
var CAPABILITY = /^[a-z][\w.*-]*$/i;
async function declaredCapabilities(story) {
  const { start = 1, end = 1 } = story.frontMatter ?? {};
  if (!story.lines.slice(start, end).some((line2) => line2.startsWith("requires-capabilities"))) return [];
  const { readFrontMatter } = await import("./markdown.front-matter.mjs");
  return [readFrontMatter(story)["requires-capabilities"]].flat();
}
async function capabilitiesIn(story) {
  const declared = await declaredCapabilities(story);
  const inline = matches(
    story,
    /requires-capabilities[*`]{0,3}:[*` ]{0,5}(\[[^[\]\n]{0,2000}\]|[\w.-]+\.[\w-]+(?:`?, `?[\w.-]+\.[\w-]+)*)/gi
  );
  const values = [...declared, ...inline].flatMap((value) => typeof value === "string" ? value.split(",") : []);
  return values.map((value) => value.replace(/[[\]`"' ]/g, "")).filter((value) => CAPABILITY.test(value));
}
function pullRequestsIn(report) {
  const inColumns = readTables(report).flatMap(
    ({ columns, rows }) => rows.flatMap(({ cells }) => cells.filter((_, column) => /\b(?:prs?|pull requests?)\b/.test(columns[column] ?? "")))
  );
  const inProse = matches(report, /\b(?:PRs?|pull requests?)[*: ]{1,4}#\d{1,9}(?:(?:, | and | e |\/)#\d{1,9})*/gi);
  const numbers = [...inColumns, ...inProse].flatMap((text3) => text3.match(/(?<=#)\d{1,9}\b/g) ?? []);
  const found = new Map(numbers.map((digits) => [Number(digits), void 0]));
  for (const url of matches(report, /https:\/\/[\w.:-]{1,100}\/[\w.-]{1,100}\/[\w.-]{1,100}\/pull\/\d{1,9}/g)) {
    found.set(Number(url.slice(url.lastIndexOf("/") + 1)), url);
  }
  return found;
}

// src/memory/extract/decisions/decision-draft.ts
function newDraft(subject) {
  const values = { lead: [], earlier: [], decision: [], context: [], why: [], consequence: [], rejection: [] };
  return { subject, hasDecisionLabel: false, ...values, alternatives: [] };
}
function joined(pieces) {
  const filled = pieces.filter(({ text: text3 }) => text3 !== "");
  if (isUnfilled(filled[0]?.text ?? "")) return "";
  const separated = filled.map(
    ({ text: text3, bullet }, index2) => bullet && filled[index2 + 1]?.bullet && !/[.;:,!?]$/.test(text3) ? `${text3};` : text3
  );
  return separated.join(" ");
}
function quotesLabel(text3) {
  if (maskCodeSpans(text3) === text3) return false;
  return [...text3.matchAll(/`[*_ ]{0,3}([^`:]{1,40}):/g)].some(([, label]) => labelKind(label ?? ""));
}
function isStated({ hasDecisionLabel: hasDecisionLabel2, subject, decision }, choice, why, setting) {
  const hasSubject = subject !== "" && !(isUnnamed(subject) && /[<{]/.test(subject));
  if (hasDecisionLabel2) {
    const isBlank = decision.every(({ text: text3 }) => text3 === "");
    return isBlank ? hasSubject && why !== "" : choice !== "" && !REVIEW_VERDICT.test(keyOf(choice));
  }
  if (setting.counts === "labelled") return false;
  return choice ? !quotesLabel(choice) : why !== "" && hasSubject;
}
function labelled(label, text3) {
  return text3 && `**${label}:** ${text3}`;
}
function reasonOf(draft, { counts }) {
  const lead = draft.subject && !quotesLabel(joined(draft.lead)) ? joined(draft.lead) : "";
  const isReason = counts !== "labelled";
  const reason = [isReason && lead, joined(draft.why)].filter(Boolean).join(" ");
  const context = joined(draft.context);
  const why = reason && context ? `${reason} ${labelled("Context", context)}` : reason || context;
  return { why, background: !isReason && why === "" && draft.lead.length === 1 ? lead : "" };
}
function listsOf({ alternatives }, decision) {
  return [...groupBy(alternatives, ({ kind }) => kind)].map(([kind, group]) => {
    const texts = group.map(({ pieces }) => joined(pieces)).filter(Boolean);
    return { kind, entries: texts.map((text3) => ({ name: "", text: text3 })), decision };
  });
}
function choicesOf(draft, setting) {
  const { subject } = draft;
  const stated = joined(draft.decision);
  const { why, background } = reasonOf(draft, setting);
  const rejection = joined(draft.rejection);
  if (rejection && setting.counts !== "labelled") {
    const entry = { name: subject, text: [stated, why, rejection].filter(Boolean).join(" ") };
    return { lists: [{ kind: "rejected", entries: [entry] }, ...listsOf(draft, void 0)] };
  }
  if (!isStated(draft, stated, why, setting)) {
    const gaveNothing = draft.hasDecisionLabel && stated === "";
    return { lists: listsOf(draft, void 0), emptyLabels: gaveNothing ? [setting.line] : [] };
  }
  const choice = [stated, labelled("Earlier", joined(draft.earlier)), labelled("Context", background)];
  const decision = { subject, choice: choice.filter(Boolean).join(" "), why, consequence: joined(draft.consequence) };
  return { decisions: [decision], lists: listsOf(draft, decision) };
}

// src/memory/extract/decisions/records.ts
function mergeChoices(all2) {
  const merged = { decisions: [], lists: [], emptyLabels: [] };
  for (const { decisions, lists, emptyLabels } of all2) {
    if (decisions?.length) for (const decision of decisions) merged.decisions.push(decision);
    if (lists?.length) for (const list2 of lists) merged.lists.push(list2);
    if (emptyLabels?.length) for (const line2 of emptyLabels) merged.emptyLabels.push(line2);
  }
  return merged;
}

// src/memory/extract/decisions/decision-records.ts
var BOLD_LINE = /^\*\*([^*]+)\*\*$/;
var BOLD_LABEL = /^\*\*([^*:]{1,60})(?::\*\*|\*\*:)/;
var ID_LEAD = /^\*\*(?:D|DR|DD|AD|ADR|DEC|LD)-?[A-Z]?\d{1,4}\b/;
var SENTENCE_LEAD = /^\*\*[^*]+(?:\.\*\*|\*\* [—–]) ./;
var TELLS_REJECTION = /\b(?:was|were|foi|foram) (?:considered (?:and|but) )?(?:rejected|rejeitad\w+|descartad\w+) (?:because|porque)\b/;
var Y_OPENING = /^\W*in the context of\b.*\bwe (?:have )?decided\b/i;
var Y_PART = /^\W*(?:facing|we decided (?:for|on|to)|(?:and )?neglect(?:ed|ing)|and (?:against|not)|to achieve|accepting)\b/i;
function withLabel(part) {
  return { ...part, text: part.text && isUnfilled(part.text) ? "" : `${part.label} ${part.text}`, bullet: false };
}
var Grouper = class {
  constructor(setting) {
    this.setting = setting;
    this.current = this.start(setting.subject);
  }
  setting;
  drafts = [];
  current;
  /** Where unlabelled text goes, and the part that opened that place. */
  open;
  /** The unknown label that opened a record, as in a language that we have no words for. It opens the next one too. */
  openingLabel;
  /** The opening of the list item that the parts are in, when it has no label. */
  item = "";
  add(part, next) {
    if (part.kind === void 0) this.addPlain(part, next);
    else if (part.kind === "decision") this.addDecision(part);
    else if (part.kind === "alternative") this.openAlternative(part, part);
    else if (this.explainsAlternative(part)) this.open?.pieces.push(withLabel(part));
    else if (part.kind === "rejection") this.addRejection(part);
    else {
      const leadsToNextDecision = part.kind === "context" && next?.kind === "decision" && this.current.hasDecisionLabel;
      if (leadsToNextDecision) this.start(this.setting.subject);
      this.write(this.current[part.kind], part);
    }
    if (part.closes) this.open = void 0;
  }
  /** After a decision, `Rejected:` names what it displaced. With none, it rejects the subject itself. */
  addRejection(part) {
    const { decision, why } = this.current;
    if (decision.length > 0 || why.length > 0) this.openAlternative(part, part, "rejected");
    else this.write(this.current.rejection, withLabel(part));
  }
  start(subject) {
    this.current = newDraft(subject);
    this.drafts.push(this.current);
    this.open = void 0;
    return this.current;
  }
  write(pieces, part) {
    pieces.push({ text: part.text, bullet: false });
    this.open = { pieces, by: part };
  }
  addDecision(part) {
    const { hasDecisionLabel: hasDecisionLabel2, decision, earlier } = this.current;
    const by = this.open?.by;
    const followsSubject = !hasDecisionLabel2 && by !== void 0 && (part.depth > by.depth || ID_LEAD.test(by.text));
    const repeatsHeading = by?.kind === "decision" && by.text === "" && decision.length === 1;
    if (decision.length > 0 && !repeatsHeading) {
      if (followsSubject) this.current.subject = joined(decision.splice(0)).replace(BOLD_LINE, "$1");
      else if (REVISIONS.includes(keyOf(part.label))) earlier.push(...decision.splice(0));
      else this.start(this.setting.subject);
    }
    const isInsideItem = part.depth > 1 || part.depth === 1 && !part.bullet;
    if (isInsideItem && this.item !== "") this.current.subject = this.item;
    this.current.hasDecisionLabel = true;
    this.write(this.current.decision, part);
  }
  openAlternative(part, by, kind = listKindOf(by.label, "displaced")) {
    const pieces = [{ text: part.text, bullet: false }];
    this.current.alternatives.push({ kind, pieces });
    this.open = { pieces, by };
  }
  explainsAlternative(part) {
    if (this.open?.by.kind !== "alternative" || part.kind === "consequence" || part.kind === "context") return false;
    return part.kind === "rejection" || this.current.why.length > 0 || part.depth > this.open.by.depth;
  }
  addPlain(part, next) {
    const by = this.open?.by;
    const title = this.titleIn(part, next);
    const listsAlternatives = (by?.kind === "alternative" || by?.kind === "rejection") && by.text === "";
    if (title) this.start(title);
    else if (this.opensOtherItem(part)) this.startItem(part);
    else if (listsAlternatives && part.bullet && part.depth === by.depth + 1) this.openAlternative(part, by);
    else if (this.tellsRejection(part)) this.openAlternative(part, { ...part, kind: "alternative" }, "rejected");
    else if (this.leavesAlternatives(part)) this.write(this.current.why, part);
    else if (this.standsAlone(part, next)) this.write(this.start("").decision, part);
    else if (this.headsMoreBullets(part, next)) this.start("");
    else (this.open?.pieces ?? this.current.lead).push(part);
  }
  /** A line in bold is the next record's subject. Inside a record it is only a lead-in, as in `**Trade-offs we accept**`. */
  titleIn(part, next) {
    const title = part.depth === 0 && next && this.open?.by.text !== "" ? BOLD_LINE.exec(part.text)?.[1] : void 0;
    if (!title || REJECTION_WORDS.test(keyOf(title))) return void 0;
    if (next?.kind === "decision" || ID_LEAD.test(part.text)) return title;
    const isInRecord = this.setting.subject !== "" || this.current.hasDecisionLabel && next?.kind !== "context";
    return isInRecord || title.endsWith(":") ? void 0 : title;
  }
  /** Under any heading, a list may have a decision inside some of its items, as a list of answered questions does. */
  opensOtherItem(part) {
    const by = this.open?.by;
    const isInsideItem = by !== void 0 && (by.depth > 1 || by.depth === 1 && !by.bullet);
    return this.setting.counts === "labelled" && part.bullet && part.depth === 1 && (!by || isInsideItem);
  }
  startItem(part) {
    this.start(this.setting.subject);
    this.item = part.text;
  }
  tellsRejection(part) {
    const { lead, decision } = this.current;
    const followsChoice = lead.length + decision.length > 0 && this.open?.by.kind !== "alternative";
    if (part.depth > 0 || !followsChoice || !/reje|descart/i.test(part.text)) return false;
    return TELLS_REJECTION.test(keyOf(throughSentenceEnd(part.text)));
  }
  /** Text after a list of alternatives, or under a label of its own, is about the decision again. */
  leavesAlternatives(part) {
    const by = this.open?.by;
    if (by?.kind !== "alternative" || part.depth > 0) return false;
    const label = BOLD_LABEL.exec(part.text)?.[1];
    const isAfterList = by.text === "" && joined(this.open?.pieces ?? []) !== "";
    const hasOwnLabel = label !== void 0 && !DETAIL_LABELS.test(keyOf(label)) && by.text !== "";
    return isAfterList || hasOwnLabel || by.label === "";
  }
  /** A line such as `**Storage:**` between two lists of decisions belongs to neither. */
  headsMoreBullets(part, next) {
    const by = this.open?.by;
    const endsPlainBullet = by?.bullet === true && by.kind === void 0 && this.setting.subject === "";
    return endsPlainBullet && part.depth === 0 && next?.bullet === true && /:\*{0,2}$/.test(part.text);
  }
  /** Whether unlabelled text is a decision of its own, and not the rest of something earlier. */
  standsAlone(part, next) {
    const by = this.open?.by;
    const { subject, counts } = this.setting;
    if (counts === "labelled" || subject !== "" || !by && this.current.subject !== "") return false;
    const isInYStatement = /^\W*in the context of\b/i.test(by?.text ?? "") && !Y_OPENING.test(by?.text ?? "");
    if (isInYStatement && Y_PART.test(part.text)) return false;
    if (!part.bullet) return part.depth === 0 && this.isStatement(part, next);
    if (part.depth > 1 || by?.depth === 0) return false;
    return !this.current.hasDecisionLabel || !by?.bullet || (next?.depth ?? 0) > part.depth;
  }
  isStatement(part, next) {
    if (ID_LEAD.test(part.text)) return true;
    if (!this.open?.by.kind && Y_OPENING.test(part.text)) return true;
    if (this.open?.by.kind || /:\*{0,2}$/.test(part.text)) return false;
    const label = BOLD_LABEL.exec(part.text)?.[1];
    if (label && this.drafts.length === 1 && !next?.kind && !DETAIL_LABELS.test(keyOf(label)))
      this.openingLabel = label;
    const isNextSubject = this.openingLabel?.includes(" ") && label?.includes(" ");
    if (label && (label === this.openingLabel || isNextSubject)) return true;
    const isMarkedOut = part.closes === true || SENTENCE_LEAD.test(part.text) || next?.kind === "why";
    return this.setting.counts === "paragraphs" || isMarkedOut;
  }
};
function groupRecords(parts, setting) {
  const grouper = new Grouper(setting);
  for (const [index2, part] of parts.entries()) grouper.add(part, parts[index2 + 1]);
  return mergeChoices(grouper.drafts.map((draft) => choicesOf(draft, setting)));
}

// src/memory/extract/decisions/split-at-labels.ts
var LABEL2 = new RegExp(
  [
    // In bold with a colon, anywhere.
    String.raw`(?<mark>\*\*|__)(?<bold>[^*_:\n\0]{1,120})(?:: ?\k<mark>|\k<mark> ?:)`,
    // In bold at the start of a line: before a dash, with a full stop, or alone.
    String.raw`(?<=^|\n)\*\*(?<runIn>[\p{L} -]{1,40})(?:\.\*\*|\*\*(?: [—–-](?= )|(?=\n|$)))`,
    // Plain, at the start of a line or sentence.
    String.raw`(?<=^|\n|[.;] )[*_]?(?<plain>\p{L}[\p{L}\d ()#-]{1,40})[*_]? ?:[*_]?(?=\s|$)`
  ].join("|"),
  "gu"
);
function labelOf({ groups = {} }) {
  if (groups.runIn === void 0) return readLabel(groups.bold ?? groups.plain ?? "");
  const kind = /[ -][A-Z]$/.test(groups.runIn) ? void 0 : labelKind(groups.runIn);
  return kind && { kind, subject: "" };
}
function splitParagraph(lines, depth) {
  const text3 = lines.join("\n");
  const cuts = [{ kind: void 0, subject: "", from: 0, to: 0 }];
  for (const match of maskCodeSpans(text3).matchAll(LABEL2)) {
    const label = labelOf(match);
    const inSentence = match.index > 0 && new RegExp("^\\p{Ll}", "u").test(match[0]) && !followsField(text3, match.index);
    if (label && !inSentence) cuts.push({ ...label, from: match.index, to: match.index + match[0].length });
  }
  const parts = cuts.map(({ kind, subject, from, to }, index2) => {
    const value = text3.slice(to, cuts[index2 + 1]?.from).replaceAll("\n", " ").trim();
    const bare2 = index2 < cuts.length - 1 ? value.replace(/ [|·—–-]$/, "") : value;
    return {
      kind,
      label: text3.slice(from, to),
      text: [subject, bare2].filter(Boolean).join(": "),
      depth,
      bullet: false
    };
  });
  return parts.filter(({ kind, text: text4 }) => kind !== void 0 || /[\p{L}\p{N}]/u.test(text4));
}
function followsField(text3, index2) {
  return /[.!?]\n$/.test(text3.slice(Math.max(0, index2 - 2), index2)) || new RegExp("^\\p{Ll}[\\p{L} -]{1,40}:", "u").test(text3);
}
function isLabelTable({ columns, rows }) {
  return columns.length === 2 && rows.some(({ cells }) => /^\D+$/.test(cells[0] ?? "") && labelKind(cells[0] ?? ""));
}
function labelLines({ titles, rows }) {
  const header = labelKind(titles[0] ?? "") ? [titles] : [];
  return [...header, ...rows.map(({ cells }) => cells)].map(
    ([label = "", ...value]) => `**${label.replace(/[*:]/g, "")}:** ${value.join(" | ")}`
  );
}
function rowsAsItems({ rows }, depth) {
  return rows.map(({ cells }) => {
    const text3 = cells.filter((cell) => cell !== "" && !/^\d+$/.test(cell)).join(" \u2014 ");
    return { kind: void 0, label: "", text: text3, depth: depth + 1, bullet: true };
  });
}
function partsOfBlock(block, depth, before) {
  if (block.type === "paragraph") return splitParagraph(block.lines, depth);
  if (block.type === "quote") {
    const parts = partsOf(block.blocks, depth);
    return block.isCallout ? parts.map((part, index2) => ({ ...part, closes: index2 === parts.length - 1 })) : parts;
  }
  if (block.type === "table") {
    if (before?.kind === "alternative" && before.text === "") return rowsAsItems(block.table, before.depth);
    if (isLabelTable(block.table)) return splitParagraph(labelLines(block.table), depth);
    return [{ kind: void 0, label: "", text: unwrap([block]), depth, bullet: false }];
  }
  return block.items.flatMap(
    (item) => partsOf(item, depth + 1).map((part, index2) => ({ ...part, bullet: part.bullet || index2 === 0 }))
  );
}
function partsOf(blocks, depth = 0) {
  const parts = [];
  for (const block of blocks) for (const part of partsOfBlock(block, depth, parts.at(-1))) parts.push(part);
  return parts;
}

// src/memory/extract/decisions/decision-tables.ts
var CONS_COLUMN = /^(?:contras|desvantagens|cons|drawbacks)$/;
var PROS_COLUMN = /^(?:pros|vantagens)$/;
var NAME_COLUMN = /^(?:abordagem|solucao|nome|approach|solution|name)$/;
var CHOSEN_COLUMN = /^(?:chosen|selected|adopted|escolhid[ao])$/;
var VERDICT_COLUMN = /^(?:verdict|decision|status|outcome|result|veredito|decisao)$/;
var YES = /^[*\s]*(?:yes|sim|x|[✅✔✓])(?!\w)/iu;
var FAVOURABLE = /^\W*(?:[✅✔✓]|accepted\b|aceit[ao]\b|(?:yes|sim|use|use this|adopt|go|usar|adotar)[*_]*(?:$|[.,:;!]| [—–(-]))/iu;
function kindOf(column) {
  if (CONS_COLUMN.test(column)) return "rejection";
  return labelKind(column) ?? labelKind(column.split(" ")[0] ?? "");
}
function mendRow(written, width) {
  const cells = [];
  let spare = written.length - width;
  let inCode = false;
  for (const cell of written) {
    if (cells.length === width || inCode && spare-- > 0)
      cells[cells.length - 1] += inCode ? `|${cell}` : ` | ${cell}`;
    else cells.push(cell);
    if (cell.split("`").length % 2 === 0) inCode = !inCode;
  }
  return cells;
}
function textOf(cells, separator = " ") {
  return cells.flatMap(({ text: text3 }) => text3 || []).join(separator);
}
function alternativeIn(cells, main) {
  const marks = cells.filter(({ key, text: text3 }) => CHOSEN_COLUMN.test(key) && YES.test(text3));
  const reasons = cells.slice(main + 1).filter(({ key }) => !PROS_COLUMN.test(key) && !CHOSEN_COLUMN.test(key));
  const isTicked = cells.some(({ key, text: text3 }) => VERDICT_COLUMN.test(key) && FAVOURABLE.test(text3));
  const mark = marks.length > 0 || isTicked ? " (chosen)" : "";
  const alternative = { name: `${cells[main]?.text ?? ""}${mark}`, text: textOf(reasons, " \u2014 ") };
  const pros = textOf(cells.filter(({ key }) => PROS_COLUMN.test(key)));
  const cons = textOf(cells.filter(({ key }) => CONS_COLUMN.test(key)));
  const others = reasons.filter(({ key }) => !CONS_COLUMN.test(key));
  return pros || cons ? { ...alternative, weighing: { description: textOf(others, " \u2014 "), pros, cons } } : alternative;
}
function decisionIn(cells, main) {
  const ofKind = (...kinds) => cells.filter(({ kind: kind2 }) => kind2 && kinds.includes(kind2));
  const subject = textOf(cells.slice(0, main).filter(({ kind: kind2, key }) => key !== "" && (!kind2 || kind2 === "decision")));
  const others = cells.slice(main + 1).filter(({ kind: kind2, text: text4 }) => text4 && (!kind2 || kind2 === "decision"));
  const choice = [cells[main]?.text, ...others.map(({ title, text: text4 }) => `**${title.replaceAll("*", "")}:** ${text4}`)];
  const why = textOf(ofKind("context", "why"));
  const decision = { subject, choice: choice.join(" "), why, consequence: textOf(ofKind("consequence")) };
  const rivals = ofKind("alternative", "rejection");
  const kind = listKindOf(rivals[0]?.title ?? "", "displaced");
  const text3 = textOf(rivals, " \u2014 ");
  const texts = kind === "options" ? text3.split(/[,;] | \/ | vs\.? | or /) : [text3];
  const entries = texts.filter(Boolean).map((each) => ({ name: "", text: each }));
  return { decisions: [decision], lists: [{ kind, entries, decision }] };
}
function hasVerdicts({ columns, rows }) {
  const column = columns.findIndex((key) => /^(?:verdict|veredito)$/.test(key));
  return column > 0 && columns[0] !== "" && rows.some(({ cells }) => verdictIn(cells[column] ?? "") !== void 0);
}
function tableRecords(table, inAlternatives) {
  if (isLabelTable(table)) return void 0;
  const { columns, titles } = table;
  const kinds = columns.map((key) => inAlternatives && NAME_COLUMN.test(key) ? "alternative" : kindOf(key));
  const listsAlternatives = inAlternatives || !kinds.includes("decision") || /^(?:option|opcao)$/.test(columns[0] ?? "");
  const choice = columns.findIndex((key) => key === "choice" || key === "escolha");
  const names = hasVerdicts(table) ? Math.max(kinds.indexOf("alternative"), 0) : kinds.indexOf("alternative");
  const main = listsAlternatives ? names : Math.max(kinds.indexOf("decision"), choice);
  if (main < 0) return void 0;
  const rows = table.rows.map(
    (row) => mendRow(row.cells, columns.length).map((cell, column) => ({
      text: isUnfilled(cell) && !YES.test(cell) ? "" : cell.replace(/<br ?\/?>/gi, " "),
      kind: kinds[column],
      key: columns[column] ?? "",
      title: titles[column] ?? ""
    }))
  );
  const filled = rows.filter((cells) => cells[main]?.text);
  if (!listsAlternatives) return mergeChoices(filled.map((cells) => decisionIn(cells, main)));
  const reason = columns.findIndex((key) => labelKind(key) === "rejection");
  const explainsRejection = reason >= 0;
  const entries = filled.map((cells) => ({
    ...alternativeIn(cells, main),
    ...explainsRejection && !cells[reason]?.text && { isInDoubt: true }
  }));
  const kind = explainsRejection ? "rejected" : listKindOf(titles[main] ?? "", "alternatives");
  return mergeChoices([{ lists: [{ kind, entries }] }]);
}
function cellsUnder(table, title) {
  const column = table.columns.findIndex((key) => title.test(key));
  return table.rows.map(({ cells }) => cells[column] ?? "").filter((cell) => !isUnfilled(cell));
}
function prosAndCons(tables) {
  const under = (title) => joinItems(tables.flatMap((table) => cellsUnder(table, title)));
  return { pros: under(PROS_COLUMN), cons: under(CONS_COLUMN) };
}

// src/memory/extract/decisions/loose-decisions.ts
var OPENING2 = new RegExp("^(?:\\[!\\w+\\][+-]? (.{1,60})$|(?:\\*\\*|__)([^*_:]{1,120})(?::|\\*\\*|__)|[*_]?(\\p{Lu}[\\p{L}\\d -]{1,40})[*_]?:)", "u");
var MAY_HAVE_OPENING = /^(?!\|)[^:*_!]*[:*_!]/;
var DECIDED_ITEM = /^\[[xX]\] (?:\[\w+\])?\[Decision\] /;
function ownLines({ visible }, { start, ownEnd }) {
  return visible.slice(start - 1, ownEnd - 1);
}
function openingOf(line2) {
  if (/^>+ ?\[!decision\]/i.test(line2)) return "Decision";
  const [, callout, bold2, plain] = OPENING2.exec(withoutMarkers(line2)) ?? [];
  return callout ?? bold2 ?? plain ?? "";
}
var isDecisionLabel = remembered((opening) => {
  if (!MAY_BE_DECISION_LABEL.test(opening)) return false;
  return readLabel(opening)?.kind === "decision" && !/^(?:choice|escolha)\b/.test(keyOf(opening));
});
function hasDecisionLabel(document3, section) {
  return ownLines(document3, section).some((line2) => MAY_HAVE_OPENING.test(line2) && isDecisionLabel(openingOf(line2)));
}
function announcesDecisions(line2) {
  if (line2.length > 60 || !/decis/i.test(line2) || !/^(?:\*\*.*\*\*:?|.*:)$/.test(line2)) return false;
  const key = keyOf(line2).replace(/^\d+ /, "");
  if (OVERTURNED_DECISIONS.test(key)) return false;
  return (HEADINGS.decisions.includes(key) || QUALIFIED_DECISIONS.test(key)) && !UNSETTLED_WORDS.test(key);
}
var RUN_IN = new RegExp("^\\**((?:\\p{L}+ ){0,3}decis(?:ions|\xF5es))(?: \\([^()]{1,40}\\))?\\**:\\** (?=\\(1\\) )", "iu");
function runInDecisions(text3) {
  const [opening, label] = RUN_IN.exec(text3) ?? [];
  if (!opening || !announcesDecisions(`${label}:`)) return [];
  return text3.slice(`${opening}(1) `.length).split(/(?<=[.;]) \(\d{1,2}\) /);
}
function plainDecisions(choices) {
  return { decisions: choices.map((choice) => ({ subject: "", choice, why: "", consequence: "" })) };
}
function isDecisionHeader(line2) {
  if (!line2.startsWith("|") || line2.length > 200 || !/decis/i.test(line2)) return false;
  const cells = line2.split("|").map(keyOf);
  return cells.some((cell) => /^(?:decision|decisao)$/.test(cell)) && cells.some((cell) => labelKind(cell) === "why");
}
function choicesIn(block, before, line2) {
  if (block.type === "table") {
    return isDecisionHeader(`|${block.table.titles.join("|")}`) && tableRecords(block.table, false) || {};
  }
  if (block.type === "paragraph") return plainDecisions(runInDecisions(unwrap([block])));
  if (block.type !== "list") return {};
  const isAnnounced = before?.type === "paragraph" && announcesDecisions(before.lines.at(-1) ?? "");
  if (isAnnounced) return groupRecords(partsOf([block]), { subject: "", line: line2, counts: "bullets" });
  const decided = block.items.map(unwrap).filter((text3) => DECIDED_ITEM.test(text3));
  return plainDecisions(decided.map((text3) => text3.replace(DECIDED_ITEM, "")));
}
function isSignOfDecisions(line2) {
  if (line2 === "" || !/decis/iu.test(line2)) return false;
  return announcesDecisions(line2) || isDecisionHeader(line2) || line2.includes("[Decision] ") || RUN_IN.test(line2);
}
function hasSignOfDecisions(document3, section) {
  return ownLines(document3, section).some(isSignOfDecisions);
}
function readLooseDecisions(document3, section, spend) {
  if (!hasSignOfDecisions(document3, section)) return {};
  spend(section, section.ownEnd);
  const blocks = ownBlocks(document3, section);
  return mergeChoices(blocks.map((block, index2) => choicesIn(block, blocks[index2 - 1], section.line)));
}

// src/memory/extract/decisions/walk.ts
function headsDecision({ section, role }) {
  return role === "label" && labelKind(section.title) === "decision" && !/^(?:choice|escolha)$/.test(section.key);
}
function childrenOf({ children: sections }, headings) {
  const children = [];
  let taking;
  for (const section of sections) {
    const child = { section, role: roleOfHeading(section, headings) };
    const isReason = child.role === "label" && labelKind(section.title) === "why";
    const isFurtherPart = child.role === "alternatives" || child.role === "label" && !headsDecision(child);
    const last = children.at(-1);
    if (last?.role === "titled" && isReason && !taking) {
      taking = { ...last.section, children: [...last.section.children] };
      last.section = taking;
    }
    if (taking && isFurtherPart) {
      taking.children.push(section);
    } else {
      taking = void 0;
      children.push(child);
    }
  }
  return children;
}

// src/memory/extract/decisions/own-decisions.ts
function isGuidance(block, subject) {
  if (block.type !== "quote" || partsOf([block])[0]?.kind !== void 0) return false;
  return subject === "" && !block.isCallout || isInstruction(unwrap([block]));
}
function partsOfLabel(walk, section) {
  const kind = labelKind(section.title);
  walk.spend(section, section.ownEnd);
  const own4 = partsOf(ownBlocks(walk.document, section));
  const below = section.children.flatMap((child) => {
    const role = roleOfHeading(child, walk.headings);
    if (role === "label" || role === "alternatives") return partsOfLabel(walk, child);
    if (role === "aside") return [];
    walk.spend(child);
    const title = { kind: void 0, label: "", text: `${child.title}:`, depth: 0, bullet: false };
    return [title, ...partsOf([...readBlocks(walk.document, child)])];
  });
  return [
    { kind: kind ?? "alternative", label: `${section.title}:`, text: "", depth: 0, bullet: false },
    ...own4,
    ...below
  ];
}
function labelsAmong(children, { level }, document3) {
  const labels = children.filter(({ role }) => role === "label").map(({ section }) => section);
  const parts = labels.filter(({ title }) => labelKind(title) !== "alternative");
  if (level > 1) return parts;
  const own4 = parts.filter(({ key }) => !/^(?:why|motivation|motivacao|impact|impacto)$/.test(key));
  const givesReason = ({ title, start, end }) => labelKind(title) === "why" || labelKind(title) === "decision" && /\b(?:because|porque)\b/.test(document3.visible.slice(start - 1, end - 1).join(" "));
  return own4.some(givesReason) ? own4.filter(({ title }) => labelKind(title) !== "context") : own4;
}
function readOwn(walk, { section, children, hasLabel }, setting) {
  const { document: document3 } = walk;
  const isExpected = setting.counts !== "labelled";
  const hasLabelInText = isExpected || hasLabel;
  if (!hasLabelInText && !children.some(headsDecision)) return mergeChoices([]);
  if (hasLabelInText) walk.spend(section, section.ownEnd);
  const tables = [];
  const prose = (hasLabelInText ? ownBlocks(document3, section) : []).filter((block) => {
    const rows = isExpected && block.type === "table" && tableRecords(block.table, false);
    if (rows) tables.push(rows);
    return !rows && !isGuidance(block, setting.subject);
  });
  const takesLabels = isExpected || section.level > 1 || children.some(headsDecision);
  const labels = takesLabels ? labelsAmong(children, section, document3) : [];
  const parts = [...partsOf(prose), ...labels.flatMap((label) => partsOfLabel(walk, label))];
  return mergeChoices([groupRecords(parts, setting), ...tables]);
}

// src/memory/extract/options/alternatives.ts
var CONCLUSION = /^(?:decisao|decisao final|escolha|recomendacao|conclusao|decision|choice|recommendation|conclusion|decision outcome|(?:chosen|selected) (?:option|approach))$/;
var LEADING_LABEL = new RegExp("^(?:\\*\\*)?\\p{L}[\\p{L} ]{1,30}(?::\\*\\*|\\*\\*:|:) ", "u");
var GROUP = /^(?:rejected|rejeitadas|descartadas)$/;
function proseOf(block) {
  if (block.type === "table")
    return isLabelTable(block.table) ? [{ type: "paragraph", lines: labelLines(block.table) }] : [];
  return block.type === "quote" && isInstruction(unwrap([block])) ? [] : [block];
}
function fromSubsection(document3, section) {
  const blocks = [...readBlocks(document3, section)];
  const paragraphs = blocks.flatMap(proseOf);
  const isBlank = partsOf(paragraphs).every(({ text: text4 }) => isUnfilled(parseField(text4)?.value ?? text4));
  const prose = isBlank && verdictIn(unwrap(paragraphs)) !== "chosen" ? "" : unwrap(paragraphs);
  const { pros, cons } = prosAndCons(blocks.flatMap((block) => block.type === "table" ? block.table : []));
  const text3 = REJECTION_WORDS.test(keyOf(prose)) ? prose : `${prose} ${cons}`.trim();
  if (isUnnamed(section.title) && text3 === "") return [];
  const alternative = { name: section.title, text: text3 };
  return [pros || cons ? { ...alternative, weighing: { description: prose, pros, cons } } : alternative];
}
function roleOf(text3) {
  const lead = /^\*\*([^*]+)\*\*/.exec(text3)?.[1];
  const written = lead?.replace(/:.*/, "") ?? /^[^:]{1,60}(?=:)/.exec(text3)?.[0] ?? "";
  const kind = readLabel(written)?.kind;
  if (kind === "alternative") return "opens";
  if (CONCLUSION.test(keyOf(written)) && !verdictIn(text3)) return "concludes";
  if (labelKind(written) || DETAIL_LABELS.test(keyOf(written))) return "continues";
  return lead ? "opens" : "prose";
}
function passagesOf2(lines) {
  const passages = [];
  for (const line2 of lines) {
    const last = passages.at(-1);
    if (last && !(roleOf(line2) === "opens" && NUMBERED.test(line2.slice(0, 20)))) last.push(line2);
    else passages.push([line2]);
  }
  return passages.map((passage) => passage.join(" "));
}
function addText(alternative, text3) {
  alternative.text += ` ${text3}`;
  if (alternative.weighing) alternative.weighing.description += ` ${text3}`;
}
function addWeighing(alternative, table) {
  const { pros, cons } = prosAndCons([table]);
  if (pros || cons) alternative.weighing ??= { description: alternative.text, pros, cons };
  alternative.text = `${alternative.text} ${cons}`.trimEnd();
}
function fromBlocks(blocks) {
  const listing = { entries: [], conclusions: [] };
  let last;
  const add = (text3, role) => {
    last = { name: "", text: text3 };
    listing[role === "concludes" ? "conclusions" : "entries"].push(last);
    return last;
  };
  let open;
  for (const block of blocks) {
    if (block.type === "table") {
      for (const { kind, entries } of tableRecords(block.table, true)?.lists ?? []) {
        for (const entry of entries) listing.entries.push(entry);
        if (kind !== "alternatives") listing.kind = kind;
      }
      if (open) addWeighing(open, block.table);
    } else if (block.type === "paragraph") {
      for (const text3 of passagesOf2(block.lines)) {
        const role = roleOf(text3);
        const rejects = role === "prose" && !open && !text3.endsWith(":") && REJECTION_WORDS.test(keyOf(text3));
        if (role === "opens" || role === "concludes" || rejects) open = add(text3, role);
        else if (open) addText(open, text3);
      }
    } else if (open) {
      addText(open, unwrap([block]));
    } else if (block.type === "list") {
      for (const text3 of block.items.map(unwrap)) {
        if (last && roleOf(text3) === "continues") last.text += ` ${text3}`;
        else add(text3, roleOf(text3));
      }
    }
  }
  const isFilled = ({ name, text: text3 }) => name !== "" || !isUnfilled(parseField(text3)?.value || text3);
  return { ...listing, entries: listing.entries.filter(isFilled), conclusions: listing.conclusions.filter(isFilled) };
}
function readListing(document3, section) {
  const listing = fromBlocks(ownBlocks(document3, section));
  for (const child of section.children) {
    if (ASIDE_HEADINGS.test(child.key)) continue;
    const isGroup = GROUP.test(child.key) || HEADINGS.alternatives.includes(child.key) || PROS_AND_CONS.test(child.key);
    const isConclusion = CONCLUSION.test(child.key);
    const entries = isGroup ? readListing(document3, child).entries : fromSubsection(document3, child);
    for (const entry of entries) {
      if (isConclusion) listing.conclusions.push({ name: "", text: entry.text });
      else listing.entries.push(entry);
    }
  }
  return listing;
}
function readAlternatives(document3, section) {
  const { entries, conclusions, kind: tableKind } = readListing(document3, section);
  const decisions = conclusions.filter(({ text: text3 }) => text3 !== "").map(({ text: text3 }) => ({ subject: "", choice: text3.replace(LEADING_LABEL, ""), why: "", consequence: "" }));
  const headingKind = listKindOf(section.title, "alternatives");
  const kind = headingKind === "rejected" ? headingKind : tableKind ?? headingKind;
  return { decisions, lists: [{ kind, entries, decision: decisions[0] }], emptyLabels: [] };
}

// src/memory/extract/options/option-sections.ts
var DRAWBACK = /^(?:bad|con|cons|ruim)\b/;
function weighed(document3, section) {
  const items = [...readBlocks(document3, section)].flatMap((block) => block.type === "list" ? block.items : []);
  const drawbacks = items.map(unwrap).filter((text3) => DRAWBACK.test(keyOf(text3.slice(0, 20))));
  return drawbacks.length > 0 ? [{ name: section.title, text: joinItems(drawbacks) }] : fromSubsection(document3, section);
}
function entryFor(list2, { name }) {
  const same = list2.entries.find((entry) => keyOf(nameOf(entry)) === keyOf(nameOf({ name, text: "" })));
  const heading = { subject: "", choice: `"${name}"`, why: "", consequence: "" };
  const quoted = list2.entries.find((entry) => keyOf(entry.name || entry.text) === keyOf(name));
  return quoted ?? same ?? namedBy(heading, list2.entries, false).picked[0];
}
function addProsAndCons(document3, section, list2) {
  const listed2 = { ...list2, entries: list2.entries.slice(0, 200) };
  for (const option of section.children.flatMap((child) => weighed(document3, child))) {
    const entry = entryFor(listed2, option);
    if (!entry) list2.entries.push(option);
    else if (entry.name) entry.text = `${entry.text} ${option.text}`.trim();
    else Object.assign(entry, { name: entry.text, text: option.text });
  }
}
function readOptions(document3, sections) {
  const kinds = sections.map(({ title }) => listKindOf(title.split(/[:(—–]/, 1)[0] ?? "", "alternatives"));
  const [kind = "options"] = kinds.every((each) => each === kinds[0]) ? kinds : [];
  return { kind, entries: sections.flatMap((section) => fromSubsection(document3, section)) };
}

// src/memory/extract/decisions/section-lists.ts
function readLists(walk, children, stated, isExpected) {
  const { document: document3 } = walk;
  const hasDecision = isExpected || stated.length > 0;
  const found = [];
  let latest;
  let decisionsBefore = 0;
  const decisionFor = ({ kind }) => {
    if (stated.length === 1) return stated[0];
    if (children.filter(headsDecision).length !== stated.length) return void 0;
    return stated[kind === "options" ? decisionsBefore : Math.max(decisionsBefore - 1, 0)];
  };
  const firstDecision = children.find((child) => headsDecision(child) || ["decisions", "titled"].includes(child.role));
  const add = (choices, { line: line2 }) => {
    for (const list2 of choices.lists ?? []) {
      if (list2.kind === "alternatives" && line2 < (firstDecision?.section.line ?? 0)) list2.kind = "options";
      list2.decision ??= decisionFor(list2);
    }
    latest = choices.lists?.[0];
    found.push(choices);
  };
  const options = children.filter(({ role }) => role === "option").map(({ section }) => section);
  for (const child of children) {
    const { section, role } = child;
    const isBareOptions = role === "label" && hasDecision && labelKind(section.title) === "alternative";
    if (headsDecision(child)) decisionsBefore++;
    if (role === "alternatives" || isBareOptions) {
      walk.spend(section);
      add(readAlternatives(document3, section), section);
    } else if (section === options[0] && (hasDecision || options.length > 1)) {
      for (const option of options) walk.spend(option);
      add({ lists: [readOptions(document3, options)] }, section);
    } else if (role === "prosAndCons") {
      walk.spend(section);
      if (!latest) add({ lists: [{ kind: "options", entries: [] }] }, section);
      if (latest) addProsAndCons(document3, section, latest);
    }
  }
  return mergeChoices(found);
}

// src/memory/extract/decisions/settle.ts
var MAX_COMPARED = 200;
function asDecision({ name, text: text3, weighing }) {
  if (weighing) return { subject: name, choice: weighing.description, why: weighing.pros, consequence: weighing.cons };
  return { subject: name, choice: text3, why: "", consequence: "" };
}
function absorb(decision, option) {
  decision.option ??= nameOf(option);
  if (!spellsOut(decision, option)) decision.choice += ` **Chosen option:** ${option.name || option.text}`;
  const { choice: text3, why: pros } = asDecision(option);
  if (decision.why === "") decision.why = [verdictIn(text3) === "chosen" ? text3 : "", pros].filter(Boolean).join(" \u2014 ");
}
function outcomeOf({ kind, entries, decision }, decisions) {
  const open = kind === "rejected" ? [] : entries.slice(0, MAX_COMPARED);
  const sole = decisions.length === 1 ? decisions[0] : void 0;
  const candidates = decision ? [decision] : decisions.slice(0, MAX_COMPARED);
  if (open.every(saysRejected)) return { picked: [], alike: [], decision: decision ?? sole };
  const isStrict = kind === "displaced" || kind === "alternatives" && !decision && !sole;
  const outcomes = candidates.map((candidate) => {
    const { picked, alike: alike2 } = namedBy(candidate, open, isStrict);
    return { picked: picked.filter((entry) => !saysRejected(entry)), alike: alike2, decision: candidate };
  });
  const picking = outcomes.filter(({ picked }) => picked.length > 0);
  const [first] = picking;
  if (first && picking.every(({ picked }) => picked[0] === first.picked[0])) return first;
  const alike = outcomes.flatMap((outcome) => [...outcome.picked, ...outcome.alike]);
  return { picked: [], alike, decision: decision ?? sole };
}
function settleList(list2, stated, decisions) {
  const marked = list2.entries.filter(isChosen);
  const outcome = marked.length > 0 ? { picked: marked, alike: [], decision: list2.decision } : outcomeOf(list2, stated);
  let { decision } = outcome;
  for (const option of outcome.picked) {
    if (decision && (marked.length === 0 || spellsOut(decision, option))) {
      absorb(decision, option);
      continue;
    }
    const own4 = { ...asDecision(option), option: nameOf(option) };
    decisions.push(own4);
    decision ??= own4;
  }
  const winnerIsElsewhere = decision !== void 0 && list2.kind !== "options";
  const hasWinner = outcome.picked.length > 0 || winnerIsElsewhere;
  const [picked, alike] = [new Set(outcome.picked), new Set(outcome.alike)];
  return list2.entries.filter((entry) => !picked.has(entry)).map((entry) => {
    const isInDoubt = alike.has(entry) || soundsFavoured(entry);
    const isAmongLosers = list2.kind === "rejected" || hasWinner && !isInDoubt;
    const hasLost = saysRejected(entry) || !entry.isInDoubt && isAmongLosers;
    return { ...entry, verdict: hasLost ? "rejected" : "considered", decision };
  });
}
function asAlternative({ subject, choice, why, status }, verdict) {
  const text3 = [choice, why].filter(Boolean).join(" ");
  const missingStatus = status && !text3.includes(status) ? ` **Status:** ${status}` : "";
  return { name: subject, text: `${text3}${missingStatus}`.trim(), verdict, decision: void 0 };
}
function settle({ decisions: written, lists, emptyLabels }) {
  const overturned = /* @__PURE__ */ new Map();
  for (const decision of written) {
    const verdict = overturnedAs(decision);
    if (verdict) overturned.set(decision, asAlternative(decision, verdict));
  }
  const stated = written.filter((decision) => !overturned.has(decision));
  const decisions = [...stated];
  const alternatives = lists.flatMap(
    (list2) => overturned.has(list2.decision) ? list2.entries.map((entry) => ({ ...entry, verdict: "considered", decision: void 0 })) : settleList(list2, stated, decisions)
  );
  return { decisions, alternatives: [...overturned.values(), ...alternatives], emptyLabels };
}

// src/memory/extract/decisions/decisions.ts
function settingOf({ section, role }, parent) {
  const { title, line: line2, level } = section;
  if (role === "decisions") {
    return { subject: "", line: line2, counts: keysOf(section).includes(LOCKED_DECISIONS) ? "paragraphs" : "bullets" };
  }
  const isExpected = role === "titled" || role === "topic" && parent !== "labelled";
  return { subject: level > 1 ? title : "", line: line2, counts: isExpected ? "bullets" : "labelled" };
}
function readSection(walk, { section, role }, setting) {
  const isExpected = setting.counts !== "labelled";
  const hasLabel = hasDecisionLabel(walk.document, section);
  const isPlainLeaf = !isExpected && !hasLabel && section.children.length === 0;
  if (isPlainLeaf && !hasSignOfDecisions(walk.document, section)) return mergeChoices([]);
  const children = childrenOf(section, walk.headings);
  const own4 = readOwn(walk, { section, children, hasLabel }, setting);
  const isQuestion = section.title.endsWith("?");
  const isLabelled = hasLabel || children.some(headsDecision);
  const hasOptions = children.some((child) => child.role === "option" || child.role === "alternatives");
  if (isQuestion && hasOptions && !isLabelled) own4.decisions.length = 0;
  const statesItself = role === "titled" && !isQuestion && !section.key.endsWith("decision");
  if (statesItself && !isLabelled && own4.decisions.length + own4.lists.length === 0) {
    own4.decisions.push({ subject: section.title, choice: "", why: "", consequence: "" });
  }
  const [sole] = own4.decisions.length === 1 ? own4.decisions : [];
  for (const list2 of own4.lists) list2.decision ??= sole;
  const lists = readLists(walk, children, own4.decisions, isExpected);
  const isRecord = role === "titled" || setting.subject !== "" && isLabelled;
  const below = children.filter((child) => isWalked(child, own4)).map((child) => readSection(walk, child, settingOf(child, isRecord ? "labelled" : setting.counts)));
  const loose = isExpected && setting.subject === "" ? {} : readLooseDecisions(walk.document, section, walk.spend);
  const all2 = mergeChoices([own4, loose, lists, ...below]);
  const status = all2.decisions.length > 0 && own4.decisions.length <= 1 ? statusOf(walk.document, section) : void 0;
  if (status && isOverturnedStatus(status)) for (const decision of all2.decisions) decision.status ??= status;
  return all2;
}
function isWalked(child, own4) {
  if (child.role === "label") return own4.decisions.length + own4.emptyLabels.length === 0 && !headsDecision(child);
  return ["decisions", "titled", "topic", "aside"].includes(child.role);
}
function wholeFile(document3) {
  const { sections, frontMatter, end } = document3;
  const children = sections.filter(({ parent }) => parent === void 0);
  const range = { line: 1, start: frontMatter?.end ?? 1, end, ownEnd: sections[0]?.line ?? end };
  return { level: 0, title: "", key: "", ...range, parent: void 0, children };
}
function newWalk(document3, headings) {
  return { document: document3, headings, spend: copyLimit(document3) };
}
function extractDecisions(document3, headings) {
  const file = { section: wholeFile(document3), role: "topic" };
  return settle(readSection(newWalk(document3, headings), file, settingOf(file, "labelled")));
}
function extractLockedDecisions(document3, headings) {
  const walk = newWalk(document3, headings);
  const isLocked = (section) => !!section && keysOf(section).includes(LOCKED_DECISIONS);
  const locked = document3.sections.filter((section) => isLocked(section) && !isLocked(section.parent));
  const children = locked.map((section) => ({ section, role: "decisions" }));
  return settle(mergeChoices(children.map((child) => readSection(walk, child, settingOf(child, "labelled")))));
}

// src/memory/extract/decisions/stand-ins.ts
var LOCAL_RULE = /^(?:RULE|REGRA)-[A-Z\d]+(?:-\d+)?\b/i;
var TEXT_COLUMN = /^(?:descri\w+|text|texto|rule|regra|details?|detalhes?|statement|rationale|why|motivo)\b/;
var MAX_SECTIONS = 200;
var MAX_SECTION_LINES = 200;
function bare(text3) {
  return text3.replace(/^[*[`]+([\w-]+)[*\]`]+/, "$1").replace(/^\*\*([^*]+)\*\*/, "$1");
}
function blocksOf(epic, start, end) {
  return [...readBlocks(epic, { start, end: Math.min(end, start + MAX_SECTION_LINES) })];
}
function asRule(opening, text3) {
  const id = LOCAL_RULE.exec(opening)?.[0];
  if (!id) return [];
  const title = opening.slice(id.length).replace(/^[\s:.—–-]+/, "");
  return [{ id, title, text: isUnfilled(text3.slice(0, 200)) ? "" : text3 }];
}
function rulesInTables(epic) {
  return readTables(epic).flatMap(
    ({ columns, rows }) => rows.flatMap(({ cells }) => {
      const texts = cells.filter(
        (_, column) => column > 1 && TEXT_COLUMN.test(columns[column] ?? columns.at(-1) ?? "")
      );
      return asRule(`${bare(cells[0] ?? "")} ${cells[1] ?? ""}`, texts.join(" | ").replace(/<br ?\/?>/gi, " "));
    })
  );
}
function rulesInHeadings(epic) {
  const sections = epic.sections.filter(({ title }) => LOCAL_RULE.test(title)).slice(0, MAX_SECTIONS);
  return sections.flatMap(({ title, start, ownEnd }) => asRule(title, unwrap(blocksOf(epic, start, ownEnd))));
}
function rulesInLists(epic) {
  return readListItems(epic).flatMap(({ text: text3 }) => asRule(bare(text3), ""));
}
function localRules(epic) {
  if (!epic.visible.some((line2) => /(?:RULE|REGRA)-/i.test(line2))) return [];
  for (const find of [rulesInTables, rulesInHeadings, rulesInLists]) {
    const found = find(epic);
    const firstOfEachId = new Map(found.toReversed().map((rule) => [rule.id, rule]));
    if (found.length > 0) return found.filter((rule) => firstOfEachId.get(rule.id) === rule);
  }
  return [];
}
function itemsOf(blocks) {
  const lists = blocks.filter((block) => block.type === "list");
  if (lists.length > 0) return lists.flatMap(({ items }) => items.map(unwrap));
  return blocks.filter(({ type }) => type === "paragraph").map((block) => unwrap([block]));
}
function labelledScope(epic, { start, ownEnd }) {
  const isLabel = (line2) => OUT_OF_SCOPE.test(keyOf(line2.slice(0, 30))) && !!parseField(line2);
  const offset = epic.visible.slice(start - 1, ownEnd - 1).findIndex((line2) => /scop|goal|objet/i.test(line2) && isLabel(line2));
  if (offset < 0) return [];
  const [label, next] = blocksOf(epic, start + offset, ownEnd);
  const value = label?.type === "paragraph" ? parseField(label.lines.join(" "))?.value : void 0;
  if (value) return [value];
  return value === "" && next?.type === "list" ? itemsOf([next]) : [];
}
function outOfScope(epic) {
  const items = epic.sections.slice(0, MAX_SECTIONS).flatMap((section) => {
    const isTitled = OUT_OF_SCOPE.test(section.key);
    return isTitled ? itemsOf(blocksOf(epic, section.start, section.ownEnd)) : labelledScope(epic, section);
  });
  return items.filter((item) => !isUnfilled(item));
}

// src/memory/content/links.ts
import { posix as posix10 } from "node:path";
function listed(label, items) {
  return items.length > 0 ? [`${label}: ${items.join(", ")}`] : [];
}
function storyFileName({ document: document3 }) {
  return posix10.basename(document3.path, ".md").normalize("NFC");
}
function fileLink(path, base) {
  return linkTo(posix10.basename(path).normalize("NFC"), path, base);
}
async function adrLinks({ findAdrs, base }, numbers) {
  const lines = /* @__PURE__ */ new Set();
  for (const digits of numbers.toSorted((a, b) => Number(a) - Number(b))) {
    const adrs = await findAdrs(digits);
    if (adrs.length === 0) lines.add(`${adrName(digits)} (no file found)`);
    for (const { path, title, status } of adrs) {
      lines.add(`${linkTo(adrName(digits), path, base)}${title && `: ${title}`}${status && ` (${status})`}`);
    }
  }
  return [...lines];
}
async function existingPlans({ files }, { trackers }, epicFile) {
  const paths = trackers.map(({ path }) => path).filter((path) => path !== epicFile);
  const kinds = await Promise.all(paths.map((path) => files.kind(path)));
  return paths.filter((_, index2) => kinds[index2] !== void 0);
}
async function collectLinks(extractor, epic, sources) {
  const { base } = extractor;
  const { others, stories } = sources;
  const file = (path) => fileLink(path, base);
  const trackers = await existingPlans(extractor, epic, sources.document.path);
  const pullRequests = /* @__PURE__ */ new Map();
  for (const [number, url] of sources.reports.flatMap((report) => [...pullRequestsIn(report)])) {
    pullRequests.set(number, url ?? pullRequests.get(number));
  }
  const folder = sources.reportsFolder ? [linkTo("reports/", `${sources.reportsFolder}/`, base)] : [];
  return {
    epic: [
      `Epic: ${file(sources.document.path)}`,
      ...listed(epic.layout && epic.layout !== "tracker" ? "Plan" : "Tracker", trackers.map(file)),
      ...listed(
        "Also read",
        others.map(({ path }) => file(path))
      )
    ],
    adrs: await adrLinks(extractor, sources.adrNumbers),
    stories: listed(
      "Stories",
      stories.map((story) => linkTo(storyFileName(story), story.document.path, base))
    ),
    pullRequests: listed(
      "PRs",
      [...pullRequests].sort(([a], [b]) => a - b).map(([number, url]) => url ? `[#${number}](${url})` : `#${number}`)
    ),
    reports: listed("Reports", [...sources.reports.map(({ path }) => file(path)), ...folder]),
    rest: []
  };
}

// src/memory/content/items-of-epic.ts
var Collector = class {
  constructor(extractor, mayLeaveOut) {
    this.extractor = extractor;
    this.mayLeaveOut = mayLeaveOut;
  }
  extractor;
  mayLeaveOut;
  items = {
    decisions: [],
    alternatives: [],
    localRules: [],
    recordCount: 0,
    requiredRecords: 0,
    unread: [],
    warnings: []
  };
  /** Each line with its links moved, for `settled` to wait for. */
  moves = [];
  read(document3, extract, story = "") {
    try {
      this.addRecords(document3, extract(document3, this.extractor.headings), story);
    } catch (error) {
      const isTooLong = error instanceof EpicycleError && error.code === "MEMORY_SUMMARY_TOO_LONG";
      if (!isTooLong || !this.mayLeaveOut) throw error;
      this.items.unread.push(document3.path);
    }
  }
  addRules(document3) {
    for (const { id, title, text: text3 } of localRules(document3)) {
      const wording = { text: [`**${id}** ${title}`, text3].filter(Boolean).join(" \u2014 "), name: title, isPattern: false };
      this.items.localRules.push(this.item(document3, wording, this.items.recordCount++));
    }
  }
  addOutOfScope(document3) {
    for (const text3 of outOfScope(document3)) {
      const wording = alternativeItem({ name: "", text: text3, verdict: "out of scope", decision: void 0 }, "");
      this.items.alternatives.push(this.item(document3, wording, this.items.recordCount++));
    }
  }
  async settled() {
    await Promise.all(this.moves);
    const { decisions, alternatives } = this.items;
    return { ...this.items, decisions: distinct(decisions), alternatives: distinct(alternatives) };
  }
  addRecords(document3, records, story) {
    const { items } = this;
    const numbers = new Map(records.decisions.map((decision) => [decision, items.recordCount++]));
    for (const [decision, record] of numbers) {
      items.decisions.push(this.item(document3, decisionItem(decision, story), record));
    }
    for (const alternative of records.alternatives) {
      const record = (alternative.decision && numbers.get(alternative.decision)) ?? items.recordCount++;
      items.alternatives.push(this.item(document3, alternativeItem(alternative, story), record));
    }
    for (const line2 of new Set(records.emptyLabels)) {
      const warning = `a decision label under ${document3.path}:${line2} has no text, so it gave no decision`;
      items.warnings.push(warning);
      items.emptyLabel ??= warning;
    }
  }
  item(document3, { text: text3, name, isPattern }, record) {
    const item = { text: text3, name, isPattern, record, source: document3.path };
    const { files, base } = this.extractor;
    const move = async () => {
      item.text = await moveLinks(files, text3, document3.path, base);
      item.name = await moveLinks(files, name, document3.path, base);
    };
    if (text3.includes("](")) this.moves.push(move());
    return item;
  }
};
function collectItems(extractor, { documents, stories, isNamed: isNamed2 }) {
  const collector = new Collector(extractor, isNamed2);
  const { items } = collector;
  const [epic, ...others] = documents;
  collector.read(epic, extractDecisions);
  const epicHasDecisions = items.decisions.length > 0;
  const epicHasRecords = items.recordCount > 0;
  for (const document3 of others) collector.read(document3, extractDecisions);
  for (const story of stories) {
    if (!epicHasDecisions) collector.read(story.document, extractDecisions, storyFileName(story));
    else if (story.tracked) collector.read(story.document, extractLockedDecisions, storyFileName(story));
  }
  const hasRecords = items.recordCount > 0;
  items.requiredRecords = isNamed2 ? 0 : items.recordCount;
  if (!epicHasDecisions) collector.addRules(epic);
  if (!isNamed2 && !epicHasRecords) collector.addOutOfScope(epic);
  if (isNamed2 && !hasRecords) for (const document3 of documents) collector.addOutOfScope(document3);
  return collector.settled();
}

// src/memory/content/content.ts
function outcomeOf2(reports, base) {
  const finished = reports.find((report) => !reportSaysUnfinished(report));
  if (!finished) return "outcome: pending";
  const verdict = hypothesisVerdict(finished);
  return `outcome: completed${verdict ? `, hypothesis ${verdict}` : ""} (${linkTo("report", finished.path, base)})`;
}
function warningsFor(epic, documents) {
  const [first, ...others] = epic.folders;
  const unclosed = documents.flatMap(
    ({ path, unclosed: unclosed2 }) => unclosed2 ? `the ${unclosed2.kind} at ${path}:${unclosed2.line} is never closed, so the rest of that file was not read` : []
  );
  return [
    ...others.length > 0 ? [`${epic.id} has several folders: read ${first}, not ${others.join(", ")}`] : [],
    ...unclosed
  ];
}
async function whyOf({ files, headings, base }, epic, documents) {
  for (const document3 of documents) {
    const isTracker = document3.path === epic.trackers[0]?.path;
    const mayOpenWithIt = document3 === documents[0] && (isNamed(epic.id) || isTracker);
    const why = extractWhy(document3, headings) ?? (mayOpenWithIt ? openingParagraph(document3) : void 0);
    if (why) return [await moveLinks(files, why, document3.path, base)];
  }
  return [];
}
function archiveDate({ trackers: [plan] }) {
  const date = plan?.isArchived ? posix11.basename(plan.folder).slice(0, 10) : "";
  return isCalendarDate(date) ? date : void 0;
}
function shortIds(items) {
  return sortedUnique(items.map(({ name }) => shortId(redactSecrets(name))).filter(Boolean));
}
async function extractContent(extractor, epic) {
  const { files, headings, base } = extractor;
  const plain = (saved) => plainForm(saved, extractor.labels);
  const sources = await readSources(files, epic);
  const document3 = plain(sources.document);
  const companions = (await readCompanions(epic, sources)).map(plain);
  const stories = (await readStories(files, epic, sources)).map((story) => ({
    ...story,
    document: plain(story.document)
  }));
  const documents = [document3, ...companions];
  const { title, slug } = identify(epic, document3);
  const items = await collectItems(extractor, { documents, stories, isNamed: isNamed(epic.id) });
  const patterns = patternsAmong(items.decisions);
  const antiPatterns = antiPatternsAmong(items.alternatives);
  const copied = (text3) => moveLinks(files, text3, document3.path, base);
  const decisionsHeading = document3.sections.find(({ key }) => headings.decisions.includes(key));
  const adrNumbers = adrNumbersIn(document3);
  const capabilities = await Promise.all(stories.map((story) => capabilitiesIn(story.document)));
  return redactedContent({
    ...items,
    epicId: epic.id,
    source: document3.path,
    decisionsLine: (decisionsHeading ?? document3.sections[0])?.line ?? 1,
    title: await copied(title),
    slug,
    date: newest([newestDateField([document3, ...sources.reports]), archiveDate(epic)]),
    why: await whyOf(extractor, epic, documents),
    hypotheses: await Promise.all(extractHypotheses(document3, headings).filter(Boolean).map(copied)),
    outcome: outcomeOf2(sources.reports, base),
    patterns,
    antiPatterns,
    links: await collectLinks(extractor, epic, { ...sources, others: companions, stories, adrNumbers }),
    lists: {
      tags: matchTags(extractor.catalog, [title, slug], document3, headings),
      "capabilities-affected": sortedUnique(capabilities.flat()),
      "rules-affected": rulesIn(document3),
      "adrs-referenced": sortedUnique(adrNumbers.map(adrName)),
      "patterns-introduced": shortIds(patterns),
      "antipatterns-rejected": shortIds(antiPatterns),
      "dependencies-of": dependenciesIn(document3, "prerequisites", epic.id),
      "dependencies-for": dependenciesIn(document3, "dependants", epic.id)
    },
    warnings: [...warningsFor(epic, [...documents, ...stories.map((story) => story.document)]), ...items.warnings]
  });
}

// src/memory/index/index-update.ts
var import_yaml4 = __toESM(require_dist(), 1);
var EMPTY_INDEX = 'schemaVersion: "1.0"\nentries: []\n';
function yamlName(name) {
  const readsAsText = /^[a-zA-Z]/.test(name) && !/^(?:null|true|false|yes|no|on|off)$/.test(name);
  return readsAsText ? name : JSON.stringify(name);
}
function fieldsOf(update) {
  return [
    ["epic-id", yamlName(update.epicId)],
    ["slug", yamlName(update.slug)],
    ["summary-path", summaryName(update.epicId)],
    ["summary-version", JSON.stringify(update.summaryVersion)],
    ["indexable", "true"],
    ["archived", "false"],
    ["superseded-by", "null"],
    ["created", JSON.stringify(update.created)],
    ["last-updated", JSON.stringify(update.lastUpdated)]
  ];
}
var KEPT_KEYS = /* @__PURE__ */ new Set(["epic-id", "indexable", "archived", "superseded-by"]);
var insert = (at, text3) => ({ from: at, to: at, text: text3 });
function lineStart(text3, offset) {
  let start = offset;
  while (start > 0 && !"\r\n".includes(text3[start - 1] ?? "")) start--;
  return start;
}
function lineEnd(text3, offset) {
  let end = offset;
  while (end < text3.length && !"\r\n".includes(text3[end] ?? "")) end++;
  return end;
}
function endOf(text3, node2) {
  let end = node2.range[1];
  while (end > node2.range[0] && /\s/.test(text3[end - 1] ?? "")) end--;
  return lineEnd(text3, end);
}
function changeEntry({ text: text3 }, { node: node2 }, update) {
  const indent = " ".repeat(node2.range[0] - lineStart(text3, node2.range[0]));
  return fieldsOf(update).flatMap(([key, yaml]) => {
    if (KEPT_KEYS.has(key)) return [];
    const value = node2.items.find((pair) => (0, import_yaml4.isScalar)(pair.key) && pair.key.value === key)?.value;
    if (!value)
      return [
        node2.flow ? insert(node2.range[0] + 1, `${key}: ${yaml}, `) : insert(endOf(text3, node2), `
${indent}${key}: ${yaml}`)
      ];
    if ((0, import_yaml4.isScalar)(value) && String(value.value) === yaml.replaceAll('"', "")) return [];
    const [from, to] = value.range;
    const gap = text3[from - 1] === ":" ? " " : "";
    return [{ from, to, text: `${gap}${yaml}${text3[to] === "#" ? " " : ""}` }];
  });
}
function blockEntry(update, dash) {
  return fieldsOf(update).map(([key, yaml], index2) => `
${index2 === 0 ? dash : " ".repeat(dash.length)}${key}: ${yaml}`).join("");
}
function entriesPair({ document: { contents } }) {
  return (0, import_yaml4.isMap)(contents) ? contents.items.find(({ key }) => (0, import_yaml4.isScalar)(key) && key.value === "entries") : void 0;
}
function startList(index2, updates) {
  const { text: text3, document: document3 } = index2;
  const entries = updates.map((update) => blockEntry(update, "  - ")).join("\n");
  const pair = entriesPair(index2);
  if (!pair) {
    const opening = `${text3 === "" || /[\r\n]$/.test(text3) ? "" : "\n"}${document3.contents ? "" : 'schemaVersion: "1.0"\n'}`;
    return [insert(text3.length, `${opening}entries:${entries}
`)];
  }
  const afterColon = text3.indexOf(":", pair.key.range[1]) + 1;
  const [from, to] = pair.value?.range ?? [0, 0];
  const valueEnd = to > from ? to : afterColon;
  return [{ from: afterColon, to: valueEnd, text: "" }, insert(lineEnd(text3, valueEnd), entries)];
}
function addEntries(index2, updates) {
  const { text: text3, list: list2, entries } = index2;
  const [first, second] = entries;
  if (!list2 || !first) return updates.length > 0 ? startList(index2, updates) : [];
  const dashAt = text3.lastIndexOf("-", first.node.range[0] - 1);
  const dash = `${" ".repeat(dashAt - lineStart(text3, dashAt))}- `;
  const between = second ? text3.slice(endOf(text3, first.node), second.node.range[0]) : "\n\n";
  const gap = /\n[ \r]*\n/.test(between) ? "\n" : "";
  return updates.map((update) => {
    const previous2 = entries.findLast(({ epicId }) => compareEpicIds(epicId, update.epicId) < 0);
    if (list2.flow) {
      const flow3 = `{${fieldsOf(update).map((field) => field.join(": ")).join(", ")}}`;
      return previous2 ? insert(previous2.node.range[1], `, ${flow3}`) : insert(first.node.range[0], `${flow3}, `);
    }
    if (previous2) return insert(endOf(text3, previous2.node), gap + blockEntry(update, dash));
    return insert(lineEnd(text3, entriesPair(index2)?.key.range[1] ?? 0), blockEntry(update, dash) + gap);
  });
}
function updateIndex(index2, updates) {
  const existing = new Map(index2.entries.toReversed().map((entry) => [entry.epicId, entry]));
  const added = updates.filter(({ epicId }) => !existing.has(epicId)).sort((a, b) => compareEpicIds(a.epicId, b.epicId));
  const changes = updates.flatMap((update) => {
    const entry = existing.get(update.epicId);
    return entry ? changeEntry(index2, entry, update) : [];
  });
  const splices = [...changes, ...addEntries(index2, added)].sort((a, b) => a.from - b.from);
  if (splices.length === 0) return void 0;
  const lineEnding2 = /\r\n|\r|\n/.exec(index2.text)?.[0] ?? "\n";
  let text3 = "";
  let done = 0;
  for (const splice2 of splices) {
    text3 += index2.text.slice(done, splice2.from) + splice2.text.replaceAll("\n", lineEnding2);
    done = splice2.to;
  }
  const bytes = encode({ text: text3 + index2.text.slice(done), encoding: index2.encoding });
  if (!readsBack(bytes, index2, added.length)) {
    throw inputError({
      code: "BAD_INDEX",
      message: "the index is laid out in a way that cannot be edited in place",
      fix: "Write `entries:` as a plain list with one `key: value` per line.",
      file: index2.path
    });
  }
  return bytes;
}
function readsBack(bytes, before, added) {
  try {
    if (!isWithinLimits(bytes, Buffer.from(bytes).toString())) return false;
    const entries = plainEntries(Buffer.from(bytes).toString(), before.path) ?? parseIndex(bytes, before.path).entries;
    return entries.length === before.entries.length + added;
  } catch {
    return false;
  }
}

// src/memory/summary/fit.ts
function lineCount(text3) {
  return text3.split("\n").length - 1;
}
function withRecords(content3, kept, base) {
  const isKept = ({ record }) => record < kept;
  const dropped = [...content3.decisions, ...content3.alternatives, ...content3.localRules].filter(
    (item) => !isKept(item)
  );
  const amount = new Set(dropped.map(({ record }) => record)).size;
  const paths = /* @__PURE__ */ new Set([...dropped.map(({ source }) => source), ...content3.unread]);
  const files = [...paths].map((path) => fileLink(path, base)).join(", ");
  const what = content3.unread.length > 0 ? "more records" : count(amount, "more record");
  return {
    ...content3,
    decisions: content3.decisions.filter(isKept),
    localRules: content3.localRules.filter(isKept),
    alternatives: content3.alternatives.filter(isKept),
    patterns: content3.patterns.filter(isKept),
    antiPatterns: content3.antiPatterns.filter(isKept),
    links: { ...content3.links, rest: files ? [`Left out for length: ${what}, in ${files}`] : [] }
  };
}
function withListsFolded(content3) {
  const folded = (lines, separator) => lines.length > 0 ? [lines.join(separator)] : [];
  return {
    ...content3,
    hypotheses: folded(content3.hypotheses, " "),
    links: { ...content3.links, adrs: folded(content3.links.adrs, "; ") }
  };
}
function fitToLimit({ template, base }, whole) {
  const fits = (content4) => {
    const { text: text3 } = renderSummary(template, content4, NEW_ENTRY_FLAGS, { created: null, lastUpdated: null });
    return lineCount(text3) <= MAX_SUMMARY_LINES;
  };
  const content3 = isNamed(whole.epicId) ? withListsFolded(whole) : whole;
  let [low, high] = [content3.requiredRecords, content3.recordCount];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(withRecords(content3, middle, base))) low = middle;
    else high = middle - 1;
  }
  return withRecords(content3, low, base);
}

// src/memory/summary/compose.ts
var DECISION_EXAMPLE = `Add a section like this one to the epic:

  ## Decision Rationale

  **Decision:** what was chosen.
  **Rationale:** why.
  **Alternative rejected:** what was not chosen, and why.
  **Consequence:** what follows from it.

A tracked story's \`## Locked Decisions\` count too.`;
function adviceFor(epicId, { configOnly }) {
  const otherwise = configOnly ? `If the epic decided nothing, add ${epicId} to the list \`memory.exempt\` in ${CONFIG_PATH}.` : "For an old epic, use `epicycle retro-seed` or --allow-legacy-fallback.";
  return `${DECISION_EXAMPLE} ${otherwise}`;
}
function requireDecisions(content3, settings) {
  const { decisions, epicId, source, decisionsLine, emptyLabel } = content3;
  if (decisions.length > 0) return;
  const message = `${epicId} records no decision, in the epic or in its stories${emptyLabel ? ` (${emptyLabel})` : ""}`;
  const fix = adviceFor(epicId, settings);
  throw memoryError("EXTRACTION_FAILED", { message, fix, file: source, line: decisionsLine });
}
function checkLength(text3, { epicId, source }) {
  const lines = lineCount(text3);
  if (lines <= MAX_SUMMARY_LINES) return;
  const sections = text3.split(/^## /m).slice(1).map((section) => section.split("\n"));
  const [longest] = sections.sort((a, b) => b.length - a.length);
  throw memoryError("MEMORY_SUMMARY_TOO_LONG", {
    message: `the summary of ${epicId} would have ${lines} lines, over the limit of ${MAX_SUMMARY_LINES}; its longest section is "${longest?.[0]}"`,
    fix: "Merge or remove entries of that kind in the epic, or split the epic. A summary is never cut short.",
    file: source
  });
}
function checkSchema(format, { frontMatter }, { epicId, source }) {
  const problems = schemaProblems(format.validatorFor(epicId), {
    ...format.template.frontMatter.toJS(),
    ...frontMatter
  });
  if (problems.length === 0) return;
  throw memoryError("SCHEMA_VIOLATION", {
    message: `the front matter of ${epicId} fails its schema: ${problems.map(({ message }) => message).join("; ")}`,
    fix: "Correct the value where it comes from: the epic, its entry in the index, the template or the tag catalog.",
    file: source
  });
}
function withDates(format, content3, { stored, entry }, runDate) {
  const render = (dates2) => renderSummary(format.template, content3, entry ?? NEW_ENTRY_FLAGS, dates2);
  const knownUpdates = [stored?.lastUpdated, validDate(entry?.lastUpdated)];
  const asStored = stored && render(stored);
  if (stored && asStored?.text === stored.text) {
    return { summary: asStored, isCurrent: true, created: stored.created, lastUpdated: newest(knownUpdates) };
  }
  const today = runDate ?? content3.date;
  const created = stored?.created ?? validDate(entry?.created) ?? today;
  const dates = { created, lastUpdated: newest([...knownUpdates, created, today]) };
  return { summary: render(dates), isCurrent: false, ...dates };
}
function composeSummary(format, content3, existing, runDate) {
  let dated = withDates(format, content3, existing, runDate);
  const mustShorten = content3.unread.length > 0 || lineCount(dated.summary.text) > MAX_SUMMARY_LINES;
  if (mustShorten) dated = withDates(format, fitToLimit(format, content3), existing, runDate);
  const { summary, isCurrent, created, lastUpdated } = dated;
  checkLength(summary.text, content3);
  checkSchema(format, summary, content3);
  const { epicId, slug } = content3;
  return {
    text: summary.text,
    changed: !isCurrent,
    entry: {
      epicId,
      slug,
      summaryVersion: format.template.version,
      created: validDate(existing.entry?.created) ?? created,
      lastUpdated
    }
  };
}

// src/memory/versions.ts
function versionMismatch(format, what, version, file, line2) {
  return memoryError("TEMPLATE_VERSION_MISMATCH", {
    message: `${format.template.path} has summary-version ${format.template.version}, but ${what} has ${version}`,
    fix: "Run `epicycle retro-seed --regenerate` to bring every summary to one version.",
    file,
    line: line2
  });
}
async function findOutdatedEntry(format, settings, index2) {
  const others = index2.entries.filter(
    ({ summaryVersion }) => summaryVersion && summaryVersion !== format.template.version
  );
  const epics = others.length > 0 ? await listEpics(format.files, settings) : [];
  for (const entry of others) {
    const epic = epics.find(({ id }) => id === entry.epicId);
    if (!epic) continue;
    try {
      await readSources(format.files, epic);
      if ((await readExisting(format.files, settings.outDir, epic.id, entry)).stored?.origin === "refined") continue;
      return versionMismatch(format, `the entry of ${epic.id}`, entry.summaryVersion ?? "", index2.path, entry.line);
    } catch (error) {
      if (!isEpicFault(error)) throw error;
    }
  }
  return void 0;
}

// src/memory/plan.ts
async function planEpic({ format, settings, options, contents }, epic, existing, outdated) {
  const { stored } = existing;
  if (stored?.origin === "refined" || stored?.origin === "foreign" && !options.replaceForeign) {
    const { path: path2, origin, markerLine } = stored;
    return { outcome: { epicId: epic.id, summaryPath: path2, status: "kept", origin, markerLine } };
  }
  if (!options.regenerate && stored?.version && stored.version !== format.template.version) {
    throw versionMismatch(format, "the stored summary", stored.version, stored.path);
  }
  if (outdated) throw outdated;
  const content3 = contents.get(epic.id) ?? await extractContent(format, epic);
  contents.set(epic.id, content3);
  if (!options.allowLegacyFallback && !isNamed(epic.id)) requireDecisions(content3, settings);
  const { text: text3, changed, entry } = composeSummary(format, content3, existing, settings.date);
  const path = summaryPath(settings.outDir, epic.id);
  const status = stored?.path !== path ? "created" : changed ? "updated" : "unchanged";
  const warnings = [...content3.warnings];
  if (stored?.origin === "foreign") warnings.push(`this replaces ${stored.path}, which Epicycle did not generate`);
  const usedFallback = content3.decisions.length === 0;
  return { outcome: { epicId: epic.id, summaryPath: path, status, text: text3, usedFallback, warnings }, entry };
}
function requireKnownSuccessor(index2, entry) {
  const successor = entry?.supersededBy;
  if (!successor || !isNamed(successor) || index2.entries.some(({ epicId }) => epicId === successor)) return;
  throw memoryError("SCHEMA_VIOLATION", {
    message: `the \`superseded-by\` of ${entry.epicId} is ${successor}, which is neither an id such as EPIC-0061 nor a name in the index`,
    fix: "Name the epic that replaced it, or write null.",
    file: index2.path,
    line: entry.line
  });
}
function planOf(planned, index2) {
  const outcomes = planned.map(({ outcome }) => outcome);
  const edits = outcomes.flatMap(
    (outcome) => outcome.status === "created" || outcome.status === "updated" ? { path: outcome.summaryPath, bytes: Buffer.from(outcome.text) } : []
  );
  const entries = planned.flatMap(({ entry }) => entry ?? []);
  const bytes = updateIndex(index2, entries);
  return { outcomes, edits: bytes ? [...edits, { path: index2.path, bytes }] : edits };
}
async function createPlanner(files, settings, epics, options = {}) {
  const { outDir } = settings;
  const planning = {
    format: await loadSummaryFormat(files, settings),
    settings,
    options,
    contents: /* @__PURE__ */ new Map()
  };
  return async (stored) => {
    const index2 = await readIndex(stored, outDir) ?? parseIndex(Buffer.from(EMPTY_INDEX), indexPath(outDir));
    const entries = new Map(index2.entries.toReversed().map((entry) => [entry.epicId, entry]));
    const outdated = options.regenerate ? void 0 : await findOutdatedEntry(planning.format, settings, index2);
    const planned = [];
    for (const [done, epic] of epics.entries()) {
      if (!planning.contents.has(epic.id)) options.onProgress?.(done, epics.length, epic.id);
      try {
        const existing = await readExisting(stored, outDir, epic.id, entries.get(epic.id));
        const result = await planEpic(planning, epic, existing, outdated);
        if (result.entry) requireKnownSuccessor(index2, existing.entry);
        planned.push(result);
      } catch (error) {
        if (!isEpicFault(error)) throw error;
        planned.push({
          outcome: { epicId: epic.id, summaryPath: summaryPath(outDir, epic.id), status: "failed", error }
        });
      }
    }
    return planOf(planned, index2);
  };
}
async function planSummaries(files, settings, epics, options) {
  return (await createPlanner(files, settings, epics, options))(files);
}

export {
  ok,
  asciiAlpha,
  asciiAlphanumeric,
  asciiControl,
  asciiPunctuation,
  markdownLineEnding,
  markdownLineEndingOrSpace,
  markdownSpace,
  unicodePunctuation,
  unicodeWhitespace,
  normalizeIdentifier,
  classifyCharacter,
  htmlBlockNames,
  htmlRawNames,
  toString,
  splice,
  combineExtensions,
  resolveAll,
  factorySpace,
  blankLine,
  remarkParse,
  unified,
  readSources,
  readStories,
  isComplete,
  EMPTY_INDEX,
  loadSummaryFormat,
  whereEpicsAre,
  listEpics,
  maySeedUnasked,
  isExempt,
  findEpic,
  findTypedEpic,
  createPlanner,
  planSummaries
};
