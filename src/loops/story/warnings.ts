// What the operator should know before a run spends anything. None of it stops the run.
import { shellQuote } from '../../base/text.js';
import { liveRuns } from '../../engine/records/live-runs.js';
import { readCommits } from '../../engine/records/logged-runs.js';
import { newestTrailer } from '../../engine/records/trailer-evidence.js';
import { trailerStory } from '../../engine/records/trailer-runs.js';
import { refOf, remoteCopies } from '../../git/branches.js';
import { dependencyDrift } from '../../plan/gate/drift.js';
import { resolveDependencies } from '../../plan/graph/dependencies.js';
import { formatPlace } from '../../plan/place.js';
import { UNREAD_DEPENDENCIES } from '../../plan/problem.js';
import { acceptanceItemsOf } from '../../plan/story-file/acceptance-items.js';
import { epicBranch } from '../../plan/story-names.js';
import type { Prepared } from './prepare.js';
import { storyWords } from './report/next-action.js';
import type { StoryRun } from './story-run.js';

function warnAndNote({ parts, notebook }: StoryRun, warning: string): void {
  parts.onWarning?.(warning);
  notebook.remark(warning);
}

/** Two runs in one working tree see each other's edits, and neither can tell whose they are. */
async function warnOfSharedTree({ run, records }: Prepared): Promise<void> {
  const { workspace, recorder, settings } = run.parts;
  const others = (await liveRuns(records.folder, recorder.id)).filter(({ root }) => root === workspace.root);
  if (others.length === 0 || settings.worktrees.length > 0) return;

  const names = others.map(({ epic, step }) => `${epic} ${step}`).join(', ');
  warnAndNote(
    run,
    `Another run is working in this working tree (${names}), so each will test and review the other's edits. Use \`epicycle run\`, which gives each story its own worktree, or wait until \`epicycle runs\` shows that it has ended.`,
  );
}

/** A dependency that is not understood holds nothing back, so the story may be starting too early. */
function warnOfUnknownDependencies({ run, gated }: Prepared): void {
  const { epic, story, others, result } = gated;
  if (result.pass !== 'claim') return;

  const unread = epic.problems().filter(({ code }) => code === UNREAD_DEPENDENCIES);
  const unknown = dependencyDrift(epic, story, resolveDependencies(epic, story, others));

  for (const { message, file, line = 1 } of [...unread, ...unknown]) {
    const warning = `${message} (${formatPlace({ file, line })}). The story starts without waiting for it.`;
    run.parts.onWarning?.(warning);
  }
}

/** With nothing to hold the work against, a review can approve anything. */
async function warnOfNoAcceptance({ run, gated }: Prepared): Promise<void> {
  if (gated.result.decision !== 'eligible' || (await acceptanceItemsOf(gated)).length > 0) return;

  const { name } = run.parts;
  warnAndNote(
    run,
    `Step ${name.step} has no acceptance items, so a review has nothing to hold the work against. \`epicycle plan ${storyWords(name)}\` writes them.`,
  );
}

/** `epicycle run` leaves the operator's checkout alone, so a story that it has landed still looks unfinished there. */
async function warnOfLandedStory({ run, gated }: Prepared): Promise<void> {
  const { workspace, name, onWarning } = run.parts;
  // `epicycle run` takes no warnings, since it knows what has landed. That saves it a git process for each story.
  if (gated.result.decision !== 'eligible' || !onWarning) return;

  const local = epicBranch(name.epic);
  const branches = [{ name: local, commit: refOf(local) }, ...(await remoteCopies(workspace.root, local))];
  const haveIt = await Promise.all(
    branches.map(async ({ commit }) => {
      const trailers = (await readCommits(workspace.root, `HEAD..${commit}`)).flatMap((each) => each.trailers);
      return newestTrailer(trailers, trailerStory(workspace.prefix, gated))?.approved;
    }),
  );

  const branch = branches.find((_, index) => haveIt[index])?.name;
  if (!branch) return;

  warnAndNote(
    run,
    `Step ${name.step} has already landed on ${branch}, which is not merged here, so this run pays for it again. To use that work instead, stop this run and merge the branch: \`git merge ${shellQuote(branch)}\`.`,
  );
}

/** The warnings that come from the plan and its branches. A dry run gives them too. */
export async function warnOfPlan(prepared: Prepared): Promise<void> {
  await warnOfLandedStory(prepared);
  warnOfUnknownDependencies(prepared);
}

export async function warnAtStart(prepared: Prepared): Promise<void> {
  await warnOfSharedTree(prepared);
  await warnOfPlan(prepared);
  await warnOfNoAcceptance(prepared);
}
