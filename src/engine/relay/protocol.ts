/** What the page, the engine and Inglenook's own relay agree on. */

/** Where `inglenook serve --relay` keeps its streams, from the address of the site. */
export const OWN_RELAY = 'relay/';

export interface RelayAddress {
  /** As the player gave it. Empty for the relay of the site that they are on. */
  address: string;
  /** What its owner asks of those who create streams. */
  token?: string;
}

/** The most that a device seals into one entry. As base64 it is a third larger, and within any relay's megabyte. */
export const LARGEST_ENTRY = 700_000;
