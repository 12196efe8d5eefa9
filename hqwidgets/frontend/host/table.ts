// On a table page the fight fills the screen. The chapter is its help, and opens at any anchor.

export function wireTable(): void {
  const { body } = document;
  if (!body.dataset.page?.startsWith("table-")) return;
  const anchor = document.getElementById(location.hash.slice(1));
  const isHelp = Boolean(anchor?.closest("main section"));
  body.dataset.table = isHelp ? "help" : "fight";
  if (isHelp) anchor?.scrollIntoView();
  else scrollTo(0, 0);
}

addEventListener("hashchange", wireTable);
addEventListener("popstate", wireTable);
