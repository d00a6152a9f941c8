import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { EpicycleError } from '../../src/base/errors.js';
import { plainEntries } from '../../src/memory/index/index-entries.js';
import { parseIndex } from '../../src/memory/index/index-file.js';
import { updateIndex } from '../../src/memory/index/index-update.js';
import { runs } from '../support/seed.js';
import { entryText, indexText } from './fixtures.js';

const update = (id) => ({
  epicId: `EPIC-${id}`,
  slug: 'new',
  summaryVersion: '1.0',
  created: '2026-01-02',
  lastUpdated: null,
});
const updated = (text, ...ids) => {
  const bytes = updateIndex(parseIndex(Buffer.from(text), '_index.yaml'), ids.map(update));
  return bytes && Buffer.from(bytes).toString();
};
const NEW = (id) =>
  `  - epic-id: EPIC-${id}\n    slug: new\n    summary-path: epic-${id}-summary.md\n    summary-version: "1.0"\n    indexable: true\n    archived: false\n    superseded-by: null\n    created: "2026-01-02"\n    last-updated: null\n`;

test('new entries go in id order, and comments stay with their own entries', () => {
  const [two, nine] = [
    `  # about two\n${entryText('0002')}`,
    `  # about nine\n${entryText('0009', '    owner:   web # odd\n')}`,
  ];
  expect(updated(`# top\n${indexText(two, nine)}# end`, '0010', '0005', '0001')).toBe(
    `# top\n${indexText(NEW('0001'), two, NEW('0005'), nine, NEW('0010'))}# end`,
  );
});

test('an existing entry keeps its flags, comments and unknown keys', () => {
  const before = indexText(entryText('0002', "    archived: true # old\n    created: # none\n    owner: 'web'\n"));
  const after = updated(before, '0002');
  expect(after).toBe(
    `${before.replace('slug: old', 'slug: new').replace('# none', '"2026-01-02" # none')}    last-updated: null\n`,
  );
  expect(updated(after, '0002')).toBeUndefined();
});

test('line endings, a byte order mark and the indent are followed', () => {
  const restyle = (text) => `\uFEFF${text.replace(/^ {2}/gm, '').replaceAll('\n', '\r\n')}`;
  expect(updated(restyle(indexText(entryText('0002'))), '0003')).toBe(
    restyle(indexText(entryText('0002'), '\n', NEW('0003'))),
  );
});

test.each([
  '',
  '# only a comment',
  'schemaVersion: "1.0"\n',
  'entries:\n',
  'entries: [] # none yet\nother: 1\n',
  'entries: null',
  'entries: [{epic-id: EPIC-0001}]\n',
])('an entry can be added to %j', (text) => {
  const after = updated(text, '0003');
  expect(parse(after).entries.at(-1)).toEqual(parse(NEW('0003'))[0]);
  for (const kept of text.match(/#.*|other: 1/g) ?? []) expect(after).toContain(kept);
});

test.each([
  'entries: [',
  '- a\n',
  'entries: text\n',
  'epics: []\n',
  'entries:\n  - slug: x\n',
  `entries:\n<<<<<<< HEAD\n${entryText('0001')}=======\n>>>>>>> b\n`,
])('%j is refused, not replaced', (text) =>
  expect(() => updated(text, '0003')).toThrow(expect.objectContaining({ code: 'BAD_INDEX', exitCode: 65 })),
);

const damaged = (whole) => {
  const added = fc.constantFrom(
    '',
    '\n',
    ' ',
    '#',
    '"',
    '[',
    '- ',
    '&a ',
    '*a',
    ':',
    '\t',
    '---\n',
    '\r\n',
    '\r',
    'null',
  );
  return fc
    .array(fc.tuple(fc.nat(whole.length), fc.nat(12), added), { maxLength: 3 })
    .map((damages) =>
      damages.reduce((text, [at, cut, more]) => text.slice(0, at) + more + text.slice(at + cut), whole),
    );
};

test('where the line reader accepts an index, it reads what YAML reads', () => {
  const outcome = (read) => {
    try {
      return read()?.map(({ node: _, ...entry }) => entry);
    } catch (error) {
      return error.code;
    }
  };
  let accepted = 0;
  fc.assert(
    fc.property(damaged(`# top\n${indexText(NEW('0001'), '\n  # note\n', NEW('0002'))}`), (text) => {
      const byLine = outcome(() => plainEntries(text, 'x'));
      if (byLine === undefined) return;
      accepted++;
      expect(byLine).toEqual(outcome(() => parseIndex(Buffer.from(text), 'x').entries));
    }),
    runs(2000),
  );
  expect(accepted).toBeGreaterThan(400);
});

test('a damaged index is either refused by name, or gains the entry and loses no byte', () => {
  const whole = `# top\n${indexText(entryText('0002', '    note: |\n      text\n'), '\n', entryText('0009', '    tags: [a, b]\n'))}`;
  fc.assert(
    fc.property(damaged(whole), (before) => {
      let after: string;
      try {
        after = updated(before, '0005');
      } catch (error) {
        return error instanceof EpicycleError && error.code === 'BAD_INDEX';
      }
      expect(parseIndex(Buffer.from(after), 'x').entries.map(({ epicId }) => epicId)).toContain('EPIC-0005');
      let kept = 0;
      for (const character of after) if (character === before[kept]) kept++;
      return kept === before.length;
    }),
    runs(1000),
  );
});
