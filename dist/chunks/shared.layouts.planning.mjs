import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  acceptanceItems
} from "./shared.plan.story-file.acceptance-items.mjs";
import {
  journalledFormat,
  linesExcept,
  planLines,
  templateProblems
} from "./shared.layouts.journalled.format.mjs";
import {
  acceptanceSections
} from "./shared.plan.story-file.acceptance.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  RUNTIME_SECTIONS,
  TOOL_LAYOUTS,
  UNREAD_DEPENDENCIES,
  byteOrder,
  cycleProblems,
  editLine,
  epicFinder,
  findProofMatrix,
  findSections,
  hasContent,
  hasTracker,
  joinInside,
  loadStoryFile,
  placeOfStory,
  planLabel,
  problemOfError,
  reachableEpics,
  readMarkdown,
  readsTrackers,
  resolveDependencies,
  startedSections,
  toolLayoutsInUse,
  withCellValue
} from "./shared.base.at-most.mjs";
import {
  TRACKER_FILE,
  isFileFault,
  usageError
} from "./shared.base.errors.mjs";

// src/layouts/planning.ts
import { posix as posix2 } from "node:path";

// src/plan/checks/graph-checks.ts
async function graphProblems(plans, epic) {
  const others = await reachableEpics([epic], epicFinder(plans, [epic]));
  const unresolved = epic.stories.flatMap(
    (story) => resolveDependencies(epic, story, others).filter(({ stories }) => stories.length === 0).map(({ text }) => ({
      severity: "error",
      code: "DEPENDENCY_UNRESOLVED",
      message: `Step ${story.step} depends on "${text}", which cannot be found`,
      fix: "Name a story that exists, or remove the dependency.",
      step: story.step,
      ...placeOfStory(epic, story)
    }))
  );
  return [...unresolved, ...cycleProblems([epic], others).filter(({ file }) => file === epic.path)];
}

// src/layouts/tracker/format.ts
import { posix } from "node:path";

// raw:templates/prompts/planning/tracker-review.md
var tracker_review_default = "The log is in the story's own file. Then set the story's Plan cell in the tracker, `MASTER.md`, if that has a Plan column.\nChange no other cell. If the story file has a `Plan:` line near its top, keep that in step.\n\n| Verdict | Plan cell |\n|---|---|\n| `approve` | `\u{1F7E2} PLAN APPROVED` |\n| `request_changes` | `\u{1F7E0} PLAN CHANGES REQUESTED` |\n| `blocked` | `\u26D4 PLAN BLOCKED` |\n";

// raw:templates/prompts/planning/tracker-writing.md
var tracker_writing_default = '## The format\n\nAn epic is a folder with a tracker, `MASTER.md`, and one file for each story. This example shows the form. Its content is\nabout another project, and none of it belongs in your plan.\n\n`MASTER.md`:\n\n```md\n# Coupons\n\nCreated: 2024-05-17\n\n## Problem\n\nThe shop cannot run a promotion without editing its prices, and editing them back afterwards.\n\n## Hypothesis\n\nIf shoppers can enter a coupon, then promotions will need no price edits, because the discount is kept with the order.\n\n## Decisions\n\n### One coupon for each order\n\n- Decision: An order takes one coupon at most.\n- Rationale: Stacked discounts depend on the order in which they are applied.\n- Rejected alternative: Stacking, with the largest first. Nobody has asked for it, and it complicates refunds.\n\n## Stories\n\n| Step | Plan | Status | Deliverable | Depends | Spec |\n|---|---|---|---|---|---|\n| 01 | \u{1F7E1} PLAN DRAFT | \u26AA TODO | Fixed-amount coupons | none | `story-01-fixed-amount.md` |\n| 02 | \u{1F7E1} PLAN DRAFT | \u26AA TODO | Coupons that expire | 01 | `story-02-expiry.md` |\n```\n\n`story-01-fixed-amount.md`:\n\n```md\n# Fixed-amount coupons\n\n## Purpose\n\nA shopper who enters a coupon code pays a fixed amount less.\n\n## Scope\n\n- `total` in `src/order.js` takes an optional code. The codes are a table in `src/coupons.js` (new).\n- Out of scope: expiry, which is story 02.\n\n## Acceptance\n\n- A1: With `WELCOME5`, in any letter case, an order of 2000 cents totals 1500.\n- A2: With `WELCOME5`, an order of 300 cents totals 0.\n- A3: An unknown code throws `UnknownCoupon`, whose message names the code.\n\n## Verification\n\n### Acceptance Proof Matrix\n\n| Item | Proof |\n|---|---|\n| A1 | `node --test test/coupons.test.js` (new): "takes 500 cents off" |\n| A2 | The same file: "never goes below zero" |\n| A3 | The same file: "refuses an unknown code" |\n```\n\n**The tracker.** Its Problem, Hypothesis and Decisions become the project\'s memory of this epic. Write the hypothesis as\none sentence: if, then, because. Give each real choice its own heading, with the alternative that you rejected. The\nbuilders read the tracker too, so a story need not repeat a decision. The Deliverable becomes a commit\'s subject.\nA new tracker\'s `Created` is today, from `date -u +%Y-%m-%d`. Write a `|` inside any table cell as `\\|`.\n\n**Stories.**\n\n- A story is what one agent can build and test in one sitting, and one reviewer can check: one behaviour, in a handful of\n  files. Use as few stories as that allows. A small idea is one story, unless it has parts that are each of use alone.\n- Each story delivers behaviour together with its tests and docs, and leaves the project\'s tests passing. Do not make a\n  story of the tests, the docs or the research.\n- An acceptance item is one case that can be observed, with real values. "Works correctly" cannot be tested. Every item has\n  a row in the matrix, with the test or command that will prove it. For a document, a command that finds the text will do.\n- Cover the main case, bad input, and the edges that a capable builder could get wrong. Leave out what the project\'s tests\n  hold already. If that takes more than about twelve items, split the story. One rule may have several inputs in its item, but two\n  rules are two items.\n- Depends is `none`, or steps such as `01, 02`. Stories with no dependency between them are built at the same time, and\n  then merged. So a story depends on each one whose code it needs or whose lines it changes, and on no other.\n- Stories that only add their own lines to one file, such as an index or a README, need no dependency. Lines that are added\n  at the same place conflict, so have each Scope name a different place.\n- A story that you add gets the next free Step, `\u{1F7E1} PLAN DRAFT` and `\u26AA TODO`. Set the Plan cell of a story that you edit, or\n  whose review you answer, to `\u{1F7E1} PLAN DRAFT`. If an existing tracker has no Plan column, do not add one.\n- Add no empty sections, and leave no `TBD` or slot in angle brackets. Builders and reviewers add their own logs.\n\nA program checks that each story has its file, a Purpose, a Scope, numbered acceptance items and a proof for each, that\nsteps are unique, and that dependencies exist and form no cycle.\n';

// src/plan/checks/story-checks.ts
var REQUIRED_SECTIONS = [
  { title: "Purpose", code: "NO_PURPOSE", says: "who gains what from the story" },
  { title: "Scope", code: "NO_SCOPE", says: "what the story changes, and what it leaves out" }
];
function checkSections(file, report) {
  for (const { title, code, says } of REQUIRED_SECTIONS) {
    const sections = findSections(file, title);
    if (sections.some((section) => hasContent(file, section))) continue;
    report(sections[0]?.line, code, `has no ${title}`, `Say under \`## ${title}\` ${says}.`);
  }
}
function lineOfItem(file, words) {
  const [section] = acceptanceSections(file);
  if (!section) return void 0;
  const index = file.document.visible.slice(section.start - 1, section.end - 1).findIndex((line) => line.includes(words));
  return index < 0 ? section.line : section.start + index;
}
var MAX_ITEMS_REPORTED = 50;
function checkItems(file, report) {
  const items = acceptanceItems(file);
  if (items.length === 0) {
    const fix = "List what must be true when it is done under `## Acceptance`, as `- A1: \u2026`.";
    report(acceptanceSections(file)[0]?.line, "NO_ACCEPTANCE", "has no acceptance items", fix);
  }
  for (const { text } of items.filter(({ id }) => id === null).slice(0, MAX_ITEMS_REPORTED)) {
    const message = `has an acceptance item with no number: ${JSON.stringify(oneLine(text, 60))}`;
    report(
      lineOfItem(file, text.slice(0, 20)),
      "UNNUMBERED_ITEM",
      message,
      "Start each item with its own id, as in `- A1: \u2026`."
    );
  }
  const seen = /* @__PURE__ */ new Set();
  const numbered = items.flatMap(({ id, ...item }) => id === null ? [] : [{ id, ...item }]);
  const repeated = numbered.filter(({ id }) => seen.size === seen.add(id).size);
  for (const { id, text } of repeated.slice(0, MAX_ITEMS_REPORTED)) {
    report(
      lineOfItem(file, text.slice(0, 20)),
      "DUPLICATE_ITEM",
      `has two acceptance items ${id}`,
      "Give each item its own id."
    );
  }
  for (const { id, text } of numbered.filter(({ proof }) => proof === null).slice(0, MAX_ITEMS_REPORTED)) {
    const where = findProofMatrix(file) ? "the proof matrix" : "a table under `### Acceptance Proof Matrix`";
    const fix = `Add the row \`| ${id} | the test or command that proves it |\` to ${where}.`;
    report(lineOfItem(file, text.slice(0, 20)), "NO_PROOF", `has no proof for ${id}`, fix);
  }
}
function checkNotBegun({ story, file }, report) {
  if (story.status !== "TODO") return;
  for (const { title, line } of startedSections(file)) {
    report(
      line,
      "STATUS_DRIFT",
      `is TODO, but has work recorded under ${title}`,
      "If work has begun, a person should set the status to match. If not, remove that section: builders add it."
    );
  }
}
function storyFileProblems(loaded) {
  const { story, file } = loaded;
  const problems = [];
  const report = (line = 1, code, message, fix) => {
    problems.push({ severity: "error", code, message: `Step ${story.step} ${message}`, fix, file: file.path, line });
  };
  const { unclosed } = file.document;
  if (unclosed) report(unclosed.line, "UNCLOSED_BLOCK", `has a ${unclosed.kind} that is never closed`, "Close it.");
  checkSections(file, report);
  checkItems(file, report);
  checkNotBegun(loaded, report);
  return [...problems, ...templateProblems(file.document, planLines(file, RUNTIME_SECTIONS))];
}

// src/layouts/tracker/format.ts
var trackerFormat = {
  writing: tracker_writing_default,
  reviewing: tracker_review_default,
  newEpic(name, settings) {
    const folder = posix.join(settings["trackers-dir"], name);
    return { folder, path: posix.join(folder, TRACKER_FILE) };
  },
  storyProblems: async (story) => storyFileProblems(story),
  async epicProblems({ path, stories }, files) {
    const document = await readMarkdown(files, path);
    if (!document) return [];
    const lines = linesExcept(
      document,
      stories.filter(({ status }) => status === "DONE").map(({ line }) => line)
    );
    const visible = document.visible.map((line) => line.replace(/\bTODO\b/g, "open"));
    return templateProblems({ ...document, visible }, lines);
  },
  entryText({ cells, table }) {
    const stateCells = [table.columns.get("plan"), table.columns.get("status")];
    return JSON.stringify(cells.filter((_, place) => !stateCells.includes(place)));
  },
  planStatusEdits({ epic, story }, status) {
    const { path, bytes } = epic;
    const place = story.table.columns.get("plan");
    if (place === void 0) return [];
    return [
      { path, bytes: editLine(bytes, path, story.line, (line) => withCellValue(line, place, planLabel(status))) }
    ];
  }
};

// src/layouts/planning.ts
async function formatOf(layout) {
  const tool = TOOL_LAYOUTS.find(({ name }) => name === layout);
  if (!tool) return trackerFormat;
  return await tool.loadFormat?.() ?? journalledFormat();
}
var MAX_NAME_LENGTH = 100;
function refuseBadName(name) {
  joinInside(".", name);
  const isPlain = /^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N} ._-]*[\p{L}\p{M}\p{N}])?$/u.test(name);
  if (isPlain && name.length <= MAX_NAME_LENGTH) return;
  throw usageError(
    `${JSON.stringify(name.slice(0, MAX_NAME_LENGTH))} cannot be the name of an epic`,
    `Give a name and no path, such as gift-cards: up to ${MAX_NAME_LENGTH} letters and digits, with any \`-\`, \`_\` or \`.\` between them.`
  );
}
async function isPresent(layout, files) {
  for (const path of layout.setUpAt) if (await files.kind(path)) return true;
  return (await (await layout.load())(files)).length > 0;
}
async function toolForNewEpic(files, settings) {
  if (readsTrackers(settings) && await hasTracker(files, settings["trackers-dir"])) return void 0;
  const inUse = await toolLayoutsInUse(files, settings);
  const present = [];
  for (const layout of inUse) if (await isPresent(layout, files)) present.push(layout);
  const candidates = readsTrackers(settings) ? present : [...present, ...inUse];
  const drafted = candidates.find(({ loadFormat }) => loadFormat);
  return drafted ?? (settings.layouts?.includes("tracker") ? void 0 : candidates[0]);
}
async function toolFor(files, settings, epic) {
  return epic ? TOOL_LAYOUTS.find(({ name }) => name === epic.layout) : toolForNewEpic(files, settings);
}
function refuseDraft({ tool, planCommand }, name) {
  return usageError(
    `Epicycle does not draft ${tool} plans`,
    `Write the plan with ${planCommand}. Then \`epicycle plan\` with the epic's name and no idea reviews it. To draft ${name} as a tracker instead, add \`tracker\` to \`layouts\` in .github/epicycle.yml.`
  );
}
async function draftTarget(plans, settings, name) {
  const epic = await plans.find(name);
  if (epic?.isArchived) throw usageError(`${epic.name} is archived`, "Give the new work a name of its own.");
  if (!epic) refuseBadName(name);
  const tool = await toolFor(plans.files, settings, epic);
  const layout = tool?.name ?? "tracker";
  const { newEpic } = await formatOf(layout);
  if (!newEpic) throw refuseDraft(tool, name);
  if (epic) return epic;
  const { folder, path } = newEpic(name, settings);
  if (await plans.files.kind(folder) === "file") {
    throw usageError(`${folder} is a file, so it cannot be the epic's folder`, "Choose another name.");
  }
  return { name: posix2.basename(folder), layout, folder, path, planPaths: [folder] };
}
async function toolThatPlans(plans, settings, epic) {
  const tool = await toolFor(plans.files, settings, epic);
  return (await formatOf(tool?.name ?? "tracker")).newEpic ? void 0 : tool;
}
async function storyProblems(plans, format, epic, story) {
  try {
    const file = await loadStoryFile(plans.files, epic, story);
    return await format.storyProblems({ epic, story, file }, plans.files);
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return [problemOfError(error, placeOfStory(epic, story))];
  }
}
async function ownProblems(plans, format, epic) {
  const problems = epic.problems().filter(({ severity, code }) => severity === "error" || code === UNREAD_DEPENDENCIES);
  if (epic.stories.length === 0) {
    const message = "The epic has no stories";
    problems.push({ severity: "error", code: "NO_STORIES", message, fix: "Add one.", file: epic.path, line: 1 });
  }
  try {
    return [...problems, ...await format.epicProblems?.(epic, plans.files) ?? []];
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return [...problems, problemOfError(error, { file: epic.path })];
  }
}
async function checkPlan(plans, epic) {
  const format = await formatOf(epic.layout);
  const open = epic.stories.filter(({ status }) => status !== "DONE");
  const problems = [...await ownProblems(plans, format, epic), ...await graphProblems(plans, epic)];
  for (const story of open) {
    const found = await storyProblems(plans, format, epic, story);
    problems.push(...found.map((problem) => ({ ...problem, step: story.step })));
  }
  const done = epic.stories.filter(({ status }) => status === "DONE").map((story) => placeOfStory(epic, story));
  const donePlaces = new Set(done.map(({ file, line }) => `${file}:${line}`));
  return problems.filter(({ file, line }) => !donePlaces.has(`${file}:${line}`)).sort((a, b) => byteOrder(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
}

export {
  formatOf,
  draftTarget,
  toolThatPlans,
  checkPlan
};
