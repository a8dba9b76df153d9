from coursekit.kernel import late_imports


def test_only_a_new_module_of_a_package_restarts_the_clock(monkeypatch):
    monkeypatch.setattr(late_imports, "_PAUSE_SECONDS", -1)
    restarts = []
    finder = late_imports.LateImports(["toy"], lambda: restarts.append(1))
    for name in ("toy.a", "toy.a", "json", "toy.b"):
        assert finder.find_spec(name, None) is None
    assert len(restarts) == 2
