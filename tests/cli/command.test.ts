import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseOptions } from '../../cli/options.js';

function run(...args) {
  return spawnSync(process.execPath, ['cli/main.js', ...args], { encoding: 'utf8', timeout: 30_000 });
}

describe('options', () => {
  test('the default is a fixed port on loopback', () => {
    expect(parseOptions([])).toMatchObject({ host: '127.0.0.1', port: 7410 });
  });

  test.each([
    [['--port', '8080'], { port: 8080 }],
    [['--port=0'], { port: 0 }],
    [['-p', '65535'], { port: 65_535 }],
    [['--host', 'localhost'], { host: 'localhost' }],
    [['--host', '::1'], { host: '::1' }],
  ])('%j is understood', (args, options) => {
    expect(parseOptions(args)).toMatchObject(options);
  });

  test.each(['', 'abc', '-1', '65536', '80.5', '1e3', '0x50'])('the port %j is refused', (port) => {
    expect(() => parseOptions([`--port=${port}`])).toThrow(`from 0 to 65535, not '${port}'`);
  });

  test.each(['', ' ', 'http://localhost'])('the host %j is refused', (host) => {
    expect(() => parseOptions(['--host', host])).toThrow('--host takes a host name or an IP address');
  });
});

describe('the command', () => {
  test('--help names every option', () => {
    const { status, stdout } = run('--help');
    expect(status).toBe(0);
    for (const option of Object.keys(parseOptions([]))) expect(stdout).toContain(`--${option}`);
  });

  test("--version is the package's", () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  });

  test.each(['--prot', '--port', '--port=abc', 'play'])('%s fails in two lines that name the mistake', (argument) => {
    const { status, stdout, stderr } = run(argument);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringContaining(argument.split('=')[0]),
      expect.stringContaining('--help'),
    ]);
  });
});
