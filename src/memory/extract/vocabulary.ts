// The words that epics use, in Portuguese and English. Everything here is a key: lower case, no accents or punctuation.
import type { MemoryConfig } from '../../base/config.js';
import { titleKey } from '../../markdown/outline.js';

export type HeadingKind = keyof MemoryConfig['headings'];
export type Headings = Record<HeadingKind, readonly string[]>;

export const HEADINGS: Headings = {
  // In order of preference.
  why: [
    ...['problema', 'visao problema', 'visao e problema', 'contexto', 'contexto escopo', 'contexto e escopo'],
    ...[
      'visao geral',
      'problem',
      'problem statement',
      'context and problem statement',
      'why',
      'motivation',
      'goal context',
      'context',
    ],
    ...['business objective', 'overview', 'summary'],
    ...['motivacao', 'objetivo', 'resumo', 'goal', 'purpose', 'background', 'introduction', 'description'],
  ],
  // Besides any title that has one of HYPOTHESIS_WORDS in it.
  hypothesis: [],
  decisions: [
    ...['decision rationale', 'decisoes', 'decisoes arquiteturais', 'decisoes arquitetonicas', 'decisoes de design'],
    ...['decisoes de arquitetura', 'decisoes tecnicas', 'decisions', 'architecture decisions', 'design decisions'],
    ...['architectural decisions', 'key decisions', 'technical decisions', 'locked decisions'],
    ...['decisoes chave', 'decisoes tomadas', 'decisao arquitetural', 'registro de decisoes', 'racional das decisoes'],
    ...['decisions taken', 'decisions made', 'decision log', 'key design decisions'],
  ],
  alternatives: [
    ...['alternativas', 'alternativas consideradas', 'alternativas avaliadas', 'alternativas descartadas'],
    ...['alternativas rejeitadas', 'alternatives', 'alternatives considered', 'alternatives rejected'],
    ...['rejected alternatives', 'considered alternatives', 'options considered', 'considered options'],
    ...['alternativas analisadas', 'opcoes consideradas', 'opcoes avaliadas', 'alternatives evaluated'],
  ],
};

/** The built-in titles, then the repository's own. */
export function headingsWith(extra: MemoryConfig['headings']): Headings {
  const merged = (kind: HeadingKind): string[] => [...HEADINGS[kind], ...(extra[kind] ?? []).map(titleKey)];
  return {
    why: merged('why'),
    hypothesis: merged('hypothesis'),
    decisions: merged('decisions'),
    alternatives: merged('alternatives'),
  };
}

const WEIGHED =
  'considered|evaluated|explored|compared|rejected|consideradas|avaliadas|analisadas|descartadas|rejeitadas';
/** Titles of alternatives with words of the author's own, as in `Storage options considered`. `CLI options` is none. */
export const QUALIFIED_ALTERNATIVES = new RegExp(
  `^(?:\\w+ ){0,2}(?:alternatives|alternativas)(?: \\w+){0,3}$|^(?:\\w+ ){0,2}(?:options|approaches|opcoes|abordagens)(?: \\w+)? (?:${WEIGHED})$|^(?:${WEIGHED}) (?:options|approaches|ideas|designs)$|^(?:rejected|rejeitadas|descartadas)$`,
);
/** As in `Core architectural decisions` and `Decisões de segurança`. */
export const QUALIFIED_DECISIONS =
  /^(?!.*\b(?:no|of|on|for|to|the|record|log|make|track|review)\b)(?:\w+ ){1,3}decisions$|^summary of decisions$|^decisoes (?:de |do |da )?\w+$/;
/** A section of decisions that no longer hold, or never did. */
export const OVERTURNED_DECISIONS =
  /^(?:rejected|superseded|reverted|reversed|withdrawn|abandoned|discarded|deprecated|obsolete) (?:\w+ )?decisions$|^decisions (?:rejected|superseded|reverted|not taken)$|^decisoes (?:rejeitadas|descartadas|substituidas|superadas|revogadas)$/;
/** MADR gives each option's reasons in a section of their own. */
export const PROS_AND_CONS =
  /^(?:pros and cons|pros cons|pros e contras)(?: of| das)(?: the)? (?:options|opcoes|alternatives|alternativas)$/;
/** A review's `Decision: approve` is a verdict on the work, and no decision about the product. */
export const LOG_HEADINGS =
  /\b(?:review|progress|session|feedback|change|debug) log\b|^(?:senior developer|code) review\b|^refinement verdict\b/;
export const REVIEW_VERDICT =
  /^(?:approved?|aprovad[oa]|request changes|changes requested|go|no go|pass|fail|blocked)(?: \w+){0,2}$/;
export const OUT_OF_SCOPE = /^(?:out of scope|non goals|not in scope|(?:fora|excluido) d[eo] escopo|nao objetivos)\b/;

export const HYPOTHESIS_WORDS = /\b(?:hipoteses?|hypothes[ie]s)\b/;
export const LOCKED_DECISIONS = 'locked decisions';
/** Beside a title of decisions or alternatives, these say that nothing is settled. */
export const UNSETTLED_WORDS =
  /\b(?:open|pending|to be|to make|needed|abert[ao]s?|pendentes?|a tomar|deferred|unresolved|outstanding|future|undecided)\b/;
/** Sub-headings that stand among decisions, alternatives or hypotheses without being one. */
export const ASIDE_HEADINGS =
  /^(?:open (?:questions|decisions)|(?:questoes|perguntas|decisoes) (?:em aberto|abertas|pendentes)|pending decisions|references|referencias|links|confirmation|more information|notes?|notas?|observacoes|compar\w+|(?:matriz|tabela|quadro) (?:de )?(?:compar\w+|decisao)|(?:comparison|decision) (?:matrix|table|drivers)|criteri\w+(?: de avaliacao)?|(?:okrs?|kpis?)(?: .*)?)$/;

/** Bold words that open a further paragraph about the same thing, and nothing new. */
export const DETAIL_LABELS =
  /^(?:pros|cons|contras|vantagens|desvantagens|descricao|description|status|veredito|verdict|chosen|escolhida|notes?|notas?|date|data|owner)$/;

export const PATTERN_WORDS = /(?<!\banti |\bpor )\b(?:padrao|padroes|patterns?|convencao|convencoes|conventions?)\b/;
export const ANTI_PATTERN_WORDS =
  /\b(?:anti ?padrao|anti ?padroes|anti ?patterns?|rejeitad[oa]s?|evitar|rejected|avoid)\b/;
export const REJECTION_WORDS = /\b(?:rejeit|rejeic|descart|reject|discard|ruled out|dropped)/;

export const STATUS_FIELDS = new Set([
  'status',
  'final status',
  'status final',
  'epic status',
  'overall status',
  'status do epico',
]);
export const RESULT_FIELDS =
  /^(?:(?:final|epic|overall|gate|execution) )?(?:status|outcome|result|resultado|verdict|veredito|overall|gate)(?: (?:final|geral|do epico|da execucao))?$/;
export const COMPLETE_WORDS = /^(?:concluida|concluido|done|completed?|closed)\b/;
export const FAILURE_WORDS =
  /\b(?:fail|failed|failures?|falhas?|falhou|partial|partially|parcial|parcialmente|incomplete|incomplet[oa]|aborted|abortad[oa]|blocked|bloquead[oa]|no go|in progress|em andamento|not completed?|not done|nao concluid[oa])\b/;

export const SLUG_FIELDS = new Set(['slug', 'feature slug', 'epic slug']);
export const DATE_FIELDS =
  /^(?:(?:last |ultima |execution )?(?:date|data|created|criado|updated|atualizado|atualizacao|start|started|iniciado|inicio|finish|finished|finalizado|executed|completed|concluido|closed|encerrado|generated)(?: (?:at|on|em|date))?|completion date|data de (?:criacao|conclusao|atualizacao|inicio|encerramento))$/;

/** Fields that describe the file, not the problem. */
export const METADATA_FIELDS = new Set([
  ...STATUS_FIELDS,
  ...SLUG_FIELDS,
  ...['chave jira', 'jira', 'jira key', 'id', 'epic id', 'epico id', 'autor', 'author', 'owner', 'versao', 'version'],
  ...['branch', 'prioridade', 'priority', 'depende de', 'depends on', 'blocks', 'bloqueia', 'requires capabilities'],
]);

export const DEPENDENCY_WORDS = {
  prerequisites: {
    fields: ['depende de', 'depends on', 'blocked by', 'bloqueado por'],
    headings: /^(?:blocked by epics|dependencias cross epic|cross epic dependencies)\b/,
  },
  dependants: { fields: ['blocks', 'bloqueia'], headings: /^(?:blocks|bloqueia)\b/ },
} as const;

/** Titles that epic templates give to every epic. They say nothing about this one, so they earn no tag. */
export const BOILERPLATE_HEADINGS = new RegExp(
  `^(?:${[
    '(?:global )?definition of (?:ready|done).*',
    '(?:definicoes de qualidade|quality gates|acceptance criteria|criterios? de (?:aceite|aceitacao|sucesso))(?: glob.*| gherkin.*| do epico.*)?',
    'seguranca|security|observabilidade|observability|performance|testing|tests|testes|documentation|documentacao',
    '(?:smoke )?test (?:strategy|plan)|estrategia de testes?|rollout|release plan|non functional requirements',
    'architecture|arquitetura|packages.*|contratos endpoints|contracts endpoints|materializacao solid',
    '(?:domain|application) layer|adapter (?:in|out)bound|infrastructure|targets resources',
    '(?:cross epic |technical )?dependencies|dependencias(?: (?:cross epic|tecnicas|estruturais|file footprint))?',
    'blocked by epics|blocks.*|in flight reference allowance|inherited rnfs|file footprint.*|branching epic.*',
    '(?:regras|cross cutting|business rules|rules aplicaveis|governance rules|regra \\d|rule \\d).*',
    'riscos?(?: .*)?|risks?(?: .*)?|personas?(?: .*)?|stakeholders.*|okrs.*|refinement verdict',
    '(?:anexos e )?referencias.*|references|origem.*|indice de historias.*|story index|stories|story tracker',
    // The templates of OpenSpec, spec-kit, Kiro, BMAD, Backlog.md and MADR.
    'migration plan|rollback plan|what changes|(?:new |modified )?capabilities|impact|goals non goals|open questions',
    'user scenarios.*|(?:functional )?requirements(?: mandatory)?|success criteria.*|key entities.*|edge cases|assumptions',
    'error handling|testing strategy|data models?|components and interfaces|correctness properties|glossary',
    'implementation (?:plan|notes)|final summary|dev notes|decision (?:drivers|outcome)|consequences',
    'fases de execucao.*|metricas de sucesso.*|success metrics|change history|tech context snapshot',
  ].join('|')})$`,
);
