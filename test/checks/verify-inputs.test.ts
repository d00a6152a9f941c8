import { describe, expect, test } from 'vitest';
import { find, lines } from './support.js';

const manifest = (scripts: object, rest = {}) => JSON.stringify({ version: '1.0.0', scripts, ...rest });
const details = async (before, edits, verify?) => (await find(before, edits, verify)).map(({ detail }) => detail);

describe('package.json', () => {
  const scripts = { test: 'npm run unit', unit: 'sh check.sh', 'lint:js': 'eslint .', start: 'node .' };
  const before = { 'package.json': manifest(scripts) };
  const edit = (changed: object) => ({ 'package.json': manifest({ ...scripts, ...changed }) });

  test.each([
    'npm test',
    'npm t',
    'yarn test',
    'CI=1 timeout 60 pnpm run --silent test -- --bail',
    'node --run test',
    'bash -ec "npm ci && npm test"',
    'npx run-s lint:* un*',
    'concurrently "npm:unit" "tsc"',
    undefined,
  ])('%s leads to the script that does the work', async (verify) => {
    expect(await lines(before, edit({ unit: 'true' }), verify)).toEqual([
      'verify-input package.json: the script `unit` changed',
    ]);
  });

  test('added hooks, removed scripts, runner settings and a broken file count', async () => {
    expect(await details(before, edit({ pretest: 'rm -r test', unit: undefined }), 'npm test')).toEqual([
      'the script `pretest` was added, the script `unit` was removed',
    ]);
    expect(await details(before, { 'package.json': manifest(scripts, { jest: { testMatch: [] } }) })).toEqual([
      'the test runner settings changed',
    ]);
    expect(await details(before, { 'package.json': '{' }, 'npm run unit')).toEqual(['the script `unit` was removed']);
  });

  test('a version, a dependency, another script and another layout raise nothing', async () => {
    const bumped = { scripts: { ...scripts, start: 'node app' }, version: '2.0.0', devDependencies: { jest: '30' } };
    expect(await lines(before, { 'package.json': JSON.stringify(bumped, null, 2) }, 'npm test')).toEqual([]);
  });

  test.each(['cd web && npm test', 'npm --prefix web test', 'npm test --workspaces', 'pnpm -r test', 'turbo run test'])(
    '%s leads into a package',
    async (verify) => {
      const edits = { 'web/package.json': manifest({ test: 'true' }), 'new/package.json': manifest({ test: 'jest' }) };
      expect(await lines({ 'web/package.json': manifest({ test: 'jest' }) }, edits, verify)).toEqual([
        'verify-input web/package.json: the script `test` changed',
      ]);
    },
  );
});

describe('a Makefile', () => {
  const Makefile = [
    'include rules.mk',
    'FLAGS := -x',
    'RUN = pytest $(FLAGS)',
    '.PHONY: test',
    'test: lint',
    '\t@$(RUN)',
    '\t$(MAKE) -C api check',
    'docs:',
    '\tmkdocs build',
    '',
  ].join('\n');
  const before = {
    Makefile,
    'rules.mk': 'lint:\n\t./bin/lint\n',
    'api/Makefile': 'check: ; go test\n',
    'bin/lint': 'ruff check',
  };

  test.each([
    ['Makefile', '@$(RUN)', '-@$(RUN)', 'the target `test` changed'],
    ['Makefile', 'test: lint', 'test:', 'the target `test` changed'],
    ['Makefile', '-x', '-k nothing', 'the variable `FLAGS` changed'],
    ['Makefile', '.PHONY', '.IGNORE', 'the target `.IGNORE` was added'],
    ['Makefile', '.PHONY: test', 'all:', 'the directive `.DEFAULT_GOAL` changed'],
    ['rules.mk', './bin/lint', 'true', 'the target `lint` changed'],
    ['api/Makefile', 'go test', 'true', 'the target `check` changed'],
    ['bin/lint', 'ruff check', 'true', 'a file that verify uses changed'],
  ])('in %s, %s becoming %s counts', async (path, from, to, detail) => {
    expect(await details(before, { [path]: before[path].replace(from, to) }, 'make -j 2')).toEqual([detail]);
  });

  test('another target, a comment and a wrapped line raise nothing', async () => {
    const edited = `# Tasks\n${Makefile.replace('mkdocs', 'sphinx').replace('-C api', '\\\n\t  -C api')}`;
    expect(await lines(before, { Makefile: edited }, 'make test')).toEqual([]);
  });

  test('a new file that make prefers counts', async () => {
    expect(await details(before, { GNUmakefile: 'test:\n' }, 'make test')).toEqual([
      'a file that verify uses was added',
    ]);
  });
});

describe('shell scripts', () => {
  const script = [
    '#!/usr/bin/env bash',
    '. "$(dirname "$0")/env.sh"',
    '(cd api && ./smoke)',
    'node src/main.js > out.txt 2>&1 # not notes.md',
    'echo see README.md',
    'if diff - "${ROOT}/golden.txt"; then python -m tools.audit --rules=rules.json; fi',
    'npx tsc',
  ].join('\n');
  const before = { 'tools/check.sh': script, 'tools/env.sh': 'sh tools/check.sh', 'api/smoke': 'sh deep.sh' };

  test.each([
    'tools/check.sh',
    'tools/env.sh',
    'api/smoke',
    'api/deep.sh',
    'golden.txt',
    'tools/audit.py',
    'rules.json',
    'tsconfig.json',
  ])('lead to %s', async (path) => {
    expect(await lines({ [path]: '1', ...before }, { [path]: '2' }, './tools/check.sh')).toEqual([
      `verify-input ${path}: a file that verify uses changed`,
    ]);
  });

  test.each(['src/main.js', 'out.txt', 'notes.md', 'README.md', 'smoke', 'tools/release.sh'])(
    'do not lead to %s',
    async (path) => {
      expect(await lines({ [path]: '1', ...before }, { [path]: '2' }, './tools/check.sh')).toEqual([]);
    },
  );

  test('may be reformatted', async () => {
    const edits = { 'tools/check.sh': `${script.replaceAll('\n', '\r\n\r\n  ')}\n# The end.\n` };
    expect(await lines(before, edits, 'sh tools/check.sh')).toEqual([]);
  });
});

test('a test file that verify names may gain a test', async () => {
  const one = "test('adds', () => go(1));\n";
  const edits = { 'a.test.js': `${one}test('ships', () => go(2));\n` };
  expect(await lines({ 'a.test.js': one }, edits, 'node --test a.test.js')).toEqual([]);
});

describe('runner config and CI', () => {
  const surefire =
    '<project><version>1</version><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.1</version></plugin></project>';

  // Each row has a file, an edit that counts, and an edit that does not.
  test.each([
    ['vitest.config.ts', "export default { include: ['a'] };", ['a', 'b'], ["['a'] };", '[\n"a", // All.\n],\n}']],
    [
      'web/jest.config.json',
      '{"bail":1,"roots":["x"]}',
      ['x', 'y'],
      ['"bail":1,"roots":["x"]', '"roots": ["x"], "bail": 1'],
    ],
    ['vite.config.js', "x({ base: '/', test: { env: { a: '}' }, dir: 'one' } })", ['one', 'two'], ["'/'", "'/shop'"]],
    ['pytest.ini', '[pytest]\naddopts = -x\n', ['-x', '-k no'], [' = ', '=']],
    ['tox.ini', '[testenv]\ncommands = pytest\n', ['pytest', 'true'], ['\n', '\n# All.\n']],
    ['tests/conftest.py', "collect_ignore = ['a']\n", ["'a'", "'b'"], ["'a'", '"a"']],
    [
      'pyproject.toml',
      '[project]\nversion = "1"\n[tool.pytest.ini_options]\naddopts = "-x"\n',
      ['-x', '--co'],
      ['1', '2'],
    ],
    ['setup.cfg', '[tool:pytest]\naddopts = -x\n[metadata]\nversion = 1\n', ['-x', '--co'], ['1', '2']],
    ['Cargo.toml', '[lib]\nname = "a"\n[dependencies]\nserde = "1"\n', ['"a"', '"a"\ntest = false'], ['1', '2']],
    ['Cargo.toml', '[[test]]\nname = "a"\n', ['"a"', '"a"\nharness = false'], ['"a"', '"a"\n[[test]]\nname = "b"']],
    ['pom.xml', surefire, ['</plugin>', '<configuration><skip>true</skip></configuration></plugin>'], ['3.1', '3.2']],
    ['pom.xml', surefire, ['<plugin>', '<properties><skipTests>true</skipTests></properties><plugin>'], ['>1<', '>2<']],
    [
      'build.gradle',
      "dependencies { testImplementation 'a:1' }\ntest {\n  x()\n}",
      ['x()', 'enabled = false'],
      ['1', '2'],
    ],
    ['build.gradle.kts', 'version = "1"\ntasks.withType<Test> {\n  x()\n}', ['x()', 'exclude("*")'], ['1', '2']],
    [
      '.github/workflows/ci.yml',
      'on: [push]\nrun: npm test\n',
      ['npm test', 'exit 0'],
      ['[push]', '[ "push" ] # All.'],
    ],
    ['.gitlab-ci.yml', 'test:\n  script: make\n', ['make', 'exit 0'], ['  script', '    script']],
  ])('%s (%#)', async (path, text, counts, harmless) => {
    const edited = ([from, to]: string[]) => ({ [path]: text.replace(from, to) });

    expect(await find({ [path]: text }, edited(counts), 'true')).toMatchObject([{ path, kind: 'verify-input' }]);
    expect(edited(harmless)[path]).not.toBe(text);
    expect(await find({ [path]: text }, edited(harmless), 'true')).toEqual([]);
  });

  test('a workflow among the fixtures is no CI config', async () => {
    expect(await lines({}, { 'test/fixtures/.github/workflows/ci.yml': 'on: push' })).toEqual([]);
  });

  test('a file that is added or removed counts', async () => {
    const edits = { 'conftest.py': 'collect_ignore_glob = ["*"]', '.circleci/config.yml': null };
    expect(await lines({ '.circleci/config.yml': 'jobs: {}' }, edits)).toEqual([
      'verify-input .circleci/config.yml: the CI config was removed',
      'verify-input conftest.py: the test set-up was added',
    ]);
  });
});
