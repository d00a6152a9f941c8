// One feature, whose stories are its phases in file order.

import { posix } from 'node:path';
import type { Files } from '../../base/files.js';
import type { MarkdownDocument } from '../../markdown/document.js';
import { type Problem, problemOfDrift } from '../../plan/problem.js';
import { progressOf, readBoxes } from '../boxes/boxes.js';
import { existingPaths, filesIn, hiddenTasks, readPlanFile, titleOf } from '../boxes/plan-files.js';
import { after, storyWithoutTasks } from '../boxes/steps.js';
import type { ToolEpic, ToolStory } from '../reader.js';
import { refuseOver } from '../size-limits.js';
import { phaseContract } from './phase-contract.js';
import { readPhases, taskIdOf, uncountedWork } from './phases.js';

/** What spec-kit writes. A feature outside `specs/` may share its folder with code, which must not count as plan. */
const OWN_FILES = ['spec.md', 'plan.md', 'tasks.md', 'research.md', 'data-model.md', 'quickstart.md', 'checklists'];

/** An open box in a checklist makes spec-kit's own implement command stop and ask. */
async function openChecklist(files: Files, folder: string): Promise<ToolStory['unplanned']> {
  const names = await filesIn(files, `${folder}/checklists`);

  for (const name of names.filter((each) => each.endsWith('.md'))) {
    const file = `${folder}/checklists/${name}`;
    const checklist = await readPlanFile(files, file);
    const open = checklist && readBoxes(checklist).find(({ mark }) => mark === ' ');
    if (!open) continue;

    const advice = `${file} has open items. Settle them, with /speckit.clarify if need be, and tick them.`;
    return { advice, place: { file, line: open.line } };
  }

  return undefined;
}

async function phaseStories(files: Files, folder: string, document: MarkdownDocument): Promise<ToolStory[]> {
  const phases = readPhases(document);
  refuseOver('stories in one task list', phases.length, document.path);

  const unplanned = phases.length === 0 ? undefined : await openChecklist(files, folder);

  return phases.map((phase, index) => ({
    step: phase.step,
    slug: `phase-${phase.step}`,
    title: phase.title,
    place: { file: document.path, line: phase.start },
    depends: after(phases[index - 1]?.step),
    ...progressOf(phase.tasks, phase.boxes),
    unplanned,
    contract: () => phaseContract(files, document, phase),
  }));
}

async function placeholder(files: Files, folder: string, title: string): Promise<ToolStory> {
  const [file = `${folder}/spec.md`] = await existingPaths(files, folder, ['tasks.md', 'plan.md']);

  let advice = 'The feature has no plan and no tasks. Run /speckit.plan, and then /speckit.tasks.';
  if (file.endsWith('plan.md')) advice = 'The feature has no tasks. Run /speckit.tasks.';
  if (file.endsWith('tasks.md')) advice = 'No line of tasks.md is a task such as `- [ ] T001 …`. Run /speckit.tasks.';

  return storyWithoutTasks({ slug: 'phase-1', title, place: { file, line: 1 }, advice });
}

function problemsOf(document: MarkdownDocument): Problem[] {
  const message = 'This open box is not counted, because it does not begin with a task id such as T001';
  const uncounted = uncountedWork(document).map(({ line }) => problemOfDrift({ message, file: document.path, line }));

  return [...hiddenTasks(document, (box) => taskIdOf(box) !== undefined), ...uncounted];
}

export async function readFeature(files: Files, folder: string, isInHome: boolean): Promise<ToolEpic> {
  const document = await readPlanFile(files, `${folder}/tasks.md`);
  const title = titleOf(document, /^(?:implementation )?tasks\s*(?:[:–—-]|$)/i) ?? posix.basename(folder);
  const stories = document ? await phaseStories(files, folder, document) : [];

  return {
    title,
    stories: stories.length > 0 ? stories : [await placeholder(files, folder, title)],
    planPaths: isInHome ? [folder] : OWN_FILES.map((name) => `${folder}/${name}`),
    problems: document ? problemsOf(document) : [],
    reasons: () => existingPaths(files, folder, ['spec.md', 'research.md', 'plan.md']),
  };
}
