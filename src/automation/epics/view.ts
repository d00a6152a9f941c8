// How far an epic's run is, as data for the board, the notices and the pull request.
import { isFileFault } from '../../base/errors.js';
import { type Landing, readLandings } from '../../epic/landing/landings.js';
import { isChosen, isFinished, type StoryRow, storyRows } from '../../epic/report/report.js';
import type { Stage } from '../../epic/schedule/scheduler.js';
import { DROPPED, type Survey } from '../../epic/survey.js';
import type { Mover } from './moves.js';
import type { Turn } from './site.js';
import { type EpicState, progressOf } from './state.js';
import { type RunSurvey, withStages } from './survey-run.js';

export interface ViewRow extends StoryRow {
  slug: string;
  stage: Stage;
}

export interface RunView {
  state: EpicState;
  /** In the epic's order. There are none when the plan cannot be read. */
  rows: ViewRow[];
}

export interface BranchView extends RunView {
  tip: string | undefined;
  survey: RunSurvey | undefined;
  landings: ReadonlyMap<string, Landing>;
}

export function viewOf(state: EpicState, survey: Survey, landings: BranchView['landings'] = new Map()): RunView {
  const { stories, positions } = withStages(survey, state);

  for (const { key, slug } of stories) {
    const commit = landings.get(slug)?.commit;
    if (commit && positions.get(key)?.stage === 'done') positions.set(key, { stage: 'landed', commit });
  }

  const rows = storyRows({ ...survey, positions }, state.halt, ({ slug }) => progressOf(state, slug)?.cost);
  const withStage = (row: StoryRow, place: number): ViewRow => {
    const { key = '', slug = '' } = stories[place] ?? {};
    return { ...row, slug, stage: positions.get(key)?.stage ?? 'queued' };
  };
  return { state, rows: rows.map(withStage) };
}

export async function viewBranch(
  { site, survey: read }: Pick<Mover, 'site' | 'survey'>,
  turn: Turn,
): Promise<BranchView> {
  const { remote, trees, defaultBranch, defaultTip } = site;
  const { state, tip } = turn;
  const blank = { state, tip, rows: [], survey: undefined, landings: new Map() };
  if (!tip) return blank;

  const base = state.target === defaultBranch ? defaultTip : ((await remote.fetchBranch(state.target)) ?? defaultTip);
  const landings = await readLandings({ root: remote.repo, prefix: trees.prefix }, { epic: state.epic, base, tip });

  try {
    const survey = await read(state, tip);
    return { ...viewOf(state, survey, landings), tip, survey, landings };
  } catch (error) {
    // The run has halted on this same fault, and says so.
    if (isFileFault(error)) return { ...blank, landings };
    throw error;
  }
}

/** The stories that count. One that was dropped from the plan is neither finished nor missing. */
export function countedRows({ rows }: RunView): ViewRow[] {
  return rows.filter(({ reason }) => reason !== DROPPED.reason);
}

export function isWhollyBuilt(view: RunView): boolean {
  return view.rows.length > 0 && countedRows(view).every(isFinished);
}

/** Whether every story that the command named has landed. */
export function hasBuiltChosen({ rows }: RunView): boolean {
  return rows.length > 0 && rows.filter(isChosen).every(isFinished);
}
