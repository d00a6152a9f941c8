// CommonMark's container rules: which quotes and list items a line continues, and which it opens.

/** A quote, or a list item by the indent of its content. */
export type Container = { type: 'quote' } | { type: 'item'; indent: number; empty: boolean };

/** A list item's marker with its number, or a quote's. */
const ANY_MARKER = /^ {0,3}(?:(?:[-+*]|(\d{1,9})[.)])(?= |$)|(> ?))/;
const QUOTE_MARKER = /^ {0,3}> ?/;

/** How many spaces `text` starts with, counting no further than `most`. */
export function indentOf(text: string, most = text.length): number {
  let width = 0;
  while (width < most && text.charCodeAt(width) === 32) width++;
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
      if (indentOf(rest, container.indent) < container.indent) break;
      rest = rest.slice(container.indent);
      container.empty = false;
    }
    matched++;
  }
  return { matched, rest };
}

/** The container that `text` opens, if any. Not every list item may interrupt a paragraph. */
export function openContainer(text: string, inParagraph: boolean): { container: Container; rest: string } | undefined {
  const marker = ANY_MARKER.exec(text);
  if (!marker) return undefined;
  const after = text.slice(marker[0].length);
  if (marker[2]) return { container: { type: 'quote' }, rest: after };
  // A rule such as `- - -` repeats its first character, which few list items do.
  if (after.at(-1) === marker[0].at(-1) && isThematicBreak(text)) return undefined;
  if (inParagraph && (after === '' || (marker[1] ?? '1') !== '1')) return undefined;
  const spaces = indentOf(after);
  const gap = after === '' || spaces > 4 ? 1 : spaces;
  return { container: { type: 'item', indent: marker[0].length + gap, empty: after === '' }, rest: after.slice(gap) };
}

export function isThematicBreak(text: string): boolean {
  return /^ {0,3}(?:\*[* ]*|-[- ]*|_[_ ]*)$/.test(text) && text.replaceAll(' ', '').length >= 3;
}
