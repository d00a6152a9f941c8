// Judges what a reviewer wrote after the word `approve`.
import { clausesOf, holds, remarkSentencesOf, remarkWordsOf, withoutPhrases } from './phrases.js';

/** An `objection` cancels the approval. A `doubtful` remark does not, but nothing shows that it is harmless. */
export type RemarkKind = 'harmless' | 'doubtful' | 'objection';

export const REFUSING_SYMBOL = /[❌❎✗✘✖⛔🚫🛑👎🔴]|:(?:x|-1|thumbsdown|no_entry\w{0,5}|stop_sign):/u;
const HARMLESS_SYMBOLS = /[✅✓✔☑👍🎉🚀🟢💯👏🙂]|:(?:\+1|white_check_mark|tada|rocket|thumbsup):/gu;
const DOUBTFUL_SYMBOL = /[?？…%]|\.\.\.|\p{Extended_Pictographic}|:\w{1,30}:|\d\/\d/u;

/** The tables cover no language in these scripts, so a remark in one could say anything. */
const UNREAD_SCRIPT =
  /[^\P{L}\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]{3}|\p{sc=Devanagari}|\p{sc=Bengali}/u;

/** Something that is wrong. It is an objection unless the same clause says that it was put right. */
const TROUBLE =
  /\b(?:fail(?:s|ed|ing|ures?)?|broken|breaks|red|missing|lacks|lacking|incomplete|wrong|incorrect|unsafe|insecure|crash(?:es)?|blockers?|blocking|required|mandatory|needed|necessary|outstanding|unresolved|pending|awaiting|(?:still|is|are|remains?|left|stays?) open|open (?:findings?|issues?|questions?)|remains?$|remaining)\b/;
const PUT_RIGHT =
  /\b(?:closed|resolved|addressed|fixed|applied|made|met|added|pass(?:es)?|gone|removed|handled|done|covered|present|tested|validated|solid|correct|no longer|not|never)\b/;

/** An `if` or `when` that tells how the code behaves: `a test that fails if the code is removed`. */
const BEHAVIOUR =
  /\b(?:even if|fails? with an?|failed before (?:the|this) (?:change|fix)|only once$|(?:that|which|would|test) fails? (?:if|when|unless|without)|(?:throws|raises|returns|rejects|refuses|retries|skips|stops|warns|applies|is (?:rejected|refused|skipped|thrown))(?: \w+){0,3} (?:if|when|unless|until)|(?:exactly|at|than) once|once (?:per|for each))\b/g;

const THE_FIX = 'the (?:fix|change|patch|implementation)';
const TESTS = '(?:the|both|all) (?:(?:new|added|regression) )*tests?';

/** A whole sentence that reports a check of the tests: `Removing the fix makes the new test fail, as expected`. */
const TESTS_CATCH_IT = new RegExp(
  `^(?:${[
    `(?:removing|reverting|undoing) ${THE_FIX} (?:makes ${TESTS} fail|(?:fails|breaks) ${TESTS})`,
    `(?:without ${THE_FIX}|with ${THE_FIX} (?:removed|reverted)) ${TESTS} fails?`,
    `${TESTS} fails? (?:without ${THE_FIX}|(?:when|if) ${THE_FIX} is (?:removed|reverted))`,
  ].join('|')})(?: and pass(?:es)? with it)?(?: as (?:expected|intended|it should|they should))?$`,
);
/** Without one of these, `Reverting the change breaks the tests` may be a complaint. */
const IS_WANTED = /\b(?:new|added|regression|expected|intended|should|with it)\b/;

/** Advice for later starts a sentence of its own: `If the cart grows, consider an index.` */
const ADVICE = /^(?:if|nits?|optional(?:ly)?|suggestions?|non blocking|consider|follow ups?|in future|later)\b/;
const ADVISES = /\b(?:ever|later|future|grows?|consider|could|might|you (?:like|want|wish))\b/;
const ABOUT_ACCEPTING = /\b(?:merg|approv|ship|releas|accept|otherwise|must|required|ci\b|green|pass)/;

/** A clause is plainly harmless when it has one of the good words, and otherwise only neutral ones. */
const GOOD_WORDS = new Set(
  `good great fine nice excellent solid clean clear correct complete sound tidy perfect ok okay ready green yes approve approved
  pass passes passed passing closed resolved addressed fixed met satisfied verified confirmed proven proved covered tested
  implemented works holds matches meets done`.split(/\s+/),
);
const NEUTRAL_WORDS = new Set(
  `the a an all both every each everything is are was were has have been now it this very well fully really as by in its
  work job change changes code implementation story scope spec specified expected described acceptance criteria criterion
  item items proof proofs matrix finding findings issue issues blocker blockers comments feedback review earlier prior previous
  test tests suite check checks ci build lint verify verification coverage unit one two three four five`.split(/\s+/),
);
/** Some of those words can also give an order: `complete the tests`. */
const ORDER =
  /(?:^|\band )(?:clean|clear|complete|correct|tidy|test|review|check|verify|change|pass) (?:the|an?|all|both|every|each|everything|it|this|its|[a-z]{1,2}\d+)\b/;
const NO_FINDINGS = /^no (?:blocking )?(?:findings|issues|blockers)$/;
const NUMBER_OR_ID = /^[a-z]{0,2}[1-9]\d{0,5}$/;

function isAdvice(sentence: string): boolean {
  const words = remarkWordsOf(sentence);
  if (!ADVICE.test(words) || ABOUT_ACCEPTING.test(words)) return false;
  return !words.startsWith('if') || ADVISES.test(words);
}

function namesOpenTrouble(words: string): boolean {
  const isTrouble = TROUBLE.test(words) || holds(words, 'rejections');
  return isTrouble && !PUT_RIGHT.test(words);
}

function objects(clause: string): boolean {
  const words = withoutPhrases(clause, 'reassurances').replace(BEHAVIOUR, 'does');
  if (ORDER.test(words) || holds(words, 'conditions', 'demands', 'denials', 'vetoes', 'openings')) return true;

  // In `F1 is fixed but F2 is open`, the good news covers only its own half.
  const [first = '', ...later] = words.split(/ (?:and|but|though|while|so) /);
  return namesOpenTrouble(first) || later.some((part) => namesOpenTrouble(part) || holds(part, 'openings'));
}

function isKnownWord(word: string): boolean {
  return GOOD_WORDS.has(word) || NEUTRAL_WORDS.has(word) || NUMBER_OR_ID.test(word);
}

function isGoodNews(clause: string): boolean {
  if (NO_FINDINGS.test(clause)) return true;
  if (ORDER.test(clause)) return false;

  // Each part needs good news of its own, or `good with findings` would pass. `A1 and A2 verified` is one part.
  return clause.split(/(?<!\d )\b(?:and|with)\b/).every((part) => {
    const words = part.split(' ').filter((word) => word !== '' && word !== 'and');
    return words.length === 0 || (words.every(isKnownWord) && words.some((word) => GOOD_WORDS.has(word)));
  });
}

function isPlainlyHarmless(clause: string): boolean {
  return isGoodNews(withoutPhrases(withoutPhrases(clause, 'reassurances'), 'praise'));
}

function reportsTestCheck(sentence: string): boolean {
  const words = remarkWordsOf(sentence);
  return TESTS_CATCH_IT.test(words) && IS_WANTED.test(words);
}

/**
 * The remark without a sentence that reports a check of the tests. That sentence stays unless all after it is plainly
 * harmless, because `So does keeping it` would turn it into an objection.
 */
function withoutTestCheck(remark: string): string {
  const sentences = remark.split(/(?<=[.!;]) /);
  const at = sentences.findIndex(reportsTestCheck);
  if (at < 0) return remark;

  const [check = '', ...later] = sentences.slice(at);
  const isPlain = !REFUSING_SYMBOL.test(check) && !DOUBTFUL_SYMBOL.test(check.replace(HARMLESS_SYMBOLS, ' '));
  return isPlain && judgeWords(later.join(' ')) === 'harmless' ? sentences.slice(0, at).join(' ') : remark;
}

function judgeWords(remark: string): RemarkKind {
  // The commonest remarks are settled without the tables of phrases, which take a while to set up.
  const hasNoSymbols = /^[\w\s,;.!*`()–—-]*$/.test(remark) && !remark.includes('...');
  if (hasNoSymbols && clausesOf(remark).every(isGoodNews)) return 'harmless';

  // A name such as `pending_orders` says nothing about the work, and `12/12` is a full score.
  const text = remark
    .replace(HARMLESS_SYMBOLS, ' ')
    .replace(/\bpending[-_](?=\w)/gi, 'pending0')
    .replace(/\b(findings|blockers|issues|concerns): none\b/gi, 'no $1')
    .replace(/\b(\d{1,6})\/\1\b/g, '$1');
  if (REFUSING_SYMBOL.test(text) || UNREAD_SCRIPT.test(text)) return 'objection';

  const binding = remarkSentencesOf(text).filter((sentence) => !isAdvice(sentence));
  if (binding.flatMap(clausesOf).some(objects)) return 'objection';

  return !DOUBTFUL_SYMBOL.test(text) && clausesOf(text).every(isPlainlyHarmless) ? 'harmless' : 'doubtful';
}

/** `remark` is what follows the verdict's word, or a bullet under it. */
export function judgeRemark(remark: string): RemarkKind {
  return judgeWords(/fail|break/i.test(remark) ? withoutTestCheck(remark) : remark);
}
