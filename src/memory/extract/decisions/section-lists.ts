import type { Section } from '../../../markdown/outline.js';
import { readAlternatives } from '../options/alternatives.js';
import { addProsAndCons, readOptions } from '../options/option-sections.js';
import { labelKind } from './labels.js';
import { type Choices, type Decision, mergeChoices, type OptionList } from './records.js';
import { type Child, headsDecision, type Walk } from './walk.js';

/** The lists under the section's sub-headings. Each is tied to the section's decision, where it has one. */
export function readLists(
  walk: Walk,
  children: readonly Child[],
  stated: readonly Decision[],
  isExpected: boolean,
): Choices {
  const { document } = walk;
  const hasDecision = isExpected || stated.length > 0;
  const found: Partial<Choices>[] = [];
  let latest: OptionList | undefined;
  let decisionsBefore = 0;

  // A list of options belongs to the decision after it, and a list of alternatives to the decision before it.
  const decisionFor = ({ kind }: OptionList): Decision | undefined => {
    if (stated.length === 1) return stated[0];
    if (children.filter(headsDecision).length !== stated.length) return undefined;
    return stated[kind === 'options' ? decisionsBefore : Math.max(decisionsBefore - 1, 0)];
  };

  // A list that comes before any decision is what was chosen from, so the winner is likely to be in it.
  const firstDecision = children.find((child) => headsDecision(child) || ['decisions', 'titled'].includes(child.role));
  const add = (choices: Partial<Choices>, { line }: Section): void => {
    for (const list of choices.lists ?? []) {
      if (list.kind === 'alternatives' && line < (firstDecision?.section.line ?? 0)) list.kind = 'options';
      list.decision ??= decisionFor(list);
    }
    latest = choices.lists?.[0];
    found.push(choices);
  };

  const options = children.filter(({ role }) => role === 'option').map(({ section }) => section);

  for (const child of children) {
    const { section, role } = child;
    const isBareOptions = role === 'label' && hasDecision && labelKind(section.title) === 'alternative';
    if (headsDecision(child)) decisionsBefore++;

    if (role === 'alternatives' || isBareOptions) {
      walk.spend(section);
      add(readAlternatives(document, section), section);
    } else if (section === options[0] && (hasDecision || options.length > 1)) {
      for (const option of options) walk.spend(option);
      add({ lists: [readOptions(document, options)] }, section);
    } else if (role === 'prosAndCons') {
      walk.spend(section);
      if (!latest) add({ lists: [{ kind: 'options', entries: [] }] }, section);
      if (latest) addProsAndCons(document, section, latest);
    }
  }

  return mergeChoices(found);
}
