"""Ending a game early, and a table that has paused itself."""

from probe_desktop.game.view import Phase
from probe_desktop.phrases import Phrase, all_of, joined
from probe_desktop.storage.header import Header
from probe_desktop.story.actions import Action, Bulletin, confirmed
from probe_desktop.story.sentences import sentence_about
from probe_desktop.table.seat import Happening, Pause, Update, Vote


def offer_to_end(update: Update, header: Header) -> Action | None:
    if update.public.phase in (Phase.LAY, Phase.OVER):
        return None
    note = Phrase("The scores stand, and nobody scores for hidden cards.")
    if len(header.people) == 1:
        note = joined(note, Phrase("Against the computer, it counts as a loss."))
    elif set(header.people) - {hand.player for hand in update.hands}:
        note = joined(note, Phrase("The others who are at the table must agree."))
    return confirmed(Phrase("End now and score"), Vote(True), Phrase("End the game now?"), note)


def bulletin_in(update: Update, header: Header) -> Bulletin | None:
    proposal, names = update.proposal, header.names
    if proposal and proposal.asked:
        name = Phrase("The host") if proposal.player is None else names[proposal.player]
        answers = Action(Phrase("Agree"), Vote(True)), Action(Phrase("Play on"), Vote(False))
        return Bulletin(Phrase("{name} would like to end the game now, and score.", name=name), answers)
    if proposal and proposal.awaited:
        awaited = all_of([names[player] for player in proposal.awaited])
        overrule = (
            (Action(Phrase("End it anyway"), Vote(True, overrule=True)),) if proposal.may_overrule else ()
        )
        return Bulletin(Phrase("Waiting for {names} to agree to end the game.", names=awaited), overrule)
    if update.idle:
        return Bulletin(
            Phrase("The game is paused, because nobody has moved for a while."),
            (Action(Phrase("Play on"), Pause(False)),),
        )
    for incident in () if update.catching_up else update.incidents:
        if incident.kind == Happening.END_REFUSED:
            return Bulletin(sentence_about(incident, header) or "")
    if update.picked_for and not update.public.winners:
        late = all_of([names[player] for player in update.picked_for])
        return Bulletin(
            Phrase(
                "{names}: the table could not wait, so the game picked your word. Have a look at it.",
                names=late,
            )
        )
    return None
