"""An evening's races: who races, on which words, against which clock, and what each is shown."""
