// CommonMark's container rules: which quotes and list items a line continues, and which it opens.

/** A quote, or a list item by the indent of its content. */
export type Container = { type: 'quote' } | { type: 'item'; indent: number; empty: boolean };

const LIST_MARKER = /^ {0,3}(?:[-+*]|(\d{1,9})[.)])(?= |$)/;
const QUOTE_MARKER = /^ {0,3}> ?/;

export function indentOf(text: string): number {
  let width = 0;
  while (text.charCodeAt(width) === 32) width++;
  return width;
}

/** Turns the tabs among a line's leading markers into spaces, at stops of four. */
export function expandTabs(line: string): string {
  if (!line.includes('\t')) return line;
  return line.replace(/^[ \t>*+\d.)-]{1,2000}/, (prefix) =>
    prefix.split('\t').reduce((done, part) => done + ' '.repeat(4 - (done.length % 4)) + part),
  );
}

/** How many of the open containers `line` continues, and what is left of it. */
export function continueContainers(open: readonly Container[], line: string): { matched: number; rest: string } {
  let rest = line;
  let matched = 0;
  for (const container of open) {
    if (container.type === 'quote') {
      const marker = QUOTE_MARKER.exec(rest);
      if (!marker) break;
      rest = rest.slice(marker[0].length);
    } else if (rest === '') {
      if (container.empty) break;
    } else {
      if (indentOf(rest.slice(0, container.indent)) < container.indent) break;
      rest = rest.slice(container.indent);
      container.empty = false;
    }
    matched++;
  }
  return { matched, rest };
}

/** The container that `text` opens, if any. Not every list item may interrupt a paragraph. */
export function openContainer(text: string, inParagraph: boolean): { container: Container; rest: string } | undefined {
  const quote = QUOTE_MARKER.exec(text);
  if (quote) return { container: { type: 'quote' }, rest: text.slice(quote[0].length) };
  const marker = LIST_MARKER.exec(text);
  if (!marker || isThematicBreak(text)) return undefined;
  const after = text.slice(marker[0].length);
  if (inParagraph && (after === '' || (marker[1] ?? '1') !== '1')) return undefined;
  const gap = after === '' || indentOf(after) > 4 ? 1 : indentOf(after);
  return { container: { type: 'item', indent: marker[0].length + gap, empty: after === '' }, rest: after.slice(gap) };
}

export function isThematicBreak(text: string): boolean {
  return /^ {0,3}(?:\*[* ]*|-[- ]*|_[_ ]*)$/.test(text) && text.replaceAll(' ', '').length >= 3;
}
