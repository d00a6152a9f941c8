// Does all that is due in an epic's run, one move at a time, until it must wait for a workflow run or for a person.
import { isFileFault } from '../../base/errors.js';
import { countOpen, type Limits, type Moves, schedule } from '../../epic/schedule/scheduler.js';
import { setbackFromError } from '../../epic/setback.js';
import { type EpicStory, isEpicBuilt } from '../../epic/survey.js';
import { epicBranch } from '../../plan/story-names.js';
import { type Proposal, proposeBase, proposeStory, proposeSummary, type TurnOnBranch } from './candidates.js';
import { branchGone } from './setbacks.js';
import { candidateRef, land } from './settle-check.js';
import type { Site, Turn } from './site.js';
import { startStory } from './start-story.js';
import { type EpicState, openTickets, progressOf, withHalt, withProgress } from './state.js';
import { type RunSurvey, withStages } from './survey-run.js';
import { issueTicket, refusalOfTickets } from './tickets.js';

export interface Mover {
  site: Site;
  /** How many of this epic's stories may have an agent at once. */
  parallel: number;
  survey(state: EpicState, commit: string): Promise<RunSurvey>;
}

/** Makes one move. Undefined when that move must wait. */
type Move = () => Promise<Turn | undefined>;

/** Has the proposed commit tested. With no verify command it lands at once. */
async function offer(site: Site, turn: Turn, proposal: Proposal): Promise<Turn> {
  if ('turn' in proposal) return proposal.turn;

  const { candidate } = proposal;
  if (site.verify === undefined) return land(site, turn, candidate);

  const { state, ticket } = issueTicket(site, turn.state, candidate.commit);
  const keep = { commit: candidate.commit, ref: candidateRef(state.epic), force: true };
  const pushes = candidate.subject.kind === 'branch' ? turn.pushes : [...turn.pushes, keep];
  return { ...turn, pushes, state: { ...state, check: { ...ticket, ...candidate } } };
}

function testTip(site: Site, turn: TurnOnBranch): Move {
  const { tip } = turn;
  return () => offer(site, turn, { candidate: { commit: tip, onto: tip, subject: { kind: 'branch' } } });
}

/** The moves that come when no story can go any further: the summary, and a test of a tip that a person has moved. */
function closingMoves(site: Site, turn: TurnOnBranch, survey: RunSurvey, isTipTested: boolean): Move[] {
  const { state, tip } = turn;
  if (isEpicBuilt(survey.positions) && state.summary?.tip !== tip) {
    return [async () => offer(site, turn, await proposeSummary(site, turn, survey))];
  }

  const hasWork = !state.taken.some(({ commit }) => commit === tip);
  return hasWork && !isTipTested ? [testTip(site, turn)] : [];
}

/** The moves that are due for the stories, the most urgent first. */
function storyMoves({ site, parallel }: Mover, turn: TurnOnBranch, survey: RunSurvey): Move[] {
  const { state, tip } = turn;
  const { graph, positions } = survey;
  const stages = new Map([...positions].map(([key, { stage }]) => [key, stage]));
  const scheduled = (isBranchFailing: Limits['isBranchFailing']): Moves<EpicStory> =>
    schedule(graph, stages, { parallel, isBranchFailing, isHalted: state.halt !== undefined });

  // Until the tip has passed, one story runs at a time. It is tested only if that would let more start.
  const isTipTested = site.verify === undefined || state.tested?.commit === tip;
  const isTipSound = site.verify === undefined || (isTipTested && state.tested?.passed === true);
  const { start, land: approved, isOver } = scheduled(!isTipSound);
  const isWorthTesting = !isTipTested && scheduled(false).start.length > start.length;

  const seats = Math.min(parallel, countOpen(positions));
  const moves: Move[] = start.map((story) => () => startStory(site, turn, { survey, story, seats }));
  if (state.check) return moves;

  const progress = approved && progressOf(state, approved.slug);
  if (approved && progress)
    moves.unshift(async () => offer(site, turn, await proposeStory(site, turn, approved, progress)));
  if (isWorthTesting) moves.push(testTip(site, turn));

  return isOver ? closingMoves(site, turn, survey, isTipTested) : moves;
}

/** A story that a person has removed from the plan, or has finished, must not keep a question open. */
function forgettingMoves(turn: Turn, { positions }: RunSurvey): Move[] {
  const isGone = (slug: string): boolean => (positions.get(slug)?.stage ?? 'done') === 'done';

  return turn.state.stories
    .filter(({ slug, setback }) => setback && isGone(slug))
    .map((story) => async () => {
      const state = withProgress(turn.state, { ...story, stage: 'queued', setback: undefined });
      return { ...turn, state };
    });
}

async function dueMoves(mover: Mover, turn: Turn): Promise<Move[]> {
  const { site } = mover;
  const { state, tip } = turn;
  const halting = (halt: NonNullable<EpicState['halt']>): Move[] => [
    async () => ({ ...turn, state: withHalt(state, halt) }),
  ];
  if (state.halt?.freezes) return [];

  // A corrected plan must reach the branch before any more stories start.
  const [source] = state.sources;
  if (source) return state.check ? [] : [async () => offer(site, turn, await proposeBase(site, turn, source))];
  if (!tip) return halting(branchGone(epicBranch(state.epic)));

  try {
    const survey = withStages(await mover.survey(state, tip), state);
    return [...forgettingMoves(turn, survey), ...storyMoves(mover, { ...turn, tip }, survey)];
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return halting({ ...setbackFromError(error), freezes: true });
  }
}

async function nextMove(mover: Mover, turn: Turn): Promise<Turn | undefined> {
  const moves = await dueMoves(mover, turn);
  const refusal = moves.length > 0 && refusalOfTickets(mover.site, turn.state);
  if (refusal) return { ...turn, state: withHalt(turn.state, refusal) };

  for (const move of moves) {
    const next = await move();
    if (next) return next;
  }
  return undefined;
}

export async function makeMoves(mover: Mover, first: Turn): Promise<Turn> {
  let turn = first;
  for (let next = await nextMove(mover, turn); next; next = await nextMove(mover, turn)) turn = next;

  return { ...turn, state: { ...turn.state, isOver: openTickets(turn.state).length === 0 } };
}
