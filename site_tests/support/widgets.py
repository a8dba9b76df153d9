"""The page as a learner handles it, through the documented markup alone."""

from playwright.sync_api import expect

# Watched in the page, since `expect` polls, and snapshots the widget at each miss.
_SETTLED = """box => new Promise((resolve) => {
    const look = () => !/idle|running/.test(box.dataset.state) && resolve(box.dataset.state);
    new MutationObserver(look).observe(box, { attributeFilter: ['data-state'] });
    setTimeout(resolve, 90_000, 'unsettled');
    look();
})"""
_APPROACH = "hosts => hosts[0]?.dispatchEvent(new Event('pointerenter'))"


class Widget:
    def __init__(self, root):
        self.root = root
        self.editor = root.get_by_role("textbox")
        self.output = root.locator("[data-output]")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        return self

    def download(self, button="Download"):
        with self.root.page.expect_download(timeout=60_000) as event:
            self.press(button)
        return event.value

    def write(self, code):
        # As for a learner, this mounts the editor at once.
        self.root.locator(".ck-editor").evaluate_all(_APPROACH)
        self.editor.focus()
        self.editor.press("ControlOrMeta+a")
        self.root.page.keyboard.insert_text(code)
        return self

    def run(self, code=None, ends="done"):
        if code is not None:
            self.write(code)
        return self.press("Run").ends(ends)

    def check(self, code=None, ends="passed"):
        if code is not None:
            self.write(code)
        return self.press("Check").ends(ends)

    def ends(self, state):
        assert self.root.evaluate(_SETTLED) == state, self.root.inner_text()
        return self

    def is_in(self, state):
        expect(self.root).to_have_attribute("data-state", state)
        return self

    def says(self, *texts):
        for text in texts:
            expect(self.root).to_contain_text(text, use_inner_text=True)
        return self

    def shows(self, text):
        expect(self.output).to_have_text(text)
        return self

    def holds(self, code):
        expect(self.editor.locator(".cm-line")).to_have_text(code.split("\n"))
        return self

    def choose(self, *labels):
        for label in labels:
            self.root.get_by_label(label).click()
        return self


def cell(page, index=0):
    return Widget(page.locator("[data-cell]").nth(index))


def exercise(page, name):
    return Widget(page.locator(f'[data-exercise="{name}"]'))


def quiz(page, name):
    return Widget(page.locator(f'[data-quiz="{name}"]'))


def panel(page):
    return Widget(page.locator("[data-progress]"))


def upload_progress(page, text):
    with page.expect_file_chooser() as chooser:
        panel(page).press("Import")
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": text.encode()}
    chooser.value.set_files(file)
    return panel(page)


def nav_link(page, title):
    return page.locator(".md-nav--primary a.md-nav__link", has_text=title).first


def go_to(page, title):
    nav_link(page, title).click()
    expect(page.locator("h1")).to_contain_text(title)


def python_workers(page):
    return [worker for worker in page.workers if "assets/course" in worker.url]
