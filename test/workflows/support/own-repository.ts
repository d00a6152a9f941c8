import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { ACTION, PROJECT } from '../../support/built.js';
import { repository } from '../../support/workspace.js';

/** What this project's own workflows use, with the Action as built from the source under test. */
export function ownRepository() {
  const repo = repository();
  for (const path of ['.github', 'action.yml', 'examples/bookshop']) {
    if (existsSync(join(PROJECT, path))) cpSync(join(PROJECT, path), repo.path(path), { recursive: true });
  }
  cpSync(ACTION, repo.path('dist/action.mjs'));
  repo.git('add', '--all');
  repo.git('commit', '--quiet', '--message', 'Copy the project');
  return repo;
}
