"""``chaguan verify``: whether a hall's record is what it claims to be."""

import typer

from chaguan.cli._records import RecordFile, read_record

commands = typer.Typer()


@commands.command()
def verify(record: RecordFile) -> None:
    """Check a hall record's shuffle, moves and scores."""
    from chaguan import verification

    hand = verification.verify(read_record(record))
    given = [f"seat {seat} gave {each}" for seat, each in enumerate(hand.contributions) if each]
    print(f"Secret: it has the hash {hand.commitment}")
    print(f"Randomness: {'; '.join(given) or 'no player gave any'}")
    print(f"Deal: this hand of {hand.game.name} follows from them")
    print(f"Moves: all {len(hand.game.actions)} are legal")
    print(f"Scores: {', '.join(f'{score:+}' for score in hand.scores)}, as recorded")
    if not hand.rescored:
        print("They stand unchecked: the rules were mended since, and now score it otherwise.")
    print("Verified. Compare the hash and your randomness with what you saw before the deal.")
