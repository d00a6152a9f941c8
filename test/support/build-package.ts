import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildBundles } from '../../scripts/build-bundles.mjs';
import { ACTION, CLI, PACKAGE, PROJECT } from './built.js';
import { buildRepeatable } from './reused-process/repeatable.js';

export async function setup() {
  await buildBundles(join(PACKAGE, 'dist'));
  await Promise.all([CLI, ACTION].map(buildRepeatable));
  for (const name of ['action.yml', 'app.yml', 'package.json']) copyFileSync(join(PROJECT, name), join(PACKAGE, name));
}
