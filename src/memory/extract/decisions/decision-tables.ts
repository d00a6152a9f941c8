// Tables with one decision or one alternative on each row.
import { joinItems } from '../../../markdown/prose.js';
import type { Table } from '../../../markdown/tables.js';
import { verdictIn } from '../options/chosen.js';
import { isUnfilled } from '../unfilled.js';
import { type LabelKind, labelKind, listKindOf } from './labels.js';
import { type Alternative, type Choices, mergeChoices } from './records.js';
import { isLabelTable } from './split-at-labels.js';

const CONS_COLUMN = /^(?:contras|desvantagens|cons|drawbacks)$/;
const PROS_COLUMN = /^(?:pros|vantagens)$/;
const NAME_COLUMN = /^(?:abordagem|solucao|nome|approach|solution|name)$/;
const CHOSEN_COLUMN = /^(?:chosen|selected|adopted|escolhid[ao])$/;
const VERDICT_COLUMN = /^(?:verdict|decision|status|outcome|result|veredito|decisao)$/;
const YES = /^[*\s]*(?:yes|sim|x|[✅✔✓])(?!\w)/iu;
/** In a column of verdicts. `Use` must stand alone, since `Use Redis instead` is a verdict against the row. */
const FAVOURABLE =
  /^\W*(?:[✅✔✓]|accepted\b|aceit[ao]\b|(?:yes|sim|use|use this|adopt|go|usar|adotar)[*_]*(?:$|[.,:;!]| [—–(-]))/iu;

interface Cell {
  text: string;
  kind: LabelKind | undefined;
  /** Its column's key, and its column's title as written. */
  key: string;
  title: string;
}

function kindOf(column: string): LabelKind | undefined {
  if (CONS_COLUMN.test(column)) return 'rejection';
  return labelKind(column) ?? labelKind(column.split(' ')[0] ?? '');
}

/** A row that is too wide has a bare pipe in a cell: most likely in a code span, else in the last cell. */
function mendRow(written: readonly string[], width: number): string[] {
  const cells: string[] = [];
  let spare = written.length - width;
  let inCode = false;
  for (const cell of written) {
    if (cells.length === width || (inCode && spare-- > 0))
      cells[cells.length - 1] += inCode ? `|${cell}` : ` | ${cell}`;
    else cells.push(cell);
    if (cell.split('`').length % 2 === 0) inCode = !inCode;
  }
  return cells;
}

function textOf(cells: readonly Cell[], separator = ' '): string {
  return cells.flatMap(({ text }) => text || []).join(separator);
}

function alternativeIn(cells: readonly Cell[], main: number): Alternative {
  const marks = cells.filter(({ key, text }) => CHOSEN_COLUMN.test(key) && YES.test(text));
  const reasons = cells.slice(main + 1).filter(({ key }) => !PROS_COLUMN.test(key) && !CHOSEN_COLUMN.test(key));
  const isTicked = cells.some(({ key, text }) => VERDICT_COLUMN.test(key) && FAVOURABLE.test(text));

  const mark = marks.length > 0 || isTicked ? ' (chosen)' : '';
  const alternative = { name: `${cells[main]?.text ?? ''}${mark}`, text: textOf(reasons, ' — ') };

  const pros = textOf(cells.filter(({ key }) => PROS_COLUMN.test(key)));
  const cons = textOf(cells.filter(({ key }) => CONS_COLUMN.test(key)));
  const others = reasons.filter(({ key }) => !CONS_COLUMN.test(key));
  return pros || cons ? { ...alternative, weighing: { description: textOf(others, ' — '), pros, cons } } : alternative;
}

function decisionIn(cells: readonly Cell[], main: number): Partial<Choices> {
  const ofKind = (...kinds: LabelKind[]): Cell[] => cells.filter(({ kind }) => kind && kinds.includes(kind));
  const subject = textOf(cells.slice(0, main).filter(({ kind, key }) => key !== '' && (!kind || kind === 'decision')));
  const others = cells.slice(main + 1).filter(({ kind, text }) => text && (!kind || kind === 'decision'));
  const choice = [cells[main]?.text, ...others.map(({ title, text }) => `**${title.replaceAll('*', '')}:** ${text}`)];
  const why = textOf(ofKind('context', 'why'));
  const decision = { subject, choice: choice.join(' '), why, consequence: textOf(ofKind('consequence')) };

  const rivals = ofKind('alternative', 'rejection');
  const kind = listKindOf(rivals[0]?.title ?? '', 'displaced');
  const text = textOf(rivals, ' — ');

  // A cell of options holds the winner too, so it is taken apart.
  const texts = kind === 'options' ? text.split(/[,;] | \/ | vs\.? | or /) : [text];
  const entries = texts.filter(Boolean).map((each) => ({ name: '', text: each }));
  return { decisions: [decision], lists: [{ kind, entries, decision }] };
}

/** As in `Tool | Verdict`, where the first column names the options, whatever its title. */
function hasVerdicts({ columns, rows }: Table): boolean {
  const column = columns.findIndex((key) => /^(?:verdict|veredito)$/.test(key));
  return column > 0 && columns[0] !== '' && rows.some(({ cells }) => verdictIn(cells[column] ?? '') !== undefined);
}

/** One record per row of a table of decisions, or of alternatives. Undefined for a table of anything else. */
export function tableRecords(table: Table, inAlternatives: boolean): Choices | undefined {
  if (isLabelTable(table)) return undefined;
  const { columns, titles } = table;
  const kinds = columns.map((key) => (inAlternatives && NAME_COLUMN.test(key) ? 'alternative' : kindOf(key)));

  // In `Option | Pros | Decision`, the last column is the verdict on each option.
  const listsAlternatives =
    inAlternatives || !kinds.includes('decision') || /^(?:option|opcao)$/.test(columns[0] ?? '');

  // Of `Decision | Choice`, the first is the subject.
  const choice = columns.findIndex((key) => key === 'choice' || key === 'escolha');
  const names = hasVerdicts(table) ? Math.max(kinds.indexOf('alternative'), 0) : kinds.indexOf('alternative');
  const main = listsAlternatives ? names : Math.max(kinds.indexOf('decision'), choice);
  if (main < 0) return undefined;

  const rows = table.rows.map((row) =>
    mendRow(row.cells, columns.length).map((cell, column) => ({
      text: isUnfilled(cell) && !YES.test(cell) ? '' : cell.replace(/<br ?\/?>/gi, ' '),
      kind: kinds[column],
      key: columns[column] ?? '',
      title: titles[column] ?? '',
    })),
  );
  const filled = rows.filter((cells) => cells[main]?.text);
  if (!listsAlternatives) return mergeChoices(filled.map((cells) => decisionIn(cells, main)));

  // A row that leaves `Why rejected` empty may be the winner, so the column alone does not reject it.
  const reason = columns.findIndex((key) => labelKind(key) === 'rejection');
  const explainsRejection = reason >= 0;
  const entries = filled.map((cells) => ({
    ...alternativeIn(cells, main),
    ...(explainsRejection && !cells[reason]?.text && { isInDoubt: true }),
  }));

  const kind = explainsRejection ? 'rejected' : listKindOf(titles[main] ?? '', 'alternatives');
  return mergeChoices([{ lists: [{ kind, entries }] }]);
}

function cellsUnder(table: Table, title: RegExp): string[] {
  const column = table.columns.findIndex((key) => title.test(key));
  return table.rows.map(({ cells }) => cells[column] ?? '').filter((cell) => !isUnfilled(cell));
}

/** What one option's tables of pros and cons say. */
export function prosAndCons(tables: readonly Table[]): { pros: string; cons: string } {
  const under = (title: RegExp): string => joinItems(tables.flatMap((table) => cellsUnder(table, title)));
  return { pros: under(PROS_COLUMN), cons: under(CONS_COLUMN) };
}
