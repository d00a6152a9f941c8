// Everyday words of software work that mean the same, in English and Portuguese. Teams mix the two in one sentence.
import { stemsOf } from './words.js';

const GROUPS = [
  'delete remove erase apagar deletar remover remoção removal excluir',
  'clean cleanup limpar limpeza',
  'create criar criação',
  'return devolver retornar',
  'retry retries attempt tentativa',
  'fail failure falha falhar',
  'error erro',
  'warn warning aviso alerta',
  'block bloquear bloqueia bloqueio',
  'abort cancel abortar cancelar',
  'disable desativar desabilitar desligar',
  'enable ativar habilitar',
  'mandatory required obrigatório mandatório',
  'forbid forbidden prohibit proibido proibir',
  'optional opcional',
  'default padrão',
  'name naming nome nomenclatura',
  'rename renomear',
  'keep preserve retain manter mantivemos preservar',
  'save store persist salvar guardar armazenar',
  'send dispatch enviar disparar despachar',
  'execute executar rodar',
  'check verify validate verificar validar',
  'fix repair corrigir correção',
  'duplicate repeated duplicado repetido',
  'parallel concurrent paralelo concorrente',
  'serial sequential sequencial',
  'conflict collision conflito colisão',
  'outdated stale antigo desatualizado obsoleto',
  'score grade nota pontuação',
  'limit maximum limite máximo',
  'owner responsible responsável responsabilidade',
  'approve approval aprovar aprovação',
  'review revisão revisar',
  'file arquivo',
  'folder directory pasta diretório',
  'story stories história',
  'dependency dependência',
  'security segurança',
  'password senha',
  'user usuário',
  'config configuration settings configuração',
  'cost price custo gasto',
  'upgrade update atualizar atualização',
  'bug defect defeito',
];

let byStem: Map<string, string[]> | undefined;

/** The stem itself, and those that mean the same. */
export function synonymsOf(stem: string): string[] {
  byStem ??= new Map(GROUPS.map(stemsOf).flatMap((stems) => stems.map((each) => [each, stems])));
  return [...new Set([stem, ...(byStem.get(stem) ?? [])])];
}
