// On a phone, Material pins the page while search is open. A moment after a result is chosen, it
// would scroll back to where the page was pinned, and away from the result.

addEventListener(
  "click",
  ({ target }) => {
    if (!(target as Element).closest(".md-search-result__link")) return;
    document.body.removeAttribute("data-md-scrolllock");
    document.body.style.top = "";
  },
  { capture: true },
);

export {};
