// The entry point on one machine: from an epic's name and the settings to a report.

import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { refusal, usageError } from '../../base/errors.js';
import { acquireLock, type Lock } from '../../base/lock.js';
import { hashedName } from '../../engine/records/state-folder.js';
import { describeError } from '../../engine/stops.js';
import { moveBranch, unlockBranch } from '../../git/branches.js';
import { epicBranch } from '../../plan/story-names.js';
import { buildEpicReport, type EpicReport } from '../report/report.js';
import { countOpen } from '../schedule/scheduler.js';
import { lacksVerify, NO_VERIFY_COMMAND } from '../settings.js';
import { addsToBase, type Base, findBase, tipWithBase } from './base.js';
import { type BegunRun, beginRun, type EpicRunOptions } from './begin-run.js';
import { committedEpicName } from './committed-plan.js';
import { checkCopies } from './furnish.js';
import { freeTip, LandingTree } from './landing-tree.js';
import { announce, checkAgents, runStories, type StoriesRun, takeBase, warnOfUnusedReply } from './run-stories.js';
import { openSite, type Site } from './site.js';
import { startingTip } from './starting-tip.js';
import { surveyBranch } from './survey-branch.js';

/** The lock is the repository's, because all of its checkouts share the epic's branch. */
async function lockEpic({ repository }: Site, epic: string): Promise<Lock> {
  const folder = join(repository.commonDir, 'epicycle');
  const file = join(folder, `${hashedName(epicBranch(epic))}.epic`);
  mkdirSync(folder, { recursive: true });
  appendFileSync(file, '');

  const lock = await acquireLock(file, 0);
  if (lock) return lock;

  const fix = 'Wait for it, or stop it with Ctrl-C. Its lock ends with its process.';
  throw refusal('RUN_IN_PROGRESS', `another \`epicycle run\` is working on ${epic}`, fix);
}

/** Returns the tip of the epic's local branch. It moves first, so that advice on how to merge the base applies to it. */
async function catchUpBranch(run: BegunRun, base: Base): Promise<string | undefined> {
  const { epic, root, repository } = run;
  const local = await freeTip(run, epic);
  const tip = await startingTip(run, { epic, base, local }, run.warn);

  if (tip && tip !== local) {
    unlockBranch(repository, epicBranch(epic));
    await moveBranch(root, epicBranch(epic), local, tip);
  }
  return tip;
}

async function runLocked(run: BegunRun, base: Base): Promise<EpicReport> {
  const { epic, settings } = run;
  const branch = epicBranch(epic);
  const found = await catchUpBranch(run, base);
  const next = await tipWithBase(run, { branch, tip: found, base }, run.makeCommit);
  const survey = await surveyBranch(run, { epic, chosen: settings.stories, base: base.commit, tip: next.commit });
  await checkCopies(run, next.commit);

  const hasWork = countOpen(survey.positions) > 0;
  const start = hasWork ? next.commit : undefined;

  // GitHub's client is slow to load, and only --pr needs it.
  const publish = settings.pr ? await (await import('./pull-request.js')).preparePull(run, base, start) : undefined;
  let ran: StoriesRun = { halt: hasWork ? await checkAgents(run) : undefined, jobs: new Map(), summary: undefined };
  let tip = found ?? base.commit;

  announce(run, branch, survey);
  if (!hasWork) warnOfUnusedReply(run);

  const needsBranch = !ran.halt && (hasWork || next.commit !== base.commit);
  if (needsBranch) {
    const landing = await LandingTree.open(run, found ?? next.commit);
    try {
      await takeBase(run, landing, base, next);
      ran = await runStories(run, landing, survey, next.isMerge);
      tip = landing.tip;
    } finally {
      await landing.close().catch((error) => run.warn(describeError('A worktree could not be removed', error)));
    }
  }

  const isAhead = await addsToBase(run, base, needsBranch ? tip : next.commit);

  // With nothing to build or commit, --no-verify has skipped nothing.
  const hasCommitted = isAhead && needsBranch && (next.isMerge || tip !== next.commit);
  const skippedVerify = settings.noVerify && (hasWork || hasCommitted);

  const reportWith = (pullRequest: string | null): EpicReport =>
    buildEpicReport({
      ...run,
      survey,
      branch,
      base: base.name,
      given: settings.given,
      verified: !skippedVerify && [...survey.landings.values()].every(({ verify }) => verify),
      halt: ran.halt,
      isAhead,
      summary: ran.summary ?? null,
      pullRequest,
      notes: [...run.notes],
      suggestions: survey.stories.flatMap(({ key, step }) =>
        (ran.jobs.get(key)?.suggestions ?? []).map((text) => ({ step, text })),
      ),
      durationMs: Math.round(settings.timeoutMs - run.msLeft()),
      costUsd: run.purse.spent ?? null,
      costOf: ({ key }) => ran.jobs.get(key)?.runs.used.cost,
    });

  const wasInterrupted = run.stopped()?.reason === 'INTERRUPTED';
  if (!publish || !isAhead || wasInterrupted) return reportWith(null);
  return reportWith(await publish(reportWith(null), survey, tip));
}

/**
 * Converges the epic's stories and lands them on its branch. It throws only before any agent has started: when the
 * epic cannot be resolved, the settings cannot be met, the base cannot be merged in, or another run has the epic.
 */
export async function runEpic(options: EpicRunOptions): Promise<EpicReport> {
  const { settings } = options;
  const site = await openSite(options.root, options.config, options.env);
  const base = await findBase(site, settings.base);
  const epic = await committedEpicName(site, base, options.epic);
  if (lacksVerify(settings)) throw usageError(NO_VERIFY_COMMAND.message, NO_VERIFY_COMMAND.fix);

  const lock = await lockEpic(site, epic);
  let run: BegunRun | undefined;
  try {
    run = await beginRun(site, epic, options);
    return await runLocked(run, base);
  } finally {
    run?.end();
    await lock.release();
  }
}
