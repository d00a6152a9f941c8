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
  fingerprint,
  isRepositoryTop,
  ok,
  orWell,
  readRecord,
  survey,
  warning,
  workflowsFor
} from "./shared.setup.action-copy.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  audit
} from "./shared.memory.audit.mjs";
import {
  loadBoard
} from "./shared.base.at-most.mjs";
import "./shared.memory.epics.mjs";
import {
  memorySettings
} from "./shared.memory.settings.mjs";
import "./shared.markdown.front-matter.mjs";
import {
  namedAgent,
  selectAgent
} from "./shared.agents.json-lines.mjs";
import "./shared.process.output.mjs";
import "./shared.plan.epic.mjs";
import {
  openPlans
} from "./shared.layouts.layouts.mjs";
import "./shared.memory.index-entries.mjs";
import "./shared.memory.errors.mjs";
import {
  CONFIG_PATH,
  readText,
  withDefaults
} from "./shared.base.config.mjs";
import "./shared.base.map-strings.mjs";
import {
  diskFiles
} from "./shared.base.disk-files.mjs";
import "./shared.git.run-git.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.base.one-line.mjs";
import "./shared.layouts.tracker.help.mjs";
import "./shared.base.secrets.mjs";
import "./shared.base.url-path.mjs";
import "./shared.markdown.tables.mjs";
import "./shared.plan.logs.entries.mjs";
import "./shared.markdown.field-values.mjs";
import "./shared.markdown.containers.mjs";
import "./shared.base.limits.mjs";
import "./shared.base.schema.mjs";
import "./shared.ajv.dist.runtime.ucs2length.mjs";
import "./shared.base.paths.mjs";
import "./shared.markdown.code-spans.mjs";
import "./shared.plan.graph.dependencies.mjs";
import "./shared.plan.graph.resolve.mjs";
import "./shared.plan.statuses.mjs";
import "./shared.base.group-by.mjs";
import "./shared.plan.story-names.mjs";
import "./shared.markdown.fields.mjs";
import {
  count,
  nearest,
  normalizeText
} from "./shared.base.remembered.mjs";
import {
  readIndex
} from "./shared.memory.index-file.mjs";
import "./shared.memory.conventions.mjs";
import "./shared.base.encoding.mjs";
import {
  require_dist
} from "./shared.yaml.dist.index.mjs";
import {
  EpicycleError,
  configError,
  inPlace
} from "./shared.base.errors.mjs";
import {
  __toESM
} from "./shared.esbuild.mjs";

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
      writes: writesIn(around)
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
  const problems = [];
  for (const { name } of await files.list(WORKFLOWS_FOLDER)) {
    const file = `${WORKFLOWS_FOLDER}/${name}`;
    try {
      const text = /\.ya?ml$/.test(name) ? await readText(files, file) : void 0;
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
  if (found.size > 0 && !isRepositoryTop(files.root)) {
    const message = "this folder is not the top of a git repository, so GitHub will not run its workflows";
    problems.push([warning({ message, fix: "Run `git init` here, or `epicycle init` at the top." })]);
  }
  return orWell(problems.flat(), `${count(found.size, "workflow matches", "workflows match")} this version`);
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
var checkFolders = async (files, { config }) => {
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
  if (problems.length === 0 && !await files.kind(config["epics-dir"]) && !await files.kind(config["trackers-dir"])) {
    problems.push(
      warning({ message: "there is no epic or tracker yet", fix: "`epicycle init --example` adds one to learn from." })
    );
  }
  return orWell(problems, `epics in ${config["epics-dir"]}, trackers in ${config["trackers-dir"]}`);
};
var checkTrackers = async (files, { config }) => {
  const { epics, problems } = await loadBoard(openPlans(files, config["trackers-dir"]));
  const stories = epics.flatMap((epic) => epic.stories);
  return orWell(
    problems.map(
      (problem) => (problem.severity === "error" ? failure : warning)({ ...problem, fix: problem.fix ?? "Make the two agree." })
    ),
    `${count(epics.length, "tracker")} with ${count(stories.length, "story", "stories")}`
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
var checkAgents = async (files, { config: { converge }, agent }, env) => {
  const command = converge["agent-command"];
  const worker = selectAgent([{ agent: converge.agent, command }, { agent }], env);
  const reviewers = converge.reviewer && converge.reviewer !== worker.name ? [namedAgent(converge.reviewer, env)] : [];
  const diagnoses = [];
  for (const { name, preflight, reportsCost } of [worker, ...reviewers]) {
    if (converge["max-cost"] !== void 0 && !reportsCost) {
      const message = `\`converge.max-cost\` is set, but the agent "${name}" reports no cost`;
      diagnoses.push(failure({ message, fix: `Remove it from ${CONFIG_PATH}. The time budgets still hold.` }));
    }
    const problem = await preflight?.({ cwd: files.root });
    if (problem) diagnoses.push((problem.kind === "not-installed" ? warning : failure)(problem));
    else diagnoses.push(ok(preflight ? `${name} starts` : "`agent-command` is set, and was not run"));
  }
  return diagnoses;
};
var CHECKS = {
  config: checkConfig,
  folders: checkFolders,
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
