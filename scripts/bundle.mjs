// Rebuilds dist/: the bundles, the licences of what they hold, and the library's types.
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeAgentNames } from './agent-names.mjs';
import { buildBundles, projectRoot } from './build-bundles.mjs';
import { licensesOf } from './licenses.mjs';

const tsc = (...args) =>
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...args], { cwd: projectRoot, encoding: 'utf8' });

await writeAgentNames(projectRoot);
const inputs = await buildBundles(join(projectRoot, 'dist'));
writeFileSync(join(projectRoot, 'dist/licenses.txt'), licensesOf(inputs, projectRoot));
tsc('--project', 'tsconfig.types.json');

// tsc declares every module that the library uses. Only those that its exported types refer to are shipped.
const types = join(projectRoot, 'dist/types');
const listing = tsc('--ignoreConfig', '--listFilesOnly', '--module', 'nodenext', join(types, 'index.d.ts'));
const needed = new Set(listing.split(/\r?\n/).map((path) => resolve(projectRoot, path)));
for (const name of readdirSync(types, { recursive: true })) {
  if (name.endsWith('.d.ts') && !needed.has(join(types, name))) rmSync(join(types, name));
}
