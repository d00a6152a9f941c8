import { codeOnly, SYNTAX, type Syntax, withoutComments } from '../syntax.js';
import { squeezed } from './meaning.js';
import { runnerSettings } from './package-json.js';

interface Config {
  path: RegExp;
  /** What the report calls it. */
  label: string;
  /** Picks the settings out of a file that also holds other things, such as dependencies. */
  settings?: (text: string) => string[];
  /** Settings that may be added without a word, since they only register one more test. */
  registration?: RegExp;
}

/** The tables of a TOML or INI file whose names match. */
function tables(text: string, name: RegExp): string[] {
  return withoutComments(text, SYNTAX.shell)
    .split(/^(?=[ \t]*\[\[?[\w.:"' -]+\]\]?[ \t]*$)/m)
    .map(squeezed)
    .filter((table) => name.test(table));
}

function lines(text: string, pattern: RegExp, syntax: Syntax = SYNTAX.shell): string[] {
  return withoutComments(text, syntax)
    .split('\n')
    .filter((line) => pattern.test(line))
    .map(squeezed);
}

/** Each block from a match of `opening`, which ends in `{`, to the brace that closes it. */
function blocks(source: string, opening: RegExp, syntax: Syntax): string[] {
  const text = withoutComments(source, syntax);
  const starts = new Map(
    Array.from(text.matchAll(opening), (match) => [match.index + match[0].length - 1, match.index]),
  );

  const found: string[] = [];
  let start: number | undefined;
  let depth = 0;
  for (const { 0: brace, index } of codeOnly(source, syntax).matchAll(/[{}]/g)) {
    start ??= starts.get(index);
    if (start === undefined) continue;

    depth += brace === '{' ? 1 : -1;
    if (depth > 0) continue;
    found.push(squeezed(text.slice(start, index)));
    start = undefined;
  }
  return found;
}

function mavenSettings(source: string): string[] {
  const text = squeezed(withoutComments(source, SYNTAX.xml));
  const plugins = text
    .split(/<\/?plugin>/)
    .filter((plugin, index) => index % 2 === 1 && /maven-(?:surefire|failsafe)-plugin/.test(plugin))
    .map((plugin) => plugin.replace(/<version>[^<]*/g, ''));
  const properties = text.match(
    /<(?:skipTests|skipITs|test|groups|excludedGroups|testSourceDirectory|testFailureIgnore|maven\.test\.[\w.]+)>[^<]*/g,
  );
  return [...plugins, ...(properties ?? [])];
}

function gradleSettings(text: string): string[] {
  const testTask = /(?:\btest|[a-z]Test|[<("']Test\b[>)"']|["']test["'])[\w.:()"' ]{0,40}\{/g;
  const oneLiners = /\btest\.(?:enabled|onlyIf|exclude|include|filter|ignoreFailures)|\bexcludedTaskNames\b/;
  return [...blocks(text, testTask, SYNTAX.java), ...lines(text, oneLiners, SYNTAX.java)];
}

function cargoSettings(text: string): string[] {
  const switches = /^\s*(?:test|doctest|autotests|default-members)\s*=/;
  return [...tables(text, /^\[(?:\[test\]|profile\.test)/), ...lines(text, switches)];
}

const named = (pattern: RegExp): RegExp => new RegExp(`(?:^|/)(?:${pattern.source})$`);
const atRoot = (pattern: RegExp): RegExp => new RegExp(`^(?:${pattern.source})$`);
const RUNNER = 'test runner config';

const CONFIGS: Config[] = [
  {
    path: named(/(?:vitest|jest|playwright|cypress|ava|karma|wdio)\.(?:[\w-]+\.)?(?:config|conf|workspace)\.\w+/),
    label: RUNNER,
  },
  { path: named(/\.(?:mocharc|nycrc|c8rc|taprc)(?:\.\w+)?|jasmine\.json/), label: RUNNER },
  { path: named(/\.?pytest\.(?:ini|toml)|tox\.(?:ini|toml)|noxfile\.py|\.coveragerc/), label: RUNNER },
  { path: named(/\.config\/nextest\.toml|\.cargo\/config(?:\.toml)?/), label: RUNNER },
  { path: named(/junit-platform\.properties|testng\.xml|\.mvn\/maven\.config/), label: RUNNER },
  { path: named(/\.rspec|[^/]*\.runsettings|xunit\.runner\.json/), label: RUNNER },
  {
    path: named(/conftest\.py|(?:(?:vitest|jest)[.-]setup|setupTests)\.\w+|(?:spec|test)_helper\.rb/),
    label: 'test set-up',
  },

  { path: named(/package\.json/), label: 'test runner settings', settings: runnerSettings },
  {
    path: named(/\.npmrc/),
    label: 'script settings',
    settings: (text) => lines(text, /^\s*(?:script-shell|ignore-scripts|node-options)\b/),
  },
  {
    path: named(/vite\.config\.\w+/),
    label: '`test` settings',
    settings: (text) => blocks(text, /\btest["']?\s*:\s*\{/g, SYNTAX.javascript),
  },
  {
    path: named(/pyproject\.toml/),
    label: 'test runner settings',
    settings: (text) => tables(text, /^\[tool(?:\]pytest|\.(?:pytest|tox|coverage)\b)/),
  },
  {
    path: named(/setup\.cfg/),
    label: 'test runner settings',
    settings: (text) => tables(text, /^\[(?:tool:pytest|tox:|testenv|coverage:)/),
  },
  { path: named(/Cargo\.toml/), label: 'test settings', settings: cargoSettings, registration: /^\[\[test\]\]/ },
  { path: named(/pom\.xml/), label: 'test settings', settings: mavenSettings },
  { path: named(/(?:build|settings)\.gradle(?:\.kts)?/), label: 'test settings', settings: gradleSettings },

  { path: atRoot(/\.github\/(?:workflows\/[^/]+|actions\/.+\/action)\.ya?ml/), label: 'CI config' },
  { path: atRoot(/\.(?:circleci|buildkite|ci|woodpecker)\/.+(?<!\.md)|Jenkinsfile/), label: 'CI config' },
  { path: atRoot(/(?:\.gitlab-ci|\.travis|\.drone|azure-pipelines|bitbucket-pipelines)\.ya?ml/), label: 'CI config' },
];

export function configAt(path: string): Config | undefined {
  return CONFIGS.find((config) => config.path.test(path));
}

/** Whether the test settings differ, in a file that also holds other things. */
export function settingsDiffer({ settings, registration }: Config, before: string, after: string): boolean {
  const earlier = settings?.(before) ?? [];
  const known = new Set(earlier);
  const later = settings?.(after).filter((setting) => known.has(setting) || !registration?.test(setting)) ?? [];

  return earlier.sort().join('\n') !== later.sort().join('\n');
}
