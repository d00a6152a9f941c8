// Finds which of a list's options a decision names, as `Chosen option: "Postgres"` or `We take Option B` does.
import { keyOf } from '../../../base/text.js';
import { maskCodeSpans } from '../../../markdown/code-spans.js';
import { stemsOf } from '../../search/words.js';
import type { Alternative, Decision } from '../decisions/records.js';
import { sentencesOf } from '../sentences.js';
import { REJECTION_WORDS } from '../vocabulary.js';
import { standsAsChosen } from './choosing-place.js';

/** As in `Option B`, `Alt-2` and `Opção A`. */
export const NUMBERED = /\b(?:[Aa]lt\p{L}*|[Oo]ption|[Oo]pção|[Aa]pproach)[ -]\(?([A-Z]|\d{1,3})\b/u;
/** The same at the start of a name, where `B)` and `2.` will do. */
const OWN_NUMBER =
  /^[*_[]{0,3}(?:(?:Alt\p{L}*|Option|Opção|Approach)[ -]([A-Z]|\d{1,3})\b|\(?([A-Z]|[a-z](?=\))|\d{1,3})[.):](?= ))[\s*_:.—–-]*/u;

const NAME_END = / ?[✅✓✔]|:(?= |$)| [—–→-] | \(|\.(?= |$)|[,;] /;
const NEGATION = /\b(?:no|not|never|without|nothing|don t|nao|sem|nunca)\b/;
const CHOOSING =
  /\b(?:chose|chosen|choose|selected|picked|adopt|adopted|decided|go with|escolh\w+|adot\w+|optamos|decidimos)\b/;

/** What follows one of these is a reason or the loser, as in `Postgres instead of RabbitMQ`. */
const TURN =
  /\b(?:because|since|instead of|rather than|in place of|over|unlike|versus|vs|not|no|never|without|don t|drop|remove|avoid|porque|pois|em vez de|ao inves de|no lugar de|nao|sem|nunca|against|won t|neither|stop|neglect(?:ed|ing)|(?:an)?statt|anstelle|nicht|weil|plutot que|au lieu d[eu]|parce que|en lugar de|invece di|in plaats van)\b.*/;
/** The same, where a key would lose the comma, or where the script has no word boundaries. */
const RAW_TURN = /(?:, as |而不是|而非| вместо ).*/;
/** In `Instead of RabbitMQ, use Postgres` and `Replace RabbitMQ with Postgres`, the loser comes first. */
const LOSER_FIRST =
  /^\W*(?:instead of|rather than|em vez de|ao invés de)\b[^,]{1,200},|\b(?:replac|substitu|troc)\p{L}* .{1,200}? (?:with|by|por) |\bfrom .{1,200}? to |^.{1,200}?(?:ではなく|の代わりに)|^\W*in the context of\b.{1,600}?(?=\bwe decided)/iu;

const CONCESSION = 'although|though|while|despite|embora|apesar|obwohl|aunque';
/** `Although Kafka lasts, we use Redis` and `Kafka is too heavy, so we use Redis` are two clauses each. */
const CLAUSE_BREAK = new RegExp(
  `; | \\((?=[^()]{0,200}\\b(?:fallback|later)\\b)|, (?=with [^,]{1,100} as a fallback)|, (?=(?:so|but|então|mas|${CONCESSION}) )|, (?<=^(?:${CONCESSION}) [^,]{1,200}, )`,
  'i',
);
const WEIGHING = new RegExp(
  `^(?:${CONCESSION}|if)\\b|\\b(?:(?:is|are|was|were) (?:too|more|less|overkill)|would|lacks|cannot|demais|fallback|later)\\b`,
);

const GENERIC = new Set(stemsOf('use using used option approach solution based usar opcao abordagem solucao'));

/** The words that name an alternative: its heading, its emphasised opening, or what comes before its description. */
export function nameOf({ name, text }: Alternative): string {
  const written = (name || text)
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/^[A-Z\d] \([^()]*\): /, '')
    .replace(OWN_NUMBER, '');
  const emphasised = /^(\*{1,2}|_{1,2})([^*]+?)\1/.exec(written)?.[2];
  if (emphasised) return emphasised.replace(/[:.]$/, '');

  const end = maskCodeSpans(written).search(NAME_END);
  return end > 0 ? written.slice(0, end) : written;
}

/** Enough to tell words apart, and few enough that `Postgres` is `PostgreSQL`. */
const COMPARED_LETTERS = 6;

function wordsIn(text: string): Set<string> {
  return new Set(stemsOf(text).flatMap((stem) => (GENERIC.has(stem) ? [] : stem.slice(0, COMPARED_LETTERS))));
}

function shareOf(words: ReadonlySet<string>, among: ReadonlySet<string>): number {
  return words.size === 0 ? 0 : [...words].filter((word) => among.has(word)).length / words.size;
}

/** What a decision says was chosen, without text that was struck out, and without what it replaced. */
export function statementOf({ subject, choice }: Decision): string {
  const current =
    choice
      .replace(/~~[^~]*~~(?: \*\*Superseded[^*]*\*\*)?/g, '')
      .split(/\*\*(?:Earlier|Context|Chosen option):\*\*/, 1)[0] ?? '';
  return current.trim() || subject;
}

/** A clause's key, in which `#2` and `B + C` are spelt out, and a loser that is named first is gone. */
function clauseKey(clause: string): string {
  const spelt = clause.replace(/(?<=^|\b(?:with|use|chose|take) )#(?=\d\b)/gi, 'option ').replace(/ [+&] /g, ' and ');
  return keyOf(spelt.replace(LOSER_FIRST, ' ').replace(RAW_TURN, ''));
}

interface Said {
  /** The clauses that say what was chosen, each without its reason and its losers. */
  affirmed: string[];
  /** Those that only weigh an option, which may be the winner or a loser. */
  weighed: string;
}

function saidBy(decision: Decision): Said {
  const sentences = sentencesOf(statementOf(decision).replace(/\]\([^()]*\)/g, ']'));
  const choosing = sentences.find((sentence) => CHOOSING.test(keyOf(sentence).replace(TURN, '')));

  const clauses = (choosing ? [choosing] : sentences).flatMap((sentence) => sentence.split(CLAUSE_BREAK));
  const keys = clauses
    .map(clauseKey)
    .filter((key) => !REJECTION_WORDS.test(key.replace(TURN, '')) && !/\b(?:is|was|foi) (?:not|nao)\b| no$/.test(key))
    .map((key) => key.replace(TURN, ''));

  const weighs = (key: string): boolean => WEIGHING.test(key) && !CHOOSING.test(key);
  return { affirmed: keys.filter((key) => !weighs(key)), weighed: keys.filter(weighs).join(' ') };
}

export interface Naming {
  /** The options that the decision is known to pick. */
  picked: Alternative[];
  /**
   * The alternatives that the decision's words could also mean. None of them is reported as rejected, since it may be
   * the winner.
   */
  alike: Alternative[];
}

/** As in `Decision: B` and `Chosen: (b) Push`. */
const BARE_NUMBER = /^\**\(?([a-z]|\d{1,3})(?:\)|\**\.?$|\**(?:[,:]| [—–-]) )/i;
/** As in `option 2` and `options 1 2 and 3`. The `a` of `option b and a cache` is no number. */
const NUMBERS =
  /\b(?:alt\w*|options?|opcao|opcoes|approach) ((?:[a-z]|\d{1,3})\b(?:(?: [b-d\d])* and (?:[b-z]|a$|\d{1,3})\b)?)/g;

function byNumber(entries: readonly Alternative[], said: string, statement: string): Alternative[] {
  const numbers: (string | undefined)[] = [...said.matchAll(NUMBERS)].flatMap(([, ids = '']) => ids.split(' '));
  const bare = BARE_NUMBER.exec(statement)?.[1]?.toLowerCase();
  const ownNumbers = entries.map(({ name, text }) =>
    OWN_NUMBER.exec(name || text)
      ?.slice(1)
      .join('')
      .toLowerCase(),
  );

  // The entries of a numbered list have lost their numbers, so they are counted.
  const isCounted = ownNumbers.every((number) => number === undefined);
  if (bare && !isCounted) numbers.push(bare);

  return entries.filter((_, index) => numbers.includes(isCounted ? String(index + 1) : ownNumbers[index]));
}

/** The option that the decision opens with, in quotes, brackets or bold. */
function byQuote(entries: readonly Alternative[], decision: Decision): Alternative[] {
  const quoted = /^[*_]{0,2}(?:["“'‘[](.{1,300}?)["”'’\]](?!\w)|(?<=[*_])([^*]{1,300})\*)/.exec(statementOf(decision));
  const key = keyOf(quoted?.[1] ?? quoted?.[2] ?? '');
  if (key === '') return [];

  const whole = entries.filter(({ name, text }) => keyOf((name || text).replace(/\]\([^()]*\)/g, '')) === key);
  const named = entries.filter((entry) => keyOf(nameOf(entry)) === key);
  const begun = entries.filter((entry) => keyOf(nameOf(entry)).startsWith(`${key} `));
  return [whole, named, begun].find((found) => found.length > 0) ?? [];
}

function pickedBy(
  decision: Decision,
  clauses: readonly string[],
  entries: readonly Alternative[],
  isStrict: boolean,
): Naming {
  const said = clauses.join(' ');
  const numbered = byNumber(entries, said, statementOf(decision));
  if (numbered.length > 0) return { picked: numbered, alike: [] };

  const quoted = byQuote(entries, decision);
  if (quoted.length === 1) return { picked: quoted, alike: [] };

  const spoken = wordsIn(said);
  const opening = `${keyOf(statementOf(decision))} `;
  const scored = entries.map((entry) => {
    const key = keyOf(nameOf(entry));
    const words = wordsIn(key);

    // `No cache` shares its words with `Use a cache`, so a negative name matches only a decision that repeats it
    // exactly.
    const share = NEGATION.test(key) ? Number(opening.startsWith(`${key} `)) : shareOf(words, spoken);
    return { entry, words, share };
  });

  // Of `Postgres` and `Postgres with Redis`, a decision that has all those words means the second.
  const whole = scored.filter(({ share }) => share === 1);
  const fullest = whole.filter(
    (one) => !whole.some((other) => other.words.size > one.words.size && shareOf(one.words, other.words) === 1),
  );

  // `Dual MIT licence` has all of `MIT`, but more words of `Dual licence with MIT and CC0`, so it may mean either.
  const mostWords = Math.max(0, ...fullest.map(({ words }) => words.size));
  const partial = scored.filter(({ share, words }) => share >= 0.5 && share < 1 && share * words.size > mostWords);

  const candidates = isStrict ? fullest : [...fullest, ...partial];
  const [only, second] = candidates;
  const isSure = only && !second && only.share > 0.6 && (!isStrict || shareOf(spoken, only.words) > 0.6);
  const isOfName = (word: string): boolean => [...wordsIn(word)].some((stem) => only?.words.has(stem));
  const isChosen =
    isSure && (NEGATION.test(keyOf(nameOf(only.entry))) || clauses.some((clause) => standsAsChosen(clause, isOfName)));

  return isChosen ? { picked: [only.entry], alike: [] } : { picked: [], alike: candidates.map(({ entry }) => entry) };
}

/** With `isStrict`, the option's name must also be most of the decision, and not only be mentioned in it. */
export function namedBy(decision: Decision, entries: readonly Alternative[], isStrict: boolean): Naming {
  const { affirmed, weighed } = saidBy(decision);
  const { picked, alike } = pickedBy(decision, affirmed, entries, isStrict);

  // In `"Redis" and "Cron"`, the quote picks the first, and the second has not lost.
  const mentioned = wordsIn(picked.length > 0 ? affirmed.join(' ') : weighed);
  const ofPicked = wordsIn(picked.map(({ name, text }) => name || text).join(' '));
  const isMentioned = (entry: Alternative): boolean => {
    const name = keyOf(nameOf(entry));
    const words = wordsIn(name);
    return !NEGATION.test(name) && shareOf(words, mentioned) === 1 && shareOf(words, ofPicked) < 1;
  };

  const weighedByNumber = picked.length > 0 ? [] : byNumber(entries, weighed, '');
  return { picked, alike: [...alike, ...weighedByNumber, ...entries.filter(isMentioned)] };
}

/** Whether the decision's own words include the option's name. */
export function spellsOut(decision: Decision, entry: Alternative): boolean {
  return shareOf(wordsIn(nameOf(entry)), wordsIn(`${decision.subject} ${decision.choice}`)) >= 0.5;
}
