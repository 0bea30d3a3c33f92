"""A race: word after word, and the racers' totals."""

from probe_desktop.game.cards import RACK_SIZE, Alphabet
from probe_desktop.game.laying import rack_problem
from probe_desktop.game.moves import IllegalMove
from probe_desktop.game.rules import Rules
from probe_desktop.phrases import Phrase
from probe_desktop.race.moves import Beat, End, Join, Lay, Move, Pick, Reveal, Spell
from probe_desktop.race.word import Word

MAX_RACERS = 60
LONGEST_SPELLING = 2 * RACK_SIZE
RACK_RULES = Rules(min_letters=2, letter_limits=False)


class Race:
    """Its attributes are for reading. Whoever holds one knows every secret."""

    def __init__(self, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self.scores: list[int] = []
        self.words: list[Word] = []  # all that were laid
        self.word: Word | None = None  # None between words
        self.over = False

    @property
    def winners(self) -> list[int]:
        best = max(self.scores, default=0)
        return [racer for racer, score in enumerate(self.scores) if self.over and score == best]

    def apply(self, move: Move) -> None:
        """Raises `IllegalMove`, and then nothing has changed."""
        _require(not self.over, Phrase("The race is over."))
        match move:
            case Join():
                _require(
                    len(self.scores) < MAX_RACERS,
                    Phrase("A race takes at most {count} racers.", count=MAX_RACERS),
                )
                self.scores.append(0)
            case Lay() | End() if self.word:
                raise IllegalMove(Phrase("The word in play must be revealed first."))
            case Lay():
                if problem := rack_problem(move.cards, RACK_RULES, self.alphabet):
                    raise IllegalMove(problem)
                self.word = Word(move.cards, self.alphabet)
                self.words.append(self.word)
            case End():
                self.over = True
            case _ if self.word is None:
                raise IllegalMove(Phrase("No word is in play."))
            case Reveal():
                self.word.racers, self.word = len(self.scores), None
            case _ if self.word.spent:
                raise IllegalMove(Phrase("This word has had its last beat."))
            case Beat():
                for racer, points in self.word.close_beat().items():
                    self.scores[racer] += points
            case Pick() | Spell():
                self._take_turn(move, self.word)

    def _take_turn(self, move: Pick | Spell, word: Word) -> None:
        _require(0 <= move.racer < len(self.scores), Phrase("There is no such racer."))
        effort = word.efforts[move.racer]
        _require(effort.spelled_in is None, Phrase("That racer has already spelled this word."))
        once = Phrase("A racer may pick once and spell once in a beat.")
        if isinstance(move, Pick):
            _require(not effort.pick, once)
            allowed = self.alphabet.is_card(move.card) and move.card not in word.barred_to(move.racer)
            _require(allowed, Phrase("That card cannot be picked now."))
            effort.pick = move.card
        else:
            _require(not effort.has_spelled, once)
            letters_only = 0 < len(move.word) <= LONGEST_SPELLING and not move.word.strip(
                self.alphabet.letters
            )
            _require(
                letters_only,
                Phrase("A spelling is 1 to {count} letters, with no blanks.", count=LONGEST_SPELLING),
            )
            self.scores[move.racer] += word.spell(move.racer, move.word)


def _require(condition: bool, otherwise: Phrase) -> None:
    if not condition:
        raise IllegalMove(otherwise)
