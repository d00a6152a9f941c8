import type { Command } from 'commander';

export function addBotCommand(_program: Command): void {}
