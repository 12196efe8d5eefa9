// A host may spell a page's address with or without .html, and the front page's as its folder.

/** The one spelling by which pages are compared. */
export const pageOf = (url: { pathname: string }) =>
  url.pathname.replace(/\.html$/, "").replace(/\/$/, "/index");
