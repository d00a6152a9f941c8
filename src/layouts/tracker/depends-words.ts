// The words with which people write dependencies, in the languages in which plans are most often written.
import { keyOf } from '../../base/text.js';

function listOf(...lines: string[]): string[] {
  return lines.flatMap((line) => line.split(', '));
}

/** The column's titles, as keys. When a table has two of them, the one that comes first here is read. */
export const DEPENDS_TITLES: readonly string[] = listOf(
  'depends, depends on, dependencies, dependency, depends upon, depend, depend on, dependson, dependent on, deps, dep',
  'blocked by, blockers, prerequisites, prerequisite, prereqs, prereq, pre-reqs, pre-requisites',
  'predecessors, predecessor, requires, needs, after, waits for, waits on, waiting on, builds on',
  'depende, depende de, dependências, dependência, pré-requisitos, prerrequisitos, requisitos previos',
  'bloqueado por, bloqueada por, requer, requiere',
  'dépend de, dépendances, dépendance, prérequis, bloqué par',
  'abhängig von, abhängigkeiten, abhängigkeit, hängt ab von, voraussetzungen, blockiert durch',
  'dipende da, dipendenze, prerequisiti',
  'afhankelijk van, afhankelijkheden, zależy od, zależności, bağımlılıklar',
  'зависит от, зависимости, залежить від, залежності',
  '依赖, 依赖项, 依赖于, 依賴, 前置, 前置条件, 依存, 依存関係, 依存先, 前提, 의존, 의존성, 선행, 선행 작업',
).map(keyOf);

/** Titles of columns that hold small numbers or steps, and are no list of what a story waits for. */
export const OTHER_TITLES: ReadonlySet<string> = new Set(
  listOf(
    'blocks, unblocks, enables, next, related, parent, replaces, bloqueia, bloquea',
    'priority, points, story points, estimate, size, effort, days, hours, order, wave, phase, sprint, milestone',
    'pr, issue, cycles, reviews, attempts, version',
  ).map(keyOf),
);

/** A cell that says one of these names nothing. A dash or a lone symbol has the empty key. */
export const NOTHING: ReadonlySet<string> = new Set(
  listOf(
    ', none, n/a, na, no, nothing, nil, no deps, no dependencies',
    'nenhum, nenhuma, nada, ninguno, ninguna, aucun, aucune, kein, keine, nessuno, nessuna, geen, brak, yok',
    'нет, немає, 无, 無, なし, 없음',
  ).map(keyOf),
);

/** Words that may stand before a step, as in `after step 02`. */
export const PREFIXES: readonly string[] = listOf(
  'depends on, blocked by, after, needs, requires, both, após, depois de, después de, après, nach',
  'steps, step, stories, story, tasks, task, rows, row',
  'passos, passo, pasos, paso, etapas, etapa, histórias, história, historias, historia, étapes, étape',
  'schritte, schritt, passi, stappen, stap, шаги, шаг, 步骤, ステップ, 단계',
);

/** Words between the items of a list. "Or" is not among them: it is reported, since all items must be DONE. */
export const AND_WORDS: readonly string[] = listOf('and, plus, then, e, y, et, und, en, oraz, ve, и, та');

/** Words between the ends of a range. */
export const RANGE_WORDS: readonly string[] = listOf('to, through, thru, until, a, até, al, hasta, à, bis, tot, до');
