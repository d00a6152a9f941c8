import matter from 'gray-matter';
import { inputError } from '../base/errors.js';
import { dataOf, parseYaml, YamlFault } from '../base/yaml.js';
import type { MarkdownDocument } from './document.js';

/** Real front matter is a few hundred bytes. */
const MAX_FRONT_MATTER_KIB = 64;

/** gray-matter takes quadratic time over blank lines. */
const MAX_FRONT_MATTER_LINES = 5000;

/** Only null and booleans are typed. Numbers and dates stay text, so `0012` and `1.10` survive. */
function readYaml(text: string): object {
  const yaml = parseYaml(text, { maxKiB: MAX_FRONT_MATTER_KIB, schema: 'failsafe', customTags: ['null', 'bool'] });
  return dataOf(yaml) ?? {};
}

function refuseCode(): never {
  throw new Error('front matter must be YAML, not code');
}

/** The document's front matter, or an empty object when it has none. */
export function readFrontMatter(document: MarkdownDocument): Record<string, unknown> {
  const range = document.frontMatter;
  if (!range) return {};
  const block = `${document.lines.slice(range.start - 1, range.end - 1).join('\n')}\n`;
  try {
    if (block.length > MAX_FRONT_MATTER_KIB * 1024) throw new Error('it is over 64 KiB');
    if (range.end - range.start > MAX_FRONT_MATTER_LINES) throw new Error(`it is over ${MAX_FRONT_MATTER_LINES} lines`);

    // Passing options also turns off gray-matter's cache, which shares data and swallows repeated errors.
    const { data } = matter(block, { engines: { yaml: readYaml, javascript: refuseCode } });
    if (typeof data !== 'object' || Array.isArray(data)) throw new Error('it is not a list of `key: value` lines');
    return data;
  } catch (error) {
    // The parser's first line is what follows the opening `---`.
    const linesIn = error instanceof YamlFault ? error.line - 1 : 0;
    throw inputError({
      code: 'BAD_FRONT_MATTER',
      message: `the front matter cannot be read (${(error as Error).message})`,
      fix: 'Write plain YAML between the two `---` lines, and quote a value that holds `: `.',
      file: document.path,
      line: range.start + linesIn,
      cause: error,
    });
  }
}
