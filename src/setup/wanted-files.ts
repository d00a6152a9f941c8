import { posix } from 'node:path';
import exampleEpic from '../../templates/example/epic.md?raw';
import exampleTracker from '../../templates/example/MASTER.md?raw';
import exampleStory from '../../templates/example/story.md?raw';
import configTemplate from '../../templates/setup/epicycle.yml?raw';
import zizmorTemplate from '../../templates/setup/zizmor.yml?raw';
import skillReference from '../../templates/skills/epicycle-handoff/reference.md?raw';
import skill from '../../templates/skills/epicycle-handoff/SKILL.md?raw';
import { namedAgent } from '../agents/select-agent.js';
import { type AgentName, CONFIG_PATH } from '../base/config.js';
import { actionCopy } from './action-copy.js';
import { type Setup, WORKFLOWS_FOLDER } from './setup.js';
import { fillTemplate } from './template.js';
import { workflowsFor } from './workflows.js';

/** Where each agent looks for a repository's skills. */
const SKILL_FOLDERS: Record<AgentName, string> = { claude: '.claude/skills', codex: '.agents/skills' };

function config(setup: Setup): string {
  return fillTemplate(configTemplate, {
    EPICS_DIR: setup.epicsDir,
    OUT_DIR: setup.outDir,
    TRACKERS_DIR: setup.trackersDir,
    AGENT: setup.agent,
    VERIFY: setup.verify,
    verify: setup.verify,
    reportsCost: namedAgent(setup.agent, {}).reportsCost,
  });
}

function linterConfig({ actionRef }: Setup): string {
  const repository = actionRef?.split(/[/@]/, 2).join('/');
  return fillTemplate(zizmorTemplate, { published: repository, ACTION_PATTERN: `${repository}/*` });
}

/** Everything that `init` keeps current, by path. */
export function wantedFiles(setup: Setup): Record<string, string> {
  const workflows = workflowsFor(setup).map(({ file, render }) => [`${WORKFLOWS_FOLDER}/${file}`, render(setup)]);
  return {
    [CONFIG_PATH]: config(setup),
    ...Object.fromEntries(workflows),
    '.github/zizmor.yml': linterConfig(setup),
    [`${SKILL_FOLDERS[setup.agent]}/epicycle-handoff/SKILL.md`]: skill,
    [`${SKILL_FOLDERS[setup.agent]}/epicycle-handoff/reference.md`]: skillReference,
    ...(setup.actionRef ? {} : actionCopy()),
  };
}

export function exampleFiles({ epicsDir, trackersDir }: Setup): Record<string, string> {
  return {
    [posix.join(epicsDir, 'epic-0000-example/epic-0000.md')]: exampleEpic,
    [posix.join(trackersDir, 'example/MASTER.md')]: exampleTracker,
    [posix.join(trackersDir, 'example/story-01-testing-page.md')]: exampleStory,
  };
}
