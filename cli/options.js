import { parseArgs } from 'node:util';

const DEFAULT_HOST = '127.0.0.1';
/** Fixed, because the browser keeps saves by address: on another port the record would seem lost. */
const DEFAULT_PORT = 7410;
const MAX_PORT = 65_535;

export const HELP = `Usage: blocos-de-bolso [options]

Serves the game Blocos de Bolso, and prints the address to open.

Options:
  -p, --port <number>   Port to listen on; 0 picks a free one (default: ${DEFAULT_PORT})
      --host <address>  Address to listen on; 0.0.0.0 lets other devices in (default: ${DEFAULT_HOST})
  -h, --help            Show this help
  -v, --version         Show the version

The browser keeps saves by address, so each host and port has its own record.`;

const FLAGS = /** @type {const} */ ({
  port: { type: 'string', short: 'p', default: String(DEFAULT_PORT) },
  host: { type: 'string', default: DEFAULT_HOST },
  help: { type: 'boolean', short: 'h', default: false },
  version: { type: 'boolean', short: 'v', default: false },
});

/**
 * Throws an error meant for the user when the arguments make no sense.
 * @param {string[]} args
 */
export function parseOptions(args) {
  const { port, host, help, version } = parseArgs({ args, options: FLAGS }).values;
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) {
    throw new Error(`--port takes a whole number from 0 to ${MAX_PORT}, not '${port}'.`);
  }
  // Node takes an empty host to mean every interface, which an unset shell variable should not bring about.
  if (!/^[\w.:-]+$/.test(host)) throw new Error(`--host takes a host name or an IP address, not '${host}'.`);
  return { port: Number(port), host, help, version };
}
