"""What a guest says that it is, or wants. Every guest may sit at any table, whatever it states."""

END = "end"  # a person is there to vote
MATCHES = "matches"  # and to say that they are ready
SLEEPS = "sleeps"  # a phone
ADVICE = "advice"  # it has no rules, words or dictionary of its own

OF_A_PERSON = (END, MATCHES)
OFFERED = ("more_seats", "juniors", END, MATCHES, "rest", "hint_notes", SLEEPS, ADVICE)
