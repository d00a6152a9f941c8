import type { MarkdownDocument } from '../../../markdown/document.js';
import { DATE_FIELDS } from '../vocabulary.js';
import { describingFields } from './file-fields.js';

export function isCalendarDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(`${text}T00:00:00Z`) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

export function newest(dates: readonly (string | null | undefined)[]): string | null {
  return dates.reduce<string | null>((best, date) => (date && date > (best ?? '') ? date : best), null);
}

/** The newest date in the documents' date fields. Only year-first dates count: `01/02/2026` could be either month. */
export function newestDateField(documents: readonly MarkdownDocument[]): string | null {
  const values = documents.flatMap(describingFields).filter(({ key }) => DATE_FIELDS.test(key));
  const dates = values.flatMap(({ value }) => value.match(/(?<!\d)\d{4}([-/])\d\d\1\d\d(?!\d)/g) ?? []);
  return newest(dates.map((date) => date.replaceAll('/', '-')).filter(isCalendarDate));
}
