// Draws the screen of an xterm.js terminal as an SVG. It has its own background, so it reads on light and dark pages.

const CELL = { width: 8.4, height: 20 };
const PADDING = 18;
const FONT = 'ui-monospace, SFMono-Regular, Menlo, Consolas, DejaVu Sans Mono, monospace';
const COLORS = { background: '#161b22', border: '#3d444d', text: '#e6edf3', dim: '#9da7b3' };
/** By ANSI number: black, red, green, yellow, blue, magenta, cyan and white. */
const PALETTE = ['#9da7b3', '#ff7b72', '#56d364', '#e3b341', '#79c0ff', '#d2a8ff', '#56d4dd', '#e6edf3'];

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const pixels = (cells) => Number((cells * CELL.width).toFixed(1));

function styleOf(cell) {
  const plain = cell.isDim() ? COLORS.dim : COLORS.text;
  const color = cell.isFgPalette() ? PALETTE[cell.getFgColor() % PALETTE.length] : plain;
  return `fill="${color}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
}

/** Splits a line where its style changes, and around signs such as a spinner, whose width depends on the reader's fonts. */
function piecesOf(line) {
  const pieces = [];
  for (let column = 0; column < line.length; column++) {
    const cell = line.getCell(column);
    const text = cell.getChars() || ' ';
    const style = styleOf(cell);
    const isSign = text > '~';

    const last = pieces.at(-1);
    if (last?.style === style && !last.isSign && !isSign) last.text += text;
    else pieces.push({ column, text, style, isSign });
  }
  return pieces.filter(({ text }) => text.trim() !== '');
}

function drawPiece({ column, text, style, isSign }, row) {
  const shown = text.trimEnd();
  const place = `x="${pixels(column)}" y="${(row + 0.75) * CELL.height}"`;
  const length = isSign ? '' : ` textLength="${pixels(shown.length)}"`;
  return `<text ${place}${length} ${style} xml:space="preserve">${escaped(shown)}</text>`;
}

/** Everything above the cursor. */
export function terminalSvg(terminal) {
  const buffer = terminal.buffer.active;
  const rows = Array.from({ length: buffer.baseY + buffer.cursorY }, (_, row) => piecesOf(buffer.getLine(row)));
  const width = Math.ceil(pixels(terminal.cols)) + 2 * PADDING;
  const height = rows.length * CELL.height + 2 * PADDING;

  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>A terminal that shows an epic being planned and built</title>
<rect x="0.5" y="0.5" width="${width - 1}" height="${height - 1}" rx="8" fill="${COLORS.background}" stroke="${COLORS.border}"/>
<g transform="translate(${PADDING} ${PADDING})" font-family="${FONT}" font-size="14">
${rows.flatMap((pieces, row) => pieces.map((piece) => drawPiece(piece, row))).join('\n')}
</g>
</svg>
`;
}
