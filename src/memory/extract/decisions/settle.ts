// Says of each listed option whether it won, lost, or was only considered. Listing the winner as rejected is the worst
// fault that a summary can have, so in doubt an option is only considered.
import { isChosen, saysRejected, soundsFavoured, verdictIn } from '../options/chosen.js';
import { type Naming, namedBy, nameOf, spellsOut } from '../options/option-names.js';
import { overturnedAs } from './overturned.js';
import type { Alternative, Choices, Decision, JudgedAlternative, OptionList, Records, Verdict } from './records.js';

/** Comparing every list with every decision is quadratic, and a summary could not hold this many anyway. */
const MAX_COMPARED = 200;

interface Outcome extends Naming {
  decision: Decision | undefined;
}

function asDecision({ name, text, weighing }: Alternative): Decision {
  if (weighing) return { subject: name, choice: weighing.description, why: weighing.pros, consequence: weighing.cons };
  return { subject: name, choice: text, why: '', consequence: '' };
}

/** The option becomes part of the decision that picks it, so that the two are one record. */
function absorb(decision: Decision, option: Alternative): void {
  decision.option ??= nameOf(option);

  if (!spellsOut(decision, option)) decision.choice += ` **Chosen option:** ${option.name || option.text}`;

  // An option's text lists drawbacks too. It is the reason only where it says that it was chosen, and why.
  const { choice: text, why: pros } = asDecision(option);
  if (decision.why === '') decision.why = [verdictIn(text) === 'chosen' ? text : '', pros].filter(Boolean).join(' — ');
}

/** Which entries a decision names. A list that stands alone may belong to any decision of its file. */
function outcomeOf({ kind, entries, decision }: OptionList, decisions: readonly Decision[]): Outcome {
  const open = kind === 'rejected' ? [] : entries.slice(0, MAX_COMPARED);
  const sole = decisions.length === 1 ? decisions[0] : undefined;
  const candidates = decision ? [decision] : decisions.slice(0, MAX_COMPARED);
  if (open.every(saysRejected)) return { picked: [], alike: [], decision: decision ?? sole };

  const isStrict = kind === 'displaced' || (kind === 'alternatives' && !decision && !sole);
  const outcomes = candidates.map((candidate): Outcome => {
    const { picked, alike } = namedBy(candidate, open, isStrict);
    return { picked: picked.filter((entry) => !saysRejected(entry)), alike, decision: candidate };
  });

  // Two decisions that each pick another entry leave it open which of them the list is for.
  const picking = outcomes.filter(({ picked }) => picked.length > 0);
  const [first] = picking;
  if (first && picking.every(({ picked }) => picked[0] === first.picked[0])) return first;

  const alike = outcomes.flatMap((outcome) => [...outcome.picked, ...outcome.alike]);
  return { picked: [], alike, decision: decision ?? sole };
}

/** Adds to `decisions` each entry that is marked as chosen and that no decision states. Returns the other entries. */
function settleList(list: OptionList, stated: readonly Decision[], decisions: Decision[]): JudgedAlternative[] {
  const marked = list.entries.filter(isChosen);
  const outcome: Outcome =
    marked.length > 0 ? { picked: marked, alike: [], decision: list.decision } : outcomeOf(list, stated);

  let { decision } = outcome;
  for (const option of outcome.picked) {
    if (decision && (marked.length === 0 || spellsOut(decision, option))) {
      absorb(decision, option);
      continue;
    }
    const own = { ...asDecision(option), option: nameOf(option) };
    decisions.push(own);
    decision ??= own;
  }

  const winnerIsElsewhere = decision !== undefined && list.kind !== 'options';
  const hasWinner = outcome.picked.length > 0 || winnerIsElsewhere;
  const [picked, alike] = [new Set(outcome.picked), new Set(outcome.alike)];

  return list.entries
    .filter((entry) => !picked.has(entry))
    .map((entry) => {
      const isInDoubt = alike.has(entry) || soundsFavoured(entry);
      const isAmongLosers = list.kind === 'rejected' || (hasWinner && !isInDoubt);
      const hasLost = saysRejected(entry) || (!entry.isInDoubt && isAmongLosers);
      return { ...entry, verdict: hasLost ? 'rejected' : 'considered', decision };
    });
}

/** The whole record, as an alternative. Its status is added where its text does not have it. */
function asAlternative({ subject, choice, why, status }: Decision, verdict: Verdict): JudgedAlternative {
  const text = [choice, why].filter(Boolean).join(' ');
  const missingStatus = status && !text.includes(status) ? ` **Status:** ${status}` : '';

  return { name: subject, text: `${text}${missingStatus}`.trim(), verdict, decision: undefined };
}

export function settle({ decisions: written, lists, emptyLabels }: Choices): Records {
  const overturned = new Map<Decision | undefined, JudgedAlternative>();
  for (const decision of written) {
    const verdict = overturnedAs(decision);
    if (verdict) overturned.set(decision, asAlternative(decision, verdict));
  }

  const stated = written.filter((decision) => !overturned.has(decision));
  const decisions = [...stated];

  // If a decision was overturned, one of its alternatives may be in force now. So they count as considered, and not as
  // rejected.
  const alternatives = lists.flatMap((list): JudgedAlternative[] =>
    overturned.has(list.decision)
      ? list.entries.map((entry) => ({ ...entry, verdict: 'considered', decision: undefined }))
      : settleList(list, stated, decisions),
  );

  return { decisions, alternatives: [...overturned.values(), ...alternatives], emptyLabels };
}
