import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { withStableNames } from './chunk-names.mjs';
import { esbuildPlugin } from './embedded-files.mjs';

export const projectRoot = fileURLToPath(new URL('..', import.meta.url));

/**
 * The `@actions` packages do not declare that an unused module can be left out. Without this, the Action would carry and
 * load an HTTP client that it never calls, which is a quarter of its size.
 */
const dropUnusedToolkit = {
  name: 'drop-unused-toolkit',
  setup(build) {
    build.onResolve({ filter: /./ }, async ({ path, importer, kind, resolveDir, pluginData }) => {
      const isOwnLookUp = pluginData === dropUnusedToolkit;
      if (isOwnLookUp || !/node_modules.@actions\b/.test(importer)) return undefined;

      const found = await build.resolve(path, { importer, kind, resolveDir, pluginData: dropUnusedToolkit });
      return { ...found, sideEffects: false };
    });
  },
};

/** What the gate and the status board need. Nearly every command reads plans, and so needs most of it too. */
const GATE_MODULES = [
  'src/plan/status-board/status-board.ts',
  'src/plan/status-board/wording.ts',
  'src/cli/handlers/open-trackers.ts',
  'src/git/run-git.ts',
];

/**
 * esbuild puts two modules in one chunk only if exactly the same entry points reach both. That would cut the gate's
 * code into dozens of chunks, and Node takes a millisecond to load each. So whatever is loaded on demand reaches it all.
 */
const keepGateTogether = {
  name: 'keep-gate-together',
  setup(build) {
    build.onResolve({ filter: /^\./ }, async ({ path, kind, importer, resolveDir }) => {
      if (kind !== 'dynamic-import' || importer.includes('node_modules')) return undefined;

      const found = await build.resolve(path, { kind: 'import-statement', resolveDir });
      return { path: relative(projectRoot, found.path).replaceAll(sep, '/'), namespace: 'on-demand' };
    });

    build.onLoad({ filter: /./, namespace: 'on-demand' }, ({ path }) => ({
      contents: `${GATE_MODULES.map((module) => `import './${module}';`).join('')} export * from './${path}';`,
      resolveDir: projectRoot,
    }));
  },
};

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

/**
 * The CLI and the library as `[path, text]` pairs, with the files that went into them. They are split into chunks, so
 * that a command loads only the code that it needs.
 */
export async function splitBundles(plugins = []) {
  const outdir = join(projectRoot, 'dist');
  const { outputFiles, metafile } = await build({
    ...shared,
    entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
    splitting: true,
    chunkNames: 'chunks/chunk-[hash]',
    external: ['probot'],
    plugins: [...plugins, keepGateTogether, ...shared.plugins],
    outdir,
    write: false,
  });

  const files = outputFiles.map(({ path, text }) => [relative(outdir, path), text]);
  return { files: withStableNames(files, metafile), inputs: Object.keys(metafile.inputs) };
}

/** Replaces `outdir` with the CLI, the library and the Action. Returns the files that went into them. */
export async function buildBundles(outdir) {
  rmSync(outdir, { recursive: true, force: true });
  const [split, action] = await Promise.all([
    splitBundles(),
    // One file, so that `epicycle init` can copy it into a repository.
    build({
      ...shared,
      entryPoints: { action: 'src/action/main.ts' },
      plugins: [...shared.plugins, dropUnusedToolkit],
      outdir,
    }),
  ]);

  for (const [path, text] of split.files) {
    const target = join(outdir, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text, { mode: text.startsWith('#!') ? 0o777 : 0o666 });
  }
  return [...split.inputs, ...Object.values(action.metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs))];
}
