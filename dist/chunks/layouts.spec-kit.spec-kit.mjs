import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readListItems
} from "./shared.markdown.lists.mjs";
import {
  after,
  stepGiver,
  storyWithoutTasks
} from "./shared.layouts.boxes.steps.mjs";
import {
  inOneLine,
  readToolSettings,
  taskParts,
  wholeFile
} from "./shared.layouts.boxes.contract-parts.mjs";
import {
  existingPaths,
  fileBeside,
  filesIn,
  foldersIn,
  hiddenTasks,
  isTicked,
  progressOf,
  readBoxes,
  readPlanFile,
  titleOf
} from "./shared.layouts.boxes.boxes.mjs";
import {
  refuseOver
} from "./shared.layouts.size-limits.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  firstFew,
  keyOf,
  problemOfDrift,
  readFields,
  readMarkdown
} from "./shared.base.at-most.mjs";
import {
  unlessBroken
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/layouts/spec-kit/spec-kit.ts
import { posix as posix2 } from "node:path";

// src/layouts/spec-kit/feature.ts
import { posix } from "node:path";

// src/layouts/spec-kit/phases.ts
var TASK_ID = /^\s*(?:\[\w{1,8}\] ){0,3}[*_`[]{0,3}(T-?\d[\dA-Za-z]*(?:[.-][\dA-Za-z]+)?)/;
var PHASE_WORDS = ["phase", "fase", "faza", "etapa", "\xE9tape", "\u0444\u0430\u0437\u0430", "\u044D\u0442\u0430\u043F", "\u9636\u6BB5", "\u968E\u6BB5", "\u30D5\u30A7\u30FC\u30BA", "\uB2E8\uACC4"];
var PHASE_NUMBER = String.raw`\d{1,6}(?:\.\d{1,3}){0,3}[a-z]?(?![a-z\d])|(?<= )[a-z](?=\s*(?:[:.–—-]|$))`;
var PHASE_LABEL = new RegExp(
  String.raw`^[^\p{L}\p{N}]{0,8}(?:${PHASE_WORDS.join("|")}) {0,3}(${PHASE_NUMBER})[\s*:：.)–—-]*`,
  "iu"
);
var MAX_STEP_LENGTH = 40;
function taskIdOf({ mark, text }) {
  return mark === "p" ? void 0 : TASK_ID.exec(text)?.[1];
}
function phaseHeading(innermost) {
  const outermostFirst = [];
  for (let section = innermost; section; section = section.parent) outermostFirst.unshift(section);
  const belowTitle = outermostFirst.filter(({ level }) => level > 1);
  return [...belowTitle, ...outermostFirst].find(({ title }) => PHASE_LABEL.test(title)) ?? belowTitle[0];
}
function nameOf(document, heading) {
  if (!heading) return { step: "tasks", title: "Tasks" };
  const [label = "", labelled] = PHASE_LABEL.exec(heading.title) ?? [];
  const number = labelled ?? /^#+ +(\d{1,6}(?:\.\d{1,3})?)[.):]? /.exec(document.visible[heading.line - 1] ?? "")?.[1];
  const words = [...keyOf(heading.title)].slice(0, MAX_STEP_LENGTH).join("").trim().replaceAll(" ", "-");
  return {
    step: number?.toLowerCase() ?? (words || "tasks"),
    title: heading.title.slice(label.length) || heading.title
  };
}
function boxesByHeading(document) {
  const { sections } = document;
  const groups = /* @__PURE__ */ new Map();
  let passed = 0;
  for (const box of readBoxes(document)) {
    while ((sections[passed]?.line ?? document.end) < box.line) passed++;
    const heading = phaseHeading(sections[passed - 1]);
    const group = groups.get(heading) ?? [];
    group.push(box);
    groups.set(heading, group);
  }
  return groups;
}
function uncountedWork(document) {
  return [...boxesByHeading(document)].flatMap(([heading, boxes]) => {
    const isPhase = heading !== void 0 && PHASE_LABEL.test(heading.title);
    if (!isPhase || !boxes.filter(taskIdOf).every(isTicked)) return [];
    return boxes.find(({ mark }) => mark === " ") ?? [];
  });
}
function readPhases(document) {
  const giveStep = stepGiver();
  return [...boxesByHeading(document)].flatMap(([heading, boxes]) => {
    const tasks = boxes.filter(taskIdOf);
    if (tasks.length === 0) return [];
    const { step, title } = nameOf(document, heading);
    const start = heading?.line ?? tasks[0]?.line ?? 1;
    const end = heading?.end ?? (tasks.at(-1)?.line ?? start) + 1;
    return { step: giveStep(step), title, start, end, tasks, boxes };
  });
}

// src/layouts/spec-kit/phase-contract.ts
var USER_STORY = /\b(?:user story |US-?)(\d{1,4})\b/i;
var STORY_TAG = /\[US-?(\d{1,4})\]/gi;
var MOST_NAMED_TASKS = 30;
function userStoriesOf(spec, { title, tasks }) {
  const tagged = tasks.flatMap(({ text }) => [...text.matchAll(STORY_TAG)].map(([, number]) => Number(number)));
  const numbers = /* @__PURE__ */ new Set([Number(USER_STORY.exec(title)?.[1] ?? -1), ...tagged]);
  return spec.sections.filter((section) => numbers.has(Number(USER_STORY.exec(section.title)?.[1])));
}
function criteriaOf(spec, userStory) {
  const items = readListItems(spec, userStory).map((item) => inOneLine(spec, item));
  const scenarios = items.filter((text) => /^given\b/i.test(text));
  const tests = readFields(spec, userStory).filter(({ key }) => key === "independent test");
  return [...scenarios.length > 0 ? scenarios : items, ...tests.map(({ value }) => `Independent test: ${value}`)];
}
async function phaseContract(files, document, phase) {
  const spec = await fileBeside(files, document, "spec.md");
  const plan = await fileBeside(files, document, "plan.md");
  const userStories = spec ? userStoriesOf(spec, phase) : [];
  const criteria = spec ? userStories.flatMap((userStory) => criteriaOf(spec, userStory)) : [];
  const ids = firstFew(phase.tasks, MOST_NAMED_TASKS, (task) => taskIdOf(task) ?? "").join(", ");
  const yours = userStories.map(({ title }) => USER_STORY.exec(title)?.[0]).join(" and ");
  const inSpec = yours ? `${yours}, for you to build, and the requirements of the whole feature` : "the feature's spec";
  return {
    parts: [
      ...taskParts(document, [phase], `your tasks: ${ids}`),
      ...wholeFile(spec, inSpec, userStories[0]?.line),
      ...wholeFile(plan, "the feature's technical plan")
    ],
    acceptance: criteria.length > 0 ? criteria : phase.tasks.map(({ text }) => text.trim())
  };
}

// src/layouts/spec-kit/feature.ts
var OWN_FILES = ["spec.md", "plan.md", "tasks.md", "research.md", "data-model.md", "quickstart.md", "checklists"];
async function openChecklist(files, folder) {
  const names = await filesIn(files, `${folder}/checklists`);
  for (const name of names.filter((each) => each.endsWith(".md"))) {
    const file = `${folder}/checklists/${name}`;
    const checklist = await readPlanFile(files, file);
    const open = checklist && readBoxes(checklist).find(({ mark }) => mark === " ");
    if (!open) continue;
    const advice = `${file} has open items. Settle them, with /speckit.clarify if need be, and tick them.`;
    return { advice, place: { file, line: open.line } };
  }
  return void 0;
}
async function phaseStories(files, folder, document) {
  const phases = readPhases(document);
  refuseOver("stories in one task list", phases.length, document.path);
  const unplanned = phases.length === 0 ? void 0 : await openChecklist(files, folder);
  return phases.map((phase, index) => ({
    step: phase.step,
    slug: `phase-${phase.step}`,
    title: phase.title,
    place: { file: document.path, line: phase.start },
    depends: after(phases[index - 1]?.step),
    ...progressOf(phase.tasks, phase.boxes),
    unplanned,
    contract: () => phaseContract(files, document, phase)
  }));
}
async function placeholder(files, folder, title) {
  const [file = `${folder}/spec.md`] = await existingPaths(files, folder, ["tasks.md", "plan.md"]);
  let advice = "The feature has no plan and no tasks. Run /speckit.plan, and then /speckit.tasks.";
  if (file.endsWith("plan.md")) advice = "The feature has no tasks. Run /speckit.tasks.";
  if (file.endsWith("tasks.md")) advice = "No line of tasks.md is a task such as `- [ ] T001 \u2026`. Run /speckit.tasks.";
  return storyWithoutTasks({ slug: "phase-1", title, place: { file, line: 1 }, advice });
}
function problemsOf(document) {
  const message = "This open box is not counted, because it does not begin with a task id such as T001";
  const uncounted = uncountedWork(document).map(({ line }) => problemOfDrift({ message, file: document.path, line }));
  return [...hiddenTasks(document, (box) => taskIdOf(box) !== void 0), ...uncounted];
}
async function readFeature(files, folder, isInHome) {
  const document = await readPlanFile(files, `${folder}/tasks.md`);
  const title = titleOf(document, /^(?:implementation )?tasks\s*(?:[:–—-]|$)/i) ?? posix.basename(folder);
  const stories = document ? await phaseStories(files, folder, document) : [];
  return {
    title,
    stories: stories.length > 0 ? stories : [await placeholder(files, folder, title)],
    planPaths: isInHome ? [folder] : OWN_FILES.map((name) => `${folder}/${name}`),
    problems: document ? problemsOf(document) : [],
    reasons: () => existingPaths(files, folder, ["spec.md", "research.md", "plan.md"])
  };
}

// src/layouts/spec-kit/spec-kit.ts
var HOMES = ["specs", ".specify/specs"];
var FEATURE_FILES = ["spec.md", "plan.md", "tasks.md"];
var SPEC_HEADING = /^(?:feature specification|user scenarios)\b/;
var isNumbered = (folder) => /^\d{3,}-/.test(posix2.basename(folder));
async function selectedFolder(files) {
  const written = (await readToolSettings(files, ".specify/feature.json"))?.feature_directory;
  if (typeof written !== "string") return [];
  const folder = posix2.normalize(written.replaceAll("\\", "/")).replace(/\/$/, "");
  const isInside = !/^(?:\/|\.\.?(?:\/|$)|$)/.test(folder);
  return isInside ? [folder] : [];
}
async function candidateFolders(files) {
  const folders = /* @__PURE__ */ new Set();
  for (const home of HOMES) {
    for (const name of await unlessBroken(() => foldersIn(files, home), [])) folders.add(`${home}/${name}`);
  }
  for (const folder of await unlessBroken(() => selectedFolder(files), [])) folders.add(folder);
  const candidates = [];
  for (const folder of folders) {
    const names = await unlessBroken(() => filesIn(files, folder), FEATURE_FILES);
    if (names.some((name) => FEATURE_FILES.includes(name))) candidates.push(folder);
  }
  return candidates;
}
async function readsLikeFeature(files, folder) {
  const tasks = await readMarkdown(files, `${folder}/tasks.md`);
  if (tasks && readBoxes(tasks).some(taskIdOf)) return true;
  const spec = await readMarkdown(files, `${folder}/spec.md`);
  return spec?.sections.some(({ key }) => SPEC_HEADING.test(key)) ?? false;
}
var readSpecKit = async (files) => {
  const candidates = await candidateFolders(files);
  if (candidates.length === 0) return [];
  const isInstalled = await files.kind(".specify") === "directory";
  const isFeature = (folder) => unlessBroken(() => readsLikeFeature(files, folder), isInstalled || isNumbered(folder));
  let isInUse = isInstalled;
  for (const folder of candidates.filter(isNumbered)) isInUse ||= await isFeature(folder);
  const features = [];
  for (const folder of candidates) {
    if (isNumbered(folder) ? isInUse : await isFeature(folder)) features.push(folder);
  }
  return features.map((folder) => ({
    name: posix2.basename(folder),
    folder,
    path: `${folder}/tasks.md`,
    read: () => readFeature(files, folder, HOMES.includes(posix2.dirname(folder)))
  }));
};
export {
  readSpecKit
};
