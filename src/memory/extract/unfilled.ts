import { keyOf } from '../../base/text.js';
import { maskCodeSpans } from '../../markdown/code-spans.js';

const NOTHING =
  /^(?:|n a|na|none|none yet|none recorded|nenhuma|nenhum|tbd|a definir|to be decided|no decisions?(?: yet)?)$/;
const PLACEHOLDER = /\{\{[^{}]{0,200}\}\}|<[^<>\s][^<>]{0,200}>/g;

/** Whether `text` is what a template left behind, or a way of saying "nothing". */
export function isUnfilled(text: string): boolean {
  if (/^[\s*_[(]{0,9}(?:TODO|TBD|FIXME)\b/.test(text) || /^[*_]{0,3}N\/A\b/i.test(text)) return true;
  if (/^\[[^[\]]*\]\.?$/.test(text)) return true;
  return (
    NOTHING.test(keyOf(maskCodeSpans(text, 'x').replace(PLACEHOLDER, ' ')).replace(/^todo$/, '')) ||
    /^`\{\{[^{}]*\}\}`$/.test(text)
  );
}
