"""Questions for learners. Each is made from dice, and marked by the rule that it is about."""
