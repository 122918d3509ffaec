import { expect, test } from 'vitest';
import { privateAddresses } from './addresses.ts';

const addressesOf = (interfaces) =>
  privateAddresses(
    Object.fromEntries(
      Object.entries(interfaces).map(([name, all]) => [name, all.map((address) => ({ address }))]),
    ),
  );

test('a real network comes before containers, virtual machines and VPNs', () => {
  expect(
    addressesOf({
      docker0: ['172.17.0.1'],
      'VirtualBox Host-Only Network': ['192.168.56.1'],
      'vEthernet (WSL)': ['172.22.0.1'],
      utun3: ['10.8.0.2'],
      eth1: ['169.254.3.4'],
      eth0: ['10.0.0.7'],
      'Wi-Fi': ['fe80::1', '192.168.1.20'],
    }),
  ).toEqual([
    '192.168.1.20',
    '10.0.0.7',
    '169.254.3.4',
    '192.168.56.1',
    '10.8.0.2',
    '172.17.0.1',
    '172.22.0.1',
  ]);
});

test('no public or loopback address is ever taken', () => {
  expect(
    addressesOf({
      lo: ['127.0.0.1', '::1'],
      eth0: ['203.0.113.5', '172.32.0.1', '100.64.0.1', '2001:db8::1'],
    }),
  ).toEqual([]);
});
