import { expect, test } from 'vitest';
import { memoryFiles } from '../../src/base/files.js';
import { findFolders } from '../../src/setup/find-folders.js';
import { findVerify } from '../../src/setup/find-verify.js';

const WITH_TESTS = '{"scripts":{"test":"vitest run"}}';

test.each([
  [{ 'package.json': WITH_TESTS }, 'npm test'],
  [{ 'package.json': `\uFEFF${WITH_TESTS}`, 'pnpm-lock.yaml': '' }, 'pnpm test'],
  [{ 'package.json': WITH_TESTS, Makefile: 'build:\n\tcc\r\ntest: build\n' }, 'make test'],
  [{ 'package.json': '{"scripts":{"test":"echo \\"Error: no test specified\\" && exit 1"}}' }, undefined],
  [{ 'package.json': '{ broken', 'Cargo.toml': '' }, 'cargo test'],
  [{ Makefile: 'test := 1\nlatest:\n' }, undefined],
  [{ 'pyproject.toml': '[tool.pytest.ini_options]', 'uv.lock': '' }, 'uv run pytest'],
  [{ 'pyproject.toml': '[project]' }, undefined],
  [{ 'pyproject.toml': '[project]', 'tests/test_cart.py': 'def test_total(): pass' }, 'python3 -m pytest'],
  [{ 'tests/test_cart.py': 'class Cart(unittest.TestCase): pass' }, 'python3 -m unittest discover -s tests'],
  [{ Makefile: 'check test: build\n' }, 'make test'],
  [{ 'pom.xml': '', mvnw: '' }, './mvnw --batch-mode test'],
  [{ 'Shop.sln': '' }, 'dotnet test'],
  [{ 'service/go.mod': '' }, undefined],
])('the test command of %j is %s', async (tree, command) => {
  expect(await findVerify(memoryFiles(tree))).toBe(command);
});

test('the folder with the most epics comes first, and dependencies are not searched', async () => {
  const paths = [
    'old/epic-0001/epic-0001.md',
    'docs/plans/epic-0002-a/EPIC-0002.md',
    'docs/plans/EPIC-0003/epic-0003-b.md',
    'ai/memory/epic-0002-summary.md',
    'node_modules/kit/epics/demo/MASTER.md',
    'MASTER.md',
    'work/shop/MASTER.md',
  ];
  expect(await findFolders(memoryFiles(Object.fromEntries(paths.map((path) => [path, '']))))).toEqual({
    epics: ['docs/plans', 'old'],
    trackers: ['work'],
  });
});
