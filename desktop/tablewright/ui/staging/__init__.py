"""Shows what a move did, one beat at a time. The move itself is already made and saved.

    events → Director (a board's beats.py) → beats → Stager → the picture that the view gives

A board subclasses `director.Director`, and is listed in `ui/screens/directors.py`. It names the
kinds of event that take a stock treatment (`shows`, `gains`, `pays`, `unstaged`), and writes a
`stage_won_lot(event)` for any other that deserves one. That returns beats from `beats.py`:

    Say()                             the caption alone
    Show(picture, source)             a card, large
    Fly((Flight(picture, source, target, counter, change),))
                                      goods or pieces; the counter ticks when they land
    Pulse(spots, strike=False)        a ring round pieces, or a blow to them
    Moment(title, pictures, spots)    a turning point: a banner that keeps clear of `spots`

The director fills in the event's sentence as the caption, and its seat. An event with no method
still shows, by its fields. `ui/boards/ra/beats.py` is the model.

A spot is sprite keys, names or kins with spaces between, of which the first on the table counts:
`seat-1-fame seat-1`. A key may hold `*`. A spot that is nowhere is left out, so it is no fault.

The table stays as it was until the last beat with `before` has played, and then glides to the new
view. Such a beat may bring a `table`: the old `view.table`, changed as far as its event. Where a
beat lands, or what it names in `marks`, stays marked for the other players until they act.

No new table is laid in a move's first frame. Its faces and the log are first made ready in slices
(`ui/table/slices.py`), and any input meanwhile finishes that at once (`Stager.catch_up`).
"""
