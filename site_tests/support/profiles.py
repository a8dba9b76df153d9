"""Browser profiles that note their console errors, and the origins that they ask."""

LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class Profiles:
    def __init__(self, browser, errors):
        self.errors = errors
        self.origins = set()
        self._browser = browser
        self._contexts = []

    def create(self, **options):
        options = {"viewport": {"width": 1300, "height": 900}, **options}
        # The theme's transitions would only take time to paint.
        options["reduced_motion"] = "reduce"
        context = self._browser.new_context(**options)
        context.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        context.on("weberror", lambda event: self.errors.append(str(event.error)))
        context.on("request", lambda request: self.origins.add(request.url.split("/")[2]))
        self._contexts.append(context)
        return context

    def close(self):
        while self._contexts:
            self._contexts.pop().close()


def ask_to_save_data(page):
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
