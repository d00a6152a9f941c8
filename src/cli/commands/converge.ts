import type { Command } from 'commander';

export function addConvergeCommand(_program: Command): void {}
