import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../support/seed.js';
import { find, lines } from './support.js';

const PATHS = [
  'a.test.js',
  'test_a.py',
  'a_test.go',
  'a.rs',
  'ATest.java',
  'a_spec.rb',
  'package.json',
  'Makefile',
].concat(['check.sh', 'pom.xml', 'build.gradle', 'Cargo.toml', 'jest.config.json', '.gitlab-ci.yml']);
const VERIFY = 'npm test && make && sh check.sh';

test('files that cannot matter are not read', async () => {
  const reads = [];
  const edits = { 'src/cart.js': '2', 'logo.png': '2', 'README.md': '2', 'node_modules/a/a.test.js': null };
  expect(await find({}, edits, 'npm test', reads)).toEqual([]);
  expect(reads).toEqual(['package.json']);
});

test('no path outside the root is read', async () => {
  const reads = [];
  await find({}, { 'a.txt': '' }, 'sh ../a.sh; /opt/b.sh; cd ../..; make -f ../Makefile; sh x/../../c.sh', reads);
  expect(reads).toEqual([]);
});

test('any bytes give short details on one line, and the same bytes give none', async () => {
  const pieces = ['test(', '"', "'", '`', '/*', '#', '\n', '\t', '{', '}', ':', '$(', ')', '\\', 'make ', '*a', '\0'];
  const content = fc.oneof(
    fc.uint8Array(),
    fc.uint8Array().map((bytes) => Uint8Array.of(0xff, 0xfe, ...bytes)),
    fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }).map((parts) => parts.join('')),
  );
  const everywhere = (bytes) => Object.fromEntries(PATHS.map((path) => [path, bytes]));

  await fc.assert(
    fc.asyncProperty(content, content, async (before, after) => {
      for (const { detail } of await find(everywhere(before), everywhere(after), VERIFY)) {
        expect(detail).toMatch(/^.{1,300}$/);
      }
      expect(await find(everywhere(before), everywhere(before), VERIFY)).toEqual([]);
    }),
    runs(100),
  );
});

test('binary files that verify names are compared by their bytes', async () => {
  expect(await lines({ 'a.bin': Uint8Array.of(0x80) }, { 'a.bin': Uint8Array.of(0x81) }, 'cmp a.bin b')).toHaveLength(
    1,
  );
});

test('a config that is too large to read counts as changed', async () => {
  expect(await lines({}, { 'jest.config.js': null })).toEqual([
    'verify-input jest.config.js: the test runner config changed',
  ]);
});

test('a name in a detail is redacted, cut and kept on one line', async () => {
  const token = `ghp_${'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oRx'}`;
  const name = `test:\n\`${token} ${'x'.repeat(200)}`;
  const manifest = (command) => ({ 'package.json': JSON.stringify({ scripts: { [name]: command } }) });

  const [{ detail }] = await find(manifest('jest'), manifest('true'), 'run-s test:*');
  expect(detail).toBe(`the script \`test: [REDACTED GitHub token] ${'x'.repeat(30)}…\` changed`);
});

test('scripts that call each other, and settings nested very deep, come to an end', async () => {
  const manifest = (last, jest = '1') => `{"jest":${jest},"scripts":{"test":"npm run a","a":"npm test; ${last}"}}`;
  const deep = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  expect(await lines({ 'package.json': manifest('x') }, { 'package.json': manifest('y', deep) }, 'npm test')).toEqual([
    'verify-input package.json: the script `a` changed, the test runner settings changed',
  ]);
});

test('YAML that would exhaust a parser is still compared', async () => {
  expect(await lines({ '.travis.yml': '' }, { '.travis.yml': '['.repeat(80_000) })).toHaveLength(1);
});
