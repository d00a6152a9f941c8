import { join } from 'node:path';
import { execa } from 'execa';
import { PROJECT } from '../support/built.js';
import { cleanEnv } from '../support/environment.js';
import { installPinned } from '../support/install-pinned.js';
import { workspace } from '../support/workspace.js';

const OFFLINE = { OPENSPEC_TELEMETRY: '0', DO_NOT_TRACK: '1', OPENSPEC_NO_UPDATE_CHECK: '1', CI: 'true' };

/** The pinned tool, to run in `root` with a fresh HOME and no telemetry. A run that fails throws, unless `reject` is false. */
export async function oracle(tool: 'openspec' | 'backlog', root: string) {
  const bin = await installPinned(join(PROJECT, 'test/oracles'), ['--ignore-scripts']);
  const env = cleanEnv({ HOME: workspace().root, ...OFFLINE });

  const run = (args: string[], options: { reject?: boolean } = {}) =>
    execa(join(bin, tool), args, { cwd: root, env, extendEnv: false, stdin: 'ignore', ...options });

  return {
    command: join(bin, tool),
    run,
    json: async (...args: string[]) => JSON.parse((await run([...args, '--json'])).stdout),
  };
}
