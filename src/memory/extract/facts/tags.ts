import { inputError } from '../../../base/errors.js';
import { perObject } from '../../../base/per-object.js';
import { keyOf, sortedUnique } from '../../../base/text.js';
import { dataOf, namingYamlFault, parseYaml } from '../../../base/yaml.js';
import { type MarkdownDocument, parseMarkdown } from '../../../markdown/document.js';
import { withoutMarkers } from '../../../markdown/fields.js';
import type { Section } from '../../../markdown/outline.js';
import { roleOfHeading } from '../heading-roles.js';
import { isUnfilled } from '../unfilled.js';
import { BOILERPLATE_HEADINGS, type Headings, HYPOTHESIS_WORDS } from '../vocabulary.js';

export interface Tag {
  id: string;
  /** The keys of its id and aliases. */
  phrases: string[];
}

const NOT_NEEDED =
  /^(?:none|nothing|not (?:needed|required|applicable)|no (?:\w+ ){1,4}(?:needed|required|changes?)|nenhuma?|nao (?:se aplica|ha|e necessari))/;

/** Room for several hundred tags. */
const MAX_CATALOG_KIB = 64;

function tagOf(id: string, aliases: readonly string[]): Tag {
  return { id, phrases: [id, ...aliases].map((phrase) => keyOf(phrase)).filter(Boolean) };
}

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
  if (block.length > MAX_CATALOG_KIB * 1024) throw fail('the block of tags is over 64 KiB');

  const catalog = namingYamlFault(
    () => dataOf(parseYaml(block, { maxKiB: MAX_CATALOG_KIB, schema: 'failsafe' })),
    ({ message }) => fail(`the tag catalog is not valid YAML (${message})`),
  );
  const tags = (catalog as { tags?: unknown } | null)?.tags;
  if (!Array.isArray(tags)) throw fail('`tags` in the catalog is not a list');
  return tags.map((tag: { id?: unknown; aliases?: unknown } | null, index) => {
    if (typeof tag?.id !== 'string') throw fail(`tag ${index + 1} of the catalog has no id`);
    return tagOf(tag.id, [tag.aliases ?? []].flat().map(String));
  });
}

/** Reads our own catalog, whose layout is known, without the slow YAML parser. A test holds it equal to `parseCatalog`. */
export function parseBuiltInCatalog(text: string): Tag[] {
  const entries = text.matchAll(/- id: (\S+)\s+description: .*\s+aliases: \[([^\]]*)\]/g);
  return [...entries].map(([, id = '', aliases = '']) => tagOf(id, aliases.split(',')));
}

/** Whether the section has no text, or only says that it has nothing to say, as in `None needed.` */
function isEmpty({ lines }: MarkdownDocument, { start, end }: Section): boolean {
  const filled = lines
    .slice(start - 1, Math.min(end - 1, start + 20))
    .filter((line) => line !== '' && !/^<!--.*-->$/.test(line));
  return filled.length <= 2 && filled.every((line) => isUnfilled(withoutMarkers(line)) || NOT_NEEDED.test(keyOf(line)));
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
  const holdsAlternatives = perObject((parent: Section) =>
    ['alternatives', 'prosAndCons'].includes(roleOfHeading(parent, headings)),
  );
  const isOwn = (section: Section): boolean =>
    !standard.has(section.key) &&
    !BOILERPLATE_HEADINGS.test(section.key) &&
    !HYPOTHESIS_WORDS.test(section.key) &&
    !(section.parent && holdsAlternatives(section.parent)) &&
    !isEmpty(epic, section);

  const text = ` ${[...names.map(keyOf), ...epic.sections.filter(isOwn).map(({ key }) => key)].join(' \n ')} `;
  const words = new Set(text.split(' '));
  const named = (phrase: string): boolean => {
    if (!phrase.includes(' ')) return words.has(phrase) || words.has(`${phrase}s`);
    return (
      words.has(phrase.slice(0, phrase.indexOf(' '))) && (text.includes(` ${phrase} `) || text.includes(` ${phrase}s `))
    );
  };

  return sortedUnique(catalog.filter(({ phrases }) => phrases.some(named)).map(({ id }) => id));
}
