import type { NetworkInterfaceInfo } from 'node:os';

/** The adapters of containers, virtual machines and VPNs, which pupils' devices can seldom reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|lx[cd]|podman|u?tun|tap|wg|zt)|vmnet|vbox|virtual|vpn|tailscale/i;
/** The ranges of homes and schools, commonest first. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** What an adapter calls itself when no network has given it an address. */
const SELF_ASSIGNED = /^169\.254\./;

/** This computer's IPv4 addresses, with the one that a class most likely shares first. */
export function lanHosts(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  const hosts = Object.entries(adapters).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({
        address,
        isDoubtful: VIRTUAL.test(name) || SELF_ASSIGNED.test(address),
        range: [...PRIVATE_RANGES, /./].findIndex((range) => range.test(address)),
      })),
  );
  hosts.sort((a, b) => Number(a.isDoubtful) - Number(b.isDoubtful) || a.range - b.range);
  return [...new Set(hosts.map(({ address }) => address))];
}
