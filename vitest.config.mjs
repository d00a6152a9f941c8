import { existsSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { defineConfig } from 'vitest/config';
import { vitePlugin } from './scripts/embedded-files.mjs';
import { memoryFolder } from './scripts/memory-folder.mjs';

/** Layers that need more than Node and git, or take minutes. Each has its own `npm run test:<layer>`. */
const OUTER_LAYERS = {
  'epic-runs': 'test/epic-runs/scenarios',
  agents: 'test/real-agents',
  oracles: 'test/oracles',
  workflows: 'test/workflows',
  package: 'test/package',
  corpus: 'test/corpus',
};

/** The part of `npm test` that depends on the version of Node: the bundles' entry points, and child processes. */
const BUNDLE_AND_PROCESS_TESTS = [
  'test/action/bare-environment.test.ts',
  'test/action/named-commands.test.ts',
  'test/agents/agents.test.ts',
  'test/agents/run-process.test.ts',
  'test/bot/bot.test.ts',
  'test/bot/start-up.test.ts',
  'test/bundles.test.ts',
  'test/cli/program.test.ts',
  'test/converge/command.test.ts',
  'test/docs/commands.test.ts',
  'test/jobs/saved-work.test.ts',
  'test/memory/writers.test.ts',
];

// Vitest would pass over a file that has moved without a word.
for (const path of BUNDLE_AND_PROCESS_TESTS) {
  if (!existsSync(new URL(path, import.meta.url))) throw new Error(`${path} is gone. Correct vitest.config.mjs.`);
}

/** A property test that is given more cases needs as much more time. */
const testTimeout = 180_000 * Number(process.env.EPICYCLE_FUZZ ?? 1);

const project = (name, test) => ({
  plugins: [vitePlugin()],
  // The bundles hold each package's production build. Remark's development build is also much slower.
  ssr: { resolve: { conditions: ['node', 'production'] } },
  // The timeouts catch hangs. Speed is measured in bench/.
  test: { name, setupFiles: 'test/support/seed.ts', testTimeout, hookTimeout: 180_000, ...test },
});

export default defineConfig({
  test: {
    globalSetup: 'test/support/build-package.ts',
    // One more than there are cores, since some tests wait for a lock or a signal.
    maxWorkers: availableParallelism() + 1,
    projects: [
      project('core', {
        // Test files share a worker's modules, so the source and GitHub's schemas are loaded and compiled once.
        isolate: false,
        env: { TMPDIR: process.env.TMPDIR ?? memoryFolder() ?? tmpdir() },
        include: ['test/**/*.test.ts'],
        exclude: ['**/node_modules/**', ...Object.values(OUTER_LAYERS).map((folder) => `${folder}/**`)],
      }),
      project('bundles', { include: BUNDLE_AND_PROCESS_TESTS, env: { EPICYCLE_FRESH_PROCESSES: '1' } }),
      ...Object.entries(OUTER_LAYERS).map(([name, folder]) =>
        project(name, { include: [`${folder}/**/*.test.ts`], testTimeout: 600_000, hookTimeout: 600_000 }),
      ),
    ],
  },
});
