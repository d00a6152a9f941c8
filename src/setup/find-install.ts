import type { Files } from '../base/files.js';
import { buildFileText } from './find-verify.js';

interface Installer {
  /** A file at the top of the repository. */
  file: string;
  /** What that file must hold. */
  holds?: RegExp;
  /** For a runner of GitHub's, so it begins by installing any tool that such a runner lacks. */
  command: string;
  /** For a worktree on the user's machine, which has the tools. Absent where the tests need no such step, or no one command fits. */
  local?: string;
}

const VENV = '"$RUNNER_TEMP/venv"';

/** The environment lies outside the checkout, where it cannot become a part of the work. */
function pip(packages: string): string {
  return `python3 -m venv ${VENV} && ${VENV}/bin/pip install ${packages} && echo ${VENV}/bin >> "$GITHUB_PATH"`;
}

/** A row for each language. In a row, the first that matches wins. */
const INSTALLERS: readonly (readonly Installer[])[] = [
  [
    {
      file: 'pnpm-lock.yaml',
      command: 'corepack enable && pnpm install --frozen-lockfile',
      local: 'pnpm install --frozen-lockfile',
    },
    {
      file: 'yarn.lock',
      holds: /^__metadata:/m,
      command: 'corepack enable && yarn install --immutable',
      local: 'yarn install --immutable',
    },
    { file: 'yarn.lock', command: 'yarn install --frozen-lockfile', local: 'yarn install --frozen-lockfile' },
    {
      file: 'bun.lock',
      command: 'npm install --global bun --allow-scripts=bun && bun install --frozen-lockfile',
      local: 'bun install --frozen-lockfile',
    },
    {
      file: 'bun.lockb',
      command: 'npm install --global bun --allow-scripts=bun && bun install --frozen-lockfile',
      local: 'bun install --frozen-lockfile',
    },
    { file: 'package-lock.json', command: 'npm ci', local: 'npm ci' },
    { file: 'npm-shrinkwrap.json', command: 'npm ci', local: 'npm ci' },
    {
      file: 'package.json',
      holds: /"(dev)?dependencies"\s*:\s*\{\s*"/i,
      command: 'npm install --no-package-lock',
      local: 'npm install --no-package-lock',
    },
  ],
  [
    { file: 'uv.lock', command: 'pipx install uv && uv sync --locked' },
    { file: 'poetry.lock', command: 'pipx install poetry && poetry install', local: 'poetry install' },
    { file: 'requirements-dev.txt', command: pip('$(printf -- "-r %s " requirements*.txt)') },
    { file: 'requirements.txt', command: pip('-r requirements.txt pytest') },
  ],
  [{ file: 'Cargo.lock', command: 'cargo fetch --locked' }],
  [{ file: 'go.sum', command: 'go mod download' }],
  [{ file: 'composer.lock', command: 'composer install --no-interaction', local: 'composer install --no-interaction' }],
];

async function matches(files: Files, { file, holds }: Installer): Promise<boolean> {
  return !holds || holds.test(await buildFileText(files, file));
}

/** One for each language, judged by the files at the project's top. */
async function installersOf(files: Files): Promise<Installer[]> {
  const names = (await files.list('.')).filter(({ kind }) => kind === 'file').map(({ name }) => name);
  const found: Installer[] = [];

  for (const row of INSTALLERS) {
    for (const installer of row.filter(({ file }) => names.includes(file))) {
      if (!(await matches(files, installer))) continue;
      found.push(installer);
      break;
    }
  }

  return found;
}

/** The command that installs the project's dependencies on a runner. */
export async function findInstall(files: Files): Promise<string | undefined> {
  return (await installersOf(files)).map(({ command }) => command).join(' && ') || undefined;
}

/** The command that installs them in a fresh worktree. It installs nothing globally. */
export async function findLocalInstall(files: Files): Promise<string | undefined> {
  return (await installersOf(files)).flatMap(({ local }) => local ?? []).join(' && ') || undefined;
}
