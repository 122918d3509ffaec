import { existsSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { argumentsFor, parseFlags, readCommandLine, UsageError } from './commandLine.ts';
import { tempFolder } from './testing/tempFolder.ts';

test('a data folder is made for a start, and not for help', () => {
  const here = tempFolder();
  expect(readCommandLine(['--data-dir', 'a/b', '--help'], here)).toMatchObject({ status: 0 });
  expect(existsSync(path.join(here, 'a'))).toBe(false);
  const { flags } = readCommandLine(['--data-dir', 'a/b'], here);
  expect(statSync(flags.dataFolder).isDirectory()).toBe(true);
});

test('a data folder that cannot be one is refused by name', () => {
  const file = path.join(tempFolder(), 'file');
  writeFileSync(file, '');
  const impossible = process.platform === 'linux' ? ['/proc/crease-cafe/data'] : [];
  for (const folder of [file, path.join(file, 'inside'), ...impossible]) {
    expect(readCommandLine(['--data-dir', folder], '.')).toEqual({
      text: expect.stringContaining(`--data-dir: "${folder}" cannot be used: `),
      status: 2,
    });
  }
});

test('the version is a bare number, for scripts', () => {
  expect(readCommandLine(['--version'], '.')).toEqual({
    text: expect.stringMatching(/^\d+\.\d+\.\d+$/),
    status: 0,
  });
});

const HERE = path.resolve('/typed/here');
const parse = (line) => parseFlags(line.split(' ').filter(Boolean), HERE);
const NONE = {
  isKiosk: false,
  setsPin: false,
  language: null,
  dataFolder: null,
  phonesAddress: null,
};

test.each([
  ['', {}],
  ['--kiosk', { isKiosk: true }],
  ['--set-pin', { isKiosk: true, setsPin: true }],
  ['--lang en', { language: 'en' }],
  ['--lang=EN', { language: 'en' }],
  ['--lang zh-TW', { language: 'zh-Hant' }],
  ['--lang en_GB.UTF-8', { language: 'en' }],
  ['--data-dir ../café', { dataFolder: path.resolve('/typed/café') }],
  ['--phones-address 10.0.0.7', { phonesAddress: '10.0.0.7' }],
  ['--data-dir=-odd', { dataFolder: path.join(HERE, '-odd') }],
  ['--data-dir=~/café', { dataFolder: path.join(homedir(), 'café') }],
  [
    '--set-pin --lang en --data-dir d',
    { isKiosk: true, setsPin: true, language: 'en', dataFolder: path.join(HERE, 'd') },
  ],
])('"%s" is read, and can be handed on', (line, expected) => {
  const { flags } = parse(line);
  expect(flags).toEqual({ ...NONE, ...expected });
  expect(parseFlags(argumentsFor(flags), path.resolve('/elsewhere')).flags).toEqual(flags);
});

test.each([
  ['--kiosc', 'There is no flag --kiosc. Did you mean --kiosk?'],
  ['-kiosk', 'There is no flag -kiosk. Did you mean --kiosk?'],
  ['--enable-kiosk', 'There is no flag --enable-kiosk. Did you mean --kiosk?'],
  ['--language=en', 'There is no flag --language=en. Did you mean --lang?'],
  ['--constructor', 'There is no flag --constructor.'],
  ['--kiosk=false', '--kiosk takes no value.'],
  ['--lang', '--lang needs a language.'],
  ['--phones-address', '--phones-address needs an address.'],
  [
    '--phones-address 0.0.0.0',
    '--phones-address: "0.0.0.0" is not one IPv4 address, such as 192.168.1.20.',
  ],
  [
    '--phones-address=10.0.0.7:80',
    '--phones-address: "10.0.0.7:80" is not one IPv4 address, such as 192.168.1.20.',
  ],
  ['--lang=', '--lang needs a language.'],
  ['--data-dir --kiosk', '--data-dir needs a folder.'],
  ['kiosk', '"kiosk" belongs to no flag.'],
  ['--user-data-dir data', '"data" belongs to no flag.'],
  ['--lang de', 'There is no language "de". The game has: en, cs, ru, he, ko, zh-Hans, zh-Hant.'],
  [
    '--lang ../en',
    'There is no language "../en". The game has: en, cs, ru, he, ko, zh-Hans, zh-Hant.',
  ],
])('"%s" is refused', (line, message) => {
  expect(() => parse(line)).toThrow(new UsageError(message));
});

test('Chromium’s switches are set apart', () => {
  const switches = [
    '--no-sandbox',
    '--user-data-dir=/srv/kiosk',
    '--inspect=0',
    '--inspect-brk',
    '--remote-debugging-port=0',
    '--ozone-platform-hint=auto',
    '--disable-gpu',
    '--force-device-scale-factor=2',
    '--use-gl=angle',
  ];
  expect(parseFlags([...switches, '--kiosk'], HERE)).toEqual({
    action: 'play',
    flags: { ...NONE, isKiosk: true },
    switches,
  });
});

test('help and the version come before playing', () => {
  expect(parse('--kiosk -h').action).toBe('help');
  expect(parse('--version --lang xx').action).toBe('version');
});
