import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode } from '../../src/base/encoding.js';
import { planMerger } from '../../src/layouts/layouts.js';
import { KIRO_SPEC, OPENSPEC_CHANGE, SPEC_KIT_FEATURE } from './fixtures-boxes.js';

const mark = fc.constantFrom(' ', 'x', 'X', '-', '', '  ', ' x');

/** Few wordings, so that lines repeat. */
const task = fc.record({
  bullet: fc.constantFrom('- ', '  - ', '* ', '1. ', '-'),
  text: fc.constantFrom(' T001 Build', '* 1.1 Test', ' Résumé'),
  was: mark,
  becomes: mark,
  owner: fc.constantFrom('ours', 'theirs', 'nobody'),
});

const file = fc.record({
  folder: fc.constantFrom(OPENSPEC_CHANGE, SPEC_KIT_FEATURE, KIRO_SPEC),
  tasks: fc.array(task, { minLength: 1, maxLength: 12 }),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  endsLastLine: fc.boolean(),
  encoding: fc.constantFrom('utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be'),
});

test("two stories' ticks in one task file always merge, and no other byte changes", async () => {
  const merge = planMerger({ 'trackers-dir': 'trackers' });

  await fc.assert(
    fc.asyncProperty(file, async ({ folder, tasks, lineEnd, endsLastLine, encoding }) => {
      function editedBy(...sides: string[]) {
        const lines = tasks.map(
          ({ bullet, text, was, becomes, owner }) => `${bullet}[${sides.includes(owner) ? becomes : was}]${text}`,
        );
        return encode({ text: lines.join(lineEnd) + (endsLastLine ? lineEnd : ''), encoding });
      }

      const versions = { base: editedBy(), ours: editedBy('ours'), theirs: editedBy('theirs') };
      const merged = await merge(`${folder}/tasks.md`, async () => versions);
      expect(merged).toEqual({ bytes: editedBy('ours', 'theirs'), conflicts: [] });
    }),
  );
});
