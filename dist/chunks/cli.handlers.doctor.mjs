import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ACTION_FOLDER,
  ACTION_MANIFEST,
  WORKFLOWS,
  WORKFLOWS_FOLDER,
  actionCopy,
  failure,
  findFolders,
  findLayouts,
  fingerprint,
  isRepositoryTop,
  layoutList,
  ok,
  orWell,
  readRecord,
  refusalOnGitHub,
  survey,
  warning,
  workflowsFor
} from "./shared.setup.action-copy.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  checkPlan
} from "./shared.layouts.planning.mjs";
import {
  audit
} from "./shared.memory.audit.mjs";
import {
  loadBoard
} from "./shared.plan.status-board.status-board.mjs";
import "./shared.plan.graph.cycles.mjs";
import "./shared.base.at-most.mjs";
import "./shared.memory.epics.mjs";
import {
  memorySettings
} from "./shared.memory.extract.slug.mjs";
import {
  readIndex
} from "./shared.memory.index-file.mjs";
import "./shared.markdown.front-matter.mjs";
import {
  selectAgent
} from "./shared.agents.select-agent.mjs";
import "./shared.plan.story-file.acceptance-items.mjs";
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
import "./shared.markdown.lists.mjs";
import {
  AGENT_NAMES
} from "./shared.agents.table.mjs";
import "./shared.base.schema.mjs";
import "./shared.ajv.dist.runtime.ucs2length.mjs";
import {
  tryGit
} from "./shared.git.run-git.mjs";
import "./shared.layouts.journalled.format.mjs";
import "./shared.plan.story-file.acceptance.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.secrets.mjs";
import {
  require_dist
} from "./shared.yaml.dist.index.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  CONFIG_PATH,
  count,
  diskFiles,
  listedLayouts,
  nearest,
  normalizeText,
  openPlans,
  readText,
  readsOtherTools,
  withDefaults
} from "./shared.base.config.mjs";
import {
  EpicycleError,
  configError,
  inPlace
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

// src/setup/check-workflows.ts
var import_yaml2 = __toESM(require_dist(), 1);

// src/setup/workflow-steps.ts
var import_yaml = __toESM(require_dist(), 1);
function isOurs(uses, actionRef) {
  const [name = ""] = uses.split("@");
  return name === actionRef?.split("@")[0] || /\/epicycle\/?$/i.test(name);
}
function outputsRead(lines, id) {
  return lines.flatMap(
    (text, index) => [...text.matchAll(/\bsteps\.([\w-]+)\.outputs\.([\w-]+)/g)].filter(([, stepId]) => stepId === id).map(([, , name = ""]) => ({ name, line: index + 1 }))
  );
}
function writesIn(maps) {
  const permissions = maps.findLast((map) => map.has("permissions"))?.get("permissions");
  if (permissions === void 0) return void 0;
  if (!(0, import_yaml.isMap)(permissions)) return permissions === "write-all" ? [permissions] : [];
  return Object.entries(permissions.toJSON()).flatMap(([scope, level]) => level === "write" ? scope : []);
}
function envIn(maps) {
  const pairs = maps.map((map) => map.get("env")).flatMap((env) => (0, import_yaml.isMap)(env) ? Object.entries(env.toJSON()) : []);
  return Object.fromEntries(pairs.map(([name, value]) => [name, String(value ?? "")]));
}
function readWorkflow(raw, file, actionRef) {
  const text = normalizeText(raw);
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(text, { lineCounter, prettyErrors: false, uniqueKeys: false });
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) {
    const fix = "Correct it, or write it again with `epicycle init --force`.";
    throw configError({
      message: `the workflow is not valid YAML (${error.message})`,
      fix,
      file,
      line: lineAt(error.pos[0])
    });
  }
  const keysOf = (map) => ((0, import_yaml.isMap)(map) ? map.items : []).flatMap(
    ({ key }) => (0, import_yaml.isScalar)(key) ? { name: String(key.value), line: lineAt(key.range?.[0]) } : []
  );
  const readStep = (step, uses, around) => {
    const inputs = keysOf(step.get("with"));
    const command = step.getIn(["with", "command"]);
    const place = inputs.find(({ name }) => name === "command");
    return {
      copied: uses.startsWith("./") && uses.includes(ACTION_FOLDER),
      line: lineAt(step.range?.[0]),
      inputs,
      command: place && typeof command === "string" && /^[^$]+$/.test(command) ? { ...place, name: command } : void 0,
      outputs: step.has("id") ? outputsRead(text.split("\n"), step.get("id")) : [],
      writes: writesIn(around),
      runner: around.map((map) => map.get("runs-on")).findLast((label) => typeof label === "string"),
      env: envIn([...around, step])
    };
  };
  const steps = [];
  (0, import_yaml.visit)(document, {
    Map(_, step, path) {
      const uses = step.get("uses");
      if (typeof uses === "string" && isOurs(uses, actionRef)) steps.push(readStep(step, uses, path.filter(import_yaml.isMap)));
    }
  });
  const runName = keysOf(document.contents).find(({ name }) => name === "run-name");
  return {
    steps,
    runName: runName && { ...runName, name: String(document.get("run-name")) },
    dispatchInputs: keysOf(document.getIn(["on", "workflow_dispatch", "inputs"])).map(({ name }) => name)
  };
}

// src/setup/check-workflows.ts
var REWRITE = "`epicycle init --force` writes it again, without your edits.";
function vocabulary() {
  const { inputs, outputs } = (0, import_yaml2.parse)(ACTION_MANIFEST);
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
    const name = template.file === withDefaults().converge.workflow ? setup.config.converge.workflow : template.file;
    const file = `${WORKFLOWS_FOLDER}/${name}`;
    if (!wanted.includes(template)) {
      const fix = "Delete it, or run `epicycle init --no-bot`.";
      return found.has(file) ? warning({ message: "the app does what this workflow does", fix, file }) : [];
    }
    if (!found.has(file)) return warning({ message: `there is no ${file}`, fix: "Run `epicycle init` to add it." });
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
function checkPins(texts, isOurs2) {
  const actionsIn = (text) => [...text.matchAll(OTHERS_ACTION)].map(([, action = ""]) => action);
  const isPinned = (action) => /@[0-9a-f]{40}$/.test(action);
  const theirs = [...texts].flatMap(([file, text]) => isOurs2(file) ? [] : actionsIn(text));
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
async function planWarnings(plans, { epics, problems }) {
  const found = [];
  for (const { epic, done } of epics) if (done < epic.stories.length) found.push(...await checkPlan(plans, epic));
  const onBoard = new Set(problems.map(problemKey));
  const distinct = new Map(found.map((problem) => [problemKey(problem), problem]));
  return [...distinct].flatMap(([key, problem]) => onBoard.has(key) ? [] : warning(problem));
}
var checkTrackers = async (files, { config }) => {
  const plans = openPlans(files, config);
  const board = await loadBoard(plans);
  const { epics, problems } = board;
  const stories = epics.flatMap((epic) => epic.stories);
  const noun = epics.every(({ epic }) => epic.layout === "tracker") ? "tracker" : "epic";
  const onBoard = problems.map(
    (problem) => (problem.severity === "error" ? failure : warning)({ ...problem, fix: problem.fix ?? "Make the two agree." })
  );
  return orWell(
    [...onBoard, ...await planWarnings(plans, board)],
    `${count(epics.length, noun)} with ${count(stories.length, "story", "stories")}`
  );
};
var SELF_MENDING = /* @__PURE__ */ new Set(["SUMMARY_MISSING", "SUMMARY_STALE"]);
var checkIndex = async (files, { config }) => {
  const findings = await audit(files, memorySettings(config));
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
