"""Labels, buttons, options and layouts."""
