// The parts that the prompts of every loop have.
import responseContract from '../../../templates/prompts/response-contract.md?raw';
import { bullet } from '../../markdown/writing.js';
import type { BoardEntry } from '../research-board/research-board.js';

/** What `parseResponse` reads. A loop follows it with its own paragraph on `## Operator Question`. */
export const RESPONSE_CONTRACT: string = responseContract;

export function boardPart(entries: readonly BoardEntry[]): string {
  if (entries.length === 0) return '';

  const bullets = entries.map(
    ({ id, claim, source, reuse }) => `- ${id}: ${claim}\n  - Source: ${source}\n  - Reuse: ${reuse}`,
  );
  return [
    'Shared Research Board from parent orchestration session:',
    'Use these entries to find your way. Before you rely on one, check it against its anchor instead of repeating the research. Report one that does not hold as a `board-refresh`.',
    bullets.join('\n'),
  ].join('\n\n');
}

/** `instructions` is what the closing sentence calls the pass's instructions. */
export function notebookPart(notes: readonly string[], instructions: string): string {
  if (notes.length === 0) return '';

  const bullets = [...notes, `Do not treat this as a verdict; apply ${instructions} independently.`].map(bullet);
  return ['Operational context from convergence coordinator:', ...bullets].join('\n');
}

/** An empty part is left out. */
export function joinParts(parts: readonly string[]): string {
  const present = parts.filter(Boolean).map((part) => part.trimEnd());
  return `${present.join('\n\n')}\n`;
}
