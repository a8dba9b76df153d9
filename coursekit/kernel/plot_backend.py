"""A matplotlib backend whose `plt.show()` puts figures in the cell's output."""

from matplotlib.backends.backend_agg import FigureCanvasAgg

from coursekit.kernel.rich import show_figures

FigureCanvas = FigureCanvasAgg


def show(*, block: bool | None = None) -> None:
    show_figures()
