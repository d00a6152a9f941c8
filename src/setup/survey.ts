import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { knownAgent } from '../agents/known-agents.js';
import { installedAgents } from '../agents/select-agent.js';
import { AGENT_NAMES } from '../agents/table.js';
import { type AgentName, type Config, loadConfig, withDefaults } from '../base/config.js';
import type { DiskFiles } from '../base/disk-files.js';
import { usageError } from '../base/errors.js';
import { joinInside, toRootRelative } from '../base/paths.js';
import { tryGit } from '../git/run-git.js';
import { findFolders } from './find-folders.js';
import { findInstall } from './find-install.js';
import { findLayouts } from './find-layouts.js';
import { findVerify } from './find-verify.js';
import type { InitRecord } from './init-record.js';
import type { Setup } from './setup.js';

/** The operator's flags. Each overrides what would be found. */
export interface SetupChoices {
  epicsDir?: string;
  outDir?: string;
  trackersDir?: string;
  verify?: string;
  agent?: string;
  bot?: boolean;
  /** The example is added, which is a tracker. */
  example?: boolean;
  /** False asks for the copied Action again. */
  actionRef?: string | false;
}

/** GitHub reads workflows nowhere else. */
export function isRepositoryTop(root: string): boolean {
  return existsSync(join(root, '.git'));
}

async function findDefaultBranch(root: string): Promise<string> {
  const ask = async (...args: string[]): Promise<string> => {
    const result = await tryGit(root, args).catch(() => undefined);
    return result?.exitCode === 0 ? result.stdout.toString().trim() : '';
  };
  const usual = ['main', 'master', 'trunk'].flatMap((name) => [`refs/heads/${name}`, `refs/remotes/origin/${name}`]);
  const ref =
    (await ask('symbolic-ref', 'refs/remotes/origin/HEAD')) ||
    (await ask('for-each-ref', '--count=1', '--format=%(refname)', ...usual)) ||
    (await ask('symbolic-ref', 'HEAD'));
  return ref.replace(/^refs\/(heads|remotes\/origin)\//, '') || 'main';
}

/** Unless one is named, it is an agent that the workflows can run too. */
function chooseAgent(choice: string | undefined, config: Config, env: NodeJS.ProcessEnv): AgentName {
  const usable = [...installedAgents(env), ...AGENT_NAMES].find((name) => knownAgent(name).can.ignoreCheckout);
  return knownAgent(choice ?? config.converge.agent ?? usable ?? '').name;
}

function checkActionRef(ref: string | undefined): string | undefined {
  if (ref === undefined || /^\w[\w.-]*(\/[\w.-]+)+@[\w./+-]+$/.test(ref)) return ref;
  throw usageError(`${JSON.stringify(ref)} does not name an Action`, 'Write --action-ref as owner/repo@ref.');
}

/** Reads the repository. A flag wins, then what the config or the last `init` says, then what is found. */
export async function survey(
  files: DiskFiles,
  record: InitRecord,
  choices: SetupChoices,
  env: NodeJS.ProcessEnv,
): Promise<Setup> {
  const config = await loadConfig(files);
  const found = await findFolders(files);
  const folder = (key: 'epics-dir' | 'out-dir' | 'trackers-dir', flag?: string, candidates: string[] = []): string => {
    if (flag !== undefined) return joinInside('.', toRootRelative(files.root, flag));
    const settled = config[key] !== withDefaults()[key] || candidates.includes(config[key]);
    return settled ? config[key] : (candidates[0] ?? config[key]);
  };

  const epicsDir = folder('epics-dir', choices.epicsDir, found.epics);
  const trackersDir = folder('trackers-dir', choices.trackersDir, found.trackers);
  const layouts = config.layouts ?? (await findLayouts(files, { 'epics-dir': epicsDir, 'trackers-dir': trackersDir }));
  const needsTracker = choices.example && !layouts.includes('tracker');

  return {
    epicsDir,
    outDir: folder('out-dir', choices.outDir),
    trackersDir,
    layouts: needsTracker ? ['tracker', ...layouts] : layouts,
    verify: choices.verify?.trim() || (config.converge.verify ?? (await findVerify(files))),
    install: await findInstall(files),
    agent: chooseAgent(choices.agent, config, env),
    defaultBranch: await findDefaultBranch(files.root),
    bot: choices.bot ?? record.bot,
    actionRef: choices.actionRef === false ? undefined : checkActionRef(choices.actionRef ?? record.actionRef),
    config,
  };
}
