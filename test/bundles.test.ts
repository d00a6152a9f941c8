import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { splitBundles } from '../scripts/build-bundles.mjs';
import { PACKAGE } from './support/built.js';
import { cleanEnv } from './support/environment.js';
import { readTree } from './support/workspace.js';

const MARK = 'an edit to a shared module';

/** Adds a line to the module that nearly every chunk imports, without touching the disk. */
const editErrors = {
  name: 'edit-errors',
  setup(build) {
    build.onLoad({ filter: /src.base.errors\.ts$/ }, ({ path }) => ({
      contents: `${readFileSync(path, 'utf8')}\nconsole.log('${MARK}');\n`,
      loader: 'ts',
    }));
  },
};

test('an edit to a shared module renames no file, and changes only the chunk that holds it', async () => {
  const { 'action.mjs': _, ...before } = readTree(join(PACKAGE, 'dist'));

  const { files } = await splitBundles([editErrors]);

  expect(files.map(([path]) => path).sort()).toEqual(Object.keys(before));
  const changed = files.filter(([path, text]) => Buffer.from(text).toString('latin1') !== before[path]);
  expect(changed.map(([path]) => path)).toEqual(['chunks/shared.base.errors.mjs']);
  expect(changed[0][1]).toContain(MARK);
});

test('the Action takes the event context from @actions/github, and leaves out its API client', () => {
  const bundle = readFileSync(join(PACKAGE, 'dist/action.mjs'), 'utf8');
  const modules = new Set(bundle.match(/(?<=^\/\/ node_modules\/@actions\/github\/).+/gm));
  expect([...modules]).toEqual(['lib/context.js', 'lib/github.js']);
});

test('Node can load every chunk', async () => {
  const folder = join(PACKAGE, 'dist/chunks');
  const imports = readdirSync(folder).map((name) => `await import('${pathToFileURL(join(folder, name))}');`);
  expect(imports.length).toBeGreaterThan(1);

  const options = { input: imports.join('\n'), env: cleanEnv(), extendEnv: false, reject: false };
  expect(await execa(process.execPath, ['--input-type=module'], options)).toMatchObject({ exitCode: 0, stderr: '' });
});
