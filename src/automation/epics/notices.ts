// The new comments of an epic's run. Each needs a person: a question, a stuck story, the end, or a failure of ours.
// A notice has a name that the state gives it, so any job can tell whether it has been posted.
import type { EpicycleError } from '../../base/errors.js';
import { isChosen, isFinished } from '../../epic/report/report.js';
import { compareUrl } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import {
  type Comment,
  deleteComment,
  listComments,
  type MarkedComment,
  ownComments,
  postComment,
} from '../../github/comments.js';
import { isGitHubError } from '../../github/errors.js';
import { parseMarker } from '../../github/markers.js';
import { ACTIONS_LOGIN } from '../../github/people.js';
import { inlineCode } from '../../github/safe-text.js';
import { runUrl } from '../../github/workflow-runs.js';
import { epicBranch, wipBranch } from '../../plan/story-names.js';
import { prose, quotedProse } from '../text/markup.js';
import { HOW_TO_ANSWER } from '../text/thread-surface.js';
import { type BoardFacts, spending, storyName, storyTable, tally } from './board.js';
import { AGAIN } from './setbacks.js';
import type { EpicState } from './state.js';
import { hasBuiltChosen, isWhollyBuilt, type RunView, type ViewRow } from './view.js';

export interface Notice {
  name: string;
  text: string;
  /** The name of a story's notice that this one begins with, and that is then not posted by itself. */
  includes?: string | undefined;
}

const KIND = 'epic-notice';

export const endNoticeName = ({ request }: EpicState): string => `end-${request}`;

/** The thread's notices about the epic, oldest first. */
async function postedNotices(github: GitHub, comments: readonly Comment[], epic: string): Promise<MarkedComment[]> {
  const notices = comments.filter(({ body }) => {
    const marker = parseMarker(body);
    return marker?.kind === KIND && marker.data.epic === epic;
  });
  return ownComments(github, notices, [ACTIONS_LOGIN]);
}

/** The names of the notices that the thread has had. */
export async function toldNames(github: GitHub, comments: readonly Comment[], epic: string): Promise<Set<unknown>> {
  const posted = await postedNotices(github, comments, epic);
  return new Set(posted.flatMap(({ marker }) => [marker.data.name, marker.data.includes]));
}

/** GitHub has no way to post only if absent. So of two that were posted at once, the later is taken back. */
export async function postNotices(
  github: GitHub,
  { epic, thread }: Pick<EpicState, 'epic' | 'thread'>,
  comments: readonly Comment[],
  notices: readonly Notice[],
): Promise<void> {
  const told = await toldNames(github, comments, epic);
  const due = notices.filter(({ name }) => !told.has(name));
  for (const { text, ...names } of due)
    await postComment(github, thread, { kind: KIND, data: { epic, ...names } }, text);

  const posted = await postedNotices(github, due.length > 0 ? await listComments(github, thread) : comments, epic);
  for (const { name } of notices) {
    const [, ...doubles] = posted.filter(({ marker }) => marker.data.name === name);
    for (const { id } of doubles) await deleteComment(github, id);
  }
}

function howToAnswer({ state, rows }: RunView, { slug }: ViewRow): string {
  if (rows.filter(({ question }) => question).length <= 1) return HOW_TO_ANSWER;
  return `Reply with ${inlineCode(`/epic answer ${state.epic}/${slug} <text>`, 600)}.`;
}

/** One for each story that waits for a person. A cause that halts the whole epic is told at the end as well. */
export function storyNotices({ github }: BoardFacts, view: RunView): Notice[] {
  const { state, rows } = view;

  return state.stories.flatMap(({ slug, setback, run }) => {
    const row = rows.find((each) => each.slug === slug && each.stage === 'stuck');
    if (!row || !setback) return [];

    const story = `${storyName(row)}, in ${inlineCode(state.epic)}`;
    const lead = setback.question
      ? [`❓ **A question** from ${story}`, quotedProse(setback.question), howToAnswer(view, row)]
      : [
          `⚠️ **Stuck**: ${story}`,
          prose(setback.detail),
          `**Next**: ${prose(setback.fix ?? `Continue with ${AGAIN}.`)}`,
        ];

    const work = `Any work is saved on ${inlineCode(wipBranch({ epic: state.epic, slug }))}`;
    const log = run ? `, and [its run](${runUrl(github, run)}) has the full report` : '';
    return { name: setback.notice, text: [...lead, `${work}${log}.`].join('\n\n') };
  });
}

/** What holds up everything comes first, and then a question, since an answer is the quickest help. */
function nextAction(view: RunView): string {
  const { state, rows } = view;
  if (state.halt?.fix) return prose(state.halt.fix);

  const asking = rows.find(({ question }) => question);
  if (asking) return `Story ${inlineCode(asking.step)} has asked a question. ${howToAnswer(view, asking)}`;

  const helped = rows.filter((row) => row.nextAction && isChosen(row) && !isFinished(row));
  const first = helped.find(({ stage }) => stage === 'stuck') ?? helped[0];
  if (first?.nextAction) return `For ${storyName(first)}: ${prose(first.nextAction)}`;

  return `Run the rest of the epic with ${AGAIN}.`;
}

export interface PullOutcome {
  /** Undefined when no story has landed, or the pull request could not be opened. */
  pull: number | undefined;
  fault?: EpicycleError;
}

function pullSentence({ github }: BoardFacts, view: RunView, { pull, fault }: PullOutcome): string | undefined {
  const { target, epic } = view.state;
  if (pull) return isWhollyBuilt(view) ? `Review and merge #${pull}.` : `What has landed is in the draft #${pull}.`;
  if (!fault) return isWhollyBuilt(view) ? `${inlineCode(target)} has all of it already.` : undefined;

  const link = `[Open it yourself](${compareUrl(github, target, epicBranch(epic))})`;
  return `Its pull request was not opened. ${prose(`${fault.code}: ${fault.message}. ${fault.fix}`)} ${link}, or comment ${AGAIN} to try again.`;
}

/** `last` is the notice of a story whose stop has ended the run. One comment tells both, so that a person is called once. */
export function endNotice(facts: BoardFacts, view: RunView, outcome: PullOutcome, last?: Notice): Notice {
  const { state } = view;
  const epic = inlineCode(state.epic);
  const isBuilt = isWhollyBuilt(view) && !state.halt?.freezes;

  const figures = [view.rows.length > 0 && `${tally(view)} finished`, spending(facts, state)]
    .filter(Boolean)
    .join(', ');
  const paused =
    hasBuiltChosen(view) && !state.halt ? `The named stories of ${epic} are built` : `The epic ${epic} is paused`;
  const lead = isBuilt ? `✅ **The epic ${epic} is built**` : `⏸️ **${paused}**`;

  // A story's failure can be what halts the epic, and then its notice has told that.
  const hasHaltToTell = state.halt !== undefined && !last?.text.includes(prose(state.halt.detail));

  // A table of one story would only repeat the next action.
  const open = view.rows.filter((row) => isChosen(row) && !isFinished(row));
  const isOnlyOne = open.length === 1 && !hasHaltToTell && Boolean(last ?? open[0]?.question);
  const hasSaidWhatNext = last && !hasHaltToTell && open.filter(({ stage }) => stage === 'stuck').length === 1;

  const blocks = [
    last && `${last.text}\n\n---`,
    figures ? `${lead}: ${figures}.` : lead,
    !isBuilt && hasHaltToTell && state.halt && prose(state.halt.detail),
    !isBuilt && !hasSaidWhatNext && `**Next**: ${nextAction(view)}`,
    pullSentence(facts, view, outcome),
    state.summary?.problem && `⚠️ ${prose(state.summary.problem)}`,
    ...(isBuilt || isOnlyOne ? [] : storyTable(facts, { ...view, rows: open })),
  ];
  return { name: endNoticeName(state), includes: last?.name, text: blocks.filter(Boolean).join('\n\n') };
}

/** With no app, nothing else would tell anyone that the chain of runs may have ended here. */
export async function announceFault(
  github: GitHub,
  place: Pick<EpicState, 'epic' | 'thread'>,
  run: number,
  { code, message, fix }: EpicycleError,
): Promise<void> {
  const text = [
    `⚠️ **The epic ${inlineCode(place.epic)} may have stalled**: [a job](${runUrl(github, run)}) could not finish.`,
    prose(`${code}: ${message}\n\n${fix}`),
    `Nothing is lost, and ${AGAIN} continues the epic.`,
  ].join('\n\n');

  try {
    await postComment(github, place.thread, { kind: KIND, data: { epic: place.epic, name: `fault-${run}` } }, text);
  } catch (error) {
    if (!isGitHubError(error)) throw error;
  }
}
