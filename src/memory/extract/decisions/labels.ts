// The labels, sub-headings and columns that the parts of a decision go by.
import { remembered } from '../../../base/remembered.js';
import { keyOf } from '../../../base/text.js';
import { HEADINGS, OVERTURNED_DECISIONS, REJECTION_WORDS } from '../vocabulary.js';
import type { ListKind } from './records.js';

export type LabelKind = 'decision' | 'context' | 'why' | 'consequence' | 'alternative' | 'rejection';

/** As in `Design decision`. An open or pending one is not among them. */
const DECISION_QUALIFIERS = [
  ...['design', 'key', 'key design', 'architecture', 'architectural', 'technical', 'implementation'],
  ...['structure', 'scope', 'trade off', 'final'],
];

/** These take the place of the decision before them. */
export const REVISIONS = ['revised decision', 'updated decision', 'revised approach', 'decisao revisada'];

const LABEL_WORDS: Record<LabelKind, readonly string[]> = {
  decision: [
    ...['decisao', 'decisao tomada', 'decisao final', 'escolha', 'decision', 'decision taken', 'choice'],
    ...['chosen', 'decision outcome', 'decision made', 'opcao escolhida', 'abordagem escolhida', 'solucao escolhida'],
    ...['chosen', 'selected'].flatMap((word) => ['option', 'approach', 'solution'].map((noun) => `${word} ${noun}`)),
    ...DECISION_QUALIFIERS.map((word) => `${word} decision`),
    ...REVISIONS,
    ...['entscheidung', 'decisione', 'beslissing', 'besluit', '決定', '决定', '决策', '결정', 'решение'],
  ],
  context: ['contexto', 'context', 'kontext', 'contexte', 'contesto', '背景'],
  why: [
    ...['motivo', 'motivos', 'motivacao', 'justificativa', 'justificativa tecnica', 'justificacao', 'racional'],
    ...['razao', 'por que', 'porque', 'rationale', 'why', 'reason', 'reasons', 'reasoning', 'justification'],
    ...['warum', 'begrundung', 'grund', 'pourquoi', 'raison', 'razon', 'justificacion', 'motivazione', 'perche'],
    ...['waarom', 'reden', '理由', '原因', '이유', 'обоснование', 'причина'],
  ],
  consequence: [
    ...['consequencia', 'consequencias', 'impacto', 'consequence', 'consequences', 'impact'],
    ...['trade off', 'trade offs', 'tradeoff', 'tradeoffs', 'trade off aceito'],
    ...['positive consequences', 'negative consequences', 'konsequenz', 'konsequenzen', 'folgen', 'consecuencia'],
    ...['consecuencias', 'conseguenze', 'gevolgen', '影響', '影响', 'последствия'],
  ],
  alternative: [
    ...HEADINGS.alternatives,
    ...['alternativa', 'alternativa descartada', 'alternativa rejeitada', 'alternativa considerada', 'opcao'],
    ...['alternative', 'alternative considered', 'alternative rejected', 'rejected alternative', 'option'],
    ...['alternative s considered', 'alternative s rejected', 'alternativa s descartada s', 'alt', 'options', 'opcoes'],
    ...['alternativen', 'verworfene alternative', 'alternative rejetee', 'alternativa rechazada', 'alternatieven'],
    ...['代替案', '备选方案', '替代方案', '대안', 'альтернативы'],
  ],
  rejection: [
    ...['decisao de rejeicao', 'por que rejeitada', 'por que descartada', 'motivo da rejeicao', 'motivo do descarte'],
    ...['por que foi rejeitada', 'por que foi descartada', 'motivo de rejeicao', 'razao da rejeicao', 'por que nao'],
    ...['rejeitada', 'rejeitado', 'descartada', 'descartado', 'rejeitada porque', 'descartada porque', 'rejected'],
    ...['rejected because', 'why rejected', 'why not', 'reason rejected', 'reason for rejection'],
  ],
};

const LABELS: ReadonlyMap<string, LabelKind> = new Map(
  Object.entries(LABEL_WORDS).flatMap(([kind, words]) => words.map((word) => [keyOf(word), kind as LabelKind])),
);

/** As in `Decisão 2`, `Alternativa B descartada`, `Alt-C` and `Alternative (2)`. */
const ENUMERATOR = /[ -](?:#?\d{1,3}|[A-Z])(?![\p{L}\d])| \(\d{1,3}\)/u;
/** As in `Decisão — Cache` and `Motivo (segurança)`. */
const REMARK = / \((?!s\))| [—–-] /;
const MAX_LABEL_LENGTH = 60;

const longestWord = (key: string): string => key.split(' ').reduce((a, b) => (b.length > a.length ? b : a));

/** Without accents or brackets, a decision label must show its longest word. That is quicker to look for than its kind. */
export const MAY_BE_DECISION_LABEL = new RegExp(
  ['[^ -~]|[(]', ...new Set(LABEL_WORDS.decision.map((label) => longestWord(keyOf(label))))].join('|'),
  'i',
);

/** The kind of a label that has no remark. A number or letter may count it. */
export const labelKind: (written: string) => LabelKind | undefined = remembered((written) => {
  if (written.length > MAX_LABEL_LENGTH) return undefined;

  const key = keyOf(written);
  const mayBeCounted = /(?: [a-z]| \d+)(?: |$)/.test(key);
  return LABELS.get(key) ?? (mayBeCounted ? LABELS.get(keyOf(written.replace(ENUMERATOR, ''))) : undefined);
});

/** What a heading, label or column says of the alternatives under it. `plain` is for one that says no more than that. */
export function listKindOf(title: string, plain: ListKind): ListKind {
  const key = keyOf(title);
  const saysBoth = /\b(?:chosen|selected|accepted|adopted|escolhid)/.test(key);
  if (OVERTURNED_DECISIONS.test(key) || (REJECTION_WORDS.test(key) && !saysBoth)) return 'rejected';

  return saysBoth || /\b(?:options?|opcao|opcoes|approaches)\b/.test(key) ? 'options' : plain;
}

/** The kind of a label, and the subject that a remark in it names. */
export function readLabel(written: string): { kind: LabelKind; subject: string } | undefined {
  const whole = labelKind(written);
  if (whole) return { kind: whole, subject: '' };
  const remark = REMARK.exec(written);
  const kind = remark && labelKind(written.slice(0, remark.index));
  if (!kind) return undefined;
  const rest = written.slice(remark.index + remark[0].length);
  return { kind, subject: remark[0] === ' (' ? rest.replace(')', '') : rest };
}
