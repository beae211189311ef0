// Coming back to the same place in a list that a script draws. The browser gives up before such a list is there.

/** Notes in the history which of `items()` is at the top of the window, and where. */
export function keepPlace(items) {
  const note = () => {
    const listed = items();
    const item = listed.findIndex((element) => element.getBoundingClientRect().bottom > 0);
    if (item >= 0) history.replaceState({ item, top: listed[item].getBoundingClientRect().top }, "");
  };
  addEventListener("scrollend", note);
  addEventListener("click", note, true);
}

export function returnToPlace(items, place = history.state) {
  if (!items[place?.item]) return;
  // Items that were never in sight have only a guess at their height.
  for (const item of items) item.style.contentVisibility = "visible";
  scrollBy({ top: items[place.item].getBoundingClientRect().top - place.top, behavior: "instant" });
}
