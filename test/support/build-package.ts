import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildBundles } from '../../scripts/build-bundles.mjs';
import { PACKAGE, PROJECT } from './built.js';

export async function setup() {
  await buildBundles(join(PACKAGE, 'dist'));
  for (const name of ['action.yml', 'app.yml', 'package.json']) copyFileSync(join(PROJECT, name), join(PACKAGE, name));
}
