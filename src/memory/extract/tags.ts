import { parse } from 'yaml';
import { inputError } from '../../base/errors.js';
import { keyOf, sortedUnique } from '../../base/text.js';
import { type MarkdownDocument, parseMarkdown } from '../../markdown/document.js';
import type { Section } from '../../markdown/outline.js';
import { BOILERPLATE_HEADINGS, type Headings, HYPOTHESIS_WORDS } from './vocabulary.js';

export interface Tag {
  id: string;
  /** The keys of its id and aliases. */
  phrases: string[];
}

/** Room for several hundred tags. YAML's duplicate-key check is quadratic. */
const MAX_CATALOG_LENGTH = 64 * 1024;

/** Reads the fenced YAML block of `tags: [{id, description, aliases}]`. */
export function parseCatalog(content: string | Uint8Array, file: string): Tag[] {
  const fail = (message: string): Error =>
    inputError({
      code: 'BAD_TAG_CATALOG',
      message,
      fix: 'Give it a fenced YAML block with `tags:`, and under that one `- id: kebab-case-name` per tag.',
      file,
    });
  const blocks = parseMarkdown(content, file)
    .lines.join('\n')
    .split(/^(?:```|~~~).*$/m);
  const block = blocks.find((text, index) => index % 2 === 1 && /^tags:/m.test(text));
  if (!block) throw fail('the tag catalog has no block of tags');
  if (block.length > MAX_CATALOG_LENGTH) throw fail('the block of tags is over 64 KiB');
  let tags: unknown;
  try {
    tags = parse(block, { schema: 'failsafe', logLevel: 'error', prettyErrors: false }).tags;
  } catch (error) {
    throw fail(`the tag catalog is not valid YAML (${(error as Error).message})`);
  }
  if (!Array.isArray(tags)) throw fail('`tags` in the catalog is not a list');
  return tags.map((tag: { id?: unknown; aliases?: unknown } | null, index) => {
    if (typeof tag?.id !== 'string') throw fail(`tag ${index + 1} of the catalog has no id`);
    return {
      id: tag.id,
      phrases: [tag.id, tag.aliases ?? []]
        .flat()
        .map((alias) => keyOf(String(alias)))
        .filter(Boolean),
    };
  });
}

/** The tags named in the title, the slug, or a heading that is this epic's own. A plural matches too. */
export function matchTags(
  catalog: readonly Tag[],
  names: readonly string[],
  epic: MarkdownDocument,
  headings: Headings,
): string[] {
  const standard = new Set(Object.values(headings).flat());
  // The headings of alternatives name what the epic did not do.
  const isOwn = ({ key, parent }: Section): boolean =>
    !standard.has(key) &&
    !BOILERPLATE_HEADINGS.test(key) &&
    !HYPOTHESIS_WORDS.test(key) &&
    !headings.alternatives.includes(parent?.key ?? '');
  const text = ` ${[...names.map(keyOf), ...epic.sections.filter(isOwn).map(({ key }) => key)].join(' \n ')} `;
  const named = (phrase: string): boolean => text.includes(` ${phrase} `) || text.includes(` ${phrase}s `);
  return sortedUnique(catalog.filter(({ phrases }) => phrases.some(named)).map(({ id }) => id));
}
