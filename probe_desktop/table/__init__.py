"""A table's lobby, and the games played at it: seats, draws, pauses and the buzzer. Free of Qt."""
