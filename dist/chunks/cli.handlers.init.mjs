import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ACTION_FOLDER,
  MOVE_THE_STEPS,
  PROJECT_SETUP_PATH,
  RECORD_PATH,
  WORKFLOWS_FOLDER,
  actionCopy,
  fillTemplate,
  fingerprint,
  formatRecord,
  isRepositoryTop,
  layoutList,
  readRecord,
  refusalOnGitHub,
  renderProjectSetup,
  survey,
  upgradeInstruction,
  workflowPath,
  workflowsFor
} from "./shared.setup.action-copy.mjs";
import "./shared.setup.find-folders.mjs";
import {
  textTable
} from "./shared.cli.text-table.mjs";
import "./shared.string-width.index.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import "./shared.agents.select-agent.mjs";
import "./shared.agents.turn-watch.mjs";
import {
  knownAgent
} from "./shared.agents.failure.mjs";
import "./shared.process.output.mjs";
import "./shared.process.find-command.mjs";
import "./shared.base.duration.mjs";
import {
  applyEdits
} from "./shared.base.atomic-write.mjs";
import {
  isMapping
} from "./shared.base.is-mapping.mjs";
import {
  AGENTS
} from "./shared.agents.table.mjs";
import {
  parseConfigFile
} from "./shared.base.config-file.mjs";
import "./shared.ajv.dist.runtime.equal.mjs";
import "./shared.base.schema.mjs";
import "./shared.ajv.dist.runtime.ucs2length.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.secrets.mjs";
import {
  dataOf,
  parseYaml,
  require_dist
} from "./shared.base.yaml.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  CONFIG_PATH,
  EXAMPLE_FOLDERS,
  diskFiles,
  listedLayouts,
  loadConfig,
  readText,
  withEdits
} from "./shared.base.at-most.mjs";
import {
  configError
} from "./shared.base.errors.mjs";
import {
  __toESM
} from "./shared.esbuild.mjs";

// src/cli/handlers/init.ts
import { createInterface } from "node:readline/promises";

// src/setup/init.ts
import { rmSync } from "node:fs";

// src/setup/mcp-config.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
var MCP_CONFIG_PATH = ".mcp.json";
function serverCommand(root) {
  const isDependency = existsSync(join(root, "node_modules/epicycle/package.json"));
  return isDependency ? ["npx", "--no", "epicycle", "mcp"] : ["epicycle", "mcp"];
}
function parseConfig(text) {
  const refuse = (message) => configError({ message, fix: "Correct it, or leave --mcp out. Nothing was written.", file: MCP_CONFIG_PATH });
  let config2;
  try {
    config2 = JSON.parse(text.trim() || "{}");
  } catch {
    throw refuse("the list of MCP servers is not valid JSON");
  }
  const servers = isMapping(config2) ? config2.mcpServers ?? {} : void 0;
  if (!isMapping(config2) || !isMapping(servers))
    throw refuse("the file must hold an object, with the servers by name under `mcpServers`");
  return { config: config2, servers };
}
async function planMcpConfig(files, force) {
  const path = MCP_CONFIG_PATH;
  const text = await readText(files, path);
  const { config: config2, servers } = parseConfig(text ?? "");
  const [command, ...args] = serverCommand(files.root);
  const saved = isMapping(servers.epicycle) ? servers.epicycle : void 0;
  const epicycle = { ...saved, command, args };
  if (isDeepStrictEqual(saved, epicycle)) return { files: [{ path, state: "unchanged" }], edits: [] };
  if (saved && !force) return { files: [{ path, state: "kept" }], edits: [] };
  const indent = /^[ \t]+(?=")/m.exec(text ?? "")?.[0] ?? "  ";
  const json = `${JSON.stringify({ ...config2, mcpServers: { ...servers, epicycle } }, null, indent)}
`;
  const bytes = Buffer.from(text?.includes("\r\n") ? json.replaceAll("\n", "\r\n") : json);
  return { files: [{ path, state: text === void 0 ? "created" : "updated" }], edits: [{ path, bytes }] };
}
function mcpInstructions(root) {
  return Object.values(AGENTS).flatMap(
    ({ title, addMcpServer }) => addMcpServer ? `To give ${title} the MCP server too, run \`${addMcpServer} ${serverCommand(root).join(" ")}\`.` : []
  );
}

// src/setup/plan-init.ts
function isRetirable(path) {
  return !path.includes("..") && (path.startsWith(`${WORKFLOWS_FOLDER}/`) || path.startsWith(`${ACTION_FOLDER}/`));
}
async function planInit(files, { setup, record, wanted, force }) {
  const plan = { files: [], edits: [] };
  const written = new Map(record.files);
  const fingerprintOf = async (path) => {
    const bytes2 = await files.read(path);
    return bytes2 && fingerprint(bytes2);
  };
  for (const [path, text] of Object.entries(wanted)) {
    const bytes2 = Buffer.from(text);
    const [current, next] = [await fingerprintOf(path), fingerprint(bytes2)];
    const isForced = force && path !== PROJECT_SETUP_PATH;
    let state = isForced || current === record.files.get(path) ? "updated" : "kept";
    if (current === void 0) state = "created";
    if (current === next) state = "unchanged";
    plan.files.push({ path, state });
    if (state !== "kept") written.set(path, next);
    if (state === "created" || state === "updated") plan.edits.push({ path, bytes: bytes2 });
  }
  for (const [path, recorded] of record.files) {
    if (Object.hasOwn(wanted, path) || !isRetirable(path)) continue;
    const current = await fingerprintOf(path);
    const state = current === void 0 || current === recorded || force ? "removed" : "kept";
    if (current !== void 0) plan.files.push({ path, state });
    if (state === "removed") written.delete(path);
  }
  const bytes = Buffer.from(formatRecord({ bot: setup.bot, actionRef: setup.actionRef, files: written }));
  if (await fingerprintOf(RECORD_PATH) !== fingerprint(bytes)) plan.edits.push({ path: RECORD_PATH, bytes });
  return plan;
}

// src/setup/settings-files.ts
var import_yaml = __toESM(require_dist(), 1);
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// raw:templates/setup/epicycle.yml
var epicycle_default = "# Epicycle's settings. A flag or an Action input overrides them. `epicycle doctor` checks this file.\n\nepics-dir: __EPICS_DIR__\nout-dir: __OUT_DIR__\ntrackers-dir: __TRACKERS_DIR__\n\n# The ways in which plans are written here. After a merge, the Action commits only for those that are listed.\n#if layouts\nlayouts: __LAYOUTS__\n#else\n# No plan was found. Once there is one, run `epicycle init` again, or list it here:\n# layouts: [tracker]\n#end\n\n# Mark an approved story DONE when its pull request merges.\nclose-on-merge: true\n\n# Fail the check of a pull request whose story is not approved.\nrequire-approval: true\n\nconverge:\n  agent: __AGENT__\n\n  # The project's tests. No story is approved while they fail.\n  #if verify\n  verify: __VERIFY__\n  #else\n  # None were found, so a review alone approves a story. Give the command here:\n  # verify: make test\n  #end\n\n  # Budgets for one run. A comment can lower them, and cannot raise them.\n  max-cycles: 5\n  pass-timeout: 30m\n  timeout: 2h\n  #if reportsCost\n  max-cost: 20 # US dollars\n  #end\n\n  # A story that an agent marks DONE with no approving review ends the run as STOPPED.\n  require-review: true\n\n  # Review comments and failed checks on a pull request reach the next run.\n  live-reviews: true\n";

// raw:templates/setup/zizmor.yml
var zizmor_default = '# Settings for zizmor, the workflow linter.\nrules:\n  unpinned-uses:\n    config:\n      policies:\n        # These may follow a tag. Every other action must be pinned to a commit.\n        "actions/*": ref-pin\n        #if published\n        __ACTION_PATTERN__: ref-pin\n        #end\n';

// src/setup/settings-files.ts
var LINTER_CONFIG_PATH = ".github/zizmor.yml";
var MAX_LINTER_CONFIG_KIB = 64;
var isMapping2 = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function withSettings(yaml, settings) {
  const document = (0, import_yaml.parseDocument)(yaml);
  const before = document.toJS();
  const visit = (wanted, current, path) => {
    const values = new Map(Object.entries(current));
    for (const [key, value] of Object.entries(wanted)) {
      const old = values.get(key);
      if (isMapping2(value) && isMapping2(old)) visit(value, old, [...path, key]);
      else if (value === void 0) document.deleteIn([...path, key]);
      else if (value !== null && !isDeepStrictEqual2(value, old)) document.setIn([...path, key], value);
    }
  };
  visit(settings, before, []);
  return isDeepStrictEqual2(document.toJS(), before) ? yaml : document.toString({ lineWidth: 0 });
}
function keptSettings(saved, { agent }, agentChosen) {
  const {
    "epics-dir": _epics,
    "out-dir": _out,
    "trackers-dir": _trackers,
    layouts: _layouts,
    converge = {},
    ...top
  } = saved;
  const { agent: savedAgent, verify: _verify, ...rest } = converge;
  const hasCommand = (rest["agent-command"] ?? rest["agent-acp"]) !== void 0;
  const replaced = agentChosen && (hasCommand || (savedAgent ?? agent) !== agent);
  if (replaced) {
    delete rest["agent-command"];
    delete rest["agent-acp"];
    delete rest.model;
    if (!knownAgent(agent).can.cost) delete rest["max-cost"];
    if (!knownAgent(agent).can.tokens) delete rest["max-tokens"];
  }
  return { ...top, converge: hasCommand && !replaced ? { ...rest, agent: void 0 } : rest };
}
function config(setup, savedText, agentChosen) {
  const { converge } = setup.config;
  const { reviewer = setup.agent } = converge;
  const keepsWorker = (converge["agent-command"] ?? converge["agent-acp"]) !== void 0 && !agentChosen;
  const keepsCommand = keepsWorker || converge["reviewer-command"] !== void 0;
  const fresh = fillTemplate(epicycle_default, {
    EPICS_DIR: setup.epicsDir,
    OUT_DIR: setup.outDir,
    TRACKERS_DIR: setup.trackersDir,
    layouts: setup.layouts.length > 0,
    LAYOUTS: setup.layouts,
    AGENT: setup.agent,
    VERIFY: setup.verify,
    verify: setup.verify,
    reportsCost: !keepsCommand && [setup.agent, reviewer].every((name) => knownAgent(name).can.cost)
  });
  const optIn = savedText === void 0 ? {} : { "require-approval": void 0 };
  const kept = keptSettings(parseConfigFile(savedText ?? "", CONFIG_PATH), setup, agentChosen);
  return withSettings(fresh, { ...optIn, ...kept });
}
function linterSettings(text) {
  if (text.length > MAX_LINTER_CONFIG_KIB * 1024) {
    const message = `the linter's config is over ${MAX_LINTER_CONFIG_KIB} KiB`;
    throw configError({
      message,
      fix: "Rename it to zizmor.yaml, which `init` leaves alone.",
      file: LINTER_CONFIG_PATH
    });
  }
  try {
    return dataOf(parseYaml(text, { maxKiB: MAX_LINTER_CONFIG_KIB }));
  } catch {
    return void 0;
  }
}
function linterConfig({ actionRef }, savedText) {
  const repository = actionRef?.split(/[/@]/, 2).join("/");
  const fresh = fillTemplate(zizmor_default, { published: repository, ACTION_PATTERN: `${repository}/*` });
  const settings = linterSettings(savedText ?? "");
  return isMapping2(settings) ? withSettings(fresh, settings) : fresh;
}
async function settingsFiles(files, setup, agentChosen) {
  const isFree = async (path) => !await files.kind(path.replace(/yml$/, "yaml"));
  const wanted = {};
  if (await isFree(CONFIG_PATH)) wanted[CONFIG_PATH] = config(setup, await readText(files, CONFIG_PATH), agentChosen);
  if (await isFree(LINTER_CONFIG_PATH)) {
    wanted[LINTER_CONFIG_PATH] = linterConfig(setup, await readText(files, LINTER_CONFIG_PATH));
  }
  return wanted;
}

// src/setup/wanted-files.ts
import { posix } from "node:path";

// raw:templates/example/epic.md
var epic_default = "# EPIC-0000: Help newcomers run the tests\n\n**Status:** In progress\n\n<!--\nAn example from `epicycle init --example`. Delete it when you have your own.\nAn epic says why work exists and what was decided. `epicycle summarize 0 --dry-run` shows what will be remembered of it.\n-->\n\n## Problem\n\nSomeone new to this repository has to read its build files to learn how the tests are run. People lose time that way,\nand agents guess.\n\n## Hypothesis\n\nIf one short page names the test command, then a first change will arrive with its tests run, because nobody has to\nsearch for the command.\n\n## Decisions\n\n### Where the instructions live\n\n- **Decision:** Keep the instructions in `TESTING.md`, at the top of the repository.\n- **Rationale:** A file in the repository is reviewed with the change that would make it wrong.\n- **Consequence:** A change to the test command must update that file.\n- **Alternative rejected:** A wiki page, because an agent working in a checkout cannot read it.\n";

// raw:templates/example/MASTER.md
var MASTER_default = "# Help newcomers run the tests\n\nEpic ID: EPIC-0000\n\n<!--\nAn example from `epicycle init --example`. Delete this folder when you have your own.\n\nThis table is the authority on each story. Add a row and a file for every story.\n  Plan     PLAN DRAFT while you write the story. Agents start only on PLAN APPROVED.\n  Status   TODO, IN PROGRESS, IN REVIEW, IN PR, DONE or BLOCKED. The emoji are optional.\n  Depends  none, or the steps that must be DONE first, such as 01, 02.\n  Spec     The story's file. Its branch is this folder's name and the file's: example/story-01-testing-page.\n\nWhen every row is DONE, the epic named above is complete, and its summary is written.\n-->\n\n| Step | Plan | Status | Deliverable | Depends | Spec |\n|-----:|------|--------|-------------|---------|------|\n| 01 | \u{1F7E2} PLAN APPROVED | \u26AA TODO | A page on running the tests | none | [story-01-testing-page.md](story-01-testing-page.md) |\n";

// raw:templates/example/story.md
var story_default = "# Story 01: A page on running the tests\n\nStatus: `todo`\n\n<!--\nAn example from `epicycle init --example`. You write the sections below. Agents add Active Claim, Progress Log,\nSession Handoff and Review Log as they work.\n\n  epicycle gate example 01       may agents start?\n  epicycle converge example 01   implement and review until approved\n  epicycle done example 01       accept the result\n-->\n\n## Purpose\n\nA newcomer can run this repository's tests after reading one page.\n\n## Scope\n\nAdd `TESTING.md` at the top of the repository, or complete it if it exists. Change no code.\n\n## Locked Decisions\n\n- **Decision:** Document only commands that were run while writing the page.\n- **Rationale:** A wrong command costs a reader more than a missing one.\n\n## Acceptance\n\n- A1: `TESTING.md` gives the command that runs all tests, or says that there are none yet.\n- A2: It names each tool that must be installed first.\n\n## Verification\n\n### Acceptance Proof Matrix\n\n| Item | Proof |\n|---|---|\n| A1 | Run the command as the page gives it, and record its exit code. |\n| A2 | Compare the page with the repository's build files. |\n";

// raw:templates/skills/epicycle-handoff/reference.md
var reference_default = '# Model-First Reasoning\n\nAn agent that picks up unfinished work usually goes wrong over something that nobody wrote down. Model-First Reasoning\n(MFR) describes the problem before it plans, so that each step can be checked against the description.\n\n| Section | Answers | Holds | In the next summary |\n|---|---|---|---|\n| Entities | What exists? | files, services, branches, concepts | kept, by name |\n| States | How does each stand now? | passing, broken, half migrated, and how you know | written afresh |\n| Actions | What was done, and what is next? | steps, with preconditions and effects | written afresh |\n| Constraints | What must stay true? | limits, scope, decisions that are closed | kept, word for word |\n\n## Preconditions and effects\n\nAn action turns one state into another. Give its precondition where it could be tried too early, and its effect where\nsuccess is not obvious.\n\n- Too thin: "Run the migration."\n- Enough: "Once the staging backup has finished, run `npm run migrate`. `invoices` then has a `currency` column, and\n  `test/invoice.test.ts` passes."\n\nFor a completed action, record the effect that was seen. "Edited, tests not run" is a different state from "fixed".\n\n## Blockers\n\nA blocker is a precondition that the next agent cannot meet alone. Put it in States, with what would lift it and who can\ndo that. Put the action that waits for it under Pending. Under Recommended Next Steps, list first what can go ahead\nregardless.\n\nA blocker in the work does not block the summary. The summary is Blocked only when there is nothing to summarise, or\nwhen it cannot be saved.\n\n## When inheritance is unclear\n\n| Case | What to do |\n|---|---|\n| The conversation never mentioned an inherited item | Keep it. Silence does not retire anything. |\n| An entity\'s role changed | Keep its name, and write the new description. |\n| An entity was renamed | Retire the old name, with the new one as the reason, and add the new one. |\n| A constraint was tightened or relaxed | Retire the old text with the reason, and add the new text. |\n| Two constraints have the same label | Keep both. A constraint is known by its text. |\n| The conversation seems to contradict an item, but nobody decided | Keep it, and raise the conflict in Additional Notes. |\n| There are several previous summaries | Inherit from the newest, by the time in its name. |\n| You cannot tell whether some text came from a summary\'s file | Treat it as conversation, and say so in Additional Notes. |\n| An old pending action may still be open | List it only if this conversation or the repository shows that it is. |\n';

// raw:templates/skills/epicycle-handoff/SKILL.md
var SKILL_default = "---\nname: epicycle-handoff\ndescription: Write a handoff summary of this conversation, so that a fresh agent can carry on from it. Use when the user asks for a handoff or a context summary, wants to continue in a new session, or says that the context is filling up.\n---\n\n# Handoff summary\n\nWrite down what the next agent needs in order to continue this work. That agent will see your summary and the\nrepository, and nothing of this conversation. Leave out whatever it can read in the files, and whatever no longer\nmatters. [reference.md](reference.md) explains the model behind the four sections, and the hard cases.\n\nYou move through these states. Do not skip one, and do not announce them.\n\n    Analyzing \u2192 Modeling \u2192 ChatOnly   \u2192 Complete\n                         \u2192 Persisting \u2192 Complete\n    Modeling and Persisting may end in Blocked.\n\n## Analyzing\n\n1. Look at the start of your context for a previous summary. It counts only if it came from a file named\n   `summary-YYYYMMDDHHmm-<title>.md`. A README, a plan or pasted text with the same headings does not.\n2. Go through the conversation, and collect the goals, the decisions with their reasons, the problems that were met and\n   how each ended, the files that were read or changed, and the questions that are still open.\n\n## Modeling\n\nFill in this form. Replace every part in square brackets, and drop a bullet for which you have nothing to say.\n\n```md\n# Context Summary: [title]\n\n**Date**: [YYYY-MM-DD HH:mm, local time]\n**Session Goal**: [what the user set out to do]\n\n## Entities\n- **[name or path]**: [what it is, and why the next agent needs it]\n\n## States\n- **[entity]**: [state] - [evidence or detail]\n- **Progress**: [how far the work has come]\n\n## Actions\n### Completed\n- [what was done, and its effect]\n### Pending\n- [what was started or promised, and what it waits for]\n### Recommended Next Steps\n1. [a step that can be taken without asking anything]\n\n## Constraints\n- **Technical**: [a limit that the code must respect]\n- **Scope**: [what is in, and what is out]\n- **Dependencies**: [what the work needs from outside]\n\n## Additional Notes\n[open questions, and approaches that failed]\n```\n\n- Entities, States, Actions and Constraints each appear once, and each says something. If the conversation set no\n  constraint, write `None.`.\n- State only what the conversation shows. Mark what was assumed and never checked.\n- Never copy a key, token or password. Name the variable or the file that holds it.\n- From a previous summary, keep every entity under the same name, and every constraint in the same words. To drop or\n  reword one, list it with the reason under `### Retired` in Additional Notes:\n\n  ```md\n  ### Retired\n  - **src/csv-export.ts**: deleted, now that the report is JSON only\n  - **Technical**: Must run on Node 18 \u2014 Reason: the team moved to Node 22\n  ```\n\n- Write States and Actions afresh. Those of a previous summary are out of date.\n\nIf the conversation holds no work to hand over, go to Blocked. Do not fill the form with guesses.\n\n## ChatOnly\n\nThis is the default. Reply with the summary, and write no file. Then you are at Complete.\n\n## Persisting\n\nCome here only when the user asked for a file.\n\n1. Choose a title of lower-case letters, digits and single hyphens, at most 50 characters long, such as `invoice-export`.\n2. Run `mktemp`, and write the summary to that path with your file-writing tool. Never pass the text through `echo`,\n   `printf` or a command's argument: the shell would rewrite its quotes, dollar signs and backticks.\n3. If there is a previous summary, check that you dropped nothing, and repair what the check reports:\n\n   ```sh\n   epicycle handoff validate /path/to/temporary-file --previous /path/to/previous-summary\n   ```\n\n4. Save it. The file goes to the Desktop; add `--dir <folder>` if the user named another place.\n\n   ```sh\n   epicycle handoff save invoice-export < /path/to/temporary-file\n   ```\n\n5. Delete the temporary file, whatever the result.\n\nExit code 0 means that the file exists, and the command printed its path. Only then tell the user that it is saved, and\ngive that path. Then you are at Complete.\n\nIf the command reports problems in the text, repair them and save once more. After any other failure, or if `epicycle`\nis not installed, go to Blocked. Do not write the summary's file yourself.\n\n## Blocked\n\nStart your reply with `BLOCKED:`, and give the cause in the command's own words, with what the user can do about it. Name\nno path, because no file was saved. If you have a summary, put it in the reply so that it is not lost.\n";

// src/setup/wanted-files.ts
function wantedFiles(setup) {
  const { skillsFolder } = knownAgent(setup.agent);
  const workflows = workflowsFor(setup).map((workflow) => [workflowPath(workflow, setup), workflow.render(setup)]);
  return {
    ...Object.fromEntries(workflows),
    [PROJECT_SETUP_PATH]: renderProjectSetup(setup),
    [`${skillsFolder}/epicycle-handoff/SKILL.md`]: SKILL_default,
    [`${skillsFolder}/epicycle-handoff/reference.md`]: reference_default,
    ...setup.actionRef ? {} : actionCopy()
  };
}
function exampleFiles({ epicsDir, trackersDir }) {
  return {
    [posix.join(epicsDir, EXAMPLE_FOLDERS.epic, "epic-0000.md")]: epic_default,
    [posix.join(trackersDir, EXAMPLE_FOLDERS.tracker, "MASTER.md")]: MASTER_default,
    [posix.join(trackersDir, EXAMPLE_FOLDERS.tracker, "story-01-testing-page.md")]: story_default
  };
}

// src/setup/init.ts
function unsavedSettings({ config: config2, ...setup }) {
  const listed = listedLayouts(config2);
  const settings = [
    ["epics-dir", setup.epicsDir, config2["epics-dir"]],
    ["out-dir", setup.outDir, config2["out-dir"]],
    ["trackers-dir", setup.trackersDir, config2["trackers-dir"]],
    ["layouts", layoutList(setup.layouts.length > 0 ? setup.layouts : listed), layoutList(listed)],
    ["converge.agent", setup.agent, config2.converge.agent ?? setup.agent],
    ["converge.verify", setup.verify, config2.converge.verify]
  ];
  return settings.filter(([, wanted, saved]) => wanted !== saved).map(([key, wanted]) => `\`${key}\` to \`${wanted}\``);
}
function warningsFor(root, setup, plan) {
  const warnings = [];
  if (!isRepositoryTop(root)) {
    warnings.push("This folder is not the top of a git repository, and GitHub reads workflows only from there.");
  }
  if (!setup.verify) {
    warnings.push(
      `No test command was found, so a review alone approves a story. Set \`converge.verify\` in ${CONFIG_PATH}.`
    );
  }
  const configState = plan.files.find(({ path }) => path === CONFIG_PATH)?.state ?? "kept";
  const unsaved = configState === "kept" ? unsavedSettings(setup) : [];
  if (unsaved.length > 0) warnings.push(`Your config was kept. In it, set ${unsaved.join(", ")}.`);
  return warnings;
}
async function upgradeWarnings(files, { config: config2 }, plan, record) {
  const path = `${WORKFLOWS_FOLDER}/${config2.converge.workflow}`;
  const bytes = await files.read(path);
  if (!bytes || Buffer.from(bytes).includes("advance-epic")) return [];
  const state = plan.files.find((file) => file.path === path)?.state ?? "kept";
  if (state === "kept") {
    const limit = "It still converges single stories, but cannot serve `/epic plan` or `/epic run`.";
    return [`${path} has your edits, so it was kept. ${limit} ${upgradeInstruction(path)}`];
  }
  const wasEdited = fingerprint(bytes) !== record.files.get(path);
  return wasEdited ? [`--force replaces your edits to ${path}, which \`git diff\` then shows. ${MOVE_THE_STEPS}`] : [];
}
async function init(root, options, env = process.env) {
  const files = diskFiles(root);
  const record = await readRecord(files);
  const setup = await survey(files, record, options, env);
  setup.verify ??= (await options.askVerify?.())?.trim() || void 0;
  const settings = await settingsFiles(files, setup, options.agent !== void 0);
  const request = { setup, record, force: options.force === true };
  const { edits } = await planInit(files, { ...request, wanted: settings });
  const config2 = await loadConfig(withEdits(files, edits));
  const wanted = { ...settings, ...wantedFiles({ ...setup, config: config2 }), ...options.example ? exampleFiles(setup) : {} };
  const plan = await planInit(files, { ...request, wanted });
  const mcp = options.mcp ? await planMcpConfig(files, request.force) : { files: [], edits: [] };
  const aboutUpgrade = await upgradeWarnings(files, setup, plan, record);
  if (!options.dryRun) {
    applyEdits(files, [...plan.edits, ...mcp.edits]);
    for (const { path, state } of plan.files) if (state === "removed") rmSync(files.locate(path));
  }
  const refusal = refusalOnGitHub({ ...setup, config: config2 });
  const { config: _, ...found } = setup;
  return {
    ...found,
    verify: setup.verify ?? null,
    actionRef: setup.actionRef ?? null,
    files: [...plan.files, ...mcp.files],
    warnings: [
      ...warningsFor(root, setup, plan),
      ...aboutUpgrade,
      ...refusal ? [`Note that ${refusal.message}. ${refusal.fix}`] : []
    ],
    nextSteps: [
      `Commit these files, and merge them into ${setup.defaultBranch}.`,
      ...new Set(workflowsFor(setup).flatMap((workflow) => workflow.needs?.({ ...setup, config: config2 }) ?? [])),
      ...options.mcp ? mcpInstructions(root) : [],
      "Comment `/epic plan` on an issue that says what to build, and `/epic run` on the pull request with its plan."
    ]
  };
}

// src/cli/handlers/init.ts
async function askVerify() {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.on("SIGINT", () => process.kill(process.pid, "SIGINT"));
  try {
    return await terminal.question("Which command runs this project's tests? (Enter for none) ");
  } catch {
    return "";
  } finally {
    terminal.close();
  }
}
function keptNote({ files }) {
  const kept = files.filter(({ state }) => state === "kept");
  if (kept.length === 0) return void 0;
  const hasSetup = kept.some(({ path }) => path === PROJECT_SETUP_PATH);
  return `A kept file has your edits. --force overwrites it${hasSetup ? ", unless it is the project's set-up" : ""}.`;
}
function describe(result, { example, dryRun }, colors) {
  const paint = { created: colors.green, updated: colors.green, unchanged: colors.dim, kept: colors.yellow };
  const usesOnlyOtherTools = result.layouts.length > 0 && !result.layouts.includes("tracker");
  const folders = [
    ["Epics", printable(result.epicsDir)],
    ["Trackers", printable(result.trackersDir)]
  ];
  const found = textTable([
    ["Layouts", result.layouts.join(", ") || "no plans found"],
    ...usesOnlyOtherTools ? [] : folders,
    ["Tests", printable(result.verify ?? "none found")],
    ["Agent", result.agent]
  ]);
  const files = textTable(
    result.files.map(({ path, state }) => [
      state === "removed" ? colors.red(state) : paint[state](state),
      printable(path)
    ])
  );
  const steps = result.nextSteps.map((step, index) => `  ${index + 1}. ${step}`);
  const paragraphs = [
    found,
    files,
    keptNote(result),
    dryRun && "This was a dry run: nothing was written.",
    example && !dryRun && "Try the example: epicycle gate example 01",
    `${colors.bold("Still to do")}
${steps.join("\n")}`
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}
var initHandler = async ({ root, flags, json, colors, print, warn }) => {
  const canAsk = process.stdin.isTTY && process.stderr.isTTY && !json && !process.env.CI;
  const result = await init(root, { ...flags, askVerify: canAsk ? askVerify : void 0 });
  for (const warning of result.warnings) warn(warning);
  print(result, () => describe(result, flags, colors));
  return 0;
};
export {
  initHandler
};
