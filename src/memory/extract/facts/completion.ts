import { fold, keyOf } from '../../../base/text.js';
import { headerOf, type MarkdownDocument } from '../../../markdown/document.js';
import { valueKey } from '../../../markdown/fields.js';
import { COMPLETE_WORDS, FAILURE_WORDS, HYPOTHESIS_WORDS, RESULT_FIELDS, STATUS_FIELDS } from '../vocabulary.js';
import { describingFields } from './file-fields.js';

/** `0 failed`, `failures: 0` and `sem falhas` report no failure. */
const NO_FAILURES =
  /\b(?:0|no|zero|without|sem|nenhuma) (?:fail|falha|block|bloq|no go)\w*|\b(?:fail|falha|block|bloq)\w* 0\b/g;
const SUCCESS_WORDS = /^(?:pass|passed|success|sucesso)\b/;
const QUALIFIED = /^\S+ (?:parcial|partial|em parte|in part|with fail|com falha)/;

const WHOLE = '(?:the|this|o|a|este|esta) (?:epic|execution|delivery|(?:integrity )?gate|epico|execucao|entrega)';
const FAILED = '(?:has )?failed|falhou|(?:is|was|foi|esta) (?:only )?(?:partial|parcial|incomplet|abort)';
/** The opening of a line such as `The execution failed`, `This is a partial delivery` or `"passed": false`. */
const SAYS_EPIC_FAILED = new RegExp(
  `^(?:${WHOLE} (?:${FAILED})|this is (?:only )?a partial |(?:passed|success) false$)`,
);

export function statusSaysComplete(epic: MarkdownDocument): boolean {
  const value = describingFields(epic).find(({ key }) => STATUS_FIELDS.has(key))?.value ?? '';
  const status = valueKey(value);
  const isTemplateChoice = value.split(' | ').length > 2;
  return COMPLETE_WORDS.test(status) && !QUALIFIED.test(status) && !isTemplateChoice;
}

function saysUnfinished(value: string): boolean {
  const result = valueKey(value);
  if (COMPLETE_WORDS.test(result) || SUCCESS_WORDS.test(result)) return QUALIFIED.test(result);
  return /^[* ]*[❌⛔]/u.test(value) || FAILURE_WORDS.test(result.replace(NO_FAILURES, ''));
}

/** Judged by what the report says of the whole: its tables and later fields count failures even when there are none. */
export function reportSaysUnfinished(report: MarkdownDocument): boolean {
  const { end } = headerOf(report);
  const results = describingFields(report).filter(({ key }) => RESULT_FIELDS.test(key));
  if (results.length > 0)
    return results.some(({ value, line }, index) => (index === 0 || line < end) && saysUnfinished(value));
  const titleRemark =
    report.sections[0]?.title
      .split(/ [—–-] |\(/)
      .slice(1)
      .at(-1) ?? '';
  return (
    (!keyOf(titleRemark).includes(' ') && saysUnfinished(titleRemark)) ||
    report.visible.some((line) => SAYS_EPIC_FAILED.test(keyOf(line.slice(0, 100))))
  );
}

const VERDICTS = { confirmed: /^(?:confirmed|confirmada)\b/, refuted: /^(?:refuted|refutada)\b/ };
const VERDICT_LEAD = /^(?:the |a )?(?:hipotese|hypothesis)(?: (?:outcome|result|status|resultado|was|is|foi))* /;

/** What the report itself says of the hypothesis. A hedged or negated verdict is none. */
export function hypothesisVerdict(report: MarkdownDocument): 'confirmed' | 'refuted' | undefined {
  const fields = describingFields(report).filter(({ key }) => HYPOTHESIS_WORDS.test(key));
  const sentences = report.visible
    .filter((line) => /hipotese|hypothesis/.test(fold(line)))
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
