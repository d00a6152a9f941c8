import { build } from 'esbuild';
import { execa } from 'execa';
import { PROJECT } from '../support/built.js';
import { cleanEnv } from '../support/environment.js';

/** Runs `source`, which may import from `./src`, as a process of its own in the workspace. */
export async function runBundled(source: string, space, { env = {}, nodeFlags = [] } = {}) {
  const outfile = space.path('main.mjs');
  const stdin = { contents: source, resolveDir: PROJECT };
  await build({ stdin, outfile, bundle: true, platform: 'node', format: 'esm' });
  const options = { cwd: space.root, env: cleanEnv(env), extendEnv: false, reject: false };
  return { child: execa(process.execPath, [...nodeFlags, outfile], options) };
}
