import { isMapping } from '../../../base/is-mapping.js';
import { byteOrder } from '../../../base/text.js';
import { SYNTAX, type Syntax, withoutComments } from '../syntax.js';

/** Code without its layout: no spaces, semicolons or trailing commas, and one kind of quote. */
export function squeezed(code: string): string {
  return code
    .replace(/[\s;]+/g, '')
    .replaceAll("'", '"')
    .replace(/,(?=[)\]}])/g, '');
}

/** Shell commands without comments, indentation, blank lines and line continuations. */
export function commandLines(script: string): string {
  const interpreter = /^#!.*/.exec(script)?.[0] ?? '';
  const lines = withoutComments(script, SYNTAX.shell).replaceAll('\\\n', ' ').split('\n');
  return [interpreter, ...lines]
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean)
    .join('\n');
}

/** JSON with its keys in order. It throws on data that is nested too deep. */
export function canonical(data: unknown): string {
  return JSON.stringify(data ?? null, (_key, value: unknown) =>
    isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => byteOrder(a, b))) : value,
  );
}

/**
 * Each line with its depth in place of its indentation, and without quotes. We do not parse YAML here, because its
 * parser takes quadratic time on some input and can run out of memory, and an agent wrote this file.
 */
function yamlMeaning(text: string): string {
  const indents: number[] = [];
  const lines = plainLines(withoutComments(text, SYNTAX.shell)).split('\n');

  return lines
    .map((line) => {
      const indent = line.search(/\S/);
      while ((indents.at(-1) ?? Number.NEGATIVE_INFINITY) >= indent) indents.pop();
      indents.push(indent);
      return `${indents.length} ${line.replace(/[\s"']/g, '')}`;
    })
    .join('\n');
}

function plainLines(text: string): string {
  return text
    .split('\n')
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join('\n');
}

const codeIn =
  (syntax: Syntax) =>
  (text: string): string =>
    squeezed(withoutComments(text, syntax));

const FORMATS: [path: RegExp, meaning: (text: string) => string][] = [
  [/\.json$/, (text) => canonical(JSON.parse(withoutComments(text, SYNTAX.javascript)))],
  [/\.ya?ml$/, yamlMeaning],
  [/\.[cm]?[jt]sx?$/, codeIn(SYNTAX.javascript)],
  [/\.(?:py|toml)$/, codeIn(SYNTAX.python)],
  [/\.(?:ini|cfg|properties)$/, (text) => commandLines(text).replace(/ ?= ?/g, '=')],
  [/\.(?:xml|runsettings)$/, codeIn(SYNTAX.xml)],
  [/\.(?:ba|z)?sh$/, commandLines],
];

/** What is left of a file when its layout and comments are taken away. A reformatted file means the same. */
export function meaningOf(path: string, text: string): string {
  const meaning = FORMATS.find(([pattern]) => pattern.test(path))?.[1];
  try {
    if (meaning) return meaning(text);
  } catch {
    // A file that does not parse is compared line by line.
  }
  return /^#!.{0,40}sh\b/.test(text) ? commandLines(text) : plainLines(text);
}
