"""What the tests compare."""

import audiograph

VALUES = [5.0, 9.0, 2.0, 7.0]


def landmarks(data, **options):
    """Returns each series' first, highest, lowest and last point, by its name."""
    return {
        series["name"]: [
            (series[k]["x"], series[k]["value"]) for k in ("first", "max", "min", "last")
        ]
        for series in audiograph.describe(data, **options).series
    }


def points(data, **options):
    """Returns the landmarks of the only series. For VALUES, they are all its points in order."""
    (found,) = landmarks(data, **options).values()
    return found


def at(*places):
    return list(zip(places, VALUES, strict=True))
