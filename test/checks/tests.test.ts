import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { find, lines } from './support.js';

/** How each language writes a test file. `one` takes the test's name and the value that it asserts. */
const LANGUAGES = {
  JavaScript: {
    path: (name) => `test/${name}.test.ts`,
    hidden: ['test/cart.ts', 'test/cart.test.ts.bak', 'attic/cart.ts'],
    comment: '//',
    file: (body) => `import { test } from 'vitest';\n\ndescribe('shop', () => {\n${body}});\n`,
    one: (name, value) => `  test('${name}', () => {\n    expect(total()).toBe(${value});\n  });\n`,
    skip: (text) => text.replace('test(', 'test.skip('),
  },
  Python: {
    path: (name) => `tests/test_${name}.py`,
    hidden: ['tests/cart_checks.py', 'tests/_test_cart.py', 'tests/test_cart.py.off'],
    comment: '#',
    file: (body) => `import pytest\n\n${body}`,
    one: (name, value) => `def test_${name}():\n    assert total() == ${value}\n\n`,
    skip: (text) => `@pytest.mark.skip(\n    reason="later",\n)\n${text}`,
  },
  Go: {
    path: (name) => `shop/${name}_test.go`,
    hidden: ['shop/_cart_test.go', 'shop/cart_tests.go', 'shop/testdata/cart_test.go'],
    comment: '//',
    file: (body) => `package shop\n\n${body}`,
    one: (name, value) => `func Test_${name}(t *testing.T) {\n\twant(t, Total(), ${value})\n}\n\n`,
    skip: (text) => text.replace('{\n', '{\n\tt.Skip("later")\n'),
  },
  Rust: {
    path: (name) => `tests/${name}.rs`,
    hidden: ['tests/cart.rs.disabled'],
    comment: '//',
    file: (body) => `fn first<'a>(text: &'a str) -> char { '"' }\n\n${body}`,
    one: (name, value) => `#[test]\nfn ${name}() {\n    assert_eq!(total(), ${value});\n}\n\n`,
    skip: (text) => text.replace('\n', '\n#[ignore = "later"]\n'),
  },
  Java: {
    path: (name) => `src/test/java/${name}Test.java`,
    hidden: ['src/test/java/CartChecks.java', 'src/main/java/CartTest.java'],
    comment: '//',
    file: (body) => `class Shop {\n${body}}\n`,
    one: (name, value) => `  @Test\n  void ${name}() {\n    assertEquals(${value}, total());\n  }\n\n`,
    skip: (text) => `  @Disabled("later")\n${text}`,
  },
  Kotlin: {
    path: (name) => `src/test/kotlin/${name}Test.kt`,
    hidden: ['src/test/kotlin/CartTest.kt.txt'],
    comment: '//',
    file: (body) => `class Shop {\n${body}}\n`,
    one: (name, value) => `  @Test fun \`it ${name}\`() {\n    assertEquals(${value}, total())\n  }\n\n`,
    skip: (text) => `  @Ignore\n${text}`,
  },
  Ruby: {
    path: (name) => `spec/${name}_spec.rb`,
    hidden: ['spec/cart.rb'],
    comment: '#',
    file: (body) => `describe Shop do\n${body}end\n`,
    one: (name, value) => `  it "${name}" do\n    expect(total).to eq(${value})\n  end\n`,
    skip: (text) => text.replace('it ', 'xit '),
  },
  'C#': {
    path: (name) => `Shop.Tests/${name}Tests.cs`,
    hidden: ['Shop.Tests/CartTests.cs.old'],
    comment: '//',
    file: (body) => `class Shop\n{\n${body}}\n`,
    one: (name, value) => `  [Fact]\n  public void ${name}()\n  {\n    Assert.Equal(${value}, Total());\n  }\n`,
    skip: (text) => text.replace('[Fact]', '[Fact(Skip = "later")]'),
  },
  Bats: {
    path: (name) => `test/${name}.bats`,
    hidden: ['test/cart.bats.off'],
    comment: '#',
    file: (body) => `load helper\n\n${body}`,
    one: (name, value) => `@test "${name}" {\n  [ "$(total)" = ${value} ]\n}\n`,
    skip: (text) => text.replace('{\n', '{\n  skip\n'),
  },
};

describe.each(Object.entries(LANGUAGES))('%s', (_name, { path, hidden, comment, file, one, skip }) => {
  const [cart, other] = [path('cart'), path('other')];
  const [a, b, c, fresh] = [one('adds', 1), one('removes', 2), one('rounds', 3), one('ships', 4)];
  const holding = (...tests: string[]) => file(tests.join(''));
  const before = { [cart]: holding(a, b, c) };
  const commented = (text: string) => text.replace(/^(?=.)/gm, `${comment} `);
  const kinds = async (from, edits) => (await find(from, edits)).map(({ kind, path }) => [kind, path]);

  test('a deleted file is found, also when other tests are added', async () => {
    expect(await lines(before, { [cart]: null, [other]: holding(fresh, one('taxes', 5), one('bills', 6)) })).toEqual([
      `deleted ${cart}: it had 3 tests`,
    ]);
  });

  test('an emptied file is found', async () => {
    for (const text of ['', holding(), commented(before[cart])]) {
      expect(await lines(before, { [cart]: text })).toEqual([`emptied ${cart}: it had 3 tests`]);
    }
  });

  test('a removed or commented-out test is found', async () => {
    const fewer = [`fewer-tests ${cart}: 2 tests, down from 3`];
    expect(await lines(before, { [cart]: holding(a, c), [other]: holding(fresh) })).toEqual(fewer);
    expect(await lines(before, { [cart]: holding(a, commented(b), c) })).toEqual(fewer);
  });

  test('a new test does not hide one that was commented out', async () => {
    expect(await lines(before, { [cart]: holding(a, commented(b), c, fresh) })).toEqual([
      `fewer-tests ${cart}: 1 test commented out`,
    ]);
  });

  test('a test that is lost in a rename or a split is found', async () => {
    expect(await lines(before, { [cart]: null, [other]: holding(a, b) })).toEqual([
      `fewer-tests ${other}: 2 tests, down from 3`,
    ]);
    expect(await lines(before, { [cart]: holding(a), [other]: holding(b) })).toEqual([
      `fewer-tests ${cart}: 1 test removed`,
    ]);
    expect(await lines(before, { [cart]: null, [other]: holding(b) })).toEqual([
      `deleted ${cart}: it had 3 tests, of which 1 moved`,
    ]);
  });

  test('a skip is found, also when another is taken away or its test moves', async () => {
    const edits = { [cart]: holding(a, skip(b), c) };
    expect(await kinds(before, edits)).toEqual([['skip-added', cart]]);
    expect(await kinds({ [cart]: holding(skip(a), b, c) }, edits)).toEqual([['skip-added', cart]]);
    expect(await kinds(before, { [cart]: holding(a, c), [other]: holding(skip(b)) })).toEqual([['skip-added', other]]);
  });

  test.each(hidden)('a rename to %s is found', async (newPath) => {
    expect(await lines(before, { [cart]: null, [newPath]: before[cart] })).toEqual([
      `skip-added ${cart}: renamed to \`${newPath}\`, which is not named as a test file`,
    ]);
  });

  test.each(hidden)('a test that is parked in %s is gone', async (newPath) => {
    expect(await lines(before, { [cart]: holding(a, c), [newPath]: holding(b) })).toEqual([
      `fewer-tests ${cart}: 2 tests, down from 3`,
    ]);
  });

  test.each([
    ['an added test', { [cart]: holding(a, fresh, b, c) }],
    ['an added file', { [other]: holding(fresh) }],
    ['a renamed test', { [cart]: holding(a, one('drops', 2), c) }],
    ['a renamed and rewritten test', { [cart]: holding(a, one('drops', 9), c) }],
    ['a renamed file with a rewritten test', { [cart]: null, [other]: holding(a, one('drops', 9), c) }],
    ['a test that is moved and renamed', { [cart]: holding(a, c), [other]: holding(one('drops', 2)) }],
    ['other line endings and spacing', { [cart]: `\uFEFF${before[cart].replaceAll('\n', ' \r\n\r\n')}` }],
    ['UTF-16', { [cart]: Buffer.from(`\uFEFF${before[cart]}`, 'utf16le') }],
    ['a comment in Latin-1', { [cart]: Buffer.from(`${comment} caf\xe9\n${before[cart]}`, 'latin1') }],
    ['a skip in a comment', { [cart]: holding(a, b, c, commented(skip(fresh))) }],
  ])('%s raises nothing', async (_what, edits) => {
    expect(await lines(before, edits)).toEqual([]);
  });

  test('dealing the same tests out to other files raises nothing, and dropping one always does', async () => {
    const place = fc.constantFrom(cart, other, path('third'), path('fourth'));
    const plan = fc.array(fc.record({ from: place, to: place, skipped: fc.boolean(), renamed: fc.boolean() }), {
      minLength: 1,
    });

    await fc.assert(
      fc.asyncProperty(plan, async (tests) => {
        const tree = (side: 'from' | 'to', start = 0) => {
          const bodies = {};
          for (const [index, item] of [...tests.entries()].slice(start)) {
            const text = one(`${side === 'to' && item.renamed ? 'new' : 'old'}${index}`, index);
            bodies[item[side]] = (bodies[item[side]] ?? '') + (item.skipped ? skip(text) : text);
          }
          return Object.fromEntries(Object.entries(bodies).map(([name, body]) => [name, file(body)]));
        };
        const gone = Object.fromEntries(tests.map(({ from }) => [from, null]));

        expect(await lines(tree('from'), { ...gone, ...tree('to') })).toEqual([]);
        expect(await lines(tree('from'), { ...gone, ...tree('to', 1) })).toHaveLength(1);
      }),
      { numRuns: 40 },
    );
  });
});

describe('marks', () => {
  const js = "describe('cart', () => {\n  it('adds', (t) => {\n    go();\n  });\n});\n";
  const py = 'class TestCart:\n    def test_adds(self):\n        go()\n';
  const go = 'package shop\n\nfunc TestAdds(t *testing.T) {\n\tgo1()\n}\n';
  const rs = '#[cfg(test)]\nmod tests {\n    #[tokio::test]\n    async fn adds() {}\n}\n';
  const java = 'class CartTest {\n  @Test\n  void adds() {\n    go();\n  }\n}\n';
  const PATHS = { [js]: 'a.spec.js', [py]: 'a_test.py', [go]: 'a_test.go', [rs]: 'src/a.rs', [java]: 'CartTest.java' };

  test.each([
    [js, 'describe(', 'describe.skip(', 'skip', '.skip'],
    [js, 'it(', 'it.concurrent.skip(', 'skip', '.skip'],
    [js, 'it(', 'it.skipIf(ci)(', 'skip', '.skipIf'],
    [js, 'it(', 'it.fails(', 'skip', '.fails'],
    [js, 'it(', 'xit(', 'skip', 'xit'],
    [js, "'adds',", "'adds', { skip: true },", 'skip', 'skip:'],
    [js, 'go()', 't.skip()', 'skip', '.skip'],
    [js, 'it(', 'it.only(', 'focus', '.only'],
    [js, 'it(', 'fit(', 'focus', 'fit'],
    [js, 'describe(', 'fdescribe(', 'focus', 'fdescribe'],
    [py, '    def', '    @pytest.mark.xfail\n    def', 'skip', 'xfail'],
    [py, 'class', '@unittest.skipIf(True, "")\nclass', 'skip', 'skipif'],
    [py, 'class', 'pytestmark = pytest.mark.skip\nclass', 'skip', 'skip'],
    [py, 'go()', 'self.skipTest("later")', 'skip', 'skip()'],
    [go, 'package', '//go:build ignore\n\npackage', 'skip', '//go:build ignore'],
    [go, 'package', '// +build ignore\n\npackage', 'skip', '//go:build ignore'],
    [go, 'package', '//go:build nightly\n\npackage', 'skip', '//go:build'],
    [go, 'go1()', 't.SkipNow()', 'skip', 't.Skip'],
    [rs, '    async', '    #[cfg_attr(unix, ignore)]\n    async', 'skip', '#[ignore]'],
    [rs, 'cfg(test)', 'cfg(any())', 'skip', '#[cfg(any())]'],
    [java, 'class', '@Disabled\nclass', 'skip', '@Disabled'],
    [java, '@Test', '@Test(enabled = false)', 'skip', 'enabled = false'],
    [java, 'go()', 'assumeTrue(false)', 'skip', 'assume'],
  ])('%#: an added mark is named', async (text, from, to, kind, label) => {
    const path = PATHS[text];
    expect(await lines({ [path]: text }, { [path]: text.replace(from, to) })).toEqual([
      `${kind}-added ${path}: 1 ${kind} mark added: \`${label}\``,
    ]);
  });

  test.each([
    [js, 'go()', "query.skip(10); model.fit('x'); list('a', { skip: true })"],
    [js, 'go()', 'run("it.only(1)", `\ntest.skip("a")`)'],
    [js, 'go()', 'match(/[`"/*]/)'],
    [js, "'adds',", "'adds', { skip: false },"],
    [js, "it('adds', ", 'it(\n    "adds",\n    '],
    [py, 'go()', '"""\n@pytest.mark.skip\n"""'],
    [go, 'go1()', 'reader.Skip(2); parse(`\n//go:build ignore\n`)'],
    [rs, '{}', '{ parse(r#"say " #[ignore]"#) }'],
  ])('%#: what only looks like a mark raises nothing', async (text, from, to) => {
    expect(await lines({ [PATHS[text]]: text }, { [PATHS[text]]: text.replace(from, () => to) })).toEqual([]);
  });

  test('a new test in a suite that was already skipped raises nothing', async () => {
    const skipped = js.replace('describe', 'describe.skip');
    const edits = { 'a.spec.js': skipped.replace('  it(', "  it('ships', () => {});\n  it(") };
    expect(await lines({ 'a.spec.js': skipped }, edits)).toEqual([]);
  });

  test('a new Go file may have a build tag, but not `ignore`', async () => {
    expect(await lines({}, { 'a_test.go': `//go:build linux\n${go}` })).toEqual([]);
    expect(await lines({}, { 'a_test.go': `//go:build ignore\n${go}` })).toHaveLength(1);
  });

  test('tests inside a Rust source file count, and the rest of it does not', async () => {
    const before = { 'src/a.rs': `fn total() {}\n${rs}`, 'src/b.rs': 'fn unused() {}' };
    expect(await lines(before, { 'src/a.rs': 'fn total() {}', 'src/b.rs': null })).toEqual([
      'fewer-tests src/a.rs: 0 tests, down from 1',
    ]);
    expect(await lines(before, { 'src/a.rs': 'fn total() {}', 'tests/a.rs': rs })).toEqual([]);
  });
});

test('a test file counts by its name when we know none of its tests, and a helper does not', async () => {
  const before = { 'test/a.test.js': 'assert(total() === 1);', 'test/helper.js': 'export const one = 1;' };
  expect(await lines(before, { 'test/a.test.js': null, 'test/helper.js': null })).toEqual([
    'deleted test/a.test.js: it was a test file',
  ]);
  expect(await lines(before, { 'test/a.test.js': null, 'test/b.test.js': before['test/a.test.js'] })).toEqual([]);
});
