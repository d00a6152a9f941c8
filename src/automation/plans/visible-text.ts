// What a reader sees of an issue. A stranger may have written it, and must have no words for the agents that the
// person who gave the command did not see. So the text is written anew from the parts that are known to show.
import type { Nodes, Table } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { backticksAround } from '../../base/text.js';

/** Control, format (zero-width, bidi, tag), private and unassigned characters, variation selectors and blank fillers. */
const INVISIBLE = /(?![\n\t])[\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu;

export function withoutInvisibles(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** GitHub draws these blocks, and a drawing does not show all of its source. */
const DRAWN_LANGUAGES = /^(?:mermaid|math|geojson|topojson|stl)$/i;

/** A formula with a command or a comment can hide words, as `$\phantom{…}$` does. */
const FORMULA = /\$\$[^$]*[\\%][^$]*\$\$|\$(?![\s\d])[^$]*[\\%][^$]*\$(?!\w)|\$[^$]*\\[a-z]+\s*\{[^$]*\$/gi;

/** Elements whose content a browser does not show, or that GitHub removes whole. */
const HIDING_ELEMENTS = new Set(
  'audio iframe math noembed noframes noscript object plaintext rp script style svg template title video xmp'.split(
    ' ',
  ),
);

/** Matches at a `<`: a whole comment, declaration or tag. Only after `=` does a quote open a value. */
const MARKUP =
  /<!--[\s\S]*?-->|<(?:\?|!(?!--)|\/(?![a-z]))[^>]*>|<(\/?)([a-z][^\s/>]*)(?=[\s/>])((?:=\s*"[^"]*"|=\s*'[^']*'|=(?!\s*["'])|[^>=])*)>/iy;

/** Follows raw HTML through a document, since what one piece opens can hide the markdown after it. */
class HtmlReader {
  /** The elements that hide the text at this point, or that are of the same name inside one that does. */
  readonly #hiding: string[] = [];
  /** A comment or a tag that is never closed swallows the rest. */
  #isSwallowed = false;

  shown(text: string): string {
    return this.#isSwallowed || this.#hiding.length > 0 ? '' : text;
  }

  textOf(html: string): string {
    let text = '';
    let from = 0;

    for (const { index } of html.matchAll(/<[a-z!?/]/gi)) {
      if (index < from || this.#isSwallowed) continue;
      text += this.shown(html.slice(from, index));

      MARKUP.lastIndex = index;
      const [whole, slash, name, attributes = ''] = MARKUP.exec(html) ?? [];
      if (whole === undefined) this.#isSwallowed = true;
      if (name) text += this.#follow(name.toLowerCase(), slash === '/', attributes);
      from = index + (whole?.length ?? 0);
    }

    // A character reference can spell an invisible character, which a model would read all the same.
    return (text + this.shown(html.slice(from))).replace(/&#x?[\da-f]+;?/gi, '');
  }

  /** Returns the space that the tag leaves between words. */
  #follow(name: string, closes: boolean, attributes: string): string {
    const isInnermost = this.#hiding.at(-1) === name;
    const hides = HIDING_ELEMENTS.has(name) || /(?:^|[\s"'/])hidden\b/i.test(attributes);

    if (closes && isInnermost) this.#hiding.pop();
    if (!closes && (hides || isInnermost)) this.#hiding.push(name);
    return /^(?:br|p|div|li|t[dhr])$/.test(name) ? this.shown(' ') : '';
  }
}

function indented(text: string, first: string, rest: string): string {
  return first + text.replaceAll('\n', `\n${rest}`);
}

/** A cell beyond the header's last column is not shown. */
function tableText({ children: rows }: Table, html: HtmlReader): string {
  const width = rows[0]?.children.length ?? 0;
  const lines = rows.map(({ children }) => children.slice(0, width).map((cell) => textOf(cell, html)));

  return lines
    .toSpliced(1, 0, Array(width).fill('---'))
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function textOf(node: Nodes, html: HtmlReader): string {
  const parts = (): string[] => ('children' in node ? node.children.map((child) => textOf(child, html)) : []);
  const blocks = (gap: string): string =>
    parts()
      .filter((part) => part.trim() !== '')
      .join(gap);
  const words = (): string => parts().join('').replace(FORMULA, '(a formula)');

  switch (node.type) {
    case 'root':
      return blocks('\n\n');
    case 'blockquote':
      return indented(blocks('\n\n'), '> ', '> ');
    case 'list':
      return parts()
        .map((item, index) => indented(item, node.ordered ? `${(node.start ?? 1) + index}. ` : '- ', '   '))
        .join('\n');
    case 'listItem':
      return (typeof node.checked === 'boolean' ? `[${node.checked ? 'x' : ' '}] ` : '') + blocks('\n');
    case 'heading':
      return `${'#'.repeat(node.depth)} ${words()}`;
    case 'table':
      return tableText(node, html);
    case 'paragraph':
    case 'tableCell':
      return words();
    case 'link':
    case 'linkReference':
      return parts().join('');
    case 'text':
      return html.shown(node.value);
    case 'break':
      return html.shown('\n');
    case 'inlineCode':
      return html.shown(`\`${node.value}\``);
    case 'code': {
      const fence = backticksAround(node.value, 3);
      return html.shown(DRAWN_LANGUAGES.test(node.lang ?? '') ? '(a drawing)' : `${fence}\n${node.value}\n${fence}`);
    }
    case 'image':
    case 'imageReference':
      return html.shown('(an image)');
    case 'html':
      return html.textOf(node.value);
    default:
      // Link definitions, footnotes and rules.
      return '';
  }
}

/** The markdown without comments, attributes, alt text, link targets, definitions and invisible characters. */
export function visibleText(markdown: string): string {
  // Emphasis hides nothing, and reading a long run of its signs takes remark many seconds. So they stay as text.
  const settings = { disable: { null: ['attention', 'strikethrough'] } };
  const tree = unified().data('micromarkExtensions', [settings]).use(remarkParse).use(remarkGfm).parse(markdown);

  return withoutInvisibles(textOf(tree, new HtmlReader())).trim();
}
