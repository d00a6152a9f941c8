import { posix } from 'node:path';
import exampleEpic from '../../templates/example/epic.md?raw';
import exampleTracker from '../../templates/example/MASTER.md?raw';
import exampleStory from '../../templates/example/story.md?raw';
import skillReference from '../../templates/skills/epicycle-handoff/reference.md?raw';
import skill from '../../templates/skills/epicycle-handoff/SKILL.md?raw';
import { knownAgent } from '../agents/known-agents.js';
import { EXAMPLE_FOLDERS } from '../layouts/choose.js';
import { actionCopy } from './action-copy.js';
import { renderProjectSetup } from './project-setup.js';
import { PROJECT_SETUP_PATH, type Setup } from './setup.js';
import { workflowPath, workflowsFor } from './workflows.js';

/** The workflows, the project's set-up, the skill and the Action's copy, by path. */
export function wantedFiles(setup: Setup): Record<string, string> {
  const { skillsFolder } = knownAgent(setup.agent);
  const workflows = workflowsFor(setup).map((workflow) => [workflowPath(workflow, setup), workflow.render(setup)]);
  return {
    ...Object.fromEntries(workflows),
    [PROJECT_SETUP_PATH]: renderProjectSetup(setup),
    [`${skillsFolder}/epicycle-handoff/SKILL.md`]: skill,
    [`${skillsFolder}/epicycle-handoff/reference.md`]: skillReference,
    ...(setup.actionRef ? {} : actionCopy()),
  };
}

export function exampleFiles({ epicsDir, trackersDir }: Setup): Record<string, string> {
  return {
    [posix.join(epicsDir, EXAMPLE_FOLDERS.epic, 'epic-0000.md')]: exampleEpic,
    [posix.join(trackersDir, EXAMPLE_FOLDERS.tracker, 'MASTER.md')]: exampleTracker,
    [posix.join(trackersDir, EXAMPLE_FOLDERS.tracker, 'story-01-testing-page.md')]: exampleStory,
  };
}
