"""What a seat is told and offered, in whole sentences, for every screen and screen reader. Free of Qt."""
