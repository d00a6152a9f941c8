// The pull request that holds a plan. It is described from the plan's branch, whatever a run has claimed.
import { loadConfig } from '../../base/config.js';
import { EpicycleError, ignoreFileFault } from '../../base/errors.js';
import { oneLine } from '../../base/one-line.js';
import { branchTip, compareUrl } from '../../github/branches.js';
import { withDescription } from '../../github/pull-body.js';
import { createPull, getPull, latestPullFrom, type Pull, updatePull } from '../../github/pulls.js';
import { disarm, disarmMessage, inlineCode, safeTitle } from '../../github/safe-text.js';
import { openPlans } from '../../layouts/layouts.js';
import type { Plans } from '../../plan/plans.js';
import { graphMarkdown, inlineText } from '../../plan/status-board/markdown.js';
import { boardOfEpics } from '../../plan/status-board/status-board.js';
import { acceptanceItemsOf } from '../../plan/story-file/acceptance-items.js';
import { epicBranch } from '../../plan/story-names.js';
import { filesAt, fileUrl, type RemoteProject } from '../events/remote-project.js';
import { ideaLine, issueOfIdea } from '../runs/idea-link.js';
import type { ThreadMarkers } from '../runs/thread-markers.js';
import { folded, prose } from '../text/markup.js';
import { planCommandFor } from '../text/thread-surface.js';
import { canBeBuilt, failedChecks, type PlanState, readPlanState, storyTable, tally } from './plan-state.js';

export interface PlanPullOrder {
  epic: string;
  /** The branch to open it against. */
  base: string;
  defaultBranch: string;
  /** The thread that asked, with its markers. */
  thread: number;
  markers: ThreadMarkers;
}

export interface KeptPull {
  /** Of the plan's branch. Undefined when nothing is saved. */
  tip?: string | undefined;
  /** Undefined while the branch has no story that can be read. */
  state?: PlanState;
  pull?: Pull | undefined;
  /** Sentences that say why the pull request is not as it should be. */
  trouble?: string;
}

const MAX_ITEM_LENGTH = 400;

async function acceptanceBlocks(project: RemoteProject, { epic, stories }: PlanState): Promise<string[]> {
  const blocks: string[] = [];

  for (const { story, file, stage } of stories) {
    if (!file || stage === 'done') continue;

    const items = (await acceptanceItemsOf({ story, file }).catch(ignoreFileFault)) ?? [];
    const lines = items.map(
      ({ id, text }) => `- ${inlineText(oneLine(id ? `${id}: ${text}` : text, MAX_ITEM_LENGTH))}`,
    );
    const url = fileUrl(project, epicBranch(epic.name, 'plan'), story.journal ? story.spec : file.path);
    const title = disarm(inlineText(oneLine(`${story.step} ${story.title}`)));
    blocks.push(`**${title}** ([read it](${url}))`, disarm(lines.join('\n')));
  }
  return blocks;
}

function nextAction(state: PlanState, { base, defaultBranch }: PlanPullOrder): string {
  const revise = 'For changes, comment `/epic plan` with a note on the lines below, or after a review with comments.';
  if (!canBeBuilt(state)) {
    return `Comment \`/epic plan\` to have agents finish it. Once it is approved, \`/epic run\` here builds it. ${revise}`;
  }

  const build =
    base === defaultBranch
      ? 'Read it, then comment `/epic run` here to build it. It need not be merged first.'
      : `Read it, then merge it into ${inlineCode(base)}, or comment \`/epic run\` here to build it.`;
  return `${build} ${revise}`;
}

/** A cut takes from the end, so the idea's line and the next action come first. */
async function description(
  project: RemoteProject,
  order: PlanPullOrder,
  { plans, state, idea }: { plans: Plans; state: PlanState; idea: number | undefined },
): Promise<string> {
  const checks = failedChecks(state).map((line) => `- ${line}`);
  const board = await boardOfEpics(plans, { epics: [state.epic], broken: [] });

  const blocks = [
    `${canBeBuilt(state) ? '✅' : '⚠️'} The plan of ${inlineCode(order.epic)} has ${tally(state)}.`,
    idea && ideaLine(idea),
    nextAction(state, order),
    checks.length > 0 && `## Failed Checks\n${checks.join('\n')}`,
    '## Stories',
    storyTable(state),
    disarmMessage(graphMarkdown(board)),
    folded('What each story must do', (await acceptanceBlocks(project, state)).join('\n\n')),
  ];
  return blocks.filter(Boolean).join('\n\n');
}

async function openOrDescribe(
  project: RemoteProject,
  order: PlanPullOrder,
  { plans, state, tip }: { plans: Plans; state: PlanState; tip: string },
): Promise<Pull> {
  const { github } = project;
  const { epic, base, thread, markers } = order;
  const head = epicBranch(epic, 'plan');

  const latest = await latestPullFrom(github, head);
  const open = latest?.state === 'open' ? latest : undefined;
  if (latest && !open && latest.head.sha === tip) return latest;

  const isIdeaHere = markers.plan.some((asked) => asked.epic === epic && asked.ideaSeenAt);
  const idea = issueOfIdea(open?.body ?? '') ?? (isIdeaHere ? thread : undefined);
  const text = await description(project, { ...order, base: open?.base.branch ?? base }, { plans, state, idea });
  if (!open) {
    const title = safeTitle(`Plan: ${state.epic.title || epic}`);
    return createPull(github, { head, base, title, body: withDescription('', text) });
  }

  // Reading the plan takes many calls, and someone may have edited the pull request meanwhile.
  const { body: current } = await getPull(github, open.number);
  const body = withDescription(current, text);
  return body === current ? open : updatePull(github, open.number, { body });
}

/** Opens or updates it. The plan is saved by now, so GitHub's refusal is only told. */
export async function keepPlanPull(project: RemoteProject, order: PlanPullOrder): Promise<KeptPull> {
  const { github } = project;
  const branch = epicBranch(order.epic, 'plan');
  const tip = await branchTip(github, branch);
  if (!tip) return {};

  let state: PlanState | undefined;
  try {
    const plans = openPlans(filesAt(project, tip), await loadConfig(filesAt(project, order.defaultBranch)));
    const epic = await plans.find(order.epic).catch(ignoreFileFault);
    if (!epic?.stories.length) return { tip };

    state = await readPlanState(plans, epic);
    return { tip, state, pull: await openOrDescribe(project, order, { plans, state, tip }) };
  } catch (error) {
    if (!(error instanceof EpicycleError)) throw error;

    const remedy = `The plan is saved, but its pull request could not be opened or updated. Comment ${planCommandFor(order.epic)} to try again, or [open it yourself](${compareUrl(github, order.base, branch)}).`;
    return { tip, state, trouble: `${remedy}\n\n${prose(`${error.code}: ${error.message}. ${error.fix}`)}` };
  }
}
