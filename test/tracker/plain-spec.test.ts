import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinInside } from '../../src/base/paths.js';
import { readSpecCell } from '../../src/layouts/tracker/cells.js';
import { TrackerRow } from '../../src/layouts/tracker/row.js';
import { runs } from '../support/seed.js';

const name = fc.string({ unit: fc.constantFrom(...'aaa1_-. /\\*é'), maxLength: 4 }).map((start) => `${start}.md`);
const cell = fc.oneof(
  name,
  fc.tuple(name, name).map(([text, target]) => `[${text}](${target})`),
);
const folder = fc.constantFrom('epics/shop', 'a', '.', '../shop', 'epics/./shop', '/srv/shop');

function joinedOrRefused(folder, spec) {
  try {
    return joinInside(folder, spec);
  } catch {
    return undefined;
  }
}

test('the short cuts for a plain file name give the spec and the path that any other cell would', () => {
  const table = { line: 1, titles: ['spec'], columns: new Map([['spec' as const, 0]]) };

  fc.assert(
    fc.property(cell, folder, (cell, folder) => {
      const { spec, path } = new TrackerRow({ line: 3, cells: [cell] }, table, folder);

      // A space after the cell changes nothing but that it takes no short cut.
      expect(spec).toBe(readSpecCell(`${cell} `, folder));
      expect(path).toBe(joinedOrRefused(folder, spec));
    }),
    runs(2000),
  );
});
