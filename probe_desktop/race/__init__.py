"""The rules of a race, in which everyone plays at once on one rack. Pure, like `game`."""
