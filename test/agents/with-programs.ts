import { chmodSync } from 'node:fs';
import { delimiter } from 'node:path';
import { selectAgent } from '../../src/agents/select-agent.js';
import { cleanEnv, toolsPath } from '../support/environment.js';
import { workspace } from '../support/workspace.js';

/** A workspace whose PATH holds shell scripts that stand in for the named programs. */
export function withPrograms(programs = {}) {
  const space = workspace();
  for (const [name, script] of Object.entries(programs)) {
    space.write({ [`bin/${name}`]: `#!/bin/sh\n${script}\n` });
    chmodSync(space.path(`bin/${name}`), 0o755);
  }
  const env = cleanEnv({ PATH: [space.path('bin'), toolsPath()].join(delimiter), HOME: space.root });
  const open = (choice, options = {}) =>
    selectAgent([choice], env).open({ pass: 'claim', cwd: space.root, ...options });
  return { ...space, env, open };
}
