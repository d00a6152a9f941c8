import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  namedStory
} from "./shared.cli.named-story.mjs";
import {
  parseSettingWords,
  splitStory
} from "./shared.loops.story.command-words.mjs";
import {
  inputsOf,
  runInTerminal
} from "./shared.cli.live-progress.mjs";
import "./shared.string-width.index.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  converge,
  previewConverge
} from "./shared.loops.story.converge.mjs";
import "./shared.loops.story.judging.neighbours.mjs";
import "./shared.engine.checkpoints.disk-history.mjs";
import "./shared.git.branches.mjs";
import "./shared.engine.budgets.mjs";
import "./shared.engine.checkpoints.restore.mjs";
import "./shared.engine.records.live-runs.mjs";
import {
  resolveSettings
} from "./shared.loops.story.settings.mjs";
import "./shared.agents.retries.mjs";
import "./shared.engine.settings.mjs";
import "./shared.agents.select-agent.mjs";
import "./shared.loops.story.report.next-action.mjs";
import {
  exitCodeOf
} from "./shared.engine.report.raised-limit.mjs";
import "./shared.engine.oversteps.settings.mjs";
import "./shared.engine.changed-checks.change.mjs";
import "./shared.engine.report.terminal-commands.mjs";
import {
  renderReport
} from "./shared.loops.story.report.report.mjs";
import {
  suggestionNotes
} from "./shared.engine.report.report-text.mjs";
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
import "./shared.base.same-bytes.mjs";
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
import "./shared.plan.story-file.acceptance.mjs";
import "./shared.base.one-line.mjs";
import "./shared.plan.story-file.wording.mjs";
import "./shared.base.secrets.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  diskFiles,
  loadConfig,
  openPlans
} from "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/converge.ts
function renderPreview({ gate, pass, prompt }) {
  const decision = `Gate: ${gate.decision}${gate.reason ? ` (${gate.reason})` : ""}, for step ${gate.step} of ${gate.epic}`;
  const drift = gate.drift.map((item) => `Drift: ${item}`);
  const rest = prompt === null ? [`Next action: ${gate.nextAction}`] : [`First pass: ${pass}, with this prompt:`, "", prompt];
  return [decision, ...drift, ...rest].join("\n");
}
var convergeHandler = async (invocation) => {
  const { root, args, flags, print, warn } = invocation;
  const [epic = "", ...rest] = args;
  const { story, settingWords } = splitStory(rest);
  const { maxCycles } = flags;
  const words = maxCycles === void 0 ? settingWords : [...settingWords, `MAX_CYCLES=${maxCycles}`];
  const inputs = { ...inputsOf(flags), ...parseSettingWords(words) };
  const config = await loadConfig(diskFiles(root));
  const settings = resolveSettings(inputs, config.converge);
  const named = await namedStory(openPlans(diskFiles(root), config), { epic, story });
  const request = { root, ...named, config, settings, env: process.env };
  if (settings.dryRun) {
    const preview = await previewConverge({ ...request, onWarning: warn });
    print(preview, () => printable(renderPreview(preview)));
    return preview.gate.decision === "rejected" ? 1 : 0;
  }
  const report = await runInTerminal(invocation, (controls) => converge({ ...request, ...controls }));
  const notes = [...report.notes, ...suggestionNotes(report.work.suggestions)];
  print(report, () => printable(renderReport({ ...report, notes })));
  return exitCodeOf(report);
};
export {
  convergeHandler
};
