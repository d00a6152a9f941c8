import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { buildBundles, projectRoot } from './build-bundles.mjs';

await buildBundles(join(projectRoot, 'dist'));
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json'], {
  cwd: projectRoot,
  stdio: 'inherit',
});
