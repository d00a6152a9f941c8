// Collects an epic's decisions and alternatives from all of its files, as the lines of a summary.
import { EpicycleError } from '../../base/errors.js';
import type { MarkdownDocument } from '../../markdown/document.js';
import { extractDecisions, extractLockedDecisions } from '../extract/decisions/decisions.js';
import { alternativeItem, decisionItem, distinct, type Item, type Wording } from '../extract/decisions/items.js';
import type { Records } from '../extract/decisions/records.js';
import { localRules, outOfScope } from '../extract/decisions/stand-ins.js';
import type { StorySource } from '../sources/sources.js';
import type { Extractor } from './content.js';
import { moveLinks } from './copied-text.js';
import { storyFileName } from './links.js';

export interface EpicItems {
  decisions: Item[];
  alternatives: Item[];
  /** The epic's own rules, when its file records no decision. */
  localRules: Item[];
  recordCount: number;
  /** How many records must be kept. The rest are left out when the summary has no room for them. */
  requiredRecords: number;
  /** The files that were too large to read. */
  unread: string[];
  warnings: string[];
  /** The warning on the first decision label that has no text. */
  emptyLabel?: string;
}

export interface EpicTexts {
  /** The epic file, and then its spec and design files. */
  documents: readonly [MarkdownDocument, ...MarkdownDocument[]];
  stories: readonly StorySource[];
  isNamed: boolean;
}

class Collector {
  readonly items: EpicItems = {
    decisions: [],
    alternatives: [],
    localRules: [],
    recordCount: 0,
    requiredRecords: 0,
    unread: [],
    warnings: [],
  };
  /** Each line with its links moved, for `settled` to wait for. */
  private readonly moves: Promise<void>[] = [];

  constructor(
    private readonly extractor: Extractor,
    private readonly mayLeaveOut: boolean,
  ) {}

  read(document: MarkdownDocument, extract: typeof extractDecisions, story = ''): void {
    try {
      this.addRecords(document, extract(document, this.extractor.headings), story);
    } catch (error) {
      const isTooLong = error instanceof EpicycleError && error.code === 'MEMORY_SUMMARY_TOO_LONG';
      if (!isTooLong || !this.mayLeaveOut) throw error;
      this.items.unread.push(document.path);
    }
  }

  addRules(document: MarkdownDocument): void {
    for (const { id, title, text } of localRules(document)) {
      const wording = { text: [`**${id}** ${title}`, text].filter(Boolean).join(' — '), name: title, isPattern: false };
      this.items.localRules.push(this.item(document, wording, this.items.recordCount++));
    }
  }

  addOutOfScope(document: MarkdownDocument): void {
    for (const text of outOfScope(document)) {
      const wording = alternativeItem({ name: '', text, verdict: 'out of scope', decision: undefined }, '');
      this.items.alternatives.push(this.item(document, wording, this.items.recordCount++));
    }
  }

  async settled(): Promise<EpicItems> {
    await Promise.all(this.moves);

    const { decisions, alternatives } = this.items;
    return { ...this.items, decisions: distinct(decisions), alternatives: distinct(alternatives) };
  }

  private addRecords(document: MarkdownDocument, records: Records, story: string): void {
    const { items } = this;
    const numbers = new Map(records.decisions.map((decision) => [decision, items.recordCount++]));

    for (const [decision, record] of numbers) {
      items.decisions.push(this.item(document, decisionItem(decision, story), record));
    }

    for (const alternative of records.alternatives) {
      const record = (alternative.decision && numbers.get(alternative.decision)) ?? items.recordCount++;
      items.alternatives.push(this.item(document, alternativeItem(alternative, story), record));
    }

    for (const line of new Set(records.emptyLabels)) {
      const warning = `a decision label under ${document.path}:${line} has no text, so it gave no decision`;
      items.warnings.push(warning);
      items.emptyLabel ??= warning;
    }
  }

  private item(document: MarkdownDocument, { text, name, isPattern }: Wording, record: number): Item {
    const item = { text, name, isPattern, record, source: document.path };
    const { files, base } = this.extractor;

    const move = async (): Promise<void> => {
      item.text = await moveLinks(files, text, document.path, base);
      item.name = await moveLinks(files, name, document.path, base);
    };
    if (text.includes('](')) this.moves.push(move());

    return item;
  }
}

/**
 * Collects the epic's own decisions and alternatives. If it has no decision, those of its stories are used. A tracked
 * story's locked decisions are always added.
 */
export function collectItems(extractor: Extractor, { documents, stories, isNamed }: EpicTexts): Promise<EpicItems> {
  const collector = new Collector(extractor, isNamed);
  const { items } = collector;
  const [epic, ...others] = documents;

  collector.read(epic, extractDecisions);
  const epicHasDecisions = items.decisions.length > 0;
  const epicHasRecords = items.recordCount > 0;
  for (const document of others) collector.read(document, extractDecisions);

  for (const story of stories) {
    if (!epicHasDecisions) collector.read(story.document, extractDecisions, storyFileName(story));
    else if (story.tracked) collector.read(story.document, extractLockedDecisions, storyFileName(story));
  }

  const hasRecords = items.recordCount > 0;
  items.requiredRecords = isNamed ? 0 : items.recordCount;
  if (!epicHasDecisions) collector.addRules(epic);

  // Each tool has its own file for what is out of scope.
  if (!isNamed && !epicHasRecords) collector.addOutOfScope(epic);
  if (isNamed && !hasRecords) for (const document of documents) collector.addOutOfScope(document);

  return collector.settled();
}
