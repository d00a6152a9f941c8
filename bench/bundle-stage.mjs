import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { projectRoot } from '../scripts/build-bundles.mjs';
import { esbuildPlugin } from '../scripts/embedded-files.mjs';

/** The precompiled schemas call `require`, which an ES module lacks. */
const WITH_REQUIRE =
  "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);";

/** Bundles `bench/<folder>/stage.mjs`, which imports the tests' TypeScript, and returns the address to import. */
export async function bundleStage(folder) {
  const outfile = join(projectRoot, `.cache/bench/${folder}-stage.mjs`);
  await build({
    entryPoints: [join(projectRoot, 'bench', folder, 'stage.mjs')],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    banner: { js: WITH_REQUIRE },
    plugins: [esbuildPlugin(projectRoot)],
  });
  return pathToFileURL(outfile).href;
}
