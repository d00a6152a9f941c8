import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  countMarks,
  criteriaOn,
  isBlankOrComment,
  markOf,
  marksOn,
  parseYamlLine,
  partOf,
  readSource,
  saysDropped,
  scalarOf,
  statusOfWord,
  valueEdit
} from "./shared.layouts.fields.source.mjs";
import {
  refuseOver
} from "./shared.layouts.size-limits.mjs";
import {
  LineKind,
  fold,
  groupBy,
  headerOf,
  joinInside,
  keyOf,
  linesWhere,
  looseStep,
  mergeConflict,
  normalizeText,
  once,
  parseField,
  problemOfError,
  readMarkdown,
  readText,
  refuseConflictMarkers,
  sourceText
} from "./shared.base.at-most.mjs";
import {
  inputError,
  isFileFault,
  unlessBroken
} from "./shared.base.errors.mjs";

// src/layouts/bmad/folders.ts
var CONFIG_FILES = [
  "_bmad/custom/config.toml",
  "_bmad/bmm/config.yaml",
  "_bmad/config.toml",
  ".bmad/bmm/config.yaml",
  "bmad/bmm/config.yaml"
];
var USUAL_OUTPUTS = ["_bmad-output", "docs"];
var SETTING = /^[ \t]*(\w+_(?:artifacts|folder|location))[ \t]*[:=](.*)$/gm;
function entriesOf(files, folder) {
  return unlessBroken(() => files.list(folder), []);
}
async function readSettings(files) {
  const settings = /* @__PURE__ */ new Map();
  for (const path of CONFIG_FILES) {
    const text = await unlessBroken(() => readText(files, path), void 0);
    for (const [, key = "", value = ""] of normalizeText(text ?? "").matchAll(SETTING)) {
      if (!settings.has(key)) settings.set(key, scalarOf(value.trim()));
    }
  }
  return settings;
}
function configured(settings, ...keys) {
  const output = settings.get("output_folder") ?? "_bmad-output";
  return keys.flatMap((key) => {
    const path = settings.get(key)?.replace("{output_folder}", () => output);
    if (!path) return [];
    try {
      return [joinInside(".", path.replaceAll("{project-root}", "."))];
    } catch (error) {
      if (isFileFault(error)) return [];
      throw error;
    }
  });
}
async function findFolders(files) {
  const settings = await readSettings(files);
  const outputs = [...configured(settings, "output_folder"), ...USUAL_OUTPUTS];
  const inOutputs = (...names) => outputs.flatMap((output) => names.map((name) => joinInside(output, name)));
  const planning = [...configured(settings, "planning_artifacts"), ...inOutputs("planning-artifacts", ".")];
  const stories = [...configured(settings, "dev_story_location"), ...inOutputs("stories")];
  const sprint = [
    ...configured(settings, "implementation_artifacts", "sprint_artifacts"),
    ...inOutputs("implementation-artifacts", "sprint-artifacts"),
    ...planning,
    ...stories
  ];
  const unique = (folders) => [...new Set(folders)];
  return {
    sprint: unique(sprint),
    planning: unique(planning),
    stories: unique(stories),
    specs: unique(inOutputs("specs"))
  };
}
async function usesBmadV4(files) {
  const config = await unlessBroken(() => files.kind(".bmad-core/core-config.yaml"), void 0);
  if (config === "file") return true;
  const stories = await entriesOf(files, "docs/stories");
  return stories.some(({ name }) => /^\d+\.\d+\..*md$/i.test(name));
}

// src/layouts/bmad/bmad.ts
import { posix as posix5 } from "node:path";

// src/layouts/bmad/epic.ts
import { posix as posix3 } from "node:path";

// src/layouts/bmad/epics-file.ts
import { posix } from "node:path";

// src/layouts/bmad/story-numbers.ts
var NUMBERS = /^(?:spec-)?(?:story[-_ ])?([a-z\d]{1,20})[-._](\d{1,9}(?:\.\d{1,9}){0,3}[a-z]?)(?:[-._ ](.*))?$/i;
function numbersOf(name) {
  const [, written, story, words = ""] = NUMBERS.exec(name) ?? [];
  if (!written || !story || /^epic$/i.test(written)) return void 0;
  const epic = looseStep(written);
  return { epic, step: `${epic}.${looseStep(story)}`, words };
}

// src/layouts/bmad/epics-file.ts
var EPIC_HEADING = /^[^\p{L}~]{0,9}(?:epic|épico|épica|épique|épopée) ?([a-z]{0,9}\d[a-z\d]{0,9})\b[\s:：.*–—-]*(.*)$/iu;
var STORY_HEADING = /^[^\p{L}~]{0,9}(?:user )?(?:story|história|historia|histoire|storia|故事) ?([a-z\d]{1,20}[.-]\d[\d.]{0,20}[a-z]?)\b[\s:：.*–—-]*(.*)$/iu;
var NOT_A_PLAN = /retro|context|tech-spec|report|review|backup/i;
function parseStoryHeading(heading) {
  const [, numbers = "", title = ""] = STORY_HEADING.exec(heading) ?? [];
  const step = numbersOf(numbers)?.step;
  return step === void 0 ? void 0 : { step, title };
}
async function epicsPaths(files, folder) {
  const paths = [];
  for (const { name, kind } of await entriesOf(files, folder)) {
    if (!/(?<![a-z])epics?(?![a-z])/i.test(name) || NOT_A_PLAN.test(name)) continue;
    const path = posix.join(folder, name);
    if (kind === "directory") {
      for (const shard of await entriesOf(files, path)) paths.push(posix.join(path, shard.name));
    } else if (/^epics\.md$/i.test(name)) {
      paths.unshift(path);
    } else {
      paths.push(path);
    }
  }
  return paths.filter((path) => /\.md$/i.test(path));
}
function addSections(found, document) {
  for (const section of document.sections) {
    const [, id, title = ""] = EPIC_HEADING.exec(section.title) ?? [];
    if (id && !found.epics.has(looseStep(id))) found.epics.set(looseStep(id), { title, document, section });
    const story = parseStoryHeading(section.title);
    if (story && !found.stories.has(story.step) && sourceText(document, section) !== "") {
      found.stories.set(story.step, { title: story.title, document, section });
    }
  }
}
async function readEpicsFiles(files, folders) {
  const found = { epics: /* @__PURE__ */ new Map(), stories: /* @__PURE__ */ new Map(), problems: [] };
  for (const folder of folders) {
    for (const path of await epicsPaths(files, folder)) {
      try {
        const document = await readMarkdown(files, path);
        if (!document) continue;
        refuseConflictMarkers(document);
        addSections(found, document);
      } catch (error) {
        if (!isFileFault(error)) throw error;
        found.problems.push(problemOfError(error, { file: path }));
      }
    }
    if (found.stories.size > 0 || found.problems.length > 0) break;
  }
  return found;
}

// src/layouts/bmad/story-contract.ts
var RECORD_HEADINGS = [
  "dev agent record",
  "agent model used",
  "debug log",
  "completion notes",
  "implementation notes",
  "file list",
  "change log",
  "changelog",
  "spec change log",
  "story completion status",
  "ac to test mapping",
  "qa results",
  "code review",
  "senior developer review",
  "review findings",
  "review follow ups",
  "review triage log",
  "suggested review order",
  "auto run result"
];
var TASKS_HEADING = /^(?:implementation )?(?:tasks|subtasks|checklist)\b/;
var ACCEPTANCE_HEADING = /\bacceptance criteria\b|^acceptance$|^crit\w+ d\w? a[cs]\w+|^akzeptanzkriterien/;
var STATUS_ROW = /^\|[\s*]*status[\s*:]*\|/i;
var REVIEW_ITEM = /\[(?:AI-)?Review\]/i;
function isRecord({ key, level }) {
  if (level === 1) return false;
  return key === "status" || RECORD_HEADINGS.some((heading) => `${key} `.startsWith(`${heading} `));
}
function sectionsBelow({ children }) {
  return children.flatMap((child) => [child, ...sectionsBelow(child)]);
}
function linesUnder({ sections, end }, matches) {
  const first = sections[0]?.line ?? end;
  const isUnder = new Uint8Array(end - first);
  for (const section of sections.filter(matches)) isUnder.fill(1, section.line - first, section.end - first);
  return (line) => isUnder[line - first] === 1;
}
function isStatusLine(document, line, headerEnd) {
  const text = document.visible[line - 1] ?? "";
  if (!/status/i.test(text)) return false;
  const mayBeStatus = line < headerEnd || document.depths[line - 1] === 0;
  return mayBeStatus && (parseField(text)?.key === "status" || STATUS_ROW.test(text));
}
function protectedLines(document) {
  const isInRecord = linesUnder(document, isRecord);
  const headerEnd = headerOf(document).end;
  const body = { start: document.frontMatter?.end ?? 1, end: document.end };
  return linesWhere(document, body, (line) => {
    if (isInRecord(line) || isStatusLine(document, line, headerEnd)) return false;
    const text = document.visible[line - 1] ?? "";
    const isReviewersTask = markOf(text) !== void 0 && REVIEW_ITEM.test(text);
    return !isReviewersTask;
  });
}
function rangeAfterLabel(document, range) {
  const isLabel = (line) => {
    const text = document.visible[line - 1] ?? "";
    return ACCEPTANCE_HEADING.test(parseField(text)?.key ?? "");
  };
  const [start] = linesWhere(document, range, isLabel);
  if (start === void 0) return { start: 0, end: 0 };
  const nextHeading = range.sections.find(({ line }) => line > start)?.line ?? range.end;
  return { start, end: Math.min(nextHeading, range.end) };
}
function acceptanceIn(document, range, lines) {
  const isUnderHeading = linesUnder(range, ({ key, level }) => level > 1 && ACCEPTANCE_HEADING.test(key));
  const afterLabel = rangeAfterLabel(document, range);
  const isAfterLabel = (line) => line >= afterLabel.start && line < afterLabel.end;
  const hasBox = (line) => markOf(document.visible[line - 1] ?? "") !== void 0;
  for (const isChosen of [isUnderHeading, isAfterLabel, hasBox]) {
    const criteria = criteriaOn(document, lines.filter(isChosen));
    if (criteria.length > 0) return criteria;
  }
  return criteriaOn(document, lines);
}
function contractOfFile(document) {
  const lines = protectedLines(document);
  const isTaskLine = linesUnder(document, ({ key, level }) => level > 1 && TASKS_HEADING.test(key));
  const tasks = lines.filter(isTaskLine);
  const rest = lines.filter((line) => !isTaskLine(line));
  const parts = [...partOf(document, tasks, "your tasks"), ...partOf(document, rest, "the story and its criteria")];
  return { parts, acceptance: acceptanceIn(document, document, lines) };
}
function contractOfSection({ document, section }, step) {
  const lines = linesWhere(document, { start: section.line, end: section.end });
  const parts = partOf(document, lines, `story ${step} and its criteria`);
  const text = { start: section.start, end: section.end, sections: [section, ...sectionsBelow(section)] };
  return { parts, acceptance: acceptanceIn(document, text, lines) };
}

// src/layouts/bmad/story.ts
var WORD_OF_STATUS = {
  "IN PROGRESS": "in-progress",
  "IN REVIEW": "review",
  "IN PR": "review",
  DONE: "done"
};
function titleOf(document) {
  const frontMatter = document.lines.slice(0, (document.frontMatter?.end ?? 1) - 1).map(parseYamlLine);
  const stated = frontMatter.find((entry) => entry?.key === "title" && entry.indent === 0);
  const heading = document.sections.find(({ level }) => level === 1)?.title;
  const title = heading ?? (stated && scalarOf(stated.rest));
  return title && (parseStoryHeading(title)?.title ?? title);
}
function textOfFile(document) {
  refuseConflictMarkers(document);
  const lines = protectedLines(document);
  const hasText = lines.some((line) => document.kinds[line - 1] === LineKind.text);
  if (!hasText) return void 0;
  return {
    title: titleOf(document),
    tasks: countMarks(marksOn(document, lines)),
    boxes: marksOn(document, linesWhere(document, document)),
    contract: async () => contractOfFile(document)
  };
}
async function readStoryFile(files, path) {
  try {
    const document = await readMarkdown(files, path);
    return document && textOfFile(document);
  } catch (error) {
    if (!isFileFault(error)) throw error;
    const advice = `The story's file cannot be read: ${error.message}. ${error.fix}`;
    const unplanned = { advice, place: { file: path, line: error.line ?? 1 } };
    return { title: void 0, tasks: void 0, boxes: "", unplanned, error, contract: () => Promise.reject(error) };
  }
}
function textOfSection(planned, step) {
  const boxes = marksOn(planned.document, linesWhere(planned.document, planned.section));
  return {
    title: planned.title,
    tasks: countMarks(boxes),
    boxes,
    contract: async () => contractOfSection(planned, step)
  };
}
function missingText(step, place) {
  const advice = `Story ${step} has no text. Write it with BMAD's create-story workflow, or add "### Story ${step}: \u2026" to the epics file.`;
  const contract = async () => ({ parts: [], acceptance: [] });
  return { title: void 0, tasks: void 0, boxes: "", unplanned: { advice, place }, contract };
}
function statusOfEntries(entries) {
  const [status, ...others] = entries.map(({ value }) => statusOfWord(value));
  return others.every((other) => other === status) ? status : void 0;
}
function statusField(sprint, entries, hasFile) {
  const lines = entries.map(({ line }) => line);
  const wordForTodo = hasFile ? "ready-for-dev" : "backlog";
  return {
    written: [...new Set(entries.map(({ value }) => value))].join(", "),
    place: { file: sprint.path, line: lines[0] ?? 1 },
    edits(status) {
      const word = status === "TODO" ? wordForTodo : WORD_OF_STATUS[status];
      if (!word || statusOfWord(word) === statusOfEntries(entries)) return [];
      return [valueEdit(sprint, lines, word)];
    }
  };
}

// src/layouts/bmad/story-paths.ts
import { posix as posix2 } from "node:path";
var STORY_FOLDER = /^(?:stories|done|completed|epic[-_]?\d.*)$/i;
var SIDECAR = /[-._](?:review|findings|report|context|validation|checklist|summary|retro|notes)(?:[-_][\d-]+)?$/i;
function stemOf(path) {
  return fold(posix2.basename(path).slice(0, -".md".length));
}
async function markdownIn(files, folder, depth = 2) {
  const own = [];
  const below = [];
  for (const { name, kind } of await entriesOf(files, folder)) {
    const path = posix2.join(folder, name);
    if (kind === "file" && /\.md$/i.test(name)) own.push(path);
    if (kind === "directory" && depth > 0 && STORY_FOLDER.test(name))
      below.push(await markdownIn(files, path, depth - 1));
  }
  return [own, ...below].flat();
}
async function storiesOfSpec(files, folder) {
  const list = await unlessBroken(() => readText(files, posix2.join(folder, "stories.yaml")), void 0);
  if (!list) return [];
  const ids = [...list.matchAll(/^[- ]{0,20}id: *["']?([\w-]+)/gm)];
  const steps = new Set(ids.flatMap(([, id = ""]) => numbersOf(id)?.step ?? []));
  const paths = await markdownIn(files, posix2.join(folder, "stories"), 0);
  return paths.filter((path) => steps.has(numbersOf(stemOf(path))?.step ?? ""));
}
async function findStoryPaths(files, sprintFolder, folders) {
  const paths = [];
  for (const folder of [sprintFolder, ...folders.stories]) paths.push(await markdownIn(files, folder));
  for (const parent of /* @__PURE__ */ new Set([...folders.specs, ...folders.planning, sprintFolder])) {
    for (const { name, kind } of await entriesOf(files, parent)) {
      if (kind === "directory") paths.push(await storiesOfSpec(files, posix2.join(parent, name)));
    }
  }
  return groupBy(new Set(paths.flat()), (path) => numbersOf(stemOf(path))?.step);
}
function pathOfStory(paths, entry, sharesNumbers) {
  const candidates = paths.get(entry.step) ?? [];
  const key = fold(entry.key);
  const named = candidates.find((path) => [key, `spec-${key}`].includes(stemOf(path)));
  if (named || sharesNumbers) return named;
  const ownEnding = SIDECAR.exec(key)?.[0];
  const isSidecar = (path) => SIDECAR.test(stemOf(path)) && SIDECAR.exec(stemOf(path))?.[0] !== ownEnding;
  return candidates.find((path) => !isSidecar(path));
}

// src/layouts/bmad/epic.ts
function repeatedKey({ step, field, place, status }, times) {
  const message = `Story ${step} is listed ${times} times, as ${field?.written}`;
  const severity = status ? "drift" : "error";
  return { severity, code: "DUPLICATE_STEP", message, fix: "Keep one of the lines.", ...place };
}
function unknownStatus({ step, field, place, isOptional }) {
  const message = `Story ${step} has the status "${field?.written}"`;
  if (isOptional) {
    const fix2 = "Nothing waits for it. But BMAD's sprint planning sets it back to backlog, so take it out of the plan.";
    return { severity: "drift", code: "UNKNOWN_STATUS", message, fix: fix2, ...place };
  }
  const fix = "Use one of backlog, ready-for-dev, in-progress, review, done.";
  return { severity: "error", code: "UNKNOWN_STATUS", message, fix, ...place };
}
function uniqueStep({ step, words }, taken) {
  if (!taken.has(step)) return step;
  const withWords = `${step}-${keyOf(words).replaceAll(" ", "-").slice(0, 60)}`;
  return taken.has(withWords) ? `${withWords}-${taken.size}` : withWords;
}
async function retrospectives({ files, source }, id) {
  const folder = posix3.dirname(source.path);
  const entries = await entriesOf(files, folder);
  const coversEpic = (name) => /^epic-(.+?)-retro.*\.md$/.exec(name.toLowerCase())?.[1]?.split("-").includes(id) ?? false;
  return entries.filter(({ name }) => coversEpic(name)).map(({ name }) => posix3.join(folder, name));
}
async function architectureFiles({ files, planningFolders }) {
  for (const folder of planningFolders) {
    const paths = [];
    for (const { name, kind } of await entriesOf(files, folder)) {
      if (!/^architecture/i.test(name)) continue;
      const path = posix3.join(folder, name);
      if (kind === "file") paths.push(path);
      else paths.push(...(await entriesOf(files, path)).map((chapter) => posix3.join(path, chapter.name)));
    }
    const documents = paths.filter((path) => path.endsWith(".md"));
    if (documents.length > 0) return documents;
  }
  return [];
}
async function readEpic(sprint, epic) {
  const { files, source, planned } = sprint;
  const byKey = groupBy(epic.entries, ({ key }) => key);
  const keysByStep = groupBy(byKey.values(), ([entry]) => entry?.step);
  const stories = [];
  const problems = [...epic.problems];
  const steps = /* @__PURE__ */ new Set();
  const storyFiles = [];
  const epicsFiles = /* @__PURE__ */ new Set();
  let previous;
  for (const entries of byKey.values()) {
    const [entry] = entries;
    if (!entry) continue;
    const step = uniqueStep(entry, steps);
    const place = { file: source.path, line: entry.line };
    const sharesNumbers = keysByStep.get(entry.step)?.length !== 1;
    const path = pathOfStory(sprint.storyPaths, entry, sharesNumbers);
    const section = planned.stories.get(step);
    const fromFile = path === void 0 ? void 0 : await readStoryFile(files, path);
    const fromSection = section && textOfSection(section, step);
    const { title, error, ...text } = fromFile ?? fromSection ?? missingText(step, place);
    const story = {
      step,
      slug: `story-${step.replaceAll(".", "-")}`,
      title: title || section?.title || entry.words.replaceAll("-", " ") || `Story ${step}`,
      place,
      depends: previous === void 0 ? [] : [{ text: previous, epic: void 0, step: previous }],
      status: statusOfEntries(entries),
      isOptional: entries.every(({ value }) => saysDropped(value)),
      field: statusField(source, entries, fromFile !== void 0),
      ...text
    };
    stories.push(story);
    steps.add(step);
    if (!story.isOptional) previous = step;
    if (path) storyFiles.push(path);
    if (section) epicsFiles.add(section.document.path);
    if (error) problems.push(problemOfError(error, { file: path ?? source.path }));
    if (entries.length > 1) problems.push(repeatedKey(story, entries.length));
    else if (!story.status) problems.push(unknownStatus(story));
  }
  const heading = planned.epics.get(epic.id);
  const mainFiles = heading?.title ? [heading.document.path] : [];
  return {
    title: heading?.title || `Epic ${epic.id}`,
    stories,
    planPaths: [source.path, ...epicsFiles, ...storyFiles],
    problems,
    reasons: async () => [...mainFiles, ...storyFiles, ...await retrospectives(sprint, epic.id)],
    architecture: () => architectureFiles(sprint)
  };
}

// src/layouts/bmad/find-sprint.ts
import { posix as posix4 } from "node:path";

// src/layouts/bmad/sprint-file.ts
var OPENING = /^["']?development[_-]status["']?[ \t]*:/im;
var EPIC_KEY = /^epic[-_]([a-z\d.]{1,20})$/i;
var RETROSPECTIVE_KEY = /^epic[-_].*retro/i;
var CONFLICT_MARKER = /^(?:<{7}|>{7})(?: |$)/;
function isSprintFile({ text }) {
  return OPENING.test(text) || text.trim() === "";
}
function* statusLines(lines) {
  let isInside = false;
  for (const [index, text] of lines.entries()) {
    if (isBlankOrComment(text) || /^(?:---|\.\.\.|```)/.test(text)) continue;
    const entry = parseYamlLine(text);
    const isTopLevelKey = entry?.indent === 0 && !numbersOf(entry.key) && !/^epic[-_]/i.test(entry.key);
    if (isTopLevelKey) isInside = OPENING.test(text);
    else if (isInside) yield { line: index + 1, entry };
  }
}
function refuseConflictMarkers2(file, lines) {
  const index = lines.findIndex((line) => CONFLICT_MARKER.test(line));
  if (index >= 0) throw mergeConflict(file, index + 1);
}
function notAStory(file, line) {
  const message = "This line names no story by its two numbers, so it is not on the board";
  const fix = "Write a story as `2-3-short-title: backlog`, or start the line with `#`.";
  return { severity: "drift", code: "NOT_A_STORY", message, fix, file, line };
}
function readSprintEpics({ path, text }) {
  const lines = text.split("\n");
  refuseConflictMarkers2(path, lines);
  const epics = /* @__PURE__ */ new Map();
  const strays = [];
  let lastEpic;
  let open;
  let linesRead = 0;
  for (const { line, entry } of statusLines(lines)) {
    refuseOver("lines of statuses", ++linesRead, path, line);
    if (open && (!entry || entry.indent > open.indent)) {
      if (entry?.key === "status") Object.assign(open.story, { value: scalarOf(entry.rest), line });
      continue;
    }
    open = void 0;
    const numbers = entry && numbersOf(entry.key);
    if (!entry || !numbers) {
      const isKnownKey = entry && (EPIC_KEY.test(entry.key) || RETROSPECTIVE_KEY.test(entry.key));
      const isRemark = entry && (entry.key === "status" || !statusOfWord(scalarOf(entry.rest)));
      if (!isKnownKey && !isRemark) (lastEpic?.problems ?? strays).push(notAStory(path, line));
      continue;
    }
    const story = { ...numbers, key: entry.key, value: scalarOf(entry.rest), line };
    if (story.value === "") open = { story, indent: entry.indent };
    const id = numbers.epic;
    lastEpic = epics.get(id) ?? { id, entries: [], problems: strays.splice(0) };
    lastEpic.entries.push(story);
    epics.set(id, lastEpic);
  }
  if (epics.size > 0) return [...epics.values()];
  throw inputError({
    code: "NO_STORIES",
    message: "the sprint file lists no story under `development_status`",
    fix: "Give each story a line of its own, such as `1-1-short-title: backlog`, or run BMAD's sprint planning.",
    file: path
  });
}

// src/layouts/bmad/find-sprint.ts
var USUAL_NAME = /^sprint-status\.ya?ml$/i;
var ANY_NAME = /sprint[-_]status.*\.ya?ml$/i;
async function findSprintFiles(files, folders) {
  const usual = [];
  const others = [];
  for (const folder of folders.sprint) {
    for (const { name, kind } of await entriesOf(files, folder)) {
      if (kind !== "file" || !ANY_NAME.test(name) || /template/i.test(name)) continue;
      const path = posix4.join(folder, name);
      const counts = await unlessBroken(async () => {
        const source = await readSource(files, path);
        return source !== void 0 && isSprintFile(source);
      }, true);
      if (counts) (USUAL_NAME.test(name) ? usual : others).push(path);
    }
  }
  return [...usual, ...others];
}
async function readSprintFile(files, path) {
  const source = await readSource(files, path);
  return source && { source, epics: readSprintEpics(source) };
}
function unreadSprintFile(file, why, fix) {
  const message = `This sprint file is not read, because ${why}`;
  return { severity: "drift", code: "SECOND_SPRINT_FILE", message, fix, file, line: void 0 };
}
async function readSprintFiles(files, folders) {
  const read = [];
  const problems = [];
  const listedIn = /* @__PURE__ */ new Map();
  for (const path of await findSprintFiles(files, folders)) {
    try {
      const file = await readSprintFile(files, path);
      if (!file) continue;
      const repeated = file.epics.find(({ id }) => listedIn.has(id));
      if (repeated) {
        const why = `${listedIn.get(repeated.id)} comes first and also has epic ${repeated.id}`;
        const fix = "Keep each epic in one file, or set `implementation_artifacts` in _bmad/bmm/config.yaml.";
        problems.push(unreadSprintFile(path, why, fix));
        continue;
      }
      read.push(file);
      for (const { id } of file.epics) listedIn.set(id, path);
    } catch (error) {
      if (!isFileFault(error) || read.length === 0) throw error;
      problems.push(unreadSprintFile(path, error.message, error.fix));
    }
  }
  return { read, problems };
}

// src/layouts/bmad/bmad.ts
function epicsOf(files, folders, { source, epics }, shared) {
  const folder = posix5.dirname(source.path);
  const loadSprint = once(async () => ({
    files,
    source,
    storyPaths: await findStoryPaths(files, folder, folders),
    planningFolders: folders.planning,
    planned: await readEpicsFiles(files, [...folders.planning, folder])
  }));
  return epics.map((sprintEpic, index) => ({
    name: `epic-${sprintEpic.id}`,
    folder,
    path: source.path,
    steps: sprintEpic.entries.map(({ step }) => step),
    async read() {
      const sprint = await loadSprint();
      const epic = await readEpic(sprint, sprintEpic);
      return index === 0 ? { ...epic, problems: [...sprint.planned.problems, ...shared, ...epic.problems] } : epic;
    }
  }));
}
var readBmad = async (files) => {
  const folders = await findFolders(files);
  const { read, problems } = await readSprintFiles(files, folders);
  return read.flatMap((file, index) => epicsOf(files, folders, file, index === 0 ? problems : []));
};

export {
  usesBmadV4,
  readBmad
};
