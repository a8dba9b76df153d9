import pytest

from coursekit.kernel.borrowing import Borrowed, refusing


def plain():
    return 1


def scaling(factor, offset):
    def scaled(value, *, extra=0):
        return value * factor + offset + extra

    return scaled


def test_a_closure_is_refused_and_then_works_again():
    scaled = scaling(2, 1)
    with refusing([scaled, scaled]), pytest.raises(Borrowed, match=r"without `scaling.*scaled`"):
        scaled(3)
    assert scaled(3) == 7


def test_a_wrong_entry_leaves_the_others_working():
    with pytest.raises(AttributeError), refusing([plain, pytest.MonkeyPatch().undo]):
        pass
    assert plain() == 1
