// The entry point: from a story's name and the settings to a report.
import type { Environment } from '../agents/environment.js';
import type { Config } from '../base/config.js';
import { diskFiles } from '../base/disk-files.js';
import { inputError } from '../base/errors.js';
import type { Files } from '../base/files.js';
import { tryGit } from '../base/git.js';
import type { Lock } from '../base/lock.js';
import { redactSecrets } from '../base/secrets.js';
import { recall } from '../memory/recall.js';
import type { GateResult } from '../tracker/decide.js';
import { type GatedStory, gateStory } from '../tracker/gate.js';
import { selectorOf } from '../tracker/resolve.js';
import { chooseAgents, preflight, refuseBlindBudget } from './choose-agents.js';
import { promptFor } from './conversation.js';
import { diskWorkspace } from './disk-workspace.js';
import { runLoop } from './loop.js';
import { nextStep } from './next-step.js';
import { type Agents, type Clock, systemClock } from './ports.js';
import { loadInstructions, type StoryName } from './prompt.js';
import type { ConvergeReport } from './report.js';
import { Run, type RunControls } from './run.js';
import type { ConvergeSettings } from './settings.js';
import type { Pass } from './state.js';
import { describeError } from './stops.js';
import { type StoryFacts, storyFacts } from './story-facts.js';
import { lockStory } from './story-lock.js';
import { findRepository, type Repository } from './tree-snapshot.js';
import { TreeWatch } from './tree-watch.js';

export interface ConvergeOptions extends RunControls {
  /** The workspace, in which the agents work. */
  root: string;
  epic: string;
  story: string;
  config: Config;
  /** From `resolveSettings`. */
  settings: ConvergeSettings;
  /** For the agents and `verify`, which get it without GitHub's credentials. */
  env: Environment;
  /** Where the pass instructions are read from. By default, the workspace. */
  trustedFiles?: Files | undefined;
  /** Reviewers ask for changes on the pull request now, whatever the story's PR Tracking says. */
  changesRequested?: boolean | undefined;
  /**
   * The workspace as the gate should see it at each reading, such as with other stories marked DONE.
   * It must pass the story's own row and file through.
   */
  overlay?: ((files: Files) => Files | Promise<Files>) | undefined;
  /** Ignores any worktree outside the root. */
  confined?: boolean | undefined;
  /** By default, those that the settings name. */
  agents?: Agents | undefined;
  clock?: Clock | undefined;
}

/** What a run would begin with. */
export interface ConvergePreview {
  gate: GateResult;
  /** Both are null when no pass would run. */
  pass: Pass | null;
  prompt: string | null;
}

export function storyName({ tracker, row, story }: GatedStory): StoryName {
  const { step, spec, slug } = row;
  return {
    epic: tracker.epic,
    story: selectorOf(tracker, row),
    step,
    spec,
    branch: `${tracker.epic}/${slug}`,
    trackerPath: tracker.path,
    storyPath: story.path,
  };
}

/** Memory is a help, so a fault in it is a note and stops nothing. */
async function recallInto({ board, notebook, facts, parts }: Run, files: Files, config: Config): Promise<void> {
  try {
    const recalled = await recall(files, config, facts.story.document.lines.join('\n'));
    for (const entry of recalled.slice(0, parts.settings.boardLimit)) board.recall(entry);
  } catch (error) {
    notebook.remark(describeError('Nothing was recalled, because the epic memory cannot be read', error));
  }
}

async function prepare(options: ConvergeOptions, trees: TreeWatch): Promise<{ run: Run; gated: GatedStory }> {
  const { config, settings, env, changesRequested } = options;
  const root = diskFiles(options.root).locate('.');
  const files = diskFiles(root);
  const gate = async (epic: string, story: string): Promise<GatedStory> =>
    gateStory((await options.overlay?.(files)) ?? files, {
      trackersDir: config['trackers-dir'],
      epic,
      story,
      changesRequested,
    });
  const gated = await gate(options.epic, options.story);
  const name = storyName(gated);
  const workspace = diskWorkspace({
    root,
    epicFolder: files.locate(gated.tracker.folder),
    trees,
    readStory: async (): Promise<StoryFacts> => storyFacts(await gate(name.epic, name.story)),
    begun: gated.row.status !== 'TODO',
    givenWorktrees: settings.worktrees,
    confined: options.confined ?? false,
    env,
    onOutput: options.onOutput,
  });
  const parts = {
    ...options,
    name,
    workspace,
    instructions: await loadInstructions(options.trustedFiles ?? files, config.converge),
    agents: (): Agents => options.agents ?? chooseAgents(settings, env),
    clock: options.clock ?? systemClock,
  };
  const run = new Run(parts, storyFacts(gated));
  if (gated.result.decision === 'eligible') await recallInto(run, files, config);
  return { run, gated };
}

async function requireRepository(root: string): Promise<Repository> {
  const repository = await findRepository(root);
  // In a folder that its repository ignores, no change would ever be seen.
  const ignored =
    repository && repository.top !== root && (await tryGit(root, ['check-ignore', '--quiet', '.'])).exitCode === 0;
  if (repository && !ignored) return repository;
  throw inputError({
    code: 'NOT_A_REPOSITORY',
    message: `git does not follow the files in ${root}, so what a pass changes cannot be checked`,
    fix: 'Run `git init` there, or give --root. If it is a repository already, `git status` says why git refuses it.',
  });
}

/** The gate's decision and the first prompt. It starts nothing and writes nothing. */
export async function previewConverge(options: ConvergeOptions): Promise<ConvergePreview> {
  const { run, gated } = await prepare(options, new TreeWatch());
  const step = nextStep({ ...run.state, elapsedMs: 0, rules: { ...run.state.rules, verifies: false } });
  if (step.type !== 'pass') return { gate: gated.result, pass: null, prompt: null };
  return { gate: gated.result, pass: step.pass, prompt: redactSecrets(promptFor(run, step)) };
}

/**
 * Drives one story to local approval. It throws only before any agent has started: when the story cannot be resolved,
 * the settings cannot be met, or another run has the story. From then on every ending is a report.
 */
export async function converge(options: ConvergeOptions): Promise<ConvergeReport> {
  const trees = new TreeWatch();
  const { run, gated } = await prepare(options, trees);
  const { workspace, name, settings } = run.parts;
  let lock: Lock | undefined;
  try {
    if (gated.result.decision === 'eligible') {
      const agents = run.parts.agents();
      refuseBlindBudget(agents, settings);
      const story = diskFiles(workspace.root).locate(name.storyPath);
      lock = await lockStory(await requireRepository(workspace.root), story, `${name.epic} ${name.story}`);
      run.halt = await preflight(run, agents);
      // Another run may have had the story until a moment ago.
      run.facts = await workspace.readStory();
    }
    return await runLoop(run);
  } finally {
    trees.close();
    await lock?.release();
  }
}
