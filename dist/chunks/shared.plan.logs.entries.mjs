import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  valuesOf
} from "./shared.markdown.field-values.mjs";
import {
  LineKind,
  expandTabs,
  indentOf,
  scanLines,
  sourceText,
  titleKey
} from "./shared.markdown.containers.mjs";
import {
  maskCodeSpans
} from "./shared.markdown.code-spans.mjs";
import {
  fieldAt,
  parseField,
  plainValue,
  readFields,
  undecorated,
  withoutMarkers
} from "./shared.markdown.fields.mjs";
import {
  fold,
  keyOf
} from "./shared.base.remembered.mjs";
import {
  inputError
} from "./shared.base.errors.mjs";

// src/plan/story-file/sections.ts
var RUNTIME_SECTIONS = [
  "Active Claim",
  "Progress Log",
  "Session Handoff",
  "Review Log",
  "PR Tracking"
];
var PROOF_MATRIX_TITLES = ["Acceptance Proof Matrix", "Proof Matrix"];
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
  if (key === wanted) return true;
  if (!key.startsWith(wanted)) return false;
  const [beforeRemark = ""] = title.split(/ \(| [-–—] /, 1);
  return titleKey(beforeRemark) === wanted;
}
function sectionsTitled({ document }, title) {
  const wanted = titleKey(title);
  const matches = document.sections.filter((section, index) => {
    const isStoryTitle = index === 0 && section.level === 1;
    return !isStoryTitle && hasTitle(section, wanted);
  });
  const highestLevel = matches.reduce((highest, section) => Math.min(highest, section.level), 6);
  return matches.filter((section) => section.level === highestLevel);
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
  return findSection(story, ...PROOF_MATRIX_TITLES, "Verification");
}
function hasContent({ document }, range) {
  for (let index = range.start - 1; index < range.end - 1; index++) {
    const kind = document.kinds[index];
    if (kind === LineKind.code) return true;
    const isTableHeader = document.kinds[index + 1] === LineKind.tableDelimiter;
    if (kind !== LineKind.text || isTableHeader) continue;
    const line = document.visible[index] ?? "";
    const isDated = /^\W*\d{4}-/.test(line);
    const text = parseField(line)?.value ?? withoutMarkers(line);
    if (isDated || !isPlaceholder(text)) return true;
  }
  return false;
}
function startedSections(story) {
  return RUNTIME_SECTIONS.flatMap((title) => {
    const section = sectionsTitled(story, title).find((candidate) => hasContent(story, candidate));
    return section ? [{ title, line: section.line }] : [];
  });
}

// src/plan/logs/labels.ts
var LABELS = {
  verdict: /^(?:(?:plan|review|plan review|final|overall) )?(?:decision|verdict)(?: (?:round |pass )?\d+)?$/,
  /** These hold a verdict only when their value reads as one. */
  outcome: /^(?:review )?(?:outcome|result)$/,
  riskLenses: /^(?:risk lenses (?:reviewed|activated)|activated risk lenses)$/,
  findingClosure: /^(?:prior )?finding closure$/,
  keyFindings: /^(?:key )?findings$/,
  suggestions: /^(?:(?:optional |minor |other )?(?:suggestions?|nits?|nitpicks?|follow ?ups?)(?: non ?blocking| optional)?|(?:non ?blocking|optional)(?: (?:suggestions?|findings?|notes?|comments?|remarks?|observations?|issues?|nits?|improvements?|follow ?ups?))?|nice to haves?)$/
};

// src/plan/logs/own-fields.ts
var NAMES_EARLIER_REVIEW = /^(?:previous|prior|earlier|original|last|superseded)\b/;
var BEFORE_RUN_ON_LABEL = /(?<=[.;|]) (?=\*{0,2}(?:Decision|Verdict|Risk lenses (?:reviewed|activated)|Finding closure|Prior finding closure)\*{0,2}:)/;
function indentAt({ visible }, { line }) {
  return indentOf(expandTabs(visible[line - 1] ?? ""));
}
function valuesLabelled({ document, range, own, folded }, label) {
  const hasLabel = ({ key }) => label.test(key);
  const field = own.find(hasLabel) ?? folded.find(hasLabel);
  return field ? valuesOf(document, field, range) : [];
}
function withoutCited(document, fields, entry) {
  let citation;
  return fields.filter((field) => {
    const isCited = citation && indentAt(document, field) > indentAt(document, citation);
    if (isCited) return false;
    const opensCitation = field.line > entry.start && NAMES_EARLIER_REVIEW.test(field.key);
    citation = opensCitation ? field : void 0;
    return true;
  });
}
function runOnFields({ visible, itemDepths }, entry) {
  const fields = [];
  for (let line = entry.start; line < entry.end; line++) {
    const text = visible[line - 1];
    const opensNestedBullet = line > entry.start && Boolean(itemDepths[line - 1]);
    if (!text || opensNestedBullet) break;
    for (const piece of text.split(BEFORE_RUN_ON_LABEL).slice(1)) {
      const field = parseField(piece);
      if (field) fields.push(fieldAt(field, line));
    }
  }
  return fields;
}

// src/plan/logs/verdict.ts
var SPELLINGS = [
  [
    "request_changes",
    "request(?:ed|s)? changes?|changes (?:requested|required|needed)|needs changes|not (?:yet )?approved?|rejected"
  ],
  ["not_reviewable", "not reviewable"],
  ["blocked", "blocked"],
  ["approve", "approved?"]
];
var MAX_VERDICT_LENGTH = 500;
var LEADING = SPELLINGS.map(([verdict, words]) => ({ verdict, pattern: new RegExp(`^(?:${words})(?: |$)`) }));
var QUALIFIER = /^(?:locally|partial(?:ly)?|provisional(?:ly)?|tentative(?:ly)?|in (?:part|principle)|only|but|except|after(?! (?:a )?(?:re |second )?review)|when|for local|revoked|withdrawn|superseded|with (?:\w+ )?(?:conditions?|changes|reservations)|(?:or )?(?:request changes|not reviewable|blocked))\b/;
var CONDITION = /^(?:(?:but|only|and) )*(?:only after|only when|if|once|unless|until|provided|assuming|as long as|on condition)\b/;
var CONDITION_BULLET = /^(?:(?:but )?only (?:if|once|after|when)|provided that|on condition|conditional|subject to|pending)\b/;
var STILL_OPEN = /\b(?:pending|awaiting|conditional(?:ly)?|contingent|subject to|still (?:red|failing|fails|required|needed))\b/;
var SETTLED = /\b(?:are|is|were|was|been)(?: now| all)? (?:closed|resolved|addressed|fixed)\b/;
var NEGATION = /\b(?:no|not|nothing|none|without|zero)\b/;
function leavesSomethingOpen(clause) {
  const open = STILL_OPEN.exec(clause);
  if (!open) return false;
  const before = clause.slice(0, open.index);
  const isSettledNow = open[0] === "pending" && /\b(?:all|the) $/.test(before) && SETTLED.test(clause);
  return !NEGATION.test(before) && !isSettledNow;
}
function clausesOf(sentence) {
  return sentence.split(/[,;:(–—]| - /).map(keyOf);
}
function isConditional(text, wordsAfterVerdict) {
  const sentences = text.replace(/\bpending[-_]\w/g, "").split(/[.!] /);
  const [firstSentence = ""] = sentences;
  const sentenceGoesOn = keyOf(firstSentence).includes(" ");
  if (sentenceGoesOn && (QUALIFIER.test(wordsAfterVerdict) || CONDITION.test(wordsAfterVerdict))) return true;
  if (clausesOf(firstSentence).some((clause) => CONDITION.test(clause))) return true;
  return sentences.flatMap(clausesOf).some(leavesSomethingOpen);
}
function readVerdict(value) {
  const text = undecorated(value.slice(0, MAX_VERDICT_LENGTH)).trim();
  const words = keyOf(text);
  const found = LEADING.find(({ pattern }) => pattern.test(words));
  if (found?.verdict !== "approve") return found?.verdict;
  const standsAlone = !words.includes(" ");
  if (standsAlone) return text.includes("?") ? void 0 : "approve";
  const isQuestion = /^[^ ]*\?/.test(text);
  return isQuestion || isConditional(text, words.replace(found.pattern, "")) ? void 0 : "approve";
}
function withholdsApproval(value) {
  const words = keyOf(undecorated(value.slice(0, MAX_VERDICT_LENGTH)));
  return LEADING.some(({ pattern }) => pattern.test(words)) && readVerdict(value) !== "approve";
}
function opensCondition(text) {
  return CONDITION_BULLET.test(keyOf(text.slice(0, MAX_VERDICT_LENGTH)));
}

// src/plan/logs/headline.ts
var ANY_SPELLING = SPELLINGS.map(([, words]) => words.replaceAll(" ", "[ _-]")).join("|");
var VERDICT_WORD = new RegExp(`\\b(?:${ANY_SPELLING})\\b(?!-)`, "gi");
var INTRODUCTION = /(?:^|review|verdict|decision|plan|[:,;(–—→>.-])$/i;
var HEDGE = /\b(?:not|cannot|never|be|being|until|once|if|when|after|before|previously|was|conditionally|partially|partly)\b|n't\b/i;
var SEQUEL = /^(?:$| ?[^\p{L} ]| (?:\w+ly|by|with|without|on|in|at|for|as|after|and|but|because|due|since|if|once|until|unless|when|pending|subject|except|again|via|from)\b)/iu;
var EARLIER_VERDICT = /\b(?:previous|prior|earlier|original|last) (?:verdict|decision|review)\W{0,3}$/i;
function isStated(before, word, after) {
  const endsHyphenatedWord = /\w-$/.test(before);
  const lead = before.trimEnd();
  if (endsHyphenatedWord || EARLIER_VERDICT.test(lead)) return false;
  const standsOut = word === word.toUpperCase() || word.includes("_");
  if (!standsOut) return INTRODUCTION.test(lead) && SEQUEL.test(after);
  const ownClause = lead.split(/[:;–—]/).at(-1) ?? "";
  return INTRODUCTION.test(lead) || !HEDGE.test(ownClause);
}
function verdictInHeadline(headline) {
  const text = headline.slice(0, MAX_VERDICT_LENGTH).replace(/[*`]/g, "");
  for (const { 0: word, index } of text.matchAll(VERDICT_WORD)) {
    if (isStated(text.slice(0, index), word, text.slice(index + word.length))) return text.slice(index);
  }
  return void 0;
}

// src/plan/logs/plan-verdict.ts
function statedAt({ document, range }, field) {
  const [value, ...below] = valuesOf(document, field, range);
  if (!value) return void 0;
  const condition = below.find(({ text }) => opensCondition(text));
  return condition ? `${value.text}; ${condition.text}` : value.text;
}
function labelledVerdict(entry) {
  const [first, ...later] = entry.own.filter(({ key }) => LABELS.verdict.test(key));
  if (!first) return void 0;
  const stated = statedAt(entry, first);
  if (later.length === 0 || readVerdict(stated ?? "") !== "approve") return stated;
  const rivals = later.filter((field) => indentAt(entry.document, field) <= indentAt(entry.document, first));
  const rivalTexts = rivals.map((field) => field.value || (statedAt(entry, field) ?? ""));
  return rivalTexts.find(withholdsApproval) ?? stated;
}
function readPlanVerdict(entry) {
  const statedVerdict = labelledVerdict(entry) ?? verdictInHeadline(entry.headline) ?? entry.own.find(({ key, value }) => LABELS.outcome.test(key) && readVerdict(value))?.value ?? valuesLabelled(entry, LABELS.verdict)[0]?.text;
  if (statedVerdict === void 0) return void 0;
  return {
    verdict: readVerdict(statedVerdict),
    statedVerdict,
    verdictLine: entry.range.start,
    hasDoubtfulRemark: false
  };
}

// src/plan/logs/size-limit.ts
var MAX_LOG_ENTRIES = 1e5;
function logTooLong(file, line) {
  const fix = "Move the older entries into a separate file, and link to it.";
  return inputError({ code: "LOG_TOO_LONG", message: `the log has over ${MAX_LOG_ENTRIES} entries`, fix, file, line });
}

// src/plan/logs/ranges.ts
var OWN_SECTIONS = [...RUNTIME_SECTIONS, "Plan Review Log"].map(titleKey);
var HOLDS_DATE = /\d{4}-\d\d-\d\d/;
var STARTS_WITH_DATE = /^(?:\d{1,9}[.)] )?\W{0,12}\d{4}-\d\d-\d\d/;
function detailsBlocks({ visible }) {
  const blocks = [];
  const openedAt = [];
  for (let line = 1; line <= visible.length; line++) {
    const text = visible[line - 1] ?? "";
    if (!text.includes("<")) continue;
    for (const [, closes] of maskCodeSpans(text).matchAll(/<(\/?)details\b/gi)) {
      if (!closes) {
        openedAt.push(line);
        continue;
      }
      const start = openedAt.pop();
      if (start === void 0) continue;
      while ((blocks.at(-1)?.start ?? 0) >= start) blocks.pop();
      blocks.push({ start, end: line + 1 });
    }
  }
  return blocks;
}
function foldsOf(document) {
  const blocks = detailsBlocks(document);
  if (blocks.length === 0) return [];
  const folds = new Uint32Array(document.visible.length + 2);
  for (const { start, end } of blocks) folds.fill(start, start, end);
  return folds;
}
function logEnd(document, log, logIndex, folds) {
  for (let index = logIndex + 1; ; index++) {
    const next = document.sections[index];
    if (!next) return document.end;
    const isPasted = (folds[next.line] ?? 0) > log.line && !OWN_SECTIONS.some((key) => hasTitle(next, key));
    if (next.level <= log.level && !isPasted) return next.line;
  }
}
function splitEntries(document, log, folds) {
  const { kinds, depths, itemDepths, visible } = document;
  const entries = [];
  let current;
  let underDatedHeading = false;
  for (let line = log.start; line < log.end; line++) {
    const isHeading = kinds[line - 1] === LineKind.heading && depths[line - 1] === 0;
    const isTopBullet = itemDepths[line - 1] === 1;
    if (!isHeading && !isTopBullet) continue;
    const text = visible[line - 1] ?? "";
    const isDated = (isHeading ? HOLDS_DATE : STARTS_WITH_DATE).test(text);
    if (current && !isDated) {
      const isIndented = indentOf(text) > indentOf(visible[current.start - 1] ?? "");
      const isBulletOfEntry = !isHeading && (underDatedHeading || isIndented);
      if (folds[line] || isBulletOfEntry) continue;
    }
    if (current) current.end = line;
    underDatedHeading = isHeading && isDated;
    current = isHeading && !isDated ? void 0 : { start: line, end: log.end };
    if (current) entries.push(current);
    if (entries.length > MAX_LOG_ENTRIES) throw logTooLong(document.path, line);
  }
  return entries;
}
function logBodies(story, title) {
  const { document } = story;
  const logs = new Set(sectionsTitled(story, title));
  if (logs.size === 0) return { bodies: [], folds: [] };
  const folds = foldsOf(document);
  const bodies = document.sections.flatMap(
    (section, index) => logs.has(section) ? [{ start: section.start, end: logEnd(document, section, index, folds) }] : []
  );
  return { bodies, folds };
}
function entryRanges(story, title) {
  const { bodies, folds } = logBodies(story, title);
  const ranges = bodies.flatMap((body) => splitEntries(story.document, body, folds));
  return ranges.map(({ start, end }) => ({ start, end, isFolded: (line) => (folds[line] ?? 0) > start }));
}

// src/plan/logs/timestamps.ts
var TIMESTAMP = /(?<!\d)(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(?:Z| ?UTC| ?([+-]\d\d):?(\d\d))?)?/i;
var TIMESTAMPS = new RegExp(TIMESTAMP, "gi");
function toTimestamp(match) {
  if (!match) return void 0;
  const [text, date, clock = "00:00", zoneHours, zoneMinutes] = match;
  const zone = zoneHours ? `${zoneHours}:${zoneMinutes}` : "Z";
  const time = Date.parse(`${date}T${clock}${zone}`);
  return Number.isNaN(time) ? void 0 : { text, time };
}
function firstTimestamp(text) {
  return toTimestamp(TIMESTAMP.exec(text));
}
function findTimestamps(text) {
  return [...text.matchAll(TIMESTAMPS)].flatMap((match) => toTimestamp(match) ?? []);
}
function runsNewestFirst(times) {
  const steps = times.slice(1).map((time, index) => time - (times[index] ?? time));
  return steps.some((step) => step < 0) && !steps.some((step) => step > 0);
}
function chronological(entries) {
  const times = entries.map(({ time }) => time).filter((time) => time !== void 0);
  let timeAbove = times[0] ?? 0;
  const placed = entries.map((entry) => {
    timeAbove = entry.time ?? timeAbove;
    return { entry, time: timeAbove };
  });
  if (runsNewestFirst(times)) placed.reverse();
  return placed.sort((a, b) => a.time - b.time).map(({ entry }) => entry);
}
var dayOf = (timestamp) => timestamp.slice(0, 10);
var hasClock = ({ timestamp = "" }) => timestamp !== dayOf(timestamp);
function runsNewestFirstByDay(entries) {
  const steps = [];
  let previous;
  let previousWithClock;
  for (const entry of entries.filter(({ time }) => time !== void 0)) {
    if (previous && !(hasClock(previous) && hasClock(entry))) {
      steps.push(Date.parse(dayOf(entry.timestamp ?? "")) - Date.parse(dayOf(previous.timestamp ?? "")));
    }
    if (previousWithClock && hasClock(entry)) steps.push((entry.time ?? 0) - (previousWithClock.time ?? 0));
    previous = entry;
    if (hasClock(entry)) previousWithClock = entry;
  }
  return steps.some((step) => step < 0) && !steps.some((step) => step > 0);
}
function chronologicalWithWholeDays(entries) {
  let above = entries.find(({ time }) => time !== void 0);
  const placed = entries.map((entry) => {
    if (entry.time !== void 0) above = entry;
    return {
      entry,
      day: dayOf(above?.timestamp ?? ""),
      time: above?.time ?? 0,
      isWholeDay: !above || !hasClock(above)
    };
  });
  if (runsNewestFirstByDay(entries)) placed.reverse();
  const reached = /* @__PURE__ */ new Map();
  for (const { day, time } of placed) reached.set(day, Math.min(reached.get(day) ?? time, time));
  for (const place of placed) {
    if (place.isWholeDay) place.time = reached.get(place.day) ?? place.time;
    const dayInUtc = dayOf(new Date(place.time).toISOString());
    for (const day of [place.day, dayInUtc]) reached.set(day, Math.max(reached.get(day) ?? place.time, place.time));
  }
  return placed.sort((a, b) => a.time - b.time).map(({ entry }) => entry);
}

// src/plan/logs/work-review/languages.ts
var WORRY = `(blockers?|findings?|issues?|problems?|concerns?|objections?|regressions?|defects?|bugs?|errors?|failures?|gaps?|risks?|reservations?|conditions?|caveats?|changes?|fixes|work|actions?|follow ups?|comments?|notes?|remarks?|nits?|suggestions?|questions?|items?)`;
var KIND_OF_WORRY = `(blocking|material|major|critical|serious|significant|open|new|further|other|more|remaining|outstanding|pending|required|known|unresolved|security|correctness|code|or)`;
var LEFT_OVER = `(is|are|was|were|found|left|remains?|remaining|open|outstanding|pending|required|needed|requested|missing|broken|failing|fails|blocking|blocks( the)?( merge| approval)?|to (fix|change|add|report|address)|needs( fixing| to change)?|must change|before merg*)`;
var ENGLISH = {
  conditions: `if, iff, unless, until, till, provided (that|the|ci|you|it|tests?), providing, assuming, presuming, (as|so) long as,
    on (the )?condition, conditional*, contingent, dependent on, subject to, as soon as, only (when|after|for|with), in case, upon, on green,
    once [^ ]+, modulo, barring, except, apart from, aside from, other than, with (the )?(caveats?|exception|proviso),
    (merge|merging|ship|land|ok|okay|fine|good|ready|valid|effective|go) (it |this )?(only )?(when|after), when (ci|green|ready|you),
    after (you|fixing|adding|rebasing), provisional*, tentative*, partial(ly)? approv*, for now, in principle,
    (waiting|wait) (for|on), tbd, wip`,
  demands: `must, shall, should, ought to, (has|have|got|needs?|remains?|yet|still) to, needs?, please, pls, todo, make sure, to (fix|address|resolve), wanted, w (changes|fixes),
    to be (fixed|done|added|addressed|resolved|applied|confirmed|verified|tested), (before|prior to) (you |we |it is |the )?(merg*|releas*|ship*|land*|deploy*|accept*),
    with (the |these |some |a |one |two |[0-9]+ )?(following |minor |small |required |requested |mandatory )?(fix|fixes|changes?|corrections?|edits|amendments|revisions?|modifications)$,
    requires (a |more |further )?(fix*|changes?|work|rework|sign off|review|approval), first$`,
  denials: `not (yet|really|quite|fully|entirely|all|for|until|before|without|now), ^(no|nope|nah|never|false|n|negative|denied|none)$,
    (not|never|cannot) (be |been |[^ ]+ly )?(approv*|accept*|merg*|ship*|releas*|deploy*|ready|done|complete*|finished|tested|verif*|review*|run|checked|fixed|closed|resolved|addressed|met|covered|implemented|proven|safe|ok|okay|good|correct|green|sure|work|working|pass*|build|compile|sign*|recommend*|granted|given),
    no (tests?|merge|go|way|approval|proof|evidence|coverage), untested, unverified, unreviewed, unfinished, unmet, unapproved,
    (i|we) (disagree|refuse|decline), ^n a$, just kidding, jk, scratch that, on hold, (withdraw*|revok*|retract*|rescind*|withheld|withhold*)( it| this| approval)?$`,
  openings: `but, however, though, although, yet, when, after, provided, only, not, do not, never, cannot, depends, depending, wait, hold, stop, partial*, partly,
    (just |first |then |also |now )?(fix|add|remove|delete|drop|update|rename|change|correct|revert|rebase|squash|rerun|re run|run|redo|rework|rewrite|replace|move|split|write|document|handle|address|resolve|ensure|check|verify|confirm|bump|get)(?! (is|are|was|were|has|works|looks|handles|returns|passes|matches|now|verified|confirmed|and|of|set)( |$)) [^ ]+`,
  reassurances: `(no|zero|0|without( any)?) (${KIND_OF_WORRY} ){0,9}${WORRY}( (or|nor) (${KIND_OF_WORRY} )?${WORRY})?( ${LEFT_OVER}){0,9},
    (nothing|none)( ${KIND_OF_WORRY}| else)?( ${LEFT_OVER}){1,9}, no (failing|failed|missing|skipped|broken) [^ ]+, 0 (failed|failing), no need (to|for),
    (non|not|not a) (blocking|blocker), not (required|needed), not (a single|one) ${WORRY}, only (nits|suggestions), unconditional*, after (a )?(re |second )?review, should be (fine|good|ok),
    (as|that is|that are|what is) (required|needed|requested), as it should`,
  praise: `lgtm, looks (good|great|fine)( to me)?, ship it, (good|ready|safe|ok) (to (go|merge|ship)|for (merge|release)), well done, thanks, thank you, as is,
    (with )?(one |two |three |some |a few |[0-9]+ )?(optional|minor) (remarks?|suggestions?|nits?|notes?|comments?)( only)?( below)?, ^by [^ ]+( [^ ]+){0,2}$`,
  rejections: `request(ed|s|ing)? changes?, changes? (is |are )?(requested|required|needed), needs? (more )?(changes|work|rework|fixes|revision), not reviewable,
    (not|cannot) (yet |be )?approved?, not (ready|accepted|acceptable), disapprov*, unapproved, nack, nak, no go, sen[dt] (it |this )?back, (i|we) (reject|object|block),
    ^(reject|rejected|rejecting|declined|denied|refused|block|blocked|veto|vetoed|rework|revise|reopened|on hold)$, review (failed|rejected)`,
  vetoes: `(do not|must not|should not|cannot|not to) (be )?(merged?|ship|shipped|released?|accept|accepted|land)( this| it)?($| (yet|until|before|unless|without|as is|please)),
    not (ready (to|for) merg*|mergeable), hold (off on )?(the )?merg*, blocks (the )?merge, (must|needs?|required|fix)( [^ ]+){0,6} before merg*,
    approval (is |was |has been )?(withdrawn|revoked|retracted|rescinded|withheld|denied|void), (withdraw*|revok*|retract*|rescind*|tak* back) (my |the |our )?(earlier |previous )?approval`,
  answers: `(?<!(not|be|until|once|if) )(addressed|addressing|fixed|resolved|closed|applied|mended), response, reply, answer*`,
  labels: `decision, verdict, desicion, descision, decison, decission, decsion, decisoin, verdit, veredict`
};
var GERMAN = {
  conditions: `wenn, sofern, sobald, solange, vorausgesetzt, vorbehalt*, bedingung*, bedingt, auflagen?, erst, ausser, au\xDFer, aber, jedoch, allerdings, vorl\xE4ufig, ausstehend, steht noch aus`,
  demands: `muss, mu\xDF, m\xFCssen, sollte*, bitte, erforderlich, n\xF6tig, notwendig, vor dem merge*, vorher, zuerst, beheben, korrigieren, erg\xE4nzen, nachbessern`,
  denials: `nicht, nein, kein, keine*, niemals, fehlt, fehlen, fehlerhaft, noch offen, schl\xE4gt fehl, schlagen fehl`,
  openings: `falls, bis, nach, nur`,
  reassurances: `(keine|ohne) (weiteren |offenen |blockierenden )?(einw\xE4nde|befunde|probleme|m\xE4ngel|fehler|blocker|bedenken|\xE4nderungen|auflagen|vorbehalte?)( n\xF6tig| erforderlich| gefunden)?`,
  praise: `sieht gut aus, alles (gut|in ordnung|gr\xFCn), (sehr )?gute arbeit, sehr gut, danke, passt`,
  rejections: `abgelehnt, ablehnung, zur\xFCckgewiesen, nicht (freigegeben|genehmigt), \xE4nderungen (erforderlich|n\xF6tig|angefordert), blockiert`,
  vetoes: `nicht (mergen|zusammenf\xFChren|freigeben), freigabe (zur\xFCckgezogen|widerrufen)`,
  answers: `behoben, umgesetzt, antwort`,
  labels: `entscheidung, urteil`
};
var FRENCH = {
  conditions: `si, s ils?, \xE0 condition, sous (r\xE9serve|condition)*, pourvu que, d\xE8s que, une fois, tant que, jusqu, \xE0 moins, sauf, lorsque, quand, en attente, cependant, toutefois`,
  demands: `il faut, faudra*, doit, doivent, devra*, veuillez, merci de, \xE0 (corriger|faire|revoir), corrige[rz], ajoute[rz], avant (de|la|le), d abord, n\xE9cessaires?, requise?s?`,
  denials: `pas, jamais, non$, manque*, \xE9choue*`,
  openings: `mais, apr\xE8s, ne, seulement`,
  reassurances: `(pas de|aucune?|sans) (probl\xE8mes?|objections?|remarques?|r\xE9serves?|blocages?|r\xE9gressions?|points? bloquants?), rien \xE0 (signaler|redire|corriger)`,
  praise: `(tr\xE8s )?bon travail, tr\xE8s bien, tout est (bon|vert), parfait, merci`,
  rejections: `rejet\xE9e?, ^refus\xE9e?$, (non|pas) approuv\xE9e?, (modifications|changements) (demand\xE9e?s|requise?s), bloqu\xE9e?`,
  vetoes: `ne pas (fusionner|merger), ne (fusionnez|mergez) pas, approbation retir\xE9e`,
  answers: `corrig\xE9e?s?, r\xE9ponse`,
  labels: `d\xE9cision, avis`
};
var SPANISH = {
  conditions: `si, siempre (que|y cuando), con tal de, a condici\xF3n, condicionad*, sujeto a, cuando, en cuanto, una vez, hasta, a menos que, salvo, excepto, pendientes?, pero, sin embargo, con reservas`,
  demands: `debe*, hay que, tienen? que, por favor, necesit*, requiere*, corregir, corrige, arregl(ar|a), a\xF1ad(ir|e), antes de, primero`,
  denials: `no (se|est(\xE1|\xE1n)|es|lo|la|hay|funciona*|pasan?|cumple*|compila|aprob*|apruebo|list[oa]|hacer|fusion*|todav\xEDa|a\xFAn), (todav\xEDa|a\xFAn) no, nunca, faltan?, fallan?`,
  openings: `despu\xE9s, tras, s\xF3lo`,
  reassurances: `(sin|no hay|ning\xFAn|ninguna) (problemas?|objeci*|hallazgos?|bloqueos?|observaciones|cambios|errores)( pendientes| bloqueantes)?, nada pendiente, se ve bien`,
  praise: `buen trabajo, todo (bien|correcto), perfecto, gracias`,
  rejections: `rechazad[oa], denegad[oa], no aprobad[oa], cambios (solicitados|requeridos), requiere cambios, bloquead[oa]`,
  vetoes: `no (fusionar|fusiones|mergear|hacer merge), aprobaci\xF3n retirada`,
  answers: `corregid*, resuelt*, respuesta`,
  labels: `decisi\xF3n, veredicto, dictamen`
};
var PORTUGUESE = {
  conditions: `desde que, contanto que, (somente|s\xF3|apenas) (se|ap\xF3s|depois), se (o|a|os|as), assim que, quando, at\xE9 que, a menos que, exceto, sujeito a, condicionad*, pendentes?, ressalvas?, mas, por\xE9m, contudo`,
  demands: `deve, devem, precis(a|am|o), tem (que|de), favor (corrigir|ajustar), necess\xE1ri*, corrigir, corrija, ajustar, adicion(ar|e), antes d[eoa], primeiro`,
  denials: `n\xE3o, nunca, faltam?, falham?, falhando`,
  openings: `se, caso, ap\xF3s, depois`,
  reassurances: `(sem|n\xE3o h\xE1|nenhuma?) (problemas?|ressalvas?|pend\xEAncias?|obje\xE7*|bloqueios?|achados?|erros?), nada pendente`,
  praise: `(bom|\xF3timo) trabalho, tudo (certo|bem|ok), perfeito, obrigad[oa]`,
  rejections: `rejeitad[oa], reprovad[oa], recusad[oa], n\xE3o aprovad[oa], (altera\xE7\xF5es|mudan\xE7as) (solicitadas|necess\xE1rias)`,
  vetoes: `n\xE3o (mesclar|mergear|(fazer|fa\xE7a) (o )?merge), aprova\xE7\xE3o retirada`,
  answers: `corrigid*, resolvid*, resposta`,
  labels: `decis\xE3o, veredito, parecer`
};
var ITALIAN = {
  conditions: `purch\xE9, a (patto|condizione), solo (se|dopo), se (la|il|i), appena, una volta, finch\xE9, a meno che, tranne, eccetto, in attesa, con riserva, previa, per\xF2, tuttavia`,
  demands: `deve, devono, bisogna, occorre, per favore, da (correggere|sistemare|rifare), corregg(ere|i), aggiung(ere|i), prima (di|del|della)`,
  denials: `non (\xE8|sono|ancora|va|fare|unire|funziona*|passa*|approv*|pront*|compila), manca*, fallisc*`,
  openings: `se, ma, dopo, qualora`,
  reassurances: `(nessuna?|senza|non ci sono) (problem[ai]|obiezion[ei]|rilievo|rilievi|riserv[ae]|error[ei])`,
  praise: `(ottimo|buon) lavoro, tutto (ok|bene|a posto), perfetto, grazie`,
  rejections: `respint[oa], rifiutat[oa], bocciat[oa], non approvat[oa], modifiche (richieste|necessarie), bloccat[oa]`,
  vetoes: `non (unire|mergiare|fare (il )?merge), approvazione ritirata`,
  answers: `corrett[ie], risolt*, risposta`,
  labels: `decisione, verdetto`
};
var DUTCH = {
  conditions: `mits, indien, zodra, tenzij, totdat, zolang, wanneer, voorwaarde*, voorbehoud, behalve, in afwachting, (alleen|pas) (als|na), maar, echter`,
  demands: `moet, moeten, graag, alsjeblieft, eerst, nodig, vereist, voordat, oplossen, aanpassen, toevoegen`,
  denials: `niet, nee, geen, nooit, ontbre*, faalt, falen`,
  openings: `als, na`,
  reassurances: `(geen|zonder) (blokkerende )?(bezwaar|bezwaren|problemen|bevindingen|opmerkingen|fouten|voorbehoud)`,
  praise: `ziet er goed uit, (goed|mooi) werk, alles in orde, bedankt`,
  rejections: `afgewezen, afgekeurd, niet (goedgekeurd|akkoord), wijzigingen (gevraagd|nodig|vereist), geblokkeerd`,
  vetoes: `niet (mergen|samenvoegen), goedkeuring ingetrokken`,
  answers: `opgelost, verwerkt, antwoord`,
  labels: `besluit, beslissing, oordeel`
};
var POLISH = {
  conditions: `je\u015Bli, je\u017Celi, o ile, pod warunkiem, warunkowo, gdy, kiedy, dop\xF3ki, chyba \u017Ce, dopiero, opr\xF3cz, z wyj\u0105tkiem, z zastrze\u017Ceni*, ale, jednak`,
  demands: `musi*, musz\u0105, trzeba, nale\u017Cy, prosz\u0119, wymaga*, popraw, poprawi\u0107, napraw, naprawi\u0107, dodaj, najpierw, przed`,
  denials: `nie, nigdy, brak, brakuje`,
  openings: `po, tylko`,
  reassurances: `(bez|brak|nie ma|nie mam) (uwag|zastrze\u017Ce\u0144|problem\xF3w|b\u0142\u0119d\xF3w)`,
  praise: `dobra robota, wygl\u0105da dobrze, wszystko (ok|w porz\u0105dku), dzi\u0119k*`,
  rejections: `odrzucon*, odrzucam, nie ?zatwierdzon*, wymaga (zmian|poprawek), do poprawy, zablokowan*`,
  vetoes: `nie (scala\u0107|scalaj|mergowa\u0107|merguj)`,
  answers: `poprawion*, naprawion*, odpowied\u017A`,
  labels: `decyzja, werdykt`
};
var RUSSIAN = {
  conditions: `\u0435\u0441\u043B\u0438, \u043F\u0440\u0438 \u0443\u0441\u043B\u043E\u0432\u0438\u0438, \u0443\u0441\u043B\u043E\u0432\u043D\u043E, \u043A\u043E\u0433\u0434\u0430, \u043A\u0430\u043A \u0442\u043E\u043B\u044C\u043A\u043E, \u043F\u043E\u043A\u0430, \u043F\u043E\u0441\u043B\u0435, \u0442\u043E\u043B\u044C\u043A\u043E, \u043A\u0440\u043E\u043C\u0435, \u0437\u0430 \u0438\u0441\u043A\u043B\u044E\u0447\u0435\u043D\u0438\u0435\u043C, \u0441 \u043E\u0433\u043E\u0432\u043E\u0440\u043A*, \u043E\u0436\u0438\u0434\u0430*, \u043D\u043E, \u043E\u0434\u043D\u0430\u043A\u043E`,
  demands: `\u043D\u0443\u0436\u043D*, \u043D\u0430\u0434\u043E, \u043D\u0435\u043E\u0431\u0445\u043E\u0434\u0438\u043C*, \u0434\u043E\u043B\u0436*, \u0441\u043B\u0435\u0434\u0443\u0435\u0442, \u0442\u0440\u0435\u0431\u0443*, \u043F\u043E\u0436\u0430\u043B\u0443\u0439\u0441\u0442\u0430, \u0438\u0441\u043F\u0440\u0430\u0432(\u044C|\u044C\u0442\u0435|\u0438\u0442\u044C), \u0434\u043E\u0431\u0430\u0432(\u044C|\u044C\u0442\u0435|\u0438\u0442\u044C), \u0441\u043D\u0430\u0447\u0430\u043B\u0430, \u043F\u0435\u0440\u0435\u0434`,
  denials: `\u043D\u0435, \u043D\u0435\u0442, \u043D\u0435\u043B\u044C\u0437\u044F, \u043D\u0438\u043A\u043E\u0433\u0434\u0430, \u043E\u0442\u0441\u0443\u0442\u0441\u0442\u0432\u0443*, \u043F\u0430\u0434\u0430[\u0435\u044E]\u0442`,
  reassurances: `(\u0431\u0435\u0437|\u043D\u0435\u0442) (\u0437\u0430\u043C\u0435\u0447\u0430\u043D\u0438\u0439|\u043F\u0440\u043E\u0431\u043B\u0435\u043C|\u0432\u043E\u0437\u0440\u0430\u0436\u0435\u043D\u0438\u0439|\u043E\u0448\u0438\u0431\u043E\u043A), (\u0437\u0430\u043C\u0435\u0447\u0430\u043D\u0438\u0439|\u043F\u0440\u043E\u0431\u043B\u0435\u043C|\u0432\u043E\u0437\u0440\u0430\u0436\u0435\u043D\u0438\u0439|\u043E\u0448\u0438\u0431\u043E\u043A) (\u043D\u0435\u0442|\u043D\u0435 \u043D\u0430\u0439\u0434\u0435\u043D\u043E)`,
  praise: `(\u043E\u0442\u043B\u0438\u0447\u043D\u0430\u044F|\u0445\u043E\u0440\u043E\u0448\u0430\u044F) \u0440\u0430\u0431\u043E\u0442\u0430, \u0432\u0441\u0451 (\u0445\u043E\u0440\u043E\u0448\u043E|\u043E\u0442\u043B\u0438\u0447\u043D\u043E|\u0432 \u043F\u043E\u0440\u044F\u0434\u043A\u0435), \u043E\u0442\u043B\u0438\u0447\u043D\u043E, \u0441\u043F\u0430\u0441\u0438\u0431\u043E`,
  rejections: `\u043E\u0442\u043A\u043B\u043E\u043D*, \u043E\u0442\u043A\u0430\u0437, \u043E\u0442\u043A\u0430\u0437\u0430\u043D\u043E, \u043D\u0435 (\u043E\u0434\u043E\u0431\u0440\u0435\u043D*|\u043F\u0440\u0438\u043D\u044F\u0442*), \u043D\u0430 \u0434\u043E\u0440\u0430\u0431\u043E\u0442\u043A\u0443, (\u043D\u0443\u0436\u043D\u044B|\u0442\u0440\u0435\u0431\u0443\u044E\u0442\u0441\u044F) (\u043F\u0440\u0430\u0432\u043A\u0438|\u0438\u0437\u043C\u0435\u043D\u0435\u043D\u0438\u044F|\u0434\u043E\u0440\u0430\u0431\u043E\u0442\u043A\u0438), \u0437\u0430\u0431\u043B\u043E\u043A\u0438\u0440\u043E\u0432\u0430\u043D*`,
  vetoes: `\u043D\u0435 (\u0441\u043B\u0438\u0432\u0430\u0442\u044C|\u0441\u043B\u0438\u0432\u0430\u0439\u0442\u0435|\u0432\u043B\u0438\u0432\u0430\u0442\u044C|\u043C\u0435\u0440\u0436*|\u043C\u0435\u0440\u0434\u0436*), \u043D\u0435\u043B\u044C\u0437\u044F (\u0441\u043B\u0438\u0432\u0430\u0442\u044C|\u043C\u0435\u0440\u0436*), \u043E\u0434\u043E\u0431\u0440\u0435\u043D\u0438\u0435 \u043E\u0442\u043E\u0437\u0432\u0430\u043D\u043E`,
  answers: `\u0438\u0441\u043F\u0440\u0430\u0432\u043B\u0435\u043D*, \u0443\u0441\u0442\u0440\u0430\u043D\u0435\u043D*, \u043E\u0442\u0432\u0435\u0442`,
  labels: `\u0440\u0435\u0448\u0435\u043D\u0438\u0435, \u0432\u0435\u0440\u0434\u0438\u043A\u0442`
};
var UKRAINIAN = {
  conditions: `\u044F\u043A\u0449\u043E, \u0437\u0430 \u0443\u043C\u043E\u0432\u0438, \u043A\u043E\u043B\u0438, \u0449\u043E\u0439\u043D\u043E, \u0434\u043E\u043A\u0438, \u043F\u0456\u0441\u043B\u044F, \u0442\u0456\u043B\u044C\u043A\u0438, \u043B\u0438\u0448\u0435, \u043A\u0440\u0456\u043C, \u0430\u043B\u0435, \u043F\u0440\u043E\u0442\u0435`,
  demands: `\u0442\u0440\u0435\u0431\u0430, \u043F\u043E\u0442\u0440\u0456\u0431\u043D*, \u043D\u0435\u043E\u0431\u0445\u0456\u0434\u043D*, \u043F\u043E\u0432\u0438\u043D*, \u0431\u0443\u0434\u044C \u043B\u0430\u0441\u043A\u0430, \u0432\u0438\u043F\u0440\u0430\u0432(\u0442\u0435|\u0438\u0442\u0438), \u0441\u043F\u043E\u0447\u0430\u0442\u043A\u0443`,
  denials: `\u043D\u0456, \u043D\u0435\u043C\u0430\u0454`,
  reassurances: `(\u0431\u0435\u0437|\u043D\u0435\u043C\u0430\u0454) (\u0437\u0430\u0443\u0432\u0430\u0436\u0435\u043D\u044C|\u043F\u0440\u043E\u0431\u043B\u0435\u043C), (\u0437\u0430\u0443\u0432\u0430\u0436\u0435\u043D\u044C|\u043F\u0440\u043E\u0431\u043B\u0435\u043C) \u043D\u0435\u043C\u0430\u0454`,
  rejections: `\u0432\u0456\u0434\u0445\u0438\u043B\u0435\u043D*, \u043D\u0435 \u0441\u0445\u0432\u0430\u043B\u0435\u043D*`,
  vetoes: `\u043D\u0435 \u0437\u043B\u0438\u0432\u0430\u0442\u0438`,
  labels: `\u0440\u0456\u0448\u0435\u043D\u043D\u044F`
};
var TURKISH = {
  conditions: `e\u011Fer, \u015Fart\u0131yla, ko\u015Fuluyla, \u015Fartl\u0131, ko\u015Fullu, takdirde, s\xFCrece, kadar, sonra, hari\xE7, ancak, fakat, ama, ise, bekl(iyor|eniyor),
    *(\u0131rsa|irse|ursa|\xFCrse|\xE7erse|derse|arsa|mazsa|mezse|diyse|d\u0131ysa|ilse|ilince|\u0131nca|di\u011Finde|d\u0131\u011F\u0131nda)`,
  demands: `l\xFCtfen, gerek*, laz\u0131m, \xF6nce, d\xFCzelt, d\xFCzeltin, ekleyin, *(meli|mal\u0131|melidir|mal\u0131d\u0131r)`,
  denials: `de\u011Fil*, hay\u0131r, yok, asla, eksik, ba\u015Far\u0131s\u0131z, olmaz, *(miyor|m\u0131yor|muyor|medi|mad\u0131|meyin|may\u0131n)`,
  reassurances: `(sorun|problem|engel|itiraz|bulgu|hata|eksik) (yok|bulunmad\u0131), gerek yok`,
  praise: `iyi g\xF6r\xFCn\xFCyor, eline sa\u011Fl\u0131k, harika, te\u015Fekk\xFCrler`,
  rejections: `reddedildi, onaylanmad\u0131, de\u011Fi\u015Fiklik (gerekli|istendi), engellendi`,
  vetoes: `birle\u015Ftirme, birle\u015Ftirmeyin, merge etme*`,
  answers: `d\xFCzeltildi, giderildi, yan\u0131t`,
  labels: `karar`
};
var SCANDINAVIAN = {
  conditions: `f\xF6rutsatt, forudsat, forutsatt, hvis, dersom, s\xE5vida, n\xE4r, tills, indtil, inntil`,
  demands: `m\xE5ste, skal, beh\xF6ver, b\xF6r, innan`,
  denials: `inte, ikke, nej, nei, saknas, mangler`,
  openings: `om, men, efter, etter`,
  reassurances: `(inga|ingen) (problem*|inv\xE4ndningar)`,
  rejections: `avvisad, avslagen, underk\xE4nd, afvist, avvist`,
  vetoes: `(merga|merge) (inte|ikke)`,
  labels: `beslut, beslutning`
};
var CZECH = {
  conditions: `pokud, jestli*, za podm\xEDnky, jakmile, dokud, krom\u011B`,
  demands: `nutn\xE9, nutno, pot\u0159eba, pros\xEDm, opravte, opravit, nejd\u0159\xEDv*`,
  denials: `nen\xED, nejsou, nelze, nefunguje, chyb\xED`,
  reassurances: `bez (p\u0159ipom\xEDnek|v\xFDhrad)`,
  rejections: `zam\xEDtnut*, neschv\xE1len*`,
  vetoes: `neslu\u010Dovat, nemergovat`,
  labels: `rozhodnut\xED`
};
var INDONESIAN = {
  conditions: `jika, kalau, asalkan, apabila, dengan syarat, setelah, sampai, kecuali, tetapi, tapi, namun`,
  demands: `harus, perlu, tolong, mohon, perbaiki, sebelum`,
  denials: `tidak, belum, jangan, bukan, gagal`,
  reassurances: `tidak ada (masalah|temuan)`,
  rejections: `ditolak, tidak disetujui`,
  vetoes: `jangan (di ?)?(merge|gabung*)`,
  labels: `keputusan`
};
var VIETNAMESE = {
  conditions: `n\u1EBFu, v\u1EDBi \u0111i\u1EC1u ki\u1EC7n, mi\u1EC5n l\xE0, sau khi, cho \u0111\u1EBFn khi, tr\u1EEB khi, nh\u01B0ng`,
  demands: `ph\u1EA3i, c\u1EA7n (s\u1EEDa|th\xEAm), vui l\xF2ng, h\xE3y s\u1EEDa, tr\u01B0\u1EDBc khi`,
  denials: `kh\xF4ng, ch\u01B0a`,
  reassurances: `kh\xF4ng c\xF3 (v\u1EA5n \u0111\u1EC1|l\u1ED7i)`,
  rejections: `t\u1EEB ch\u1ED1i`,
  vetoes: `(\u0111\u1EEBng|kh\xF4ng) (\u0111\u01B0\u1EE3c )?merge`,
  labels: `quy\u1EBFt \u0111\u1ECBnh`
};
var CHINESE = {
  isUnspaced: true,
  conditions: `\u5982\u679C, \u82E5, \u5047\u5982, \u53EA\u8981, \u53EA\u6709, \u9664\u975E, \u9664\u4E86, \u524D\u63D0, \u6761\u4EF6, \u689D\u4EF6, \u4E00\u65E6, \u76F4\u5230, \u7B49\u5F85, \u5F85\u5B9A, \u5F85\u4FEE, \u5F85\u786E\u8BA4, \u4E4B\u540E, \u4E4B\u5F8C, (\u901A\u8FC7|\u901A\u904E|\u4FEE\u590D|\u4FEE\u5FA9|\u4FEE\u6539|\u5B8C\u6210|\u89E3\u51B3)(\u540E|\u5F8C), (\u540E|\u5F8C)(\u518D|\u624D|\u65B9\u53EF|\u5373\u53EF), \u4F46, \u4E0D\u8FC7, \u4E0D\u904E, \u7136\u800C, \u6682, \u66AB`,
  demands: `\u5FC5\u987B, \u5FC5\u9808, \u9700, \u987B, \u987B\u8981, \u5E94\u8BE5, \u61C9\u8A72, \u5E94\u5F53, \u8BF7, \u8ACB, \u52A1\u5FC5, \u52D9\u5FC5, \u5148, \u4E4B\u524D, (\u5408\u5E76|\u5408\u4F75)\u524D`,
  denials: `\u4E0D, \u672A, \u6CA1, \u6C92, \u5426, \u52FF, \u522B\u5408, \u65E0\u6CD5, \u7121\u6CD5, \u7F3A\u5C11, \u5931\u8D25, \u5931\u6557`,
  reassurances: `(\u6CA1\u6709?|\u6C92\u6709?|\u65E0|\u7121|\u672A\u53D1\u73B0|\u672A\u767C\u73FE)(\u4EFB\u4F55|\u963B\u585E\u6027?|\u660E\u663E)?(\u95EE\u9898|\u554F\u984C|\u5F02\u8BAE|\u7570\u8B70|\u610F\u89C1|\u610F\u898B), \u4E0D\u9519, \u4E0D\u932F, (\u65E0|\u7121|\u4E0D)\u9700\u8981?(\u4FEE\u6539|\u66F4\u6539), \u65E0\u6761\u4EF6, (\u7B26\u5408|\u6EE1\u8DB3|\u6EFF\u8DB3)(\u6240\u6709|\u5168\u90E8)?(\u9700\u6C42|\u9A8C\u6536\u6761\u4EF6)`,
  praise: `\u5F88\u597D, \u770B\u8D77\u6765, \u505A\u5F97\u597D, (\u6240\u6709|\u5168\u90E8)?(\u6D4B\u8BD5|\u6E2C\u8A66)(\u5168\u90E8|\u5747|\u90FD)?(\u901A\u8FC7|\u901A\u904E), \u8C22\u8C22, \u8B1D\u8B1D`,
  rejections: `\u62D2\u7EDD, \u62D2\u7D55, \u9A73\u56DE, \u99C1\u56DE, \u6253\u56DE, (\u4E0D|\u672A)(\u901A\u8FC7|\u901A\u904E|\u6279\u51C6), (\u9700\u8981|\u8BF7\u6C42|\u8ACB\u6C42|\u8981\u6C42)(\u4FEE\u6539|\u66F4\u6539)`,
  vetoes: `(\u4E0D\u8981|\u4E0D\u80FD|\u4E0D\u53EF|\u8BF7\u52FF|\u8ACB\u52FF|\u7981\u6B62|\u6682\u4E0D|\u522B)(\u5408\u5E76|\u5408\u4F75), \u64A4(\u56DE|\u9500)\u6279\u51C6`,
  answers: `\u5DF2(\u4FEE\u590D|\u4FEE\u5FA9|\u89E3\u51B3|\u89E3\u6C7A|\u5904\u7406), \u56DE\u590D`,
  labels: `\u51B3\u5B9A, \u6C7A\u5B9A, \u7ED3\u8BBA, \u7D50\u8AD6, \u51B3\u8BAE, (\u8BC4\u5BA1|\u5BA1\u67E5|\u5BA1\u6838)(\u7ED3\u8BBA|\u7ED3\u679C)`
};
var JAPANESE = {
  isUnspaced: true,
  conditions: `\u3082\u3057, \u5834\u5408, \u306A\u3089, \u308C\u3070, \u305F\u3089, \u6761\u4EF6, \u6B21\u7B2C, \u307E\u3067, \u9650\u308A, (\u4FEE\u6B63|\u5BFE\u5FDC|\u78BA\u8A8D|\u5B8C\u4E86)\u5F8C, \u3066\u304B\u3089, \u305F\u3060\u3057, \u4F46\u3057, \u3057\u304B\u3057, \u3067\u3059\u304C, \u3060\u304C, \u3051\u3069, \u4EE5\u5916, \u4FDD\u7559, \u5F85\u3061`,
  demands: `\u5FC5\u8981, \u5FC5\u9808, \u304F\u3060\u3055\u3044, \u4E0B\u3055\u3044, \u3079\u304D, \u304A\u9858\u3044, \u8981\u4FEE\u6B63, \u8981\u5BFE\u5FDC, \u524D\u306B, \u5148\u306B, \u3059\u308B\u3053\u3068`,
  denials: `\u306A\u3044, \u307E\u305B\u3093, \u3044\u3044\u3048, \u4E0D\u53EF, \u3060\u3081, \u30C0\u30E1, \u7981\u6B62, \u307E\u3060, \u5931\u6557`,
  reassurances: `(\u7279\u306B)?(\u554F\u984C|\u6307\u6458|\u61F8\u5FF5|\u7570\u8AD6)(\u70B9|\u4E8B\u9805)?(\u306F|\u3082)?(\u306A\u3057|\u7121\u3057|\u306A\u3044|\u3042\u308A\u307E\u305B\u3093)(\u3067\u3059)?, (\u4FEE\u6B63|\u5909\u66F4)(\u306F)?\u4E0D\u8981`,
  praise: `(\u826F\u3044|\u3044\u3044|\u826F\u3055\u305D\u3046)(\u3067\u3059|\u3068\u601D\u3044\u307E\u3059)?, \u3042\u308A\u304C\u3068\u3046(\u3054\u3056\u3044\u307E\u3059)?`,
  rejections: `\u5374\u4E0B, \u5DEE\u3057?\u623B\u3057, \u5426\u8A8D, \u4E0D\u627F\u8A8D, \u4E0D\u5408\u683C, \u8981\u4FEE\u6B63, \u4FEE\u6B63(\u304C\u5FC5\u8981|\u4F9D\u983C), \u627F\u8A8D(\u3057\u307E\u305B\u3093|\u3067\u304D\u307E\u305B\u3093)`,
  vetoes: `\u30DE\u30FC\u30B8(\u3057\u306A\u3044\u3067|\u7981\u6B62|\u4E0D\u53EF|\u3067\u304D\u307E\u305B\u3093), \u627F\u8A8D\u3092?(\u53D6\u308A\u6D88|\u64A4\u56DE)`,
  answers: `(\u4FEE\u6B63|\u5BFE\u5FDC)(\u6E08|\u3057\u307E\u3057\u305F), \u56DE\u7B54`,
  labels: `\u5224\u5B9A, \u5224\u65AD, \u6C7A\u5B9A, \u7D50\u8AD6`
};
var KOREAN = {
  isUnspaced: true,
  conditions: `\uB9CC\uC57D, \uB9CC\uC77C, (\uD558|\uB418|\uB2E4|\uC73C|\uB77C)\uBA74, \uACBD\uC6B0, \uC870\uAC74, \uC804\uC81C, \uAE4C\uC9C0, (\uC218\uC815|\uD1B5\uACFC|\uD655\uC778|\uC644\uB8CC|\uD574\uACB0|\uD55C|\uB41C) ?(\uD6C4|\uB4A4), \uD558\uC9C0\uB9CC, \uC9C0\uB9CC, \uADF8\uB7EC\uB098, \uB2E4\uB9CC, ^\uB2E8$, \uC81C\uC678, \uBCF4\uB958, \uB300\uAE30`,
  demands: `\uD544\uC694, \uD544\uC218, (\uD574|\uC5B4|\uC544|\uB3FC)\uC57C, \uC8FC\uC138\uC694, \uD558\uC138\uC694, \uC2ED\uC2DC\uC624, \uBC14\uB78D\uB2C8\uB2E4, \uBA3C\uC800, \uC804\uC5D0`,
  denials: `\uC54A, \uC548 ?(\uB428|\uB429|\uB3FC|\uB41C), \uBABB, \uC544\uB2C8, \uC544\uC9C1, \uBD88\uAC00, \uAE08\uC9C0, \uB9C8\uC138\uC694, \uC5C6, \uC2E4\uD328, \uB204\uB77D`,
  reassurances: `(\uBB38\uC81C|\uC774\uC0C1|\uC774\uC288|\uC774\uACAC)(\uAC00|\uB294|\uC774)? ?\uC5C6(\uC74C|\uC2B5\uB2C8\uB2E4|\uC5B4\uC694|\uB2E4)?, (\uC218\uC815 )?(\uBD88\uD544\uC694|\uD544\uC694 ?\uC5C6(\uC74C|\uC2B5\uB2C8\uB2E4))`,
  praise: `\uC88B\uC2B5\uB2C8\uB2E4, \uC88B\uC544\uC694, \uAC10\uC0AC\uD569\uB2C8\uB2E4, \uC218\uACE0\uD558\uC168\uC2B5\uB2C8\uB2E4`,
  rejections: `\uBC18\uB824, \uAC70\uBD80, \uAC70\uC808, \uBBF8\uC2B9\uC778, \uBD88\uC2B9\uC778, \uC2B9\uC778 ?\uBD88\uAC00, (\uC218\uC815|\uBCC0\uACBD) ?(\uC694\uCCAD|\uD544\uC694)`,
  vetoes: `(\uBCD1\uD569|\uBA38\uC9C0) ?(\uD558\uC9C0 ?\uB9C8|\uAE08\uC9C0|\uBD88\uAC00), \uC2B9\uC778 ?(\uCDE8\uC18C|\uCCA0\uD68C)`,
  answers: `(\uC218\uC815|\uBC18\uC601|\uD574\uACB0) ?(\uC644\uB8CC|\uD568|\uD588), \uB2F5\uBCC0`,
  labels: `\uACB0\uC815, \uD310\uC815, \uACB0\uB860`
};
var LANGUAGES = [
  ENGLISH,
  GERMAN,
  FRENCH,
  SPANISH,
  PORTUGUESE,
  ITALIAN,
  DUTCH,
  POLISH,
  RUSSIAN,
  UKRAINIAN,
  TURKISH,
  SCANDINAVIAN,
  CZECH,
  INDONESIAN,
  VIETNAMESE,
  CHINESE,
  JAPANESE,
  KOREAN
];

// src/plan/logs/work-review/phrases.ts
var BEYOND_ASCII = /[\u0080-\uFFFF]/;
function foldLetters(text) {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase();
  return fold(text).normalize("NFKC").replaceAll("\u0131", "i").replaceAll("\u0142", "l").replaceAll("\u0111", "d");
}
function wordsOf(text) {
  const spelledOut = foldLetters(text).replace(/\b(?:can['’]?t|can not|won['’]t)\b/g, "cannot").replace(/n['’]t\b|(?<=\bdo|\bdoes|\bis)nt\b/g, " not");
  const gaps = BEYOND_ASCII.test(spelledOut) ? /[^\p{L}\p{N}]+/gu : /[^a-z0-9]+/g;
  return spelledOut.replace(gaps, " ").trim();
}
function sentencesOf(text) {
  return text.split(/[.!?] |[。！？\n]/);
}
function clausesOf2(text) {
  const clauses = text.split(/[.!?] |[,;:()[\]|‒–—―→、。，；：！？（）\n]| [-/−]{1,2} |--|=>|->/);
  return clauses.map(wordsOf).filter(Boolean);
}
function sourceOf(language, list, asciiOnly) {
  const phrases = language[list];
  const isInLatinScript = /[a-z]/.test(language.labels);
  if (!phrases || asciiOnly && !isInLatinScript) return [];
  const choices = foldLetters(phrases).split(/,\s+/).join("|").replaceAll("*", "[^ ]{0,20}").replace(/\((?!\?)/g, "(?:");
  return [language.isUnspaced ? `(?:${choices})` : `(?<![^ ])(?:${choices})(?![^ ])`];
}
var patterns = /* @__PURE__ */ new Map();
function patternFor(words, list) {
  const asciiOnly = !BEYOND_ASCII.test(words);
  const name = `${list} ${asciiOnly}`;
  const known = patterns.get(name);
  if (known) return known;
  const anyPhrase = LANGUAGES.flatMap((language) => sourceOf(language, list, asciiOnly)).join("|");
  const pattern = new RegExp(list === "openings" ? `^(?:${anyPhrase})` : anyPhrase, "g");
  patterns.set(name, pattern);
  return pattern;
}
function holds(words, ...lists) {
  return words !== "" && lists.some((list) => words.search(patternFor(words, list)) >= 0);
}
function withoutPhrases(words, list) {
  if (!holds(words, list)) return words;
  return words.replace(patternFor(words, list), " ").replace(/ +/g, " ").trim();
}
function says(text, list) {
  return clausesOf2(text).some((clause) => holds(clause, list) && holds(withoutPhrases(clause, "reassurances"), list));
}

// src/plan/logs/work-review/review-labels.ts
var BESIDE_DECISION = /\b(?:review|reviewer|reviewers|s|final|finale|overall|my|our|the|new|updated|revised|corrected|merge|qa|security|round|pass|\d+)\b/g;
var YES_OR_NO_LABEL = /^(?:approved?|approval|accepted|lgtm|sign(?:ed)? off|mergeable|(?:ready|ok|safe) (?:to|for) merge)$/;
var OUTCOME_LABEL = /^(?:review |final |overall )?(?:review|status|state|outcome|result|recommendation|conclusion|assessment|resolution|vote)$/;
var CONDITION_LABEL = /^(?:(?:approval |merge |pre ?)?conditions?(?: (?:of|for) approval)?|conditional on|subject to|blockers?|blocking(?: (?:findings?|issues?))?|must fix|required (?:changes?|fix|fixes|actions?)|(?:changes?|fixes) (?:required|requested|needed)|(?:required |fix )?before merg(?:e|ing))$/;
function isDecisionLabel(label) {
  if (label.length > 60) return false;
  const words = wordsOf(label).replace(BESIDE_DECISION, "").trim();
  return words !== "" && withoutPhrases(words, "labels") === "";
}
function isListLabel(key) {
  return [LABELS.riskLenses, LABELS.findingClosure, LABELS.keyFindings, LABELS.suggestions].some(
    (label) => label.test(key)
  );
}

// src/plan/logs/work-review/remark.ts
var REFUSING_SYMBOL = /[❌❎✗✘✖⛔🚫🛑👎🔴]|:(?:x|-1|thumbsdown|no_entry\w{0,5}|stop_sign):/u;
var HARMLESS_SYMBOLS = /[✅✓✔☑👍🎉🚀🟢💯👏🙂]|:(?:\+1|white_check_mark|tada|rocket|thumbsup):/gu;
var DOUBTFUL_SYMBOL = new RegExp("[?\uFF1F\u2026%]|\\.\\.\\.|\\p{Extended_Pictographic}|:\\w{1,30}:|\\d\\/\\d", "u");
var UNREAD_SCRIPT = new RegExp("[^\\P{L}\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Hangul}]{3}|\\p{sc=Devanagari}|\\p{sc=Bengali}", "u");
var TROUBLE = /\b(?:fail(?:s|ed|ing|ures?)?|broken|breaks|red|missing|lacks|lacking|incomplete|wrong|incorrect|unsafe|insecure|crash(?:es)?|blockers?|blocking|required|mandatory|needed|necessary|outstanding|unresolved|pending|awaiting|(?:still|is|are|remains?|left|stays?) open|open (?:findings?|issues?|questions?)|remains?$|remaining)\b/;
var PUT_RIGHT = /\b(?:closed|resolved|addressed|fixed|applied|made|met|added|pass(?:es)?|gone|removed|handled|done|covered|present|tested|validated|solid|correct|no longer|not|never)\b/;
var BEHAVIOUR = /\b(?:even if|fails? with an?|failed before (?:the|this) (?:change|fix)|only once$|(?:that|which|would|test) fails? (?:if|when|unless|without)|(?:throws|raises|returns|rejects|refuses|retries|skips|stops|warns|applies|is (?:rejected|refused|skipped|thrown))(?: \w+){0,3} (?:if|when|unless|until)|(?:exactly|at|than) once|once (?:per|for each))\b/g;
var ADVICE = /^(?:if|nits?|optional(?:ly)?|suggestions?|non blocking|consider|follow ups?|in future|later)\b/;
var ADVISES = /\b(?:ever|later|future|grows?|consider|could|might|you (?:like|want|wish))\b/;
var ABOUT_ACCEPTING = /\b(?:merg|approv|ship|releas|accept|otherwise|must|required|ci\b|green|pass)/;
var GOOD_WORDS = new Set(
  `good great fine nice excellent solid clean clear correct complete sound tidy perfect ok okay ready green yes approve approved
  pass passes passed passing closed resolved addressed fixed met satisfied verified confirmed proven proved covered tested
  implemented works holds matches meets done`.split(/\s+/)
);
var NEUTRAL_WORDS = new Set(
  `the a an all both every each everything is are was were has have been now it this very well fully really as by in its
  work job change changes code implementation story scope spec specified expected described acceptance criteria criterion
  item items proof proofs matrix finding findings issue issues blocker blockers comments feedback review earlier prior previous
  test tests suite check checks ci build lint verify verification coverage unit one two three four five`.split(/\s+/)
);
var ORDER = /(?:^|\band )(?:clean|clear|complete|correct|tidy|test|review|check|verify|change|pass) (?:the|an?|all|both|every|each|everything|it|this|its|[a-z]{1,2}\d+)\b/;
var NO_FINDINGS = /^no (?:blocking )?(?:findings|issues|blockers)$/;
var NUMBER_OR_ID = /^[a-z]{0,2}[1-9]\d{0,5}$/;
function isAdvice(sentence) {
  const words = wordsOf(sentence);
  if (!ADVICE.test(words) || ABOUT_ACCEPTING.test(words)) return false;
  return !words.startsWith("if") || ADVISES.test(words);
}
function namesOpenTrouble(words) {
  const isTrouble = TROUBLE.test(words) || holds(words, "rejections");
  return isTrouble && !PUT_RIGHT.test(words);
}
function objects(clause) {
  const words = withoutPhrases(clause, "reassurances").replace(BEHAVIOUR, "does");
  if (ORDER.test(words) || holds(words, "conditions", "demands", "denials", "vetoes", "openings")) return true;
  const [first = "", ...later] = words.split(/ (?:and|but|though|while|so) /);
  return namesOpenTrouble(first) || later.some((part) => namesOpenTrouble(part) || holds(part, "openings"));
}
function isKnownWord(word) {
  return GOOD_WORDS.has(word) || NEUTRAL_WORDS.has(word) || NUMBER_OR_ID.test(word);
}
function isGoodNews(clause) {
  if (NO_FINDINGS.test(clause)) return true;
  if (ORDER.test(clause)) return false;
  return clause.split(/(?<!\d )\b(?:and|with)\b/).every((part) => {
    const words = part.split(" ").filter((word) => word !== "" && word !== "and");
    return words.length === 0 || words.every(isKnownWord) && words.some((word) => GOOD_WORDS.has(word));
  });
}
function isPlainlyHarmless(clause) {
  return isGoodNews(withoutPhrases(withoutPhrases(clause, "reassurances"), "praise"));
}
function judgeRemark(remark) {
  const hasNoSymbols = /^[\w\s,;.!*`()–—-]*$/.test(remark) && !remark.includes("...");
  if (hasNoSymbols && clausesOf2(remark).every(isGoodNews)) return "harmless";
  const text = remark.replace(HARMLESS_SYMBOLS, " ").replace(/\bpending[-_](?=\w)/gi, "pending0").replace(/\b(findings|blockers|issues|concerns): none\b/gi, "no $1").replace(/\b(\d{1,6})\/\1\b/g, "$1");
  if (REFUSING_SYMBOL.test(text) || UNREAD_SCRIPT.test(text)) return "objection";
  const binding = sentencesOf(text).filter((sentence) => !isAdvice(sentence));
  if (binding.flatMap(clausesOf2).some(objects)) return "objection";
  return !DOUBTFUL_SYMBOL.test(text) && clausesOf2(text).every(isPlainlyHarmless) ? "harmless" : "doubtful";
}

// src/plan/logs/work-review/seeming-decision.ts
var YES = /^(?:yes|y|true|ok|approved?|granted|given)$/;
var NO = /^(?:no|nope|false|fail|failed|negative|hold|0)$/;
function isBareRejection(text) {
  const words = wordsOf(text);
  return words !== "" && withoutPhrases(words, "rejections") === "";
}
function isAdverseValue(value) {
  const [firstClause = ""] = clausesOf2(value);
  return withholdsApproval(value) || NO.test(firstClause) || isBareRejection(firstClause) || says(value, "vetoes");
}
function isAdverseField({ key, value }) {
  if (YES_OR_NO_LABEL.test(key)) return !YES.test(clausesOf2(value)[0] ?? "") && !/^[✅✔✓☑👍]/u.test(value);
  return OUTCOME_LABEL.test(key) && isAdverseValue(value);
}
function rulesItselfOut({ value }) {
  return value !== "" && (isPlaceholder(value) || /^(?:no|false|0)$/.test(wordsOf(value)));
}
function namesDecision(text) {
  const beforeColons = text.split(/[:：]/).slice(0, -1);
  if (beforeColons.some((part) => isDecisionLabel(clausesOf2(part).at(-1) ?? ""))) return true;
  const words = wordsOf(text).split(" ");
  return words.length <= 3 && isDecisionLabel(words[0] ?? "");
}
function answersReview(headline) {
  return holds(wordsOf(headline), "answers");
}
function seemsToDecide(text, isInAnswer = false) {
  if (says(text, "vetoes")) return true;
  if (isInAnswer) return false;
  const field = parseField(text);
  if (field && isAdverseField(field)) return true;
  if (namesDecision(text)) return true;
  if (field && rulesItselfOut(field)) return false;
  const isSymbolicRefusal = REFUSING_SYMBOL.test(text) && /^(?:$|review|[^ ]+$)/.test(wordsOf(text));
  return isSymbolicRefusal || says(text, "rejections");
}

// src/plan/logs/work-review/tick-boxes.ts
var EMPTY_BOX = "\u2610";
var TICKED_BOX = "\u2611";
var EMPTY_BOXES = /(?<![\w`)\]])(?:\[[ _\u3000-]{0,3}\]|\( {1,3}\))(?![(\w])|[［【（][ \u3000]{0,3}[］】）]|[□▢◻⬜🔲🔳❏❑\uF0A8]/gu;
var TICKED_BOXES = /(?<![\w`)\]])[[(［【（] ?[xXхХｘ×✓✔√*•]\uFE0F? ?[\])］】）](?!\()|[☒⊠🗹🗷\uF0FE]/gu;
function withPlainBoxes(text) {
  return text.replace(EMPTY_BOXES, EMPTY_BOX).replace(TICKED_BOXES, TICKED_BOX);
}
function tickedOption(text) {
  const options = text.split(/(?=[☐☑✅✔✓■])/u).filter((option) => new RegExp("\\p{L}", "u").test(option));
  const empty = options.filter((option) => option.startsWith(EMPTY_BOX));
  const ticked = options.filter((option) => /^[☑✅✔✓■]/u.test(option));
  const isClearChoice = ticked.length === 1 && empty.length === options.length - 1 && empty.every(readVerdict);
  return isClearChoice ? ticked[0]?.slice(1).replace(/[\s/|,;]{1,9}$/, "").trim() : void 0;
}

// src/plan/logs/work-review/retyped-log.ts
var BULLETS_BY_DEPTH = [
  /^(?:[•●·∙‣⁃・･►▶➢➤◆❖\uF0B7][ \t]*|[‐‑‒–—―−－＊][ \t]+)/,
  /^(?:[◦○◇][ \t]*|o(?:\t| {2})[ \t]*)/,
  /^(?:[▪▫\uF0A7][ \t]*|§\t)/
];
var INVISIBLE = /[\u00AD\u200C\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069]/g;
var UNUSUAL_SPACE = /[\u2000-\u200A\u205F\u3000]/g;
var FULL_WIDTH_LETTER = /[０-９Ａ-Ｚａ-ｚ＿]/g;
var OTHER_DATE = /(?<![\w./])(20\d\d)(?:[/.‐‑‒–—−－]|[年년] ?)(\d\d?)(?:[/.‐‑‒–—−－]|[月월] ?)(\d\d?)(?![\d/])[日일]?/;
var LABEL_AND_SEPARATOR = /^([^:：]{2,60}?)(?: ?[：﹕︓꞉∶ː։׃;]| ?(?:[-=]>|[=→⇒‒–—―−－])| -{1,2}|-{1,2} |\t| \|)(\*{0,2})[ \t]*/;
function withPlainCharacters(line) {
  return line.replace(INVISIBLE, "").replace(UNUSUAL_SPACE, (space) => space === "\u3000" ? "  " : " ").replace(FULL_WIDTH_LETTER, (letter) => letter.normalize("NFKC")).replace(/(?<=\d\d)：(?=\d\d)/g, ":");
}
function withPlainBullet(line) {
  const text = line.trimStart();
  const indent = line.slice(0, line.length - text.length);
  for (const [depth, bullet] of BULLETS_BY_DEPTH.entries()) {
    if (bullet.test(text)) return `${indent || "  ".repeat(depth)}- ${text.replace(bullet, "")}`;
  }
  return new RegExp("^-(?:\\p{Lu}|\\d{4}-)", "u").test(text) ? `${indent}- ${text.slice(1)}` : line;
}
function withPlainDate(text) {
  if (firstTimestamp(text)) return text;
  return text.replace(OTHER_DATE, (_, year, month, day) => `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`);
}
function withPlainColon(text) {
  const unpiped = text.replace(/^\| ?/, "");
  const [whole = "", label = "", emphasis = ""] = LABEL_AND_SEPARATOR.exec(unpiped) ?? [];
  if (whole === "") return text;
  const key = keyOf(label);
  const hasColon = /[：﹕︓꞉∶]/.test(whole);
  const isKnown = isListLabel(key) || YES_OR_NO_LABEL.test(key) || isDecisionLabel(label);
  const isOutcome = key !== "review" && OUTCOME_LABEL.test(key);
  return hasColon || isKnown || isOutcome ? `${label.trimEnd()}:${emphasis} ${unpiped.slice(whole.length)}` : text;
}
function retypedLine(written) {
  const line = withPlainBullet(withPlainBoxes(withPlainCharacters(written)));
  const text = withoutMarkers(line);
  const markers = line.slice(0, line.length - text.length);
  const isIndented = /^\s/.test(written);
  return (markers + withPlainColon(isIndented ? text : withPlainDate(text))).trimEnd();
}
function beginsEntry(line, written, open) {
  const text = withoutMarkers(line);
  const timestamp = firstTimestamp(text);
  if (!open) return timestamp !== void 0 || seemsToDecide(text) && !/(?<!not |dis)approve\b/i.test(text);
  if (!timestamp) return false;
  const startsWithDate = /^\W{0,12}\d{4}-/.test(text);
  const isAtMargin = !/^[\s>|]/.test(written);
  if (startsWithDate && isAtMargin) return true;
  const isLater = open.hasVerdict && open.time !== void 0 && timestamp.time > open.time;
  const isShallow = indentOf(expandTabs(line)) < 4;
  const looksLikeReview = startsWithDate ? /review/i.test(text) || seemsToDecide(text) : /^\W{0,4}review\b/i.test(text);
  return isLater && isShallow && looksLikeReview;
}
function* retypedLines(document, log, folds) {
  let open;
  for (let number = log.start; number < log.end; number++) {
    const kind = document.kinds[number - 1];
    if (kind !== LineKind.text && kind !== LineKind.heading) continue;
    const written = document.lines[number - 1] ?? "";
    const visible = document.visible[number - 1] ?? "";
    let line = retypedLine(visible);
    if (!folds[number]) {
      const isHeading = kind === LineKind.heading && document.depths[number - 1] === 0;
      if (isHeading) open = void 0;
      const isBullet = document.itemDepths[number - 1] === 1 || line !== visible && line.startsWith("- ");
      const isEntryAlready = isBullet || isHeading && firstTimestamp(line) !== void 0;
      const lacksBullet = !isEntryAlready && beginsEntry(line, written, open);
      if (lacksBullet) line = `- ${withoutMarkers(line).replace(/^\| ?/, "")}`;
      const text = withoutMarkers(line);
      if (isEntryAlready || lacksBullet) {
        open = { time: firstTimestamp(text)?.time ?? open?.time, hasVerdict: verdictInHeadline(text) !== void 0 };
      } else if (open && !open.hasVerdict) {
        open.hasVerdict = isDecisionLabel(parseField(line)?.key ?? "");
      }
    }
    if (line !== visible) yield [number, line];
  }
}
function retyped(story) {
  const { document } = story;
  const { bodies, folds } = logBodies(story, "Review Log");
  const changes = bodies.flatMap((body) => [...retypedLines(document, body, folds)]);
  if (changes.length === 0) return story;
  const lines = document.lines.map(
    (line, index) => document.kinds[index] === LineKind.code ? line : document.visible[index] ?? ""
  );
  for (const [number, line] of changes) lines[number - 1] = line;
  const { visible, kinds, depths, itemDepths } = scanLines(lines, 0, document.path);
  return { ...story, document: { ...document, visible, kinds, depths, itemDepths } };
}
var retypedStories = /* @__PURE__ */ new WeakMap();
function withRetypedReviewLog(story) {
  const plain = retypedStories.get(story) ?? retyped(story);
  retypedStories.set(story, plain);
  return plain;
}

// src/plan/logs/work-review/work-verdict.ts
var PLAN_APPROVED = /\bplan[ :*`]{1,6}approved\b/gi;
var APPROVAL_WORD = /approved?/i;
var STATES_CONDITION = /^(?:(?:but |approved? )?only (?:if|once|after|when)|provided that|on condition)\b/;
function ownLines({ document, range, headline }) {
  const lines = [
    { text: headline.split(BEFORE_RUN_ON_LABEL)[0] ?? "", line: range.start, list: void 0 }
  ];
  let list;
  for (let line = range.start + 1; line < range.end; line++) {
    const visible = expandTabs(document.visible[line - 1] ?? "");
    if (visible === "" || range.isFolded(line)) continue;
    const [indent, isBullet] = [indentOf(visible), Boolean(document.itemDepths[line - 1])];
    const isInList = list && (indent > list.indent || indent === list.indent && isBullet && !list.isBullet);
    if (!isInList) {
      const key = parseField(visible)?.key ?? "";
      list = isListLabel(key) || NAMES_EARLIER_REVIEW.test(key) ? { key, indent, isBullet } : void 0;
    }
    lines.push({ text: withoutMarkers(visible), line, list: list?.key });
  }
  return lines.filter(
    ({ list: list2 }) => list2 === void 0 || LABELS.keyFindings.test(list2) || LABELS.suggestions.test(list2)
  );
}
function statementAt({ document, range }, field) {
  const values = valuesOf(document, field, range).filter(({ text }) => !isListLabel(parseField(text)?.key ?? ""));
  const [value, ...below] = values;
  return { text: value?.text ?? "", line: value?.line ?? field.line, below };
}
function findStatement(entry) {
  const decisionField = entry.own.find(({ key }) => isDecisionLabel(key));
  if (decisionField) return statementAt(entry, decisionField);
  const inHeadline = verdictInHeadline(entry.headline.replace(PLAN_APPROVED, "plan"));
  if (inHeadline) return { text: inHeadline, line: entry.range.start, below: [] };
  const fallback = entry.own.find(({ key, value }) => LABELS.outcome.test(key) && readVerdict(value)) ?? entry.folded.find(({ key }) => isDecisionLabel(key));
  return fallback && statementAt(entry, fallback);
}
function isCancelled({ visible }, line) {
  const [before = ""] = (visible[line - 1] ?? "").replace(/~~[^~]{1,200}~~(?=.*approve)/i, "").split(APPROVAL_WORD, 1);
  const lastBox = before.match(/[☐☑]/g)?.at(-1);
  return lastBox === EMPTY_BOX || before.includes("~~") || REFUSING_SYMBOL.test(before);
}
function remarkOf(verdictText) {
  const [ownPart = ""] = verdictText.split(BEFORE_RUN_ON_LABEL, 1);
  const text = ownPart.replace(/~~[^~]{1,200}~~|<\/?(?:b|i|em|strong|code|span|br)\b[^<>]{0,200}>|&#?\w{1,8};/g, " ");
  const word = APPROVAL_WORD.exec(text);
  return word ? text.slice(word.index + word[0].length) : undecorated(text);
}
function judgeBullet(text) {
  const isOtherVerdict = isBareRejection(text) || opensCondition(text);
  return isOtherVerdict ? "objection" : judgeRemark(text);
}
function judgeOtherLine(entry, { text, line, list }) {
  if (says(text, "vetoes")) return LABELS.suggestions.test(list ?? "") ? "doubtful" : "objection";
  if (list !== void 0 || line === entry.range.start) return "harmless";
  const field = parseField(text);
  if (STATES_CONDITION.test(wordsOf(field?.value ?? text))) return "objection";
  if (!field) {
    const isDatedRow = /^\| ?\d{4}-/.test(text);
    const rejects = isDatedRow ? text.split("|").some(isBareRejection) : isBareRejection(text);
    return rejects && !text.startsWith(EMPTY_BOX) ? "objection" : "harmless";
  }
  if (CONDITION_LABEL.test(field.key) && !rulesItselfOut(field)) {
    const conditions = valuesOf(entry.document, { ...field, line }, entry.range);
    const isReal = ({ text: text2 }) => !isPlaceholder(text2) && !/^(?:none|no)\b/.test(wordsOf(text2));
    return conditions.some(isReal) ? "objection" : "harmless";
  }
  return isAdverseField(field) ? "objection" : "harmless";
}
function judgeRival(text) {
  if (isAdverseValue(text)) return "objection";
  return readVerdict(text) === "approve" ? judgeRemark(remarkOf(text)) : "doubtful";
}
function rivalsOf(entry) {
  const [first, ...later] = entry.own.filter(({ key }) => isDecisionLabel(key));
  if (!first) return [];
  const rivals = later.filter((field) => indentAt(entry.document, field) <= indentAt(entry.document, first));
  return rivals.map((field) => field.value ? { text: field.value, line: field.line } : statementAt(entry, field));
}
function unreadable({ text, line }) {
  return { verdict: void 0, statedVerdict: text, verdictLine: line, hasDoubtfulRemark: false };
}
function checkApproval(entry, { text, line, below }) {
  const remark = judgeRemark(remarkOf(text));
  const isOnlyInHeadline = line === entry.range.start && !entry.own.some(({ key }) => isDecisionLabel(key));
  const hasConditionBefore = isOnlyInHeadline && says(entry.headline.split(APPROVAL_WORD, 1)[0] ?? "", "conditions");
  if (remark === "objection" || hasConditionBefore || isCancelled(entry.document, line))
    return unreadable({ text, line });
  const rivals = rivalsOf(entry).map((rival) => ({ ...rival, kind: judgeRival(rival.text) }));
  const adverse = rivals.find(({ kind }) => kind === "objection");
  if (adverse) {
    const verdict = readVerdict(adverse.text);
    return { ...unreadable(adverse), verdict: verdict === "approve" ? void 0 : verdict };
  }
  const others = [
    ...below.map((bullet) => ({ ...bullet, kind: judgeBullet(bullet.text) })),
    ...ownLines(entry).map((other) => ({ ...other, kind: judgeOtherLine(entry, other) }))
  ];
  const objection = others.find(({ kind }) => kind === "objection");
  if (objection) return unreadable({ text: `${text}; ${objection.text}`, line: objection.line });
  const hasDoubtfulRemark = remark === "doubtful" || [...rivals, ...others].some(({ kind }) => kind === "doubtful");
  return { verdict: "approve", statedVerdict: text, verdictLine: line, hasDoubtfulRemark };
}
function readStatement(entry, statement) {
  const values = [statement, ...statement.below];
  if (values.some(({ text }) => text.includes(EMPTY_BOX))) {
    const allOptions = values.map(({ text }) => text).join(" ");
    const ticked = tickedOption(allOptions);
    if (ticked === void 0) return unreadable({ text: allOptions, line: statement.line });
    const line = values.find(({ text }) => text.includes(ticked) && !text.startsWith(EMPTY_BOX))?.line ?? statement.line;
    return readStatement(entry, { text: ticked, line, below: [] });
  }
  const verdict = readVerdict(statement.text);
  return verdict === "approve" ? checkApproval(entry, statement) : { ...unreadable(statement), verdict };
}
function readWorkVerdict(entry) {
  const statement = findStatement(entry);
  if (statement) return readStatement(entry, statement);
  const isAnswer = answersReview(entry.headline);
  const seeming = ownLines(entry).find(({ text, list }) => seemsToDecide(text, isAnswer || list !== void 0));
  return seeming && unreadable(seeming);
}

// src/plan/logs/entries.ts
var PLAN_LABEL = /^plan (?:review )?(?:decision|verdict)\b/;
var PROMISE = /^(?:|required|pending|tbd|todo|(?:required|pending) (?:before|for|until|on)\b.*)$/;
var TEMPLATE_SLOT = /^(?:<[^<>]*>|\{\{[^{}]*\}\})$/;
var AROUND_TIMESTAMP = /^(?:\*{4}|`{2}|\[\]|[\s:–—-])+/;
function asEvidence(values) {
  const text = values.map((value) => value.text).join("; ");
  const isMissing = PROMISE.test(keyOf(text)) || TEMPLATE_SLOT.test(plainValue(text));
  return isMissing ? void 0 : text;
}
function readHead(document, range, title) {
  const firstLine = withoutMarkers(document.visible[range.start - 1] ?? "");
  const timestamp = firstTimestamp(firstLine);
  const undated = timestamp ? firstLine.replace(timestamp.text, "") : firstLine;
  const headline = undated.replace(AROUND_TIMESTAMP, "").trim();
  return { range, title, headline, timestamp: timestamp?.text, time: timestamp?.time };
}
function readableStory(story, title) {
  return title === "Review Log" ? withRetypedReviewLog(story) : story;
}
function readLogHeads(story, title) {
  const readable = readableStory(story, title);
  return entryRanges(readable, title).map((range) => readHead(readable.document, range, title));
}
function suggestionsOf({ document, range, own, folded }) {
  const values = [...own, ...folded].filter(({ key }) => LABELS.suggestions.test(key)).flatMap((field) => valuesOf(document, field, range));
  const byLine = new Map(values.toReversed().map((value) => [value.line, value]));
  return [...byLine.values()].filter(({ text }) => !isPlaceholder(text)).sort((a, b) => a.line - b.line);
}
function readEntry(story, { range, title, headline, timestamp, time }) {
  const { document } = readableStory(story, title);
  const reviewsWork = title === "Review Log";
  const fields = readFields(document, range);
  const uncited = withoutCited(document, fields, range).filter(({ key }) => !(reviewsWork && PLAN_LABEL.test(key)));
  const own = [...uncited.filter(({ line }) => !range.isFolded(line)), ...runOnFields(document, range)];
  const folded = uncited.filter(({ line }) => range.isFolded(line));
  const parts = { document, range, headline, own, folded };
  const decision = reviewsWork ? readWorkVerdict(parts) : readPlanVerdict(parts);
  const riskLenses = asEvidence(valuesLabelled(parts, LABELS.riskLenses));
  const findingClosure = asEvidence(valuesLabelled(parts, LABELS.findingClosure));
  return {
    start: range.start,
    end: range.end,
    line: range.start,
    text: sourceText(document, range),
    headline,
    timestamp,
    time,
    verdict: decision?.verdict,
    statedVerdict: decision?.statedVerdict,
    verdictLine: decision?.verdictLine ?? range.start,
    hasDoubtfulRemark: decision?.hasDoubtfulRemark ?? false,
    riskLenses,
    findingClosure,
    hasRiskEvidence: riskLenses !== void 0 && findingClosure !== void 0,
    keyFindings: valuesLabelled(parts, LABELS.keyFindings).filter(({ text }) => !isPlaceholder(text)),
    suggestions: suggestionsOf(parts),
    fields
  };
}
function isPlaceholderEntry({ timestamp, text, headline }) {
  return !timestamp && !text.includes("\n") && isPlaceholder(headline);
}
var LOGS_READ = /* @__PURE__ */ new WeakMap();
function readLog(story, title) {
  const logs = LOGS_READ.get(story) ?? {};
  LOGS_READ.set(story, logs);
  logs[title] ??= readLogHeads(story, title).map((head) => readEntry(story, head)).filter((entry) => !isPlaceholderEntry(entry));
  return [...logs[title]];
}
function newestDecision(entries) {
  return chronologicalWithWholeDays(entries).findLast((entry) => entry.statedVerdict !== void 0);
}
function newestReview(story) {
  for (const head of chronologicalWithWholeDays(readLogHeads(story, "Review Log")).reverse()) {
    const entry = readEntry(story, head);
    if (entry.statedVerdict !== void 0) return entry;
  }
  return void 0;
}
function approvesWithEvidence(entry) {
  return entry?.verdict === "approve" && entry.hasRiskEvidence;
}
var MAX_QUOTE_LENGTH = 600;
function quoteVerdict({ document }, { verdictLine, statedVerdict = "" }) {
  const line = withoutMarkers(document.lines[verdictLine - 1] ?? "");
  const quote = line.includes(statedVerdict) ? line : statedVerdict;
  return quote.length > MAX_QUOTE_LENGTH ? `${quote.slice(0, MAX_QUOTE_LENGTH)}\u2026` : quote;
}

export {
  RUNTIME_SECTIONS,
  PROOF_MATRIX_TITLES,
  isPlaceholder,
  hasTitle,
  sectionsTitled,
  findSections,
  findSection,
  findProofMatrix,
  hasContent,
  startedSections,
  findTimestamps,
  chronological,
  dayOf,
  readLogHeads,
  readEntry,
  readLog,
  newestDecision,
  newestReview,
  approvesWithEvidence,
  quoteVerdict
};
