import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  findLocalInstall,
  findVerify
} from "./shared.setup.find-folders.mjs";
import {
  readInput
} from "./shared.cli.read-input.mjs";
import {
  inputsOf,
  runInTerminal
} from "./shared.cli.live-progress.mjs";
import "./shared.string-width.index.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  checkEpic,
  plan,
  previewPlan,
  resolvePlanSettings
} from "./shared.loops.planning.check.mjs";
import {
  describeProblem
} from "./shared.loops.planning.judging.plan-facts.mjs";
import {
  renderPlanReport
} from "./shared.loops.planning.report.report.mjs";
import "./shared.engine.checkpoints.disk-history.mjs";
import "./shared.engine.budgets.mjs";
import "./shared.engine.checkpoints.restore.mjs";
import "./shared.engine.records.live-runs.mjs";
import "./shared.agents.retries.mjs";
import {
  readCycles
} from "./shared.engine.settings.mjs";
import "./shared.agents.select-agent.mjs";
import {
  exitCodeOf
} from "./shared.engine.report.raised-limit.mjs";
import "./shared.engine.oversteps.settings.mjs";
import "./shared.engine.report.terminal-commands.mjs";
import "./shared.engine.report.report-text.mjs";
import "./shared.markdown.writing.mjs";
import "./shared.agents.agent.mjs";
import "./shared.agents.turn-watch.mjs";
import "./shared.memory.search.statements.mjs";
import "./shared.git.status.mjs";
import "./shared.base.lock.mjs";
import "./shared.base.map-strings.mjs";
import "./shared.memory.errors.mjs";
import "./shared.memory.conventions.mjs";
import "./shared.agents.failure.mjs";
import "./shared.process.output.mjs";
import "./shared.process.find-command.mjs";
import "./shared.base.duration.mjs";
import "./shared.engine.records.plan-prints.mjs";
import "./shared.layouts.planning.mjs";
import "./shared.plan.story-file.acceptance-items.mjs";
import "./shared.engine.records.plan-holds.mjs";
import "./shared.engine.records.local-runs.mjs";
import "./shared.engine.records.logged-runs.mjs";
import "./shared.engine.records.evidence.mjs";
import "./shared.engine.records.shelf.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.shape.mjs";
import "./shared.engine.records.state-folder.mjs";
import "./shared.base.is-mapping.mjs";
import "./shared.plan.contract-words.mjs";
import "./shared.agents.table.mjs";
import "./shared.layouts.journalled.format.mjs";
import "./shared.plan.story-file.acceptance.mjs";
import "./shared.base.one-line.mjs";
import "./shared.plan.story-file.wording.mjs";
import "./shared.base.secrets.mjs";
import "./shared.markdown.lists.mjs";
import {
  openTrackers
} from "./shared.cli.handlers.open-trackers.mjs";
import {
  count,
  decode,
  diskFiles,
  loadConfig
} from "./shared.base.at-most.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/run-flags.ts
async function missingRunFlags(files, { converge, run }) {
  if (run["no-verify"]) return [];
  const verify = converge.verify ? [] : ["--verify", await findVerify(files) ?? "<your test command>"];
  const install = run.setup ? void 0 : await findLocalInstall(files);
  return install ? [...verify, "--setup", install] : verify;
}

// src/cli/handlers/plan.ts
var CYCLES = /^MAX_CYCLES=/;
function readWords(words, flag) {
  const [story, unknown] = words.filter((word) => !CYCLES.test(word));
  if (unknown !== void 0) {
    const fix = "After the epic, give only a story and MAX_CYCLES=n. An idea goes in quotes after --idea.";
    throw usageError(`${JSON.stringify(unknown)} is not a known argument`, fix);
  }
  const inWords = words.filter((word) => CYCLES.test(word)).map((word) => word.replace(CYCLES, ""));
  const [cycles, second] = flag === void 0 ? inWords : [...inWords, String(flag)];
  if (second !== void 0) throw usageError("MAX_CYCLES is given twice", "Leave one out.");
  return { story, cycles: cycles === void 0 ? void 0 : String(readCycles(cycles)) };
}
async function readIdea(root, { idea, from }) {
  if (from === void 0) return idea;
  if (idea !== void 0) throw usageError("--idea and --from both give the idea", "Leave one of them out.");
  if (from === "") throw usageError("--from names no file", "Give a file, or - for stdin.");
  const { name, bytes } = await readInput(root, from);
  return decode(bytes, name).text;
}
function renderCheck({ epic, checked, problems }) {
  const stories = `${count(checked, "story", "stories")} of ${epic}`;
  if (problems.length === 0) return `No problem in ${stories}.`;
  const lines = problems.map((problem) => describeProblem({ ...problem, fix: problem.fix ?? void 0 }));
  return `${lines.join("\n")}

${count(problems.length, "problem")} in ${stories}.`;
}
function renderPreview({ pass, prompt }) {
  return prompt === null ? "No pass would run: there is nothing to draft or review." : `First pass: ${pass}, with this prompt:

${prompt}`;
}
var planHandler = async (invocation) => {
  const { root, args, flags, print } = invocation;
  const [epic = "", ...words] = args;
  const { story, cycles } = readWords(words, flags.maxCycles);
  const { check, ...given } = inputsOf(flags);
  const inputs = given;
  if (check) {
    if (inputs.idea !== void 0 || inputs.from !== void 0) {
      throw usageError(
        "--check drafts nothing, so it takes no idea",
        "Leave out --check to draft, or the idea to check."
      );
    }
    const result = await checkEpic((await openTrackers({ ...invocation, flags: {} })).plans, epic, story);
    print(result, () => printable(renderCheck(result)));
    return result.problems.length > 0 ? 1 : 0;
  }
  const config = await loadConfig(diskFiles(root));
  const settings = resolvePlanSettings(
    { ...inputs, "max-cycles": cycles, idea: await readIdea(root, inputs) },
    config.converge
  );
  const request = { root, epic, story, config, settings, env: process.env };
  if (settings.dryRun) {
    const preview = await previewPlan(request);
    print(preview, () => printable(renderPreview(preview)));
    return 0;
  }
  const buildArguments = await missingRunFlags(diskFiles(root), config);
  const report = await runInTerminal(invocation, (controls) => plan({ ...request, ...controls, buildArguments }));
  print(report, () => printable(renderPlanReport(report)));
  return exitCodeOf(report);
};
export {
  planHandler
};
