import { refusal } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { readTrailers } from '../../engine/records/trailer.js';
import { compare } from '../../github/changes.js';
import type { Pull } from '../../github/pulls.js';
import { diffTrees } from '../../github/tree-reader.js';
import { openPlans } from '../../layouts/layouts.js';
import { type Epic, lastingSelector } from '../../plan/epic.js';
import { resolveStory } from '../../plan/graph/resolve.js';
import type { StoryId } from '../../plan/story-names.js';
import { epicOfBranch, storyBranch } from '../../plan/story-names.js';
import { listed } from '../../plan/unresolved.js';
import { NO_RUNS } from '../events/branch-runs.js';
import { type ConcernedStory, concernedStories } from '../events/concerned-stories.js';
import { filesAt, projectPaths } from '../events/remote-project.js';
import type { StoryNames } from '../runs/active-runs.js';
import { epicCommandFor } from '../text/thread-surface.js';
import type { Target } from './parse-command.js';
import { withPendingMarks } from './pending-marks.js';
import type { Request } from './request.js';
import { threadBoard } from './thread-board.js';

export interface FoundStory extends Required<StoryNames> {
  /** Names the story on any branch: its slug, unless that is another story's step. */
  selector: string;
  planPaths: Epic['planPaths'];
  /** On the commit that the command was given on. */
  isDone: boolean;
}

const NAME_IT = 'Put the epic and the story after the command. `/epic status` lists them.';

function foundStory({ epic, story }: ConcernedStory): FoundStory {
  const { step, spec, slug } = story;
  const isShared = epic.stories.some((other) => other !== story && (other.slug === slug || other.step === slug));
  const clashesWithStep = /^\d+[a-z]?$/i.test(slug);
  return {
    epic: epic.name,
    step,
    spec,
    slug,
    planPaths: epic.planPaths,
    isDone: story.status === 'DONE',
    selector: (isShared || clashesWithStep ? lastingSelector(story) : slug) || step,
  };
}

async function storyOfBranch(request: Request, files: Files, branch: string): Promise<ConcernedStory | undefined> {
  const name = epicOfBranch(branch);
  if (name === undefined) return undefined;

  const epic = await openPlans(files, request.config).find(name);
  const story = epic?.stories.find(({ slug }) => storyBranch({ epic: epic.name, slug }) === branch);
  return epic && story && { epic, story };
}

async function storiesChangedBy(
  { project, github, config }: Request,
  pull: Pull,
  files: Files,
): Promise<ConcernedStory[]> {
  const { mergeBase, files: changed, complete, commits } = await compare(github, pull.base.sha, pull.head.sha);
  const trailers = commits.flatMap(({ message }) => readTrailers(message));

  const change = {
    before: filesAt(project, mergeBase),
    after: files,
    paths: projectPaths(project, complete ? changed : await diffTrees(github, mergeBase, pull.head.sha)),
    prefix: project.prefix ?? '.',
    headBranch: pull.head.branch,
    runs: { ...NO_RUNS, ownTrailers: async () => trailers },
  };
  return concernedStories(change, config, { touchedOnly: true });
}

function severalStories({ command }: Request, { name, stories }: Epic): Error {
  const fix = `Name both the epic and the story. Its steps are ${listed(stories, ({ step }) => step)}.`;
  const orAll =
    command.name === 'converge' ? ` To build all of them, comment ${epicCommandFor('/epic run', name)}.` : '';
  return refusal('STORY_NOT_NAMED', `${name} has ${stories.length} stories`, fix + orAll);
}

/** The one story that could be started, in a repository that has no other. */
async function onlyReadyStory(request: Request): Promise<FoundStory> {
  const ready = (await threadBoard(request, undefined)).epics.flatMap(({ epic, stories }) =>
    stories
      .filter(({ result, inFlight }) => result.decision === 'eligible' && !inFlight)
      .map(({ story }) => ({ epic, story })),
  );
  const [only] = ready;
  if (only && ready.length === 1) return foundStory(only);

  const names = listed(ready, ({ epic, story }) => `${epic.name} ${story.step}`);
  const problem = `an issue does not say which story is meant, and ${names ? `several are ready: ${names}` : 'none is ready'}`;
  throw refusal('STORY_NOT_NAMED', problem, NAME_IT);
}

/** Those of the stories that are not DONE, here or in the rolling pull request. */
async function unfinished(request: Request, files: Files, stories: readonly StoryId[]): Promise<StoryId[]> {
  if (stories.length === 0) return [];

  const plans = openPlans(await withPendingMarks(request, files), request.config);
  const open: StoryId[] = [];
  for (const id of stories) {
    const story = (await plans.find(id.epic))?.stories.find(({ slug }) => slug === id.slug);
    if (story?.status !== 'DONE') open.push(id);
  }
  return open;
}

/** The story that the command names. Without a name: the pull request's one story, or the one that the thread has run. */
export async function findStory(request: Request, target: Target | undefined): Promise<FoundStory> {
  const { project, config, pull, head, markers } = request;
  const files = filesAt(project, head);
  if (target) {
    const epic = await openPlans(files, config).load(target.epic, target);
    const isOpen = target.story === undefined && epic.stories.length > 1;
    if (isOpen) throw severalStories(request, epic);

    return foundStory({ epic, story: resolveStory(epic, target.story) });
  }
  const ofBranch = pull && (await storyOfBranch(request, files, pull.head.branch));
  const concerned = ofBranch ? [ofBranch] : pull ? await storiesChangedBy(request, pull, files) : [];
  if (concerned[0] && concerned.length === 1) return foundStory(concerned[0]);

  // On an issue, `/converge` moves on from the stories that the thread has finished.
  const movesOn = !pull && request.command.name === 'converge';
  const earlier = [...new Map(markers.run.map((run) => [storyBranch(run), run])).values()];
  const [only, other] = movesOn ? await unfinished(request, files, earlier) : earlier;
  if (only && !other && concerned.length === 0) {
    return findStory(request, { epic: only.epic, story: only.slug, exact: true });
  }
  if (movesOn && !only) return onlyReadyStory(request);

  const names = listed(concerned, ({ epic, story }) => `${epic.name} ${story.step}`);
  const problem = !pull
    ? 'an issue does not say which story is meant'
    : `this pull request concerns ${names ? `several stories: ${names}` : 'no story'}`;
  throw refusal('STORY_NOT_NAMED', problem, NAME_IT);
}
