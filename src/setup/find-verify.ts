import { posix } from 'node:path';
import { EpicycleError } from '../base/errors.js';
import type { Files } from '../base/files.js';
import { entriesOf } from './find-folders.js';

interface TestRunner {
  /** A file at the top of the repository. */
  file: RegExp;
  /** What that file must hold. */
  holds?: (text: string) => boolean;
  command: string;
  /** Another file, such as a lockfile, and the command to use where it exists. */
  variants?: Record<string, string>;
}

function hasTestScript(json: string): boolean {
  try {
    const script: unknown = JSON.parse(json).scripts?.test;
    // `npm init` writes a script that only fails.
    return Boolean(script) && !String(script).includes('no test specified');
  } catch {
    return false;
  }
}

const PYTHON_VARIANTS = { 'uv.lock': 'uv run pytest', 'poetry.lock': 'poetry run pytest' };

/** The first that matches wins. A Makefile comes first, because its target usually wraps the others. */
const TEST_RUNNERS: readonly TestRunner[] = [
  {
    file: /^(GNUm|M|m)akefile$/,
    holds: (text) => /^(?:[\w-]+ +){0,9}test(?: +[\w-]+){0,9} *:(?!=)/m.test(text),
    command: 'make test',
  },
  {
    file: /^package\.json$/,
    holds: hasTestScript,
    command: 'npm test',
    variants: {
      'pnpm-lock.yaml': 'pnpm test',
      'yarn.lock': 'yarn test',
      'bun.lock': 'bun run test',
      'bun.lockb': 'bun run test',
    },
  },
  { file: /^deno\.jsonc?$/, command: 'deno test' },
  { file: /^Cargo\.toml$/, command: 'cargo test' },
  { file: /^go\.mod$/, command: 'go test ./...' },
  { file: /^(pytest\.ini|conftest\.py)$/, command: 'pytest', variants: PYTHON_VARIANTS },
  {
    file: /^(pyproject\.toml|setup\.cfg|tox\.ini|requirements[\w-]*\.txt)$/,
    holds: (text) => text.includes('pytest'),
    command: 'pytest',
    variants: PYTHON_VARIANTS,
  },
  { file: /^pom\.xml$/, command: 'mvn --batch-mode test', variants: { mvnw: './mvnw --batch-mode test' } },
  { file: /^(build|settings)\.gradle(\.kts)?$/, command: 'gradle test', variants: { gradlew: './gradlew test' } },
  { file: /\.(slnx?|csproj|fsproj)$/, command: 'dotnet test' },
  { file: /^\.rspec$/, command: 'bundle exec rspec' },
  { file: /^composer\.json$/, holds: hasTestScript, command: 'composer test' },
  { file: /^mix\.exs$/, command: 'mix test' },
  { file: /^Package\.swift$/, command: 'swift test' },
];

const PYTHON_TEST = /^test_.*\.py$/;

/** Python needs no build file to name a test runner, so the first test tells which it was written for. */
async function findPythonTests(files: Files): Promise<string | undefined> {
  for (const folder of ['tests', 'test', '.']) {
    const test = (await entriesOf(files, folder)).find(({ name, kind }) => kind === 'file' && PYTHON_TEST.test(name));
    if (!test) continue;
    const text = await buildFileText(files, posix.join(folder, test.name));
    if (!/\bTestCase\b/.test(text) || text.includes('pytest')) return 'python3 -m pytest';
    return `python3 -m unittest discover${folder === '.' ? '' : ` -s ${folder}`}`;
  }
  return undefined;
}

/** Build files are not ours to refuse, so their encoding is not checked, and one that cannot be read says nothing. */
export async function buildFileText(files: Files, path: string): Promise<string> {
  const bytes = await files
    .read(path)
    .catch((error) => (error instanceof EpicycleError ? undefined : Promise.reject(error)));
  return new TextDecoder().decode(bytes);
}

/** The command that runs the repository's tests, judged by the files at its top. */
export async function findVerify(files: Files): Promise<string | undefined> {
  const names = (await files.list('.')).filter(({ kind }) => kind === 'file').map(({ name }) => name);
  for (const { file, holds, command, variants = {} } of TEST_RUNNERS) {
    for (const name of names.filter((candidate) => file.test(candidate))) {
      if (holds && !holds(await buildFileText(files, name))) continue;
      return Object.entries(variants).find(([marker]) => names.includes(marker))?.[1] ?? command;
    }
  }
  return findPythonTests(files);
}
