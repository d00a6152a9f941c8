import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { encode } from '../../src/base/encoding.js';
import { memoryFiles, withEdits } from '../../src/base/files.js';
import { SECTION_TITLES } from '../../src/memory/conventions.js';
import { planSummary } from '../../src/memory/summarize.js';
import { descendants } from '../support/descendants.js';
import { runs } from '../support/seed.js';
import { workspace } from '../support/workspace.js';
import { EPIC, FOLDER, INDEX, readSummary, SUMMARY, settingsOf } from './fixtures.js';

const HOSTILE = [
  ...[
    '{{EPIC_ID}}',
    '{{DECISIONS_LIST}}',
    '$&',
    "$'",
    '---',
    '===',
    '# ',
    '## Links',
    '> ',
    '- ',
    '1. ',
    '```',
    '~~~',
    '`',
    '|',
    '\\',
    '**',
    '"',
    ': ',
  ],
  ...[
    '<!-- manually-refined: x -->',
    '`<!-- manually-refined -->`',
    '<!--',
    '-->',
    '<script>',
    '<details>',
    '</ul>',
    '[a]: b',
    '[^1]: c',
    '[x](y)',
  ],
  ...['\n', '\n\n', '\t', '\u2028', '\u0085', ' ', 'ação', 'pattern', 'rejected', 'word'],
];
const hostile = fc.array(fc.constantFrom(...HOSTILE), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
const plain = fc
  .array(fc.constantFrom('ação', 'padrão', 'São Tomé', 'evitar', 'cache', '`a b`'), { minLength: 1, maxLength: 5 })
  .map((words) => words.join(' '));

const epicFrom = (text) =>
  fc
    .array(text, { minLength: 8, maxLength: 8 })
    .map(
      (t) =>
        `# Épico: ${t[0]}\n\n**Data:** 2026-01-31T23:30:00-03:00\n\n## Visão Geral\n\n${t[1]}\n\n## Hipótese\n\nSe ${t[2]}, então b.\n\n## Decisões\n\n**Decisão:** ${t[3]}\n**Motivo:** ${t[4]}\n**Alternativa descartada:** ${t[5]}\n\n### ${t[6]}\n\n${t[7]}\n`,
    );

const plan = (files) => planSummary(files, settingsOf(), '7', { allowLegacyFallback: true });
const remark = unified().use(remarkParse).use(remarkGfm);

test("no epic text changes a summary's structure, or locks it", async () => {
  await fc.assert(
    fc.asyncProperty(epicFrom(hostile), async (epic) => {
      const files = memoryFiles({ [EPIC]: epic });
      const { result, edits } = await plan(files);
      const tree = remark.parse(result.summary.slice(result.summary.indexOf('\n---\n') + 5));
      const ofType = (...types) => descendants(tree).filter(({ type }) => types.includes(type));

      expect(Object.keys(readSummary(result.summary).frontMatter)).toHaveLength(16);
      expect(
        ofType('heading')
          .slice(1)
          .map((node) => node.children[0].value),
      ).toEqual(Object.values(SECTION_TITLES));
      expect(ofType('html')).toHaveLength(1);
      expect(ofType('code', 'blockquote', 'thematicBreak', 'table', 'definition', 'footnoteDefinition')).toEqual([]);
      expect(ofType('list')).toEqual(tree.children.filter(({ type }) => type === 'list'));
      for (const { position } of ofType('listItem', 'paragraph')) expect(position.end.line).toBe(position.start.line);
      expect((await plan(withEdits(files, edits))).edits).toEqual([]);
    }),
    { ...runs(400), examples: [['# Épico: A\n\n## Visão Geral\n\n````<!-- note -->` opens no fence\n']] },
  );
});

const RESAVINGS = [
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.normalize('NFD'),
  (text) => text.replaceAll('\n', '  \n'),
  (text) => text.replaceAll('## ', '##\u00A0').replaceAll(':** ', ':**\u00A0'),
  (text) => text.replace(/^## .*|\*\*[^*]+:\*\*/gm, (label) => label.toUpperCase()),
  (text) => text.replaceAll(':**', '**:'),
];

test('the bytes are the same under other line endings, Unicode forms, spaces, letter case and encodings', async () => {
  const encoding = fc.constantFrom('utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be');
  await fc.assert(
    fc.asyncProperty(epicFrom(plain), fc.subarray(RESAVINGS), encoding, async (epic, resavings, encoding) => {
      const text = resavings.reduceRight((current, resave) => resave(current), epic);
      const resaved = await plan(memoryFiles({ [EPIC]: encode({ text, encoding }) }));
      expect(resaved.edits).toEqual((await plan(memoryFiles({ [EPIC]: epic }))).edits);
    }),
    runs(100),
  );
});

test('the bytes are the same in any time zone, locale, folder and order of creation', async () => {
  const stories = ['b', 'B', 'a', 'é', '10', '2'].map((name) => [
    `${FOLDER}/story-${name}.md`,
    `## Decisions\n- About ${name}.`,
  ]);
  const tree = [[EPIC, '# Stock\nDate: 2026-01-31T23:30:00-03:00\n'], ...stories];
  const outputIn = async (entries, env) => {
    const space = workspace(Object.fromEntries(entries));
    await space.run(['summarize', '7'], { env });
    return [space.read(SUMMARY), space.read(INDEX)];
  };
  const expected = await outputIn(tree, {});
  const zone = fc.constantFrom('Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kathmandu');
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(tree, { minLength: tree.length }),
      zone,
      fc.constantFrom('tr_TR.UTF-8', 'sv_SE.UTF-8'),
      async (entries, TZ, LC_ALL) => {
        expect(await outputIn(entries, { TZ, LC_ALL })).toEqual(expected);
      },
    ),
    runs(5),
  );
});
