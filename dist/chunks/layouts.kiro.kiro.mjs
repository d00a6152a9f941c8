import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  after,
  stepGiver,
  storyWithoutTasks
} from "./shared.layouts.boxes.steps.mjs";
import {
  asSettings,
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
  LineKind,
  count,
  firstFew,
  perObject,
  problemOfDrift,
  visibleLines
} from "./shared.base.at-most.mjs";
import {
  unlessBroken
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/layouts/kiro/spec.ts
import { posix } from "node:path";

// src/layouts/kiro/criteria.ts
var REQUIREMENT_HEADING = new RegExp("^#+ +\\**(?:\\p{L}+ ?)?(\\d{1,4})(?!\\.?\\d)", "u");
var CRITERION = /^ {0,3}(?:[-*] )?\**(?:(\d{1,4}\.\d{1,4})\.?|(\d{1,4})[.)])\**:? +/;
var CITATION = /(?:requirements?\**:\**|validates:\** requirements?) *(\d[^_*\n]*)/gi;
var CITED = /(\d{1,4})(?:\.(\d{1,4}))?(?: ?[-–] ?(\d{1,4})(?:\.(\d{1,4}))?)?/g;
var MOST_CITATIONS = 200;
function readCriteria(document) {
  const criteria = [];
  let requirement;
  let current;
  for (const [index, text] of document.visible.entries()) {
    const line = index + 1;
    const [label, fullId, own] = CRITERION.exec(text) ?? [];
    const id = fullId ?? (requirement && own && `${requirement}.${own}`);
    if (document.kinds[index] === LineKind.heading) {
      requirement = REQUIREMENT_HEADING.exec(text)?.[1] ?? (/^#{1,3} (?!accept)/i.test(text) ? void 0 : requirement);
      current = void 0;
    } else if (id && label) {
      current = { id, line, text: text.slice(label.length).replaceAll("**", "") };
      criteria.push(current);
    } else if (text === "") {
      current = void 0;
    } else if (current) {
      current.text += ` ${inOneLine(document, { start: line, end: line + 1 })}`;
    }
  }
  return criteria;
}
var rank = (requirement, criterion) => Number(requirement) * 1e4 + Number(criterion);
function spanOf([, requirement, criterion, to, toCriterion]) {
  const first = rank(requirement, criterion ?? 0);
  if (toCriterion !== void 0) return [first, rank(to, toCriterion)];
  if (criterion === void 0) return [first, rank(to ?? requirement, 9999)];
  return [first, rank(requirement, to ?? criterion)];
}
function citedIn(text, criteria) {
  const citations = [...text.matchAll(CITATION)].flatMap(([, list = ""]) => [...list.matchAll(CITED)]);
  const spans = citations.slice(0, MOST_CITATIONS).map(spanOf);
  return criteria.filter(({ id }) => {
    const [requirement, criterion] = id.split(".");
    const own = rank(requirement, criterion);
    return spans.some(([first, last]) => first <= own && own <= last);
  });
}

// src/layouts/kiro/task-contract.ts
var MOST_NAMED = 40;
var criteriaOf = perObject(readCriteria);
var rangeOf = ({ line, end }) => ({ start: line, end });
function nameTasks(tasks) {
  const numbered = tasks.filter(({ number }) => number !== void 0);
  if (numbered.length === 0) return "your task, which begins on this line";
  const name = ({ number, isOptional: isOptional2 }) => `${number}${isOptional2 ? " (optional)" : ""}`;
  return `your tasks: ${firstFew(numbered, MOST_NAMED, name).join(", ")}`;
}
async function taskContract(files, { document, tasks, required }) {
  const parts = taskParts(document, tasks.map(rangeOf), nameTasks(tasks));
  let acceptance = [];
  const binding = /* @__PURE__ */ new Set([...required, ...tasks.filter(({ isOptional: isOptional2 }) => !isOptional2)]);
  const citing = [...binding].flatMap((task) => visibleLines(document, rangeOf(task))).join("\n");
  for (const name of ["requirements.md", "bugfix.md"]) {
    const requirements = await fileBeside(files, document, name);
    const cited = requirements ? citedIn(citing, criteriaOf(requirements)) : [];
    const ids = firstFew(cited, MOST_NAMED, ({ id }) => id).join(", ");
    const what = ids ? `the requirements, of which your tasks cite ${ids}` : "the requirements";
    parts.push(...wholeFile(requirements, what, cited[0]?.line));
    acceptance = acceptance.concat(cited.map(({ id, text }) => `${id} ${text}`));
  }
  parts.push(...wholeFile(await fileBeside(files, document, "design.md"), "the design"));
  return { parts, acceptance: acceptance.length > 0 ? acceptance : required.map(({ title }) => title) };
}

// src/layouts/kiro/task-tree.ts
var STAR = /^(?:\\?\*(?!\*)| \* )/;
var NUMBER = /^(?:task )?(\d{1,6}[a-z]?(?:\.\d{1,6}[a-z]?){0,8})(?:[.:)]\s*|\s+|$)(?:[–—-] )?/i;
function taskOf(box) {
  const text = box.text.replace(STAR, "").replaceAll("**", "").trim();
  const [label = "", number] = NUMBER.exec(text) ?? [];
  const title = text.slice(label.length).replace(/^\(P\) /, "");
  return { ...box, number, title, isOptional: STAR.test(box.text), hasRequiredChild: false };
}
function headingTitles({ sections, visible }) {
  return new Map(
    sections.map(({ line }) => {
      const text = (visible[line - 1] ?? "").replace(/^#+ +(?:phase )?/i, "");
      const [label = "", number] = NUMBER.exec(text) ?? [];
      return [number, text.slice(label.length)];
    })
  );
}
function readTaskTree(document) {
  const tasks = readBoxes(document).map(taskOf);
  const isNumbered = tasks.some(({ number }) => number !== void 0);
  const titles = headingTitles(document);
  const tops = [];
  const strays = [];
  const topOfTask = /* @__PURE__ */ new Map();
  const latestTop = /* @__PURE__ */ new Map();
  const latestTask = /* @__PURE__ */ new Map();
  function parentOf({ number }, enclosing) {
    const [first = "", ...rest] = number?.split(".") ?? [];
    const byNumber = latestTask.get([first, ...rest].slice(0, -1).join("."));
    const isCurrent = byNumber !== void 0 && topOfTask.get(byNumber) === latestTop.get(first);
    if (isCurrent) return byNumber;
    return enclosing && topOfTask.has(enclosing) ? enclosing : void 0;
  }
  function topFor(task) {
    if (isNumbered && task.number === void 0) return void 0;
    const [number = String(tops.length + 1), below] = task.number?.split(".") ?? [];
    const existing = below === void 0 ? void 0 : latestTop.get(number);
    if (existing) return existing;
    const title = below === void 0 ? task.title : titles.get(number) ?? task.title;
    const top = { number, title, line: task.line, tasks: [] };
    tops.push(top);
    latestTop.set(number, top);
    return top;
  }
  let open = [];
  for (const task of tasks) {
    const followsHeading = open.at(-1)?.end !== task.line;
    if (followsHeading) open = [];
    while ((open.at(-1)?.indent ?? -2) > task.indent - 2) open.pop();
    const parent = parentOf(task, open.at(-1));
    const top = parent ? topOfTask.get(parent) : topFor(task);
    open.push(task);
    if (parent) {
      task.isOptional ||= parent.isOptional;
      parent.hasRequiredChild ||= !task.isOptional;
    }
    const isInnerList = parent !== void 0 && !task.number?.includes(".");
    if (task.number !== void 0 && !isInnerList) latestTask.set(task.number, task);
    if (top) topOfTask.set(task, top);
    (top?.tasks ?? strays).push(task);
  }
  return { tops, strays };
}

// src/layouts/kiro/spec.ts
var CHECKPOINT_FORMS = [
  /^(?:(?:final|last|intermediate|phase \d+) )?checkpoint(?: \d+)?\s*(?:$|[:(,.–—]|- )/i,
  /^(?:\S+ ){0,3}checkpoint[\s:–—-]+(?:ensure|verify|make sure|confirm)\b/i
];
var APPROVED_DOCUMENTS = ["requirements", "design", "tasks"];
var isOptional = ({ tasks }) => tasks.every((task) => task.isOptional);
function withCheckpointsFolded(tops) {
  const stories = [];
  let lastRequired;
  for (const top of tops) {
    if (lastRequired && CHECKPOINT_FORMS.some((form) => form.test(top.title))) {
      for (const task of top.tasks) lastRequired.tasks.push(task);
      continue;
    }
    stories.push(top);
    if (!isOptional(top)) lastRequired = top;
  }
  return stories;
}
function requiredTasks(top) {
  return isOptional(top) ? top.tasks : top.tasks.filter((task) => !task.isOptional && !task.hasRequiredChild);
}
async function missingApproval(files, folder) {
  const file = `${folder}/spec.json`;
  const approvals = asSettings((await readToolSettings(files, file))?.approvals);
  for (const name of APPROVED_DOCUMENTS) {
    if (approvals[name] === void 0 || asSettings(approvals[name]).approved === true) continue;
    const advice = `${name}.md is not approved. Review it, and approve it in cc-sdd, which sets \`approvals.${name}.approved\` in ${file}.`;
    return { advice, place: { file, line: 1 } };
  }
  return void 0;
}
function strayProblems(file, strays) {
  if (!strays[0]) return [];
  const message = `No story counts ${count(strays.length, "box", "boxes")} without a number, outside any numbered task`;
  return [problemOfDrift({ message, file, line: strays[0].line })];
}
async function readStories(files, document) {
  const folder = posix.dirname(document.path);
  const { tops, strays } = readTaskTree(document);
  refuseOver("stories in one task list", tops.length, document.path);
  const unplanned = await missingApproval(files, folder);
  const giveStep = stepGiver();
  const stories = [];
  let lastRequiredStep;
  for (const top of withCheckpointsFolded(tops)) {
    const step = giveStep(top.number.toLowerCase());
    const required = requiredTasks(top);
    stories.push({
      step,
      slug: `task-${step}`,
      title: isOptional(top) ? `${top.title} (optional)` : top.title,
      place: { file: document.path, line: top.line },
      depends: after(lastRequiredStep),
      ...progressOf(required, top.tasks),
      isOptional: isOptional(top),
      unplanned,
      contract: () => taskContract(files, { document, tasks: top.tasks, required })
    });
    if (!isOptional(top)) lastRequiredStep = step;
  }
  return { stories, problems: [...hiddenTasks(document, () => true), ...strayProblems(document.path, strays)] };
}
async function placeholder(files, folder, title) {
  const names = ["tasks.md", "design.md", "requirements.md", "bugfix.md"];
  const [file = `${folder}/spec.json`] = await existingPaths(files, folder, names);
  const advice = "The spec has no tasks. Take it on to its task list in Kiro, or with cc-sdd's spec-tasks.";
  return storyWithoutTasks({ slug: "task-1", title, place: { file, line: 1 }, advice });
}
async function readSpec(files, folder) {
  const document = await readPlanFile(files, `${folder}/tasks.md`);
  const label = /^(?:implementation (?:plan|tasks)|tasks)\s*(?:[:–—-]|$)/i;
  const title = titleOf(document, label) ?? posix.basename(folder);
  const { stories, problems } = document ? await readStories(files, document) : { stories: [], problems: [] };
  return {
    title,
    stories: stories.length > 0 ? stories : [await placeholder(files, folder, title)],
    planPaths: [folder],
    problems,
    reasons: () => existingPaths(files, folder, ["requirements.md", "bugfix.md", "design.md", "research.md"])
  };
}

// src/layouts/kiro/kiro.ts
var SPEC_FILES = ["requirements.md", "bugfix.md", "design.md", "tasks.md", "spec.json"];
async function specsIn(files, home, telltales) {
  const specs = [];
  for (const name of await foldersIn(files, home)) {
    const folder = `${home}/${name}`;
    const names = await unlessBroken(() => filesIn(files, folder), telltales);
    if (!names.some((each) => telltales.includes(each))) continue;
    specs.push({ name, folder, path: `${folder}/tasks.md`, read: () => readSpec(files, folder) });
  }
  return specs;
}
async function movedSpecs(files) {
  for (const top of await foldersIn(files, ".")) {
    const inside = await unlessBroken(() => foldersIn(files, top), []);
    const isKiroFolder = inside.includes("specs") && (inside.includes("settings") || inside.includes("steering"));
    const specs = isKiroFolder ? await specsIn(files, `${top}/specs`, ["spec.json"]) : [];
    if (specs.length > 0) return specs;
  }
  return [];
}
var readKiro = async (files) => {
  const specs = await specsIn(files, ".kiro/specs", SPEC_FILES);
  return specs.length > 0 ? specs : movedSpecs(files);
};
export {
  readKiro
};
