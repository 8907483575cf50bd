// Shows one page of each of the wall's pagers. Their positions are kept here, since a refresh replaces the elements. A
// pager goes back to its first page when its `data-act` changes.

/** @type {Map<string, { act: string | null, page: number }>} */
const places = new Map();

function pagers() {
  return [...document.querySelectorAll(".pager[id]")];
}

export function showPages() {
  for (const pager of pagers()) {
    const [pages, act, place] = [[...pager.children], pager.getAttribute("data-act"), places.get(pager.id)];
    const page = place?.act === act && place.page < pages.length ? place.page : 0;
    places.set(pager.id, { act, page });
    pages.forEach((each, index) => each.classList.toggle("is-away", index !== page));
    if (pages.length > 1) pager.setAttribute("data-page", `${page + 1} / ${pages.length}`);
  }
}

/** Turns each pager by a page. One that is inside a hidden page waits, so that none of its own pages is skipped. */
export function turnPages() {
  for (const pager of pagers()) {
    const place = places.get(pager.id);
    if (place && !pager.closest(".is-away")) place.page += 1;
  }
  showPages();
}
