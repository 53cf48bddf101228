#!/usr/bin/env node
import { version } from '../../package.json';
import { pluginCommands } from '../plugins/commands.ts';
import { centreCommands } from './centre/commands.ts';
import { helpText, readCommandLine } from './command-line.ts';
import { launch } from './launch.ts';
import { Problem } from './problem.ts';

const commands = [launch, ...centreCommands, ...pluginCommands];

try {
  const { command, given } = readCommandLine(process.argv.slice(2), commands);
  if (given.help) console.log(helpText(command === launch ? commands : [command]));
  else if (given.version) console.log(version);
  else await command.run(given);
} catch (error) {
  console.error(error instanceof Problem ? error.message : error);
  process.exitCode = 1;
}
// A command is over when it returns, whatever connections are open. Pipes are flushed first.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
