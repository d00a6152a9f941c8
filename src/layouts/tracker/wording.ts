// How messages speak of a tracker's rows and cells.
import type { MarkdownDocument } from '../../markdown/document.js';
import type { Explanation, LayoutWording } from '../../plan/epic.js';
import { listed } from '../../plan/unresolved.js';
import type { TrackerRow } from './row.js';
import { strayRowLines } from './stray-rows.js';

export function trackerWording(document: MarkdownDocument, rows: readonly TrackerRow[]): LayoutWording {
  return {
    entry: 'row',
    statusField: 'Status cell',
    planField: 'Plan cell',
    dependsField: 'Depends cell',

    noSuchStory(selector): Explanation {
      const [stray] = strayRowLines({ document, stories: rows });
      const hint = stray ? `Line ${stray} looks like a row, but is cut off from its table. ` : '';

      const choices = listed(rows, ({ step, spec }) => `${step}  ${spec}`, '\n  ');
      const fix = choices ? `Name one of these, or add the row:\n  ${choices}` : 'The table has no rows yet. Add one.';
      return { message: `no row has the Step or Spec ${JSON.stringify(selector)}`, fix: hint + fix };
    },

    severalStories(selector, stories): Explanation {
      const names = listed(stories, ({ step, spec, line }) => `step ${step} (${spec}, line ${line})`);
      return {
        message: `${JSON.stringify(selector)} matches ${stories.length} rows: ${names}`,
        fix: 'Give each row its own Step and Spec, or name the story by one that only its row has.',
      };
    },

    missingFileFix(story): string {
      // A bare pipe in an earlier cell moves other text into the Spec column.
      const { cells, table } = story as TrackerRow;
      return cells.length > table.titles.length
        ? 'The row has more cells than its table has columns. Write a pipe inside a cell as `\\|`.'
        : "Write the story file, or correct the row's Spec cell, which is relative to the epic's folder.";
    },
  };
}
