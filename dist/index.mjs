import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  acceptStory,
  doneResult
} from "./chunks/shared.loops.story.accepting.accept-story.mjs";
import {
  checkEpic,
  plan,
  resolvePlanSettings
} from "./chunks/shared.loops.planning.check.mjs";
import {
  resolveEpicSettings,
  runEpic
} from "./chunks/shared.epic.local.base.mjs";
import "./chunks/shared.loops.story.accepting.doubted-done.mjs";
import "./chunks/shared.epic.local.remote-work.mjs";
import "./chunks/shared.git.commit-reader.mjs";
import {
  restoreRun
} from "./chunks/shared.engine.records.restore-run.mjs";
import {
  listRuns,
  summaryOf
} from "./chunks/shared.engine.records.find-runs.mjs";
import {
  retroSeed
} from "./chunks/shared.memory.retro-seed.mjs";
import {
  audit
} from "./chunks/shared.memory.audit.audit.mjs";
import "./chunks/shared.markdown.front-matter.mjs";
import "./chunks/shared.loops.planning.judging.plan-facts.mjs";
import "./chunks/shared.git.merge.mjs";
import "./chunks/shared.plan.gate.done-refusals.mjs";
import "./chunks/shared.epic.report.commands.mjs";
import "./chunks/shared.epic.landing.landings.mjs";
import {
  renderPlanReport
} from "./chunks/shared.loops.planning.report.report.mjs";
import {
  searchMemory
} from "./chunks/shared.memory.search.filters.mjs";
import "./chunks/shared.plan.standing.wording.mjs";
import {
  validateHandoff
} from "./chunks/shared.handoff.blocked.mjs";
import {
  summarize
} from "./chunks/shared.memory.summarize.mjs";
import "./chunks/shared.memory.store.mjs";
import "./chunks/shared.memory.index.index-update.mjs";
import {
  memorySettings
} from "./chunks/shared.memory.extract.facts.slug.mjs";
import "./chunks/shared.memory.index.index-file.mjs";
import {
  converge
} from "./chunks/shared.loops.story.converge.mjs";
import "./chunks/shared.loops.story.judging.neighbours.mjs";
import "./chunks/shared.engine.checkpoints.disk-history.mjs";
import "./chunks/shared.git.branches.mjs";
import "./chunks/shared.engine.budgets.mjs";
import "./chunks/shared.engine.checkpoints.restore.mjs";
import "./chunks/shared.engine.records.live-runs.mjs";
import {
  resolveSettings
} from "./chunks/shared.loops.story.settings.mjs";
import "./chunks/shared.agents.retries.mjs";
import "./chunks/shared.engine.settings.mjs";
import "./chunks/shared.agents.select-agent.mjs";
import "./chunks/shared.loops.story.report.next-action.mjs";
import "./chunks/shared.engine.report.raised-limit.mjs";
import "./chunks/shared.engine.oversteps.settings.mjs";
import "./chunks/shared.engine.changed-checks.change.mjs";
import "./chunks/shared.engine.report.terminal-commands.mjs";
import {
  renderReport
} from "./chunks/shared.loops.story.report.report.mjs";
import "./chunks/shared.engine.report.report-text.mjs";
import "./chunks/shared.markdown.writing.mjs";
import "./chunks/shared.agents.agent.mjs";
import "./chunks/shared.agents.turn-watch.mjs";
import "./chunks/shared.memory.search.statements.mjs";
import "./chunks/shared.git.status.mjs";
import "./chunks/shared.base.lock.mjs";
import "./chunks/shared.base.map-strings.mjs";
import "./chunks/shared.memory.errors.mjs";
import "./chunks/shared.memory.conventions.mjs";
import "./chunks/shared.agents.failure.mjs";
import "./chunks/shared.process.output.mjs";
import "./chunks/shared.process.find-command.mjs";
import "./chunks/shared.base.duration.mjs";
import "./chunks/shared.base.same-bytes.mjs";
import "./chunks/shared.engine.records.plan-prints.mjs";
import "./chunks/shared.layouts.planning.mjs";
import "./chunks/shared.plan.story-file.acceptance-items.mjs";
import "./chunks/shared.engine.records.plan-holds.mjs";
import {
  openRecords
} from "./chunks/shared.engine.records.local-runs.mjs";
import "./chunks/shared.engine.records.logged-runs.mjs";
import "./chunks/shared.engine.records.evidence.mjs";
import "./chunks/shared.engine.records.shelf.mjs";
import "./chunks/shared.base.atomic-write.mjs";
import "./chunks/shared.base.shape.mjs";
import "./chunks/shared.engine.records.state-folder.mjs";
import "./chunks/shared.base.is-mapping.mjs";
import "./chunks/shared.plan.gate.header-edits.mjs";
import "./chunks/shared.plan.contract-words.mjs";
import "./chunks/shared.agents.table.mjs";
import "./chunks/shared.base.schema.mjs";
import "./chunks/shared.ajv.dist.runtime.ucs2length.mjs";
import "./chunks/shared.layouts.journalled.format.mjs";
import "./chunks/shared.plan.story-file.acceptance.mjs";
import "./chunks/shared.base.one-line.mjs";
import "./chunks/shared.plan.story-file.wording.mjs";
import "./chunks/shared.base.secrets.mjs";
import "./chunks/shared.base.yaml.mjs";
import "./chunks/shared.markdown.lists.mjs";
import {
  boardResults,
  diskFiles,
  gateStory,
  lazyRecords,
  loadBoard,
  loadConfig,
  openPlans
} from "./chunks/shared.base.at-most.mjs";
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
  const memory = (date) => ({
    ...memorySettings(config, { date }, env),
    records: lazyRecords(files.root, env)
  });
  const open = () => {
    const records = lazyRecords(files.root, env);
    return { plans: openPlans(files, config, records), runs: records.runs };
  };
  return {
    root: files.root,
    config,
    async gate(epic, story) {
      const { plans, runs } = open();
      return (await gateStory(plans, { epic, story, runs })).result;
    },
    async status(epic) {
      const { plans, runs } = open();
      return boardResults(await loadBoard(plans, epic, { runs }));
    },
    async done(epic, story, options = {}) {
      return doneResult(await acceptStory({ ...options, files, plans: open().plans, config, env, epic, story }));
    },
    async plan(epic, { story, operator, signal, onProgress, onWarning, ...inputs } = {}) {
      const settings = resolvePlanSettings(inputs, config.converge);
      return plan({ root: files.root, epic, story, config, settings, env, operator, signal, onProgress, onWarning });
    },
    checkPlan: (epic, story) => checkEpic(open().plans, epic, story),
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
    async run(epic, { operator, signal, onEvent, onWarning, ...inputs } = {}) {
      const settings = resolveEpicSettings(inputs, config);
      return runEpic({ root: files.root, epic, config, settings, env, operator, signal, onEvent, onWarning });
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
  renderPlanReport,
  renderReport,
  validateHandoff
};
