// Writes test/compatibility/frozen/<name> from a built release. See docs/contributing.md.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { startVitest } from 'vitest/node';
import { projectRoot } from './build-bundles.mjs';
import { vitePlugin } from './embedded-files.mjs';

const [name = '', release = ''] = process.argv.slice(2);
const folder = resolve(projectRoot, 'test/compatibility/frozen', name);

function refuse(message) {
  console.error(message);
  process.exit(64);
}

if (!/^v\d+$/.test(name) || !release)
  refuse('Usage: node scripts/freeze-release.mjs v<number> <checkout of the release>');
if (!existsSync(resolve(release, 'dist/cli.mjs')))
  refuse(`${release} has no dist/cli.mjs. Name a checkout of the release.`);
if (existsSync(folder)) refuse(`${name} is frozen already, and stays as it is. Take the next number.`);

const vitest = await startVitest(
  'test',
  [],
  {
    config: false,
    watch: false,
    root: projectRoot,
    include: ['test/compatibility/freeze.ts'],
    testTimeout: 600_000,
    env: { EPICYCLE_FREEZE: name, EPICYCLE_PACKAGE: resolve(release) },
  },
  { plugins: [vitePlugin()] },
);
await vitest.close();
if (process.exitCode) console.error(`${folder} is incomplete. Delete it before you try again.`);
