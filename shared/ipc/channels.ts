// These are kept out of the contract, so that the preload script bundles no schema.
export const EVENT_CHANNEL = 'event';
/** Answered once main can take requests, which may be after the page has loaded. */
export const SERVED_CHANNEL = 'served';
export const APP_ORIGIN = 'lanthorn://app';
export const PICTURES_ROUTE = '/pictures/';
export const PACKS_ROUTE = '/packs/';
/** Added to the address of the referee's page in the DM screen's own window. */
export const SCREEN_PAGE = '#screen';
