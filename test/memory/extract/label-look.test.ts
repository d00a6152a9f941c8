import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAY_BE_DECISION_LABEL, readLabel } from '../../../src/memory/extract/decisions/labels.js';

const piece = fc.constantFrom(
  ...['Decision', 'DECISÃO', 'Deci', 'sion', 'Chosen', 'Selected', 'Opcao', ' escolhida', ' option', 'Besluit', '決定'],
  ...[' 2', '-A', ' (1)', ' — Cache', 'Design ', 'Why'],
);

test('the quick look for a decision label passes over none', () => {
  const labels = fc
    .sample(fc.array(piece, { minLength: 1, maxLength: 3 }), 5000)
    .map((pieces) => pieces.join(''))
    .filter((text) => readLabel(text)?.kind === 'decision');

  expect(labels.length).toBeGreaterThan(100);
  expect(labels.filter((label) => !MAY_BE_DECISION_LABEL.test(label))).toEqual([]);
});
