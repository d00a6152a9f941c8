// The allow-lists of biome.json, tried with the real linter on a made-up source tree.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { projectRoot } from '../scripts/build-bundles.mjs';
import { workspace } from './support/workspace.js';

const ALLOWED = [
  ['git/a.ts', './b.js'],
  ['git/b.ts', '../base/text.js'],
  ['git/c.ts', 'node:fs'],
  ['plan/gate/a.ts', '../place.js'],
  ['plan/gate/b.ts', '../graph/resolve.js'],
  ['plan/gate/c.ts', '../../markdown/scan.js'],
  ['loops/story/a.ts', '../../engine/run.js'],
  ['automation/runs/a.ts', '../../layouts/port.js'],
  ['setup/a.ts', '../layouts/tracker/cells.js'],
  ['cli/commands/bot.ts', '../../bot/run-bot.js'],
  ['index.ts', './bot/bot.js'],
  ['unlisted/a.ts', './b.js'],
];

const REFUSED = [
  ['base/up.ts', '../markdown/scan.js'],
  ['markdown/same-row.ts', '../process/output.js'],
  ['git/not-listed.ts', '../github/people.js'],
  ['git/detour.ts', './../github/people.js'],
  ['engine/policy.ts', '../loops/story/prompt.js'],
  ['plan/gate/layout.ts', '../../layouts/port.js'],
  ['automation/runs/tracker.ts', '../../layouts/tracker/cells.js'],
  ['automation/wrapper.ts', '../cli/program.js'],
  ['memory/library.ts', '../index.js'],
  ['cli/commands/other.ts', '../../bot/run-bot.js'],
  ['project.ts', './bot/bot.js'],
  ['cli/new-folder.ts', '../unlisted/a.js'],
  ['unlisted/b.ts', '../base/text.js'],
  ['unlisted/deep/c.ts', '../../base/text.js'],
];

test('a folder may import only what its allow-list names, and a folder with no list may import no other', async () => {
  const sources = [...ALLOWED, ...REFUSED].map(([file, imported]) => [`src/${file}`, `export * from '${imported}';\n`]);
  const space = workspace({
    'biome.json': readFileSync(join(projectRoot, 'biome.json'), 'utf8'),
    ...Object.fromEntries(sources),
  });

  const biome = join(projectRoot, 'node_modules/@biomejs/biome/bin/biome');
  const flags = ['--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
  const lint = await execa(process.execPath, [biome, 'lint', ...flags, 'src'], { cwd: space.root, reject: false });

  const errors = lint.stdout.matchAll(/^::error title=lint\/style\/noRestrictedImports,file=[^,]*src\/([^,]+),/gm);
  expect([...errors].map(([, file]) => file).sort()).toEqual(REFUSED.map(([file]) => file).sort());
  expect(lint.exitCode).toBe(1);
});
