import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { splitBundles } from '../scripts/build-bundles.mjs';
import { PACKAGE } from './support/built.js';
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
