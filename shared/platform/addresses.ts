import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

/** Outside this block IPv6 has forms that embed an IPv4 address, and nothing that is routed publicly. */
const GLOBAL_IPV6 = "2000::/3";

/** False for private, loopback, link-local, multicast and reserved addresses, however they are written. */
export function isPublicAddress(text: string): boolean {
  if (!isIP(text) || !ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(ipaddr.parseCIDR(GLOBAL_IPV6)));
}

/** What can be told without resolving the name. `URL` has already turned forms such as 0x7f.1 into dotted decimals. */
export function faultOfUrl({ protocol, hostname }: URL): "private" | "insecure" | null {
  const host = hostname.replace(/^\[|\]$/g, "");
  if (isIP(host) ? !isPublicAddress(host) : /(^|\.)localhost\.?$/.test(host)) return "private";
  return protocol === "https:" ? null : "insecure";
}
