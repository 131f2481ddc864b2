"""The HTTP service and its playground. They keep nothing of any conversation."""
