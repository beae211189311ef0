/** The version of the site that the page shows. `serve` declares it ahead of reload.js. */
declare const seen: string;
