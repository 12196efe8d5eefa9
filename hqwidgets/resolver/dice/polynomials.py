"""Polynomials with whole coefficients, listed from the constant term up."""

from collections.abc import Sequence


def multiply(left: Sequence[int], right: Sequence[int]) -> list[int]:
    """The product of two polynomials with no negative coefficient.

    Each is packed into one long integer, a coefficient to a slot, so that Python's own long
    multiplication does all the work (Kronecker substitution).
    """
    slot = (sum(left) * sum(right)).bit_length() // 8 + 1

    def packed(coefficients: Sequence[int]) -> int:
        slots = b"".join(coefficient.to_bytes(slot, "little") for coefficient in coefficients)
        return int.from_bytes(slots, "little")

    size = (len(left) + len(right) - 1) * slot
    product = (packed(left) * packed(right)).to_bytes(size, "little")
    return [int.from_bytes(product[at : at + slot], "little") for at in range(0, size, slot)]
