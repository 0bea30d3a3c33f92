"""Computer players meet with no pauses, so that their strength can be measured."""
