// Which epic `/epic plan` means, and which commit a run would start from.
import { EpicycleError, refusal } from '../../base/errors.js';
import { branchTip } from '../../github/branches.js';
import { latestPullFrom, type Pull } from '../../github/pulls.js';
import { inlineCode } from '../../github/safe-text.js';
import { openPlans } from '../../layouts/layouts.js';
import type { Epic } from '../../plan/epic.js';
import type { Plans } from '../../plan/plans.js';
import { epicBranch, epicWithBranch } from '../../plan/story-names.js';
import { concernedEpics } from '../comments/epic-of-thread.js';
import type { Target } from '../comments/parse-command.js';
import type { Request } from '../comments/request.js';
import { filesAt } from '../events/remote-project.js';
import { issueOfIdea } from '../runs/idea-link.js';
import { plannedEpicOf } from '../runs/thread-markers.js';
import { planCommandFor } from '../text/thread-surface.js';
import { nameFromTitle } from './idea.js';

export interface PlanSubject {
  name: string;
  /** As `commit` has it. Undefined while nothing is drafted. */
  epic: Epic | undefined;
  /** The plans at `commit`. */
  plans: Plans;
  /** The branch that the plan is to be merged into. */
  branch: string;
  commit: string;
  /** Whether `commit` is the tip of the plan's own branch. */
  continues: boolean;
  /** The tip of a plan's branch whose pull request is closed. The branch is deleted before a run. */
  spent?: string | undefined;
}

function plansAt({ project, config }: Request, commit: string): Plans {
  return openPlans(filesAt(project, commit), config);
}

async function epicOfPull(request: Request): Promise<string> {
  const [touched, other] = await concernedEpics(request);
  if (touched && !other) return touched.name;

  throw refusal(
    'EPIC_NOT_NAMED',
    `this pull request changes ${other ? 'the plans of several epics' : 'no plan'}`,
    'Name an epic, as in `/epic plan coupons`. To draft a new one, give the command on an issue that describes it.',
  );
}

async function defaultName(request: Request, plans: Plans): Promise<string> {
  const { pull, markers, issue, thread } = request;
  const known = plannedEpicOf(markers) ?? (pull && epicWithBranch(pull.head.branch, 'epic'));
  if (known) return known;
  if (pull) return epicOfPull(request);

  const name = nameFromTitle(issue.title, thread);
  if (!(await plans.find(name))) return name;

  throw refusal(
    'EPIC_EXISTS',
    `the title gives the name ${inlineCode(name)}, which an epic has already`,
    `Give the new epic a name, as in ${planCommandFor(`${name}-2`)}. Or review that one with ${planCommandFor(name)}.`,
  );
}

/** A part of a name finds an epic to review. An idea is drafted under exactly the name that it is given. */
async function typedName(request: Request, plans: Plans, target: Target, addsWords: boolean): Promise<string> {
  const isDraft = !request.pull && target.story === undefined && addsWords;
  const isPlannedHere = request.markers.plan.some(({ epic }) => epic === target.epic);
  if (isPlannedHere) return target.epic;
  if (isDraft) return (await plans.find(target.epic))?.name ?? target.epic;

  try {
    return (await plans.load(target.epic)).name;
  } catch (error) {
    if (error instanceof EpicycleError && error.code === 'EPIC_NOT_FOUND') return target.epic;
    throw error;
  }
}

/** An epic has one plan branch. It is continued from its pull request, and from the thread that began it. */
function refuseOtherThreads({ markers, thread }: Request, name: string, branch: string, open: Pull | undefined): void {
  const isOwnThread = markers.plan.some(({ epic }) => epic === name) || issueOfIdea(open?.body ?? '') === thread;
  if (isOwnThread && (!open || open.base.branch === branch)) return;

  const there = open
    ? 'Comment `/epic plan` there to revise it, or close it to start again.'
    : 'Continue in the thread that asked for it, or delete that branch to start again.';
  throw refusal(
    'PLAN_ELSEWHERE',
    `a plan of ${inlineCode(name)} is waiting ${open ? `in #${open.number}` : `on ${inlineCode(epicBranch(name, 'plan'))}`}`,
    `${there} A different idea needs a name of its own.`,
  );
}

async function onOwnPull(request: Request, pull: Pull, name: string, target?: Target): Promise<PlanSubject> {
  const plans = plansAt(request, request.head);
  const named = target && target.epic !== name ? (await plans.load(target.epic)).name : name;
  if (named !== name) {
    const message = `this pull request holds the plan of ${inlineCode(name)}`;
    throw refusal('PLAN_ELSEWHERE', message, `Give ${planCommandFor(named)} on an issue.`);
  }

  return { name, plans, epic: await plans.find(name), branch: pull.base.branch, commit: request.head, continues: true };
}

/** `addsWords` says whether there are lines below the command. */
export async function findSubject(
  request: Request,
  target: Target | undefined,
  addsWords: boolean,
): Promise<PlanSubject> {
  const { github, pull, head, defaultBranch } = request;
  const own = pull && epicWithBranch(pull.head.branch, 'plan');
  if (own) return onOwnPull(request, pull, own, target);

  const plans = plansAt(request, head);
  const name = target ? await typedName(request, plans, target, addsWords) : await defaultName(request, plans);
  const branch = pull?.head.branch ?? defaultBranch;

  const tip = await branchTip(github, epicBranch(name, 'plan'));
  const latest = tip ? await latestPullFrom(github, epicBranch(name, 'plan')) : undefined;
  const isSpent = latest?.state === 'closed' && latest.head.sha === tip;
  if (!tip || isSpent) {
    return { name, plans, epic: await plans.find(name), branch, commit: head, continues: false, spent: tip };
  }

  refuseOtherThreads(request, name, branch, latest?.state === 'open' ? latest : undefined);
  const saved = plansAt(request, tip);
  return { name, plans: saved, epic: await saved.find(name), branch, commit: tip, continues: true };
}
