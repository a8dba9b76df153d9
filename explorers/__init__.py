"""What the course's explorers and rating sheet show, drawn in the build from lessonlib."""

from explorers.agreement import agreement_views
from explorers.order import order_views
from explorers.rating import rating_form
from explorers.sample_size import sample_size_views
from explorers.threshold import threshold_views

__all__ = ["agreement_views", "order_views", "rating_form", "sample_size_views", "threshold_views"]
