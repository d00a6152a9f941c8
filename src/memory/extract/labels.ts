// The labels, sub-headings and columns that the parts of a decision go by.
import { keyOf } from '../../base/text.js';
import { HEADINGS } from './vocabulary.js';

export type LabelKind = 'decision' | 'context' | 'why' | 'consequence' | 'alternative' | 'rejection';

const LABEL_WORDS: Record<LabelKind, readonly string[]> = {
  decision: ['decisao', 'decisao tomada', 'decisao final', 'escolha', 'decision', 'decision taken', 'choice'],
  context: ['contexto', 'context'],
  why: [
    ...['motivo', 'motivos', 'motivacao', 'justificativa', 'justificativa tecnica', 'justificacao', 'racional'],
    ...['razao', 'por que', 'porque', 'rationale', 'why', 'reason', 'reasons', 'reasoning', 'justification'],
  ],
  consequence: [
    ...['consequencia', 'consequencias', 'impacto', 'consequence', 'consequences', 'impact'],
    ...['trade off', 'trade offs', 'tradeoff', 'tradeoffs', 'trade off aceito'],
  ],
  alternative: [
    ...HEADINGS.alternatives,
    ...['alternativa', 'alternativa descartada', 'alternativa rejeitada', 'alternativa considerada', 'opcao'],
    ...['alternative', 'alternative considered', 'alternative rejected', 'rejected alternative', 'option'],
    ...['alternative s considered', 'alternative s rejected', 'alternativa s descartada s', 'alt'],
  ],
  rejection: [
    ...['decisao de rejeicao', 'por que rejeitada', 'por que descartada', 'motivo da rejeicao', 'motivo do descarte'],
    ...['por que foi rejeitada', 'por que foi descartada', 'motivo de rejeicao', 'razao da rejeicao', 'por que nao'],
    ...['rejeitada', 'rejeitado', 'descartada', 'descartado', 'rejeitada porque', 'descartada porque', 'rejected'],
    ...['rejected because', 'why rejected', 'why not', 'reason rejected', 'reason for rejection'],
  ],
};

const LABELS: ReadonlyMap<string, LabelKind> = new Map(
  Object.entries(LABEL_WORDS).flatMap(([kind, words]) => words.map((word) => [word, kind as LabelKind])),
);

/** As in `Decisão 2`, `Alternativa B descartada`, `Alt-C` and `Alternative (2)`. */
const ENUMERATOR = /[ -](?:#?\d{1,3}|[A-Z])(?![\p{L}\d])| \(\d{1,3}\)/u;
/** As in `Decisão — Cache` and `Motivo (segurança)`. */
const REMARK = / \((?!s\))| [—–-] /;
const MAX_LABEL_LENGTH = 200;

/** The kind of a label that has no remark. A number or letter may count it. */
export function labelKind(written: string): LabelKind | undefined {
  if (written.length > MAX_LABEL_LENGTH) return undefined;
  return LABELS.get(keyOf(written)) ?? LABELS.get(keyOf(written.replace(ENUMERATOR, '')));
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
