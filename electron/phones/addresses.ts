import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>;

/** The likeliest to be a Wi-Fi's first. The last is for a cable between two computers. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^169\.254\./];
/** Containers, virtual machines and VPNs, as the three systems name them. No phone is on those. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|lxc|lxd|cni|podman|vmnet|vmware|vbox|virtualbox|bridge|u?tun|tap|wg|zt|ppp|ipsec)|vpn|tailscale|wireguard/i;

/** This computer's private addresses, the one that phones most likely reach first. */
export function privateAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses.map(({ address }) => ({
        address,
        isVirtual: VIRTUAL.test(name),
        range: PRIVATE_RANGES.findIndex((range) => range.test(address)),
      })),
    )
    .filter(({ range }) => range >= 0)
    .sort((a, b) => Number(a.isVirtual) - Number(b.isVirtual) || a.range - b.range)
    .map(({ address }) => address);
}
