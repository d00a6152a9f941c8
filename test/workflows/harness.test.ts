import { expect, test } from 'vitest';
import { repository } from '../support/workspace.js';
import { runAct } from './support/act.js';

const WORKFLOW = `
on: workflow_dispatch
jobs:
  first:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with: { path: code, persist-credentials: false }
      - uses: actions/setup-node@v6
      - run: node -e "console.log('first has', process.env.TOKEN, process.env.GITHUB_RUN_ID, process.env.GITHUB_SHA)"
        env: { TOKEN: "\${{ github.token }}" }
      - uses: actions/upload-artifact@v7
        with: { name: notes, path: code/notes }
  second:
    needs: first
    runs-on: ubuntu-latest
    permissions: { issues: write }
    steps:
      - uses: actions/download-artifact@v8
        with: { name: notes, path: got }
      - run: |
          node -e "console.log('second has', process.env.TOKEN)"
          echo "files=$(ls -A got)" >> "$GITHUB_OUTPUT"
          echo "Summed up" >> "$GITHUB_STEP_SUMMARY"
          echo "::warning file=a.md,line=3::Look here"
        env: { TOKEN: "\${{ github.token }}" }
`;

test('the harness gives each job its own token, carries artifacts, and can run one job alone', async () => {
  const repo = repository({ '.github/workflows/two.yml': WORKFLOW, 'notes/a.md': 'A', 'notes/.hidden': 'B' });
  const options = {
    remote: repo.root,
    workflow: 'two.yml',
    event: { name: 'workflow_dispatch', payload: {} },
    runId: 42,
    tokenFor: (permissions) => `may-${Object.keys(permissions)}`,
  };

  const run = await runAct(options);
  expect(run.jobs, run.log).toEqual({ first: 'success', second: 'success' });
  expect(run.log).toContain(`first has may-contents 42 ${repo.git('rev-parse', 'HEAD')}`);
  expect(run.log).toContain('second has may-issues');
  expect(run.outputs).toEqual({ files: 'a.md' });
  expect(run.summary).toContain('Summed up');
  expect(run.annotations).toEqual([{ level: 'warning', file: 'a.md', line: '3', message: 'Look here' }]);

  const alone = await runAct({ ...options, job: 'second', artifacts: run.artifacts });
  expect(alone.jobs, alone.log).toEqual({ second: 'success' });
});
