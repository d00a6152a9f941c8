import { keyOf } from '../../base/text.js';
import type { MarkdownDocument } from '../../markdown/document.js';
import { describingFields } from './file-fields.js';
import { COMPLETE_WORDS, FAILURE_WORDS, HYPOTHESIS_WORDS, RESULT_FIELDS, STATUS_FIELDS } from './vocabulary.js';

export function statusSaysComplete(epic: MarkdownDocument): boolean {
  const status = describingFields(epic).find(({ key }) => STATUS_FIELDS.has(key));
  return COMPLETE_WORDS.test(keyOf(status?.value ?? ''));
}

/** Judged by the report's first result field alone: its tables count failures even when there are none. */
export function reportSaysUnfinished(report: MarkdownDocument): boolean {
  const result = keyOf(describingFields(report).find(({ key }) => RESULT_FIELDS.has(key))?.value ?? '');
  if (COMPLETE_WORDS.test(result) || /^(?:pass|passed|success)\b/.test(result))
    return /^\S+ (?:parcial|partial)/.test(result);
  return FAILURE_WORDS.test(result.replace(/\b(?:0|no|zero|sem|nenhuma) (?:fail|falha|block|bloq)\w*/g, ''));
}

const VERDICTS = { confirmed: /^(?:confirmed|confirmada)\b/, refuted: /^(?:refuted|refutada)\b/ };
const VERDICT_LEAD = /^(?:the |a )?(?:hipotese|hypothesis)(?: (?:outcome|result|status|resultado|was|is|foi))* /;

/** What the report itself says of the hypothesis. A hedged or negated verdict is none. */
export function hypothesisVerdict(report: MarkdownDocument): 'confirmed' | 'refuted' | undefined {
  const fields = describingFields(report).filter(({ key }) => HYPOTHESIS_WORDS.test(key));
  const sentences = report.visible
    .flatMap((line) => line.split('. '))
    .map(keyOf)
    .filter((text) => VERDICT_LEAD.test(text));
  const claims = [
    ...fields.map(({ value }) => keyOf(value)),
    ...sentences.map((text) => text.replace(VERDICT_LEAD, '')),
  ];
  const plain = claims.filter((claim) => !/^\S+ (?:parcial|partial|in part|em parte|only|apenas)/.test(claim));
  return (['confirmed', 'refuted'] as const).find((verdict) => plain.some((claim) => VERDICTS[verdict].test(claim)));
}
