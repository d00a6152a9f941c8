// What a pass's prompt says differently to a story with a tracker's row and to one with a journal.
import journal from '../../../templates/prompts/journal.md?raw';
import inJournal from '../../../templates/prompts/words-for-journal.md?raw';
import inTracker from '../../../templates/prompts/words-for-tracker.md?raw';
import { oneLine } from '../../base/one-line.js';
import { firstFew } from '../../base/text.js';
import { bullet, code } from '../../markdown/writing.js';
import type { ContractPart } from '../../plan/contract.js';
import type { Story } from '../../plan/epic.js';
import type { Pass } from '../../plan/gate/decide.js';
import type { StoryFacts } from './judging/story-facts.js';

const MAX_LISTED = 200;
const MAX_ITEM_LENGTH = 400;

/** In a file of words, each `## name` heading is followed by the text for the placeholder `{{name}}`. */
function readWords(text: string): Map<string, string> {
  const sections = text.split(/^## /m).slice(1);
  return new Map(
    sections.map((section) => {
      const [name = '', ...lines] = section.split('\n');
      return [name, lines.join('\n').replace(/^\n+/, '').trimEnd()];
    }),
  );
}

/** Fills the placeholders of a built-in instruction. */
export function withPlanWords(instructions: string, story: Story | undefined): string {
  const words = readWords(story?.journal ? inJournal : inTracker);

  return instructions.replace(/\{\{([a-z-]+)\}\}/g, (_, name: string) => {
    const text = words.get(name);
    if (text === undefined) throw new Error(`no prompt has words for {{${name}}}`);
    return text;
  });
}

function whereIs({ path, line, what }: ContractPart): string {
  return `${code(path)}${line && line > 1 ? `, from line ${line}` : ''}: ${oneLine(what, MAX_ITEM_LENGTH)}`;
}

/** Tells an agent which tasks are its own, and where its contract is. A tracker's story has all that in its own file. */
export function contractPart({ contract }: Pick<StoryFacts, 'contract'>, pass: Pass): string {
  if (!contract) return '';

  const numbered = contract.acceptance.map((item, index) => `${index + 1}. ${oneLine(item, MAX_ITEM_LENGTH)}`);
  const acceptance = [
    'These are its acceptance items, taken from those files. The proof matrix calls each by its number here.',
    firstFew(numbered, MAX_LISTED, String).join('\n'),
  ];
  if (numbered.length > MAX_LISTED || numbered.some((item) => item.endsWith('…'))) {
    acceptance.push('Some of this list is cut short. Read the rest in the files: it counts as much.');
  }

  return [
    '## The contract',
    'The story is planned in these files. Where the instructions speak of its Purpose, Scope or Acceptance, they mean these:',
    firstFew(contract.parts, MAX_LISTED, whereIs).map(bullet).join('\n'),
    ...(pass === 'review' ? ['The builder was given that list, so "your" in it means the builder\'s.'] : []),
    ...(numbered.length > 0 ? acceptance : []),
    journal,
  ].join('\n\n');
}
