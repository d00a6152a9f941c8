import { chmodSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ProjectTrees } from '../../src/automation/jobs/project-trees.js';
import { workspace } from '../support/workspace.js';

function repositoryWithLinks() {
  const { git, path } = workspace({ 'plans/MASTER.md': 'Old.\n', '.github/epicycle.yml': '{}\n' });
  chmodSync(path('plans/MASTER.md'), 0o755);
  symlinkSync('plans', path('epics'));
  symlinkSync('.github/epicycle.yml', path('summary.md'));
  symlinkSync('../elsewhere', path('outside'));

  git('init', '--quiet');
  git('add', '--all');
  const tree = git('write-tree').trim();
  const edit = (file: string) =>
    new ProjectTrees(path('.git'), '.').edited(tree, [{ path: file, bytes: Buffer.from('New.\n') }]);
  return { git, tree, edit };
}

test("an edit in a bare repository follows links as a checkout would, and keeps the file's mode", async () => {
  const { git, tree, edit } = repositoryWithLinks();

  const changes = git('diff-tree', '-r', tree, await edit('epics/MASTER.md'));
  expect(changes.trim()).toMatch(/^:100755 100755 \w+ \w+ M\tplans\/MASTER.md$/);
});

test.each(['summary.md', 'outside/index.yml'])(
  'no link takes an edit into .github or out of the repository: %s',
  async (file) => {
    await expect(repositoryWithLinks().edit(file)).rejects.toMatchObject({ code: 'BAD_LINK' });
  },
);
