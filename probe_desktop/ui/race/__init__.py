"""A race on a stage, at a racer's computer, and in its report."""
