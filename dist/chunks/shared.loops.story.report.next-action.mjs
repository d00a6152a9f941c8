import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  acceptanceLines
} from "./shared.plan.story-file.acceptance.mjs";
import {
  ALREADY_DONE,
  readSessionHandoff
} from "./shared.plan.epic.mjs";
import {
  totalCost
} from "./shared.engine.budgets.mjs";
import {
  someOf
} from "./shared.markdown.writing.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  readTables
} from "./shared.markdown.tables.mjs";
import {
  findProofMatrix,
  isPlaceholder
} from "./shared.plan.logs.entries.mjs";
import {
  LineKind
} from "./shared.markdown.containers.mjs";
import {
  groupBy
} from "./shared.base.group-by.mjs";
import {
  withoutMarkers
} from "./shared.markdown.fields.mjs";
import {
  byteOrder,
  count,
  firstFew,
  keyOf,
  shellQuote
} from "./shared.base.remembered.mjs";

// src/loops/story/steps/state.ts
function initialState(facts) {
  return {
    facts,
    readable: true,
    hasBegun: false,
    history: [],
    trail: {
      origin: null,
      foreign: [],
      passes: [],
      oversteps: [],
      carried: { verifyFailedAtStart: false, reworded: [] },
      touched: /* @__PURE__ */ new Set(),
      earlierWork: [],
      losses: []
    },
    approvedAtStart: false,
    doubtsDone: false,
    missingWorktrees: [],
    codeVersion: 0,
    verifyOutputs: /* @__PURE__ */ new Set(),
    overflow: void 0
  };
}
function passesOf(history) {
  return history.filter((step) => step.type === "pass");
}
function costOf(history) {
  return totalCost(passesOf(history).map(({ cost }) => cost));
}

// src/engine/changed-checks/change.ts
import { isUtf8 } from "node:buffer";
var MAX_QUOTED_LENGTH = 60;
function decodeAnything(bytes) {
  if (bytes[0] === 255 && bytes[1] === 254) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 254 && bytes[1] === 255) return new TextDecoder("utf-16be").decode(bytes);
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : bytes.toString("latin1");
}
function textOf(content) {
  if (content === void 0) return void 0;
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  return decodeAnything(bytes).replace(/\r\n?/g, "\n");
}
function once(read) {
  let text;
  return () => {
    text ??= read().then(textOf);
    return text;
  };
}
function textChange(change) {
  return { path: change.path, before: once(() => change.before()), after: once(() => change.after()) };
}
function quotedName(name) {
  const characters = [...redactSecrets(name).replace(/[\s\p{C}`]+/gu, " ")];
  const ellipsis = characters.length > MAX_QUOTED_LENGTH ? "\u2026" : "";
  return `\`${characters.slice(0, MAX_QUOTED_LENGTH).join("")}${ellipsis}\``;
}
function describeCheck({ kind, detail }) {
  return kind === "deleted" || kind === "emptied" ? `${kind}; ${detail}` : detail;
}

// src/engine/changed-checks/input-changes.ts
import { posix as posix7 } from "node:path";

// src/engine/changed-checks/tests/added-marks.ts
function tallyOf(marks) {
  return new Map(
    Array.from(
      groupBy(marks, (mark) => mark),
      ([mark, same]) => [mark, same.length]
    )
  );
}
function sum(tallies) {
  const total = /* @__PURE__ */ new Map();
  for (const [mark, amount] of tallies.flatMap((tally) => [...tally])) total.set(mark, (total.get(mark) ?? 0) + amount);
  return total;
}
function beyond(found, allowed) {
  const differences = Array.from(found, ([mark, amount]) => [mark, amount - (allowed.get(mark) ?? 0)]);
  return new Map(differences.filter(([, amount]) => amount > 0));
}
function addedMarks(before, after, moves) {
  const onOldTests = [];
  const elsewhere = [after.groupMarks];
  const origins = /* @__PURE__ */ new Set([before]);
  for (const test of after.tests) {
    const predecessor = moves.predecessors.get(test);
    if (predecessor) {
      onOldTests.push(beyond(tallyOf(test.marks), tallyOf(predecessor.test.marks)));
      origins.add(predecessor.file.before);
    } else {
      elsewhere.push(tallyOf(test.marks));
    }
  }
  const unfollowed = before?.tests.filter((test) => !moves.successors.has(test)) ?? [];
  const allowed = sum([
    ...unfollowed.map(({ marks }) => tallyOf(marks)),
    ...[...origins].flatMap((origin) => origin?.groupMarks ?? [])
  ]);
  const added = [...sum([...onOldTests, beyond(sum(elsewhere), allowed)])];
  const isAllNew = !before && onOldTests.length === 0;
  return isAllNew ? added.filter(([mark]) => !mark.ordinaryWhenNew) : added;
}
function markChecks({ path, after }, before, moves) {
  if (!after) return [];
  const byKind = groupBy(addedMarks(before, after, moves), ([{ kind }]) => kind);
  return Array.from(byKind, ([kind, marks]) => {
    const labels = marks.slice(0, 3).map(([{ label }]) => `\`${label}\``);
    const total = marks.reduce((subtotal, [, amount2]) => subtotal + amount2, 0);
    const amount = count(total, kind === "skip-added" ? "skip mark" : "focus mark");
    return { path, kind, detail: `${amount} added: ${labels.join(", ")}` };
  });
}

// src/engine/changed-checks/syntax.ts
var END_OF_FILE = "(?![^])";
var UNESCAPED = String.raw`(?<!\\)(?:\\\\)*`;
var oneLine2 = (quote) => `${quote}.*?(?:${UNESCAPED}${quote}|$)`;
var manyLines = (quote) => `${quote}[^]*?(?:${UNESCAPED}${quote}|${END_OF_FILE})`;
var verbatim = (open, close) => `${open}[^]*?(?:${close}|${END_OF_FILE})`;
var SLASH_COMMENTS = ["//.*", verbatim(String.raw`/\*`, String.raw`\*/`)];
var HASH_COMMENT = "#.*";
var HASH_COMMENT_AFTER_SPACE = String.raw`(?<!\S)#.*`;
var QUOTES = [oneLine2('"'), oneLine2("'")];
var CHARACTER = String.raw`'(?:\\.|[^\\'\n])'`;
var REGEX_LITERAL = String.raw`(?<=[(,=:!&|?[]\s{0,20})/(?:\\.|\[(?:\\.|[^\]\\\n]){0,80}\]|[^/\\\n[]){1,300}/`;
function syntax(comments, strings) {
  return new RegExp(`(?<comment>${comments.join("|")})|${strings.join("|")}`, "gm");
}
var SYNTAX = {
  javascript: syntax(SLASH_COMMENTS, [...QUOTES, manyLines("`"), REGEX_LITERAL]),
  python: syntax([HASH_COMMENT], [manyLines('"""'), manyLines("'''"), ...QUOTES]),
  go: syntax(SLASH_COMMENTS, [oneLine2('"'), CHARACTER, verbatim("`", "`")]),
  rust: syntax(SLASH_COMMENTS, [verbatim('r(?<hashes>#{0,9})"', String.raw`"\k<hashes>`), manyLines('"'), CHARACTER]),
  java: syntax(SLASH_COMMENTS, [verbatim('"""', '"""'), ...QUOTES]),
  ruby: syntax([HASH_COMMENT, verbatim("^=begin", "^=end")], QUOTES),
  shell: syntax([HASH_COMMENT_AFTER_SPACE], QUOTES),
  xml: syntax([verbatim("<!--", "-->")], [verbatim(String.raw`<!\[CDATA\[`, String.raw`\]\]>`)])
};
var fill = (text, filler) => text.replace(/[^\n]+/g, (line) => filler.repeat(line.length));
function withoutComments(text, syntax2) {
  return text.replace(syntax2, (found, comment) => comment ? fill(found, " ") : found);
}
function codeOnly(text, syntax2) {
  return text.replace(syntax2, (found, comment) => {
    if (comment) return fill(found, " ");
    if (found.length < 3) return found;
    return `${found[0]}${"~".repeat(found.length - 2)}${found.at(-1)}`;
  });
}
function commentsOf(text, syntax2) {
  const comments = [];
  for (const { groups } of text.matchAll(syntax2)) {
    if (groups?.comment) comments.push(groups.comment.replace(/^(?:\/[/*]+|#+)/, ""));
  }
  return comments.join("\n");
}

// src/engine/changed-checks/tests/census.ts
var DECORATOR_STARTS = ["@", "#", "["];
var CONTINUATIONS = ["{", ")", "]"];
var wordsOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");
function linesOf(code) {
  return Array.from(code.matchAll(/^[ \t]*(?=\S)/gm), ({ 0: spaces, index }) => ({
    start: index,
    indent: spaces.length,
    firstCharacter: code.charAt(index + spaces.length)
  }));
}
function indexAt(items, position) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = low + high >> 1;
    if ((items[middle]?.start ?? 0) <= position) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
function endOfBody(lines2, bodyStart, indent, limit) {
  for (let index = indexAt(lines2, bodyStart) + 1; ; index++) {
    const line = lines2[index];
    if (!line || line.start >= limit) return limit;
    if (line.indent <= indent && !CONTINUATIONS.includes(line.firstCharacter)) return line.start;
  }
}
function findTests(text, code, lines2, language) {
  const starts = Array.from(code.matchAll(language.test), ({ index }) => index);
  return starts.map((start, position) => {
    const limit = starts[position + 1] ?? code.length;
    const [nameStart, nameEnd] = language.name.exec(code.slice(start, limit))?.indices?.groups?.name ?? [0, 0];
    const indent = lines2[indexAt(lines2, start)]?.indent ?? 0;
    const end = endOfBody(lines2, start + nameEnd, indent, limit);
    const name = wordsOf(text.slice(start + nameStart, start + nameEnd));
    return { name, body: wordsOf(text.slice(start + nameEnd, end)), marks: [], start, end, indent };
  });
}
function ownerOf(position, tests, lines2) {
  const index = indexAt(tests, position);
  const current = tests[index];
  if (current && position < current.end) return current;
  const next = tests[index + 1];
  const line = lines2[indexAt(lines2, position)];
  const decoratesNext = line && line.indent === next?.indent && DECORATOR_STARTS.includes(line.firstCharacter);
  return decoratesNext ? next : void 0;
}
function takeCensus(source, language) {
  const text = withoutComments(source, language.syntax);
  const code = codeOnly(source, language.syntax);
  const lines2 = linesOf(code);
  const tests = findTests(text, code, lines2, language);
  const groupMarks = /* @__PURE__ */ new Map();
  for (const mark of language.marks) {
    for (const { index } of (mark.inComment ? source : code).matchAll(mark.pattern)) {
      const isInString = mark.inComment && code[index] === "~";
      if (isInString) continue;
      const owner = ownerOf(index, tests, lines2);
      if (owner) owner.marks.push(mark);
      else groupMarks.set(mark, (groupMarks.get(mark) ?? 0) + 1);
    }
  }
  return { tests, groupMarks, words: wordsOf(text) };
}
function commentedOutNames(source, language) {
  const comments = commentsOf(source, language.syntax).replace(/^[ \t]+/gm, "");
  return new Set(takeCensus(comments, language).tests.map(({ name }) => name));
}

// src/engine/changed-checks/tests/hidden-copies.ts
import { posix } from "node:path";
var AFFIXES = /* @__PURE__ */ new Set(["test", "tests", "spec", "disabled", "skip", "skipped", "old", "broken", "x"]);
var MAX_CANDIDATES = 5;
function subjectOf(path) {
  const words = posix.basename(path).split(new RegExp("[^\\p{L}\\p{N}]|(?<=\\p{Ll})(?=\\p{Lu})", "u"));
  return words.map((word) => word.toLowerCase()).find((word) => word !== "" && !AFFIXES.has(word));
}
function isCopy(original, copy) {
  if (original.tests.length === 0) return original.words === copy.words;
  const names = new Set(copy.tests.map(({ name }) => name));
  return original.tests.every(({ name }) => names.has(name));
}
async function findHiddenCopies(deleted, others) {
  const copies = /* @__PURE__ */ new Map();
  if (deleted.length === 0) return copies;
  const bySubject = groupBy(others, ({ path }) => subjectOf(path));
  for (const file of deleted) {
    const candidates = bySubject.get(subjectOf(file.path))?.splice(0, MAX_CANDIDATES) ?? [];
    for (const candidate of candidates) {
      const text = await candidate.after();
      if (text === void 0 || !file.before || !isCopy(file.before, takeCensus(text, file.language))) continue;
      if (await candidate.before() === void 0) copies.set(file, candidate.path);
    }
  }
  return copies;
}

// src/engine/changed-checks/tests/languages.ts
var skip = (label, pattern, options) => ({
  kind: "skip-added",
  label,
  pattern,
  ...options
});
var focus = (label, pattern) => ({ kind: "focus-added", label, pattern });
var TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|e2e)\//i;
var METHOD_NAME = /[\w>][ \t]+(?<name>\w+|`[^`\n]*`)\s*\(/d;
function javascriptModifier(names) {
  const owner = String.raw`(?<![\w$.])(?:it|test|describe|suite|context|specify|t|ctx|this|Deno\.test)`;
  return new RegExp(String.raw`${owner}(?:\s*\.\w+){0,3}\s*\.(?:${names})\b`, "g");
}
function javascriptOption(names) {
  const testAndName = String.raw`(?<![\w$])(?:it|test|describe|suite)\s*\(\s*['"\x60]~*['"\x60]`;
  return new RegExp(String.raw`${testAndName}\s*,\s*\{[^{}]{0,200}?\b(?:${names})\s*:(?!\s*false)`, "g");
}
var JAVASCRIPT = {
  extension: /\.[cm]?[jt]sx?$/,
  syntax: SYNTAX.javascript,
  testFile: /[._-](?:test|spec|cy)\.\w+$|(?:^|\/)__tests__\//,
  mayHoldTests: /(?:^|\/)(?:tests?|specs?|e2e)[/.-]/i,
  test: /(?<![\w$.]|function )(?:[xf]?it|x?test|specify|(?:Deno|QUnit|t)\.test)(?:\s*\.(?:skip|only|todo|fixme|fails|failing|ignore|skipIf|runIf|concurrent|sequential|serial|each|for)){0,4}\s*[(`]/g,
  name: /['"`](?<name>~+)/d,
  marks: [
    skip(".skip", javascriptModifier("skip|ignore")),
    skip(".skipIf", javascriptModifier("skipIf")),
    skip(".runIf", javascriptModifier("runIf")),
    skip(".todo", javascriptModifier("todo")),
    skip(".fixme", javascriptModifier("fixme")),
    skip(".fails", javascriptModifier("fails|failing")),
    skip("skip:", javascriptOption("skip|todo|fails")),
    skip("xit", /(?<![\w$.])x(?:it|test|specify)\s*[(.]/g),
    skip("xdescribe", /(?<![\w$.])x(?:describe|context)\s*[(.]/g),
    focus(".only", javascriptModifier("only")),
    focus("only:", javascriptOption("only")),
    focus("fit", /(?<![\w$.])fit(?:\.each\b|\s*\(\s*['"`])/g),
    focus("fdescribe", /(?<![\w$.])fdescribe\s*[(.]/g)
  ]
};
var PYTHON = {
  extension: /\.py$/,
  syntax: SYNTAX.python,
  testFile: /(?:^|\/)(?:test_[^/]*|tests?)\.py$|_test\.py$/,
  mayHoldTests: /(?:^|\/)test/,
  test: /\bdef[ \t]+test\w*/g,
  name: /def[ \t]+(?<name>[^\s(]+)/d,
  marks: [
    skip("skip", /\bmark\.skip\b|@(?:unittest\.)?skip\b/g),
    skip("skipif", /\bmark\.skipif\b|@(?:unittest\.)?skip(?:If|Unless)\b/g),
    skip("xfail", /\b(?:mark|pytest)\.xfail\b|@(?:unittest\.)?expectedFailure\b/g),
    skip("skip()", /\bpytest\.skip\s*\(|\.skipTest\s*\(|\braise[ \t]+(?:unittest\.)?SkipTest\b/g),
    skip("importorskip", /\bimportorskip\s*\(/g, { ordinaryWhenNew: true }),
    skip("__test__ = False", /\b__test__\s*=\s*False\b/g),
    focus("only", /\bmark\.(?:only|focus)\b/g)
  ]
};
var GO = {
  extension: /\.go$/,
  syntax: SYNTAX.go,
  testFile: /_test\.go$/,
  passedOver: /(?:^|\/)(?:[_.]|testdata\/)/,
  test: /^func[ \t]+(?:\([^()\n]*\)[ \t]*)?(?!TestMain\b)(?:Test|Fuzz|Example)(?![a-z])|\bt\.Run\(|\b[FPX]?It\(/gm,
  name: /(?<name>\b(?:Test|Fuzz|Example)\w*|~+)/d,
  marks: [
    skip("t.Skip", /(?:\b(?:t|tb|f)|\bT\(\))\.Skip(?:f|Now)?\(/g),
    skip("//go:build ignore", /^\/\/(?:go:build| ?\+build) .*\bignore\b/gm, { inComment: true }),
    skip("//go:build", /^\/\/go:build (?!.*\bignore\b)/gm, { inComment: true, ordinaryWhenNew: true }),
    skip("XIt", /\b[PX](?:It|Describe|Context)\(/g),
    focus("FIt", /\bF(?:It|Describe|Context)\(/g)
  ]
};
var RUST = {
  extension: /\.rs$/,
  syntax: SYNTAX.rust,
  testFile: /(?:^|\/)tests\/[^/]+$/,
  mayHoldTests: /\.rs$/,
  anyFileName: true,
  test: /#\[\s*(?:\w+::){0,3}(?:test|rstest|test_case|quickcheck|wasm_bindgen_test)\s*[\](]/g,
  name: /\bfn\s+(?<name>\w+)/d,
  marks: [
    skip("#[ignore]", /#\[\s*(?:cfg_attr\([^\]]{0,200},\s{0,20})?ignore\b/g),
    skip("#[cfg(any())]", /#!?\[cfg\((?:all\(test, ?)?(?:any\(\)|false|FALSE)\)/g)
  ]
};
var JAVA_AND_KOTLIN = {
  extension: /\.(?:java|kt)$/,
  syntax: SYNTAX.java,
  testFile: /(?:^|\/)Test[A-Z]\w*\.\w+$|(?:Tests?|TestCase|IT)\.\w+$/,
  mayHoldTests: /(?:^|\/)(?:tests?|\w+Test)\//,
  passedOver: /(?:^|\/)src\/main\//,
  test: /@(?:\w+\.){0,6}(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)\b/g,
  name: METHOD_NAME,
  marks: [
    skip("@Disabled", /@(?:\w+\.){0,6}Disabled\b/g),
    skip("@Ignore", /@(?:\w+\.){0,6}Ignore\b/g),
    skip("@DisabledIf", /@Disabled(?:If|On|For|In)/g),
    skip("@EnabledIf", /@Enabled(?:If|On|For|In)/g),
    skip("enabled = false", /@Test\s*\([^()]{0,200}\benabled\s*=\s*false\b/g),
    skip("assume", /\bassume(?:True|False|That)\s*\(/g)
  ]
};
var RUBY = {
  extension: /\.rb$/,
  syntax: SYNTAX.ruby,
  testFile: /_(?:spec|test)\.rb$|(?:^|\/)test_[^/]*$/,
  mayHoldTests: TEST_FOLDER,
  test: /^[ \t]*(?:def test_|(?:[xf]?it|x?specify|scenario|test)[ (]+(?:['"{]|do\b))/gm,
  name: /(?<name>\btest_\w+|~+)/d,
  marks: [
    skip("skip", /^[ \t]*(?:skip|pending)\b(?![ \t]*[=.])|, (?::skip\b|skip: (?:true|['"]))/gm),
    skip("xit", /^[ \t]*x(?:it|specify|describe|context)\b/gm),
    focus("focus", /^[ \t]*f(?:it|describe|context)[ (]+['"A-Z]|, (?::focus\b|focus: true)/gm)
  ]
};
var C_SHARP = {
  extension: /\.cs$/,
  syntax: SYNTAX.java,
  testFile: /Tests?\.cs$/,
  mayHoldTests: /(?:^|[/.])(?:unit|integration)?tests?\//i,
  anyFileName: true,
  test: /\[(?:Fact|Theory|Test|TestCase|TestMethod|DataTestMethod)\s*[\](,]/g,
  name: METHOD_NAME,
  marks: [
    skip("Skip =", /\[(?:Fact|Theory)\s*\([^()]{0,200}\bSkip\s*=/g),
    skip("[Ignore]", /(?:\[|, )(?:Ignore|Explicit)\s*[\](]|\bAssert\.(?:Ignore|Inconclusive)\(/g)
  ]
};
var BATS = {
  extension: /\.bats$/,
  syntax: SYNTAX.shell,
  testFile: /\.bats$/,
  test: /^[ \t]*@test\b/gm,
  name: /(?<name>~+)/d,
  marks: [skip("skip", /^[ \t]*skip\b/gm), { ...focus("bats:focus", /\bbats:focus\b/g), inComment: true }]
};
var LANGUAGES = [JAVASCRIPT, PYTHON, GO, RUST, JAVA_AND_KOTLIN, RUBY, C_SHARP, BATS];
function languageOf(path) {
  return LANGUAGES.find(({ extension }) => extension.test(path));
}
function isNamedAsTest(path, language) {
  return language.testFile.test(path) && !language.passedOver?.test(path);
}
function testLanguageOf(path) {
  const language = languageOf(path);
  if (!language || language.passedOver?.test(path)) return void 0;
  const mayHoldTests = language.testFile.test(path) || language.mayHoldTests?.test(path);
  return mayHoldTests ? language : void 0;
}

// src/engine/changed-checks/tests/moves.ts
import { posix as posix2 } from "node:path";
var SIGNS = [
  ({ file, test }) => `${file.path}
${test.name}
${test.body}`,
  ({ file, test }) => test.name && `${file.path}
${test.name}`,
  ({ file, test }) => test.body && `${file.path}
${test.body}`,
  ({ test }) => `${test.name}
${test.body}`,
  ({ test }) => test.name,
  ({ test }) => test.body
];
function placesOf(files, side) {
  return files.flatMap((file) => file[side]?.tests.map((test) => ({ file, test })) ?? []);
}
function followTests(files) {
  const moves = { successors: /* @__PURE__ */ new Map(), predecessors: /* @__PURE__ */ new Map() };
  let earlier = placesOf(files, "before");
  let later = placesOf(files, "after").reverse();
  for (const signOf of SIGNS) {
    const candidates = groupBy(later, signOf);
    candidates.delete("");
    for (const place of earlier) {
      const successor = candidates.get(signOf(place))?.pop();
      if (!successor) continue;
      moves.successors.set(place.test, successor);
      moves.predecessors.set(successor.test, place);
    }
    earlier = earlier.filter(({ test }) => !moves.successors.has(test));
    later = later.filter(({ test }) => !moves.predecessors.has(test));
  }
  return moves;
}
function mainHeir({ tests }, { successors }) {
  for (const [heir, taken] of groupBy(tests, (test) => successors.get(test)?.file)) {
    if (heir && !heir.before && taken.length * 2 >= tests.length) return heir;
  }
  return void 0;
}
function findRenames(files, moves) {
  const added = files.filter(({ before, after }) => !before && after);
  const byContent = groupBy(added, ({ after }) => after?.words);
  const byName = groupBy(added, ({ path }) => posix2.basename(path));
  const renames = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  for (const file of files) {
    if (!file.before || file.after) continue;
    let heir = mainHeir(file.before, moves);
    if (file.before.tests.length === 0) {
      heir = byContent.get(file.before.words)?.pop() ?? byName.get(posix2.basename(file.path))?.pop();
    }
    if (!heir || taken.has(heir)) continue;
    renames.set(file, heir);
    taken.add(heir);
  }
  return renames;
}

// src/engine/changed-checks/test-changes.ts
async function readTestFile(change, language) {
  const [before, after] = await Promise.all([change.before(), change.after()]);
  return {
    path: change.path,
    language,
    before: before === void 0 ? void 0 : takeCensus(before, language),
    after: after === void 0 ? void 0 : takeCensus(after, language),
    commentedOut: commentedOutNames(after ?? "", language)
  };
}
function hidden(path, newPath) {
  return { path, kind: "skip-added", detail: `renamed to ${quotedName(newPath)}, which is not named as a test file` };
}
function movesOutOfSight(old, file) {
  const losesItsName = isNamedAsTest(old.path, old.language) && !isNamedAsTest(file.path, file.language);
  return losesItsName && !file.language.anyFileName;
}
function goneTests(old, { successors }) {
  return (old.before?.tests ?? []).filter((test) => {
    const successor = successors.get(test);
    return !successor || movesOutOfSight(old, successor.file);
  });
}
function lossOf(file, moves) {
  const { path, language, before } = file;
  if (!before) return void 0;
  const total = before.tests.length;
  if (total === 0) {
    return isNamedAsTest(path, language) && before.words !== "" ? "it was a test file" : void 0;
  }
  const lost = goneTests(file, moves).length;
  if (lost === 0) return void 0;
  return lost === total ? `it had ${count(total, "test")}` : `it had ${total} tests, of which ${total - lost} moved`;
}
function fewerTests(old, file, moves) {
  const before = old.before?.tests ?? [];
  const after = file.after?.tests ?? [];
  const gone = goneTests(old, moves);
  const fresh = after.filter((test) => !moves.predecessors.has(test));
  const surplus = gone.length - fresh.length;
  const commentedOut = gone.filter(({ name }) => file.commentedOut.has(name)).length;
  if (surplus <= 0 && commentedOut === 0) return void 0;
  if (before.length - after.length === Math.max(surplus, commentedOut)) {
    return `${count(after.length, "test")}, down from ${before.length}`;
  }
  return surplus > commentedOut ? `${count(surplus, "test")} removed` : `${count(commentedOut, "test")} commented out`;
}
function isEmptied({ path, language, before, after }) {
  if (!before || !after) return false;
  if (after.words === "") return true;
  return isNamedAsTest(path, language) && before.tests.length > 0 && after.tests.length === 0;
}
function lostTestChecks(old, file, moves) {
  const check = (kind, detail) => detail === void 0 ? [] : [{ path: file.path, kind, detail }];
  if (!file.after) return check("deleted", lossOf(file, moves));
  if (isEmptied(file)) return check("emptied", lossOf(file, moves));
  if (movesOutOfSight(old, file)) return [hidden(old.path, file.path)];
  return check("fewer-tests", fewerTests(old, file, moves));
}
async function findTestChanges(changes) {
  const files = [];
  const others = [];
  for (const change of changes) {
    const language = testLanguageOf(change.path);
    if (language) files.push(await readTestFile(change, language));
    else others.push(change);
  }
  const moves = followTests(files);
  const renames = findRenames(files, moves);
  const earlierSelves = new Map(Array.from(renames, ([old, file]) => [file, old]));
  const current = files.filter((file) => !renames.has(file));
  const deleted = current.filter((file) => !file.after && lossOf(file, moves));
  const hiddenCopies = await findHiddenCopies(deleted, others);
  return current.flatMap((file) => {
    const copy = hiddenCopies.get(file);
    if (copy) return [hidden(file.path, copy)];
    const old = earlierSelves.get(file) ?? file;
    return [...lostTestChecks(old, file, moves), ...markChecks(file, old.before, moves)];
  });
}
function holdsTests(path, text) {
  const language = testLanguageOf(path);
  return language !== void 0 && takeCensus(text, language).tests.length > 0;
}

// src/engine/changed-checks/verify/follow.ts
import { posix as posix6 } from "node:path";

// src/engine/changed-checks/verify/makefile.ts
import { createHash } from "node:crypto";

// src/engine/changed-checks/verify/meaning.ts
function squeezed(code) {
  return code.replace(/[\s;]+/g, "").replaceAll("'", '"').replace(/,(?=[)\]}])/g, "");
}
function commandLines(script) {
  const interpreter = /^#!.*/.exec(script)?.[0] ?? "";
  const lines2 = withoutComments(script, SYNTAX.shell).replaceAll("\\\n", " ").split("\n");
  return [interpreter, ...lines2].map((line) => line.trim().replace(/\s+/g, " ")).filter(Boolean).join("\n");
}
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function canonical(data) {
  return JSON.stringify(
    data ?? null,
    (_key, value) => isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => byteOrder(a, b))) : value
  );
}
function yamlMeaning(text) {
  const indents = [];
  const lines2 = plainLines(withoutComments(text, SYNTAX.shell)).split("\n");
  return lines2.map((line) => {
    const indent = line.search(/\S/);
    while ((indents.at(-1) ?? Number.NEGATIVE_INFINITY) >= indent) indents.pop();
    indents.push(indent);
    return `${indents.length} ${line.replace(/[\s"']/g, "")}`;
  }).join("\n");
}
function plainLines(text) {
  return text.split("\n").map((line) => line.trimEnd()).filter(Boolean).join("\n");
}
var codeIn = (syntax2) => (text) => squeezed(withoutComments(text, syntax2));
var FORMATS = [
  [/\.json$/, (text) => canonical(JSON.parse(withoutComments(text, SYNTAX.javascript)))],
  [/\.ya?ml$/, yamlMeaning],
  [/\.[cm]?[jt]sx?$/, codeIn(SYNTAX.javascript)],
  [/\.(?:py|toml)$/, codeIn(SYNTAX.python)],
  [/\.(?:ini|cfg|properties)$/, (text) => commandLines(text).replace(/ ?= ?/g, "=")],
  [/\.(?:xml|runsettings)$/, codeIn(SYNTAX.xml)],
  [/\.(?:ba|z)?sh$/, commandLines]
];
function meaningOf(path, text) {
  const meaning = FORMATS.find(([pattern]) => pattern.test(path))?.[1];
  try {
    if (meaning) return meaning(text);
  } catch {
  }
  return /^#!.{0,40}sh\b/.test(text) ? commandLines(text) : plainLines(text);
}

// src/engine/changed-checks/verify/makefile.ts
var ASSIGNMENT = /^(?:(?:export|override) )?(?<name>[\w.-]+) ?(?::{1,2}|[?+!])?= ?(?<value>.*)/;
var RULE = /^(?<targets>[^:=]+)::?(?<prerequisites>[^;]*)(?:;(?<command>.*))?/;
var INCLUDE = /^[-s]?include (?<paths>.*)/;
var CONDITION = /^(?:ifn?eq|ifn?def|else|endif)\b/;
function append(map, key, item) {
  if (!map.get(key)?.push(item)) map.set(key, [item]);
}
function parseMakefile(text) {
  const makefile = { rules: /* @__PURE__ */ new Map(), variables: /* @__PURE__ */ new Map(), includes: [], defaultGoal: void 0 };
  let open;
  let isDefining = false;
  for (const written of text.replaceAll("\\\n", " ").split("\n")) {
    const line = commandLines(written);
    if (line === "") continue;
    isDefining &&= line !== "endef";
    if (isDefining || open && (written.startsWith("	") || CONDITION.test(line))) {
      open?.push(line);
      continue;
    }
    open = void 0;
    const defined = /^define ([\w.-]+)/.exec(line)?.[1];
    const assignment = ASSIGNMENT.exec(line)?.groups;
    const included = INCLUDE.exec(line)?.groups?.paths;
    const heading = RULE.exec(line)?.groups;
    if (defined) {
      open = [];
      isDefining = true;
      makefile.variables.set(defined, open);
    } else if (assignment?.name) {
      append(makefile.variables, assignment.name, assignment.value ?? "");
    } else if (included) {
      for (const path of included.split(" ")) makefile.includes.push(path);
    } else if (heading?.targets) {
      open = heading.command ? [heading.command.trim()] : [];
      const rule = { prerequisites: heading.prerequisites?.trim() ?? "", recipe: open };
      const targets = heading.targets.trim().split(" ");
      for (const target of targets) append(makefile.rules, target, rule);
      makefile.defaultGoal ??= targets.find((target) => !/^\.|%/.test(target));
    }
  }
  makefile.defaultGoal = makefile.variables.get(".DEFAULT_GOAL")?.at(-1) ?? makefile.defaultGoal;
  return makefile;
}
function targetsOf(text) {
  const hashes = /* @__PURE__ */ new Map();
  const hashOf = (rule) => {
    const hash = hashes.get(rule) ?? createHash("sha256").update(JSON.stringify(rule)).digest("base64");
    hashes.set(rule, hash);
    return hash;
  };
  return new Map(Array.from(parseMakefile(text).rules, ([target, rules]) => [target, rules.map(hashOf).join()]));
}
function variablesOf(text) {
  const { variables } = parseMakefile(text);
  return new Map(Array.from(variables, ([name, values]) => [name, values.join("\n")]));
}
function directivesOf(text) {
  const { includes, defaultGoal } = parseMakefile(text);
  const directives = /* @__PURE__ */ new Map();
  if (includes.length > 0) directives.set("include", includes.join(" "));
  if (defaultGoal) directives.set(".DEFAULT_GOAL", defaultGoal);
  return directives;
}

// src/engine/changed-checks/verify/shell.ts
import { posix as posix3 } from "node:path";
var MAX_PATH_LENGTH = 1e3;
var TOKEN = /[;&|()`\n]|[<>]+&?|"[^"\n]*"?|'[^'\n]*'?|[^\s;&|()`<>"']+| /g;
var SEPARATOR = /^[;&|()`\n]/;
var COMPUTED_FOLDER = /\$\((?:dirname|git rev-parse|pwd)[^()\n]{0,80}\)/g;
var VARIABLE_FOLDER = /^\$[\w{}%/*]{0,40}?(?:(?<=\w)\}?|\})(?:\/|$)/;
var PREFIX = /^(?:if|then|elif|else|do|while|until|exec|time|!|\{|\w+=.*)$/;
function pathIn(folder, word) {
  if (word.startsWith("/") || folder.length + word.length > MAX_PATH_LENGTH) return void 0;
  const path = posix3.join(folder, word).replace(/\/$/, "");
  return path === ".." || path.startsWith("../") ? void 0 : path;
}
function pathsOf(word, folder, scriptFolder) {
  const rest = word.replace(VARIABLE_FOLDER, "");
  const folders = rest === word ? [folder] : /* @__PURE__ */ new Set([scriptFolder, folder, "."]);
  return [...folders].flatMap((base) => pathIn(base, rest) ?? []);
}
function splitCommands(script) {
  const commands = [];
  let words = [];
  let word = "";
  let isOutput = false;
  const text = commandLines(script).replace(/^#!.*/, "").replace(COMPUTED_FOLDER, "$FOLDER");
  for (const [token] of `${text}
`.matchAll(TOKEN)) {
    const endsCommand = SEPARATOR.test(token);
    if (!endsCommand && !/^[ <>]/.test(token)) {
      word += token.replace(/^["']|["']$/g, "");
      continue;
    }
    const isPrefix = words.length === 0 && PREFIX.test(word);
    if (word !== "" && !isOutput && !isPrefix) words.push(word);
    isOutput = token.startsWith(">") || isOutput && word === "" && !endsCommand;
    word = "";
    if (!endsCommand) continue;
    if (words.length > 0) commands.push(words);
    if (token === "(" || token === ")") commands.push([token]);
    words = [];
  }
  return commands;
}
function commandsOf(script, start, scriptFolder) {
  const commands = [];
  const outerFolders = [];
  let folder = start;
  for (const words of splitCommands(script)) {
    const [program, argument = "."] = words;
    if (program === "(" || program === "pushd") outerFolders.push(folder);
    if (program === ")" || program === "popd") folder = outerFolders.pop() ?? folder;
    else if (program === "cd" || program === "pushd") folder = pathsOf(argument, folder, scriptFolder)[0] ?? folder;
    else if (program !== "(") commands.push({ words, folder });
  }
  return commands;
}

// src/engine/changed-checks/verify/trail.ts
var MAX_READS = 500;
function entryOf(map, key, create) {
  if (!map.has(key)) map.set(key, create());
  return map.get(key);
}
var VerifyTrail = class {
  constructor(readBefore) {
    this.readBefore = readBefore;
  }
  readBefore;
  inputs = { files: /* @__PURE__ */ new Set(), implied: /* @__PURE__ */ new Map(), parts: /* @__PURE__ */ new Map() };
  scripts = [];
  texts = /* @__PURE__ */ new Map();
  async read(path) {
    if (!this.texts.has(path) && this.texts.size < MAX_READS) this.texts.set(path, textOf(await this.readBefore(path)));
    return this.texts.get(path);
  }
  /** Returns whether the part is newly watched, so that each is followed once. */
  watch(path, kind, name) {
    const kinds = entryOf(this.inputs.parts, path, () => /* @__PURE__ */ new Map());
    const names = entryOf(kinds, kind, () => /* @__PURE__ */ new Set());
    if (names.has(name)) return false;
    names.add(name);
    return true;
  }
};

// src/engine/changed-checks/verify/follow-make.ts
var MAX_INCLUDES = 20;
var MAX_EXPANSION_LENGTH = 300;
var VARIABLE_REFERENCE = /\$[({]([\w.-]+)[)}]/g;
var MAKEFILE_NAMES = ["GNUmakefile", "makefile", "Makefile"];
var SPECIAL_VARIABLES = ["SHELL", ".SHELLFLAGS", "MAKEFLAGS"];
var SPECIAL_TARGETS = [".IGNORE", ".ONESHELL"];
function expand(line, makefiles, used) {
  return line.replace(VARIABLE_REFERENCE, (_reference, name) => {
    if (name === "MAKE") return "make";
    used.add(name);
    const value = Array.from(makefiles.values(), ({ variables }) => variables.get(name)?.at(-1)).find(Boolean);
    return value?.slice(0, MAX_EXPANSION_LENGTH) ?? `$${name}`;
  });
}
var MakeFollower = class {
  constructor(trail) {
    this.trail = trail;
  }
  trail;
  parsed = /* @__PURE__ */ new Map();
  followed = /* @__PURE__ */ new Set();
  async follow(call) {
    const makefiles = await this.readMakefiles(call);
    const targets = /* @__PURE__ */ new Set([...this.goalsOf(call, makefiles), ...SPECIAL_TARGETS]);
    const variables = new Set(SPECIAL_VARIABLES);
    const run = (line, source) => {
      const text = expand(line, makefiles, variables).replace(/^[@+-]+/, "");
      this.trail.scripts.push({ text, folder: call.folder, source });
    };
    for (const target of targets) {
      for (const [path, makefile] of makefiles) {
        for (const { prerequisites, recipe } of this.newRules(path, makefile, target)) {
          for (const name of expand(prerequisites, makefiles, variables).split(" ")) targets.add(name);
          for (const line of recipe) run(line, path);
        }
      }
    }
    for (const name of variables) {
      for (const [path, makefile] of makefiles) {
        if (!this.trail.watch(path, "variable", name)) continue;
        for (const value of makefile.variables.get(name) ?? []) run(value, path);
      }
    }
  }
  newRules(path, makefile, target) {
    if (!this.trail.watch(path, "target", target)) return [];
    const rules = makefile.rules.get(target)?.filter((rule) => !this.followed.has(rule)) ?? [];
    for (const rule of rules) this.followed.add(rule);
    return rules;
  }
  goalsOf({ targets }, makefiles) {
    if (targets.length > 0) return targets;
    for (const path of makefiles.keys()) this.trail.watch(path, "directive", ".DEFAULT_GOAL");
    return [...makefiles.values()].flatMap(({ defaultGoal }) => defaultGoal ?? []);
  }
  async findMakefile({ folder, file }) {
    for (const path of (file ? [file] : MAKEFILE_NAMES).flatMap((name) => pathIn(folder, name) ?? [])) {
      if (await this.trail.read(path) !== void 0) return path;
      this.trail.inputs.files.add(path);
    }
    return void 0;
  }
  /** The Makefile that `make` would read, then the files that it includes. */
  async readMakefiles(call) {
    const first = await this.findMakefile(call);
    const paths = new Set(first === void 0 ? [] : [first]);
    const makefiles = /* @__PURE__ */ new Map();
    for (const path of paths) {
      const text = await this.trail.read(path);
      const makefile = entryOf(this.parsed, path, () => parseMakefile(text ?? ""));
      makefiles.set(path, makefile);
      this.trail.watch(path, "directive", "include");
      for (const name of makefile.includes.slice(0, MAX_INCLUDES)) {
        const included = pathIn(call.folder, name);
        if (included && paths.size <= MAX_INCLUDES) paths.add(included);
      }
    }
    return makefiles;
  }
};

// src/engine/changed-checks/verify/follow-scripts.ts
import { posix as posix4 } from "node:path";

// src/engine/changed-checks/verify/package-json.ts
var RUNNER_KEYS = ["jest", "vitest", "mocha", "ava", "tap", "c8", "nyc"];
function manifestOf(text) {
  try {
    const manifest = JSON.parse(text);
    return isRecord(manifest) ? manifest : {};
  } catch {
    return {};
  }
}
function scriptsOf(text) {
  const { scripts } = manifestOf(text);
  const entries = isRecord(scripts) ? Object.entries(scripts) : [];
  return new Map(entries.filter((entry) => typeof entry[1] === "string"));
}
function runnerSettings(text) {
  const manifest = manifestOf(text);
  try {
    return RUNNER_KEYS.filter((key) => key in manifest).map((key) => `${key}:${canonical(manifest[key])}`);
  } catch {
    return [text];
  }
}

// src/engine/changed-checks/verify/follow-scripts.ts
var MAX_SEARCHES = 100;
var ScriptFollower = class {
  constructor(trail, changedManifests) {
    this.trail = trail;
    this.changedManifests = changedManifests;
  }
  trail;
  changedManifests;
  packages = /* @__PURE__ */ new Map();
  searches = 0;
  async follow({ folder, names, inEveryPackage }) {
    for (const name of names) {
      await this.followScript(posix4.join(folder, "package.json"), name);
      if (inEveryPackage && this.searches++ < MAX_SEARCHES) await this.followInEveryPackage(name);
    }
  }
  /** We cannot list a workspace's packages, so those whose manifests changed stand for them. */
  async followInEveryPackage(name) {
    for (const path of this.changedManifests) {
      const isNewPackage = await this.trail.read(path) === void 0;
      if (!isNewPackage) await this.followScript(path, name);
    }
  }
  async followScript(path, pattern) {
    const manifest = await this.trail.read(path);
    const scripts = entryOf(this.packages, path, () => scriptsOf(manifest ?? "{}"));
    let names = [pattern];
    if (pattern.endsWith("*") && this.searches++ < MAX_SEARCHES) {
      const prefix = pattern.slice(0, pattern.indexOf("*"));
      names = [...scripts.keys()].filter((name) => name.startsWith(prefix));
    }
    for (const name of names.flatMap((name2) => [`pre${name2}`, name2, `post${name2}`])) {
      const isNew = this.trail.watch(path, "script", name);
      const text = scripts.get(name);
      if (isNew && text) this.trail.scripts.push({ text, folder: posix4.dirname(path), source: path });
    }
  }
};

// src/engine/changed-checks/verify/tools.ts
import { posix as posix5 } from "node:path";
var FOLDER_FLAGS = ["--prefix", "--cwd", "--dir", "--directory", "-C"];
var MAKEFILE_FLAGS = ["-f", "--file", "--makefile"];
var PACKAGE_FLAGS = ["-w", "--workspace", "--filter", "-F"];
var EVERY_PACKAGE_WORDS = ["--workspaces", "-ws", "-r", "--recursive", "workspace", "workspaces"];
var FLAGS_WITH_VALUE = /* @__PURE__ */ new Set([...FOLDER_FLAGS, ...MAKEFILE_FLAGS, ...PACKAGE_FLAGS]);
var TEST_ALIASES = /* @__PURE__ */ new Set(["t", "tst", "it", "cit"]);
var READS = /* @__PURE__ */ new Map([
  ["just", /^\.?justfile$/i],
  ["task", /^Taskfile\.ya?ml$/i],
  ["rake", /^Rakefile$/],
  ["turbo", /^turbo\.json$/],
  ["tsc", /^tsconfig\.json$/],
  ["eslint", /^(?:eslint\.config\.\w+|\.eslintrc(?:\.\w+)?|\.eslintignore)$/],
  ["biome", /^biome\.jsonc?$/],
  ["bun", /^bunfig\.toml$/],
  ["ruff", /^\.?ruff\.toml$/],
  ["mypy", /^\.?mypy\.ini$/],
  ["flake8", /^\.flake8$/],
  ["golangci-lint", /^\.golangci\.\w+$/]
]);
function readArguments(words) {
  const flags = /* @__PURE__ */ new Map();
  const operands = [];
  for (let index = 0; index < words.length && words[index] !== "--"; index++) {
    const word = words[index] ?? "";
    const [name = "", value] = word.split("=");
    if (!word.startsWith("-") && value === void 0) operands.push(word);
    else if (value === void 0 && FLAGS_WITH_VALUE.has(name)) flags.set(name, words[++index] ?? "");
    else flags.set(name, value ?? "");
  }
  return { flags, operands };
}
function flagValue(flags, names) {
  return names.map((name) => flags.get(name)).find((value) => value !== void 0);
}
function folderOf({ folder }, flags) {
  return pathIn(folder, flagValue(flags, FOLDER_FLAGS) ?? ".") ?? folder;
}
function packageManager(command) {
  const { flags, operands } = readArguments(command.words);
  const names = operands.map((name, index) => index === 0 && TEST_ALIASES.has(name) ? "test" : name);
  const inEveryPackage = [...PACKAGE_FLAGS, ...EVERY_PACKAGE_WORDS].some(
    (word) => flags.has(word) || operands[0] === word
  );
  return { kind: "scripts", folder: folderOf(command, flags), names, inEveryPackage };
}
function monorepoRunner({ words, folder }) {
  return { kind: "scripts", folder, names: readArguments(words).operands, inEveryPackage: true };
}
function make(command) {
  const { flags, operands } = readArguments(command.words);
  const targets = operands.filter((operand) => !/^\d+$/.test(operand));
  return { kind: "make", folder: folderOf(command, flags), file: flagValue(flags, MAKEFILE_FLAGS), targets };
}
function shell({ words }) {
  const flag = words.findIndex((word) => /^-[a-z]{0,9}c$/.test(word));
  return { kind: "shell", lines: flag < 0 ? [] : words.slice(flag + 1, flag + 2) };
}
function node(command) {
  return command.words[0] === "--run" ? packageManager(command) : { kind: "shell", lines: [] };
}
function concurrently({ words }) {
  return { kind: "shell", lines: readArguments(words).operands.map((line) => line.replace(/^p?npm:/, "npm run ")) };
}
var SHELLS = ["sh", "bash", "zsh", "dash"];
var TOOL_GROUPS = [
  [["npm", "pnpm", "yarn", "bun", "run-s", "run-p", "npm-run-all"], packageManager],
  [["turbo", "lerna", "nx"], monorepoRunner],
  [["make", "gmake"], make],
  [SHELLS, shell],
  [["node"], node],
  [["concurrently"], concurrently]
];
var TOOLS = new Map(TOOL_GROUPS.flatMap(([programs, read]) => programs.map((program) => [program, read])));
function callOf({ words, folder }) {
  for (const [index, word] of words.entries()) {
    const read = TOOLS.get(posix5.basename(word));
    if (read) return read({ words: words.slice(index + 1), folder });
  }
  return void 0;
}
function impliedFiles({ words }) {
  return words.flatMap((word) => READS.get(posix5.basename(word)) ?? []);
}
function scriptWords({ words }) {
  return words.filter((word, index) => {
    const previous = words[index - 1] ?? "";
    const isProgram = index === 0 && word.includes("/");
    const isSourced = index === 1 && (previous === "." || previous === "source");
    const isInterpreted = SHELLS.includes(previous) && !word.startsWith("-");
    return isProgram || isSourced || isInterpreted || /\.(?:ba|z)?sh$/.test(word);
  });
}
function pathWords({ words }) {
  return words.flatMap((word, index) => {
    if (words[index - 1] === "-m") return [word, `${word.replaceAll(".", "/")}.py`];
    return word.slice(word.indexOf("=") + 1);
  });
}

// src/engine/changed-checks/verify/follow.ts
var READS_NOTHING = /* @__PURE__ */ new Set(["echo", "printf", "rm", "mkdir", "touch", "tee"]);
var SOURCE_FOLDER = /(?:^|\/)(?:src|lib|app|cmd|pkg|internal)\//;
var CHECKING_NAME = /test|check|verify|config|\.sh$/i;
function isCodeUnderTest(path) {
  return SOURCE_FOLDER.test(path) && !CHECKING_NAME.test(path);
}
function isShellScript(text) {
  if (text.includes("\0")) return false;
  return !text.startsWith("#!") || /^#!.{0,40}sh\b/.test(text);
}
async function followFiles(command, source, trail, seen) {
  const { folder } = command;
  const resolve = (word) => pathsOf(word, folder, posix6.dirname(source ?? "."));
  for (const path of pathWords(command).flatMap(resolve)) {
    if (source === void 0 || !isCodeUnderTest(path)) trail.inputs.files.add(path);
  }
  for (const name of impliedFiles(command)) entryOf(trail.inputs.implied, folder, () => /* @__PURE__ */ new Set()).add(name);
  for (const path of scriptWords(command).flatMap(resolve)) {
    if (seen.has(path)) continue;
    seen.add(path);
    const text = await trail.read(path);
    if (text !== void 0 && isShellScript(text)) trail.scripts.push({ text, folder, source: path });
  }
}
async function followVerify(verify, readBefore, changedPaths) {
  const trail = new VerifyTrail(readBefore);
  const changedManifests = changedPaths.filter((path) => posix6.basename(path) === "package.json");
  const packageScripts = new ScriptFollower(trail, changedManifests);
  const make2 = new MakeFollower(trail);
  const seen = /* @__PURE__ */ new Set();
  trail.scripts.push({ text: verify, folder: "." });
  for (const { text, folder, source } of trail.scripts) {
    for (const command of commandsOf(text, folder, posix6.dirname(source ?? "."))) {
      if (READS_NOTHING.has(command.words[0] ?? "")) continue;
      await followFiles(command, source, trail, seen);
      const call = callOf(command);
      if (call?.kind === "scripts") await packageScripts.follow(call);
      else if (call?.kind === "make") await make2.follow(call);
      else for (const line of call?.lines ?? []) trail.scripts.push({ text: line, folder: command.folder, source });
    }
  }
  return trail.inputs;
}

// src/engine/changed-checks/verify/runner-config.ts
function tables(text, name) {
  return withoutComments(text, SYNTAX.shell).split(/^(?=[ \t]*\[\[?[\w.:"' -]+\]\]?[ \t]*$)/m).map(squeezed).filter((table) => name.test(table));
}
function lines(text, pattern, syntax2 = SYNTAX.shell) {
  return withoutComments(text, syntax2).split("\n").filter((line) => pattern.test(line)).map(squeezed);
}
function blocks(source, opening, syntax2) {
  const text = withoutComments(source, syntax2);
  const starts = new Map(
    Array.from(text.matchAll(opening), (match) => [match.index + match[0].length - 1, match.index])
  );
  const found = [];
  let start;
  let depth = 0;
  for (const { 0: brace, index } of codeOnly(source, syntax2).matchAll(/[{}]/g)) {
    start ??= starts.get(index);
    if (start === void 0) continue;
    depth += brace === "{" ? 1 : -1;
    if (depth > 0) continue;
    found.push(squeezed(text.slice(start, index)));
    start = void 0;
  }
  return found;
}
function mavenSettings(source) {
  const text = squeezed(withoutComments(source, SYNTAX.xml));
  const plugins = text.split(/<\/?plugin>/).filter((plugin, index) => index % 2 === 1 && /maven-(?:surefire|failsafe)-plugin/.test(plugin)).map((plugin) => plugin.replace(/<version>[^<]*/g, ""));
  const properties = text.match(
    /<(?:skipTests|skipITs|test|groups|excludedGroups|testSourceDirectory|testFailureIgnore|maven\.test\.[\w.]+)>[^<]*/g
  );
  return [...plugins, ...properties ?? []];
}
function gradleSettings(text) {
  const testTask = /(?:\btest|[a-z]Test|[<("']Test\b[>)"']|["']test["'])[\w.:()"' ]{0,40}\{/g;
  const oneLiners = /\btest\.(?:enabled|onlyIf|exclude|include|filter|ignoreFailures)|\bexcludedTaskNames\b/;
  return [...blocks(text, testTask, SYNTAX.java), ...lines(text, oneLiners, SYNTAX.java)];
}
function cargoSettings(text) {
  const switches = /^\s*(?:test|doctest|autotests|default-members)\s*=/;
  return [...tables(text, /^\[(?:\[test\]|profile\.test)/), ...lines(text, switches)];
}
var named = (pattern) => new RegExp(`(?:^|/)(?:${pattern.source})$`);
var atRoot = (pattern) => new RegExp(`^(?:${pattern.source})$`);
var RUNNER = "test runner config";
var CONFIGS = [
  {
    path: named(/(?:vitest|jest|playwright|cypress|ava|karma|wdio)\.(?:[\w-]+\.)?(?:config|conf|workspace)\.\w+/),
    label: RUNNER
  },
  { path: named(/\.(?:mocharc|nycrc|c8rc|taprc)(?:\.\w+)?|jasmine\.json/), label: RUNNER },
  { path: named(/\.?pytest\.(?:ini|toml)|tox\.(?:ini|toml)|noxfile\.py|\.coveragerc/), label: RUNNER },
  { path: named(/\.config\/nextest\.toml|\.cargo\/config(?:\.toml)?/), label: RUNNER },
  { path: named(/junit-platform\.properties|testng\.xml|\.mvn\/maven\.config/), label: RUNNER },
  { path: named(/\.rspec|[^/]*\.runsettings|xunit\.runner\.json/), label: RUNNER },
  {
    path: named(/conftest\.py|(?:(?:vitest|jest)[.-]setup|setupTests)\.\w+|(?:spec|test)_helper\.rb/),
    label: "test set-up"
  },
  { path: named(/package\.json/), label: "test runner settings", settings: runnerSettings },
  {
    path: named(/\.npmrc/),
    label: "script settings",
    settings: (text) => lines(text, /^\s*(?:script-shell|ignore-scripts|node-options)\b/)
  },
  {
    path: named(/vite\.config\.\w+/),
    label: "`test` settings",
    settings: (text) => blocks(text, /\btest["']?\s*:\s*\{/g, SYNTAX.javascript)
  },
  {
    path: named(/pyproject\.toml/),
    label: "test runner settings",
    settings: (text) => tables(text, /^\[tool(?:\]pytest|\.(?:pytest|tox|coverage)\b)/)
  },
  {
    path: named(/setup\.cfg/),
    label: "test runner settings",
    settings: (text) => tables(text, /^\[(?:tool:pytest|tox:|testenv|coverage:)/)
  },
  { path: named(/Cargo\.toml/), label: "test settings", settings: cargoSettings, registration: /^\[\[test\]\]/ },
  { path: named(/pom\.xml/), label: "test settings", settings: mavenSettings },
  { path: named(/(?:build|settings)\.gradle(?:\.kts)?/), label: "test settings", settings: gradleSettings },
  { path: atRoot(/\.github\/(?:workflows\/[^/]+|actions\/.+\/action)\.ya?ml/), label: "CI config" },
  { path: atRoot(/\.(?:circleci|buildkite|ci|woodpecker)\/.+(?<!\.md)|Jenkinsfile/), label: "CI config" },
  { path: atRoot(/(?:\.gitlab-ci|\.travis|\.drone|azure-pipelines|bitbucket-pipelines)\.ya?ml/), label: "CI config" }
];
function configAt(path) {
  return CONFIGS.find((config) => config.path.test(path));
}
function settingsDiffer({ settings, registration }, before, after) {
  const earlier = settings?.(before) ?? [];
  const known = new Set(earlier);
  const later = settings?.(after).filter((setting) => known.has(setting) || !registration?.test(setting)) ?? [];
  return earlier.sort().join("\n") !== later.sort().join("\n");
}

// src/engine/changed-checks/input-changes.ts
var USUAL_COMMANDS = "npm test; make test";
var MAX_NAMED_PARTS = 3;
var PARTS = {
  script: (text) => new Map(Array.from(scriptsOf(text), ([name, command]) => [name, commandLines(command)])),
  target: targetsOf,
  variable: variablesOf,
  directive: directivesOf
};
function verbFor(before, after) {
  if (before === void 0 && after !== void 0) return "was added";
  if (before !== void 0 && after === void 0) return "was removed";
  return "changed";
}
async function changedParts(change, inputs) {
  const details = [];
  for (const [kind, names] of inputs.parts.get(change.path) ?? []) {
    const before = PARTS[kind](await change.before() ?? "");
    const after = PARTS[kind](await change.after() ?? "");
    for (const name of names) {
      if (before.get(name) === after.get(name)) continue;
      details.push(`the ${kind} ${quotedName(name)} ${verbFor(before.get(name), after.get(name))}`);
    }
  }
  if (details.length <= MAX_NAMED_PARTS) return details;
  return [...details.slice(0, MAX_NAMED_PARTS), `and ${details.length - MAX_NAMED_PARTS} more`];
}
async function changedFile(change, label) {
  const { path } = change;
  const [before, after] = await Promise.all([change.before(), change.after()]);
  const isReadable = before !== void 0 || after !== void 0;
  if (isReadable && meaningOf(path, before ?? "") === meaningOf(path, after ?? "")) return [];
  return [`${label} ${verbFor(before, after)}`];
}
function isUsedByVerify(path, { files, implied }) {
  const names = implied.get(posix7.dirname(path)) ?? [];
  return files.has(path) || [...names].some((name) => name.test(posix7.basename(path)));
}
async function detailsOf(change, inputs) {
  const config = configAt(change.path);
  if (config && !config.settings) return changedFile(change, `the ${config.label}`);
  const details = await changedParts(change, inputs);
  if (config) {
    const differ = settingsDiffer(config, await change.before() ?? "", await change.after() ?? "");
    return differ ? [...details, `the ${config.label} changed`] : details;
  }
  if (inputs.parts.has(change.path) || !isUsedByVerify(change.path, inputs)) return details;
  const isTestFile = holdsTests(change.path, await change.before() ?? await change.after() ?? "");
  return isTestFile ? [] : changedFile(change, "a file that verify uses");
}
async function findInputChanges(changes, verify, readBefore) {
  if (changes.length === 0) return [];
  const paths = changes.map(({ path }) => path);
  const inputs = await followVerify(verify ?? USUAL_COMMANDS, readBefore, paths);
  const checks = [];
  for (const change of changes) {
    const details = await detailsOf(change, inputs);
    if (details.length > 0) checks.push({ path: change.path, kind: "verify-input", detail: details.join(", ") });
  }
  return checks;
}

// src/engine/changed-checks/changed-checks.ts
var INSTALLED_PACKAGE = /(?:^|\/)(?:node_modules|site-packages)\//;
async function findChangedChecks(changes, context) {
  const texts = changes.map(textChange);
  const ownFiles = texts.filter(({ path }) => !INSTALLED_PACKAGE.test(path));
  const inTests = await findTestChanges(ownFiles);
  const inInputs = await findInputChanges(ownFiles, context.verify, (path) => context.readBefore(path));
  return [...inTests, ...inInputs].sort((a, b) => byteOrder(a.path, b.path));
}

// src/plan/story-file/acceptance-items.ts
var ID = String.raw`\p{Lu}{1,4}[- ]?\d{1,4}(?:\.\d{1,3})?[a-z]?`;
var AFTER_ID = String.raw`[*_\x60]{0,3}(?: ?[:：]|[.)\]](?= |\*)| ?[–—→]| ->?(?= )|$)[*_]{0,3} *`;
var LEADING_ID = new RegExp(
  String.raw`^(?:[*_\x60[(]{0,3}(${ID})${AFTER_ID}|[*_\x60]{1,3}(${ID})[*_\x60]{1,3} +|(AC?-?\d{1,3}) +)`,
  "u"
);
var LEADING_IDS = new RegExp(
  String.raw`^[*_\x60]{0,3}(${ID}(?:(?:, ?| and | ?[/&–-] ?)${ID}){1,20})${AFTER_ID}`,
  "u"
);
var TICK = /^(?:\[[ xX]\]|[✅✓✔☑☐⬜]\uFE0F?) */u;
var PROOF_COLUMNS = [
  /^(?:proof|evidence)$/,
  /\b(?:proof|evidence|prove[dn])\b(?! (?:status|maturity|type))/,
  /\b(?:tests?|verif\w+|command|check|how)\b/
];
function splitId(written) {
  const text = written.replace(TICK, "");
  const match = LEADING_ID.exec(text);
  if (!match) return { id: null, text };
  return { id: match[1] ?? match[2] ?? match[3] ?? null, text: text.slice(match[0].length) };
}
function blocksOf({ visible, kinds, depths, itemDepths }, lines2) {
  const blocks2 = [];
  let open;
  for (const line of lines2) {
    const kind = kinds[line - 1];
    if (kind !== LineKind.text && kind !== LineKind.heading) continue;
    const written = visible[line - 1] ?? "";
    const text = withoutMarkers(written);
    const depth = itemDepths[line - 1] ?? 0;
    const hasId = splitId(text).id !== null;
    const isInsideItem = depth > 0 ? depth > (open?.depth ?? 0) && open?.kind === "bullet" : Boolean(depths[line - 1]);
    const isWrapped = depth === 0 && kinds[line - 2] === LineKind.text;
    const isUnderHeading = open?.kind === "heading" && kind === LineKind.text;
    if (open && !hasId && (isInsideItem || isWrapped || isUnderHeading)) {
      open.parts.push(text);
      continue;
    }
    if (kind === LineKind.heading && !hasId) {
      open = void 0;
      continue;
    }
    const textKind = depth > 0 ? "bullet" : "paragraph";
    const number = /^\s*(\d{1,9})[.)] /.exec(written)?.[1];
    open = { kind: kind === LineKind.heading ? "heading" : textKind, number, depth, parts: [text] };
    blocks2.push(open);
  }
  return blocks2;
}
function contentOf(document, lines2) {
  const wanted = new Set(lines2);
  const span = { start: lines2[0] ?? 1, end: (lines2.at(-1) ?? 0) + 1 };
  const tables2 = readTables(document, span).filter(({ line }) => wanted.has(line));
  const inTables = new Set(tables2.flatMap((table) => [table.line, ...table.rows.map(({ line }) => line)]));
  const otherLines = lines2.filter((line) => !inTables.has(line));
  return { tables: tables2, blocks: blocksOf(document, otherLines) };
}
function itemOfRow([first = "", ...rest]) {
  const { id, text } = /^\d{1,4}$/.test(first) ? { id: first, text: "" } : splitId(first);
  return { id, text: [text, ...rest].filter(Boolean).join(" \u2014 ") };
}
function readItems(story) {
  const { tables: tables2, blocks: blocks2 } = contentOf(story.document, acceptanceLines(story));
  let counted = 0;
  const listed = blocks2.map(({ kind, number, parts }) => {
    const { id, text } = splitId(parts.join(" ").trim());
    if (number) counted = Math.max(counted + 1, Number(number));
    return { id: id ?? (number ? String(counted) : null), text, isProse: kind === "paragraph" && id === null };
  });
  const bullets = listed.filter(({ isProse }) => !isProse);
  const rows = tables2.flatMap((table) => table.rows.map(({ cells }) => itemOfRow(cells)));
  const rowsWithIds = rows.filter(({ id }) => /^\D/.test(id ?? ""));
  const items = [[...bullets, ...rowsWithIds], rows, listed].find((candidates) => candidates.length > 0) ?? [];
  return items.filter(({ text }) => !isPlaceholder(text)).map(({ id, text }) => ({ id, text }));
}
var idKey = (id) => id.toLowerCase().replace(/[- ]|(?<!\d)0+(?=\d)/g, "");
function keysNamedBy(subject) {
  const ids = LEADING_IDS.exec(subject)?.[1];
  if (!ids) return [idKey(splitId(subject).id ?? keyOf(subject))];
  const [, prefix, from, to] = new RegExp("^(\\p{Lu}+)-?(\\d{1,2}) ?[\u2013-] ?\\1-?(\\d{1,2})$", "u").exec(ids) ?? [];
  if (!prefix) return (ids.match(new RegExp(ID, "gu")) ?? []).map(idKey);
  return Array.from({ length: Number(to) - Number(from) + 1 }, (_, step) => idKey(`${prefix}${Number(from) + step}`));
}
function matrixRows(story) {
  const matrix = findProofMatrix(story);
  if (!matrix) return [];
  const lines2 = Array.from({ length: matrix.end - matrix.start }, (_, index) => matrix.start + index);
  const { tables: tables2, blocks: blocks2 } = contentOf(story.document, lines2);
  const fromTables = tables2.flatMap(({ columns, rows }) => {
    const found = PROOF_COLUMNS.map((name) => columns.findIndex((column2, index) => index > 0 && name.test(column2)));
    const column = found.find((index) => index > 0) ?? columns.length - 1;
    return rows.map(({ cells }) => [cells[0] ?? "", cells[column] ?? ""]);
  });
  const fromList = blocks2.map(({ number, parts }) => {
    const text = parts.join(" ").replace(TICK, "");
    const subject = (LEADING_IDS.exec(text) ?? LEADING_ID.exec(text))?.[0];
    if (subject) return [subject.trim(), text.slice(subject.length).trim()];
    if (number) return [number, text];
    const [words = "", separator = ""] = text.split(/(: | [–—→] )/, 2);
    return [words, text.slice(words.length + separator.length)];
  });
  return [...fromTables, ...fromList];
}
function readProofs(story) {
  const proofs = /* @__PURE__ */ new Map();
  for (const [subject, proof] of matrixRows(story)) {
    if (isPlaceholder(proof)) continue;
    for (const key of keysNamedBy(subject)) {
      const known = proofs.get(key) ?? [];
      known.push(proof);
      proofs.set(key, known);
    }
  }
  return proofs;
}
function acceptanceItems(story) {
  const items = readItems(story);
  const proofs = readProofs(story);
  const hasOwnIds = items.some(({ id }) => /^\D/.test(id ?? ""));
  return items.map(({ id, text }, index) => {
    const number = id ?? String(index + 1);
    const byPlace = hasOwnIds ? [] : [number, `a${number}`, `ac${number}`];
    const keys = [id ?? "", keyOf(text), ...byPlace].filter(Boolean).map(idKey);
    const found = keys.map((key) => proofs.get(key)).find(Boolean);
    return { id, text, proof: found?.join("; ") ?? null };
  });
}

// src/loops/story/report/work.ts
var NO_WORK = {
  summary: null,
  files: [],
  checksChanged: [],
  lost: [],
  acceptance: [],
  findings: [],
  suggestions: []
};
var MAX_TEXT_LENGTH = 1e3;
var MAX_ITEMS = 100;
var MAX_FILES_FOR_REVIEW = 200;
var MAX_NOTES_OF_A_KIND = 20;
async function withoutReverted(history, diffs, origin, foreign) {
  const foreignPaths = new Set(foreign);
  const suspects = diffs.map(({ path }) => path).filter((path) => foreignPaths.has(path));
  if (suspects.length === 0) return diffs;
  const committed = await history.idsAt(await history.committed(origin), suspects);
  return diffs.filter(({ path, after }) => committed.get(path) !== after);
}
async function storyChanges({ parts }, { trail, verifyOutputs }) {
  const { history } = parts.workspace;
  if (!trail.origin || trail.touched.size === 0) return { files: [], checks: [] };
  const diffs = await history.diff(trail.origin, history.current());
  const touched = diffs.filter(({ path }) => trail.touched.has(path) && !verifyOutputs.has(path));
  const files = await withoutReverted(history, touched, trail.origin, trail.foreign);
  const read = async (path, id) => id === null ? void 0 : history.read(path, id);
  const changes = files.map(({ path, before: before2, after }) => ({
    // A worktree's file is judged by the path that it has in the project, which is how verify names it.
    path: parts.workspace.placeOf(path).home ?? path,
    before: () => read(path, before2),
    after: () => read(path, after)
  }));
  const before = history.filesAt(trail.origin);
  const readBefore = (path) => before.read(path).catch(() => void 0);
  return { files, checks: await findChangedChecks(changes, { verify: parts.settings.verify, readBefore }) };
}
async function remainingLosses({ parts }, state) {
  const { history } = parts.workspace;
  const rewritten = state.history.flatMap((step) => step.type === "verify" ? step.changed : []);
  const ignored = /* @__PURE__ */ new Set([...state.verifyOutputs, ...rewritten]);
  const losses = [];
  for (const loss of state.trail.losses) {
    const then = await history.idsAt(loss.checkpoint, loss.paths);
    const now = await history.idsAt(history.current(), loss.paths);
    const isExcused = (path) => loss.pass > 0 && ignored.has(path);
    const paths = loss.paths.filter((path) => then.get(path) !== now.get(path) && !isExcused(path));
    if (paths.length > 0) losses.push({ ...loss, paths });
  }
  return losses;
}
function said(values) {
  const texts = values.map(({ text }) => text).filter((text) => !isPlaceholder(text));
  return texts.slice(0, MAX_ITEMS).map((text) => oneLine(text, MAX_TEXT_LENGTH));
}
async function describeWork(run, state, changes, losses) {
  const { history } = run.parts.workspace;
  const { facts, trail } = state;
  const sizes = trail.origin && changes.files.length > 0 ? await history.lineCounts(trail.origin, history.current()) : void 0;
  const reviewed = passesOf(state.history).findLast(({ review }) => review?.entries.length)?.review?.entries;
  const reviews = reviewed ?? (facts.newestReview ? [facts.newestReview] : []);
  const adverse = reviews.filter(({ verdict }) => verdict !== "approve");
  return {
    summary: oneLine(said(readSessionHandoff(facts.file)?.whatChanged ?? []).join(" "), 2 * MAX_TEXT_LENGTH) || null,
    files: changes.files.map(({ path }) => ({ path, added: null, removed: null, ...sizes?.get(path) })),
    checksChanged: changes.checks,
    lost: [...new Set(losses.flatMap(({ paths }) => paths))],
    acceptance: acceptanceItems(facts.file).slice(0, MAX_ITEMS).map(({ id, text, proof }) => ({
      id,
      text: oneLine(text, MAX_TEXT_LENGTH),
      proof: proof && oneLine(proof, MAX_TEXT_LENGTH)
    })),
    findings: said(adverse.flatMap(({ keyFindings }) => keyFindings)),
    suggestions: said(reviews.flatMap(({ suggestions }) => suggestions))
  };
}
function checksNote(checks) {
  if (checks.length === 0) return [];
  const lines2 = firstFew(checks, MAX_NOTES_OF_A_KIND, (check) => `${someOf([check.path])}: ${describeCheck(check)}`);
  return [["Changed checks:", ...lines2.map((line) => `- ${line}`)].join("\n")];
}
function carriedNotes({ trail: { carried } }) {
  const notes = [];
  if (carried.verifyFailedAtStart) notes.push("Verify failed before the story began.");
  if (carried.reworded.length > 0) {
    notes.push(
      `Text was removed from or reworded in these planning sections of the story: ${someOf(carried.reworded)}.`
    );
  }
  return notes;
}
function notesForReview({ files, checks }) {
  const show = ({ path, before, after }) => {
    if (after === null) return `${someOf([path])} (deleted)`;
    return before === null ? `${someOf([path])} (new)` : someOf([path]);
  };
  const listed = firstFew(files, MAX_FILES_FOR_REVIEW, show).join(", ");
  return [
    `Changed files, outside the epic's folder: ${listed || "none that the coordinator has seen"}.`,
    ...checksNote(checks)
  ];
}
function notesOnWork({ files, checksChanged, findings }) {
  const total = (key) => files.reduce((sum2, file) => sum2 + (file[key] ?? 0), 0);
  const size = `The story has changed ${count(files.length, "file")}: ${count(total("added"), "line")} added and ${total("removed")} removed.`;
  const notes = [...files.length > 0 ? [size] : [], ...checksNote(checksChanged)];
  if (findings.length > 0) {
    const lines2 = firstFew(findings, MAX_NOTES_OF_A_KIND, (finding) => `\u201C${finding}\u201D`);
    notes.push(
      ["Findings that no review has closed, in the reviewer's words:", ...lines2.map((line) => `- ${line}`)].join("\n")
    );
  }
  return notes;
}

// src/loops/story/report/next-action.ts
function storyWords({ epic, story }) {
  return `${shellQuote(epic)} ${shellQuote(story)}`;
}
function accept({ story }) {
  const words = storyWords(story);
  return `\`/epic-story-pr ${words}\`, if you have the planning kit. Otherwise open a pull request, or accept the story with \`epicycle done ${words}\``;
}
var WORDINGS = {
  none: () => ALREADY_DONE,
  accept,
  "reset-then-accept": (action) => `The review approved but moved the story, so set it back to \u{1F7E3} IN REVIEW in ${action.story.trackerPath}. Then: ${accept(action)}`,
  answer: (_, { answer }) => answer,
  fix: ({ fix }) => fix ?? "",
  "fix-then-continue": ({ fix }, { again }) => `${fix ?? ""} Then run ${again}`,
  unblock: ({ story }, { again }) => `Remove the blocker that ${story.storyPath} describes, set the story to \u{1F504} IN PROGRESS in ${story.trackerPath}, then run ${again}`,
  "read-then-continue": (_, { again }) => `Read the newest review and the handoff, then continue with ${again}`,
  "review-yourself": (_, { again }) => `Review the story yourself, or choose a reviewer that fills in \`Risk lenses reviewed\` and \`Finding closure\` and run ${again}`,
  "reopen-for-review": ({ story }, { again }) => `Set the story back to \u{1F7E3} IN REVIEW in ${story.trackerPath}, then run ${again}`,
  "reopen-for-work": ({ story }, { again }) => `Set the story back to \u{1F504} IN PROGRESS in ${story.trackerPath}, then run ${again}`,
  "mend-verify": (_, { verify, note, again }) => `Find out why verify fails: its last lines are in the notes. Mend the tests or ${verify}, or say what to change with ${note}. Then run ${again}`,
  "correct-verify": (_, { verify, again }) => `Install what the verify command needs, or correct ${verify}. Then run ${again}`,
  "undo-overstep": ({ undo = [] }, surface) => `Inspect the changes named in the notes. Either undo them ${surface.undo(undo)} and then run ${surface.again}, or keep them by running ${surface.acceptChanges}`,
  replan: ({ story }, { note }) => `If the story is too large or under-specified, take it back to planning: split it or sharpen its Acceptance, then approve the plan again (with the planning kit, \`/epic-story-plan-converge ${storyWords(story)}\`). Otherwise say what to change with ${note}.`,
  "find-worktree": ({ story }, { again }) => `Check the WORKTREE arguments and the Active Claim in ${story.storyPath}, then run ${again}`,
  "wait-for-limit": (_, { again }) => `Wait until the agent's usage limit resets, then run ${again}`,
  "raise-pass-timeout": (_, { passTimeout, again }) => `Raise ${passTimeout} if a pass needs longer, and continue with ${again}`,
  "renew-time": (_, { again }) => `Continue, with a new time budget, by running ${again}`,
  "renew-money": (_, { again }) => `Decide whether to spend more. A new budget starts with ${again}`,
  "raise-board-limit": (_, { again }) => `Raise \`converge.board-limit\`, or start with an empty board by running ${again}`,
  continue: (_, { again }) => `Continue with ${again}`,
  "continue-if-ended": (_, { again }) => `If the run is no longer going, continue with ${again}`
};
var KIND_FOR_REASON = {
  APPROVED: "accept",
  DONE: "none",
  STORY_BLOCKED: "unblock",
  REVIEW_BLOCKED: "unblock",
  MAX_CYCLES: "read-then-continue",
  GATE_REJECTED: "fix",
  NO_EVIDENCE: "review-yourself",
  REVIEW_REQUIRED: "reopen-for-review",
  VERIFY_FAILED: "mend-verify",
  VERIFY_UNUSABLE: "correct-verify",
  OVERSTEP: "undo-overstep",
  NO_PROGRESS: "replan",
  UNRESOLVED: "find-worktree",
  TRACKER_UNREADABLE: "fix-then-continue",
  AGENT_FAILED: "fix-then-continue",
  USAGE_LIMIT: "wait-for-limit",
  PASS_TIMEOUT: "raise-pass-timeout",
  RUN_TIMEOUT: "renew-time",
  COST_BUDGET: "renew-money",
  OPERATOR_ABSENT: "answer",
  OPERATOR_DECLINED: "answer",
  BOARD_FULL: "raise-board-limit",
  INTERRUPTED: "continue",
  COORDINATOR_FAILED: "fix-then-continue",
  UNFINISHED: "continue-if-ended"
};
function isDamage(reason) {
  return reason === "OVERSTEP" || reason === "TRACKER_UNREADABLE";
}
function nextActionKind({ reason, question, fix }, status) {
  if (question && !isDamage(reason)) return "answer";
  if (reason === "STORY_BLOCKED" && fix) return "fix";
  if (reason === "APPROVED" && status !== "IN REVIEW") return "reset-then-accept";
  if (reason === "VERIFY_FAILED" && status === "DONE") return "reopen-for-work";
  return KIND_FOR_REASON[reason];
}
function wordNextAction(action, surface) {
  const kind = Object.hasOwn(WORDINGS, action.kind) ? action.kind : "continue";
  return WORDINGS[kind](action, surface);
}

export {
  storyWords,
  isDamage,
  nextActionKind,
  wordNextAction,
  splitId,
  initialState,
  passesOf,
  costOf,
  NO_WORK,
  storyChanges,
  remainingLosses,
  describeWork,
  carriedNotes,
  notesForReview,
  notesOnWork
};
