// What a story's Acceptance asks for, in a form that ticking an item or running a formatter leaves as it was.
import { withoutMarkers } from '../../markdown/fields.js';
import { LineKind } from '../../markdown/scan.js';
import { findSections, RUNTIME_SECTIONS } from './sections.js';
import type { StoryFile } from './story-file.js';

/** Passes keep these up to date, also where they stand under the Acceptance. */
const OWN_SECTIONS = ['Acceptance Proof Matrix', 'Proof Matrix', 'Locked Decisions', ...RUNTIME_SECTIONS];

/** Other punctuation stays, because `< 5` and `> 5` ask for different things. */
const SAME_MEANING: readonly [pattern: RegExp, replacement: string][] = [
  [/\[[ xX]\]|[✅✓✔☑☐⬜]\uFE0F?/gu, ''],
  [/\\(?=[^\p{L}\p{N}])/gu, ''],
  [/_/g, '*'],
  [/~~~/g, '```'],
  [/\s+/g, ' '],
  [/ ?\| ?/g, '|'],
];

export function acceptanceOf(story: StoryFile): string {
  const { lines, visible, kinds, end } = story.document;
  const asks = new Uint8Array(end);
  for (const title of ['Acceptance', 'Acceptance Criteria']) {
    for (const section of findSections(story, title)) asks.fill(1, section.start, section.end);
  }
  for (const section of OWN_SECTIONS.flatMap((title) => findSections(story, title))) {
    // A heading that is put above the Acceptance, to take it in, frees nothing.
    if (asks[section.line]) asks.fill(0, section.line, section.end);
  }
  const counts = (_: string, index: number): boolean =>
    asks[index + 1] === 1 && kinds[index] !== LineKind.rule && kinds[index] !== LineKind.tableDelimiter;
  // Both, since a line that is put in a comment or a fence is still in the file, but no longer asks for anything.
  const text = [lines, visible].flatMap((source) => source.filter(counts).map(withoutMarkers)).join(' ');
  return SAME_MEANING.reduce((plain, [pattern, replacement]) => plain.replace(pattern, replacement), text).trim();
}
