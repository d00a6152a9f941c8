// Reads everything that a run starts from. Nothing here writes, so a dry run uses it too.

import type { Config } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import type { Files } from '../../base/files.js';
import { chooseAgents } from '../../engine/passes/choose-agents.js';
import { type Agents, type Clock, systemClock } from '../../engine/ports.js';
import { Run } from '../../engine/run.js';
import { hadRun } from '../../engine/run-lock.js';
import { describeError } from '../../engine/stops.js';
import type { FileIdentity, TreeWatch } from '../../git/tree-watch.js';
import { openPlans } from '../../layouts/layouts.js';
import { recall } from '../../memory/recall.js';
import { type GatedStory, gateStory } from '../../plan/gate/gate.js';
import { selectorOf } from '../../plan/graph/resolve.js';
import { storyBranch } from '../../plan/story-names.js';
import type { Environment } from '../../process/environment.js';
import { readNeighbours } from './judging/neighbours.js';
import { type StoryFacts, storyFacts } from './judging/story-facts.js';
import { loadInstructions, type StoryName } from './prompt.js';
import type { ConvergeSettings } from './settings.js';
import type { StoryControls, StoryRun } from './story-run.js';
import { diskWorkspace } from './workspace/disk-workspace.js';

export interface ConvergeOptions extends StoryControls {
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
   * It must pass the story's own entry and file through.
   */
  overlay?: ((files: Files) => Files | Promise<Files>) | undefined;
  /** Ignores any worktree outside the root. */
  confined?: boolean | undefined;
  /** Files that this process is writing its own output to. Their growth is no pass's doing. */
  ownLogs?: readonly FileIdentity[] | undefined;
  /** By default, those that the settings name. */
  agents?: Agents | undefined;
  clock?: Clock | undefined;
}

export function storyName({ epic, story, file }: GatedStory): StoryName {
  const { step, spec, slug } = story;
  return {
    epic: epic.name,
    story: selectorOf(epic, story),
    step,
    spec,
    slug,
    branch: storyBranch({ epic: epic.name, slug }),
    trackerPath: epic.path,
    storyPath: file.path,
  };
}

/** Memory is a help, so a fault in it is a note and stops nothing. */
async function recallInto(
  { board, notebook, parts }: StoryRun,
  facts: StoryFacts,
  files: Files,
  config: Config,
): Promise<void> {
  try {
    const recalled = await recall(files, config, facts.file.document.lines.join('\n'));
    for (const entry of recalled.slice(0, parts.settings.boardLimit)) board.recall(entry);
  } catch (error) {
    notebook.remark(describeError('Nothing was recalled, because the epic memory cannot be read', error));
  }
}

export interface Prepared {
  run: StoryRun;
  facts: StoryFacts;
  gated: GatedStory;
}

export async function prepare(options: ConvergeOptions, trees: TreeWatch): Promise<Prepared> {
  const { config, settings, env, changesRequested } = options;
  const root = diskFiles(options.root).locate('.');
  const files = diskFiles(root);
  const plans = openPlans(files, config['trackers-dir']);

  const gate = async (epic: string, story: string): Promise<GatedStory> =>
    gateStory(plans.over((await options.overlay?.(files)) ?? files), { epic, story, changesRequested });
  const factsOf = async (gated: GatedStory): Promise<StoryFacts> =>
    storyFacts(gated, await readNeighbours(plans, gated));

  const gated = await gate(options.epic, options.story);
  const name = storyName(gated);
  const workspace = diskWorkspace({
    root,
    epicFolder: files.locate(gated.epic.folder),
    trees,
    readStory: async (): Promise<StoryFacts> => factsOf(await gate(name.epic, name.story)),
    begun: gated.story.status !== 'TODO',
    ranBefore: await hadRun(root, files.locate(name.storyPath), 0),
    givenWorktrees: settings.worktrees,
    confined: options.confined ?? false,
    env,
    onOutput: options.onOutput,
  });

  const run = new Run({
    ...options,
    name,
    workspace,
    instructions: await loadInstructions(options.trustedFiles ?? files, config.converge),
    agents: (): Agents => options.agents ?? chooseAgents(settings, env),
    clock: options.clock ?? systemClock,
  });

  const facts = await factsOf(gated);
  if (gated.result.decision === 'eligible') await recallInto(run, facts, files, config);
  return { run, facts, gated };
}
