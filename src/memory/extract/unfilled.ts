// Tells the authors' own words from what a template left behind.
import { keyOf } from '../../base/text.js';
import { maskCodeSpans } from '../../markdown/code-spans.js';

const NOTHING = /^(?:|n a|na|none|nenhuma|nenhum|todo|tbd|a definir|to be decided|nao se aplica|not applicable)$/;
const NONE_SO_FAR = new RegExp(
  `^(?:none|no|nenhuma?|sem|nao ha)(?: (?:${[
    'decisions?|alternatives?|decisao|decisoes|alternativas?|formal|locked|architectural|arquitetural|relevante',
    'have|has|been|were|was|recorded|made|taken|considered|yet|so far|at this time|for this (?:story|epic)',
    'foi|foram|registradas?|tomadas?|consideradas?|ainda|ate (?:o momento|agora)|nest[ae] (?:story|historia|epico)',
  ].join('|')})){1,9}$`,
);
/** The word alone or before a remark. `TODO comments are banned` and `None of them` are sentences. */
const MARKED_EMPTY = /^[\s*_[(]{0,9}(?:TODO|TBD|FIXME|N\/A|n\/a|None|Nenhuma?)[*_]{0,3}(?:$|[:.,;)\]]| [-–—(])/;
const SHORT_REMINDER =
  /^[\s*_[(]{0,9}(?:TODO|TBD|FIXME)(?: \S+){1,3}$|^(?:TODO|TBD) (?:decide|fill|write|add|definir|preencher)\b/;
const LONGEST_NOTHING = 100;
const PLACEHOLDER = /\{\{[^{}]{0,200}\}\}|<[^<>\s][^<>]{0,200}>/g;

/** Whether `text` is a placeholder, or a way of saying "nothing". */
export function isUnfilled(text: string): boolean {
  if (MARKED_EMPTY.test(text) || SHORT_REMINDER.test(text)) return true;
  if (/^(?:\[[^[\]]*\]\.?|`\{\{[^{}]*\}\}`)$/.test(text)) return true;

  // A long text that opens with words of its own is filled, and most are. Making its key would be slow.
  if (text.length > LONGEST_NOTHING && !/[<{]/.test(text.slice(0, LONGEST_NOTHING))) return !/[\p{L}\p{N}]/u.test(text);

  const words = keyOf(maskCodeSpans(text, 'x').replace(PLACEHOLDER, ' '));
  return NOTHING.test(words) || NONE_SO_FAR.test(words);
}

/** Whether a heading names nothing but its number: `Alternativa 2: {{NAME}}`. */
export function isUnnamed(title: string): boolean {
  return isUnfilled(title.replace(/^(?:Alt|Decis|Op[tç]|D(?=[-\d]))\p{L}*[ -]?\w{0,3}\b/iu, ''));
}

const INSTRUCTION =
  /^(?:descreva|liste|registre|explique|preencha|escreva|documente|informe|minimo|formato|exemplo|describe|explain|fill in|at least|minimum|format|example|(?:list|record|state|write|document) (?:the|each|every|one|at least|here))\b/;

/** Whether a quote or an italic line tells the author what to write. */
export function isInstruction(text: string): boolean {
  return INSTRUCTION.test(keyOf(text.slice(0, 100)));
}
