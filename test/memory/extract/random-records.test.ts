// Decisions in the labelled forms, mixed at random in one epic.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../support/seed.js';
import { summaryOf } from '../fixtures.js';

const LABELS = [
  { decision: 'Decision', why: 'Rationale', lost: 'Alternatives considered' },
  { decision: 'Decision', why: 'Why', lost: 'Alternative rejected' },
  { decision: 'Decisão', why: 'Motivo', lost: 'Alternativa descartada' },
];
const BOLD = [(label) => `**${label}:**`, (label) => `**${label}**:`, (label) => `**${label.toUpperCase()}:**`];

/** Each gets the three labelled parts of a record, and the record. */
const FORMS = [
  (parts) => parts.join('\n\n'),
  (parts) => parts.join('\n'),
  (parts) => parts.join(' '),
  (parts) => parts.map((part) => `- ${part}`).join('\n'),
  ([decision, ...others]) => `- ${decision}\n${others.map((part) => `  - ${part}`).join('\n')}`,
  (parts, { lost }) => parts.join('\n\n').replace(` ${lost}`, `\n\n- ${lost}`),
  (parts) => parts.map((part) => `> ${part}`).join('\n>\n'),
];

const NOISE = [
  '',
  '```md\n**Decision:** Use the decoy.\n\n## Alternatives\n\n- The decoy.\n```\n\n',
  '<!--\n**Decision:** Use the decoy.\n-->\n\n',
  '<!-- **Alternative rejected:** The decoy. -->\n\n',
  '---\n\n',
];

const style = fc.record({
  labels: fc.constantFrom(...LABELS),
  bold: fc.constantFrom(...BOLD),
  form: fc.constantFrom(...FORMS),
  noise: fc.constantFrom(...NOISE),
});

const RECORDS = [
  { won: 'Reserve stock at checkout.', why: 'Carts are often abandoned.', lost: 'Holding goods from the first click.' },
  { won: 'Keep prices in cents.', why: 'Floats round badly.', lost: 'A decimal library.' },
  { won: 'Send receipts by mail.', why: 'Everyone has an inbox.', lost: 'Push notifications.' },
];

test('each record keeps its own reason, its winner is never an alternative, and hidden text adds nothing', async () => {
  const styles = fc.array(style, { minLength: 1, maxLength: RECORDS.length });

  const property = fc.asyncProperty(styles, fc.boolean(), async (drawn, hasSubheadings) => {
    const texts = drawn.map(({ labels, bold, form, noise }, index) => {
      const { won, why, lost } = RECORDS[index];
      const parts = [`${bold(labels.decision)} ${won}`, `${bold(labels.why)} ${why}`, `${bold(labels.lost)} ${lost}`];
      return `${hasSubheadings ? `### Topic ${index + 1}\n\n` : ''}${noise}${form(parts, RECORDS[index])}\n\n`;
    });
    const epic = `## Decisions\n\n${texts.join('')}`;
    const { decisions, alternatives, text } = await summaryOf(epic);

    const records = RECORDS.slice(0, drawn.length);
    const bare = (sentence) => sentence.slice(0, -1);
    const inOrder = (...sentences) => expect.stringMatching(sentences.map(bare).join('.*'));

    expect(decisions.split('\n'), epic).toEqual(records.map(({ won, why }) => inOrder(won, why)));
    expect(alternatives.split('\n'), epic).toEqual(records.map(({ won, lost }) => inOrder(`^- ${lost}`, won)));
    expect(text, epic).not.toContain('decoy');
  });
  await fc.assert(property, runs(60));
});
