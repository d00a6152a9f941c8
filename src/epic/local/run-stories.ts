// The middle of a local run: from the epic's branch as it was found to the last commit.

import { refusal } from '../../base/errors.js';
import { oneLine } from '../../base/one-line.js';
import { shellQuote } from '../../base/text.js';
import { checkBudgets } from '../../engine/passes/choose-agents.js';
import { describeError } from '../../engine/stops.js';
import { type Crew, drive, type Position } from '../drive.js';
import { labelOf } from '../events.js';
import { failureWithOutput } from '../landing/messages.js';
import { countOpen } from '../schedule/scheduler.js';
import { type Setback, setbackFromError } from '../setback.js';
import { type EpicStory, isEpicBuilt } from '../survey.js';
import { type Base, earlierBaseName, howToMerge, type NextTip, rememberBase } from './base.js';
import type { EpicRun } from './epic-run.js';
import { setupFailed } from './furnish.js';
import { landStory, landSummary } from './land.js';
import type { LandingTree } from './landing-tree.js';
import { StoryJob } from './story-job.js';
import { epicOutOfMoney } from './story-setbacks.js';
import { StoryTree } from './story-tree.js';
import type { BranchSurvey } from './survey-branch.js';

export interface StoriesRun {
  /** What stopped new starts, if anything did. */
  halt: Setback | undefined;
  jobs: ReadonlyMap<string, StoryJob>;
  summary: string | undefined;
}

/** A reply that no agent gets must not vanish behind a report of success. */
export function warnOfUnusedReply({ settings, warn }: EpicRun): void {
  const { note, answer } = settings.story;
  const unread = 'no story is left to run. To change one that has landed, add a story to the plan.';

  if (note) warn(`--note was not used, because ${unread}`);
  if (answer) warn(`--answer was not used, because ${unread}`);
}

/** Checks that both agents can run and can keep to the budgets, before anything is paid for. */
export async function checkAgents(run: EpicRun): Promise<Setback | undefined> {
  const { settings, root, signal } = run;
  const agents = run.agents();

  const whole = { ...settings.story, maxCost: settings.maxCost, maxTokens: undefined, given: settings.given };
  const forEpic = checkBudgets(agents, whole).map((text) => text.replace('converge.max-cost', 'run.max-cost'));
  for (const warning of [...forEpic, ...checkBudgets(agents, settings.story)]) run.warn(warning);

  const { implementer, reviewer } = agents;
  for (const agent of implementer.name === reviewer.name ? [implementer] : [implementer, reviewer]) {
    const failure = await agent.preflight?.({ cwd: root, signal });
    if (!failure) continue;

    const detail = `The check of ${agent.name} failed: ${failure.message}`;
    return run.stopped() ?? { reason: 'AGENT_FAILED', detail, fix: failure.fix, haltsEpic: true };
  }
  return undefined;
}

/** Gives the branch the base. A merge is a commit like any other, so verify must pass on it first. */
export async function takeBase(run: EpicRun, landing: LandingTree, base: Base, next: NextTip): Promise<void> {
  if (next.isMerge) {
    run.emit({ type: 'chore', story: null, text: `merging ${base.name}, which has moved` });
    await landing.show(next.commit);
    const failure = await landing.test(next.commit);

    const stopped = failure && run.stopped();
    if (stopped) throw refusal(stopped.reason, `${base.name} was not merged in. ${stopped.detail}`, stopped.fix ?? '');
    if (failure) {
      const message = `${base.name} has moved, and with it merged into ${landing.branch}, ${failureWithOutput(failure)}`;
      throw refusal('BASE_FAILS_VERIFY', message, howToMerge(landing.branch, base));
    }
  }

  if (next.commit !== landing.tip) await landing.advance(next.commit);

  // The base is the current branch by default, and the operator may have switched since for other work.
  const earlier = earlierBaseName(run, landing.branch) ?? base.name;
  if (next.isMerge && earlier !== base.name) {
    const undo = `If you did not mean that, run the command with --base ${shellQuote(earlier)}, which says how to undo it.`;
    run.warn(`${landing.branch} was built on ${earlier}, and now has the commits of ${base.name} too. ${undo}`);
  }
  rememberBase(run, landing.branch, base);
}

/** Whether verify passes on the branch as it was found. That matters only when stories could run side by side. */
async function testBranch(run: EpicRun, landing: LandingTree, stories: number): Promise<boolean | Setback> {
  const { parallel, story, setup } = run.settings;
  if (parallel === 1 || stories < 2 || story.verify === undefined) return true;

  const commands = setup ? `${setup}, then ${story.verify}` : story.verify;
  run.emit({ type: 'chore', story: null, text: `verifying the branch: ${oneLine(commands)}` });
  await landing.show(landing.tip);
  const failure = await landing.test(landing.tip);
  if (!failure) return true;

  const halt = run.stopped() ?? (failure.name === 'set-up' ? setupFailed(failure) : undefined);
  if (halt) return halt;

  const hint = run.settings.setup
    ? ''
    : ' If a new checkout must be prepared first, such as with `npm ci`, give --setup.';
  run.warn(
    `Stories run one at a time until one lands, because on ${landing.branch} ${failureWithOutput(failure)}.${hint}`,
  );
  return false;
}

/** The story has landed, so a worktree that stays only takes room. */
async function tidy(run: EpicRun, tree: StoryTree): Promise<void> {
  await tree.remove().catch((error) => run.warn(describeError(`${tree.top} could not be removed`, error)));
}

/** The worktrees of stories that landed just before a run was killed. */
function leftovers(run: EpicRun, { landings }: BranchSurvey): StoryTree[] {
  return [...landings].flatMap(([slug, { trailer }]) => {
    const tree = new StoryTree(run, slug);
    return tree.storedNote()?.approval?.runId === trailer.id ? [tree] : [];
  });
}

function describeMove({ setback, commit }: Position): string {
  return setback?.detail ?? commit?.slice(0, 7) ?? '';
}

export function announce(run: EpicRun, branch: string, { stories, positions }: BranchSurvey): void {
  const listed = stories.map((story) => {
    const position = positions.get(story.key) ?? { stage: 'queued' };
    return { ...labelOf(story), stage: position.stage, text: describeMove(position) };
  });
  run.emit({ type: 'listed', branch, stories: listed });
}

export async function runStories(
  run: EpicRun,
  landing: LandingTree,
  survey: BranchSurvey,
  isTipVerified: boolean,
): Promise<StoriesRun> {
  const { graph, positions } = survey;
  const { parallel } = run.settings;
  const jobs = new Map<string, StoryJob>();
  const tidying = leftovers(run, survey).map((tree) => tidy(run, tree));

  function jobOf(story: EpicStory): StoryJob {
    const job = jobs.get(story.key) ?? new StoryJob(run, story);
    jobs.set(story.key, job);
    return job;
  }

  const crew: Crew<EpicStory> = {
    work: (story, stepAside) => jobOf(story).work(() => landing.tip, stepAside),
    async land(story): Promise<Position> {
      try {
        const position = await landStory(run, landing, jobOf(story));
        if (position.stage === 'landed') tidying.push(tidy(run, jobOf(story).tree));
        return position;
      } catch (error) {
        return { stage: 'stuck', setback: run.stopped() ?? setbackFromError(error) };
      }
    },
  };

  function onMove(story: EpicStory, position: Position): void {
    run.purse.seats = Math.min(parallel, countOpen(positions));
    run.emit({ type: 'stage', story: labelOf(story), stage: position.stage, text: describeMove(position) });
  }

  try {
    const tested = isTipVerified || (await testBranch(run, landing, countOpen(positions)));
    if (typeof tested === 'object') return { halt: tested, jobs, summary: undefined };

    const limits = { parallel, isBranchFailing: !tested };
    const halted = (): Setback | undefined => run.stopped() ?? (run.purse.isEmpty ? epicOutOfMoney(run) : undefined);
    const halt = await drive({ graph, crew, positions, limits, halt: halted, onMove });

    return { halt, jobs, summary: isEpicBuilt(positions) ? await landSummary(run, landing) : undefined };
  } finally {
    await Promise.all(tidying);
  }
}
