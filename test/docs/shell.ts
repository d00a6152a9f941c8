import { chmodSync, cpSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { CLI, PROJECT } from '../support/built.js';
import { cleanEnv, toolsPath } from '../support/environment.js';
import { repository, workspace } from '../support/workspace.js';

/** The workspace, with a `shell` that runs a line in it as a reader would, with `epicycle` on `PATH`. */
export function withShell(space) {
  const home = workspace({ 'bin/epicycle': `#!/bin/sh\nexec node '${CLI}' "$@"\n`, 'Desktop/.keep': '' });
  chmodSync(home.path('bin/epicycle'), 0o755);
  const env = cleanEnv({ HOME: home.root, PATH: `${home.path('bin')}${delimiter}${toolsPath()}` });

  const shell = (line) =>
    execa('bash', ['-o', 'pipefail', '-c', line], {
      cwd: space.root,
      env,
      extendEnv: false,
      reject: false,
      all: true,
      stdin: 'ignore',
    });
  return { ...space, shell };
}

export function bookshop() {
  const space = repository({ 'chat.txt': 'User: export the invoices as CSV.' });
  cpSync(join(PROJECT, 'examples/bookshop'), space.root, { recursive: true });
  return withShell(space);
}
