// Reads everything that a run starts from. Nothing here writes, so a dry run uses it too.

import type { Config } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import type { Files } from '../../base/files.js';
import { chooseAgents } from '../../engine/passes/choose-agents.js';
import { type Agents, type Clock, systemClock } from '../../engine/ports.js';
import { lazyPlanHolds } from '../../engine/records/lazy-runs.js';
import { OtherRuns } from '../../engine/records/live-runs.js';
import type { LocalRecords } from '../../engine/records/local-runs.js';
import { localRuns, openRecords } from '../../engine/records/local-runs.js';
import { adoptPulledRun } from '../../engine/records/pulled-run.js';
import type { RecorderOptions } from '../../engine/records/recorder.js';
import { Recorder } from '../../engine/records/recorder.js';
import { recallInto } from '../../engine/research-board/upkeep.js';
import { Run } from '../../engine/run.js';
import { hadRun } from '../../engine/run-lock.js';
import { changedOnBranch } from '../../git/branches.js';
import { readWorkingTree } from '../../git/status.js';
import { type FileIdentity, TreeWatch } from '../../git/tree-watch.js';
import { openPlans, type StoryOnFile } from '../../layouts/layouts.js';
import { recall } from '../../memory/recall.js';
import { copyStatus } from '../../plan/gate/copy-status.js';
import { type GatedStory, gateStory } from '../../plan/gate/gate.js';
import { selectorOf } from '../../plan/graph/resolve.js';
import type { Plans } from '../../plan/plans.js';
import { hasSkill, KIT_SKILLS } from '../../plan/skills.js';
import { isSameStory, type StoryId, storyBranch } from '../../plan/story-names.js';
import type { Environment } from '../../process/environment.js';
import { readNeighbours } from './judging/neighbours.js';
import { readStoryFacts, recordedStory, type StoryFacts, storyFacts } from './judging/story-facts.js';
import { loadInstructions, type StoryName } from './prompt.js';
import type { ConvergeSettings } from './settings.js';
import { hasBusiness } from './story-loop.js';
import type { StoryControls, StoryRun } from './story-run.js';
import { diskWorkspace } from './workspace/disk-workspace.js';

export interface StoryRunOptions extends StoryControls {
  /** The workspace, in which the agents work. */
  root: string;
  epic: string;
  story?: string | undefined;
  /** Whether `epic` must be a whole name, as one that no person has just typed. */
  exact?: boolean | undefined;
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
  /** Set on a machine whose own records say nothing of the story. `earlier` is then the story's newest run, if any. */
  elsewhere?: RecorderOptions['elsewhere'];
  /** Receives the run's record whenever it is written: before each step, and at the end. */
  onRecord?: RecorderOptions['onRecord'];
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
    trackerPath: story.journal ? file.path : epic.path,
    storyPath: file.path,
  };
}

/** The files that a begun story has changed: those not committed yet, and those committed on its branch. Outside git there are none. */
async function changedSoFar({ story }: StoryFacts, root: string, branch: string): Promise<string[]> {
  if (story.status === 'TODO') return [];

  const status = await readWorkingTree(root, ['--untracked-files=all']).catch(() => undefined);
  if (!status) return [];

  const committed = status.branch === branch ? await changedOnBranch(root, branch).catch(() => []) : [];
  return [...status.changes.map(({ path }) => path), ...committed];
}

export interface Prepared {
  run: StoryRun;
  facts: StoryFacts;
  gated: GatedStory;
  records: LocalRecords;
  /** The caller closes it. */
  trees: TreeWatch;
}

export async function prepare(options: StoryRunOptions): Promise<Prepared> {
  const { config, settings, env, changesRequested } = options;
  const root = diskFiles(options.root).locate('.');
  const files = diskFiles(root);
  const { elsewhere, onRecord } = options;
  const records = await openRecords(root, env);
  const runsHere = localRuns(root, env, records);

  // Once this run works on the story, the boxes that its agents tick must not make the story DONE.
  let atWork: StoryId | undefined;
  const hasUnapprovedRun = async (story: StoryOnFile): Promise<boolean> => {
    if (atWork && isSameStory(atWork, story)) return true;
    if (!elsewhere) return runsHere.isUnapproved(story);

    const { earlier } = elsewhere;
    return earlier !== undefined && isSameStory(earlier, story) && !earlier.approved;
  };
  const planHeldBy = elsewhere || settings.acceptChanges ? undefined : lazyPlanHolds(root, env);
  const plans = openPlans(files, config, { hasUnapprovedRun, planHeldBy });
  const forGate = async (tree: Files): Promise<Plans> => plans.over((await options.overlay?.(tree)) ?? tree);

  // Only a dry run prints the gate's result, and with it the standing.
  const runs = settings.dryRun ? runsHere.lookup : undefined;
  const gated = await gateStory(await forGate(files), {
    epic: options.epic,
    story: options.story,
    exact: options.exact,
    changesRequested,
    runs,
  });
  if (gated.result.decision === 'eligible') atWork = recordedStory(gated);

  const facts = await storyFacts(gated, await readNeighbours(plans, gated, config.converge));
  const name = storyName(gated);
  const request = { epic: name.epic, story: name.story, changesRequested, exact: true };

  if (!elsewhere && !settings.dryRun)
    await adoptPulledRun(records.ledger, { root, prefix: records.folder.prefix }, gated);
  const recorder = new Recorder({ ledger: records.ledger, story: recordedStory(gated), root, elsewhere, onRecord });

  // A run that can do nothing keeps no checkpoint, so it also works on a repository that it cannot write to.
  const trees = new TreeWatch(options.ownLogs, hasBusiness(recorder, facts) ? records.folder.checkpoints : undefined);
  const workspace = diskWorkspace({
    root,
    prefix: records.folder.prefix,
    planPaths: gated.epic.planPaths.map((path) => files.locate(path)),
    trees,
    otherRuns: new OtherRuns(records, recorder.id),
    readStory: async (tree = files) => readStoryFacts(plans.over(tree), config.converge, request, await forGate(tree)),
    copyStatus: () => copyStatus(files, plans, request),
    begun: gated.story.status !== 'TODO',
    ranBefore: await hadRun(root, files.locate(name.storyPath)),
    givenWorktrees: settings.worktrees,
    confined: options.confined ?? false,
    env,
    onOutput: options.onOutput,
  });

  const run = new Run({
    ...options,
    name,
    workspace,
    recorder,
    instructions: await loadInstructions(options.trustedFiles ?? files, config.converge, gated.story),
    hasPullRequestSkill: await hasSkill(files, KIT_SKILLS.pullRequest),
    agents: (): Agents => options.agents ?? chooseAgents(settings, env),
    clock: options.clock ?? systemClock,
  });

  const subject = facts.contract?.parts.map(({ text }) => text) ?? facts.file.document.lines;
  if (gated.result.decision === 'eligible') {
    await recallInto(run, async () =>
      recall(files, config, subject.join('\n'), await changedSoFar(facts, root, name.branch)),
    );
  }

  return { run, facts, gated, records, trees };
}
