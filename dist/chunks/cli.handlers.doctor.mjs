import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ACTION_FOLDER,
  ACTION_MANIFEST,
  PROJECT_SETUP_PATH,
  WORKFLOWS,
  WORKFLOWS_FOLDER,
  actionCopy,
  failure,
  findLayouts,
  fingerprint,
  isRepositoryTop,
  layoutList,
  ok,
  orWell,
  readRecord,
  readWorkflow,
  refusalOnGitHub,
  survey,
  usesProjectSetup,
  warning,
  workflowPath,
  workflowsFor
} from "./shared.setup.action-copy.mjs";
import {
  findFolders
} from "./shared.setup.find-folders.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  audit
} from "./shared.memory.audit.audit.mjs";
import "./shared.markdown.front-matter.mjs";
import "./shared.memory.index.index-update.mjs";
import {
  memorySettings
} from "./shared.memory.extract.facts.slug.mjs";
import {
  readIndex
} from "./shared.memory.index.index-file.mjs";
import {
  selectAgent
} from "./shared.agents.select-agent.mjs";
import "./shared.agents.turn-watch.mjs";
import "./shared.base.map-strings.mjs";
import "./shared.memory.errors.mjs";
import "./shared.memory.conventions.mjs";
import {
  credentialsIn,
  knownAgent
} from "./shared.agents.failure.mjs";
import "./shared.process.output.mjs";
import "./shared.process.find-command.mjs";
import "./shared.base.duration.mjs";
import {
  checkPlan
} from "./shared.layouts.planning.mjs";
import "./shared.plan.story-file.acceptance-items.mjs";
import {
  openRecords
} from "./shared.engine.records.local-runs.mjs";
import "./shared.engine.records.logged-runs.mjs";
import "./shared.engine.records.evidence.mjs";
import "./shared.engine.records.shelf.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.shape.mjs";
import "./shared.engine.records.state-folder.mjs";
import "./shared.base.is-mapping.mjs";
import {
  AGENT_NAMES
} from "./shared.agents.table.mjs";
import "./shared.base.schema.mjs";
import "./shared.ajv.dist.runtime.ucs2length.mjs";
import "./shared.layouts.journalled.format.mjs";
import "./shared.plan.story-file.acceptance.mjs";
import "./shared.base.one-line.mjs";
import "./shared.plan.story-file.wording.mjs";
import "./shared.base.secrets.mjs";
import {
  YamlFault,
  parseYaml,
  require_dist
} from "./shared.base.yaml.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  CONFIG_PATH,
  count,
  diskFiles,
  lazyRecords,
  listedLayouts,
  loadBoard,
  nearest,
  normalizeText,
  openPlans,
  readText,
  readsOtherTools,
  tryGit
} from "./shared.base.at-most.mjs";
import {
  EpicycleError,
  inPlace,
  isFileFault
} from "./shared.base.errors.mjs";
import {
  __toESM
} from "./shared.esbuild.mjs";

// src/setup/check-agents.ts
function configuredAgents({ config: { converge }, agent }, env) {
  const { "agent-command": command, "agent-acp": acp, "reviewer-command": reviewerCommand, reviewer } = converge;
  const worker = selectAgent([{ agent: converge.agent, command, acp }, { agent }], env);
  const agents = [[acp ? "agent-acp" : "agent-command", worker]];
  const hasOwnReviewer = reviewerCommand !== void 0 || reviewer !== void 0 && reviewer !== worker.name;
  if (hasOwnReviewer)
    agents.push(["reviewer-command", selectAgent([{ command: reviewerCommand }, { agent: reviewer }], env)]);
  return agents;
}
function checkBudgets({ name, reportsCost, reportsTokens }, converge) {
  const budgets = [
    ["max-cost", reportsCost, "cost"],
    ["max-tokens", reportsTokens, "tokens"]
  ];
  return budgets.flatMap(([key, isReported, unit]) => {
    if (converge[key] === void 0 || isReported) return [];
    const message = `\`converge.${key}\` is set, but the agent "${name}" reports no ${unit}`;
    return failure({ message, fix: `Remove it from ${CONFIG_PATH}. The time budgets still hold.` });
  });
}
function checkBilling(name, env) {
  const agent = knownAgent(name);
  const [billed, ...unused] = credentialsIn(agent, env);
  if (agent.credentials.length === 0) return ok(`${name} will bill the provider of its model`);
  if (!billed) return ok(`${name} will bill whatever \`${agent.signIn}\` or its own settings have stored`);
  const message = `${name} will bill ${billed.bills}, because ${billed.variable} is set`;
  const subscription = unused.find(({ madeBy }) => madeBy);
  if (!subscription) return ok(message);
  return warning({
    message,
    fix: `To use ${subscription.bills} through ${subscription.variable}, unset ${billed.variable}.`
  });
}
async function checkStart(key, agent, root, env) {
  if (!AGENT_NAMES.includes(agent.name)) return [ok(`\`${key}\` is set, and was not run`)];
  const problem = await agent.preflight?.({ cwd: root });
  if (problem) return [(problem.kind === "not-installed" ? warning : failure)(problem)];
  return [ok(`${agent.name} starts`), checkBilling(agent.name, env)];
}
async function checkAgents(files, setup, env) {
  const diagnoses = [];
  for (const [key, agent] of configuredAgents(setup, env)) {
    diagnoses.push(...checkBudgets(agent, setup.config.converge), ...await checkStart(key, agent, files.root, env));
  }
  const refusal = refusalOnGitHub(setup);
  return refusal ? [...diagnoses, warning(refusal)] : diagnoses;
}

// src/setup/check-layouts.ts
async function unlistedLayouts(files, config, present) {
  const listed = listedLayouts(config);
  const isDetected = !config.layouts && await readsOtherTools(files, config);
  const effect = isDetected ? "the Action marks none of their stories DONE" : "they are not read";
  const all = /* @__PURE__ */ new Set([...config.layouts ?? [], ...present]);
  return present.filter((layout) => !listed.includes(layout)).map(
    (layout) => warning({
      message: `there are plans in the layout ${layout}, which \`layouts\` does not list, so ${effect}`,
      fix: `Set \`layouts: ${layoutList([...all])}\` in ${CONFIG_PATH}.`
    })
  );
}
async function ignoredFiles(files, config) {
  const { epics } = await openPlans(files, config).loadAll();
  const paths = epics.flatMap(({ path, stories: [story] }) => story?.journal && story.path ? [path, story.path] : []);
  if (paths.length === 0) return [];
  const input = paths.map((path) => `${path}\0`).join("");
  const asked = await tryGit(files.root, ["check-ignore", "-z", "--stdin"], { input }).catch(() => void 0);
  const [ignored] = asked?.exitCode === 0 ? asked.stdout.toString().split("\0") : [];
  if (!ignored) return [];
  const message = `git ignores ${ignored}, so that plan or journal never reaches GitHub or a pull request`;
  return [warning({ message, fix: "Remove the rule that `git check-ignore --verbose` names for that path." })];
}
async function checkLayouts(files, { config }) {
  const present = await findLayouts(files, config);
  const problems = [...await unlistedLayouts(files, config, present), ...await ignoredFiles(files, config)];
  return orWell(problems, present.length > 0 ? `plans in ${present.join(", ")}` : "no plans yet");
}

// src/setup/check-records.ts
async function checkRecords({ root }, _, env) {
  const { ledger } = await openRecords(root, env);
  const problems = [];
  for (const read of ledger.everyRead()) {
    try {
      read();
    } catch (error) {
      if (!isFileFault(error)) throw error;
      problems.push(failure(error));
    }
  }
  return orWell(problems, `${count(ledger.runIds().length, "run")} on record`);
}

// src/setup/check-workflows.ts
var import_yaml3 = __toESM(require_dist(), 1);

// src/setup/check-project-setup.ts
var import_yaml = __toESM(require_dist(), 1);
var MAX_KIB = 256;
var ABSENT_CONTEXT = /\$\{\{[^}]*?(?<![\w.])(secrets|vars)\./;
function slipsIn(step) {
  const slips = [];
  if (step.has("run") && !step.has("shell")) {
    slips.push({ message: "a `run` step of a composite action must name its shell", fix: "Add `shell: bash`." });
  }
  if (step.has("timeout-minutes")) {
    const fix = 'Move it to the step "Set up the project" of the converge workflow.';
    slips.push({ message: "a step of a composite action cannot have `timeout-minutes`", fix });
  }
  const [, context] = ABSENT_CONTEXT.exec(JSON.stringify(step)) ?? [];
  if (context) {
    const fix = 'Pass the value as `env` of the step "Set up the project", in both jobs of the converge workflow.';
    slips.push({ message: `a composite action cannot read \`${context}\``, fix });
  }
  return slips;
}
function checkSteps(text) {
  const { document, lineAt } = parseYaml(normalizeText(text), { maxKiB: MAX_KIB });
  const steps = document.getIn(["runs", "steps"]);
  if (!(0, import_yaml.isSeq)(steps)) {
    const fix = "List them there, or delete the file and run `epicycle init`.";
    return [failure({ message: "the project's set-up has no steps under `runs.steps`", fix, file: PROJECT_SETUP_PATH })];
  }
  return steps.items.filter(import_yaml.isMap).flatMap((step) => slipsIn(step).map((slip) => failure({ ...slip, file: PROJECT_SETUP_PATH, line: lineAt(step.range?.[0]) })));
}
async function checkProjectSetup(files) {
  const text = await readText(files, PROJECT_SETUP_PATH);
  if (text === void 0) {
    const message = `a workflow runs the project's set-up, but there is no ${PROJECT_SETUP_PATH}`;
    return [failure({ message, fix: "Run `epicycle init`, and commit the file." })];
  }
  try {
    return checkSteps(text);
  } catch (error) {
    if (!(error instanceof YamlFault)) throw error;
    const message = `the project's set-up is not valid YAML (${error.message})`;
    return [failure({ message, fix: "Correct it.", file: PROJECT_SETUP_PATH, line: error.line })];
  }
}

// src/setup/check-workflows.ts
var REWRITE = "`epicycle init --force` writes it again, without your edits.";
function vocabulary() {
  const { inputs, outputs } = (0, import_yaml3.parse)(ACTION_MANIFEST);
  const command = [...String(inputs.command.description).matchAll(/`([\w-]+)`/g)].map(([, name = ""]) => name);
  return { input: Object.keys(inputs), output: Object.keys(outputs), command };
}
function checkStep(step, file, known) {
  const unknown = (kind, used) => used.filter(({ name }) => !known[kind].includes(name.toLowerCase())).map(({ name, line }) => {
    const guess = nearest(name, known[kind]);
    const fix = guess ? `Did you mean \`${guess}\`?` : `Remove it. docs/action.md lists each ${kind}.`;
    return failure({ message: `this version of the Action has no ${kind} \`${name}\``, fix, file, line });
  });
  return [
    ...unknown("input", step.inputs),
    ...unknown("output", step.outputs),
    ...unknown("command", step.command ? [step.command] : [])
  ];
}
function checkExpected(setup, found) {
  const wanted = workflowsFor(setup);
  return WORKFLOWS.flatMap((template) => {
    const file = workflowPath(template, setup);
    if (!wanted.includes(template)) {
      const fix = "Delete it, or run `epicycle init --no-bot`.";
      return found.has(file) ? warning({ message: "the app does what this workflow does", fix, file }) : [];
    }
    if (!found.has(file))
      return warning({
        message: `there is no ${file}`,
        fix: "Run `epicycle init` to add it. It is needed only on GitHub."
      });
    const use = found.get(file);
    if (!use) return [];
    if (use.steps.length === 0) return warning({ message: "no step runs Epicycle", fix: REWRITE, file });
    const undeclared = readWorkflow(template.render(setup), file).dispatchInputs.filter((input) => !use.dispatchInputs.includes(input)).map(
      (input) => failure({
        message: `this version dispatches the input \`${input}\`, which the workflow does not declare`,
        fix: `Add it under \`workflow_dispatch.inputs\`. ${REWRITE}`,
        file
      })
    );
    return [...undeclared, ...template.check?.(setup, use, file) ?? []];
  });
}
var OTHERS_ACTION = /^[ -]*uses: *["']?([\w.-]+\/[\w./-]+@[\w./-]+)/gm;
function checkPins(texts, isOurs) {
  const actionsIn = (text) => [...text.matchAll(OTHERS_ACTION)].map(([, action = ""]) => action);
  const isPinned = (action) => /@[0-9a-f]{40}$/.test(action);
  const theirs = [...texts].flatMap(([file, text]) => isOurs(file) ? [] : actionsIn(text));
  if (theirs.length === 0 || !theirs.every(isPinned)) return [];
  return [...texts].flatMap(([file, text]) => {
    const tagged = [...new Set(actionsIn(text))].filter((action) => !isPinned(action));
    const message = `your other workflows pin actions to commits, and this one names a tag: ${tagged.join(", ")}`;
    const fix = "If the repository requires pins, no run will start. Replace each tag with its commit.";
    return tagged.length > 0 ? warning({ message, fix, file }) : [];
  });
}
async function checkCopy(files) {
  const copy = actionCopy();
  for (const file of [`${ACTION_FOLDER}/action.yml`, `${ACTION_FOLDER}/dist/action.mjs`]) {
    const bytes = await files.read(file);
    if (!bytes)
      return [
        failure({
          message: `a workflow runs the copied Action, but there is no ${file}`,
          fix: "Run `epicycle init`, and commit the copy."
        })
      ];
    if (fingerprint(bytes) === fingerprint(Buffer.from(copy[file] ?? ""))) continue;
    const fix = "Run `epicycle init`, with --force if the copy was edited, and commit it.";
    return [warning({ message: "the copied Action is not this version", fix, file })];
  }
  return [];
}
async function checkWorkflows(files, setup) {
  const known = vocabulary();
  const found = /* @__PURE__ */ new Map();
  const texts = /* @__PURE__ */ new Map();
  const problems = [];
  for (const { name } of await files.list(WORKFLOWS_FOLDER)) {
    const file = `${WORKFLOWS_FOLDER}/${name}`;
    try {
      const text = /\.ya?ml$/.test(name) ? await readText(files, file) : void 0;
      if (text !== void 0) texts.set(file, text);
      if (text === void 0 || !/epicycle/i.test(name + text)) continue;
      const use = readWorkflow(text, file, setup.actionRef);
      found.set(file, use);
      problems.push(use.steps.flatMap((step) => checkStep(step, file, known)));
    } catch (error) {
      if (!(error instanceof EpicycleError)) throw error;
      found.set(file, void 0);
      problems.push([failure(error)]);
    }
  }
  const runsCopy = [...found.values()].some((use) => use?.steps.some(({ copied }) => copied));
  problems.push(checkExpected(setup, found), runsCopy ? await checkCopy(files) : []);
  const runsSetup = [...found.values()].some((use) => use?.steps.some(({ job }) => usesProjectSetup(job)));
  if (runsSetup) problems.push(await checkProjectSetup(files));
  problems.push(checkPins(texts, (file) => found.has(file)));
  if (found.size > 0 && !isRepositoryTop(files.root)) {
    const message = "this folder is not the top of a git repository, so GitHub will not run its workflows";
    problems.push([warning({ message, fix: "Run `git init` here, or `epicycle init` at the top." })]);
  }
  const facts = problems.flat().filter(({ status }) => status === "ok");
  const faults = problems.flat().filter(({ status }) => status !== "ok");
  return [...orWell(faults, `${count(found.size, "workflow matches", "workflows match")} this version`), ...facts];
}

// src/setup/doctor.ts
var checkConfig = async (files, { config, verify }) => {
  const named = Object.entries(config.converge.instructions).map(([pass, path]) => [
    `converge.instructions.${pass}`,
    path
  ]);
  const problems = [];
  for (const [key, path = ""] of named) {
    if (await files.kind(path)) continue;
    problems.push(
      failure({ message: `\`${key}\` names ${path}, which does not exist`, fix: "Add the file, or remove the key." })
    );
  }
  if (!config.converge.verify) {
    const fix = `In ${CONFIG_PATH}, set \`converge.verify\` to ${verify ? `\`${verify}\`` : "the command that runs the tests"}.`;
    problems.push(warning({ message: "no test command is set, so a review alone approves a story", fix }));
  }
  return orWell(problems, "the settings are valid");
};
var checkFolders = async (files, { config, layouts }) => {
  const found = await findFolders(files);
  const problems = [];
  for (const [key, candidates = []] of [
    ["epics-dir", found.epics],
    ["trackers-dir", found.trackers],
    ["out-dir"]
  ]) {
    const folder = config[key];
    const [elsewhere] = candidates;
    if (await files.kind(folder) === "file") {
      problems.push(
        failure({ message: `\`${key}\` is ${folder}, which is a file`, fix: `Name a folder in ${CONFIG_PATH}.` })
      );
    } else if (elsewhere && !(await files.list(folder)).some(({ kind }) => kind === "directory")) {
      const message = `\`${key}\` is ${folder}, which holds nothing, while ${elsewhere} does`;
      problems.push(failure({ message, fix: `Set \`${key}: ${elsewhere}\` in ${CONFIG_PATH}.` }));
    }
  }
  const hasFolder = await files.kind(config["epics-dir"]) ?? await files.kind(config["trackers-dir"]);
  const usesOtherTool = layouts.some((layout) => layout !== "tracker");
  if (problems.length === 0 && !hasFolder) {
    if (usesOtherTool) return [ok(`summaries in ${config["out-dir"]}`)];
    problems.push(
      warning({ message: "there is no epic or tracker yet", fix: "`epicycle init --example` adds one to learn from." })
    );
  }
  return orWell(problems, `epics in ${config["epics-dir"]}, trackers in ${config["trackers-dir"]}`);
};
var problemKey = ({ file, line, message }) => `${file}:${line}:${message}`;
async function diagnosePlans(plans, { epics, problems }) {
  const found = [];
  for (const { epic, done } of epics) if (done < epic.stories.length) found.push(await checkPlan(plans, epic));
  const checked = new Map(found.flat().map((problem) => [problemKey(problem), problem]));
  const onBoard = problems.map((problem) => {
    const fix = problem.fix ?? checked.get(problemKey(problem))?.fix ?? "Make the two agree.";
    return (problem.severity === "error" ? failure : warning)({ ...problem, fix });
  });
  for (const problem of problems) checked.delete(problemKey(problem));
  return [...onBoard, ...[...checked.values()].map((problem) => warning(problem))];
}
var checkTrackers = async (files, { config }, env) => {
  const records = lazyRecords(files.root, env);
  const plans = openPlans(files, config, records);
  const board = await loadBoard(plans, void 0, { runs: records.runs });
  const { epics } = board;
  const stories = epics.flatMap((epic) => epic.stories);
  const noun = epics.every(({ epic }) => epic.layout === "tracker") ? "tracker" : "epic";
  return orWell(
    await diagnosePlans(plans, board),
    `${count(epics.length, noun)} with ${count(stories.length, "story", "stories")}`
  );
};
var SELF_MENDING = /* @__PURE__ */ new Set(["SUMMARY_MISSING", "SUMMARY_STALE"]);
var checkIndex = async (files, { config }, env) => {
  const findings = await audit(files, { ...memorySettings(config), records: lazyRecords(files.root, env) });
  const entries = (await readIndex(files, config["out-dir"]))?.entries ?? [];
  return orWell(
    findings.map(
      ({ code, epicId, message, fix, file, line }) => (SELF_MENDING.has(code) ? warning : failure)({
        message: `${epicId}: ${message}`,
        fix,
        file,
        line: line ?? void 0
      })
    ),
    `${count(entries.length, "summary", "summaries")} in ${config["out-dir"]}`
  );
};
var CHECKS = {
  config: checkConfig,
  folders: checkFolders,
  layouts: checkLayouts,
  trackers: checkTrackers,
  records: checkRecords,
  index: checkIndex,
  agent: checkAgents,
  workflows: checkWorkflows
};
function asFailure(error) {
  if (error instanceof EpicycleError) return [failure(error)];
  throw error;
}
async function doctor(root, env = process.env) {
  const files = diskFiles(root);
  const setup = await readRecord(files).then((record) => survey(files, record, {}, env)).catch(asFailure);
  if (Array.isArray(setup)) return setup.map((diagnosis) => ({ check: "config", ...diagnosis }));
  const results = [];
  for (const check of Object.keys(CHECKS)) {
    for (const diagnosis of await CHECKS[check](files, setup, env).catch(asFailure))
      results.push({ check, ...diagnosis });
  }
  return results;
}

// src/cli/handlers/doctor.ts
var STATUS_WIDTH = "warning  ".length;
var CHECK_WIDTH = "workflows  ".length;
function describe({ check, status, message, fix, file, line }, colors) {
  const paint = { ok: colors.green, warning: colors.yellow, failed: colors.red }[status];
  const text = printable([message + inPlace(file, line), ...fix ? [fix] : []].join("\n"));
  const indent = " ".repeat(STATUS_WIDTH + CHECK_WIDTH);
  return paint(status.padEnd(STATUS_WIDTH)) + check.padEnd(CHECK_WIDTH) + text.replaceAll("\n", `
${indent}`);
}
var doctorHandler = async ({ root, colors, print }) => {
  const checks = await doctor(root);
  const total = (status) => checks.filter((check) => check.status === status).length;
  print({ ok: total("failed") === 0, checks }, () => {
    const lines = checks.map((check) => describe(check, colors));
    return `${lines.join("\n")}

${count(total("failed"), "failure")}, ${count(total("warning"), "warning")}`;
  });
  return total("failed") > 0 ? 1 : 0;
};
export {
  doctorHandler
};
