// One spec, whose stories are its top-level tasks in file order.
import { posix } from 'node:path';
import type { Files } from '../../base/files.js';
import { count } from '../../base/text.js';
import type { MarkdownDocument } from '../../markdown/document.js';
import { type Problem, problemOfDrift } from '../../plan/problem.js';
import { progressOf } from '../boxes/boxes.js';
import { existingPaths, hiddenTasks, readPlanFile, titleOf } from '../boxes/plan-files.js';
import { asSettings, readToolSettings } from '../boxes/settings.js';
import { after, stepGiver, storyWithoutTasks } from '../boxes/steps.js';
import type { ToolEpic, ToolStory } from '../reader.js';
import { refuseOver } from '../size-limits.js';
import { taskContract } from './task-contract.js';
import { readTaskTree, type Task, type TopLevelTask } from './task-tree.js';

/** `Checkpoint - Ensure all tests pass` and `Final checkpoint` only verify. `Checkpoint storage` builds something. */
const CHECKPOINT_FORMS = [
  /^(?:(?:final|last|intermediate|phase \d+) )?checkpoint(?: \d+)?\s*(?:$|[:(,.–—]|- )/i,
  /^(?:\S+ ){0,3}checkpoint[\s:–—-]+(?:ensure|verify|make sure|confirm)\b/i,
];

/** The documents that cc-sdd has a person approve, in its order. */
const APPROVED_DOCUMENTS = ['requirements', 'design', 'tasks'];

const isOptional = ({ tasks }: TopLevelTask): boolean => tasks.every((task) => task.isOptional);

function withCheckpointsFolded(tops: readonly TopLevelTask[]): TopLevelTask[] {
  const stories: TopLevelTask[] = [];
  let lastRequired: TopLevelTask | undefined;

  for (const top of tops) {
    if (lastRequired && CHECKPOINT_FORMS.some((form) => form.test(top.title))) {
      for (const task of top.tasks) lastRequired.tasks.push(task);
      continue;
    }

    stories.push(top);
    if (!isOptional(top)) lastRequired = top;
  }

  return stories;
}

/** A story that is optional as a whole requires nothing, so it is measured by all of its boxes. */
function requiredTasks(top: TopLevelTask): Task[] {
  return isOptional(top) ? top.tasks : top.tasks.filter((task) => !task.isOptional && !task.hasRequiredChild);
}

async function missingApproval(files: Files, folder: string): Promise<ToolStory['unplanned']> {
  const file = `${folder}/spec.json`;
  const approvals = asSettings((await readToolSettings(files, file))?.approvals);

  for (const name of APPROVED_DOCUMENTS) {
    if (approvals[name] === undefined || asSettings(approvals[name]).approved === true) continue;

    const advice = `${name}.md is not approved. Review it, and approve it in cc-sdd, which sets \`approvals.${name}.approved\` in ${file}.`;
    return { advice, place: { file, line: 1 } };
  }

  return undefined;
}

function strayProblems(file: string, strays: readonly Task[]): Problem[] {
  if (!strays[0]) return [];

  const message = `No story counts ${count(strays.length, 'box', 'boxes')} without a number, outside any numbered task`;
  return [problemOfDrift({ message, file, line: strays[0].line })];
}

async function readStories(files: Files, document: MarkdownDocument): Promise<Pick<ToolEpic, 'stories' | 'problems'>> {
  const folder = posix.dirname(document.path);
  const { tops, strays } = readTaskTree(document);
  refuseOver('stories in one task list', tops.length, document.path);

  const unplanned = await missingApproval(files, folder);

  const giveStep = stepGiver();
  const stories: ToolStory[] = [];
  let lastRequiredStep: string | undefined;

  for (const top of withCheckpointsFolded(tops)) {
    const step = giveStep(top.number.toLowerCase());
    const required = requiredTasks(top);

    stories.push({
      step,
      slug: `task-${step}`,
      title: isOptional(top) ? `${top.title} (optional)` : top.title,
      place: { file: document.path, line: top.line },
      depends: after(lastRequiredStep),
      ...progressOf(required, top.tasks),
      isOptional: isOptional(top),
      unplanned,
      contract: () => taskContract(files, { document, tasks: top.tasks, required }),
    });
    if (!isOptional(top)) lastRequiredStep = step;
  }

  return { stories, problems: [...hiddenTasks(document, () => true), ...strayProblems(document.path, strays)] };
}

async function placeholder(files: Files, folder: string, title: string): Promise<ToolStory> {
  const names = ['tasks.md', 'design.md', 'requirements.md', 'bugfix.md'];
  const [file = `${folder}/spec.json`] = await existingPaths(files, folder, names);

  const advice = "The spec has no tasks. Take it on to its task list in Kiro, or with cc-sdd's spec-tasks.";
  return storyWithoutTasks({ slug: 'task-1', title, place: { file, line: 1 }, advice });
}

export async function readSpec(files: Files, folder: string): Promise<ToolEpic> {
  const document = await readPlanFile(files, `${folder}/tasks.md`);
  const label = /^(?:implementation (?:plan|tasks)|tasks)\s*(?:[:–—-]|$)/i;
  const title = titleOf(document, label) ?? posix.basename(folder);

  const { stories, problems } = document ? await readStories(files, document) : { stories: [], problems: [] };

  return {
    title,
    stories: stories.length > 0 ? stories : [await placeholder(files, folder, title)],
    planPaths: [folder],
    problems,
    reasons: () => existingPaths(files, folder, ['requirements.md', 'bugfix.md', 'design.md', 'research.md']),
  };
}
