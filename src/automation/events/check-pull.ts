import { CONFIG_PATH, type Config, loadConfig } from '../../base/config.js';
import { EpicycleError, EXIT } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { pullFiles } from '../../github/changes.js';
import { getPull } from '../../github/pulls.js';
import { disarm, inlineCode } from '../../github/safe-text.js';
import { diffTrees } from '../../github/tree-reader.js';
import { branchRuns } from './branch-runs.js';
import type { Change } from './change.js';
import { checkEpics } from './check-epics.js';
import { checkStories } from './check-stories.js';
import { closeStories, type MergedStory } from './close-stories.js';
import { keepComment, type Thread } from './pull-comment.js';
import { filesAt, fileUrl, projectPaths, type RemoteProject } from './remote-project.js';
import { type EventOptions, type Report, settingsOf } from './report.js';

/** A pull request or a merge group, which is checked out as it would be after the merge. */
export interface Candidate {
  /** The commit that it is merged onto, and the merge. */
  base: string;
  merge: string;
  /** The commit for links. A test merge would change them whenever the base moves. */
  head: string;
  headBranch: string | undefined;
  /** The pull request's own head. In a merge group it is not `head`, whose squashed commits may have lost their trailers. */
  pullHead: string;
  /** Undefined for a merge group, which gets no comment. */
  pull: (Thread & { changedFiles?: number | undefined; isRerun: boolean }) | undefined;
}

/** Past this, comparing two trees takes fewer calls than listing, and GitHub's list stops at 3,000. */
const MAX_LISTED_FILES = 200;

async function changedPaths(project: RemoteProject, { base, merge, pull }: Candidate): Promise<string[]> {
  const listable = pull && (pull.changedFiles ?? 0) <= MAX_LISTED_FILES;
  const listed = listable ? await pullFiles(project.github, pull.number) : undefined;
  if (!listed?.complete) return projectPaths(project, await diffTrees(project.github, base, merge));
  const renamed = listed.files.flatMap(({ previousPath: path }) => (path ? { path } : []));
  return projectPaths(project, [...listed.files, ...renamed]);
}

function forecast({ epic, step, marked, reopened, refusal }: MergedStory): string[] {
  const name = inlineCode(`${epic} ${step}`);
  if (reopened) return [`Merging into the default branch will take the DONE of ${name} back.`];
  if (refusal) return [`Merging will not mark ${name} DONE: ${disarm(refusal.message)}.`];
  return marked ? [`Merging into the default branch will mark ${name} DONE.`] : [];
}

/** A change cannot lift `require-approval` for itself, since the edit to the config may be an agent's overstep. */
async function configFor(change: Change, own: Config, { overrides }: EventOptions): Promise<Config> {
  const editsConfig = change.paths.some((path) => path.replace(/yaml$/, 'yml') === CONFIG_PATH);
  if (!editsConfig || own['require-approval'] || 'require-approval' in overrides) return own;

  try {
    return { ...own, 'require-approval': (await loadConfig(change.before))['require-approval'] };
  } catch (error) {
    // The change may be the repair of a config that cannot be read.
    if (error instanceof EpicycleError && error.exitCode === EXIT.config) return own;
    throw error;
  }
}

/** Previews the epics that a change closes, and gates the stories that it concerns. Commits nothing. */
export async function checkPull(
  project: RemoteProject & { checkout: Files },
  candidate: Candidate,
  options: EventOptions,
): Promise<Report> {
  const { config: ownConfig, memory } = await settingsOf(project.checkout, options);
  const change: Change = {
    before: filesAt(project, candidate.base),
    after: project.checkout,
    paths: await changedPaths(project, candidate),
    prefix: project.prefix ?? '.',
    headBranch: candidate.headBranch,
    runs: branchRuns(project, { base: candidate.base, head: candidate.pullHead, merged: candidate.merge }),
  };
  const config = await configFor(change, ownConfig, options);
  const urlOf = (path: string): string => fileUrl(project, candidate.head, path);
  // The merge of an epic's last story closes the epic, and now is the time to learn that it cannot be summarised.
  const closing = await closeStories(change.after, change, config);
  const { report: epics, previews } = await checkEpics(closing.marked, memory, options.epicId, urlOf);
  const stories = await checkStories(change, config, closing.doubts);

  const forecasts = config['close-on-merge'] ? closing.stories.flatMap(forecast) : [];
  const blocks = [...epics.blocks, ...stories.blocks, ...forecasts, ...previews];
  const { pull } = candidate;
  // A rerun has the old payload. After the merge, its preview would replace the comment that says what was recorded.
  const isOutdated = pull?.isRerun && blocks.length > 0 && (await getPull(project.github, pull.number)).merged;
  const commentNotes =
    pull && !options.dryRun && !isOutdated ? await keepComment(project, pull, blocks, options.runUrl) : [];
  return {
    ...stories,
    blocks,
    errors: [...epics.errors, ...stories.errors],
    notes: [...epics.notes, ...stories.notes, ...commentNotes],
    summaryPaths: epics.summaryPaths,
  };
}
