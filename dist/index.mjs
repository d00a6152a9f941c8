import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  restoreRun
} from "./chunks/shared.engine.records.restore-run.mjs";
import {
  acceptStory,
  doneResult
} from "./chunks/shared.loops.story.accepting.accept-story.mjs";
import {
  retroSeed
} from "./chunks/shared.memory.retro-seed.mjs";
import {
  audit
} from "./chunks/shared.memory.audit.mjs";
import {
  listRuns,
  summaryOf
} from "./chunks/shared.engine.records.find-runs.mjs";
import {
  boardResults,
  loadBoard
} from "./chunks/shared.base.at-most.mjs";
import "./chunks/shared.plan.gate.done-refusals.mjs";
import {
  summarize
} from "./chunks/shared.memory.summarize.mjs";
import "./chunks/shared.memory.store.mjs";
import "./chunks/shared.memory.epics.mjs";
import {
  searchMemory
} from "./chunks/shared.memory.search.search.mjs";
import {
  memorySettings
} from "./chunks/shared.memory.settings.mjs";
import "./chunks/shared.markdown.front-matter.mjs";
import {
  converge
} from "./chunks/shared.loops.story.converge.mjs";
import "./chunks/shared.engine.checkpoints.restore.mjs";
import "./chunks/shared.loops.story.judging.neighbours.mjs";
import "./chunks/shared.agents.json-lines.mjs";
import {
  resolveSettings
} from "./chunks/shared.loops.story.settings.mjs";
import "./chunks/shared.process.output.mjs";
import "./chunks/shared.git.status.mjs";
import {
  lazyRuns
} from "./chunks/shared.engine.records.lazy-runs.mjs";
import "./chunks/shared.engine.records.live-runs.mjs";
import "./chunks/shared.loops.story.report.next-action.mjs";
import "./chunks/shared.plan.story-file.acceptance.mjs";
import {
  gateStory
} from "./chunks/shared.plan.epic.mjs";
import {
  openPlans
} from "./chunks/shared.layouts.layouts.mjs";
import "./chunks/shared.memory.search.summaries.mjs";
import "./chunks/shared.memory.index-entries.mjs";
import "./chunks/shared.memory.errors.mjs";
import {
  loadConfig
} from "./chunks/shared.base.config.mjs";
import {
  renderReport
} from "./chunks/shared.engine.budgets.mjs";
import "./chunks/shared.markdown.writing.mjs";
import "./chunks/shared.base.duration.mjs";
import "./chunks/shared.base.lock.mjs";
import "./chunks/shared.base.map-strings.mjs";
import {
  openRecords
} from "./chunks/shared.engine.records.local-runs.mjs";
import {
  diskFiles
} from "./chunks/shared.base.disk-files.mjs";
import "./chunks/shared.engine.records.evidence.mjs";
import "./chunks/shared.git.run-git.mjs";
import "./chunks/shared.base.once.mjs";
import {
  validateHandoff
} from "./chunks/shared.handoff.blocked.mjs";
import "./chunks/shared.markdown.lists.mjs";
import "./chunks/shared.base.one-line.mjs";
import "./chunks/shared.base.atomic-write.mjs";
import "./chunks/shared.layouts.tracker.help.mjs";
import "./chunks/shared.base.secrets.mjs";
import "./chunks/shared.base.same-bytes.mjs";
import "./chunks/shared.base.url-path.mjs";
import "./chunks/shared.markdown.tables.mjs";
import "./chunks/shared.plan.standing.standing.mjs";
import "./chunks/shared.base.without.mjs";
import "./chunks/shared.plan.logs.entries.mjs";
import "./chunks/shared.markdown.field-values.mjs";
import "./chunks/shared.markdown.containers.mjs";
import "./chunks/shared.base.limits.mjs";
import "./chunks/shared.base.schema.mjs";
import "./chunks/shared.ajv.dist.runtime.ucs2length.mjs";
import "./chunks/shared.base.paths.mjs";
import "./chunks/shared.plan.standing.wording.mjs";
import "./chunks/shared.markdown.code-spans.mjs";
import "./chunks/shared.plan.graph.dependencies.mjs";
import "./chunks/shared.plan.graph.resolve.mjs";
import "./chunks/shared.plan.statuses.mjs";
import "./chunks/shared.base.group-by.mjs";
import "./chunks/shared.plan.story-names.mjs";
import "./chunks/shared.markdown.fields.mjs";
import "./chunks/shared.base.remembered.mjs";
import "./chunks/shared.memory.index-file.mjs";
import "./chunks/shared.memory.conventions.mjs";
import "./chunks/shared.base.encoding.mjs";
import "./chunks/shared.yaml.dist.index.mjs";
import {
  EpicycleError
} from "./chunks/shared.base.errors.mjs";
import "./chunks/shared.esbuild.mjs";

// src/bot/middleware.ts
async function createBotMiddleware(env = process.env) {
  const { createBot } = await import("./chunks/bot.bot.mjs");
  return (await createBot(env)).middleware;
}

// src/project.ts
import { resolve } from "node:path";
async function openProject(root = ".", env = process.env) {
  const files = diskFiles(resolve(root));
  const config = await loadConfig(files);
  const plans = openPlans(files, config["trackers-dir"]);
  const memory = (date) => memorySettings(config, { date }, env);
  const runs = () => lazyRuns(files.root, env);
  return {
    root: files.root,
    config,
    gate: async (epic, story) => (await gateStory(plans, { epic, story, runs: runs() })).result,
    status: async (epic) => boardResults(await loadBoard(plans, epic, { runs: runs() })),
    async done(epic, story, options = {}) {
      return doneResult(await acceptStory({ ...options, files, plans, config, env, epic, story }));
    },
    async converge(epic, story, { operator, signal, onProgress, onWarning, ...inputs } = {}) {
      const settings = resolveSettings(inputs, config.converge);
      return converge({
        root: files.root,
        epic,
        story,
        config,
        settings,
        env,
        operator,
        signal,
        onProgress,
        onWarning
      });
    },
    runs: async (epic, story) => listRuns((await openRecords(files.root, env)).ledger, { epic, story }).map(summaryOf),
    restore: async (id, options) => restoreRun(await openRecords(files.root, env), id, options),
    summarize: async (epicId, options = {}) => summarize(files, memory(options.date), epicId, options),
    retroSeed: async (options = {}) => retroSeed(files, memory(options.date), options),
    audit: async () => audit(files, memory()),
    search: (query, options) => searchMemory(files, config["out-dir"], { ...options, query })
  };
}
export {
  EpicycleError,
  createBotMiddleware,
  openProject,
  renderReport,
  validateHandoff
};
