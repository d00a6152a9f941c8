// Import suffixes shared by the bundler and the test runner:
//   file.md?raw            the file's text
//   schema.json?validator  the schema compiled ahead of time, which keeps ajv's compiler out of start-up
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';

function validatorSource(path) {
  const ajv = new Ajv({ allErrors: true, verbose: true, allowUnionTypes: true, code: { source: true, esm: true } });
  return standaloneCode(ajv, ajv.compile(JSON.parse(readFileSync(path, 'utf8'))));
}

export const esbuildPlugin = (root) => ({
  name: 'embedded-files',
  setup(build) {
    build.onResolve({ filter: /\?(raw|validator)$/ }, ({ path, resolveDir }) => {
      const [file, namespace] = path.split('?');
      // Relative, because esbuild prints the path in the bundle.
      return { path: relative(root, resolve(resolveDir, file)).replaceAll('\\', '/'), namespace };
    });
    build.onLoad({ filter: /./, namespace: 'raw' }, ({ path }) => ({
      contents: readFileSync(resolve(root, path)),
      loader: 'text',
    }));
    build.onLoad({ filter: /./, namespace: 'validator' }, ({ path }) => ({
      contents: validatorSource(resolve(root, path)),
      resolveDir: root,
    }));
  },
});

export const vitePlugin = () => ({
  name: 'embedded-files',
  enforce: 'pre',
  resolveId: (id, importer) => (id.endsWith('?validator') ? `\0${resolve(importer, '..', id)}.js` : null),
  load: (id) => (id.endsWith('?validator.js') ? validatorSource(id.slice(1).split('?')[0]) : null),
});
