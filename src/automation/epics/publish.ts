// Makes the thread and the pull request show the state. What is there already is left alone.
import { type Comment, editComment, listComments, ownComments, postComment } from '../../github/comments.js';
import { unlessHidden } from '../../github/errors.js';
import { parseMarker, withoutMarker } from '../../github/markers.js';
import { ACTIONS_LOGIN } from '../../github/people.js';
import { markerOf } from '../runs/thread-markers.js';
import { type BoardFacts, boardText } from './board.js';
import { keepEpicPull } from './epic-pull.js';
import type { Mover } from './moves.js';
import { endNotice, endNoticeName, postNotices, storyNotices, toldNames } from './notices.js';
import type { Site, Turn } from './site.js';
import type { EpicState } from './state.js';
import { viewBranch } from './view.js';

/** The board that the command posted, perhaps as the app. Where that is gone or cannot be edited, a job posts its own. */
async function findBoard(
  { github }: Site,
  state: EpicState,
  comments: readonly Comment[],
): Promise<Comment | undefined> {
  const later = comments.filter(({ id, body }) => {
    const marker = parseMarker(body);
    return id > state.board && marker?.kind === 'epic' && marker.data.epic === state.epic;
  });

  const replacement = (await ownComments(github, later, [ACTIONS_LOGIN])).find(({ marker }) => marker.data.replaces);
  return replacement ?? comments.find(({ id }) => id === state.board);
}

/** Returns whether it wrote anything. */
async function showBoard(site: Site, state: EpicState, comments: readonly Comment[], text: string): Promise<boolean> {
  const { github } = site;
  const board = await findBoard(site, state, comments);
  if (board && withoutMarker(board.body).replaceAll('\r\n', '\n').trimEnd() === text) return false;

  const marker = markerOf('epic', { epic: state.epic, request: state.request });
  const edited = board && (await unlessHidden(editComment(github, board.id, parseMarker(board.body) ?? marker, text)));
  if (!edited)
    await postComment(github, state.thread, { ...marker, data: { ...marker.data, replaces: state.board } }, text);
  return true;
}

/** Returns whether it changed the board. The notice of the end comes last, so it shows that all the rest is done. */
export async function publish(job: Pick<Mover, 'site' | 'survey'>, turn: Turn): Promise<boolean> {
  const { site } = job;
  const { github, config } = site;
  const { state } = turn;

  const comments = await listComments(github, state.thread);
  const told = await toldNames(github, comments, state.epic);
  const isTold = told.has(endNoticeName(state));
  const view = await viewBranch(job, turn);
  const pull = state.isOver ? await keepEpicPull(site, view, { isTold }) : undefined;

  const facts: BoardFacts = { github, workflow: config.converge.workflow, maxCost: config.run['max-cost'], ...pull };
  const hasEdited = await showBoard(site, state, comments, boardText(facts, view));

  const ofStories = storyNotices(facts, view);
  const last = pull && !isTold ? ofStories.findLast(({ name }) => !told.has(name)) : undefined;
  const end = pull ? [endNotice(facts, view, pull, last)] : [];
  await postNotices(github, state, comments, [...ofStories.filter((notice) => notice !== last), ...end]);
  return hasEdited;
}
