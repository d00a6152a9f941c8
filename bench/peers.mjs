// Other tools that Epicycle is measured against. They are installed on first use, and are never the product's dependencies.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../scripts/build-bundles.mjs';
import { run } from './harness.mjs';

/** The path of the command `bin` from that version of an npm package. Throws when it cannot be installed. */
export function peerBin(packageName, version, bin) {
  const folder = join(projectRoot, '.cache/bench/peers', `${packageName.replace('/', '+')}@${version}`);
  const path = join(folder, 'node_modules/.bin', bin);
  if (existsSync(path)) return path;
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, dependencies: { [packageName]: version } }),
  );
  run('npm', ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', '--no-package-lock']);
  return path;
}
