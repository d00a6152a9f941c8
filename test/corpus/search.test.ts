import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withDefaults } from '../../src/base/config.js';
import { diskFiles } from '../../src/base/disk-files.js';
import { recall } from '../../src/memory/recall.js';
import { searchMemory } from '../../src/memory/search/search.js';
import { corpusCopy, corpusPath } from './corpus.js';
import { LATER_PARAPHRASES, PARAPHRASES } from './paraphrases.js';
import { QUESTIONS } from './questions.js';

/** The numbered epics, and with `layouts` also those of these layouts' repositories, all in one memory. */
async function wholeMemory(layouts = []) {
  const space = corpusCopy('legacy');
  for (const layout of layouts) {
    for (const repository of readdirSync(corpusPath('layouts', layout))) {
      cpSync(corpusCopy(`layouts/${layout}/${repository}`).root, space.root, { recursive: true });
    }
  }
  if (layouts.length > 0) space.write({ '.github/epicycle.yml': `layouts: [${layouts}]` });

  cpSync(corpusCopy('current').path('ai/epics'), space.path('plans'), { recursive: true });
  expect((await space.run(['retro-seed', '--all', '--epics-dir', 'plans'])).exitCode).toBe(0);
  return space;
}

test('the right epic is in the top three for at least 18 of 20 questions, and each hit points at its text', async () => {
  const space = await wholeMemory();
  const ranks = [];
  for (const [query, epic] of QUESTIONS) {
    const { hits } = await searchMemory(diskFiles(space.root), 'ai/memory', { query });
    for (const { path, line, text } of hits) expect(space.read(path).split('\n')[line - 1]).toContain(text);
    ranks.push(hits.findIndex(({ epicId }) => epicId === epic) + 1);
  }
  console.log(`Rank of the right epic for each question (0 is none): ${ranks.join(' ')}`);
  expect(ranks.filter((rank) => rank >= 1 && rank <= 3).length).toBeGreaterThanOrEqual(18);
});

test('the right epic is first for at least 80% of paraphrases, and the line shown mostly answers', async () => {
  const files = diskFiles((await wholeMemory(['openspec', 'spec-kit', 'kiro'])).root);

  for (const questions of [PARAPHRASES, LATER_PARAPHRASES]) {
    const results = [];
    for (const [query, epic, answer] of questions) {
      const [first] = (await searchMemory(files, 'ai/memory', { query })).hits;
      const isRight = first?.epicId === epic;
      results.push({ first: first?.epicId, isRight, answers: isRight && answer.test(first.text) });
    }

    const [right, answering] = ['isRight', 'answers'].map((key) => results.filter((result) => result[key]).length);
    const wrong = results.filter(({ first, isRight }) => first && !isRight).map(({ first }) => first);
    console.log(`First: ${right} of ${questions.length}. With the answer: ${answering}. Wrongly first: ${wrong}`);

    expect(right).toBeGreaterThanOrEqual(questions.length * 0.8);
    expect(answering).toBeGreaterThanOrEqual(right * 0.8);

    // No one summary crowds out the others.
    for (const id of wrong) expect(wrong.filter((other) => other === id).length).toBeLessThanOrEqual(2);
  }
});

test('a story recalls the decision that bears on it, and an unrelated story recalls nothing', async () => {
  const files = diskFiles((await wholeMemory()).root);
  const recalled = async (purpose) =>
    (await recall(files, withDefaults(), `# Story\n\n## Purpose\n\n${purpose}\n`)).map(({ epicId }) => epicId);

  expect(await recalled('Mover a policy de dependências do YAML do projeto para um arquivo dedicado.')).toContain(
    'EPIC-0074',
  );
  expect(await recalled('Track bugs with a label on the epic and story templates, with reproduction steps.')).toContain(
    'EPIC-0080',
  );
  for (const purpose of [
    'Shoppers can apply one coupon per cart. An expired coupon is refused with a clear message, and the tests cover rounding.',
    'Add a dark theme to the settings page. The choice is stored per user, and every template reads it from one place.',
    'Exportar o extrato mensal em PDF, com o saldo de cada conta. Os testes cobrem o arquivo gerado e a validação das datas.',
    'Como nutricionista, quero registrar as refeições de cada paciente, para acompanhar a evolução do plano alimentar.',
  ]) {
    expect(await recalled(purpose), purpose).toEqual([]);
  }
});

test("another tool's summaries are searched, and its entries without a file are named", async () => {
  const { hits, warnings } = await searchMemory(diskFiles(corpusPath('current')), 'ai/memory', { byRule: '14' });
  expect(hits.map(({ epicId }) => epicId)).toContain('EPIC-0077');
  for (const { path, line, text } of hits) {
    expect(readFileSync(corpusPath('current', path), 'utf8').split('\n')[line - 1]).toContain(text);
  }
  expect(warnings).toContain('the index lists EPIC-0040, but ai/memory/epic-0040-summary.md is missing');
});
