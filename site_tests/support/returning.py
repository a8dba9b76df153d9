"""A profile that has kept Python from an earlier visit to the playground, and nothing else.

Unpacking Python is half the cost of a short test, so tests of other things share this one.
"""

from site_tests.support.profiles import Profiles
from site_tests.support.widgets import cell

_KEPT = """async (part) => {
    const names = (await caches.keys()).filter((name) => name.startsWith('coursekit-python'));
    const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().some(({ url }) => url.endsWith(part));
}"""
_FORGET_THE_REST = """async () => {
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const key of await cache.keys())
            if (!/\\/(binary|memory)$/.test(key.url)) await cache.delete(key);
    }
}"""


def wait_until_kept(page, part):
    for _ in range(400):
        if page.evaluate(_KEPT, part):
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"{part} was never kept")


class Returning(Profiles):
    def __init__(self, browser, host):
        super().__init__(browser, [])
        self.host = host
        self._site = host.folder
        self.context = self.create()
        page = self.context.new_page()
        page.goto(host.url)
        cell(page).run()
        wait_until_kept(page, "memory")
        self.forget(page)

    def forget(self, page):
        """Undo a test, whose first page this was."""
        self.errors = []
        self.host.folder = self._site
        self.host.faults.clear()
        for other in self.context.pages:
            if other is not page:
                other.close()
        # Leaving saves the drafts, so it comes first.
        page.goto(self.host.url + "course-version.json")
        page.evaluate(_FORGET_THE_REST)
        stores = {"origin": page.evaluate("origin"), "storageTypes": "local_storage,indexeddb"}
        self.context.new_cdp_session(page).send("Storage.clearDataForOrigin", stores)
        page.close()
        self.host.requested.clear()
        self.origins.clear()
