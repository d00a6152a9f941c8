import * as z from 'zod';
import { lazyRecords } from '../engine/records/lazy-runs.js';
import { openPlans } from '../layouts/layouts.js';
import { explainNoPlan } from '../layouts/no-plan.js';
import { type GatedStory, gateStory } from '../plan/gate/gate.js';
import { formatPlace } from '../plan/place.js';
import { explainStanding } from '../plan/standing/wording.js';
import { type BoardStory, type EpicBoard, loadBoard } from '../plan/status-board/status-board.js';
import { decisionText, problemText, progressText, titleText, withStanding } from '../plan/status-board/wording.js';
import { type Repository, type Tool, tool } from './tool.js';

const TITLE_LENGTH = 60;

/** A model writes a step as `2` as readily as `"02"`. */
export const STORY_INPUT = {
  epic: z.string().min(1).describe("The epic's name, as status lists it"),
  story: z.union([z.string().min(1), z.int().min(0)]).describe("The story's step, such as 02, or its file's name"),
};

export function gated({ files, config, env }: Repository, epic: string, story: string | number): Promise<GatedStory> {
  const records = lazyRecords(files.root, env);
  return gateStory(openPlans(files, config, records), { epic, story: String(story), runs: records.runs });
}

function storyLine({ story, result, place }: BoardStory): string {
  const status = withStanding(result.status, result.standing);
  return `${result.step} ${titleText(story, TITLE_LENGTH)} | ${status} | ${decisionText(result)} | ${formatPlace(place)}`;
}

function epicLines(board: EpicBoard, showsDone: boolean): string {
  const stories = board.stories.filter(({ result }) => showsDone || result.decision !== 'done');
  return [`${board.epic.name}: ${progressText(board)}`, ...stories.map(storyLine)].join('\n');
}

export const statusTool: Tool = tool({
  name: 'status',
  description:
    "List this repository's epics and stories, each with its status and whether an agent may work on it now. " +
    'Stories that are done are listed only when an epic is named.',
  input: z.strictObject({ epic: z.string().min(1).optional().describe('Only this epic') }),

  async call({ epic }, repository) {
    const { files, config, env } = repository;
    const records = lazyRecords(files.root, env);
    const { epics, problems } = await loadBoard(openPlans(files, config, records), epic, { runs: records.runs });

    const blocks = [...epics.map((board) => epicLines(board, epic !== undefined)), ...problems.map(problemText)];
    return blocks.length > 0 ? blocks.join('\n\n') : explainNoPlan(files, config);
  },
});

export const gateTool: Tool = tool({
  name: 'gate',
  description:
    'Say whether an agent may work on a story now, and with which pass: claim, resume or review. If not, say why.',
  input: z.strictObject(STORY_INPUT),

  async call({ epic, story }, repository) {
    const { result, place, standing, drift } = await gated(repository, epic, story);

    return [
      `${decisionText(result)} (${formatPlace(place)})`,
      `Story: ${result.epic} ${result.step} (${result.spec})`,
      `Status: ${result.status}`,
      ...(standing ? [`Standing: ${standing.name}: ${explainStanding(standing)}`] : []),
      ...drift.map((item) => `Drift: ${item.message} (${formatPlace(item)})`),
      `Next: ${result.nextAction}`,
    ].join('\n');
  },
});
