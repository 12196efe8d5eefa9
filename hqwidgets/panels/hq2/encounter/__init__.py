"""The HQ2 encounter. Its actions come in three layers: `moving`, `striking` and `encounter`."""
