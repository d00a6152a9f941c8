import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { esbuildPlugin } from './embedded-files.mjs';

export const projectRoot = fileURLToPath(new URL('..', import.meta.url));

const shared = {
  absWorkingDir: projectRoot,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  outExtension: { '.js': '.mjs' },
  // Keeps module paths in the output the same when node_modules is a link.
  preserveSymlinks: true,
  // CommonJS dependencies call require, which an ES module lacks.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module';\nconst require = __createRequire(import.meta.url);",
  },
  plugins: [esbuildPlugin(projectRoot)],
  metafile: true,
  logLevel: 'warning',
};

/** Replaces `outdir` with the CLI, the library and the Action. Returns the files that went into them. */
export async function buildBundles(outdir) {
  rmSync(outdir, { recursive: true, force: true });
  const builds = await Promise.all([
    // Split, so that a command loads only the code that it needs.
    build({
      ...shared,
      entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
      splitting: true,
      chunkNames: 'chunks/[name]-[hash]',
      external: ['probot'],
      outdir,
    }),
    // One file, so that `epicycle init` can copy it into a repository.
    build({ ...shared, entryPoints: { action: 'src/action/main.ts' }, outdir }),
  ]);
  return builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
