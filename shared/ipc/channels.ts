// Apart from the contract, so that the preload carries no schema.
export const EVENT_CHANNEL = 'event';
/** The argument by which main tells the preload the requests' names. */
export const REQUESTS_ARGUMENT = '--lanthorn-requests=';
export const APP_ORIGIN = 'lanthorn://app';
export const PICTURES_ROUTE = '/pictures/';
