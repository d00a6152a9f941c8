// A story's pull request, which `/epic apply` opens and keeps up to date.
import { isFileFault } from '../../base/errors.js';
import { compareUrl } from '../../github/branches.js';
import { isGitHubError } from '../../github/errors.js';
import { hasDescription, withDescription } from '../../github/pull-body.js';
import { createPull, findPullByHead, getPull, type Pull, pullThatMerged, updatePull } from '../../github/pulls.js';
import { disarm, safeTitle } from '../../github/safe-text.js';
import { openPlans } from '../../layouts/layouts.js';
import { describeStory } from '../../loops/story/report/story-description.js';
import { loadStory } from '../../plan/gate/gate.js';
import { readStanding } from '../../plan/standing/standing.js';
import { acceptanceItemsOf } from '../../plan/story-file/acceptance-items.js';
import { storyBranch } from '../../plan/story-names.js';
import { branchRuns } from '../events/branch-runs.js';
import { filesAt } from '../events/remote-project.js';
import type { Posted } from '../runs/thread-markers.js';
import { prose, storyLabel } from '../text/markup.js';
import type { Request } from './request.js';

type Report = Posted<'report'>;

/** Where the work now is. */
interface Applied {
  branch: string;
  tip: string;
}

interface PullText {
  title: string;
  description: string;
}

const MERGE_OR_CHANGE = 'Read the diff and merge it. For changes, comment `/converge` with a note on the lines below.';
const CONVERGE_FIRST = 'Comment `/converge` to have agents finish and review it, or review it yourself.';

/** For a story that has no title. The first release gave it to every pull request. */
const plainTitle = ({ epic, slug }: Report): string => safeTitle(`${epic}: ${slug}`);

/** The description ends with the same sentence. */
const FIRST_RELEASES_BODY = /^Agents' work on .* applied\. \[Read the report\]\(\S+\)\./;

function credit({ github, thread, author, markers }: Request, report: Report): string {
  const askedBy = markers.run.find((run) => run.request === report.request)?.by ?? author.login;
  const profile = (login: string): string => `[${login}](${new URL(`../${login}`, github.url)})`;
  return `Agents' work on ${storyLabel(report)}, which ${profile(askedBy)} asked for in #${thread} and ${profile(author.login)} applied. [Read the report](${report.comment.url}).`;
}

/** It is read from the branch, so it describes what a merge would bring, whatever an artifact has claimed. */
async function pullText(request: Request, report: Report, tip: string, base: string): Promise<PullText> {
  const { project, config } = request;

  try {
    const plans = openPlans(filesAt(project, tip), config);
    const loaded = await loadStory(plans, { epic: report.epic, story: report.slug, exact: true });
    const runs = branchRuns(project, { base, head: tip, merged: tip });

    const standing = await readStanding(loaded, runs.lookup);
    const checks = (await runs.trailerOf(loaded))?.checks ?? [];
    const nextAction = standing.name === 'approved' ? MERGE_OR_CHANGE : CONVERGE_FIRST;
    const acceptance = await acceptanceItemsOf(loaded);
    const story = disarm(
      describeStory({ loaded, acceptance, standing, verify: config.converge.verify, checks, nextAction }),
    );
    return {
      title: safeTitle(loaded.story.title) || plainTitle(report),
      description: `${story}\n\n---\n\n${credit(request, report)}`,
    };
  } catch (error) {
    if (!isFileFault(error)) throw error;

    const unreadable = `❌ **The story cannot be read**: ${prose(error.message)}.`;
    return { title: plainTitle(report), description: `${unreadable}\n\n${credit(request, report)}` };
  }
}

/** Another pull request than the story's own may have any subject, so its body is left to its author. */
async function describeAgain(request: Request, report: Report, pull: Pull, tip: string): Promise<void> {
  if (pull.head.branch !== storyBranch(report) && !hasDescription(pull.body)) return;

  const { title, description } = await pullText(request, report, tip, pull.base.branch);

  // Applying takes many calls, and someone may have edited the pull request meanwhile.
  const latest = await getPull(request.github, pull.number);
  const body = withDescription(latest.body.replace(FIRST_RELEASES_BODY, ''), description);
  const changes = latest.title === plainTitle(report) ? { title, body } : { body };
  if (body !== latest.body) await updatePull(request.github, pull.number, changes);
}

async function openOrDescribe(request: Request, report: Report, { branch, tip }: Applied): Promise<Pull> {
  const { github, defaultBranch } = request;

  const open = request.pull ?? (await findPullByHead(github, branch));
  if (open) {
    await describeAgain(request, report, open, tip);
    return open;
  }

  const merged = await pullThatMerged(github, branch, tip);
  if (merged) return merged;

  const { title, description } = await pullText(request, report, tip, defaultBranch);
  return createPull(github, { head: branch, base: defaultBranch, title, body: withDescription('', description) });
}

/** Returns the reply's sentences about the pull request. The work is applied by now, so a refusal is only told. */
export async function keepStoryPull(request: Request, report: Report, applied: Applied): Promise<string[]> {
  const { github, pull, defaultBranch } = request;

  try {
    const { number, merged } = await openOrDescribe(request, report, applied);
    return pull ? [] : [`Its pull request is #${number}${merged ? ', which is merged' : ''}.`];
  } catch (error) {
    if (!isGitHubError(error)) throw error;

    const remedy = pull
      ? 'The description was not updated. `/epic apply` tries that again.'
      : `[Open its pull request](${compareUrl(github, defaultBranch, applied.branch)}) yourself.`;
    return [`${remedy}\n\n${prose(`${error.code}: ${error.message}. ${error.fix}`)}\n\n`];
  }
}
