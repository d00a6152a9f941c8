import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  valuesOf
} from "./chunk-BPWD5IZX.mjs";
import {
  MAX_LOG_ENTRIES,
  loadTracker,
  logTooLong,
  refuseConflictMarkers,
  trackerFinder
} from "./chunk-YGGBLI6I.mjs";
import {
  headerOf,
  parseMarkdown,
  sourceText,
  titleKey
} from "./chunk-W63VXXFG.mjs";
import {
  outsideRoot
} from "./chunk-ICXLLAFM.mjs";
import {
  epicsNeeded,
  resolveDependencies,
  resolveStory,
  selectorOf
} from "./chunk-2L6XAPVA.mjs";
import {
  listed,
  unresolved
} from "./chunk-DCXOPRQK.mjs";
import {
  PLANS,
  STATUSES,
  leadingValue,
  planLabel,
  readPlan,
  readStatus,
  statusLabel
} from "./chunk-C5DNLAW5.mjs";
import {
  LineKind,
  expandTabs,
  indentOf,
  maskCodeSpans
} from "./chunk-KJL7DGM2.mjs";
import {
  fieldAt,
  parseField,
  plainValue,
  readFields,
  undecorated,
  withoutMarkers
} from "./chunk-ZRHB6BDG.mjs";
import {
  keyOf,
  shellQuote
} from "./chunk-6EPU66XF.mjs";

// src/tracker/story-sections.ts
var RUNTIME_SECTIONS = [
  "Active Claim",
  "Progress Log",
  "Session Handoff",
  "Review Log",
  "PR Tracking"
];
var PLACEHOLDER = new RegExp(
  `^(?:${[
    "none|nothing|n a|empty|tbd|unclaimed|nenhuma?|vazio|not (?:yet )?(?:started|claimed|reviewed|opened)",
    "no (?:entries|(?:active )?claim|(?:progress|(?:session )?handoff|reviews?|pr)(?: entries)?)(?: (?:recorded|logged|opened))?"
  ].join("|")})?(?: ?yet)?$`
);
var SLOT = /^(?:<[^<>:]*>|\{\{[^{}]*\}\}|[_*(]{1,2}(?:to be )?(?:populated|filled(?: in)?|written) (?:by|when|during|once) .*[_*)]\.?)$/i;
function isPlaceholder(text) {
  return text.length < 200 && (PLACEHOLDER.test(keyOf(text)) || SLOT.test(text.trim()));
}
function hasTitle({ key, title }, wanted) {
  return key === wanted || key.startsWith(wanted) && titleKey(title.split(/ \(| [-–—] /, 1)[0] ?? "") === wanted;
}
function sectionsTitled({ document }, title) {
  const wanted = titleKey(title);
  const matches = document.sections.filter(
    (section, index) => hasTitle(section, wanted) && (index > 0 || section.level > 1)
  );
  const level = matches.reduce((highest, section) => Math.min(highest, section.level), 6);
  return matches.filter((section) => section.level === level);
}
function findSections(story, title) {
  return sectionsTitled(story, title).map((section) => {
    const { line, start, end } = section;
    return { title: section.title, line, start, end, text: sourceText(story.document, section) };
  });
}
function findSection(story, ...titles) {
  return titles.flatMap((title) => findSections(story, title))[0];
}
function findProofMatrix(story) {
  return findSection(story, "Acceptance Proof Matrix", "Proof Matrix", "Verification");
}
function hasContent({ document }, range) {
  for (let index = range.start - 1; index < range.end - 1; index++) {
    const kind = document.kinds[index];
    if (kind === LineKind.code) return true;
    if (kind !== LineKind.text || document.kinds[index + 1] === LineKind.tableDelimiter) continue;
    const line = document.visible[index] ?? "";
    const text = parseField(line)?.value ?? withoutMarkers(line);
    if (!isPlaceholder(text) || /^\W*\d{4}-/.test(line)) return true;
  }
  return false;
}
function startedSections(story) {
  return RUNTIME_SECTIONS.flatMap((title) => {
    const section = sectionsTitled(story, title).find((candidate) => hasContent(story, candidate));
    return section ? [{ title, line: section.line }] : [];
  });
}

// src/tracker/runtime-sections.ts
var PR_STATUSES = ["open", "changes_requested", "approved", "merged", "closed"];
function readLabelled(story, title) {
  const section = findSections(story, title).findLast((candidate) => hasContent(story, candidate));
  if (!section) return void 0;
  const fields = readFields(story.document, section);
  const field = (...keys) => fields.findLast(({ key }) => keys.includes(key));
  const values = (...keys) => {
    const found = field(...keys);
    return found ? valuesOf(story.document, found, section) : [];
  };
  return { section, field, values, plain: (...keys) => plainValue(values(...keys)[0]?.text ?? "") || void 0 };
}
function readWorktree({ text, line }) {
  const [, name, rest = text] = /^[*`]*([^\s:=*`/\\]+)[*`]*(?::[*]* +| ?= ?)(.+)$/.exec(text) ?? [];
  const path = /^`([^`]+)`/.exec(rest)?.[1] ?? plainValue(rest.replace(/ \([^()]*\)$/, ""));
  return { name: name ?? path.split(/[/\\]/).findLast(Boolean) ?? path, path, line };
}
function readActiveClaim(story) {
  const claim = readLabelled(story, "Active Claim");
  if (!claim) return void 0;
  const targets = claim.values("main tree targets", "main tree target").flatMap(
    ({ text }) => plainValue(text).replace(/\([^()]*\)/g, "").split(",")
  );
  return {
    ...claim.section,
    claimedAt: claim.plain("claimed at"),
    claimedBy: claim.plain("claimed by"),
    scope: claim.values("scope")[0]?.text,
    worktrees: [...claim.values("worktrees"), ...claim.values("worktree")].map(readWorktree).filter(({ path }) => path === "." || !isPlaceholder(path)),
    mainTreeTargets: targets.map((name) => name.trim()).filter((name) => !isPlaceholder(name))
  };
}
function readSessionHandoff(story) {
  const handoff = readLabelled(story, "Session Handoff");
  return handoff && {
    ...handoff.section,
    status: handoff.plain("status"),
    whatChanged: handoff.values("what changed"),
    testsRun: handoff.values("tests run"),
    remainingWork: handoff.values("remaining work"),
    nextStep: handoff.values("exact next step", "next step")
  };
}
function readPrTracking(story) {
  const tracking = readLabelled(story, "PR Tracking");
  return tracking && {
    ...tracking.section,
    url: /https?:\/\/[^\s<>()[\]]+/.exec(tracking.plain("pr url") ?? "")?.[0],
    status: leadingValue(tracking.plain("pr status") ?? tracking.plain("status") ?? "", PR_STATUSES),
    statusLine: (tracking.field("pr status") ?? tracking.field("status"))?.line
  };
}

// src/tracker/gate.ts
import { posix } from "node:path";

// src/tracker/drift.ts
function storyDrift(row, { header, path: file, document }) {
  const drift = [];
  const { status, plan } = header;
  if (status && row.status && readStatus(status.text) !== row.status) {
    const message = `The story's header says Status "${status.text}", but the tracker says ${row.status}`;
    drift.push({ message, file, line: status.line });
  }
  if (plan && row.plan && (readPlan(plan.text) ?? readPlan(`plan ${plan.text}`)) !== row.plan) {
    const message = `The story's header says Plan "${plan.text}", but the tracker says ${row.plan}`;
    drift.push({ message, file, line: plan.line });
  }
  if (document.unclosed) {
    const message = `The story's ${document.unclosed.kind} is never closed, and hides the rest of the file`;
    drift.push({ message, file, line: document.unclosed.line });
  }
  return drift;
}
function planDrift({ path: file }, { approval, openFinding, laterEdit }) {
  if (openFinding) {
    const message = "The tracker says PLAN APPROVED, but a plan review has findings that no later entry addresses";
    return [{ message, file, line: openFinding.line }];
  }
  if (!approval || !laterEdit) return [];
  return [
    { message: `The plan was edited after its last approval on line ${approval.line}`, file, line: laterEdit.line }
  ];
}
function dependencyDrift(tracker, row, dependencies) {
  return dependencies.filter(({ rows }) => rows.length === 0).map(({ text }) => ({
    message: `Step ${row.step} depends on "${text}", which cannot be found`,
    file: tracker.path,
    line: row.line
  }));
}

// src/tracker/place.ts
function formatPlace({ file, line }) {
  return `${file}:${line}`;
}

// src/tracker/log-ranges.ts
var OWN_SECTIONS = [...RUNTIME_SECTIONS, "Plan Review Log"].map(titleKey);
var STARTS_WITH_DATE = /^(?:\d{1,9}[.)] )?\W{0,12}\d{4}-\d\d-\d\d/;
function detailsStarts({ visible }) {
  const blocks = [];
  const open = [];
  for (let index = 0; index < visible.length; index++) {
    const text = visible[index] ?? "";
    if (!text.includes("<")) continue;
    for (const [, closing] of maskCodeSpans(text).matchAll(/<(\/?)details\b/gi)) {
      const start = closing ? open.pop() : void 0;
      if (!closing) open.push(index + 1);
      if (start === void 0) continue;
      while ((blocks.at(-1)?.start ?? 0) >= start) blocks.pop();
      blocks.push({ start, end: index + 2 });
    }
  }
  if (blocks.length === 0) return [];
  const starts = new Uint32Array(visible.length + 2);
  for (const { start, end } of blocks) starts.fill(start, start, end);
  return starts;
}
function logEnd(document, log, from, details) {
  for (let index = from + 1; ; index++) {
    const next = document.sections[index];
    if (!next) return document.end;
    const isPasted = (details[next.line] ?? 0) > log.line && !OWN_SECTIONS.some((key) => hasTitle(next, key));
    if (next.level <= log.level && !isPasted) return next.line;
  }
}
function splitEntries(document, log, details) {
  const entries = [];
  let current;
  let underDatedHeading = false;
  for (let line = log.start; line < log.end; line++) {
    const isHeading = document.kinds[line - 1] === LineKind.heading && document.depths[line - 1] === 0;
    if (!isHeading && document.itemDepths[line - 1] !== 1) continue;
    const text = document.visible[line - 1] ?? "";
    const isDated = isHeading ? /\d{4}-\d\d-\d\d/.test(text) : STARTS_WITH_DATE.test(text);
    const isIndented = indentOf(text) > indentOf(document.visible[(current?.start ?? line) - 1] ?? "");
    const isPart = details[line] || !isHeading && (underDatedHeading || isIndented);
    if (current && !isDated && isPart) continue;
    if (current) current.end = line;
    current = isHeading && !isDated ? void 0 : { start: line, end: log.end };
    if (current && entries.push(current) > MAX_LOG_ENTRIES) throw logTooLong(document.path, line);
    underDatedHeading = isHeading && isDated;
  }
  return entries;
}
function entryRanges(story, title) {
  const { document } = story;
  const logs = new Set(sectionsTitled(story, title));
  if (logs.size === 0) return [];
  const details = detailsStarts(document);
  const ranges = document.sections.flatMap(
    (log, index) => logs.has(log) ? splitEntries(document, { start: log.start, end: logEnd(document, log, index, details) }, details) : []
  );
  return ranges.map(({ start, end }) => ({ start, end, isFolded: (line) => (details[line] ?? 0) > start }));
}

// src/tracker/own-fields.ts
var NAMES_EARLIER = /^(?:previous|prior|earlier|original|last|superseded)\b/;
function indentAt({ visible }, { line }) {
  return indentOf(expandTabs(visible[line - 1] ?? ""));
}
function withoutCited(document, fields, entry) {
  let citing;
  return fields.filter((field) => {
    if (citing && indentAt(document, field) > indentAt(document, citing)) return false;
    citing = field.line > entry.start && NAMES_EARLIER.test(field.key) ? field : void 0;
    return true;
  });
}

// src/tracker/timestamps.ts
var TIMESTAMP = /(?<!\d)(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(?:Z| ?UTC| ?([+-]\d\d):?(\d\d))?)?/i;
var TIMESTAMPS = new RegExp(TIMESTAMP, "gi");
function toTimestamp(match) {
  if (!match) return void 0;
  const [text, date, clock = "00:00", hours, minutes] = match;
  const time = Date.parse(`${date}T${clock}${hours ? `${hours}:${minutes}` : "Z"}`);
  return Number.isNaN(time) ? void 0 : { text, time };
}
function firstTimestamp(text) {
  return toTimestamp(TIMESTAMP.exec(text));
}
function findTimestamps(text) {
  return [...text.matchAll(TIMESTAMPS)].flatMap((match) => toTimestamp(match) ?? []);
}
function chronological(entries) {
  const times = entries.map(({ time }) => time).filter((time) => time !== void 0);
  const steps = times.slice(1).map((time, index) => time - (times[index] ?? time));
  const newestFirst = steps.some((step) => step < 0) && !steps.some((step) => step > 0);
  let above = times[0] ?? 0;
  const placed = entries.map((entry) => {
    above = entry.time ?? above;
    return { entry, time: above };
  });
  if (newestFirst) placed.reverse();
  return placed.sort((a, b) => a.time - b.time).map(({ entry }) => entry);
}

// src/tracker/verdict.ts
var SPELLINGS = [
  [
    "request_changes",
    "request(?:ed|s)? changes?|changes (?:requested|required|needed)|needs changes|not (?:yet )?approved?|rejected"
  ],
  ["not_reviewable", "not reviewable"],
  ["blocked", "blocked"],
  ["approve", "approved?"]
];
var LEADING = SPELLINGS.map(([verdict, words]) => ({ verdict, pattern: new RegExp(`^(?:${words})(?: |$)`) }));
var ANY_VERDICT = new RegExp(
  `\\b(?:${SPELLINGS.map(([, words]) => words.replaceAll(" ", "[ _-]")).join("|")})\\b(?!-)`,
  "gi"
);
var QUALIFIER = /^(?:locally|partial(?:ly)?|provisional(?:ly)?|tentative(?:ly)?|in (?:part|principle)|only|but|except|after(?! (?:a )?(?:re |second )?review)|when|for local|revoked|withdrawn|superseded|with (?:\w+ )?(?:conditions?|changes|reservations)|(?:or )?(?:request changes|not reviewable|blocked))\b/;
var CONDITION = /^(?:(?:but|only|and) )*(?:only after|only when|if|once|unless|until|provided|assuming|as long as|on condition)\b/;
var STILL_OPEN = /\b(?:pending|awaiting|conditional(?:ly)?|contingent|subject to|still (?:red|failing|fails|required|needed))\b/;
var SETTLED = /\b(?:are|is|were|was|been)(?: now| all)? (?:closed|resolved|addressed|fixed)\b/;
var NEGATION = /\b(?:no|not|nothing|none|without|zero)\b/;
var MAX_VERDICT_LENGTH = 500;
function isConditional(text, afterVerdict) {
  const sentences = text.replace(/\bpending[-_]\w/g, "").split(/[.!] /);
  const clausesOf = (sentence) => sentence.split(/[,;:(–—]| - /).map(keyOf);
  const leavesOpen = (clause) => {
    const open = STILL_OPEN.exec(clause);
    if (!open || NEGATION.test(clause.slice(0, open.index))) return false;
    return open[0] !== "pending" || !/\b(?:all|the) $/.test(clause.slice(0, open.index)) || !SETTLED.test(clause);
  };
  const first = clausesOf(sentences[0] ?? "");
  const continues = keyOf(sentences[0] ?? "").includes(" ");
  return continues && (QUALIFIER.test(afterVerdict) || CONDITION.test(afterVerdict)) || first.some((clause) => CONDITION.test(clause)) || sentences.flatMap(clausesOf).some(leavesOpen);
}
function readVerdict(value) {
  const text = undecorated(value.slice(0, MAX_VERDICT_LENGTH)).trim();
  const words = keyOf(text);
  const found = LEADING.find(({ pattern }) => pattern.test(words));
  if (found?.verdict !== "approve") return found?.verdict;
  if (!words.includes(" ")) return text.includes("?") ? void 0 : "approve";
  return isConditional(text, words.replace(found.pattern, "")) || /^[^ ]*\?/.test(text) ? void 0 : "approve";
}
function withholdsApproval(value) {
  const words = keyOf(undecorated(value.slice(0, MAX_VERDICT_LENGTH)));
  return LEADING.some(({ pattern }) => pattern.test(words)) && readVerdict(value) !== "approve";
}
var CONDITION_BULLET = /^(?:(?:but )?only (?:if|once|after|when)|provided that|on condition|conditional|subject to|pending)\b/;
function opensCondition(text) {
  return CONDITION_BULLET.test(keyOf(text.slice(0, MAX_VERDICT_LENGTH)));
}
var INTRODUCTION = /(?:^|review|verdict|decision|plan|[:,;(–—→>.-])$/i;
var HEDGE = /\b(?:not|cannot|never|be|being|until|once|if|when|after|before|previously|was|conditionally|partially|partly)\b|n't\b/i;
var SEQUEL = /^(?:$| ?[^\p{L} ]| (?:\w+ly|by|with|without|on|in|at|for|as|after|and|but|because|due|since|if|once|until|unless|when|pending|subject|except|again|via|from)\b)/iu;
var EARLIER = /\b(?:previous|prior|earlier|original|last) (?:verdict|decision|review)\W{0,3}$/i;
function verdictInHeadline(headline) {
  const text = headline.slice(0, MAX_VERDICT_LENGTH).replace(/[*`]/g, "");
  for (const { 0: word, index } of text.matchAll(ANY_VERDICT)) {
    const before = text.slice(0, index).trimEnd();
    const standsOut = word === word.toUpperCase() || word.includes("_");
    if (/\w-$/.test(text.slice(0, index))) continue;
    if (EARLIER.test(before) || !standsOut && !SEQUEL.test(text.slice(index + word.length))) continue;
    if (INTRODUCTION.test(before) || standsOut && !HEDGE.test(before.split(/[:;–—]/).at(-1) ?? ""))
      return text.slice(index);
  }
  return void 0;
}

// src/tracker/logs.ts
var LABELS = {
  verdict: /^(?:(?:plan|review|plan review|final|overall) )?(?:decision|verdict)(?: (?:round |pass )?\d+)?$/,
  /** These hold a verdict only when their value reads as one. */
  outcome: /^(?:review )?(?:outcome|result)$/,
  riskLenses: /^(?:risk lenses (?:reviewed|activated)|activated risk lenses)$/,
  findingClosure: /^(?:prior )?finding closure$/,
  keyFindings: /^(?:key )?findings$/
};
var NEXT_LABEL = /(?<=[.;|]) (?=\*{0,2}(?:Decision|Verdict|Risk lenses (?:reviewed|activated)|Finding closure|Prior finding closure)\*{0,2}:)/;
var PLAN_LABEL = /^plan (?:decision|verdict)\b/;
var PLAN_APPROVED = /\bplan[ :*`]{1,6}approved\b/gi;
var NO_EVIDENCE = /^(?:|required|pending|tbd|todo|(?:required|pending) (?:before|for|until|on)\b.*)$/;
function asEvidence(values) {
  const text = values.map((value) => value.text).join("; ");
  return NO_EVIDENCE.test(keyOf(text)) || /^(?:<[^<>]*>|\{\{[^{}]*\}\})$/.test(plainValue(text)) ? void 0 : text;
}
function runOnFields({ visible, itemDepths }, { start, end }) {
  const fields = [];
  for (let line = start; line < end && visible[line - 1] && (line === start || !itemDepths[line - 1]); line++) {
    for (const piece of visible[line - 1]?.split(NEXT_LABEL).slice(1) ?? []) {
      const field = parseField(piece);
      if (field) fields.push(fieldAt(field, line));
    }
  }
  return fields;
}
function statedAt(document, field, range) {
  const [value, ...below] = valuesOf(document, field, range);
  const condition = below.find(({ text }) => opensCondition(text));
  return value && (condition ? `${value.text}; ${condition.text}` : value.text);
}
function labelledVerdict(document, fields, range) {
  const [first, ...later] = fields.filter(({ key }) => LABELS.verdict.test(key));
  if (!first) return void 0;
  const stated = statedAt(document, first, range);
  if (later.length === 0 || readVerdict(stated ?? "") !== "approve") return stated;
  const rivals = later.filter((field) => indentAt(document, field) <= indentAt(document, first));
  const texts = rivals.map((field) => field.value || (statedAt(document, field, range) ?? ""));
  return texts.find(withholdsApproval) ?? stated;
}
function readHead(document, range, title) {
  const firstLine = withoutMarkers(document.visible[range.start - 1] ?? "");
  const timestamp = firstTimestamp(firstLine);
  const headline = (timestamp ? firstLine.replace(timestamp.text, "") : firstLine).replace(/^(?:\*{4}|`{2}|\[\]|[\s:–—-])+/, "").trim();
  return { range, title, headline, timestamp: timestamp?.text, time: timestamp?.time };
}
function readLogHeads(story, title) {
  return entryRanges(story, title).map((range) => readHead(story.document, range, title));
}
function readEntry({ document }, { range, title, headline, timestamp, time }) {
  const fields = readFields(document, range);
  const ofWork = title === "Review Log";
  const uncited = withoutCited(document, fields, range).filter(({ key }) => !(ofWork && PLAN_LABEL.test(key)));
  const own = [...uncited.filter(({ line }) => !range.isFolded(line)), ...runOnFields(document, range)];
  const ownFirst = own.concat(uncited);
  const values = (label) => {
    const field = ownFirst.find(({ key }) => label.test(key));
    return field ? valuesOf(document, field, range) : [];
  };
  const statedVerdict = labelledVerdict(document, own, range) ?? verdictInHeadline(ofWork ? headline.replace(PLAN_APPROVED, "plan") : headline) ?? own.find(({ key, value }) => LABELS.outcome.test(key) && readVerdict(value))?.value ?? values(LABELS.verdict)[0]?.text;
  const riskLenses = asEvidence(values(LABELS.riskLenses));
  const findingClosure = asEvidence(values(LABELS.findingClosure));
  return {
    start: range.start,
    end: range.end,
    line: range.start,
    text: sourceText(document, range),
    headline,
    timestamp,
    time,
    verdict: statedVerdict === void 0 ? void 0 : readVerdict(statedVerdict),
    statedVerdict,
    riskLenses,
    findingClosure,
    hasRiskEvidence: riskLenses !== void 0 && findingClosure !== void 0,
    keyFindings: values(LABELS.keyFindings).filter(({ text }) => !isPlaceholder(text)),
    fields
  };
}
function readLog(story, title) {
  return readLogHeads(story, title).map((head) => readEntry(story, head)).filter((entry) => entry.timestamp || entry.text.includes("\n") || !isPlaceholder(entry.headline));
}
function newestReview(story) {
  return chronological(readLog(story, "Review Log")).findLast((entry) => entry.statedVerdict !== void 0);
}
function approvesWithEvidence(entry) {
  return entry?.verdict === "approve" && entry.hasRiskEvidence;
}

// src/tracker/plan-review.ts
var FEEDBACK = /^(?:plan )?(?:review )?feedback addressed\b/;
var EDIT = /\b(?:edit(?:ed)?|updated?|revis(?:ed|ion)|amend(?:ed|ment)|rewritten|changed|replanned)\b/;
var AUTHOR = /^(?:[([][^()[\]]{1,60}[)\]]|\S{1,40}(?::| [-–—])) /;
var isFeedback = ({ headline }) => FEEDBACK.test(keyOf(headline)) || FEEDBACK.test(keyOf(headline.replace(AUTHOR, "")));
var dayOf = (timestamp) => timestamp.slice(0, 10);
var isDateAlone = ({ text }) => text === dayOf(text);
function namedReviews(feedback, reviewDays) {
  const labelled = feedback.fields.filter(({ key }) => key.startsWith("original")).flatMap(({ value }) => findTimestamps(value));
  if (labelled.length > 0) return labelled;
  return findTimestamps(feedback.text).slice(feedback.timestamp ? 1 : 0).filter((timestamp) => !isDateAlone(timestamp) || reviewDays.has(timestamp.text));
}
function newestOpenFinding(newestFirst, reviewDays) {
  const addressed = /* @__PURE__ */ new Set();
  for (const entry of newestFirst) {
    if (isFeedback(entry)) {
      const named = namedReviews(entry, reviewDays);
      if (named.length === 0) return void 0;
      for (const timestamp of named) addressed.add(isDateAlone(timestamp) ? timestamp.text : timestamp.time);
    } else if (entry.statedVerdict !== void 0) {
      if (!addressed.has(entry.time) && !addressed.has(dayOf(entry.timestamp ?? ""))) return entry;
    }
  }
  return void 0;
}
function isEdit(entry) {
  return isFeedback(entry) || entry.statedVerdict === void 0 && EDIT.test(keyOf(entry.headline));
}
function readPlanReview(story) {
  const heads = chronological(readLogHeads(story, "Plan Review Log"));
  const later = [];
  let approval;
  for (const head of heads.toReversed()) {
    const entry = readEntry(story, head);
    if (entry.verdict === "approve" && !isFeedback(entry)) approval = entry;
    if (approval) break;
    later.push(entry);
  }
  if (later.length === 0) return { approval, openFinding: void 0, laterEdit: void 0 };
  const reviewDays = new Set(heads.filter((head) => !isFeedback(head)).map(({ timestamp = "" }) => dayOf(timestamp)));
  return { approval, openFinding: newestOpenFinding(later, reviewDays), laterEdit: approval && later.find(isEdit) };
}

// src/tracker/rejections.ts
var rowPlace = ({ tracker, row }) => ({
  file: tracker.path,
  line: row.line
});
function unknownStatus(subject) {
  const place = rowPlace(subject);
  const nextAction = `The Status cell at ${formatPlace(place)} says "${subject.row.written.status}". Set it to one of: ${STATUSES.map(statusLabel).join(", ")}.`;
  return { reason: "UNKNOWN_STATUS", nextAction, place };
}
function storyBlocked(subject) {
  const place = rowPlace(subject);
  const nextAction = `Remove the blocker (${subject.story.path} should name it), then set the Status cell at ${formatPlace(place)} to ${statusLabel("IN PROGRESS")}, or to ${statusLabel("TODO")} if work never began.`;
  return { reason: "STORY_BLOCKED", nextAction, place };
}
function planRejection({ args }, place, edit) {
  const nextAction = `${edit} With the planning kit, \`/epic-story-plan-converge ${args}\` does this.`;
  return { reason: "PLAN_NOT_APPROVED", nextAction, place };
}
function planCellNotApproved(subject) {
  const { row, story } = subject;
  const place = rowPlace(subject);
  const now = row.plan ?? `"${row.written.plan}", which is none of ${PLANS.join(", ")}`;
  const edit = `Review the plan in ${story.path}, then set the Plan cell at ${formatPlace(place)} to ${planLabel("PLAN APPROVED")} (it says ${now}).`;
  return planRejection(subject, place, edit);
}
function planLogNotApproved(subject, { approval, openFinding }, logLine = 1) {
  const place = { file: subject.story.path, line: openFinding?.line ?? logLine };
  const approve = "add a dated entry with `Verdict: approve` under `## Plan Review Log`";
  const record = approval ? 'add a dated "Plan feedback addressed" entry to that log' : `review it again and ${approve}`;
  const edit = openFinding ? `Change the plan as the review at ${formatPlace(place)} asks, then ${record}.` : `No plan review approves ${formatPlace(place)}. Review the plan, then ${approve}.`;
  return planRejection(subject, place, edit);
}
function statusDrift(subject, sections) {
  const { path: file } = subject.story;
  const names = sections.map(({ title, line }) => `${title} (${formatPlace({ file, line })})`).join(", ");
  const nextAction = `The story is TODO, but work is recorded in ${names}. Set the Status cell at ${formatPlace(rowPlace(subject))} to ${statusLabel("IN PROGRESS")} to continue that work, or empty ${sections.length > 1 ? "those sections" : "that section"} to start afresh.`;
  return { reason: "STATUS_DRIFT", nextAction, place: { file, line: sections[0]?.line ?? 1 } };
}
function dependencyNotDone(subject, waitingFor) {
  const place = rowPlace(subject);
  const names = listed(waitingFor, ({ text, rows }) => {
    const row = rows.find(({ status }) => status !== "DONE");
    return `${text} (${row?.status ?? row?.written.status})`;
  });
  const nextAction = `Finish ${waitingFor.length > 1 ? "steps" : "step"} ${names} first, or change the Depends cell at ${formatPlace(place)}.`;
  return { reason: "DEPENDENCY_NOT_DONE", nextAction, place };
}
function prNotRequestingChanges(subject, tracking) {
  const { story, args } = subject;
  const place = tracking ? { file: story.path, line: tracking.statusLine ?? tracking.line } : rowPlace(subject);
  const state = tracking?.status ? `The pull request is ${tracking.status}` : "The story is IN PR with no known PR status";
  const nextAction = `${state} (${formatPlace(place)}). If its reviewers want changes, write \`- PR status: changes_requested\` under the story's \`## PR Tracking\`; once it is merged, run \`epicycle done ${args}\`. With the planning kit, \`/epic-story-pr ${args}\` does this.`;
  return { reason: "PR_NOT_REQUESTING_CHANGES", nextAction, place };
}

// src/tracker/decide.ts
var ALREADY_DONE = "None. Story is already \u2705 DONE.";
function storyArguments(tracker, row) {
  return `${shellQuote(tracker.epic)} ${shellQuote(selectorOf(tracker, row))}`;
}
function gateResult(tracker, row, outcome, drift = []) {
  return {
    decision: outcome.decision,
    pass: outcome.pass ?? null,
    reason: outcome.reason ?? null,
    nextAction: outcome.nextAction,
    epic: tracker.epic,
    step: row.step,
    spec: row.spec,
    status: row.status ?? row.written.status ?? "",
    plan: row.plan ?? row.written.plan ?? null,
    drift: drift.map((item) => `${item.message} (${formatPlace(item)})`)
  };
}
function checkPlan(subject, review) {
  const { row, story } = subject;
  if (row.written.plan !== void 0)
    return row.plan === "PLAN APPROVED" ? void 0 : planCellNotApproved(subject);
  if (review.approval && !review.openFinding) return void 0;
  return planLogNotApproved(subject, review, sectionsTitled(story, "Plan Review Log")[0]?.line);
}
function checkTodo(subject, dependencies) {
  const started = startedSections(subject.story);
  if (started.length > 0) return statusDrift(subject, started);
  const waitingFor = dependencies.filter(({ rows }) => rows.some(({ status }) => status !== "DONE"));
  return waitingFor.length > 0 ? dependencyNotDone(subject, waitingFor) : void 0;
}
function checkPr(subject, changesRequested = false) {
  const tracking = readPrTracking(subject.story);
  if (changesRequested || tracking?.status === "changes_requested") return void 0;
  return prNotRequestingChanges(subject, tracking);
}
function decide({ tracker, row, story, others = /* @__PURE__ */ new Map(), changesRequested }) {
  const subject = { tracker, row, story, args: storyArguments(tracker, row) };
  const dependencies = row.status === "TODO" ? resolveDependencies(tracker, row, others) : [];
  const drift = [...storyDrift(row, story), ...dependencyDrift(tracker, row, dependencies)];
  const conclude = (outcome, place = { file: tracker.path, line: row.line }) => ({
    result: gateResult(tracker, row, outcome, drift),
    place,
    drift
  });
  const rejected = (rejection) => conclude({ decision: "rejected", reason: rejection.reason, nextAction: rejection.nextAction }, rejection.place);
  const eligible = (pass, unless) => unless ? rejected(unless) : conclude({ decision: "eligible", pass, nextAction: `epicycle converge ${subject.args}` });
  if (row.status === "DONE") return conclude({ decision: "done", nextAction: ALREADY_DONE });
  if (row.status === void 0) return rejected(unknownStatus(subject));
  if (row.status === "BLOCKED") return rejected(storyBlocked(subject));
  const review = readPlanReview(story);
  const unapproved = checkPlan(subject, review);
  if (unapproved) return rejected(unapproved);
  drift.push(...planDrift(story, review));
  if (row.status === "TODO") return eligible("claim", checkTodo(subject, dependencies));
  if (row.status === "IN PR") return eligible("resume", checkPr(subject, changesRequested));
  return eligible(row.status === "IN REVIEW" ? "review" : "resume");
}

// src/tracker/story.ts
function parseStory(content, path) {
  const document = parseMarkdown(content, path);
  refuseConflictMarkers(document);
  const fields = readFields(document, headerOf(document));
  const field = (name) => {
    const found = fields.find(({ key }) => key === name);
    return found && { text: plainValue(found.value), line: found.line };
  };
  const title = document.sections.find(({ level }) => level === 1)?.title;
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return { path, title, header: { status: field("status"), plan: field("plan") }, document, bytes };
}
function storyFileNotFound(tracker, row) {
  const shifted = row.cells.length > row.table.titles.length;
  return unresolved({
    code: "STORY_FILE_NOT_FOUND",
    message: row.path ? `step ${row.step} names ${row.path}, which does not exist` : `step ${row.step} names no file`,
    fix: shifted ? "The row has more cells than its table has columns. Write a pipe inside a cell as `\\|`." : "Write the story file, or correct the row's Spec cell, which is relative to the epic's folder.",
    file: tracker.path,
    line: row.line
  });
}
async function loadStory(files, tracker, row) {
  if (row.spec && !row.path) throw outsideRoot(row.spec, { file: tracker.path, line: row.line });
  for (const path of new Set(row.path ? [row.path, row.path.normalize("NFD")] : [])) {
    const bytes = await files.read(path);
    if (bytes) return parseStory(bytes, path);
  }
  throw storyFileNotFound(tracker, row);
}

// src/tracker/gate.ts
async function gateRow(files, tracker, row, { find = trackerFinder(files, posix.dirname(tracker.folder)), changesRequested } = {}) {
  const story = await loadStory(files, tracker, row);
  const others = /* @__PURE__ */ new Map();
  for (const epic of row.status === "TODO" ? epicsNeeded(tracker, row) : []) others.set(epic, await find(epic));
  const { result, place, drift } = decide({ tracker, row, story, others, changesRequested });
  return { result, place, drift, tracker, row, story };
}
async function gateStory(files, request) {
  const tracker = await loadTracker(files, request.trackersDir, request.epic);
  return gateRow(files, tracker, resolveStory(tracker, request.story), request);
}

export {
  dependencyDrift,
  RUNTIME_SECTIONS,
  isPlaceholder,
  findSections,
  findSection,
  findProofMatrix,
  chronological,
  readLog,
  newestReview,
  approvesWithEvidence,
  readActiveClaim,
  readSessionHandoff,
  readPrTracking,
  storyArguments,
  gateResult,
  loadStory,
  gateRow,
  gateStory
};
