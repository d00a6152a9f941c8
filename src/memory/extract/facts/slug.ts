import { fold } from '../../../base/text.js';

/** At most `maxWords` words of `text` in ASCII kebab case. Empty when it has no Latin letter or digit. */
export function kebab(text: string, maxWords = Number.POSITIVE_INFINITY): string {
  return (fold(text).match(/[a-z0-9]+/g) ?? []).slice(0, maxWords).join('-');
}

const ENUMERATOR = /^[*_]{0,2}(?:Alt\p{L}*|Op(?:tion|ção)|Decis\p{L}+|D)[ -]?(?:\d{1,3}|[A-Z])\b[\s*_:.—–-]*/u;
const FILLER =
  /(?<![\w-])(?:a|an|the|of|as|to|for|and|in|on|o|os|um|uma|de|do|da|dos|das|e|em|na|para|por|que)(?![\w-])/g;

/** A short id for a pattern's name: `Alt-B: Use the outbox` gives `use-outbox`. */
export function shortId(name: string): string {
  const words = fold(name.replace(ENUMERATOR, '').replace(/\]\([^()]*\)/g, ']'));
  return kebab(words.replace(FILLER, ' '), 6).slice(0, 60).replace(/-$/, '');
}
