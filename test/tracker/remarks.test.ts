import { describe, expect, test } from 'vitest';
import { newestReview, readLog } from '../../src/plan/logs/entries.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';

const storyOf = (title, lines) => parseStoryFile(`## ${title}\n- 2026-05-01 Review\n  - ${lines}\n`, 's.md');
const reviewWith = (lines) => newestReview(storyOf('Review Log', lines));
const approval = (remark) => reviewWith(`Decision: approve${remark}`);

/** For each language: a condition, a demand, a denial, and a harmless remark. */
const REMARKS = {
  English: [
    'fine as long as CI stays green',
    'the migration must be rerun',
    "don't merge this",
    'no blocking findings',
  ],
  German: ['wenn die Tests laufen', 'bitte den Index ergänzen', 'so nicht auslieferbar', 'keine Einwände'],
  French: ['sous réserve des tests', 'il faut un index', "ce n'est pas prêt", 'rien à signaler'],
  Spanish: ['siempre que pase la CI', 'hay que añadir un índice', 'no está listo', 'sin problemas'],
  Portuguese: ['desde que a CI passe', 'precisa de um índice', 'ainda não está pronto', 'sem ressalvas'],
  Italian: ['purché la CI sia verde', 'bisogna aggiungere un indice', 'non è pronto', 'nessun problema'],
  Dutch: ['mits de tests slagen', 'de index moet erbij', 'nog niet klaar', 'geen bezwaar'],
  Polish: ['jeśli testy przejdą', 'trzeba dodać indeks', 'nie jest gotowe', 'bez uwag'],
  Russian: ['если тесты пройдут', 'нужно добавить индекс', 'ещё не готово', 'замечаний нет'],
  Ukrainian: ['якщо тести пройдуть', 'треба додати індекс', 'ще не готово', 'без зауважень'],
  Turkish: ['testler geçerse', 'indeks eklenmeli', 'hazır değil', 'sorun yok'],
  Swedish: ['förutsatt att CI är grön', 'indexet måste med', 'inte klart', 'inga problem'],
  Czech: ['pokud projdou testy', 'opravte migraci', 'není hotovo', 'bez připomínek'],
  Slovak: ['ak prejdú testy', 'treba pridať index', 'chýbajú testy', 'bez pripomienok'],
  Croatian: ['pod uvjetom da CI prođe', 'popravite migraciju', 'nije gotovo', 'nema primjedbi'],
  Bulgarian: ['ако тестовете минат', 'трябва индекс', 'липсват тестове', 'няма забележки'],
  Romanian: ['dacă testele trec', 'trebuie un index', 'nu este gata', 'fără probleme'],
  Hungarian: ['ha a CI zöld', 'javítsd a migrációt', 'még nincs kész', 'nincs kifogás'],
  Finnish: ['kunhan testit menevät läpi', 'korjaa migraatio', 'ei vielä valmis', 'ei ongelmia'],
  Filipino: ['kung papasa ang mga test', 'kailangan ng index', 'hindi pa tapos', 'walang problema'],
  Swahili: ['ikiwa majaribio yatapita', 'rekebisha uhamishaji', 'haiko tayari', 'hakuna tatizo'],
  Hindi: ['agar tests pass ho', 'index chahiye', 'abhi ready nahi', 'koi issue nahi'],
  Indonesian: ['asalkan CI lulus', 'harus ada indeks', 'belum siap', 'tidak ada masalah'],
  Vietnamese: ['nếu CI xanh', 'phải thêm chỉ mục', 'chưa xong', 'không có vấn đề'],
  Chinese: ['测试通过后再合并', '必须添加索引', '还不能上线', '没有问题'],
  Japanese: ['テストが通れば', '索引を追加してください', 'まだ動きません', '問題ありません'],
  Korean: ['테스트가 통과하면', '인덱스를 추가해야 합니다', '동작하지 않습니다', '문제 없습니다'],
};

describe.each(Object.entries(REMARKS))('in %s', (_, [condition, demand, denial, harmless]) => {
  test.each([condition, demand, denial])('%j cancels an approval, however it is attached', (remark) => {
    const forms = [`, ${remark}`, ` — ${remark}`, ` (${remark})`, `. ${remark}.`, `，${remark}`, `\n    - ${remark}`];
    for (const form of [...forms, `, ${harmless}, ${remark}`, `, ${remark.toUpperCase()}`]) {
      expect(approval(form), form).toMatchObject({ verdict: undefined, statedVerdict: expect.any(String) });
    }
  });

  test(`"${harmless}" is plainly harmless`, () => {
    expect(approval(` — ${harmless}`)).toMatchObject({ verdict: 'approve', hasDoubtfulRemark: false });
  });
});

test.each([
  ' with required fixes',
  ' with minor fixes',
  'd: no',
  ' - NOT',
  ', fix the typo first',
  '; add a test for refunds',
  ' — looks good but needs an index',
  ' — merge after the release',
  ', OK when the build is back',
  '. If CI passes.',
  '. If the migration is rerun, that is.',
  '. Merge once the schema is in.',
  ' (untested)',
  ', not for production',
  ' — two tests are failing',
  '. Removing the fix makes the new test fail, and so does keeping it.',
  '. Removing the fix makes the new test fail. So does keeping it.',
  '. Removing the fix makes the new test fail, as expected, but A2 is not met.',
  '. A2 is not met. Removing the fix makes the new test fail, as expected.',
  '. Removing the fix does not make the new test fail.',
  '. Removing the fix makes no test fail.',
  '. The new test still passes without the fix.',
  '. Removing the guard makes the new test fail.',
  '. Reverting the change breaks the tests.',
  '. The fix makes the new test fail, as expected.',
  '. Removing the fix makes the new test fail?',
  '. Removing the fix makes the new test fail ❌',
  ' — F1 is fixed but F2 is still open',
  ', A2 is not met',
  ', no blockers except the migration',
  ', nothing is missing if the index lands',
  ' — actually request_changes',
  ' modulo the lock file',
  ' upon CI passing',
  ', complete the tests',
  ', correct A2',
  ' with comments to address',
  ', I disagree with the schema',
  ' ❌',
  ' :-1:',
  ' — بشرط نجاح الاختبارات',
  ' — अगर टेस्ट पास हों',
  `. ${'The code reads well. '.repeat(40)}Do not merge yet.`,
  '\n  - Conditions: rerun the migration',
  '\n  - Required changes:\n    - Add the index.',
  '\n  - Note: do not merge until Friday',
  '\n  - Note: only if the vendor agrees',
  '\n  - Key findings:\n    - The leak must be closed before merging.',
  '\n  - Ready to merge: no',
  '\n  - Status: changes requested',
  '\n  - Final decision: abgelehnt',
  '\n    - request_changes',
  '\n    - [ ] rerun the migration',
])('"approve%s" is no approval', (remark) => {
  expect(approval(remark)).toMatchObject({ verdict: undefined, statedVerdict: expect.any(String) });
});

test.each([
  '',
  '.',
  'd ✅',
  ', all findings closed',
  ' — LGTM, nice work!',
  ' (no changes required)',
  '; nothing to fix',
  ' — blockers: none',
  ' — no blockers, only nits',
  ' — se ve bien',
  ' — all acceptance criteria are met and tests pass',
  ', 12/12 tests pass, no regressions found',
  ' with two optional remarks',
  ' with no blocking issues',
  ' — A1 and A2 verified. Ready to merge.',
  ' after re-review',
  '. Removing the fix makes the new test fail, as expected',
  ' — reverting the change breaks both regression tests. All findings closed.',
  '; the new tests fail without the fix and pass with it',
  '. All tests pass; with the patch reverted, the test fails, as it should.',
  '\n    - The added tests fail when the fix is removed.',
  '\n  - Blockers: none',
  '\n  - Blocking findings:\n    - None.',
  '\n  - Blocked: no',
  '\n  - Status: IN REVIEW',
  '\n  - Suggestions: you should add an index if it gets slow',
  '\n  - Finding closure: the "do not merge" finding is fixed',
  '\n  - Previous decision: request_changes',
  '\n    - Risk lenses reviewed: missing input, failing disks',
  '. Risk lenses reviewed: missing input. Finding closure: none.',
])('"approve%s" counts and raises no doubt', (remark) => {
  expect(approval(remark)).toMatchObject({ verdict: 'approve', hasDoubtfulRemark: false });
});

test.each([
  ' — the fix is small and does not break the API',
  ' — expired coupons no longer apply',
  ' — invalid input is rejected with 400',
  ', the requested changes were made',
  ', the missing test was added',
  ' — it throws if the cart is empty',
  ' — handles non-empty carts',
  ' — expired vouchers fail with a clear error',
  ' — the test failed before the change and passes now',
  ' — a voucher applies only once',
  '. The diff is small. Removing the fix makes the new test fail, as expected.',
  ' — required fields are validated',
  '. If the cart grows, consider an index.',
  '. Nit: rename the helper.',
  ', I guess',
  ' with findings',
  ', 2/3 items verified',
  ' 🤔',
  ', kui testid läbivad',
  ' — pytest, mypy, ruff clean',
  ' — alle Akzeptanzkriterien sind erfüllt',
  ' — totul este în regulă',
  '\n  - Suggestions: do not merge before the weekend',
])('"approve%s" counts, with a doubt', (remark) => {
  expect(approval(remark)).toMatchObject({ verdict: 'approve', hasDoubtfulRemark: true });
});

test('a rejection has no doubtful remark', () => {
  expect(reviewWith('Decision: request_changes, I guess').hasDoubtfulRemark).toBe(false);
});

test.each([
  ['Verdict: approve with required fixes', 'approve'],
  ['Verdict: approve, sofern CI grün ist', 'approve'],
  ['Verdict - blocked', undefined],
])('the Plan Review Log keeps its own rules, by which %j is %s', (line, verdict) => {
  expect(readLog(storyOf('Plan Review Log', line), 'Plan Review Log')[0].verdict).toBe(verdict);
});

test('suggestions come from every label that offers them, each once', () => {
  const lines = [
    'Decision: approve',
    'Suggestions:\n    - Add an index.\n    - Nit: shorten the name.',
    '**Non-blocking:** cache the rate',
    'Nits: none',
    'Follow-ups:\n    - Measure it.',
  ];
  expect(reviewWith(lines.join('\n  - ')).suggestions).toEqual([
    { text: 'Add an index.', line: 5 },
    { text: 'Nit: shorten the name.', line: 6 },
    { text: 'cache the rate', line: 7 },
    { text: 'Measure it.', line: 10 },
  ]);
});

test.each([
  'with one condition',
  'bei grünen Tests',
  'moyennant un test de plus',
  'a la espera de CI',
  'aguardando CI',
  'previo fix',
  'bij groene CI',
  'при зелёных тестах',
  'у разі успіху',
  'testler geçince',
  'bila tes lulus',
  'khi test qua',
  '测试通过时',
  '等CI通过',
  'テスト通過時',
  '테스트 통과 시',
  'CI가 녹색이면',
])('%j is a condition, though it has no word for "if"', (remark) => {
  expect(approval(`, ${remark}`).verdict).toBeUndefined();
});
