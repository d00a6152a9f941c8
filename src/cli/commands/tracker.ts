import type { Command } from 'commander';

export function addTrackerCommands(_program: Command): void {}
