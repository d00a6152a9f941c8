import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument } from 'yaml';
import { parseConfigFile } from '../../src/base/config-file.js';
import { memoryFiles } from '../../src/base/files.js';
import { dataOf, parseYaml, YamlFault } from '../../src/base/yaml.js';
import { readToolSettings } from '../../src/layouts/boxes/settings.js';
import { parseMarkdown } from '../../src/markdown/document.js';
import { readFrontMatter } from '../../src/markdown/front-matter.js';
import { parseCatalog } from '../../src/memory/extract/facts/tags.js';
import { parseIndex } from '../../src/memory/index/index-file.js';
import { parseTemplate } from '../../src/memory/summary/template.js';
import { readWorkflow } from '../../src/setup/workflow-steps.js';
import { runs } from '../support/seed.js';

const read = (text) => dataOf(parseYaml(text, { maxKiB: 64 }));
const nested = (depth, [open, close] = '[]') => `${open.repeat(depth)}a${close.repeat(depth)}`;

const REFUSED = [
  ['brackets', `x: ${'['.repeat(60_000)}`, 'nested more than 100 deep'],
  ['braces', `x: ${'{'.repeat(60_000)}`, 'nested more than 100 deep'],
  ['dashes', `x:\n${'- '.repeat(30_000)}`, 'nested more than 100 deep'],
  ['quotes', `x: ${'"'.repeat(6000)}`, 'Unexpected double-quoted-scalar'],
  ['keys inside keys', `x: ${nested(60, '{}')}`, 'a key is made of lists or maps'],
  ['aliases', `x: &a b\ny: [${'*a, '.repeat(1001)}]`, 'more than 1000 aliases'],
  ['an alias inside its anchor', 'x: &a [*a]', 'nests without end'],
];

const READERS = {
  BAD_CONFIG: [(yaml) => parseConfigFile(yaml, 'c.yml'), (yaml) => readWorkflow(yaml, 'w.yml')],
  BAD_FRONT_MATTER: [(yaml) => readFrontMatter(parseMarkdown(`---\n${yaml}\n---\n`, 'a.md'))],
  BAD_INDEX: [(yaml) => parseIndex(Buffer.from(yaml), '_index.yaml')],
  BAD_TAG_CATALOG: [(yaml) => parseCatalog(`\`\`\`yaml\ntags: []\n${yaml}\n\`\`\`\n`, 'tags.md')],
  BAD_TEMPLATE: [(yaml) => parseTemplate(`---\n${yaml}\n---\n`, 't.md', [])],
  BAD_TOOL_SETTINGS: [(yaml) => readToolSettings(memoryFiles({ 'config.yaml': yaml }), 'config.yaml')],
};

test.each(REFUSED)('every reader of YAML refuses %s by name', async (_, yaml, reason) => {
  for (const [code, readers] of Object.entries(READERS)) {
    for (const reader of readers) {
      await expect(async () => reader(yaml)).rejects.toMatchObject({ code, message: expect.stringContaining(reason) });
    }
  }
});

test('100 levels are read, and 101 are refused with their line', () => {
  expect(read(nested(100)).flat(100)).toEqual(['a']);
  expect(() => read(`# Deep\n${nested(101)}`)).toThrow(expect.objectContaining({ line: 2 }));
});

test('a text is read up to its limit', () => {
  expect(read('a'.repeat(64 * 1024))).toHaveLength(64 * 1024);
  expect(() => read('a'.repeat(64 * 1024 + 1))).toThrow('it is over 64 KiB');
});

test('front matter of over 5,000 lines is refused', () => {
  const [readFront] = READERS.BAD_FRONT_MATTER;
  expect(readFront(`a: b${'\n'.repeat(4997)}`)).toEqual({ a: 'b' });
  expect(() => readFront(`a: b${'\n'.repeat(4998)}`)).toThrow('over 5000 lines');
});

test("the parser's own handler of errors is still the one that is replaced", () => {
  // Were the handler not replaced, the parser would go on to the brackets, and they would be the fault.
  const text = `x: "\\q"\n---\na\n---\n${'['.repeat(200)}`;
  expect(() => read(text)).toThrow('Invalid escape sequence');
});

test('within the limits, a text is read or refused as the parser does by itself', () => {
  const piece = fc.constantFrom(...'\n|\n  |a|b: |a: |- |[|]|, |"|\'| #|&x |*x|---|>|? |1|\t|!t '.split('|'));

  fc.assert(
    fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
      const text = pieces.join('');
      let expected: unknown;
      try {
        const document = parseDocument(text, { logLevel: 'error' });
        expected = document.errors.length > 0 ? YamlFault : JSON.stringify(document.toJS());
      } catch {
        expected = YamlFault;
      }

      if (expected === YamlFault) expect(() => read(text)).toThrow(YamlFault);
      else expect(JSON.stringify(read(text))).toBe(expected);
    }),
    runs(500),
  );
});
