/** What the page, the engine and Inglenook's own relay agree on. */

/** Where `inglenook serve --relay` keeps its streams, from the address of the site. */
export const OWN_RELAY = 'relay/';

/** Where a site that is served to a home network says, to a page on its own computer, what address the others know it by. */
export const HOME_ADDRESS = 'address-at-home';

export const NO_OWN_RELAY =
  'This site has no relay of its own. Name one, or serve the site with “inglenook serve --relay”.';

export interface RelayAddress {
  /** As the player gave it. Empty for the relay of the site that they are on. */
  address: string;
  /** What its owner asks of those who create streams. */
  token?: string;
}

/** The most that a device seals into one entry. As base64 it is a third larger, and within any relay's megabyte. */
export const LARGEST_ENTRY = 700_000;
