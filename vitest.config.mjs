import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { vitePlugin } from './scripts/embedded-files.mjs';

/** Layers that need more than Node and git. Each has its own `npm run test:<layer>`. */
const OUTER_LAYERS = {
  agents: 'test/real-agents',
  workflows: 'test/workflows',
  package: 'test/package',
  corpus: 'test/corpus',
};

const project = (name, test) => ({
  plugins: [vitePlugin()],
  // The timeouts catch hangs. Speed is measured in bench/.
  test: { name, setupFiles: 'test/support/seed.ts', testTimeout: 180_000, hookTimeout: 180_000, ...test },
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
        include: ['test/**/*.test.ts'],
        exclude: ['**/node_modules/**', ...Object.values(OUTER_LAYERS).map((folder) => `${folder}/**`)],
      }),
      ...Object.entries(OUTER_LAYERS).map(([name, folder]) =>
        project(name, { include: [`${folder}/**/*.test.ts`], testTimeout: 600_000, hookTimeout: 600_000 }),
      ),
    ],
  },
});
