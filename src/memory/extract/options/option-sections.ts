// Options that have a sub-heading each.
import { keyOf } from '../../../base/text.js';
import type { MarkdownDocument } from '../../../markdown/document.js';
import type { Section } from '../../../markdown/outline.js';
import { joinItems, readBlocks, unwrap } from '../../../markdown/prose.js';
import { listKindOf } from '../decisions/labels.js';
import type { Alternative, OptionList } from '../decisions/records.js';
import { fromSubsection } from './alternatives.js';
import { namedBy, nameOf } from './option-names.js';

const DRAWBACK = /^(?:bad|con|cons|ruim)\b/;

/** MADR writes `Good, because …` and `Bad, because …`. The bad ones say why an option lost. */
function weighed(document: MarkdownDocument, section: Section): Alternative[] {
  const items = [...readBlocks(document, section)].flatMap((block) => (block.type === 'list' ? block.items : []));
  const drawbacks = items.map(unwrap).filter((text) => DRAWBACK.test(keyOf(text.slice(0, 20))));

  return drawbacks.length > 0
    ? [{ name: section.title, text: joinItems(drawbacks) }]
    : fromSubsection(document, section);
}

/** The entry of `list` that a heading among the pros and cons is about. */
function entryFor(list: OptionList, { name }: Alternative): Alternative | undefined {
  const same = list.entries.find((entry) => keyOf(nameOf(entry)) === keyOf(nameOf({ name, text: '' })));
  const heading = { subject: '', choice: `"${name}"`, why: '', consequence: '' };

  const quoted = list.entries.find((entry) => keyOf(entry.name || entry.text) === keyOf(name));
  return quoted ?? same ?? namedBy(heading, list.entries, false).picked[0];
}

/** Adds each option's reasons to its entry. An option that the list lacks is added to it. */
export function addProsAndCons(document: MarkdownDocument, section: Section, list: OptionList): void {
  const listed = { ...list, entries: list.entries.slice(0, 200) };

  for (const option of section.children.flatMap((child) => weighed(document, child))) {
    const entry = entryFor(listed, option);
    if (!entry) list.entries.push(option);
    else if (entry.name) entry.text = `${entry.text} ${option.text}`.trim();
    else Object.assign(entry, { name: entry.text, text: option.text });
  }
}

/** One list from sub-headings such as `Option A: …` and `Option B: …`. */
export function readOptions(document: MarkdownDocument, sections: readonly Section[]): OptionList {
  const kinds = sections.map(({ title }) => listKindOf(title.split(/[:(—–]/, 1)[0] ?? '', 'alternatives'));
  const [kind = 'options'] = kinds.every((each) => each === kinds[0]) ? kinds : [];

  return { kind, entries: sections.flatMap((section) => fromSubsection(document, section)) };
}
