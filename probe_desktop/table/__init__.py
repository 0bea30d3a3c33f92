"""One game at a table, and the evening around it: people, seats, votes and rounds. Free of Qt."""
