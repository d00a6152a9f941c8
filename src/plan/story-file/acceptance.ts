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

/** By line number: 1 for each line that belongs to the Acceptance. */
function acceptanceLines(story: StoryFile): Uint8Array {
  const inAcceptance = new Uint8Array(story.document.end);
  for (const title of ['Acceptance', 'Acceptance Criteria']) {
    for (const section of findSections(story, title)) inAcceptance.fill(1, section.start, section.end);
  }

  // Only a section inside the Acceptance is left out. The Acceptance stays protected if an agent nests it under one of them.
  for (const section of OWN_SECTIONS.flatMap((title) => findSections(story, title))) {
    if (inAcceptance[section.line]) inAcceptance.fill(0, section.line, section.end);
  }

  return inAcceptance;
}

export function acceptanceOf(story: StoryFile): string {
  const { lines, visible, kinds } = story.document;
  const inAcceptance = acceptanceLines(story);
  const counts = (_: string, index: number): boolean =>
    inAcceptance[index + 1] === 1 && kinds[index] !== LineKind.rule && kinds[index] !== LineKind.tableDelimiter;

  // The visible text is compared too, because an item that is moved into a comment or a fence no longer asks for anything.
  const text = [lines, visible].flatMap((source) => source.filter(counts).map(withoutMarkers)).join(' ');
  return SAME_MEANING.reduce((plain, [pattern, replacement]) => plain.replace(pattern, replacement), text).trim();
}
