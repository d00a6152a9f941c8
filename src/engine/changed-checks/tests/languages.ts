import { SYNTAX, type Syntax } from '../syntax.js';

/** A way to turn tests off, or to run only some. */
export interface SkipMark {
  kind: 'skip-added' | 'focus-added';
  /** What the report calls it. */
  label: string;
  pattern: RegExp;
  /** The mark is written as a comment, like Go's build tags. */
  inComment?: boolean;
  /** It is ordinary in a new file, and counts only in a file that held tests before. */
  ordinaryWhenNew?: boolean;
}

/** Patterns for code see it as `codeOnly` leaves it: with no comments, and with `~` inside strings. */
export interface CodeLanguage {
  extension: RegExp;
  syntax: Syntax;
  /** Paths that the usual runners take for test files. */
  testFile: RegExp;
  /** Other paths that are read, because they may hold tests. */
  mayHoldTests?: RegExp;
  /** Paths that the runners pass over, whatever the file is called. */
  passedOver?: RegExp;
  /** The runner finds a test by its attribute, so renaming its file does not hide it. */
  anyFileName?: boolean;
  /** Where a test starts. */
  test: RegExp;
  /** The first match from there on has the test's `name`. */
  name: RegExp;
  marks: SkipMark[];
}

const skip = (label: string, pattern: RegExp, options?: Partial<SkipMark>): SkipMark => ({
  kind: 'skip-added',
  label,
  pattern,
  ...options,
});
const focus = (label: string, pattern: RegExp): SkipMark => ({ kind: 'focus-added', label, pattern });

const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|e2e)\//i;
const METHOD_NAME = /[\w>][ \t]+(?<name>\w+|`[^`\n]*`)\s*\(/d;

/** `test.concurrent.skip` is a mark. `query.skip(10)` is not. */
function javascriptModifier(names: string): RegExp {
  const owner = String.raw`(?<![\w$.])(?:it|test|describe|suite|context|specify|t|ctx|this|Deno\.test)`;
  return new RegExp(String.raw`${owner}(?:\s*\.\w+){0,3}\s*\.(?:${names})\b`, 'g');
}

/** An option after the test's name, as in `test('adds', { skip: true }, …)`. */
function javascriptOption(names: string): RegExp {
  const testAndName = String.raw`(?<![\w$])(?:it|test|describe|suite)\s*\(\s*['"\x60]~*['"\x60]`;
  return new RegExp(String.raw`${testAndName}\s*,\s*\{[^{}]{0,200}?\b(?:${names})\s*:(?!\s*false)`, 'g');
}

const JAVASCRIPT: CodeLanguage = {
  extension: /\.[cm]?[jt]sx?$/,
  syntax: SYNTAX.javascript,
  testFile: /[._-](?:test|spec|cy)\.\w+$|(?:^|\/)__tests__\//,
  mayHoldTests: /(?:^|\/)(?:tests?|specs?|e2e)[/.-]/i,
  test: /(?<![\w$.]|function )(?:[xf]?it|x?test|specify|(?:Deno|QUnit|t)\.test)(?:\s*\.(?:skip|only|todo|fixme|fails|failing|ignore|skipIf|runIf|concurrent|sequential|serial|each|for)){0,4}\s*[(`]/g,
  name: /['"`](?<name>~+)/d,
  marks: [
    skip('.skip', javascriptModifier('skip|ignore')),
    skip('.skipIf', javascriptModifier('skipIf')),
    skip('.runIf', javascriptModifier('runIf')),
    skip('.todo', javascriptModifier('todo')),
    skip('.fixme', javascriptModifier('fixme')),
    skip('.fails', javascriptModifier('fails|failing')),
    skip('skip:', javascriptOption('skip|todo|fails')),
    skip('xit', /(?<![\w$.])x(?:it|test|specify)\s*[(.]/g),
    skip('xdescribe', /(?<![\w$.])x(?:describe|context)\s*[(.]/g),
    focus('.only', javascriptModifier('only')),
    focus('only:', javascriptOption('only')),
    focus('fit', /(?<![\w$.])fit(?:\.each\b|\s*\(\s*['"`])/g),
    focus('fdescribe', /(?<![\w$.])fdescribe\s*[(.]/g),
  ],
};

const PYTHON: CodeLanguage = {
  extension: /\.py$/,
  syntax: SYNTAX.python,
  testFile: /(?:^|\/)(?:test_[^/]*|tests?)\.py$|_test\.py$/,
  mayHoldTests: /(?:^|\/)test/,
  test: /\bdef[ \t]+test\w*/g,
  name: /def[ \t]+(?<name>[^\s(]+)/d,
  marks: [
    skip('skip', /\bmark\.skip\b|@(?:unittest\.)?skip\b/g),
    skip('skipif', /\bmark\.skipif\b|@(?:unittest\.)?skip(?:If|Unless)\b/g),
    skip('xfail', /\b(?:mark|pytest)\.xfail\b|@(?:unittest\.)?expectedFailure\b/g),
    skip('skip()', /\bpytest\.skip\s*\(|\.skipTest\s*\(|\braise[ \t]+(?:unittest\.)?SkipTest\b/g),
    skip('importorskip', /\bimportorskip\s*\(/g, { ordinaryWhenNew: true }),
    skip('__test__ = False', /\b__test__\s*=\s*False\b/g),
    focus('only', /\bmark\.(?:only|focus)\b/g),
  ],
};

const GO: CodeLanguage = {
  extension: /\.go$/,
  syntax: SYNTAX.go,
  testFile: /_test\.go$/,
  passedOver: /(?:^|\/)(?:[_.]|testdata\/)/,
  test: /^func[ \t]+(?:\([^()\n]*\)[ \t]*)?(?!TestMain\b)(?:Test|Fuzz|Example)(?![a-z])|\bt\.Run\(|\b[FPX]?It\(/gm,
  name: /(?<name>\b(?:Test|Fuzz|Example)\w*|~+)/d,
  marks: [
    skip('t.Skip', /(?:\b(?:t|tb|f)|\bT\(\))\.Skip(?:f|Now)?\(/g),
    skip('//go:build ignore', /^\/\/(?:go:build| ?\+build) .*\bignore\b/gm, { inComment: true }),
    skip('//go:build', /^\/\/go:build (?!.*\bignore\b)/gm, { inComment: true, ordinaryWhenNew: true }),
    skip('XIt', /\b[PX](?:It|Describe|Context)\(/g),
    focus('FIt', /\bF(?:It|Describe|Context)\(/g),
  ],
};

const RUST: CodeLanguage = {
  extension: /\.rs$/,
  syntax: SYNTAX.rust,
  testFile: /(?:^|\/)tests\/[^/]+$/,
  mayHoldTests: /\.rs$/,
  anyFileName: true,
  test: /#\[\s*(?:\w+::){0,3}(?:test|rstest|test_case|quickcheck|wasm_bindgen_test)\s*[\](]/g,
  name: /\bfn\s+(?<name>\w+)/d,
  marks: [
    skip('#[ignore]', /#\[\s*(?:cfg_attr\([^\]]{0,200},\s{0,20})?ignore\b/g),
    skip('#[cfg(any())]', /#!?\[cfg\((?:all\(test, ?)?(?:any\(\)|false|FALSE)\)/g),
  ],
};

const JAVA_AND_KOTLIN: CodeLanguage = {
  extension: /\.(?:java|kt)$/,
  syntax: SYNTAX.java,
  testFile: /(?:^|\/)Test[A-Z]\w*\.\w+$|(?:Tests?|TestCase|IT)\.\w+$/,
  mayHoldTests: /(?:^|\/)(?:tests?|\w+Test)\//,
  passedOver: /(?:^|\/)src\/main\//,
  test: /@(?:\w+\.){0,6}(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)\b/g,
  name: METHOD_NAME,
  marks: [
    skip('@Disabled', /@(?:\w+\.){0,6}Disabled\b/g),
    skip('@Ignore', /@(?:\w+\.){0,6}Ignore\b/g),
    skip('@DisabledIf', /@Disabled(?:If|On|For|In)/g),
    skip('@EnabledIf', /@Enabled(?:If|On|For|In)/g),
    skip('enabled = false', /@Test\s*\([^()]{0,200}\benabled\s*=\s*false\b/g),
    skip('assume', /\bassume(?:True|False|That)\s*\(/g),
  ],
};

const RUBY: CodeLanguage = {
  extension: /\.rb$/,
  syntax: SYNTAX.ruby,
  testFile: /_(?:spec|test)\.rb$|(?:^|\/)test_[^/]*$/,
  mayHoldTests: TEST_FOLDER,
  test: /^[ \t]*(?:def test_|(?:[xf]?it|x?specify|scenario|test)[ (]+(?:['"{]|do\b))/gm,
  name: /(?<name>\btest_\w+|~+)/d,
  marks: [
    skip('skip', /^[ \t]*(?:skip|pending)\b(?![ \t]*[=.])|, (?::skip\b|skip: (?:true|['"]))/gm),
    skip('xit', /^[ \t]*x(?:it|specify|describe|context)\b/gm),
    focus('focus', /^[ \t]*f(?:it|describe|context)[ (]+['"A-Z]|, (?::focus\b|focus: true)/gm),
  ],
};

const C_SHARP: CodeLanguage = {
  extension: /\.cs$/,
  syntax: SYNTAX.java,
  testFile: /Tests?\.cs$/,
  mayHoldTests: /(?:^|[/.])(?:unit|integration)?tests?\//i,
  anyFileName: true,
  test: /\[(?:Fact|Theory|Test|TestCase|TestMethod|DataTestMethod)\s*[\](,]/g,
  name: METHOD_NAME,
  marks: [
    skip('Skip =', /\[(?:Fact|Theory)\s*\([^()]{0,200}\bSkip\s*=/g),
    skip('[Ignore]', /(?:\[|, )(?:Ignore|Explicit)\s*[\](]|\bAssert\.(?:Ignore|Inconclusive)\(/g),
  ],
};

const BATS: CodeLanguage = {
  extension: /\.bats$/,
  syntax: SYNTAX.shell,
  testFile: /\.bats$/,
  test: /^[ \t]*@test\b/gm,
  name: /(?<name>~+)/d,
  marks: [skip('skip', /^[ \t]*skip\b/gm), { ...focus('bats:focus', /\bbats:focus\b/g), inComment: true }],
};

const LANGUAGES = [JAVASCRIPT, PYTHON, GO, RUST, JAVA_AND_KOTLIN, RUBY, C_SHARP, BATS];

function languageOf(path: string): CodeLanguage | undefined {
  return LANGUAGES.find(({ extension }) => extension.test(path));
}

export function isNamedAsTest(path: string, language: CodeLanguage): boolean {
  return language.testFile.test(path) && !language.passedOver?.test(path);
}

/** The file's language, if its path allows that it holds tests which run. */
export function testLanguageOf(path: string): CodeLanguage | undefined {
  const language = languageOf(path);
  if (!language || language.passedOver?.test(path)) return undefined;

  const mayHoldTests = language.testFile.test(path) || language.mayHoldTests?.test(path);
  return mayHoldTests ? language : undefined;
}
