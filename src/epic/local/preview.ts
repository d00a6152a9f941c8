// What a run would do. No branch, worktree or record changes.
import { findBranch } from '../../git/branches.js';
import { commitTree } from '../../git/trees.js';
import { FALLBACK_IDENTITY } from '../../git/user-commits.js';
import { epicBranch } from '../../plan/story-names.js';
import { type StoryRow, storyRows } from '../report/report.js';
import { forecast } from '../schedule/forecast.js';
import type { EpicRequest } from '../settings.js';
import { findBase, tipWithBase } from './base.js';
import { committedEpicName } from './committed-plan.js';
import { openSite } from './site.js';
import { startingTip } from './starting-tip.js';
import { surveyBranch } from './survey-branch.js';

export interface EpicPreview {
  epic: string;
  branch: string;
  base: string;
  parallel: number;
  /** The stories that would run side by side, round after round, if each took equally long. */
  rounds: Pick<StoryRow, 'step' | 'title'>[][];
  /** The stories that would not start. */
  others: Omit<StoryRow, 'costUsd' | 'question'>[];
}

export async function previewEpic(
  { root, config, settings, env, ...request }: EpicRequest,
  warn: (message: string) => void,
): Promise<EpicPreview> {
  const site = await openSite(root, config, env);
  const base = await findBase(site, settings.base);
  const epic = await committedEpicName(site, base, request.epic);
  const branch = epicBranch(epic);

  const local = (await findBranch(root, branch))?.commit;
  const found = await startingTip(site, { epic, base, local }, warn);
  const { commit: tip } = await tipWithBase(site, { branch, tip: found, base }, (tree, parents, message) =>
    commitTree(root, tree, parents, message, FALLBACK_IDENTITY),
  );
  const survey = await surveyBranch(site, { epic, chosen: settings.stories, base: base.commit, tip });

  const stages = new Map([...survey.positions].map(([key, { stage }]) => [key, stage]));
  const rounds = forecast(survey.graph, stages, settings.parallel);
  for (const { key } of rounds.flat()) survey.positions.set(key, { stage: 'landed' });

  const rows = storyRows(survey, undefined, () => undefined).filter(({ outcome }) => outcome !== 'landed');
  return {
    epic,
    branch,
    base: base.name,
    parallel: settings.parallel,
    rounds: rounds.map((round) => round.map(({ step, title }) => ({ step, title }))),
    others: rows.map(({ costUsd: _cost, question: _question, ...row }) => row),
  };
}
