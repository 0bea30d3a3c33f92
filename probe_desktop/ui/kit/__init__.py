"""What every feature is built from. It knows of none of them."""
