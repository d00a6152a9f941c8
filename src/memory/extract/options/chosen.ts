// Tells the alternative that was chosen from those that were rejected.
import { keyOf } from '../../../base/text.js';
import { maskCodeSpans } from '../../../markdown/code-spans.js';
import type { Alternative } from '../decisions/records.js';
import { REJECTION_WORDS } from '../vocabulary.js';

const CHOSEN =
  'chosen|selected|adopted|winner|our choice|escolhid[ao]|selecionad[ao]|adotad[ao]|' +
  '(?:aus)?gew[aä]hlt|elegid[ao]|seleccionad[ao]|choisie?|retenue?|scelt[ao]|gekozen|採用|采用|выбрано?';
/** These also describe a cost or an opinion, so they count only in a title, or as a verdict. */
const ACCEPTED = 'accepted|approved|aceit[ao]|aprovad[ao]';
const NOUN = 'option|alternative|approach|solution|opcao|alternativa|abordagem|solucao';

function clauseOf(words: string): RegExp {
  const lead = `(?:this is |esta e |por que |why )?(?:foi |the |a )?(?:(?:${NOUN}) )?`;
  return new RegExp(`^${lead}(?:${words})(?: (?:${NOUN}))?(?:$| (?:because|since|porque|pois|as|for|como|para)\\b)`);
}

const SAYS_CHOSEN = clauseOf(CHOSEN);
const SAYS_ACCEPTED = clauseOf(ACCEPTED);
const SAYS_REJECTED = new RegExp(
  `^(?:(?:${NOUN}|we|it|this|was|why|esta|foi|por que|decisao de|motivo d[ae]) )*` +
    `(?:rejected|discarded|rejeitad[ao]|descartad[ao]|rejeicao|(?:not|nao)(?: foi)? (?:${CHOSEN}|${ACCEPTED}))` +
    `(?:$| (?:because|since|as|for|due|in|on|by|after|per|porque|pois|por|pel[ao]s?|devido|em|apos|it|this|too)\\b)`,
);
const VERDICT_LABEL = /^(?:decisao|decision|status|veredito|verdict|resultado|outcome)$/;
const CLAUSE_END = /[:;,—–]|\*\*|[.!](?= |$)| - /;
const BRACKETS = /[([]([^()[\]]*)[)\]]/g;
/** `Why rejected: N/A`, which a template makes the chosen alternative say. */
const UNUSED_LABEL = /\*\*[^*:]{1,40}(?::\*\*|\*\*:) (?:N\/A\b|[—–](?= |$))/gi;

const FAVOURING = `${CHOSEN}|${ACCEPTED}|recommended|preferred|kept|supplementary|current choice|this proposal|recomendad[ao]`;
const ANY_FAVOUR = new RegExp(`${FAVOURING}|✅`, 'i');

/** Most alternatives have none of these words, which spares taking their text apart. */
function mayBeFavoured(name: string, text: string): boolean {
  return ANY_FAVOUR.test(name) || ANY_FAVOUR.test(text);
}

function clausesOf(text: string): string[] {
  return text.split(CLAUSE_END).filter((clause) => /[\p{L}\p{N}]/u.test(clause));
}

function isMarked(title: string): boolean {
  const clauses = clausesOf(title.replace(BRACKETS, ';$1;')).map(keyOf);
  if (clauses.some((clause) => SAYS_REJECTED.test(clause))) return false;
  return clauses.some((clause) => SAYS_CHOSEN.test(clause) || SAYS_ACCEPTED.test(clause));
}

/** What the first verdict in `text` says. A reason for rejecting may well go on to name the chosen one. */
export function verdictIn(text: string): 'chosen' | 'rejected' | undefined {
  const clauses = clausesOf(maskCodeSpans(text, 'x').replace(UNUSED_LABEL, ';'));
  for (const [index, clause] of clauses.entries()) {
    const words = keyOf(clause.replace(BRACKETS, ''));
    const isVerdict = clause.includes('✅') || VERDICT_LABEL.test(keyOf(clauses[index - 1] ?? ''));
    if (SAYS_REJECTED.test(words)) return 'rejected';
    if (SAYS_CHOSEN.test(words) || (isVerdict && SAYS_ACCEPTED.test(words))) return 'chosen';
  }
  return undefined;
}

/** The words that name an alternative which has no heading: its bold opening and the mark after it, or its first sentence. */
function titleIn(text: string): string {
  return /^(?:\*\*[^*]*[^*:]\*\*(?: ?[([][^()[\]]*[)\]])?|.*?(?=\. |$))/.exec(text)?.[0] ?? '';
}

const WAS_REJECTED =
  /\b(?:was|were|foi|foram) (?:also )?(?:rejected|discarded|ruled out|rejeitad|descartad)|\b(?:rejected because|rejeitad[ao] porque)\b/;

const FAVOUR = new RegExp(`^(?:partly |partially |also )?(?:${FAVOURING})\\b(?! by )`);

const WE_CHOSE = 'we (?:chose|picked|selected|went with|settled on)';
/** As in `We went with this one`. `We chose Postgres` may be why this one lost, so it does not count. */
const CALLED_OUR_CHOICE = new RegExp(
  `\\b(?:(?:what|which|the one) ${WE_CHOSE}(?! (?:not|to|against)\\b)|${WE_CHOSE} (?:this|it)|[ao] que (?:escolhemos|vamos usar))\\b`,
  'i',
);

/** Whether its own words favour it without choosing it, as `(recommended)` and `Accepted in part` do. */
export function soundsFavoured({ name, text }: Alternative): boolean {
  if (CALLED_OUR_CHOICE.test(`${name} ${text}`)) return true;
  if (!mayBeFavoured(name, text)) return false;

  const clauses = clausesOf(`${name}; ${text}`.replace(BRACKETS, ';$1;'));
  return clauses.some((clause) => FAVOUR.test(keyOf(clause)));
}

/** Whether its own words reject it. `Rejected orders are retried` only describes it. */
export function saysRejected({ name, text }: Alternative): boolean {
  const marks = [...`${name} ${text}`.matchAll(BRACKETS)].map(([, inside = '']) => inside);
  const isMark = (clause: string): boolean => SAYS_REJECTED.test(keyOf(clause));
  if (name.includes('❌') || [...clausesOf(name), ...marks].some(isMark)) return true;

  const verdict = verdictIn(text);
  return verdict === 'rejected' || (verdict === undefined && WAS_REJECTED.test(keyOf(text)));
}

export function isChosen({ name, text }: Alternative): boolean {
  if (!mayBeFavoured(name, text)) return false;

  const verdict = verdictIn(text);
  if (isMarked(name) || verdict === 'chosen') return true;
  // A tick may also mean "looked at".
  if (verdict === undefined && (name || titleIn(text)).includes('✅')) return !REJECTION_WORDS.test(keyOf(name));
  if (name !== '') return false;
  const title = titleIn(text);
  const compares = /\b(?:than|unlike|que)\b/.test(keyOf(title.split(/[([]/, 1)[0] ?? ''));
  return (
    !compares && (title.startsWith('**') || !REJECTION_WORDS.test(keyOf(text))) && /[([]/.test(title) && isMarked(title)
  );
}
