"""Files as they are after an accident, for fuzzing the readers."""

from random import Random

from hypothesis import strategies as st

SPLICES = [
    b"",
    b'"',
    b",",
    b";",
    b"\n",
    b"\r",
    b"|",
    b"-",
    b"9" * 9,
    b"[",
    b"{",
    b"<",
    b"\0",
    b"\xff",
    b"NaN",
    b"null",
]


@st.composite
def mangled(draw, samples):
    data = bytearray(draw(st.sampled_from(samples) | st.binary(min_size=1)))
    random = Random(draw(st.integers()))
    for _ in range(draw(st.integers(0, 4))):
        at = random.randrange(len(data) + 1)
        data[at : at + random.choice([0, 1, 1, 5, len(data)])] = random.choice(SPLICES)
    return bytes(data)
