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
    maxWorkers: '100%',
    projects: [
      project('core', {
        include: ['test/**/*.test.ts'],
        exclude: ['**/node_modules/**', ...Object.values(OUTER_LAYERS).map((folder) => `${folder}/**`)],
      }),
      ...Object.entries(OUTER_LAYERS).map(([name, folder]) =>
        project(name, { include: [`${folder}/**/*.test.ts`], testTimeout: 600_000, hookTimeout: 600_000 }),
      ),
    ],
  },
});
