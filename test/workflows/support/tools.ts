import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { findCommand } from '../../../src/process/find-command.js';
import { PROJECT_SETUP_PATH } from '../../../src/setup/setup.js';
import { cleanEnv } from '../../support/environment.js';

/** The tool's path. Without it the layer fails: a skipped check would look like a passed one. */
export function requireTool(name: 'act' | 'actionlint' | 'zizmor') {
  const path = findCommand(name, process.env)?.[0];
  if (path) return path;
  throw new Error(
    `${name} is not on PATH. Install it, for example with \`micromamba install -c conda-forge ${name}\`.`,
  );
}

/** Runs both linters on a repository's workflows and its set-up. Each value is empty, or that linter's complaints. */
export async function lintWorkflows(root: string) {
  const lint = async (tool: 'actionlint' | 'zizmor', args: string[]) => {
    const options = { cwd: root, env: cleanEnv(), extendEnv: false, reject: false, all: true };
    const { exitCode, all } = await execa(requireTool(tool), args, options);
    return exitCode === 0 ? '' : `exit ${exitCode}\n${all}`;
  };
  const audited = ['.github/workflows', PROJECT_SETUP_PATH].filter((path) => existsSync(join(root, path)));
  return {
    actionlint: await lint('actionlint', []),
    zizmor: await lint('zizmor', ['--offline', '--strict-collection', '--quiet', ...audited]),
  };
}
