import { isBuiltin } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** Where the repeatable form of a built bundle is kept. */
export const repeatablePath = (bundle: string) => join(dirname(bundle), '../repeatable', basename(bundle));

/** A function cannot hold an `import` statement, so Node's own modules come through its parameter. */
const builtinsByParameter = {
  name: 'builtins-by-parameter',
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path }) => (isBuiltin(path) ? { path, namespace: 'builtin' } : undefined));
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = loadBuiltin('${path}');`,
    }));
  },
};

/**
 * Wraps a built bundle and its chunks in one function. Node evaluates a module only once, but each call of this function
 * evaluates every module anew, so nothing that one run keeps in a variable reaches the next.
 */
export async function buildRepeatable(bundle: string) {
  await build({
    entryPoints: [bundle],
    outfile: repeatablePath(bundle),
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['probot'],
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(bundle).href) },
    banner: { js: 'export default async function run(loadBuiltin) {' },
    footer: { js: '}' },
    plugins: [builtinsByParameter],
    logLevel: 'error',
  });
}
