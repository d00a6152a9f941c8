import { decode } from '../../base/encoding.js';
import { type MarkdownDocument, parseMarkdown } from '../../markdown/document.js';
import { readFields } from '../../markdown/fields.js';
import { parseSpan, type Skim, skimMarkdown } from '../../markdown/skim.js';
import { headerFrom, parseStoryFile, type StoryFile } from './story-file.js';

function skimHeader(skim: Skim): StoryFile['header'] {
  const to = skim.headings.find(({ level }) => level > 1)?.at ?? skim.text.length;
  const mayHaveFields = skim.text.lastIndexOf(':', to) >= 0;
  return headerFrom(mayHaveFields ? readFields(parseSpan(skim, { from: 0, to })) : []);
}

class SkimmedStory implements StoryFile {
  readonly path: string;
  readonly title: string | undefined;
  readonly header: StoryFile['header'];
  private parsed: MarkdownDocument | undefined;

  constructor(
    readonly bytes: Uint8Array,
    readonly skim: Skim,
  ) {
    this.path = skim.path;
    this.title = skim.headings.find(({ level }) => level === 1)?.title;
    this.header = skimHeader(skim);
  }

  get document(): MarkdownDocument {
    this.parsed ??= parseMarkdown(this.bytes, this.path);
    return this.parsed;
  }
}

/**
 * As `parseStoryFile`, but the whole file is scanned only if a reader asks for its `document`. For most stories the gate
 * needs no more than the header, the headings and the last entry of two logs.
 */
export function skimStoryFile(bytes: Uint8Array, path: string): StoryFile {
  const skim = skimMarkdown(decode(bytes, path).text, path);
  return skim ? new SkimmedStory(bytes, skim) : parseStoryFile(bytes, path);
}
