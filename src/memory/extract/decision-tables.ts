import type { Table } from '../../markdown/tables.js';
import type { Records } from './decision-records.js';
import { isUnfilled } from './unfilled.js';
import { CONS_COLUMNS, LABELS, type LabelKind } from './vocabulary.js';

function kindOf(column: string): LabelKind | undefined {
  if (CONS_COLUMNS.has(column)) return 'rejection';
  return LABELS.get(column) ?? LABELS.get(column.split(' ')[0] ?? '');
}

/** One record per row of a table of decisions, or of alternatives. Undefined for a table of anything else. */
export function tableRecords(table: Table, inAlternatives: boolean): Records | undefined {
  const kinds = table.columns.map(kindOf);
  const listsAlternatives = kinds.includes('alternative') && (inAlternatives || !kinds.includes('decision'));
  const main = kinds.indexOf(listsAlternatives ? 'alternative' : 'decision');
  if (main < 0) return undefined;

  const records: Records = { decisions: [], alternatives: [] };
  for (const row of table.rows) {
    const cells = row.cells.map((cell) => (isUnfilled(cell) ? '' : cell.replace(/<br ?\/?>/gi, ' ')));
    const join = (keep: (kind: LabelKind | undefined, column: number) => boolean, separator = ' '): string =>
      cells.filter((cell, column) => cell !== '' && keep(kinds[column], column)).join(separator);
    const text = cells[main];
    if (!text) continue;
    if (listsAlternatives) {
      const reasons = join(
        (kind, column) =>
          column > main && (kind !== undefined || !/^(?:pros|vantagens)$/.test(table.columns[column] ?? '')),
        ' — ',
      );
      records.alternatives.push({ name: text, text: reasons, displacedBy: '' });
      continue;
    }
    const subject = join((kind, column) => kind === undefined && column < main && table.columns[column] !== '');
    const why = join((kind) => kind === 'why');
    records.decisions.push({ subject, choice: text, why, consequence: join((kind) => kind === 'consequence') });
    const alternative = join((kind) => kind === 'alternative' || kind === 'rejection', ' — ');
    if (alternative) records.alternatives.push({ name: '', text: alternative, displacedBy: subject });
  }
  return records;
}

/** The drawbacks in a table of pros and cons. */
export function consOf(table: Table): string[] {
  const column = table.columns.findIndex((name) => CONS_COLUMNS.has(name));
  return table.rows.map(({ cells }) => cells[column] ?? '').filter((cell) => !isUnfilled(cell));
}
