"""What views are made of: blocks, and the panels and parts that build them."""
