import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  journalledFormat,
  linesExcept,
  templateProblems
} from "./shared.layouts.journalled.format.mjs";
import "./shared.plan.story-file.acceptance.mjs";
import "./shared.base.one-line.mjs";
import "./shared.plan.story-file.wording.mjs";
import "./shared.base.secrets.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  MOST_PROBLEMS,
  filesBelow,
  groupBy,
  perObject,
  readMarkdown,
  readText,
  sourceText,
  visibleLines
} from "./shared.base.at-most.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// raw:templates/prompts/planning/openspec-writing.md
var openspec_writing_default = "## The format\n\nThe plan is an OpenSpec change: a folder with the four files below. One agent builds the whole change in one sitting, so it\nhas at most about five requirements and fifteen scenarios. If the main cases alone need more, ask the operator which part\ncomes first.\n\nRead `openspec/config.yaml` or `openspec/project.md` if there is one, and the specs in `openspec/specs/` that the idea\ntouches. Do not edit those specs. This example shows the form. Its content is about another project, and none of it\nbelongs in your plan.\n\n`proposal.md`:\n\n```md\n## Why\n\nThe shop cannot run a promotion without editing its prices, and editing them back afterwards.\n\n## Hypothesis\n\nIf shoppers can enter a coupon, then promotions will need no price edits, because the discount is kept with the order.\n\n## What Changes\n\n- An order takes an optional coupon code. Expiry is out of scope.\n\n## Impact\n\n- `total` in `src/order.js`, and `src/coupons.js` (new).\n```\n\n`design.md`, with a heading for each real choice:\n\n```md\n## Decisions\n\n### One coupon for each order\n\n- Decision: An order takes one coupon at most.\n- Rationale: Stacked discounts depend on the order in which they are applied.\n- Rejected alternative: Stacking, with the largest first. Nobody has asked for it, and it complicates refunds.\n```\n\n`specs/coupons/spec.md`, and one such file for each other capability that changes:\n\n```md\n## Purpose\n\nCoupons let the shop give some shoppers a discount without changing its catalogue.\n\n## ADDED Requirements\n\n### Requirement: A coupon lowers the total\n\nThe shop SHALL take a known coupon's amount off the order's total.\n\n#### Scenario: A known code\n\n- **WHEN** an order of 2000 cents has the code `WELCOME5`\n- **THEN** its total is 1500\n```\n\n`tasks.md`:\n\n```md\n## 1. Coupons\n\n- [ ] 1.1 Add `src/coupons.js`, and take the amount off in `total`\n- [ ] 1.2 Test each scenario in `test/coupons.test.js`, and run `node --test`\n```\n\n- The scenarios are the acceptance items. Each is one case, with real values. Cover the main cases, bad input, and the\n  edges that a capable builder could get wrong. Leave out what the project's tests hold already.\n- A requirement's first sentence says SHALL or MUST, and it has at least one scenario under exactly four `#`.\n- Use the folder name of an existing capability where one fits. Only a new capability has a `## Purpose`.\n- To change an existing requirement, copy it whole, with its heading and all its scenarios, under\n  `## MODIFIED Requirements`, and edit the copy. To drop one, put its heading under `## REMOVED Requirements`.\n- Number each task once, after its group. Leave every new box unticked, and leave no `TBD` or slot in angle brackets.\n- If the `openspec` command is installed, the change must pass `openspec validate <its name> --strict`.\n";

// src/layouts/openspec/validate.ts
import { posix } from "node:path";

// src/layouts/openspec/validate-deltas.ts
var OPERATION = /^(added|modified|removed|renamed) requirements$/;
var REQUIREMENT = /^Requirement:\s*(.+)$/i;
function invalid(file, line, message, fix) {
  return { severity: "error", code: "INVALID_CHANGE", message, fix, file, line };
}
function operationOf(section) {
  return section?.level === 2 ? OPERATION.exec(section.key)?.[1] : void 0;
}
function requirementsOf({ sections }) {
  return sections.flatMap((section) => {
    const name = section.level === 3 && REQUIREMENT.exec(section.title)?.[1];
    return name ? [{ name, operation: operationOf(section.parent), section }] : [];
  });
}
var requirementsByName = perObject((spec) => groupBy(requirementsOf(spec), ({ name }) => name));
function scenariosOf(document, { section }) {
  const scenarios = section.children.filter((child) => child.level === 4 && sourceText(document, child) !== "");
  return scenarios.map(({ title }) => title.replace(/^Scenario:\s*/i, ""));
}
function faultsOf(document, requirement, current) {
  const { name, operation, section } = requirement;
  if (operation === void 0)
    return [["is in no delta section", "Move it under `## ADDED Requirements`, or another."]];
  if (operation === "removed" || operation === "renamed") return [];
  const faults = [];
  const text = visibleLines(document, { start: section.start, end: section.ownEnd }).join("\n");
  if (!/\b(?:SHALL|MUST)\b/.test(text))
    faults.push(["has no SHALL or MUST", "Say below its heading what the system SHALL do."]);
  const scenarios = new Set(scenariosOf(document, requirement));
  if (scenarios.size === 0) faults.push(["has no scenario", "Add a `#### Scenario:` with its WHEN and THEN."]);
  const before = current && requirementsByName(current).get(name)?.[0];
  const dropped = before && scenariosOf(current, before).filter((scenario) => !scenarios.has(scenario));
  if (operation === "modified" && dropped?.length) {
    faults.push([`drops the scenario "${dropped[0]}"`, `Copy all of its scenarios from ${current?.path}.`]);
  }
  return faults;
}
function renameProblems(document, section) {
  const sides = visibleLines(document, section).flatMap((line) => /^\W*(FROM|TO):/.exec(line)?.[1] ?? []);
  if (/^(?:FROMTO)*$/.test(sides.join(""))) return [];
  return [
    invalid(
      document.path,
      section.line,
      "A rename lacks its FROM or its TO",
      "Write each `FROM:` line directly above its `TO:` line."
    )
  ];
}
function deltaProblems(document, current) {
  const { path, sections } = document;
  const problems = [];
  const deltas = sections.filter((section) => operationOf(section));
  const hasEntry = deltas.some(
    (section) => visibleLines(document, section).some((line) => /### *Requirement:/i.test(line))
  );
  if (!hasEntry) {
    problems.push(
      invalid(path, 1, "The spec changes no requirement", "Add a `### Requirement:` under `## ADDED Requirements`.")
    );
  }
  const seen = /* @__PURE__ */ new Set();
  for (const requirement of requirementsOf(document)) {
    if (problems.length >= MOST_PROBLEMS) break;
    const { name, section } = requirement;
    const faults = faultsOf(document, requirement, current);
    if (seen.has(name)) faults.push(["is in this spec twice", "Keep one."]);
    seen.add(name);
    problems.push(
      ...faults.map(([fault, fix]) => invalid(path, section.line, `The requirement "${name}" ${fault}`, fix))
    );
  }
  const renames = deltas.filter((section) => operationOf(section) === "renamed");
  return [...problems, ...renames.flatMap((section) => renameProblems(document, section))].slice(0, MOST_PROBLEMS);
}

// src/layouts/openspec/validate.ts
var TASK_ID = /^\s*[-*+] \[.\] (\d+)((?:\.\d+)+[a-z]?)(?= |$)/;
var GROUP = /^## (\d+)\.(?= |$)/;
function numberingProblems({ path, visible }) {
  const problems = [];
  const seen = /* @__PURE__ */ new Set();
  let group;
  for (const [index, line] of visible.entries()) {
    if (line.startsWith("## ")) group = GROUP.exec(line)?.[1];
    const [, ownGroup, rest] = TASK_ID.exec(line) ?? [];
    if (group === void 0 || ownGroup === void 0) continue;
    const id = ownGroup + rest;
    const fix = "Give it the next free number of its group.";
    if (Number(ownGroup) !== Number(group))
      problems.push(invalid(path, index + 1, `Task ${id} is in group ${group}`, fix));
    else if (seen.has(id)) problems.push(invalid(path, index + 1, `Two tasks have the number ${id}`, fix));
    seen.add(id);
  }
  return problems;
}
async function specProblems({ folder }, files) {
  const specsFolder = `${folder}/specs`;
  const specs = (await filesBelow(files, specsFolder)).filter((path) => path.endsWith(".md"));
  const metadata = await readText(files, `${folder}/.openspec.yaml`) ?? "";
  const skipsSpecs = /^skip_specs: *true\b/m.test(metadata);
  const problems = [];
  let deltaSpecs = 0;
  for (const path of specs) {
    const document = await readMarkdown(files, path);
    if (!document) continue;
    const capability = posix.relative(specsFolder, posix.dirname(path));
    const isDeltaSpec = capability !== "" && posix.basename(path) === "spec.md";
    if (isDeltaSpec) {
      const current = await readMarkdown(files, posix.join(folder, "../../specs", capability, "spec.md"));
      problems.push(...deltaProblems(document, current));
      deltaSpecs++;
    } else if (document.sections.some(({ key }) => key.endsWith(" requirements"))) {
      problems.push(invalid(path, 1, "OpenSpec does not read this file", "Move it to `specs/<capability>/spec.md`."));
    }
  }
  if (deltaSpecs === 0 && !skipsSpecs) {
    const fix = "Write `specs/<capability>/spec.md`, with `## ADDED Requirements`.";
    problems.push(invalid(`${folder}/proposal.md`, 1, "The change has no delta spec", fix));
  }
  if (specs.length > 0 && skipsSpecs) {
    problems.push(
      invalid(`${folder}/.openspec.yaml`, 1, "The change skips specs, and has some", "Remove `skip_specs`.")
    );
  }
  return problems;
}
async function changeProblems(epic, files) {
  const { folder, stories } = epic;
  if (stories.every(({ status }) => status === "DONE")) return [];
  const problems = await specProblems(epic, files);
  const proposal = `${folder}/proposal.md`;
  if (!await files.kind(proposal)) {
    problems.push(invalid(proposal, 1, "The change has no proposal", "Write it, with `## Why` and `## What Changes`."));
  }
  if (stories.every(({ tasks }) => !tasks?.total)) {
    problems.push(invalid(epic.path, 1, "The change has no tasks", "List them in `tasks.md`, as `- [ ] 1.1 \u2026`."));
  }
  for (const path of (await filesBelow(files, folder)).filter((name) => name.endsWith(".md"))) {
    const document = await readMarkdown(files, path);
    if (!document) continue;
    problems.push(...templateProblems(document, linesExcept(document)));
    if (path === epic.path) problems.push(...numberingProblems(document).slice(0, MOST_PROBLEMS));
  }
  return problems;
}

// src/layouts/openspec/format.ts
var CHANGE_NAME = /^(?!archive$)[a-z0-9]+(?:-[a-z0-9]+)*$/;
var openSpecFormat = {
  ...journalledFormat(openspec_writing_default),
  newEpic(name) {
    if (!CHANGE_NAME.test(name)) {
      const fix = "Use lower-case letters, digits and single hyphens, such as add-coupons.";
      throw usageError(`OpenSpec does not allow ${JSON.stringify(name)} as the name of a change`, fix);
    }
    const folder = `openspec/changes/${name}`;
    return { folder, path: `${folder}/proposal.md` };
  },
  epicProblems: changeProblems
};
export {
  openSpecFormat
};
